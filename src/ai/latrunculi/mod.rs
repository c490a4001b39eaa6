//! Latrunculi: a selective alpha-beta search, with an evaluation tuned by games.

mod deepening;
mod evaluation;
mod grid;
mod node;
mod ordering;
mod search;
mod table;
mod tuning;
mod walls;

pub use evaluation::{SHIPPED, SIGNS, STAGES, Weights};
pub use walls::has_wall;

use super::{Request, Search};
use crate::games::built_in;
use crate::games::latrunculi::Position;
use deepening::Deepening;

pub fn search(position: Position, request: Request, weights: Weights) -> Box<dyn Search> {
    match grid::fits_one_word(position.options()) {
        true => Box::new(Deepening::<u64>::new(position, request, weights)),
        false => Box::new(Deepening::<u128>::new(built_in(position), request, weights)),
    }
}
