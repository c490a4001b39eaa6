//! The rules of a single step. `turn` adds those of a whole roll.

use super::{Army, Points, Rules};
use crate::games::{BySide, Outcome, Place, Reason, Refusal, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) rules: Rules,
    pub(super) armies: BySide<Army>,
    pub(super) turn: Side,
}

impl Position {
    pub fn start(rules: Rules) -> Position {
        let mut army = Army::EMPTY;
        army.put(if rules.spreads_entry() { Place::Wait } else { Place::Point(1) }, rules.pieces());
        Position { rules, armies: BySide::from_fn(|_| army), turn: Side::Light }
    }

    /// The side has already run so many quarters of the race, one piece after another.
    pub(super) fn start_ahead(rules: Rules, side: Side, quarters: u8) -> Position {
        let mut start = Position::start(rules);
        let army = &mut start.armies[side];
        let first = if rules.spreads_entry() { Place::Wait } else { Place::Point(1) };
        let run = rules.pieces() * quarters;
        for _ in 0..run / 4 {
            army.shift(first, Place::Off);
        }
        let point = rules.track().last_point() / 4 * (run % 4);
        if point > 0 {
            army.shift(first, Place::Point(point));
        }
        start
    }

    pub fn options(&self) -> &Rules {
        &self.rules
    }

    pub fn army(&self, side: Side) -> &Army {
        &self.armies[side]
    }

    /// The same pieces, with the other side to move.
    pub fn passed(&self) -> Position {
        Position { turn: !self.turn, ..*self }
    }

    /// Tells the positions of one game apart, but for one pair in 2⁶⁴.
    pub(super) fn digest(&self) -> u64 {
        self.armies.dark.digest(self.armies.light.digest(self.turn as u64))
    }

    /// Whether every piece that `side` has in play is on the last points.
    pub fn is_home(&self, side: Side) -> bool {
        let (army, home) = (&self.armies[side], self.rules.track().first_home_point());
        army.outside() == 0 && army.occupied().first().is_none_or(|rear| rear >= home)
    }

    /// How far all the pieces of `side` together still have to travel.
    pub fn steps_to_go(&self, side: Side) -> u32 {
        self.steps_to(side, self.rules.track().last_point() + 1)
    }

    /// The same, until every piece is home.
    pub fn steps_to_home(&self, side: Side) -> u32 {
        self.steps_to(side, self.rules.track().first_home_point())
    }

    #[inline]
    fn steps_to(&self, side: Side, end: u8) -> u32 {
        let army = &self.armies[side];
        let to_go = |point: u8, count: u8| u32::from(end.saturating_sub(point)) * u32::from(count);
        let on_board = army.occupied().iter().map(|p| to_go(p, army.count(Place::Point(p))));
        to_go(0, army.outside()) + on_board.sum::<u32>()
    }

    /// The side's blocks that enemy pieces have yet to reach.
    pub fn blocks_ahead(&self, side: Side) -> Points {
        let enemy = &self.armies[!side];
        let rear = if enemy.outside() > 0 { Some(0) } else { enemy.occupied().first() };
        let blocks = self.armies[side].blocks();
        rear.map_or(Points(0), |rear| blocks.without(Points::between(0, rear + 1)))
    }

    /// Those of them that have another beside them.
    pub fn wall(&self, side: Side) -> Points {
        let Points(blocks) = self.blocks_ahead(side);
        Points(blocks & (blocks << 1 | blocks >> 1))
    }

    /// Where a die takes the piece that `side` has at `from`, if it may go there.
    pub(super) fn check_step(
        &self,
        side: Side,
        from: Place,
        die: u8,
        walls: bool,
    ) -> Result<Place, Refusal> {
        let (own, enemy) = (&self.armies[side], &self.armies[!side]);
        if from != Place::Bar && own.count(Place::Bar) > 0 {
            return Err(Refusal::EnterFirst);
        }
        let to = self.rules.destination(from, die);
        if let Place::Point(start) = from {
            let gate = self.rules.track().gate.filter(|_| own.count(Place::Wait) > 0);
            if let Some(gate) = gate.filter(|&gate| start + die > gate) {
                return Err(Refusal::GateShut(gate));
            }
            self.check_bearing_off(side, start, die)?;
            if let (true, Place::Point(end)) = (walls, to)
                && let Some(block) = enemy.blocks().within(Points::between(start, end)).first()
            {
                return Err(Refusal::BlockInTheWay(block));
            }
        }
        match to {
            Place::Point(end) if enemy.blocks().has(end) => Err(Refusal::BlockOnPoint(end)),
            Place::Point(end) if enemy.blots().has(end) && !self.rules.allows_hits() => {
                Err(Refusal::NoHits(end))
            }
            _ => Ok(to),
        }
    }

    fn check_bearing_off(&self, side: Side, start: u8, die: u8) -> Result<(), Refusal> {
        let (own, track) = (&self.armies[side], self.rules.track());
        let (first, last) = (track.first_home_point(), track.last_point());
        let point = last + 1 - die;
        if !self.is_home(side) {
            return if start < point { Ok(()) } else { Err(Refusal::NotAllHome { first, last }) };
        }
        let rearmost = own.occupied().first().unwrap_or(start);
        if start != point && own.occupied().has(point) && !self.rules.frees_bear_off() {
            Err(Refusal::MustBearOff { die, point })
        } else if start > point && start != rearmost {
            Err(Refusal::NotRearmost(rearmost))
        } else {
            Ok(())
        }
    }

    /// Moves a piece of the side to move, unchecked. Returns whether it hit a blot.
    pub(super) fn shift(&mut self, from: Place, to: Place) -> bool {
        self.armies[self.turn].shift(from, to);
        let hit = matches!(to, Place::Point(point) if self.armies[!self.turn].blots().has(point));
        if hit {
            self.armies[!self.turn].shift(to, Place::Bar);
        }
        hit
    }

    /// How many single steps of `side`, from any place and with any number on a die, the enemy has
    /// shut with a block or a hit.
    pub fn steps_shut(&self, side: Side) -> usize {
        let walls = self.walls_stand();
        let is_shut = |from, die| {
            matches!(
                self.check_step(side, from, die, walls),
                Err(Refusal::BlockOnPoint(_) | Refusal::BlockInTheWay(_) | Refusal::EnterFirst)
            )
        };
        let shut_from = |from| (1..=6).filter(|&die| is_shut(from, die)).count();
        self.armies[side].in_play().map(shut_from).sum()
    }

    pub(super) fn can_step(&self, side: Side, die: u8, walls: bool) -> bool {
        self.armies[side].in_play().any(|from| self.check_step(side, from, die, walls).is_ok())
    }

    fn both_stuck(&self, walls: bool) -> bool {
        !Side::BOTH.into_iter().any(|side| (1..=6).any(|die| self.can_step(side, die, walls)))
    }

    /// Whether blocks stop pieces from passing in the turn that starts here.
    pub(super) fn walls_stand(&self) -> bool {
        self.rules.has_walls() && !self.both_stuck(true)
    }

    pub(super) fn judge(&self) -> Option<Outcome> {
        match Side::BOTH.into_iter().find(|&side| self.armies[side].has_finished()) {
            Some(winner) if self.armies[!winner].count(Place::Off) == 0 => {
                Some(Outcome::win(winner, Reason::Double))
            }
            Some(winner) => Some(Outcome::win(winner, Reason::Single)),
            None => self.both_stuck(false).then_some(Outcome::draw(Reason::Deadlock)),
        }
    }
}
