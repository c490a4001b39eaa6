//! A longer look at the best moves, for a player who stays on one position.

use std::cmp::Reverse;

use super::analysis::Analysis;
use super::subject::subject;
use crate::ai::{Line, Value};
use crate::games::{Position, Roll, Side};

/// The first round after the analysis plays each move of a race on so often, and each later one three times as often.
const FIRST_TRIALS: u32 = 50;
/// The search's own value counts as so many trials, since a few of them are much less sure than it is.
const WEIGHT_OF_SEARCH: u32 = 100;

pub struct Deepening {
    position: Position,
    analysis: Analysis,
    /// Once the search is over: each line, with the sum of its trials.
    lines: Option<Vec<(Line, i32)>>,
    trials: u32,
    trials_wanted: u32,
}

impl Deepening {
    /// Round 0 is the coach's one analysis. Later ones search further, or in a race play each move on.
    pub fn new(position: &Position, roll: Roll, round: u32) -> Deepening {
        let is_race = position.rules().has_dice();
        let is_exact = Side::BOTH.into_iter().all(|side| subject(position).is_home(side));
        let has_trials = is_race && !is_exact && round > 0;
        Deepening {
            position: *position,
            analysis: Analysis::deeper(position, roll, if is_race { 0 } else { round }),
            lines: None,
            trials: 0,
            trials_wanted: if has_trials { FIRST_TRIALS * 3u32.pow(round.min(8) - 1) } else { 0 },
        }
    }

    /// Works for a few milliseconds. Returns whether the round is over.
    pub fn run_slice(&mut self) -> bool {
        if let Some(lines) = &mut self.lines {
            for (line, sum) in lines {
                let after = self.position.try_play(&line.moves[0]).ok();
                *sum += after.and_then(|it| subject(&it).quick_trial(self.trials)).unwrap_or(0);
            }
            self.trials += 1;
        } else if self.analysis.run_slice() {
            self.lines = Some(self.analysis.lines().into_iter().map(|line| (line, 0)).collect());
        }
        self.lines.is_some() && self.trials >= self.trials_wanted
    }

    /// The best moves so far, in the order of their values.
    pub fn lines(&self) -> Vec<Line> {
        let Some(tried) = &self.lines else { return self.analysis.lines() };
        let mean = |(line, sum): &(Line, i32)| match line.value {
            Value::Chance(searched) => {
                let weight = WEIGHT_OF_SEARCH as i32;
                let chance = (searched * weight + sum) / (weight + self.trials as i32);
                (chance, Line { value: Value::Chance(chance), ..line.clone() })
            }
            _ => (0, line.clone()),
        };
        let mut lines: Vec<(i32, Line)> = tried.iter().map(mean).collect();
        lines.sort_by_key(|&(chance, _)| Reverse(chance));
        lines.into_iter().map(|(_, line)| line).collect()
    }
}
