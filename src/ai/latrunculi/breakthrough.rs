//! How level 6 plays against an enemy who only defends.
//!
//! The usual evaluation rewards cramping the enemy. Against one who gives way, that packs the army
//! into a lump in which nothing can be flanked. So a side with the upper hand leaves the enemy room
//! to come out, and takes risks to get at it. An equal opponent would punish that, but seldom gives
//! up so much room.

use super::features::{EXPOSED, PLAIN, PREY_STEPS, PREY_TERRITORY, Terrain};
use super::tuning::{BREAKTHROUGH, FEW_SURVIVORS, UPPER_HAND_LEAD, UPPER_HAND_MOBILITY};
use crate::ai::{Level, Request};
use crate::games::Game;
use crate::games::latrunculi::mechanics::Reconstruction;
use crate::games::latrunculi::{Bitboard, Grid, Position};

/// It is decided afresh for each move, so a side that loses the upper hand is careful again.
pub fn is_due(root: &Position, request: &Request) -> bool {
    let (us, rules) = (root.turn(), root.options());
    // An analysis must not count on errors, and an opponent has a style of their own.
    let is_top_level =
        request.level == Level::BEST && request.lines.is_none() && request.style.is_none();
    // Where the armies are counted at the limit, a squeeze can win without a breakthrough.
    let must_capture =
        rules.reconstruction() == Reconstruction::Standard && !rules.counts_at_limit();
    let has_upper_hand = 100 * root.mobility(us) >= UPPER_HAND_MOBILITY * root.mobility(!us)
        || root.strength(us) - root.strength(!us) >= UPPER_HAND_LEAD;
    is_top_level && must_capture && has_upper_hand && root.strength(!us) > FEW_SURVIVORS
}

/// What is added to the attacker's value. Both pairs have the attacker first.
#[inline(never)]
pub fn value<B: Bitboard>(
    grid: &Grid<B>,
    terrain: &Terrain<B>,
    [attackers, defenders]: [B; 2],
    [attack, defence]: [&[i32; PLAIN]; 2],
) -> i32 {
    BREAKTHROUGH.enemy_step * attack[PREY_STEPS]
        + BREAKTHROUGH.enemy_territory * attack[PREY_TERRITORY]
        + BREAKTHROUGH.enemy_exposed * attack[EXPOSED]
        + BREAKTHROUGH.enemy_anchored * terrain.anchored(grid, defenders).count()
        + BREAKTHROUGH.enemy_unbreakable * unbreakable(grid, defenders).count()
        + BREAKTHROUGH.own_exposed * defence[EXPOSED]
        + BREAKTHROUGH.own_piece * attackers.count()
}

/// The pieces that could never be flanked if their army stood still: the makings of a wall.
#[inline(always)]
fn unbreakable<B: Bitboard>(grid: &Grid<B>, mut army: B) -> B {
    loop {
        let open = grid.board & !army;
        let doomed = grid.between(open, open) & army;
        if !doomed.any() {
            return army;
        }
        army = army ^ doomed;
    }
}
