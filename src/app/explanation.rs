//! What surprises a newcomer, and what the board points at to show why it happened.

use super::Cell;
use super::animation::Snapshot;
use crate::games::{Effect, Move, Piece, Place, Position, Refusal, Side, Stack};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surprise {
    Captured,
    Held,
    SafeBetween,
    Hit,
    Blocked,
    MissedTurn,
    MustPlay,
    WaitAtHome,
}

impl Surprise {
    pub const ALL: [Surprise; 8] = {
        use Surprise::*;
        [Captured, Held, SafeBetween, Hit, Blocked, MissedTurn, MustPlay, WaitAtHome]
    };

    /// In storage, and in the language files.
    pub fn name(self) -> &'static str {
        ["captured", "held", "safe", "hit", "blocked", "missed-turn", "must-play", "wait-at-home"]
            [self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Danger,
    Safe,
    Stop,
    Look,
}

/// Every piece without a sign is dimmed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub surprise: Surprise,
    pub signs: Vec<(Cell, Sign)>,
    pub arrows: Vec<[Cell; 2]>,
    /// A piece that has gone, shown where it stood.
    pub ghost: Option<(Piece, Place)>,
}

impl Explanation {
    fn new(surprise: Surprise) -> Explanation {
        Explanation { surprise, signs: Vec::new(), arrows: Vec::new(), ghost: None }
    }

    fn with(mut self, sign: Sign, side: Side, places: &[Place]) -> Explanation {
        self.signs.extend(places.iter().map(|&place| (Cell::of(side, place), sign)));
        self
    }

    fn of_trap(surprise: Surprise, victim: Side, at: Place, by: &[Place]) -> Explanation {
        let arrows = by.iter().map(|&captor| [captor, at].map(Cell::on_board)).collect();
        let trap = Explanation { arrows, ..Explanation::new(surprise) };
        trap.with(Sign::Danger, victim, &[at]).with(Sign::Look, !victim, by)
    }

    /// Of what a turn has done, each with the side that it may surprise.
    pub fn of_turn(position: &Position, turn: &Move) -> Vec<(Side, Explanation)> {
        let mover = position.turn();
        if turn.is_pass() {
            return vec![(mover, Explanation::of_missed_turn(position, turn))];
        }
        let after = Snapshot::during(position, turn);
        let explain = |effect| match effect {
            Effect::Taken { piece, from, by } if by.len() > 1 && !piece.held => {
                let trap = Explanation::of_trap(Surprise::Captured, !mover, from, &by);
                Some((!mover, Explanation { ghost: Some((piece, from)), ..trap }))
            }
            Effect::Held(prisoner) => {
                let bonds = after.bonds.iter().filter(|bond| bond.prisoner == prisoner);
                let guards: Vec<Place> = bonds.map(|bond| bond.guard).collect();
                Some((!mover, Explanation::of_trap(Surprise::Held, !mover, prisoner, &guards)))
            }
            Effect::Flanked { at, by } if after.piece_at(mover, at).is_some() => {
                let safe = Explanation::new(Surprise::SafeBetween).with(Sign::Safe, mover, &[at]);
                Some((mover, safe.with(Sign::Look, !mover, &by)))
            }
            Effect::Hit { from, to, .. } => {
                let arrows = vec![[Cell::on_board(from), Cell::of(!mover, to)]];
                let hit = Explanation { arrows, ..Explanation::new(Surprise::Hit) };
                Some((
                    !mover,
                    hit.with(Sign::Danger, mover, &[from]).with(Sign::Look, !mover, &[to]),
                ))
            }
            _ => None,
        };
        position.effects(turn).into_iter().filter_map(explain).collect()
    }

    /// Of the only legal turn, which was played for the player. Each die gets an arrow.
    pub fn of_forced_turn(side: Side, turn: &Move) -> Explanation {
        let ends: Vec<Place> = turn.steps.iter().map(|step| step.to).collect();
        let cell = |place| Cell::of(side, place);
        let arrows = turn.steps.iter().map(|step| [cell(step.from), cell(step.to)]).collect();
        let forced = Explanation { arrows, ..Explanation::new(Surprise::MustPlay) };
        forced.with(Sign::Look, side, &ends)
    }

    fn of_missed_turn(position: &Position, turn: &Move) -> Explanation {
        let side = position.turn();
        let mut missed = Explanation::new(Surprise::MissedTurn);
        let own = places_of(&position.stacks(), side);
        let causes = own.iter().map(|&from| position.why_not(turn, from, None));
        let causes = causes.chain([position.why_stuck(turn.roll).cause]);
        for obstacle in causes.filter_map(Refusal::obstacle) {
            missed = missed.with(Sign::Stop, !side, &[obstacle]);
        }
        missed.with(Sign::Look, side, &own)
    }

    /// Of a refusal to move the piece at `from`.
    pub fn of_refusal(table: &Snapshot, from: Place, cause: Refusal) -> Option<Explanation> {
        let side = table.side;
        let explanation = match cause {
            Refusal::BlockInTheWay(point) | Refusal::BlockOnPoint(point) => {
                Explanation::new(Surprise::Blocked).with(Sign::Stop, !side, &[Place::Point(point)])
            }
            Refusal::MustPlay(_) => Explanation::new(Surprise::MustPlay),
            Refusal::NotAllHome { first, .. } => {
                let home = Place::Point(first);
                let mut late = places_of(&table.stacks, side);
                late.retain(|&place| place < home);
                let arrows =
                    late.iter().map(|&place| [Cell::of(side, place), Cell::on_board(home)]);
                let waiting = Explanation {
                    arrows: arrows.collect(),
                    ..Explanation::new(Surprise::WaitAtHome)
                };
                return Some(waiting.with(Sign::Safe, side, &[from]).with(Sign::Look, side, &late))
                    .filter(|_| from >= home);
            }
            _ => return None,
        };
        Some(explanation.with(Sign::Look, side, &[from]))
    }

    /// Of a piece at home that no die of a new roll can move.
    pub fn of_roll(position: &Position, so_far: &Move) -> Option<Explanation> {
        let table = Snapshot::during(position, so_far);
        let routes = position.routes(so_far);
        let mut idle = places_of(&table.stacks, table.side);
        idle.retain(|&from| routes.iter().all(|route| route.from != from));
        let explain =
            |from| Explanation::of_refusal(&table, from, position.why_not(so_far, from, None));
        idle.into_iter().filter_map(explain).find(|each| each.surprise == Surprise::WaitAtHome)
    }
}

/// Of the pieces that are still in play.
fn places_of(stacks: &[Stack], side: Side) -> Vec<Place> {
    let own = stacks.iter().filter(|stack| stack.piece.side == side && stack.place != Place::Off);
    own.map(|stack| stack.place).collect()
}
