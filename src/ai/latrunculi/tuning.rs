//! Every tunable number of the Latrunculi player. A soldier is worth 100.

use crate::ai::Level;

pub const PIECE: i32 = 100;
/// For each piece ahead, times the pieces gone from the board: the leader wants to trade.
pub const TRADE: i32 = 2;
/// For each square within reach, in each direction.
pub const MOBILITY: i32 = 1;
/// For each empty square from which an enemy would be flanked.
pub const HALF_TRAP: i32 = 5;
/// By the number of squares still to be taken around the enemy dux.
pub const DUX_RING: [i32; 5] = [160, 160, 50, 15, 0];

/// A slice of the search visits this many nodes.
pub const SLICE: u64 = 8192;

#[derive(Clone, Copy)]
pub struct Style {
    pub depth: u8,
    /// In how many moves of a hundred captures are followed beyond `depth`. In the others, the
    /// reply is overlooked.
    pub care: u32,
    /// The largest random bonus for a move.
    pub whim: u32,
}

pub fn style(level: Level) -> Style {
    let style = |depth, care, whim| Style { depth, care, whim };
    level.pick([
        style(1, 20, 130),
        style(1, 55, 30),
        style(1, 88, 16),
        style(2, 100, 12),
        style(4, 100, 4),
        style(40, 100, 2),
    ])
}
