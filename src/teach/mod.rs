//! Lessons, puzzles and the coach. All of it deals in facts, and the page finds the words.

pub mod accuracy;
pub mod analysis;
pub mod curriculum;
pub mod danger;
pub mod facts;
pub mod feat;
pub mod goals;
pub mod hint;
mod latrunculi;
pub mod mistake;
pub mod praise;
pub mod proof;
pub mod purpose;
pub mod puzzles;
pub mod reason;
pub mod review;
pub mod rollout;
mod scripta;
mod subject;
pub mod summary;
pub mod task;
pub mod turning;

pub use subject::{Subject, subject};

use crate::games::{Place, Position, Side};

fn count(position: &Position, side: Side, place: Place) -> u8 {
    let mut stacks = position.stacks().into_iter();
    stacks.find(|stack| stack.piece.side == side && stack.place == place).map_or(0, |s| s.count)
}

fn has_won(position: &Position, side: Side) -> bool {
    position.outcome().is_some_and(|outcome| outcome.winner == Some(side))
}
