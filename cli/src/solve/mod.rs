//! Solves a small race, and measures players against the solution.

mod solution;

use std::io::{self, Write};

use anyhow::{Result, bail, ensure};
use lusoria::games::{self, BySide, Game, Roll, Rules, Ruleset, Side, scripta};
use lusoria::session::{History, Ply, Seed, Setup};
use rayon::prelude::*;

use crate::arena::{self, Player};
use solution::Solution;

/// How many positions are checked by plain expectation, and how far off one may be.
const SAMPLE: usize = 500;
const TOLERANCE: f64 = 1e-6;

#[derive(clap::Args)]
pub struct Solving {
    /// Players to measure, as in the arena. Each plays against itself
    players: Vec<Player>,
    /// A race with one or two pieces a side
    #[arg(long, default_value = "scripta pieces=2")]
    rules: Rules,
    /// How many games each player plays
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(2..=1_000_000))]
    games: u32,
    /// Chooses the dice
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

impl Solving {
    pub fn run(&self) -> Result<()> {
        let games::Position::Scripta(start) = self.rules.start() else {
            bail!("only a race can be solved: choose one with --rules");
        };
        let solution = Solution::from(start)?;
        let mut out = io::stdout();
        writeln!(out, "{}: {} open positions", self.rules, solution.open.len())?;
        writeln!(out, "the side that moves first wins {:.2}%", 100.0 * solution.chance(&start))?;

        let sample = solution.open.iter().step_by(solution.open.len().div_ceil(SAMPLE));
        let count = sample.len();
        let differences = sample.map(|at| (expectation(at, &solution) - solution.chance(at)).abs());
        let largest = differences.fold(0.0, f64::max);
        ensure!(largest < TOLERANCE, "the solution differs from plain expectation by {largest}");
        writeln!(out, "plain expectation agrees in {count} positions, to within {largest:.0e}")?;

        for player in &self.players {
            let (mean, margin) = self.measure(player, &solution)?;
            writeln!(out, "{player} gives away {mean:.2} ± {margin:.2} points a game")?;
        }
        Ok(())
    }

    /// What one side gives away in a game, in points of 100, and half of the 95% interval.
    fn measure(&self, player: &Player, solution: &Solution) -> Result<(f64, f64)> {
        let play = |game: u32| {
            let seed = Seed(u64::from(self.seed) << 32 | u64::from(game));
            let players = BySide::from_fn(|_| player);
            let history = arena::play_game(players, Setup::new(self.rules), seed)?;
            Ok(100.0 * given_away(&history, solution) / Side::BOTH.len() as f64)
        };
        let losses: Vec<f64> = (0..self.games).into_par_iter().map(play).collect::<Result<_>>()?;
        let count = f64::from(self.games);
        let mean = losses.iter().sum::<f64>() / count;
        let variance = losses.iter().map(|loss| (loss - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Ok((mean, 1.96 * (variance / count).sqrt()))
    }
}

/// By both sides together.
fn given_away(history: &History, solution: &Solution) -> f64 {
    let loss = |(index, ply): (usize, &Ply)| {
        let before = race(*history.before(index));
        let after = race(ply.after);
        best_chance(&before, ply.turn.roll, solution) - (1.0 - solution.chance(&after))
    };
    history.plies().iter().enumerate().map(loss).sum()
}

/// The mean over every throw, by the moves that a player could write. It shares nothing with the
/// solver but the chances one turn later.
fn expectation(position: &scripta::Position, solution: &Solution) -> f64 {
    let dice = position.options().dice() as u32;
    let throws = 6u32.pow(dice);
    let roll = |throw: u32| Roll::new((0..dice).map(|die| (throw / 6u32.pow(die) % 6) as u8 + 1));
    let chances = (0..throws).filter_map(roll).map(|roll| best_chance(position, roll, solution));
    chances.sum::<f64>() / f64::from(throws)
}

fn best_chance(position: &scripta::Position, roll: Roll, solution: &Solution) -> f64 {
    let results =
        position.legal_moves(roll).into_iter().filter_map(|turn| position.after(&turn).ok());
    results.map(|after| 1.0 - solution.chance(&after)).fold(0.0, f64::max)
}

fn race(position: games::Position) -> scripta::Position {
    let games::Position::Scripta(position) = position else {
        unreachable!("the rules are a race's")
    };
    position
}
