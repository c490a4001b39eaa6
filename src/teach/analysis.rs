//! The coach's one judgement of a position. The hint, the best moves, the review's marks and a
//! puzzle's chances all come from it, so they cannot disagree.
//!
//! It counts nodes and never time, so it is the same on every device.

use std::cmp::Reverse;
use std::ops::Range;

use super::subject::subject;
use crate::ai::{self, Level, Line, Request, Search, Value};
use crate::games::{Position, Roll, Side};

/// How many moves it ranks.
pub const LINES: usize = 4;
/// Each round of a longer look searches so many times as much.
const MORE_NODES: u64 = 5;
/// In a race, the first such round plays each move on so often, and each later one three times as often.
const FIRST_TRIALS: u32 = 50;
/// The search's own value counts as so many trials, since a few of them are much less sure than it is.
const WEIGHT_OF_SEARCH: i32 = 100;

pub struct Analysis {
    position: Position,
    search: Box<dyn Search>,
    is_searched: bool,
    /// The numbers of those that are still to be played.
    trials: Range<u32>,
    /// What the trials of each searched line add up to.
    sums: [i32; LINES],
}

impl Analysis {
    pub fn new(position: &Position, roll: Roll) -> Analysis {
        Analysis::deeper(position, roll, 0)
    }

    /// After so many rounds of a longer look, for a player who stays on one position.
    pub fn deeper(position: &Position, roll: Roll, rounds: u32) -> Analysis {
        let (nodes, lines) = subject(position).analysis_size();
        let is_exact = Side::BOTH.into_iter().all(|side| subject(position).is_home(side));
        let (nodes, trials) = match rounds.checked_sub(1).filter(|_| !is_exact) {
            Some(later) if !roll.is_empty() => (nodes, FIRST_TRIALS * 3u32.pow(later.min(8))),
            _ => (nodes.saturating_mul(MORE_NODES.saturating_pow(rounds)), 0),
        };
        let request = Request { roll, nodes, lines: Some(lines), ..Request::new(Level::BEST) };
        let (position, search) = (*position, ai::search(position, request));
        Analysis { position, search, is_searched: false, trials: 0..trials, sums: [0; LINES] }
    }

    /// Works for a few milliseconds. Returns whether the analysis is over.
    pub fn run_slice(&mut self) -> bool {
        if !self.is_searched {
            self.is_searched = self.search.run_slice();
        } else if let Some(trial) = self.trials.next() {
            for (line, sum) in best_first(self.search.lines()).iter().zip(&mut self.sums) {
                let after = self.position.try_play(&line.moves[0]).ok();
                *sum += after.and_then(|after| subject(&after).quick_trial(trial)).unwrap_or(0);
            }
        }
        self.is_searched && self.trials.is_empty()
    }

    /// The best moves so far, in the order of their values.
    pub fn lines(&self) -> Vec<Line> {
        let mut lines = best_first(self.search.lines());
        let weight = WEIGHT_OF_SEARCH + self.trials.start as i32;
        for (line, sum) in lines.iter_mut().zip(self.sums) {
            if let Value::Chance(chance) = &mut line.value {
                *chance = (*chance * WEIGHT_OF_SEARCH + sum) / weight;
            }
        }
        best_first(lines)
    }

    pub fn finish(mut self) -> Vec<Line> {
        while !self.run_slice() {}
        self.lines()
    }
}

/// The computer gives up a little of its chance for a shorter race. The coach does not.
fn best_first(mut lines: Vec<Line>) -> Vec<Line> {
    lines.sort_by_cached_key(|line| match line.value {
        Value::Chance(thousandths) => Reverse(thousandths),
        _ => Reverse(0),
    });
    lines.truncate(LINES);
    lines
}
