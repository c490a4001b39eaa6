//! Scripta: ranks the plays by a heuristic. The top level also looks at the opponent's replies.

mod evaluation;
mod ranking;
mod tuning;

pub(super) use ranking::Ranking;
