//! One layer's weights, which learn by RMSProp with weight decay.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::Rng;

/// Keeps the sums of the quantised net within 16 bits.
const LARGEST_WEIGHT: f32 = 2.0;
/// How much of the mean square of a gradient is kept from one step to the next.
const MEMORY: f32 = 0.998;
/// Keeps the steps of a seldom used weight small, and its numbers clear of the slow subnormal ones.
const LEAST_SQUARE: f32 = 1e-6;
/// Small weights fit the noise less, and take fewer bytes.
const DECAY: f32 = 0.02;
/// Sums are split so many ways, which lets the compiler use SIMD without changing their order.
const LANES: usize = 16;

/// Aligned, so that no load of a vector straddles two lines of the cache.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row<const N: usize>([f32; N]);

pub struct Layer<const N: usize> {
    weights: Vec<Row<N>>,
    gradients: Vec<Row<N>>,
    mean_squares: Vec<Row<N>>,
}

impl<const N: usize> Layer<N> {
    pub fn random(rows: usize, spread: f32, generator: &mut ChaCha8Rng) -> Self {
        let mut weight = |_| spread * (generator.next_u32() as f32 / u32::MAX as f32 - 0.5);
        Layer {
            weights: (0..rows).map(|_| Row(std::array::from_fn(&mut weight))).collect(),
            gradients: vec![Row([0.0; N]); rows],
            mean_squares: vec![Row([1.0; N]); rows],
        }
    }

    pub fn integers(&self, one: i32) -> Vec<[i16; N]> {
        self.weights.iter().map(|row| row.0.map(|it| (it * one as f32).round() as i16)).collect()
    }

    /// Each of the given rows times its factor.
    pub fn sum_of_rows(&self, factors: impl Iterator<Item = (usize, f32)>) -> [f32; N] {
        let mut sums = [0.0; N];
        for (row, factor) in factors {
            add(&mut sums, &self.weights[row].0, factor);
        }
        sums
    }

    pub fn dot(&self, row: usize, units: &[f32; N]) -> f32 {
        let mut sums = [0.0; LANES];
        let weights = self.weights[row].0.as_chunks::<LANES>().0;
        for (weights, units) in weights.iter().zip(units.as_chunks::<LANES>().0) {
            sums = std::array::from_fn(|lane| sums[lane] + weights[lane] * units[lane]);
        }
        sums.iter().sum()
    }

    pub fn add_gradient(&mut self, factors: impl Iterator<Item = (usize, f32)>, values: &[f32; N]) {
        let values = *values;
        for (row, factor) in factors {
            add(&mut self.gradients[row].0, &values, factor);
        }
    }

    /// Follows the gradients that were added, and forgets them.
    pub fn step(&mut self, rate: f32) {
        let rows = self.weights.iter_mut().zip(&mut self.gradients).zip(&mut self.mean_squares);
        for ((Row(weights), Row(gradients)), Row(squares)) in rows {
            for ((weight, gradient), square) in weights.iter_mut().zip(gradients).zip(squares) {
                *square =
                    MEMORY * *square + (1.0 - MEMORY) * (*gradient * *gradient + LEAST_SQUARE);
                let change = *gradient / square.sqrt() - DECAY * *weight;
                *weight = (*weight + rate * change).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
                *gradient = 0.0;
            }
        }
    }
}

fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], factor: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += factor * value);
}
