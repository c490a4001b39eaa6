//! Tunes the plain weights by SPSA: each trial nudges them all at random, one way and the
//! other, and they move a little towards whichever played better.

use indicatif::ProgressIterator;
use lusoria::ai::latrunculi::{self, PLAIN, Plain, STAGES, Weights};
use lusoria::ai::{Level, Request};
use lusoria::games::latrunculi::Position;
use lusoria::games::{BySide, Game, Rules, Side};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rayon::prelude::*;

use super::start;
use crate::arena::Baseline;
use crate::train::below;

/// A trial is two games.
const TRIALS_A_ROUND: u32 = 32;
const NODES: u64 = 3000;
/// The share of a nudge that one point of reward keeps. It falls from the first to the second.
const RATES: (f64, f64) = (0.03, 0.005);

/// For each of the plain features, a first guess and the size of a nudge.
const GUESSES: [(i32, i32); PLAIN] = [
    (-16, 8),
    (0, 8),
    (-8, 8),
    (60, 40),
    (100, 80),
    (200, 150),
    (100, 80),
    (600, 200),
    (80, 40),
    (30, 40),
    (0, 30),
    (0, 50),
    (20, 30),
    (-100, 100),
    (-50, 60),
    (100, 60),
];

/// The last three, where pieces step.
const STEPPING_GUESSES: [(i32, i32); 3] = [(1400, 100), (1100, 150), (60, 40)];

#[derive(Clone, Copy)]
enum Player {
    Tuned(Plain),
    Baseline,
}

/// The weights, as the source of a Rust array.
pub fn train(rules: Rules, games: Option<u32>, seed: u64) -> Vec<u8> {
    let games = games.unwrap_or(if rules.is_standard() { 16_000 } else { 8000 });
    let mut generator = ChaCha8Rng::seed_from_u64(seed);
    let mut weights = [guesses(rules).map(|(guess, _)| f64::from(guess)); STAGES];
    let rounds = games.div_ceil(2 * TRIALS_A_ROUND);
    for round in (0..rounds).progress_with(crate::progress_bar(rounds.into(), "rounds")) {
        let rate = RATES.0 + (RATES.1 - RATES.0) * f64::from(round) / f64::from(rounds);
        let seeds: Vec<u64> =
            (0..TRIALS_A_ROUND.min(games)).map(|_| generator.next_u64()).collect();
        let centre = rounded(weights);
        let trials: Vec<_> = seeds.par_iter().map(|&seed| trial(rules, centre, seed)).collect();
        for (nudges, reward) in trials {
            for (weight, nudge) in weights.as_flattened_mut().iter_mut().zip(nudges.as_flattened())
            {
                *weight += rate * reward * f64::from(*nudge);
            }
        }
    }
    let row = |weights| format!("    {weights:?},\n");
    format!("[\n{}]\n", rounded(weights).map(row).concat()).into_bytes()
}

fn guesses(rules: Rules) -> [(i32, i32); PLAIN] {
    let mut guesses = GUESSES;
    if !start(rules).options().mechanics().slides {
        guesses[PLAIN - STEPPING_GUESSES.len()..].copy_from_slice(&STEPPING_GUESSES);
    }
    guesses
}

fn rounded(weights: [[f64; PLAIN]; STAGES]) -> Plain {
    weights.map(|stage| stage.map(|weight| weight.round() as i32))
}

/// Gives the nudges, and how much better they did than their opposites.
///
/// Half the trials ask who can finish off the baseline, and half who can win a piece from an equal.
fn trial(rules: Rules, centre: Plain, seed: u64) -> (Plain, f64) {
    let mut generator = ChaCha8Rng::seed_from_u64(seed);
    let nudges: Plain = [(); STAGES]
        .map(|()| guesses(rules).map(|(_, size)| [size, -size][below(&mut generator, 2)]));
    let [nudged, opposite] = [1, -1].map(|way| {
        Player::Tuned(std::array::from_fn(|stage| {
            std::array::from_fn(|feature| centre[stage][feature] + way * nudges[stage][feature])
        }))
    });
    let board = ["8x8", "8x8", "8x8", "8x12", "9x10"][below(&mut generator, 5)];
    let dux = ["off", "off", "on"][below(&mut generator, 3)];
    let (ending, rivals) = match below(&mut generator, 2) {
        0 => ("limit=40", [Player::Baseline; 2]),
        _ => ("limit=30 at-limit=count", [opposite, nudged]),
    };
    let varied = match rules.is_standard() {
        true => format!("{rules} board={board} dux={dux} {ending}"),
        false => format!("{rules} limit=30"),
    };
    let start = start(varied.parse().expect("the options are the ruleset's"));
    let reward = |light, dark| play(start, BySide { light, dark }, generator.clone());
    (nudges, reward(nudged, rivals[0]) - reward(opposite, rivals[1]))
}

/// Light's reward. The pieces count a little, so that a drawn game teaches something too.
fn play(mut position: Position, players: BySide<Player>, mut generator: ChaCha8Rng) -> f64 {
    for turn in 0.. {
        let (steps, seed) = (position.steps(), generator.next_u64());
        position = match players[position.turn()] {
            _ if position.outcome().is_some() => break,
            _ if turn < 4 || position.is_mid_turn() => {
                position.play(steps[below(&mut generator, steps.len())])
            }
            Player::Baseline => {
                position.after(&Baseline::default().turn(&position, 2, seed)).expect("it is legal")
            }
            Player::Tuned(weights) => after_search(position, weights, seed),
        };
    }
    let result = match position.outcome().and_then(|outcome| outcome.winner) {
        Some(Side::Light) => 0.5,
        Some(Side::Dark) => -0.5,
        None => 0.0,
    };
    let [light, dark] = Side::BOTH.map(|side| f64::from(position.army(side).count_ones()));
    result + 0.5 * (light - dark) / (light + dark)
}

fn after_search(position: Position, plain: Plain, seed: u64) -> Position {
    let request = Request { nodes: NODES, seed, ..Request::new(Level::BEST) };
    let weights = Weights { plain, net: None, breaks_through: false };
    let mut search = latrunculi::search(position, request, weights);
    search.finish();
    position.after(&search.report().best).expect("the search gives a legal move")
}
