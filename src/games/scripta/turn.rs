//! The rules of a whole roll: which dice must be used, and the plays that use them.

use std::cmp::{Ordering, Reverse};

use arrayvec::ArrayVec;

use super::Position;
use crate::games::{Effect, Move, Piece, Place, Refusal, Roll, Ruleset, Step};

/// One for each die at most. The search makes too many to allocate them.
type Steps = ArrayVec<Step, 3>;

/// A legal move, with the position that it leads to.
#[derive(Clone, Debug)]
pub struct Play {
    pub steps: Steps,
    pub after: Position,
}

impl Play {
    /// Inlined, it would be copied all through the sort, which then takes 50 KB.
    #[inline(never)]
    fn by_result(&self, other: &Play) -> Ordering {
        self.after.armies.cmp(&other.after.armies)
    }

    pub fn written(&self, roll: Roll) -> Move {
        Move { roll, steps: self.steps.to_vec() }
    }
}

/// A turn in progress.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    pub position: Position,
    /// The dice not yet used. Bearing off the last piece uses them all.
    pub left: Roll,
    /// Settled when the turn starts, and kept for all of it.
    pub walls: bool,
}

/// Orders unused dice so that the least is what the rules demand: fewest, then lowest.
fn waste(left: &Roll) -> (usize, u8) {
    (left.len(), left.total())
}

impl Position {
    /// One legal play for each distinct result. With no step to make, that is a pass.
    pub fn plays(&self, roll: Roll) -> Vec<Play> {
        Turn::begin(self, roll).plays()
    }

    /// Where each play leads, once each and in no useful order. It is quicker than [`Position::plays`].
    pub fn results(&self, roll: Roll) -> Vec<Position> {
        let mut results = Vec::with_capacity(64);
        let mut digests = Vec::with_capacity(64);
        Turn::begin(self, roll).each_play(&mut |_, end| {
            let after = end.end();
            let digest = after.digest();
            if !digests.contains(&digest) {
                digests.push(digest);
                results.push(after);
            }
        });
        results
    }

    /// The position after a written move.
    pub fn after(&self, whole: &Move) -> Result<Position, Refusal> {
        let turn = Turn::follow(self, whole)?;
        Turn::begin(self, whole.roll).check_unused(turn.left)?;
        Ok(turn.end())
    }

    /// Where the pieces stand in the middle of a turn.
    pub fn after_steps(&self, so_far: &Move) -> Result<Position, Refusal> {
        Turn::follow(self, so_far).map(|turn| turn.position)
    }
}

impl Turn {
    pub fn begin(position: &Position, roll: Roll) -> Turn {
        Turn { position: *position, left: roll, walls: position.walls_stand() }
    }

    /// Follows the steps of a move, each of which must be legal by itself.
    pub fn follow(position: &Position, so_far: &Move) -> Result<Turn, Refusal> {
        if position.judge().is_some() {
            return Err(Refusal::GameOver);
        }
        if so_far.roll.len() != position.rules.dice() {
            return Err(Refusal::DiceCount(position.rules.dice()));
        }
        let mut turn = Turn::begin(position, so_far.roll);
        for &step in &so_far.steps {
            turn.check(step)?;
            turn.make(step);
        }
        Ok(turn)
    }

    pub fn check_source(&self, from: Place) -> Result<(), Refusal> {
        let Position { armies, turn, .. } = &self.position;
        match from {
            _ if !self.position.rules.knows(from) => Err(Refusal::NoSuchPlace(from)),
            Place::Off => Err(Refusal::AlreadyOff),
            _ if armies[*turn].count(from) > 0 => Ok(()),
            Place::Point(_) if armies[!*turn].count(from) > 0 => Err(Refusal::EnemyPiece(from)),
            _ => Err(Refusal::NoPiece(from)),
        }
    }

    fn check(&self, step: Step) -> Result<(), Refusal> {
        let die = step.die.ok_or(Refusal::DieMissing)?;
        if self.left.is_empty() {
            return Err(Refusal::TurnComplete);
        }
        self.left.without(die).ok_or(Refusal::DieNotLeft(die))?;
        self.check_source(step.from)?;
        let to = self.position.rules.destination(step.from, die);
        if to != step.to {
            return Err(Refusal::WrongDistance { die, from: step.from, to });
        }
        self.step_with(step.from, die).map(drop)
    }

    /// The step that a die makes from an occupied place, if that is legal by itself.
    pub fn step_with(&self, from: Place, die: u8) -> Result<Step, Refusal> {
        let to = self.position.check_step(self.position.turn, from, die, self.walls)?;
        Ok(Step { die: Some(die), from, to })
    }

    /// The steps that are legal by themselves, highest die and rearmost piece first.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.left.values().flat_map(move |die| {
            let places = self.position.armies[self.position.turn].in_play();
            places.filter_map(move |from| self.step_with(from, die).ok())
        })
    }

    /// Makes a legal step. Returns whether it hit a blot.
    pub fn make(&mut self, step: Step) -> bool {
        let hit = self.position.shift(step.from, step.to);
        let left = step.die.and_then(|die| self.left.without(die));
        self.left = left.filter(|_| !self.has_finished()).unwrap_or(Roll::NONE);
        hit
    }

    /// Makes a legal step, and says what it did.
    pub fn make_with_effects(&mut self, step @ Step { from, to, .. }: Step) -> Vec<Effect> {
        let piece = Piece::soldier(self.position.turn);
        let journey = match (from, to) {
            (Place::Point(first), Place::Point(last)) => {
                Effect::Moved { piece, path: (first..=last).map(Place::Point).collect(), leaps: 0 }
            }
            (_, Place::Off) => Effect::BorneOff { piece, from },
            _ => Effect::Placed { piece, from, to },
        };
        let hit =
            Effect::Hit { piece: Piece { side: !piece.side, ..piece }, from: to, to: Place::Bar };
        [journey].into_iter().chain(self.make(step).then_some(hit)).collect()
    }

    pub fn after(mut self, step: Step) -> Turn {
        self.make(step);
        self
    }

    fn has_finished(&self) -> bool {
        self.position.armies[self.position.turn].has_finished()
    }

    pub fn end(&self) -> Position {
        self.position.passed()
    }

    /// The dice that even the fullest play from here leaves unused.
    pub fn unplayable(&self) -> Roll {
        let mut least = self.left;
        for step in self.steps() {
            least = std::cmp::min_by_key(least, self.after(step).unplayable(), waste);
            if least.is_empty() {
                break;
            }
        }
        least
    }

    /// Refuses a way of playing on from here that would leave `unused` dice without need.
    pub fn check_unused(&self, unused: Roll) -> Result<(), Refusal> {
        if unused == self.unplayable() {
            return Ok(());
        }
        let mut playable = None;
        self.each_play(&mut |steps, _| {
            let uses = |die| steps.iter().filter(|step| step.die == Some(die)).count();
            let wasted =
                unused.values().find(|&die| uses(die) + unused.count(die) > self.left.count(die));
            playable = playable.max(wasted);
        });
        Err(playable.map_or(Refusal::MustFinish, Refusal::MustPlay))
    }

    pub fn plays(&self) -> Vec<Play> {
        let mut plays = Vec::new();
        self.each_play(&mut |steps, end| {
            plays.push(Play { steps: steps.clone(), after: end.end() })
        });
        // The sort is stable, so each result keeps its first and most natural order of steps.
        plays.sort_by(Play::by_result);
        plays.dedup_by(|a, b| a.after == b.after);
        plays
    }

    /// Visits every legal play from here, in at least one order of its steps.
    fn each_play(&self, visit: &mut dyn FnMut(&Steps, &Turn)) {
        self.extend(&mut Steps::new(), self.unplayable(), self.order_matters(), visit);
    }

    /// The enemy's blocks stay put for a whole turn, and the usual order opens a gate first. So only
    /// bearing off makes a step depend on where the other pieces are.
    fn order_matters(&self) -> bool {
        let army = &self.position.armies[self.position.turn];
        let home = Place::Point(self.position.rules.track().first_home_point());
        let away = army.places().filter(|(place, _)| *place < home);
        usize::from(away.map(|(_, count)| count).sum::<u8>()) < self.left.len()
    }

    fn extend(
        &self,
        steps: &mut Steps,
        unplayable: Roll,
        any_order: bool,
        visit: &mut dyn FnMut(&Steps, &Turn),
    ) {
        if self.left == unplayable {
            return visit(steps, self);
        }
        // Where order does not matter: the bar first, then from the rear, the higher die first.
        let rank = |from: Place, die: Option<u8>| (from != Place::Bar, from, Reverse(die));
        let least = steps.last().filter(|_| !any_order).map(|step| rank(step.from, step.die));
        let army = &self.position.armies[self.position.turn];
        for die in self.left.values() {
            army.in_play().for_each(|from| {
                if Some(rank(from, Some(die))) >= least
                    && let Ok(step) = self.step_with(from, die)
                {
                    steps.push(step);
                    self.after(step).extend(steps, unplayable, any_order, visit);
                    steps.pop();
                }
            });
        }
    }
}
