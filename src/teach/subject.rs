//! What teaching needs to know of a game, beyond its rules.

use std::ops::Range;

use super::facts::{Danger, Difference, Fact, LostGround, Weighed};
use super::goals::{Goals, RaceGoal, Verdict};
use super::proof::Claim;
use super::purpose::Purpose;
use super::rollout::Contest;
use crate::ai::Line;
use crate::games::{Move, Position, Refusal, Side};

/// It is implemented for the positions of each game.
pub trait Subject {
    /// What the side to move could take.
    fn dangers(&self) -> Vec<Danger>;

    /// How many throws let the side to move take anything at all.
    fn risk(&self) -> u32;

    fn differences(&self, better: &[Move], worse: &[Move]) -> Result<Vec<Difference>, Refusal>;

    /// What the first move of the line does better than most others, the weightiest first.
    /// `is_clear` says that every other move is clearly worse.
    fn purposes(&self, best: &Line, is_clear: bool) -> Result<Vec<Purpose>, Refusal>;

    /// What can be proved of a puzzle's answer, the most striking first.
    fn themes(&self, goals: &Goals, answer: &Move) -> Result<Vec<&'static str>, Refusal>;

    /// How many nodes the coach's analysis may visit, and how many moves it values.
    fn analysis_size(&self) -> (u64, usize);

    /// A quick estimate, which picks the moves of a game that are worth an analysis.
    fn glance(&self, played: &Move) -> Result<Weighed, Refusal>;

    /// The value of a move that the analysis does not rank among the best.
    fn appraise(&self, played: &Move) -> Result<Line, Refusal>;

    /// The least that an inaccuracy, a mistake and a blunder lose, in thousandths of the game.
    fn losses_graded(&self) -> [i32; 3];

    /// What the side lost in the first `count` of the moves from here, or as their direct result.
    fn losses(&self, side: Side, moves: &[Move], count: usize) -> Result<Vec<Fact>, Refusal>;

    /// For the loser of the game with these moves, which turned in that stretch of them.
    fn lost_ground(
        &self,
        side: Side,
        moves: &[Move],
        stretch: Range<usize>,
    ) -> Result<Option<LostGround>, Refusal>;

    /// The ground of a side that has not lost after these moves, but is hemmed in.
    fn squeeze(&self, _moves: &[Move]) -> Result<Option<LostGround>, Refusal> {
        Ok(None)
    }

    /// The chance of the side that has just moved, after a few more turns with this trial's dice.
    fn quick_trial(&self, _number: u32) -> Option<i32> {
        None
    }

    /// Games that may prove this play the best. `None` if it does not stand out, or they would take too long.
    fn contest(&self, _best: &Move) -> Option<Contest> {
        None
    }

    /// The position in the middle of a turn.
    fn during(&self, so_far: &Move) -> Option<Position>;

    fn why_too_few_taken(&self, turn: &Move) -> Fact;

    /// The verdict on the move that led here, and left pieces in danger.
    fn why_unsafe(&self, turn: &Move) -> Verdict;

    /// Why the move that led here did not win.
    fn why_not_won(&self) -> Fact;

    fn is_home(&self, _side: Side) -> bool {
        false
    }

    fn keeps_claim(&self, _claim: Claim, _turn: &Move) -> bool {
        false
    }

    /// `None` where nothing could be proved of such a move.
    fn judge_claim(&self, _claim: Claim, _turn: &Move) -> Option<Verdict> {
        None
    }

    /// For the move that led here. `None` if this is no race.
    fn judge_race(&self, _goal: RaceGoal, _turn: &Move) -> Option<Verdict> {
        None
    }
}

pub fn subject(position: &Position) -> &dyn Subject {
    match position {
        Position::Latrunculi(position) => position,
        Position::Scripta(position) => position,
    }
}
