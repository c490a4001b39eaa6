use super::tuning::{self, Style};
use crate::games::scripta::{LAST_POINT, Points, Position};
use crate::games::{Game, Place, Roll};
use crate::games::{Side, scripta};

const WIN: i32 = 100_000;

pub struct Evaluator {
    style: Style,
    doubles_count: bool,
    /// For each roll, the distances that its dice can make as bits, and the ways to throw it.
    distances: Vec<(u64, i32)>,
    throws: i32,
}

impl Evaluator {
    pub fn new(rules: &scripta::Rules, style: Style, doubles_count: bool) -> Evaluator {
        let sums = |roll: Roll| roll.dice().fold(1u64, |sums, die| sums | sums << die) & !1;
        let rolls = Roll::all(rules.dice()).into_iter();
        let distances = rolls.map(|(roll, ways)| (sums(roll), ways as i32)).collect();
        Evaluator { style, doubles_count, distances, throws: 6i32.pow(rules.dice() as u32) }
    }

    /// How good a position is for the side that has just moved.
    pub fn after_move(&self, position: &Position) -> i32 {
        let us = !position.turn();
        if position.army(us).has_finished() {
            return WIN;
        }
        let risk = if self.style.fears_hits { self.risk(position, us) } else { 0 };
        self.assets(position, us) - self.assets(position, !us) - risk
    }

    fn assets(&self, position: &Position, side: Side) -> i32 {
        let army = position.army(side);
        let off = i32::from(army.count(Place::Off));
        let mut value = tuning::BORNE_OFF * off
            - tuning::STEP * army.steps_to_go() as i32
            - tuning::ON_BAR * i32::from(army.count(Place::Bar));
        if self.doubles_count && off > 0 {
            value += tuning::SAVED_DOUBLE;
        }
        if self.style.builds_walls {
            value -= hindrance(position, side);
        }
        value
    }

    /// The loss to be expected from hits on `side`'s blots in the next turn.
    fn risk(&self, position: &Position, side: Side) -> i32 {
        if !position.options().allows_hits() {
            return 0;
        }
        let (own, enemy) = (position.army(side), position.army(!side));
        let entry = u8::from(!position.options().spreads_entry());
        let attackers = enemy.occupied().0 | u64::from(enemy.outside() > 0) << entry;
        let loss = |blot: u8| {
            let walls = own.blocks().within(Points::between(0, blot)).iter().last();
            let shelter = walls.filter(|_| position.options().has_walls()).unwrap_or(0);
            let shooters = Points(attackers).iter().filter(|from| (shelter..blot).contains(from));
            let needed = shooters.fold(0u64, |needed, from| needed | 1 << (blot - from));
            let hitting = self.distances.iter().filter(|(sums, _)| sums & needed != 0);
            let ways: i32 = hitting.map(|(_, ways)| ways).sum();
            ways * (tuning::STEP * i32::from(blot) + tuning::ON_BAR) / self.throws
        };
        own.blots().iter().map(loss).sum()
    }
}

/// How much the enemy's blocks are in `side`'s way.
fn hindrance(position: &Position, side: Side) -> i32 {
    let (own, blocks) = (position.army(side), position.army(!side).blocks());
    let point_of = |place| if let Place::Point(point) = place { point } else { 0 };
    let ahead_of = |point| blocks.within(Points::between(point, LAST_POINT + 1));
    let rear = own.in_play().next().map_or(LAST_POINT, point_of);
    let in_the_way = tuning::BLOCK * ahead_of(rear).iter().count() as i32;
    if !position.options().has_walls() {
        return in_the_way;
    }
    let (mut held, mut room) = (0, 0);
    for place in own.in_play() {
        let (point, count) = (point_of(place), i32::from(own.count(place)));
        match ahead_of(point).first() {
            Some(wall) => {
                held += count;
                room += count * i32::from(wall - 1 - point);
            }
            None => room += count * i32::from(LAST_POINT - point),
        }
    }
    let cramp = if held > 0 { (tuning::ENOUGH_ROOM - room).max(0) } else { 0 };
    in_the_way + tuning::HELD_BACK * held + tuning::ROOM * cramp
}
