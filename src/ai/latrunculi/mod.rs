//! Latrunculi: alpha-beta with iterative deepening.

mod evaluation;
mod search;
mod table;
mod tuning;

pub(super) use search::AlphaBeta;
