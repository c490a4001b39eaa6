use super::tuning::{DUX_RING, HALF_TRAP, MOBILITY, PIECE, TRADE};
use crate::games::latrunculi::Position;
use crate::games::{Game, Side};

/// How good an unfinished position is for the side to move.
pub fn evaluate(position: &Position) -> i32 {
    let (us, rules) = (position.turn(), position.options());
    let (own, enemy) = (position.army(us).len() as i32, position.army(!us).len() as i32);
    let gone = i32::from(rules.army(us) + rules.army(!us)) - own - enemy;
    let material = (own - enemy) * (PIECE + TRADE * gone);
    let value = material + activity(position, us) - activity(position, !us);
    match rules.limit() {
        // A lead fades as the draw nears, which keeps the leader looking for captures.
        Some(limit) if !rules.counts_at_limit() => {
            let (span, quiet) = (2 * limit as i32, position.quiet_moves().min(limit) as i32);
            value * (span - quiet) / span
        }
        _ => value,
    }
}

fn activity(position: &Position, side: Side) -> i32 {
    MOBILITY * position.mobility(side) as i32
        + HALF_TRAP * position.flanking_squares(side).len() as i32
        + pressure_on_dux(position, side)
}

fn pressure_on_dux(position: &Position, attacker: Side) -> i32 {
    let ring = position.dux(!attacker).neighbours();
    if ring.is_empty() || ring.meets(position.army(!attacker)) {
        return 0;
    }
    DUX_RING[(ring & position.vacant()).len() as usize]
}
