//! What the net is told about a position. Any change here needs new weights.

use arrayvec::ArrayVec;

use super::shots::{Shots, THROWS};
use super::walls::Walls;
use crate::ai::scripta::terrain::shuts_out;
use crate::games::scripta::{Army, Points, Position, Track};
use crate::games::{Game, Place, Ruleset, Side};

pub const INPUTS: usize = 486;
/// The amount of an input that is fully there.
pub const AMOUNT_ONE: u32 = 16;

/// Distances are told apart as far as a die goes, and then more and more roughly.
const DISTANCE_BANDS: [u8; 19] = [0, 0, 1, 2, 3, 4, 5, 6, 6, 7, 7, 8, 8, 9, 9, 9, 9, 9, 9];
const BANDS: usize = 10;

#[derive(Clone, Copy, Debug)]
pub struct Input {
    pub index: u16,
    pub amount: i16,
}

/// The inputs that are not zero. One that is listed twice counts twice.
#[derive(Clone, Debug)]
pub struct Features {
    inputs: ArrayVec<Input, 192>,
    /// The first input of the next group.
    next: usize,
}

impl Features {
    /// From the view of the side that has just moved.
    pub fn of(position: &Position) -> Features {
        let mut features = Features { inputs: ArrayVec::new(), next: 0 };
        let sides = [!position.turn(), position.turn()];
        let steps = sides.map(|side| position.steps_to_go(side));
        features.add_rules(position);
        features.add_race(steps);
        for side in sides {
            features.add_points(position.army(side), position.army(!side));
            features.add_army(position, side);
            features.add_rear(position, side);
            features.add_walls(Walls::facing(position, side));
            features.add_shots(Shots::at(position, side));
        }
        debug_assert_eq!(features.next, INPUTS);
        features
    }

    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    fn add_rules(&mut self, position: &Position) {
        let rules = position.options();
        let options = [
            true,
            rules.dice() == 2,
            rules.spreads_entry(),
            rules.frees_bear_off(),
            !rules.allows_hits(),
            !rules.has_walls(),
        ];
        options.into_iter().for_each(|is_set| self.flag(is_set));
    }

    fn add_race(&mut self, [own, enemy]: [u32; 2]) {
        // A lead counts for more as the end nears.
        let spread = root(own + enemy + 16) as i32;
        let lead = (enemy as i32 - own as i32) * 256 / spread;
        self.scale(10, (5 * AMOUNT_ONE as i32 + lead).max(0) as u32);
        self.scale(6, root(own) / 4);
        self.scale(6, root(enemy) / 4);
    }

    /// What stands on each point, and how far behind it the nearest enemy and friend are. Those
    /// distances mean the same all along the track, so the net need not learn them for each point.
    fn add_points(&mut self, army: &Army, enemy: &Army) {
        let points = 3 * usize::from(Track::MOST_POINTS);
        let enemies = with_outside(enemy);
        let friends = with_outside(army);
        for point in army.occupied().iter() {
            let count = u32::from(army.count(Place::Point(point)));
            let is_block = usize::from(count > 1);
            let first = 3 * usize::from(point - 1);
            self.add(first + is_block, AMOUNT_ONE);
            self.add(first + 2, root(count.saturating_sub(2)));
            if let Some(band) = band_behind(point, enemies) {
                self.add(points + is_block * BANDS + band, AMOUNT_ONE);
            }
            if let Some(band) = band_behind(point, friends).filter(|_| count == 1) {
                self.add(points + 2 * BANDS + band, AMOUNT_ONE);
            }
        }
        self.next += points + 3 * BANDS;
    }

    fn add_army(&mut self, position: &Position, side: Side) {
        let army = position.army(side);
        let count = |place| u32::from(army.count(place));
        let in_play = u32::from(position.options().pieces()) - count(Place::Off);
        self.scale(4, root(in_play));
        self.scale(4, root(count(Place::Wait) + count(Place::Point(1))));
        self.scale(4, root(count(Place::Bar)));
        self.flag(count(Place::Off) == 0);
        self.flag(position.is_home(side));
        self.flag(shuts_out(position, !side));

        // These cannot be hit, and have every enemy ahead of them.
        let enemy_rear = with_outside(position.army(!side)).first().unwrap_or(0);
        let trailing = army.occupied().within(Points::between(0, enemy_rear.max(1))).iter();
        self.scale(3, root(trailing.map(|point| count(Place::Point(point))).sum()));
    }

    /// The rearmost piece, and what stands in its way.
    fn add_rear(&mut self, position: &Position, side: Side) {
        let army = position.army(side);
        let rear = with_outside(army).first().unwrap_or(0);
        let count = if rear == 0 { army.outside() } else { army.count(Place::Point(rear)) };
        let ahead = Points(position.army(!side).blocks().0 >> (rear + 1));
        self.scale(4, u32::from(rear) * 4 * AMOUNT_ONE / u32::from(Track::MOST_POINTS));
        self.one_of(4, count.checked_sub(1).map(u32::from));
        self.one_of(8, ahead.first().map(u32::from));
        self.one_of(5, ahead.len().checked_sub(1));
        self.one_of(5, ahead.within(Points(0b11_1111)).len().checked_sub(1));
    }

    fn add_walls(&mut self, walls: Walls) {
        let room_but_for_front_line = walls.room - 2 * walls.front_line_gap.unwrap_or(0);
        self.scale(4, root(walls.held));
        self.scale(5, root(walls.room) / 3);
        self.scale(5, root(walls.spare_room) / 2);
        self.scale(5, root(room_but_for_front_line) / 2);
        self.one_of(6, Some(walls.longest_step).filter(|&step| step < 6));
        self.one_of(6, Some(walls.longest_spare_step).filter(|&step| step < 6));
        self.one_of(8, walls.front_line_gap);
    }

    fn add_shots(&mut self, shots: Shots) {
        self.scale(3, shots.throws * 3 * AMOUNT_ONE / THROWS);
        self.scale(5, shots.loss * 2 / THROWS + root(shots.loss / 64) / 8);
    }

    /// Adds a group of inputs that stand like marks along a ruler, [`AMOUNT_ONE`] apart, with none
    /// at zero. The two on either side of the value share it.
    fn scale(&mut self, size: usize, value: u32) {
        let value = value.min(size as u32 * AMOUNT_ONE);
        let above = (value / AMOUNT_ONE) as usize;
        let share = value % AMOUNT_ONE;
        if above > 0 {
            self.add(above - 1, AMOUNT_ONE - share);
        }
        self.add(above, share);
        self.next += size;
    }

    /// Adds a group of inputs, of which at most one is there. The last stands for all higher ones.
    fn one_of(&mut self, size: usize, which: Option<u32>) {
        if let Some(which) = which {
            self.add((which as usize).min(size - 1), AMOUNT_ONE);
        }
        self.next += size;
    }

    fn flag(&mut self, is_set: bool) {
        self.one_of(1, is_set.then_some(0));
    }

    #[inline]
    fn add(&mut self, offset: usize, amount: u32) {
        if amount > 0 {
            self.inputs.push(Input { index: (self.next + offset) as u16, amount: amount as i16 });
        }
    }
}

/// The square root, as an amount. It tells small numbers apart more finely than large ones.
fn root(value: u32) -> u32 {
    const ROOTS: [u16; 1200] = {
        let mut roots = [0; 1200];
        let mut value = 0;
        while value < roots.len() {
            roots[value] = (value as u32 * AMOUNT_ONE * AMOUNT_ONE).isqrt() as u16;
            value += 1;
        }
        roots
    };
    ROOTS[(value as usize).min(ROOTS.len() - 1)].into()
}

/// The occupied points, with point 0 for the pieces that have yet to enter.
fn with_outside(army: &Army) -> Points {
    Points(army.occupied().0 | u64::from(army.outside() > 0))
}

fn band_behind(point: u8, others: Points) -> Option<usize> {
    let nearest = others.within(Points((1 << point) - 1)).last()?;
    DISTANCE_BANDS.get(usize::from(point - nearest)).map(|&band| band.into())
}
