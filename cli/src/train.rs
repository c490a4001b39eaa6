//! Trains the Scripta net by TD(λ). Games are played in parallel with the weights as they would be
//! shipped, and learnt from in a fixed order, so a seed always gives the same file.

mod learner;

use std::path::PathBuf;

use anyhow::{Context, Result};
use indicatif::ProgressIterator;
use lusoria::ai::net::{Chances, Features, Net};
use lusoria::games::scripta::{Play, Position};
use lusoria::games::{Game, Roll, Rules};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rayon::prelude::*;

use crate::arena::greedy;
use learner::{Example, Learner};

const GAMES_A_ROUND: u32 = 32;
const LAMBDA: f32 = 0.8;
/// Learning draws on this many of the latest positions, so that it does not chase its own habits.
const POOL: usize = 150_000;
/// Playing costs far more than learning, so each position is put to use several times.
const LESSONS_A_POSITION: u32 = 3;
const LONGEST_GAME: usize = 1000;
/// The learning rate falls from the first to the second.
const RATES: (f32, f32) = (0.008, 0.0002);

#[derive(clap::Args)]
pub struct Training {
    /// Where to write the weights
    file: PathBuf,
    /// How many games to learn from
    #[arg(long, default_value_t = 32_000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Training {
    pub fn run(&self) -> Result<()> {
        let mut generator = ChaCha8Rng::seed_from_u64(self.seed);
        let mut learner = Learner::new(&mut generator);
        let write = |net: Net| {
            std::fs::write(&self.file, net.to_bytes())
                .with_context(|| self.file.display().to_string())
        };
        // A file that cannot be written should fail now, not after the training.
        write(learner.quantised())?;
        let (rounds, mut pool) = (self.games.div_ceil(GAMES_A_ROUND), Vec::<Example>::new());
        for round in (0..rounds).progress_with(crate::progress_bar(rounds.into(), "rounds")) {
            let net = learner.quantised();
            let seeds: Vec<u64> = (0..GAMES_A_ROUND).map(|_| generator.next_u64()).collect();
            let fresh: Vec<Example> =
                seeds.par_iter().flat_map_iter(|&seed| play(&net, seed)).collect();
            let left = 1.0 - round as f32 / rounds as f32;
            let rate = RATES.1 + (RATES.0 - RATES.1) * left * left;
            for example in fresh {
                match pool.len() {
                    POOL => pool[below(&mut generator, POOL)] = example,
                    _ => pool.push(example),
                }
                for _ in 0..LESSONS_A_POSITION {
                    learner.learn(&pool[below(&mut generator, pool.len())], rate);
                }
            }
        }
        write(learner.quantised())
    }
}

fn below(generator: &mut ChaCha8Rng, bound: usize) -> usize {
    (generator.next_u64() % bound as u64) as usize
}

/// Half the games have the standard rules. In the others each option may be changed.
fn any_start(generator: &mut ChaCha8Rng) -> Position {
    let pieces = format!("pieces={}", [5, 1 + below(generator, 15)][below(generator, 2)]);
    let options = ["dice=2", "entry=spread", "bear-off=free", "hits=off", "blocks=open", &pieces];
    let is_varied = below(generator, 2) == 0;
    let chosen = options.into_iter().zip([20, 30, 30, 15, 15, 45]);
    let chosen = chosen.filter(|(_, percent)| is_varied && below(generator, 100) < *percent);
    match chosen.fold("scripta".to_owned(), |text, (option, _)| text + " " + option).parse() {
        Ok(Rules::Scripta(rules)) => Position::start(rules),
        _ => unreachable!("these are rules of Scripta"),
    }
}

/// Plays a game, and gives each position after a move with the chances that it turned out to have.
///
/// Self-play alone settles into both sides sitting on point 1. So games open at random, and in some
/// the greedy baseline takes one side.
fn play(net: &Net, seed: u64) -> Vec<Example> {
    let mut generator = ChaCha8Rng::seed_from_u64(seed);
    let mut position = any_start(&mut generator);
    let (random_turns, greedy_turns) = (below(&mut generator, 7), below(&mut generator, 8));
    let mut seen: Vec<(Features, Chances)> = Vec::new();
    for turn in 0..LONGEST_GAME {
        let dice = (0..position.options().dice()).map(|_| 1 + below(&mut generator, 6) as u8);
        let roll = Roll::new(dice).expect("the values are those of dice");
        position = if turn < random_turns {
            let plays = position.plays(roll);
            plays[below(&mut generator, plays.len())].after
        } else if turn % 2 == greedy_turns {
            greedy(&position, roll, generator.next_u64()).after
        } else {
            let value = |play: &Play| net.judge(&play.after).training_value();
            position.plays(roll).into_iter().max_by_key(value).expect("a pass is a play").after
        };
        if turn >= random_turns {
            seen.push((Features::of(&position), net.judge(&position)));
        }
        if position.outcome().is_some() {
            break;
        }
    }
    with_targets(seen)
}

/// Each position's target blends the next one's estimate and target, seen from the other side.
fn with_targets(mut seen: Vec<(Features, Chances)>) -> Vec<Example> {
    let shares =
        |chances: Chances| chances.to_array().map(|chance| chance as f32 / Chances::CERTAIN as f32);
    let Some((_, last)) = seen.pop() else { return Vec::new() };
    let mut later = shares(last);
    let examples = seen.into_iter().rev().map(|(features, estimate)| {
        let [win, double_win, double_loss] = later;
        let (target, estimate) = ([1.0 - win, double_loss, double_win], shares(estimate));
        later = std::array::from_fn(|i| LAMBDA * target[i] + (1.0 - LAMBDA) * estimate[i]);
        Example { features, target }
    });
    examples.collect()
}
