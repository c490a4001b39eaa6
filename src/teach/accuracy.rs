//! How well one side has played, from what its moves lost on average.

use super::facts::{Grade, Weighed};
use super::review::LEAST_LOSS;
use super::subject::subject;
use crate::games::Position;

/// A side whose moves lose so many thousandths on average is half accurate.
const HALF_ACCURATE: i32 = 25;
/// So near to won or lost, a game is decided, and no move tells players apart.
const DECIDED: i32 = 20;

/// Over a side's moves so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "border", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Tally {
    /// Those that were not forced, in a game that was not decided.
    moves: i32,
    loss: i32,
    /// After the last move.
    standing: i32,
}

impl Tally {
    /// With one more move, which was made in this position.
    pub(super) fn with(self, position: &Position, weighed: &Weighed) -> Tally {
        let &Weighed { standing, loss, .. } = weighed;
        // In a squeeze no move looks worse than another, and yet the game slides. Without dice,
        // only the side's own moves can be the cause.
        let slide = if position.rules().has_dice() { 0 } else { self.standing - standing };
        let loss = if slide < LEAST_LOSS { loss } else { loss.max(slide) };
        let is_open = standing + loss > DECIDED && standing < 1000 - DECIDED;
        if !is_open || position.legal_moves(weighed.worse[0].roll).len() < 2 {
            return Tally { standing, ..self };
        }
        let blunder = subject(position).losses_graded()[Grade::Blunder as usize];
        Tally { moves: self.moves + 1, loss: self.loss + loss.min(blunder), standing }
    }

    /// In percent. There is none until a move has counted.
    pub fn accuracy(self) -> Option<i32> {
        let scale = HALF_ACCURATE * self.moves;
        (100 * scale).checked_div(scale + self.loss)
    }
}
