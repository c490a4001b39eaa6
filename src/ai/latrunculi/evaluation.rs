//! A position's value is its material, and the captures that its shape promises.

use super::grid::{Grid, Word, any_way, each_way};
use super::node::Node;
use super::tuning::{FEW_SURVIVORS, PIECE, SHORTFALL, TRADE};

/// What is measured of the pressure on one side, its prey, by the other, its hunter.
pub const SIGNS: [&str; 16] = [
    "prey's slides",
    "squares that prey can reach",
    "of those, squares that hunter cannot",
    "squares that would close a trap",
    "a trap that hunter can close now",
    "two or more",
    "a trap that hunter can close, with prey to move",
    "two or more",
    "soldiers that can be set upon",
    "soldiers with no friend beside them",
    "prey on the edge",
    "prey in corners",
    "hunters beside prey",
    "friends beside the dux",
    "vacant squares beside the dux",
    "few vacant squares beside a lone dux",
];
/// A few survivors are hunted with weights of their own.
pub const STAGES: usize = 2;
/// A weight is in these parts of a hundredth of a soldier.
const WEIGHT_ONE: i32 = 16;

pub type Signs = [i32; SIGNS.len()];
pub type Weights = [Signs; STAGES];

/// `lusoria train --game latrunculi` makes this file.
pub static SHIPPED: Weights = include!("weights.in");

/// What one look at a position finds.
pub struct Survey<W> {
    /// For the side to move.
    pub value: i32,
    /// Where it may capture, and where it may threaten to.
    pub captures: W,
    pub approaches: W,
    /// Its pieces that could be taken.
    pub threatened: W,
    pub slides: i32,
}

#[derive(Clone, Copy)]
struct Army<W> {
    pieces: W,
    size: i32,
    reach: W,
    slides: i32,
}

struct Hunt<W> {
    signs: Signs,
    captures: W,
    approaches: W,
}

impl<W: Word> Grid<W> {
    #[inline(always)]
    pub fn survey(&self, node: &Node<W>, weights: &Weights) -> Survey<W> {
        let (own, enemy) = (self.army(node, node.own), self.army(node, node.enemy));
        let (attack, defence) =
            (self.hunt(node, own, enemy, true), self.hunt(node, enemy, own, false));
        let promise = dot(&attack.signs, &weights[stage(enemy.size)])
            - dot(&defence.signs, &weights[stage(own.size)]);
        Survey {
            value: self.faded(self.material(own.size, enemy.size) + promise / WEIGHT_ONE, node),
            captures: attack.captures,
            approaches: attack.approaches,
            threatened: self.neighbours(defence.captures) & node.own,
            slides: own.slides,
        }
    }

    #[inline(always)]
    fn material(&self, own: i32, enemy: i32) -> i32 {
        let (lead, larger) = (own - enemy, own.max(enemy));
        if self.rules.counts_at_limit() {
            return lead * (PIECE + TRADE * (32 - own - enemy).max(0));
        }
        let across = i32::from(self.rules.rows().min(self.rules.columns()));
        let missing = (across + 1 - larger).clamp(0, SHORTFALL.len() as i32 - 1);
        lead * PIECE - lead.clamp(-4, 4) * SHORTFALL[missing as usize] / 4
    }

    /// A lead fades as the draw nears, which keeps the leader looking for captures.
    #[inline(always)]
    fn faded(&self, value: i32, node: &Node<W>) -> i32 {
        value - ((value * self.fading * node.quiet.min(1 << 10) as i32) >> 12)
    }

    #[inline(always)]
    fn army(&self, node: &Node<W>, pieces: W) -> Army<W> {
        let [north, east, south, west] = each_way(|way| self.reach(pieces, way, self.vacant(node)));
        let (up_down, sideways) = (north | south, east | west);
        // A square between two of its pieces counts once. That saves time and loses nothing.
        let slides = up_down.count() + sideways.count();
        Army { pieces, size: pieces.count(), reach: up_down | sideways, slides }
    }

    #[inline(always)]
    fn hunt(&self, node: &Node<W>, hunter: Army<W>, prey: Army<W>, is_to_move: bool) -> Hunt<W> {
        let (vacant, soldiers) = (self.vacant(node), prey.pieces & !node.duces);
        let traps = self.beyond(hunter.pieces, soldiers) & vacant;
        let mut captures = traps & hunter.reach;
        let open = self.between(hunter.reach, hunter.reach) & soldiers;
        let mut approaches = any_way(|way| {
            self.shifted(self.shifted(hunter.reach, way) & soldiers, way) & hunter.reach
        });
        let beside_prey = self.neighbours(prey.pieces);
        let [mut friends, mut gaps, mut danger] = [0; 3];
        if node.duces.any() {
            let ring = self.neighbours(prey.pieces & node.duces);
            [friends, gaps] = [prey.pieces, vacant].map(|set| (ring & set).count());
            if friends == 0 {
                danger = (4 - gaps) * (4 - gaps);
                approaches = approaches | ring;
                captures = if gaps <= 1 { captures | ring & hunter.reach } else { captures };
            }
        }
        let threats = captures.count();
        let signs = [
            prey.slides,
            prey.reach.count(),
            (prey.reach & !hunter.reach).count(),
            traps.count(),
            i32::from(threats > 0 && is_to_move),
            i32::from(threats > 1 && is_to_move),
            i32::from(threats > 0 && !is_to_move),
            i32::from(threats > 1 && !is_to_move),
            open.count(),
            (soldiers & !beside_prey).count(),
            (prey.pieces & self.edge).count(),
            (prey.pieces & self.corners).count(),
            (hunter.pieces & beside_prey).count(),
            friends,
            gaps,
            danger,
        ];
        Hunt { signs, captures, approaches }
    }
}

#[inline(always)]
fn stage(army: i32) -> usize {
    usize::from(army > FEW_SURVIVORS)
}

#[inline(always)]
fn dot(signs: &Signs, weights: &Signs) -> i32 {
    signs.iter().zip(weights).map(|(sign, weight)| sign * weight).sum()
}
