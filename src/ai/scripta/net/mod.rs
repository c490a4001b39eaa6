//! A small net that gives the chances of the side that has just moved. It has two hidden layers and
//! works in integers. `lusoria train` makes its weights.

mod features;
mod shipped;
mod shots;
mod walls;

pub use features::{AMOUNT_ONE, Features, INPUTS};
pub use shipped::{Kind, MOST_PIECES_SHORT, install, judge, lacking};

use super::tuning::TIME_COST_DIVISOR;
use crate::games::Game;
use crate::games::scripta::Position;

/// The units of the two hidden layers.
pub const FIRST: usize = 128;
pub const SECOND: usize = 16;
pub const OUTPUTS: usize = 4;
/// A weight of one in the first layer. It has most of the weights, so they are kept coarse and small.
pub const INPUT_WEIGHT_ONE: i32 = 128;
/// The same in the later layers.
pub const WEIGHT_ONE: i32 = 512;

pub const LONG_GAME: usize = 400;

/// Aligned, so that no load of a vector straddles two lines of the cache.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [i16; FIRST]);

pub struct Net {
    /// What each input adds to each unit of the first layer.
    pub inputs: Vec<Row>,
    pub second: [[i16; FIRST]; SECOND],
    pub outputs: [[i16; SECOND]; OUTPUTS],
}

/// Each out of [`Chances::CERTAIN`]. A double win is also a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chances {
    pub win: i32,
    pub double_win: i32,
    pub double_loss: i32,
    /// The turns still to come, as a share of [`LONG_GAME`].
    pub length: i32,
}

impl Chances {
    pub const CERTAIN: i32 = 1 << 20;

    /// To the nearest.
    pub fn thousandths(chance: i32) -> i32 {
        (i64::from(chance) * 2000 / i64::from(Chances::CERTAIN) + 1).div_euclid(2) as i32
    }

    pub fn to_array(self) -> [i32; OUTPUTS] {
        [self.win, self.double_win, self.double_loss, self.length]
    }

    /// What the turns still to come cost, as a chance to win. If time were free, a side that is
    /// losing would trap one piece and go round the board for ever.
    pub fn time_cost(self) -> i32 {
        self.length / TIME_COST_DIVISOR
    }

    /// Counts double games a little, so that training games show how they are won and saved.
    pub fn training_value(self) -> i32 {
        self.win + (self.double_win - self.double_loss) / 16 - self.time_cost()
    }
}

impl Net {
    /// The rows in order, in `postcard`'s format, where most weights take one byte.
    pub fn to_bytes(&self) -> Vec<u8> {
        let inputs: Vec<i16> = self.inputs.iter().flat_map(|row| row.0).collect();
        let layers = [&inputs, self.second.as_flattened(), self.outputs.as_flattened()];
        postcard::to_allocvec(&layers.concat()).expect("a vector has room")
    }

    fn from_bytes(bytes: &[u8]) -> Option<Net> {
        let weights: Vec<i16> = postcard::from_bytes(bytes).ok()?;
        let (inputs, later) = weights.split_at_checked(INPUTS * FIRST)?;
        let (second, outputs) = later.split_at_checked(SECOND * FIRST)?;
        Some(Net {
            inputs: inputs.as_chunks().0.iter().copied().map(Row).collect(),
            second: second.as_chunks().0.try_into().ok()?,
            outputs: outputs.as_chunks().0.try_into().ok()?,
        })
    }

    pub fn judge(&self, position: &Position) -> Chances {
        match position.outcome() {
            None => self.estimate(&Features::of(position)),
            Some(outcome) if outcome.winner.is_none() => {
                Chances { win: Chances::CERTAIN / 2, double_win: 0, double_loss: 0, length: 0 }
            }
            Some(outcome) => {
                let double_win = Chances::CERTAIN * i32::from(outcome.reason.is_double());
                Chances { win: Chances::CERTAIN, double_win, double_loss: 0, length: 0 }
            }
        }
    }

    /// The loops are plain, over whole rows, so that the compiler turns them into SIMD.
    pub fn estimate(&self, features: &Features) -> Chances {
        let mut sums = [0i16; FIRST];
        for input in features.inputs() {
            let Row(weights) = &self.inputs[usize::from(input.index)];
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum = sum.wrapping_add(weight.wrapping_mul(input.amount));
            }
        }
        sums.iter_mut().for_each(|sum| *sum = (*sum).max(0));
        let mut second = [0; SECOND];
        for (unit, weights) in second.iter_mut().zip(&self.second) {
            *unit = (dot(weights, &sums) / WEIGHT_ONE).clamp(0, i16::MAX.into()) as i16;
        }
        let [win, double_win, double_loss, length] =
            std::array::from_fn(|output| sigmoid(dot(&self.outputs[output], &second)));
        Chances { win, double_win, double_loss, length }
    }
}

/// Inlined, it would be vectorised across the units, which is slower.
#[inline(never)]
fn dot<const N: usize>(weights: &[i16; N], units: &[i16; N]) -> i32 {
    let products = weights.iter().zip(units).map(|(&a, &b)| i32::from(a) * i32::from(b));
    products.fold(0, i32::wrapping_add)
}

/// The logistic curve with the exponential cut to five terms.
fn sigmoid(logit: i32) -> i32 {
    const ONE: i64 = AMOUNT_ONE as i64 * (INPUT_WEIGHT_ONE * WEIGHT_ONE) as i64;
    let x = i64::from(logit).abs().min(30 * ONE);
    let odds = [4, 3, 2, 1].into_iter().fold(ONE, |rest, term| ONE + x * rest / (term * ONE));
    let unlikely = (i64::from(Chances::CERTAIN) * ONE / (ONE + odds)) as i32;
    if logit > 0 { Chances::CERTAIN - unlikely } else { unlikely }
}
