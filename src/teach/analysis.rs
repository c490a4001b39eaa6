//! The coach's one judgement of a position. The hint, the best moves, the review's marks and a
//! puzzle's chances all come from it, so they cannot disagree.
//!
//! It counts nodes and never time, so it is the same on every device.

use std::cmp::Reverse;

use super::subject::subject;
use crate::ai::{self, Level, Line, Request, Search, Value};
use crate::games::{Position, Roll};

/// How many moves it ranks.
pub const LINES: usize = 4;
/// Each round of a longer look searches so many times as much.
const MORE_NODES: u64 = 5;

pub struct Analysis(Box<dyn Search>);

impl Analysis {
    pub fn new(position: &Position, roll: Roll) -> Analysis {
        Analysis::deeper(position, roll, 0)
    }

    /// For so many rounds of a [longer look](super::deepening).
    pub fn deeper(position: &Position, roll: Roll, rounds: u32) -> Analysis {
        let (nodes, lines) = subject(position).analysis_size();
        let nodes = nodes.saturating_mul(MORE_NODES.saturating_pow(rounds));
        let request = Request { roll, nodes, lines: Some(lines), ..Request::new(Level::BEST) };
        Analysis(ai::search(position, request))
    }

    /// Works for a few milliseconds. Returns whether the analysis is over.
    pub fn run_slice(&mut self) -> bool {
        self.0.run_slice()
    }

    /// The best moves so far, in the order of their values.
    pub fn lines(&self) -> Vec<Line> {
        let chance = |line: &Line| match line.value {
            Value::Chance(thousandths) => thousandths,
            _ => 0,
        };
        // The computer gives up a little of its chance for a shorter race. The coach does not.
        let mut lines = self.0.lines();
        lines.sort_by_cached_key(|line| Reverse(chance(line)));
        lines.truncate(LINES);
        lines
    }

    pub fn finish(mut self) -> Vec<Line> {
        self.0.finish();
        self.lines()
    }
}
