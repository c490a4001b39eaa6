//! Latrunculi: a selective alpha-beta search, with an evaluation learnt from games.

mod breakthrough;
mod candidates;
mod counts;
mod deepening;
mod evaluation;
mod features;
mod ground;
mod impulse;
pub mod net;
mod ordering;
mod search;
mod strategy;
mod table;
mod tuning;
mod weights;

pub use evaluation::plain_value_and_features;
pub use features::{Features, INPUTS, PLAIN};
pub use impulse::advance;
pub use weights::{Plain, STAGES, Weights};

use super::{Request, Search};
use crate::games::latrunculi::Position;
use deepening::Deepening;

pub fn search(position: Position, request: Request, weights: Weights) -> Box<dyn Search> {
    let rules = position.options();
    match u32::from(rules.rows() * rules.columns()) <= u64::BITS {
        true => Box::new(Deepening::<u64>::new(position, request, weights)),
        false => Box::new(Deepening::<u128>::new(position, request, weights)),
    }
}
