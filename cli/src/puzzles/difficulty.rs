//! Estimates how hard a puzzle is from how often each level solves it.

use std::cell::OnceCell;

use lusoria::ai::{self, Level, Request};
use lusoria::games::{Move, Position, Roll};
use lusoria::session::Seed;
use lusoria::teach::goals::{Goal, Goals, Verdict};
use lusoria::teach::proof::Claim;

use super::Puzzle;

/// The levels say nothing of what lies further beyond their own ratings.
const SCALE: std::ops::RangeInclusive<u32> = 400..=2600;
const ROUNDED_TO: usize = 10;
/// The ladder is measured with no more.
const MOST_NODES: u64 = 100_000;

/// How often the levels try.
#[derive(Clone, Copy)]
pub struct Tries {
    lower_levels: usize,
    /// It hardly varies its play, and takes longest.
    top_level: usize,
}

impl Tries {
    /// Enough to choose among many candidates.
    pub const FEW: Tries = Tries { lower_levels: 6, top_level: 0 };
    pub const MANY: Tries = Tries { lower_levels: 40, top_level: 1 };
}

pub fn estimate(puzzle: &Puzzle, tries: Tries) -> u32 {
    let start = Turn::new(puzzle.find.position, puzzle.find.roll, puzzle.goals.clone());
    let share_solved = |level: Level| {
        let count = if level == Level::BEST { tries.top_level } else { tries.lower_levels };
        let seed = |number| Seed(level.number().into()).for_computer(0, number);
        let solved = (0..count).filter(|&number| start.is_solved(level, seed(number))).count();
        // The top level finds the first move of every puzzle that is kept.
        if count == 0 { 1.0 } else { solved as f64 / count as f64 }
    };
    let elo_a_level = ai::elo_a_level(puzzle.find.position.rules()).into();
    let ratings = Level::ALL.map(|level| level.rating(elo_a_level));
    fitted(&ratings, Level::ALL.map(share_solved).iter().sum())
}

/// The rating against which players of these ratings are expected to score so much in all, by Elo's
/// formula. That is the one which makes their results most likely.
fn fitted(ratings: &[f64], score: f64) -> u32 {
    let expected = |difficulty: u32| -> f64 {
        let chance = |rating| 1.0 / (1.0 + 10_f64.powf((f64::from(difficulty) - rating) / 400.0));
        ratings.iter().map(chance).sum()
    };
    SCALE.step_by(ROUNDED_TO).find(|&each| expected(each) <= score).unwrap_or(*SCALE.end())
}

/// One of the solver's turns. What follows each right move is worked out once, for all tries.
struct Turn {
    position: Position,
    roll: Roll,
    goals: Goals,
    answers: Vec<Answer>,
    is_last: bool,
}

struct Answer {
    after: Position,
    /// `None` where nothing more is asked.
    next: OnceCell<Option<Turn>>,
}

impl Turn {
    fn new(position: Position, roll: Roll, goals: Goals) -> Turn {
        let answer = |turn: Move| {
            position.try_play(&turn).ok().map(|after| Answer { after, next: OnceCell::new() })
        };
        let answers = goals.answers(&position, roll).into_iter().filter_map(answer).collect();
        Turn { position, roll, goals, answers, is_last: false }
    }

    /// Whether the level, playing as in a game, makes a right move here and at every later turn.
    fn is_solved(&self, level: Level, seed: u64) -> bool {
        let nodes = level.nodes().min(MOST_NODES);
        let request = Request { roll: self.roll, nodes, seed, ..Request::new(level) };
        let played = ai::best_move(&self.position, request);
        let after = self.position.try_play(&played);
        self.answers.iter().find(|answer| after == Ok(answer.after)).is_some_and(|answer| {
            let next = answer.next.get_or_init(|| self.following(&played, &answer.after));
            next.as_ref().is_none_or(|next| next.is_solved(level, seed.wrapping_add(1)))
        })
    }

    fn following(&self, played: &Move, after: &Position) -> Option<Turn> {
        if self.is_last {
            return None;
        }
        let Ok(Verdict::GoOn { reply, left }) = self.goals.judge(&self.position, played) else {
            return None;
        };
        let next = after.try_play(&reply).ok()?;
        Some(match left.0[..] {
            // A level knows of no limit, and may put off a capture that cannot get away.
            [Goal::Gain(claim @ Claim { moves: 1, .. })] => {
                let at_leisure = Goals(vec![Goal::Gain(Claim { moves: 2, ..claim })]);
                Turn { is_last: true, ..Turn::new(next, Roll::NONE, at_leisure) }
            }
            _ => Turn::new(next, Roll::NONE, left),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_follows_elos_formula_and_stays_on_the_scale() {
        assert_eq!(fitted(&[1500.0], 0.5), 1500);
        assert_eq!(fitted(&[1500.0], 0.091), 1900);
        assert_eq!(fitted(&[1000.0, 2000.0], 1.001), 1500);
        assert_eq!([2.0, 0.0].map(|score| fitted(&[1000.0, 2000.0], score)), [400, 2600]);
    }
}
