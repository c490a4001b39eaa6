//! Dangers that even the lower levels see.

use crate::games::scripta::{Points, Position};
use crate::games::{Place, Ruleset, Side};

/// The chance, out of 100, that a roll of two or of three dice makes a distance from 1 to 12.
const HITTING: [[i32; 13]; 2] = [
    [0, 31, 33, 36, 39, 42, 44, 17, 14, 11, 8, 6, 3],
    [0, 42, 48, 54, 61, 67, 75, 49, 45, 39, 34, 26, 19],
];

/// Whether a side's block on point 1 keeps an enemy on the bar.
pub fn shuts_out(position: &Position, side: Side) -> bool {
    !position.options().spreads_entry()
        && position.army(side).blocks().has(1)
        && position.army(!side).count(Place::Bar) > 0
}

/// Roughly the steps that a side can expect to lose to hits in the enemy's next turn.
pub fn exposure(position: &Position, side: Side) -> i32 {
    let (own, enemy, rules) = (position.army(side), position.army(!side), position.options());
    let entry = u8::from(!rules.spreads_entry());
    if !rules.allows_hits() || shuts_out(position, side) {
        return 0;
    }
    let attackers = Points(enemy.occupied().0 | u64::from(enemy.outside() > 0) << entry);
    let loss = |blot: u8| {
        let wall =
            own.blocks().within(Points::between(0, blot)).last().filter(|_| rules.has_walls());
        let nearest = wall.unwrap_or(0).max(blot.saturating_sub(12));
        let shooters = attackers.iter().filter(|from| (nearest..blot).contains(from));
        let chances = shooters.map(|from| HITTING[rules.dice() - 2][usize::from(blot - from)]);
        let missed = chances.fold(100, |missed, chance| missed * (100 - chance) / 100);
        (100 - missed) * (i32::from(blot) + 4)
    };
    // With a piece waiting for each die, the enemy cannot open its gate and pass it in one turn.
    let gate = rules.track().gate.filter(|_| usize::from(enemy.count(Place::Wait)) >= rules.dice());
    own.blots().iter().filter(|&blot| gate.is_none_or(|gate| blot <= gate)).map(loss).sum::<i32>()
        / 100
}
