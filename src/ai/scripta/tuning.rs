//! Every tunable number of the Scripta player. One step of the race is worth 10.

use crate::ai::Level;

pub const STEP: i32 = 10;
pub const BORNE_OFF: i32 = 60;
/// For the first piece off, which saves a double game, when that counts.
pub const SAVED_DOUBLE: i32 = 200;
/// What a hit costs beyond the steps lost.
pub const ON_BAR: i32 = 50;
/// For each block with enemies behind it.
pub const BLOCK: i32 = 30;
/// For each enemy piece behind the foremost wall.
pub const HELD_BACK: i32 = 25;
/// For each step that can be made before running into a wall, up to `ENOUGH_ROOM`.
pub const ROOM: i32 = 6;
pub const ENOUGH_ROOM: i32 = 40;

#[derive(Clone, Copy)]
pub struct Style {
    /// Whether the risk of leaving a blot is noticed.
    pub fears_hits: bool,
    /// Whether blocks are valued for what they hold back.
    pub builds_walls: bool,
    /// The largest random bonus for a play.
    pub whim: u32,
    /// How many of the best plays are tried against every roll of the opponent.
    pub shortlist: usize,
}

pub fn style(level: Level) -> Style {
    let style = |fears_hits, builds_walls, whim, shortlist| Style {
        fears_hits,
        builds_walls,
        whim,
        shortlist,
    };
    level.pick([
        style(false, false, 300, 1),
        style(true, false, 300, 1),
        style(true, true, 260, 1),
        style(true, true, 110, 1),
        style(true, true, 2, 1),
        style(true, true, 2, 8),
    ])
}
