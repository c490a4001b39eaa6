//! The net in floating point, for gradient descent. It uses only operations that every machine
//! rounds alike.

use lusoria::ai::net::{
    AMOUNT_ONE, FIRST, Features, INPUT_WEIGHT_ONE, INPUTS, Net, OUTPUTS, Row, SECOND, WEIGHT_ONE,
};
use rand_chacha::ChaCha8Rng;

use super::layer::Layer;

/// The chance of winning matters most.
const EMPHASIS: [f32; OUTPUTS] = [1.0, 0.15, 0.15, 0.3];

pub struct Example {
    pub features: Features,
    pub target: [f32; OUTPUTS],
}

pub struct Learner {
    inputs: Layer<FIRST>,
    second: Layer<FIRST>,
    outputs: Layer<SECOND>,
}

impl Learner {
    pub fn new(generator: &mut ChaCha8Rng) -> Learner {
        Learner {
            inputs: Layer::random(INPUTS, 0.1, generator),
            second: Layer::random(SECOND, 0.4, generator),
            outputs: Layer::random(OUTPUTS, 0.5, generator),
        }
    }

    pub fn quantised(&self) -> Net {
        Net {
            inputs: self.inputs.integers(INPUT_WEIGHT_ONE).into_iter().map(Row).collect(),
            second: self.second.integers(WEIGHT_ONE).try_into().expect("it has a row a unit"),
            outputs: self.outputs.integers(WEIGHT_ONE).try_into().expect("it has a row an output"),
        }
    }

    /// One step down the gradient of the cross-entropy.
    pub fn learn<'a>(&mut self, batch: impl Iterator<Item = &'a Example>, rate: f32) {
        batch.for_each(|example| self.add_gradient(example));
        self.inputs.step(rate);
        self.second.step(rate);
        self.outputs.step(rate);
    }

    fn add_gradient(&mut self, Example { features, target }: &Example) {
        let inputs = features.inputs().iter();
        let inputs =
            inputs.map(|it| (usize::from(it.index), f32::from(it.amount) / AMOUNT_ONE as f32));
        let first = self.inputs.sum_of_rows(inputs.clone()).map(|sum| sum.max(0.0));
        let second: [f32; SECOND] =
            std::array::from_fn(|unit| self.second.dot(unit, &first).max(0.0));
        let errors: [f32; OUTPUTS] = std::array::from_fn(|output| {
            EMPHASIS[output] * (target[output] - sigmoid(self.outputs.dot(output, &second)))
        });

        let errors = errors.into_iter().enumerate();
        self.outputs.add_gradient(errors.clone(), &second);
        let blame = where_active(self.outputs.sum_of_rows(errors), &second);
        let errors = blame.into_iter().enumerate().filter(|&(_, error)| error != 0.0);
        self.second.add_gradient(errors.clone(), &first);
        let blame = where_active(self.second.sum_of_rows(errors), &first);
        self.inputs.add_gradient(inputs, &blame);
    }
}

/// A unit that was silent takes no blame.
fn where_active<const N: usize>(blame: [f32; N], units: &[f32; N]) -> [f32; N] {
    std::array::from_fn(|unit| if units[unit] > 0.0 { blame[unit] } else { 0.0 })
}

/// The curve of `lusoria::ai::net`, which needs no exponential.
fn sigmoid(logit: f32) -> f32 {
    let x = logit.abs();
    let odds = 1.0 + x + x * x / 2.0 + x * x * x / 6.0 + x * x * x * x / 24.0;
    if logit > 0.0 { odds / (1.0 + odds) } else { 1.0 / (1.0 + odds) }
}
