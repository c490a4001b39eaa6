//! Trains a Scripta net by TD(λ) on a pool of its own games. Games are played in parallel with the
//! weights as they would be shipped, and learnt from in a fixed order, so a seed always gives the same file.

mod layer;
mod learner;
mod self_play;

use std::collections::VecDeque;

use indicatif::ProgressIterator;
use lusoria::ai::net::{Chances, Features, Kind, LONG_GAME, Net, OUTPUTS};
use lusoria::games::scripta::Rules;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rayon::prelude::*;

use super::below;
use learner::{Example, Learner};
use self_play::Episode;

const GAMES_A_ROUND: u32 = 32;
/// How many positions make one step of learning.
const BATCH: usize = 512;
/// It falls from the first to the second. A high one spreads the news of a result quickly, and a
/// low one has less of the dice's noise.
const LAMBDAS: (f32, f32) = (0.92, 0.65);
/// The learning rate falls from the first to the second.
const RATES: (f32, f32) = (0.001, 0.00002);
/// Playing costs far more than learning, so each episode is put to use so many times on average.
/// With many more, the net learns their luck.
const USES: usize = 6;

pub fn train(rules: Rules, games: Option<u32>, seed: u64) -> Vec<u8> {
    let games = games.unwrap_or(match Kind::of(&rules) {
        Kind::Scripta => 100_000,
        Kind::Short => 400_000,
        Kind::Ostia | Kind::Tabula => 70_000,
    });
    let mut generator = ChaCha8Rng::seed_from_u64(seed);
    let mut learner = Learner::new(&mut generator);
    let rounds = games.div_ceil(GAMES_A_ROUND);
    let mut pool = VecDeque::<Episode>::new();
    for round in (0..rounds).progress_with(crate::progress_bar(rounds.into(), "rounds")) {
        let net = learner.quantised();
        let left = 1.0 - round as f32 / rounds as f32;
        let lambda = LAMBDAS.1 + (LAMBDAS.0 - LAMBDAS.1) * left;
        let rate = RATES.1 + (RATES.0 - RATES.1) * left;

        let seeds: Vec<u64> = (0..GAMES_A_ROUND.min(games)).map(|_| generator.next_u64()).collect();
        let fresh: Vec<Episode> =
            seeds.par_iter().flat_map_iter(|&seed| self_play::play(rules, &net, seed)).collect();
        let count = fresh.len();
        // The pool is the latest third of all games, since the early ones were badly played.
        pool.extend(fresh);
        pool.drain(..count * 2 / 3);

        let drawn: Vec<&Episode> =
            (0..USES * count).map(|_| &pool[below(&mut generator, pool.len())]).collect();
        let examples: Vec<Example> =
            drawn.par_iter().flat_map_iter(|episode| examples(episode, &net, lambda)).collect();
        // Neighbours are much alike, so they go into different batches.
        let batches = examples.len().div_ceil(BATCH);
        for batch in 0..batches {
            learner.learn(examples.iter().skip(batch).step_by(batches), rate);
        }
    }
    learner.quantised().to_bytes()
}

/// Each position's target blends the next one's estimate and target, seen from the other side. The
/// estimates are today's, so an old episode still teaches something true.
fn examples(episode: &Episode, net: &Net, lambda: f32) -> Vec<Example> {
    let Some((last, earlier)) = episode.split_last() else { return Vec::new() };
    let mut later = shares(net.judge(last));
    let examples = earlier.iter().rev().map(|position| {
        let [win, double_win, double_loss, length] = later;
        let length = (length + 1.0 / LONG_GAME as f32).min(1.0);
        let target = [1.0 - win, double_loss, double_win, length];
        let features = Features::of(position);
        let estimate = shares(net.estimate(&features));
        later = std::array::from_fn(|i| lambda * target[i] + (1.0 - lambda) * estimate[i]);
        Example { features, target }
    });
    examples.collect()
}

fn shares(chances: Chances) -> [f32; OUTPUTS] {
    chances.to_array().map(|chance| chance as f32 / Chances::CERTAIN as f32)
}
