//! Walls that nothing can break, behind which a spare piece can shuffle for ever.

use super::grid::{Grid, Word};
use crate::games::latrunculi::{Position, Slides};
use crate::games::{Game, Side};

pub fn has_wall(position: &Position, side: Side) -> bool {
    is_walled(&Grid::new(*position.options()), position, side)
}

/// The slides of the side to move, without those that would hide it behind a wall in a level game.
pub fn open_slides(position: &Position) -> Slides {
    let (us, mut slides) = (position.turn(), position.slides());
    if position.army(us).len() == position.army(!us).len() {
        let grid = Grid::new(*position.options());
        let hides = |next: Position| {
            next.quiet_moves() > 0 && next.outcome().is_none() && is_walled(&grid, &next, us)
        };
        slides.retain(|slide| !hides(position.play(*slide)));
    }
    if slides.is_empty() { position.slides() } else { slides }
}

/// Gives up every piece that the enemy could ever take if the army stood still, and looks for a
/// free move among the rest, out of the enemy's sight.
fn is_walled(grid: &Grid<u128>, position: &Position, side: Side) -> bool {
    let (mut safe, dux) = (position.army(side).0, position.dux(side).0);
    loop {
        let overrun = grid.flood(position.army(!side).0, !safe);
        let surrounded = if (grid.neighbours(dux) & !overrun).any() { 0 } else { dux };
        let doomed = grid.between(overrun, overrun) & safe & !dux | surrounded;
        if !doomed.any() {
            let sheltered = safe & !grid.neighbours(overrun);
            return (grid.neighbours(sheltered) & position.vacant().0).any();
        } else if (doomed & dux).any() {
            return false;
        }
        safe ^= doomed;
    }
}
