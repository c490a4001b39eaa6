//! Ludus Duodecim Scriptorum: a race of two armies along one path of 36 points.

mod army;
mod game;
mod notation;
mod position;
mod routes;
mod rules;
mod turn;

pub use army::{Army, Points};
pub use position::Position;
pub use rules::Rules;
pub use turn::Play;

pub const LAST_POINT: u8 = 36;
/// Bearing off starts once every piece has reached this point.
pub const FIRST_HOME_POINT: u8 = 31;
