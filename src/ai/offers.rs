//! How the computer answers what a player offers.

use crate::games::scripta::{FIRST_HOME_POINT, LAST_POINT};
use crate::games::{Position, Side};

/// After so many moves without a capture, a level game of Latrunculi is going nowhere.
const STALE_MOVES: u32 = 30;

pub fn accepts_draw(position: &Position, computer: Side) -> bool {
    match position {
        Position::Latrunculi(position) => {
            let (own, enemy) = (position.army(computer).len(), position.army(!computer).len());
            own < enemy || (own == enemy && position.quiet_moves() >= STALE_MOVES)
        }
        // Only when more than a tenth behind in the race.
        Position::Scripta(position) => {
            10 * position.army(computer).steps_to_go() > 11 * position.army(!computer).steps_to_go()
        }
    }
}

/// Whether to take a single game from a resigning player who has borne nothing off: yes, unless
/// the computer would finish before that player's pieces could all get home.
pub fn accepts_single_resignation(position: &Position, computer: Side) -> bool {
    let Position::Scripta(position) = position else { return true };
    let within_home = u32::from(position.options().pieces() * (LAST_POINT + 1 - FIRST_HOME_POINT));
    position.army(!computer).steps_to_go() <= position.army(computer).steps_to_go() + within_home
}
