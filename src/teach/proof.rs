//! Proves that soldiers can be won in Latrunculi. Unlike the computer's search, it leaves out no move.

use std::cmp::Reverse;

use crate::games::latrunculi::{Aim, Bitboard, Position, Turn};
use crate::games::{Game, Rules, Side};

/// To be `gain` soldiers better off within so many moves, even after the reply to the last, or to win.
/// A prisoner counts as lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub gain: i32,
    pub moves: u8,
}

impl Claim {
    /// More than any army has, so that only a win will do.
    pub const WIN: i32 = 99;

    /// The most that a puzzle asks for. Of two prisoners, one may be freed before its turn comes.
    pub fn most_gain(rules: &Rules) -> i32 {
        if rules.has_prisoners() { 1 } else { 4 }
    }

    /// Whether the side to move can make it true.
    pub fn holds(self, position: &Position) -> bool {
        // The last move must itself take whatever is still missing, close the enemy's last exit,
        // or reach the limit.
        let exits = position.grid().neighbours(position.free(!position.turn())) & position.vacant();
        let is_last = position.options().limit() == Some(position.quiet_moves() + 1);
        let may_be_quiet = self.moves > 1 || self.gain <= 0 || exits.count() <= 1 || is_last;
        let test = &mut |after: &Position| self.holds_after(position, after);
        position.outcome().is_none()
            && (position.any_turn(Aim::AtTraps, test)
                || may_be_quiet && position.any_turn(Aim::Elsewhere, test))
    }

    /// For the move from one position to the other.
    pub fn holds_after(self, position: &Position, after: &Position) -> bool {
        let refutes = &mut |next: &Position| !self.left_at(position, next).holds(next);
        self.is_met_by(position, after)
            || self.moves > 1
                && after.outcome().is_none()
                && after.can_step()
                && !after.any_turn(Aim::AtTraps, refutes)
                && !after.any_turn(Aim::Elsewhere, refutes)
    }

    /// Whether nothing more is needed after that move.
    pub fn is_met_by(self, position: &Position, after: &Position) -> bool {
        if let Some(outcome) = after.outcome() {
            return outcome.winner == Some(position.turn());
        }
        let falls_short = &mut |later: &Position| self.left_at(position, later).gain > 0;
        !falls_short(after) && !after.any_turn(Aim::AtTraps, falls_short)
    }

    /// What is still to be shown, once a move and its reply have led to `next`.
    pub fn left_at(self, position: &Position, next: &Position) -> Claim {
        let gained = lead(next, position.turn()) - lead(position, position.turn());
        Claim { gain: self.gain - gained, moves: self.moves - 1 }
    }

    /// The reply that defeats the claim, or else puts it off for longest. Of equals, it takes a
    /// capture, or a move that leaves the fewest pieces open to one.
    pub fn best_defence(self, position: &Position, after: &Position) -> Option<Turn> {
        let stubbornness = |Turn { after: next, .. }: &Turn| {
            let left = self.left_at(position, next);
            let needed = (1..=left.moves).take_while(|&moves| !Claim { moves, ..left }.holds(next));
            let open = next.steps_to(next.capturing_squares()).len();
            (needed.count(), left.gain, Reverse(open))
        };
        after.turns().into_iter().filter(|_| after.outcome().is_none()).max_by_key(stubbornness)
    }
}

pub(super) fn lead(position: &Position, side: Side) -> i32 {
    let pieces =
        |side| position.strength(side) - (position.army(side) & !position.free(side)).count();
    pieces(side) - pieces(!side)
}
