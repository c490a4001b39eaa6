//! A line that the search found, played out on the board.

use super::{threatened, trapped};
use crate::games::latrunculi::{Bitboard, Position};
use crate::games::{Game, Move, Refusal, Side};
use crate::teach::proof::{Claim, lead};

/// A line is followed through so many captures beyond its end.
const MOST_ADDED: usize = 4;

pub struct Course {
    pub moves: Vec<Move>,
    /// Before the first move, and after each.
    positions: Vec<Position>,
}

impl Course {
    /// A search ends its line where it pleases, so any capture that is due there is added.
    pub fn of(start: &Position, line: &[Move]) -> Result<Course, Refusal> {
        let mut course = Course { moves: line.to_vec(), positions: vec![*start] };
        for turn in line {
            course.positions.push(course.end().after(turn)?);
        }
        for _ in 0..MOST_ADDED {
            let end = *course.end();
            let gains = |after: &Position| Claim { gain: 1, moves: 1 }.is_met_by(&end, after);
            let due = end
                .turns()
                .into_iter()
                .filter(|turn| end.outcome().is_none() && gains(&turn.after));
            let Some(turn) = due.max_by_key(|turn| trapped(&end, &turn.after).count()) else {
                break;
            };
            course.moves.push(turn.written);
            course.positions.push(turn.after);
        }
        (!course.moves.is_empty()).then_some(course).ok_or(Refusal::GameOver)
    }

    fn end(&self) -> &Position {
        &self.positions[self.positions.len() - 1]
    }

    pub fn after(&self) -> &Position {
        &self.positions[1]
    }

    pub fn us(&self) -> Side {
        self.positions[0].turn()
    }

    pub fn winner(&self) -> Option<Side> {
        self.end().outcome()?.winner
    }

    /// How many soldiers better off the mover is in the end.
    pub fn gain(&self) -> i32 {
        lead(self.end(), self.us()) - lead(&self.positions[0], self.us())
    }

    /// What the move with this index takes.
    pub fn taken(&self, index: usize) -> u128 {
        self.positions.get(index + 1).map_or(0, |after| trapped(&self.positions[index], after))
    }

    /// Up to the last move that takes anything or ends the game.
    pub fn gist(&self) -> &[Move] {
        let last = (0..self.moves.len()).rfind(|&index| self.taken(index).any());
        &self.moves[..last
            .filter(|_| self.end().outcome().is_none())
            .map_or(self.moves.len(), |index| index + 1)]
    }

    pub fn opening(&self, moves: usize) -> &[Move] {
        &self.moves[..moves.min(self.moves.len())]
    }

    pub fn threatened_by_reply(&self) -> u128 {
        self.positions.get(2).map_or(0, |position| threatened(position, self.us()))
    }
}
