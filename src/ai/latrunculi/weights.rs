//! What each ruleset's player has learnt. `lusoria train` makes these files.

use super::features::PLAIN;
use super::net::Net;
use crate::games::latrunculi::Rules;
use crate::games::latrunculi::mechanics::Reconstruction;

/// Placing has weights of its own, and in the other rulesets the hunt for a few survivors has.
pub const STAGES: usize = 2;

/// For each stage, what each of the plain features is worth.
pub type Plain = [[i32; PLAIN]; STAGES];

#[derive(Clone)]
pub struct Weights {
    pub plain: Plain,
    /// Only the standard rules have one.
    pub net: Option<Net>,
    /// Whether the side to move plays to break a defence, and so does not value both sides alike.
    pub breaks_through: bool,
}

impl Weights {
    pub fn shipped(rules: &Rules) -> Weights {
        let plain = match rules.reconstruction() {
            Reconstruction::Standard => include!("weights/latrunculi.in"),
            Reconstruction::Piso => include!("weights/piso.in"),
            Reconstruction::Seneca => include!("weights/seneca.in"),
            Reconstruction::Bell => include!("weights/bell.in"),
            Reconstruction::Kowalski => include!("weights/kowalski.in"),
        };
        let has_net = rules.reconstruction() == Reconstruction::Standard;
        Weights {
            plain,
            net: has_net.then(|| Net::from_bytes(include_bytes!("weights/latrunculi.bin"))),
            breaks_through: false,
        }
    }
}
