//! Ludus Latrunculorum: slide like a rook, and capture between two pieces.

mod bitboard;
mod game;
mod notation;
mod position;
mod rules;

pub use bitboard::{Bitboard, Direction};
pub use position::{Position, Slide, Slides};
pub use rules::Rules;
