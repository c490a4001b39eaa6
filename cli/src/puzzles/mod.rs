//! Mines puzzles from games between computer players. The same seed gives the same puzzles.

pub mod advice;
mod choice;
mod difficulty;
mod latrunculi;
mod likeness;
mod proving;
mod puzzle;
mod scripta;
#[cfg(test)]
mod shipped;
pub mod upkeep;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use lusoria::ai::{self, Level, Request};
use lusoria::games::{Draft, Position, Roll, Rules, Side};
use lusoria::session::Seed;
use rayon::prelude::*;

use choice::Choice;
use difficulty::Tries;
use puzzle::{Puzzle, read_puzzles};

const GRADES: [u8; 3] = [1, 2, 3];
/// The games that are searched side by side.
const BATCH: u32 = 4;
const LONGEST_GAME: usize = 200;
/// After a candidate, so many of Light's turns are passed over.
const TURNS_APART: usize = 4;

#[derive(clap::Args)]
pub struct Mining {
    /// A game, or one of its rulesets
    #[arg(value_parser = crate::ruleset())]
    game: Rules,
    /// How many puzzles of each of the three grades
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u32).range(1..=1000))]
    each: u32,
    /// How many puzzles in all, of whichever grades spread their difficulty best
    #[arg(long, conflicts_with = "each", value_parser = clap::value_parser!(u32).range(1..=3000))]
    count: Option<u32>,
    /// Only this grade
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=3))]
    grade: Option<u8>,
    /// How many candidates to choose each puzzle from
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u32).range(1..=100))]
    among: u32,
    /// Files of puzzles. No new one is a near copy of theirs, and the numbers go on from those in the first
    #[arg(long, num_args = 1.., value_name = "FILE")]
    unlike: Vec<PathBuf>,
    /// Chooses the games
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

/// A position that might be a puzzle.
#[derive(Clone, Copy)]
struct Find {
    position: Position,
    roll: Roll,
}

impl Mining {
    /// Candidates are cheap, and a whole proof is not. So only those that are chosen get one.
    pub fn run(&self) -> Result<()> {
        let rules = self.rules()?;
        let grades: Vec<u8> = self.grade.map_or(GRADES.to_vec(), |grade| vec![grade]);
        let wanted = self.count.unwrap_or(self.each * grades.len() as u32);
        let known: Vec<_> =
            self.unlike.iter().map(|file| read_puzzles(file)).collect::<Result<_>>()?;
        let same_rules = |puzzle: &&Puzzle| puzzle.find.position.rules().name() == rules.name();
        let numbers = known.iter().take(1).flatten().filter(same_rules).map(Puzzle::number);
        let last_number = numbers.max().unwrap_or(0);

        let mut choice = Choice::new(&known.concat(), self.count.unwrap_or(self.each));
        let mut sources: Vec<_> =
            grades.iter().map(|&grade| self.candidates(rules, grade)).collect();
        let at_a_time = (self.among * wanted).div_ceil(grades.len() as u32) as usize;
        let progress = crate::progress_bar(wanted.into(), "puzzles");
        for number in (1..=wanted).map(|index| last_number.saturating_add(index)) {
            let mut puzzle = loop {
                match choice.take(proving::proved) {
                    Some(puzzle) => break puzzle,
                    None => choice.offer(sources.iter_mut().flat_map(|each| each.take(at_a_time))),
                }
            };
            puzzle.name = format!("{}-puzzle-{number}", rules.name());
            progress.suspend(|| writeln!(io::stdout(), "{puzzle}"))?;
            progress.inc(1);
        }
        progress.finish_and_clear();
        Ok(())
    }

    fn rules(&self) -> Result<Rules> {
        Ok(match self.game {
            Rules::Latrunculi(_) => {
                // Where armies are placed, small ones come sooner to a board that can be taken in.
                let small = self.game.with("pieces", "12").unwrap_or(self.game);
                small.with("limit", "0")?
            }
            Rules::Scripta(_) => self.game.with("pieces", "5")?,
        })
    }

    /// They never end.
    fn candidates(&self, rules: Rules, grade: u8) -> impl Iterator<Item = Puzzle> {
        let from_game = move |number: u32| {
            let seed = Seed(u64::from(self.seed) << 32 | u64::from(number) << 2 | u64::from(grade));
            candidates_among(finds(rules, seed), grade)
        };
        let batch = move |first: u32| {
            (first..first + BATCH).into_par_iter().flat_map(from_game).collect::<Vec<_>>()
        };
        (0..).step_by(BATCH as usize).flat_map(batch)
    }
}

/// From different phases of one game, each with a rough difficulty.
fn candidates_among(finds: Vec<Find>, grade: u8) -> Vec<Puzzle> {
    let candidate = |find: Find| match find.position {
        Position::Latrunculi(_) => latrunculi::candidate(find, grade),
        Position::Scripta(_) => scripta::candidate(find, grade),
    };
    let mut finds = finds.into_iter();
    let mut found = Vec::new();
    while let Some(puzzle) = finds.find_map(candidate) {
        found.push(Puzzle { difficulty: difficulty::estimate(&puzzle, Tries::FEW), ..puzzle });
        finds.nth(TURNS_APART - 1);
    }
    found
}

/// Light's turns in a game between weak players, who leave each other chances.
fn finds(rules: Rules, seed: Seed) -> Vec<Find> {
    let (mut position, mut finds) = (rules.start(), Vec::new());
    for turn in 0..LONGEST_GAME {
        let roll = seed.roll(0, turn, rules.dice());
        let request =
            Request { roll, seed: seed.for_computer(0, turn), ..Request::new(Level::DEFAULT) };
        // A diagram does not show which steps are barred, so no puzzle begins with one.
        let drawn = Draft::of(&position).check().ok().filter(|_| !rules.is_standard());
        let find = Find { position: drawn.unwrap_or(position), roll };
        finds.extend((position.turn() == Side::Light).then_some(find));
        match position.try_play(&ai::best_move(&position, request)) {
            Ok(after) if after.outcome().is_none() => position = after,
            _ => break,
        }
    }
    finds
}

/// The strongest player's best moves.
fn analyse(Find { position, roll }: Find, lines: usize) -> Vec<ai::Line> {
    ai::analyse(&position, Request { roll, lines: Some(lines), ..Request::new(Level::BEST) })
}
