//! How the enemy's blocks hinder one side, and how long it can keep its own.

use crate::games::scripta::{Points, Position};
use crate::games::{Place, Side};

#[derive(Clone, Copy, Debug, Default)]
pub struct Walls {
    /// Pieces that have an enemy block somewhere ahead.
    pub held: u32,
    /// The steps that all pieces can make before they meet a wall or the end.
    pub room: u32,
    /// The same, without breaking up a block that holds enemies back.
    pub spare_room: u32,
    /// The furthest that a piece can go that is not needed for such a block.
    pub longest_spare_step: u32,
    /// The furthest that any piece can go.
    pub longest_step: u32,
    /// How far the first block that the enemy meets can go. One that cannot move need never break.
    pub front_line_gap: Option<u32>,
}

impl Walls {
    pub fn facing(position: &Position, side: Side) -> Walls {
        let own = position.army(side);
        let enemy_blocks = position.army(!side).blocks();
        let end = position.options().track().last_point() + 1;
        let holding = position.blocks_ahead(side);
        let mut walls = Walls::default();
        let mut add = |point: u8, count: u8| {
            let count = u32::from(count);
            let block = enemy_blocks.within(Points::between(point, end)).first();
            let wall = block.filter(|_| position.options().has_walls());
            let gap = u32::from(wall.unwrap_or(end + 1) - 1 - point);
            let spare = count - 2 * u32::from(holding.has(point));
            walls.held += count * u32::from(block.is_some());
            walls.room += count * gap;
            walls.spare_room += spare * gap;
            walls.longest_spare_step = walls.longest_spare_step.max(spare.min(1) * gap);
            walls.longest_step = walls.longest_step.max(count.min(1) * gap);
            if holding.first() == Some(point) {
                walls.front_line_gap = Some(gap);
            }
        };
        add(0, own.outside());
        own.occupied().iter().for_each(|point| add(point, own.count(Place::Point(point))));
        walls
    }
}
