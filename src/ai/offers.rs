//! What the computer offers.

use super::{Repertoire, Request};
use crate::games::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proposal {
    Draw,
    Resignation,
}

impl Proposal {
    pub const BOTH: [Proposal; 2] = [Proposal::Draw, Proposal::Resignation];

    pub fn name(self) -> &'static str {
        match self {
            Proposal::Draw => "draw",
            Proposal::Resignation => "resign",
        }
    }
}

/// What the side that has just moved has to offer.
pub fn proposal<R: Repertoire>(position: &Position, request: &Request) -> Option<Proposal> {
    let game = R::game(position);
    let is_running = game.outcome().is_none();
    is_running.then(|| R::strategy(position).proposal(!game.turn(), request))?
}
