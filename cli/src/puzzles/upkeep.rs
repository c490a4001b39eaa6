//! Commands for the files of puzzles, for when the computer players have changed.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::Puzzle;
use super::difficulty::{self, Tries};
use super::proving::{coach_agrees, holds_in_depth, is_right};
use super::puzzle::{Line, read_lines, read_puzzles};

/// Prints the file with each difficulty estimated afresh.
pub fn rate(file: &Path) -> Result<()> {
    let rated = |line: Line| match line {
        Line::Comment(text) => text,
        Line::Puzzle(puzzle) => {
            Puzzle { difficulty: difficulty::estimate(&puzzle, Tries::MANY), ..*puzzle }.to_string()
        }
    };
    let lines: Vec<String> = read_lines(file)?.into_par_iter().map(rated).collect();
    Ok(writeln!(io::stdout(), "{}", lines.join("\n"))?)
}

/// Prints a line for each puzzle that fails.
pub fn prove(file: &Path) -> Result<()> {
    let puzzles = read_puzzles(file)?;
    let faults = puzzles.par_iter().filter_map(|puzzle| Some((&puzzle.name, fault(puzzle)?)));
    let faults: Vec<_> = faults.collect();
    for (name, fault) in &faults {
        writeln!(io::stdout(), "{name}: {fault}")?;
    }
    ensure!(faults.is_empty(), "{} of {} puzzles failed", faults.len(), puzzles.len());
    Ok(writeln!(io::stdout(), "{} puzzles are proved", puzzles.len())?)
}

fn fault(puzzle: &Puzzle) -> Option<&'static str> {
    if !is_right(puzzle, &puzzle.answer) {
        Some("its answer is wrong, or no move is")
    } else if !coach_agrees(puzzle) {
        Some("the coach prefers a wrong move")
    } else if !holds_in_depth(puzzle) {
        Some("a deeper look does not bear it out")
    } else {
        None
    }
}
