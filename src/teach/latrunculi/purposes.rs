//! What a move of Latrunculi takes, threatens, guards, frees or prepares.

use super::course::Course;
use super::{
    about, beside, ground, ground_matters, half_trapped, loose, soldiers, territory, threatened,
    trapped,
};
use crate::ai::{Line, Value};
use crate::games::latrunculi::mechanics::{Corner, Dux, Leap};
use crate::games::latrunculi::{Bitboard, Direction, Position};
use crate::games::{BySide, Game, Move, Refusal, Ruleset, Side};
use crate::teach::facts::Fact;
use crate::teach::proof::Claim;
use crate::teach::purpose::Weight::{Slight, Urgent, Usual};
use crate::teach::purpose::{Aim, Measured, Purpose, purposes_among, sample};

/// Only Bell's placing, and the largest boards, have more moves.
const MOST_RIVALS: usize = 96;
/// A gain that is further off than so many moves of both sides is too uncertain to promise.
const LONGEST_GAIN: usize = 9;
/// To win a soldier by force, with a move and the one after it.
const TRAP: Claim = Claim { gain: 1, moves: 2 };

/// What the suggested move and its rivals have in common.
struct Setting {
    before: Position,
    /// What the search expects, from the suggested move on.
    line: Vec<Move>,
    /// A move with which the enemy could win a soldier by force, if it were to move.
    menace: Option<Move>,
    ways_to_threaten: BySide<u32>,
}

/// A legal move.
struct Change<'a> {
    setting: &'a Setting,
    us: Side,
    after: Position,
}

/// The weightiest first. `is_clear` says that every other move is clearly worse.
pub fn purposes(before: &Position, best: &Line, is_clear: bool) -> Result<Vec<Purpose>, Refusal> {
    let course = Course::of(before, &best.moves)?;
    let setting = Setting {
        before: *before,
        line: best.moves.clone(),
        menace: menace(before),
        ways_to_threaten: BySide::from_fn(|side| ways_to_threaten(before, side)),
    };
    let change = |after| Change { setting: &setting, us: before.turn(), after };
    let own = change(*course.after());
    let others =
        before.turns().into_iter().map(|turn| turn.after).filter(|after| *after != own.after);
    let rivals: Vec<Change> = sample(others.collect(), MOST_RIVALS).map(change).collect();
    let aims = [
        Aim::new(Urgent, captures),
        Aim::new(Urgent, frees_prisoners),
        Aim::new(Urgent, forks),
        Aim::new(Urgent, saves),
        Aim::new(Urgent, parries).only_if(|change| !TRAP.holds(&change.after)),
        Aim::new(Usual, crosses),
        Aim::new(Usual, threatens),
        Aim::new(Usual, besieges),
        Aim::new(Usual, guards),
        Aim::new(Usual, prepares),
        Aim::new(Usual, sets_half_a_trap),
        Aim::new(Usual, shuts_in),
        Aim::new(Slight, forestalls),
        Aim::new(Slight, builds_up).only_if(|change| !change.before().is_placing()),
        Aim::new(Slight, screens),
        Aim::new(Slight, takes_aim),
        Aim::new(Slight, cramps),
        Aim::new(Slight, supports),
        Aim::new(Slight, gains_ground),
        Aim::new(Slight, gains_room),
        Aim::new(Slight, shields),
        Aim::new(Slight, hunts),
        Aim::new(Slight, frees),
        Aim::new(Slight, takes_the_middle),
        Aim::new(Slight, joins_the_fight),
    ];
    // Nothing is threatened, guarded or prepared by the last move of a game.
    let last_aims = [Aim::new(Urgent, captures), Aim::new(Usual, crosses)];
    let aims = if own.after.outcome().is_some() { &last_aims[..] } else { &aims[..] };
    let is_winning = matches!(best.value, Value::WinIn(_));
    let foreseen =
        wins(&course).filter(|_| is_winning).or_else(|| gains(&course).filter(|_| is_clear));
    let foreseen = foreseen.map(|fact| Purpose { fact, is_urgent: true });
    Ok(foreseen.into_iter().chain(purposes_among(aims, &own, &rivals)).collect())
}

fn wins(course: &Course) -> Option<Fact> {
    let own_moves = course.moves.len().div_ceil(2) as u32;
    (course.winner() == Some(course.us()))
        .then(|| Fact::counting("why-wins", own_moves).shown_by(&course.moves))
}

/// A capture, or a threat to two at once, says it more plainly.
fn gains(course: &Course) -> Option<Fact> {
    let line = course.gist();
    let is_plain = course.taken(0).any() || threatened(course.after(), !course.us()).count() > 1;
    let fact = Fact::comparing("why-gains", course.gain() as u32, line.len().div_ceil(2) as u32);
    (course.gain() > 0 && line.len() <= LONGEST_GAIN && !is_plain).then(|| fact.shown_by(line))
}

fn menace(position: &Position) -> Option<Move> {
    let passed = position.turned_to(!position.turn());
    // A threat to capture at once is told as that.
    let is_quiet = !position.is_placing() && !threatened(position, position.turn()).any();
    if !is_quiet || passed.is_placing() || passed.outcome().is_some() {
        return None;
    }
    let mut turns = passed.turns().into_iter();
    turns.find(|turn| TRAP.holds_after(&passed, &turn.after)).map(|turn| turn.written)
}

impl Change<'_> {
    fn before(&self) -> &Position {
        &self.setting.before
    }

    fn departure(&self) -> u128 {
        self.before().army(self.us) & !self.after.army(self.us)
    }

    fn arrival(&self) -> u128 {
        self.after.army(self.us) & !self.before().army(self.us)
    }

    /// Own pieces, on the squares where the player sees them before the move.
    fn as_they_stand(&self, pieces: u128) -> u128 {
        let has_moved = (pieces & self.arrival()).any() && self.departure().any();
        if has_moved { pieces & !self.arrival() | self.departure() } else { pieces }
    }

    /// The own pieces that are in a bad way before the move and not after it, if fewer are in all.
    fn relieved(&self, id: &'static str, of: fn(&Position, Side) -> u128) -> Measured {
        let (were, are) =
            (of(self.before(), self.us), self.as_they_stand(of(&self.after, self.us)));
        (are.count() < were.count()).then(|| (were.count() - are.count(), about(id, were & !are)))
    }

    /// The enemies that the move puts in a bad way.
    fn pressed(&self, id: &'static str, of: fn(&Position, Side) -> u128) -> Measured {
        counted(id, of(&self.after, !self.us) & !of(self.before(), !self.us))
    }

    /// A count that has risen by enough to matter on this board.
    fn risen(&self, id: &'static str, of: fn(&Position, Side) -> i32) -> Measured {
        let [had, has] = [self.before(), &self.after].map(|position| of(position, self.us));
        let fact = Fact::comparing(id, has.unsigned_abs(), had.unsigned_abs());
        let least = if self.before().options().mechanics().slides { 3 } else { 2 };
        (has - had >= least).then_some((has - had, fact))
    }
}

fn counted(id: &'static str, squares: u128) -> Measured {
    squares.any().then(|| (squares.count(), about(id, squares)))
}

fn captures(change: &Change) -> Measured {
    let id = if change.after.options().has_prisoners() { "why-holds" } else { "why-captures" };
    counted(id, trapped(change.before(), &change.after))
}

fn frees_prisoners(change: &Change) -> Measured {
    change.relieved("why-releases", |position, side| position.army(side) & !position.free(side))
}

fn threatens(change: &Change) -> Measured {
    change.pressed("why-threatens", threatened)
}

fn forks(change: &Change) -> Measured {
    threatens(change).filter(|&(count, _)| count > 1)
}

fn saves(change: &Change) -> Measured {
    change.relieved("why-saves", threatened)
}

/// The line is the enemy's move, after a pass.
fn parries(change: &Change) -> Measured {
    let menace = change.setting.menace.clone()?;
    let after = &change.after;
    let still_wins = after.after(&menace).is_ok_and(|next| TRAP.holds_after(after, &next));
    let line = [Move::default(), menace];
    (!still_wins).then(|| (1, Fact::plain("why-parries").shown_by(&line)))
}

fn crosses(Change { setting, us, after }: &Change) -> Measured {
    let fact = Fact::comparing("why-crosses", ground(after, *us), ground(after, !*us));
    (ground_matters(after) && fact.count > ground(&setting.before, *us)).then_some((1, fact))
}

/// Where the game hangs on a dux, a soldier takes one of the last open squares beside it.
fn besieges(change: &Change) -> Measured {
    let (after, dux) = (&change.after, change.after.dux(!change.us));
    let ring = beside(after, dux);
    let [were, are] = [change.before(), after].map(|position| (ring & position.vacant()).count());
    let can_fall = match after.options().mechanics().dux {
        Dux::ShutIn => true,
        Dux::Surrounded => !(ring & after.army(!change.us)).any(),
        Dux::None | Dux::Soldier => false,
    };
    (can_fall && are < were).then(|| (1, Fact { count: are as u32, ..about("why-besieges", dux) }))
}

fn guards(change: &Change) -> Measured {
    change.relieved("why-guards", half_trapped)
}

/// The search's next move makes a threat that it could not make now, whatever the reply.
fn prepares(change: &Change) -> Measured {
    let line = change.setting.line.get(..3)?;
    let threats_from = |position: &Position| {
        let Ok(next) = position.after(&line[2]) else { return 0 };
        threatened(&next, !change.us) & !threatened(position, !change.us)
    };
    let expected = change.before().after(&line[0]).and_then(|after| after.after(&line[1])).ok()?;
    let prepared = threats_from(&change.after.turned_to(change.us)) & threats_from(&expected);
    let (_, fact) = counted("why-prepares", prepared & !threats_from(change.before()))?;
    Some((1, fact.shown_by(line)))
}

fn sets_half_a_trap(change: &Change) -> Measured {
    change.pressed("why-half-traps", half_trapped)
}

fn shuts_in(change: &Change) -> Measured {
    change.pressed("why-shuts-in", stuck)
}

fn frees(change: &Change) -> Measured {
    change.relieved("why-frees", stuck)
}

fn screens(change: &Change) -> Measured {
    change.relieved("why-screens", within_reach)
}

fn takes_aim(change: &Change) -> Measured {
    change.pressed("why-aims", within_reach)
}

fn supports(change: &Change) -> Measured {
    change.relieved("why-supports", loose)
}

fn shields(change: &Change) -> Measured {
    let [were, are] =
        [change.before(), &change.after].map(|position| shielded(position, change.us));
    let fact = about("why-shields", change.as_they_stand(are) & !were);
    (are.count() > were.count()).then_some((are.count() - were.count(), fact))
}

/// A lone enemy is now two steps from the soldier, or nearer.
fn hunts(change: &Change) -> Measured {
    let after = &change.after;
    let near = |squares| beside(after, squares | beside(after, squares) & after.vacant());
    let prey = loose(after, !change.us) & !after.grid().corners();
    counted("why-hunts", prey & near(change.arrival()) & !near(change.departure()))
}

/// The enemy has a third fewer ways to make a threat.
fn forestalls(change: &Change) -> Measured {
    let (had, has) =
        (change.setting.ways_to_threaten[!change.us], ways_to_threaten(&change.after, !change.us));
    (3 * has <= 2 * had && has < had)
        .then(|| (-(has as i32), Fact::comparing("why-forestalls", has, had)))
}

/// The side has half as many again, and at least two more.
fn builds_up(change: &Change) -> Measured {
    let (had, has) =
        (change.setting.ways_to_threaten[change.us], ways_to_threaten(&change.after, change.us));
    (2 * has >= 3 * had && has >= had + 2)
        .then(|| (has as i32, Fact::comparing("why-builds-up", has, had)))
}

/// The middle is all but the two outermost rings of squares.
fn takes_the_middle(change: &Change) -> Measured {
    let grid = change.after.grid();
    let edge = Direction::ALL.into_iter().fold(0, |edge, way| edge | grid.border(way));
    let middle = grid.board & !edge & !beside(&change.after, edge);
    counted("why-middle", change.arrival() & middle)
        .filter(|_| !(change.departure() & middle).any())
}

fn joins_the_fight(change: &Change) -> Measured {
    let was = steps_to_the_enemy(change.before(), change.us, change.departure())?;
    let is = steps_to_the_enemy(&change.after, change.us, change.arrival())?;
    let fact = Fact { count: is, other: was, ..about("why-joins", change.departure()) };
    (is < was).then(|| ((was - is) as i32, fact))
}

fn cramps(change: &Change) -> Measured {
    change
        .risen("why-cramps", |position, side| -position.mobility(!side))
        .filter(|_| !change.before().is_placing())
}

fn gains_room(change: &Change) -> Measured {
    change.risen("why-room", Position::mobility).filter(|_| !change.before().is_placing())
}

fn gains_ground(change: &Change) -> Measured {
    change.risen("why-ground", |position, side| territory(position, side).count())
}

/// Along rows and columns, whatever stands in between.
fn steps_to_the_enemy(position: &Position, side: Side, piece: u128) -> Option<u32> {
    let grow = |&near: &u128| Some(near | beside(position, near)).filter(|&grown| grown != near);
    let mut rings = std::iter::successors(Some(piece), grow);
    rings.position(|near| (near & position.free(!side)).any()).map(|steps| steps as u32)
}

/// How many quiet moves of the side would threaten a piece that it does not threaten now.
fn ways_to_threaten(position: &Position, side: Side) -> u32 {
    let position = position.turned_to(side);
    if position.is_placing() || position.outcome().is_some() {
        return 0;
    }
    let open = threatened(&position, !side);
    let threatens = |after: &Position| {
        !trapped(&position, after).any() && (threatened(after, !side) & !open).any()
    };
    position.turns().iter().filter(|turn| threatens(&turn.after)).count() as u32
}

/// The pieces with no empty square beside them, where nothing leaps.
fn stuck(position: &Position, side: Side) -> u128 {
    match position.options().mechanics().leap {
        Leap::None => soldiers(position, side) & !beside(position, position.vacant()),
        _ => 0,
    }
}

/// The soldiers whose two opposite sides the enemy can each slide to.
fn within_reach(position: &Position, side: Side) -> u128 {
    if !position.options().mechanics().slides {
        return 0;
    }
    let steps = position.turned_to(!side).steps();
    let reach = steps.iter().fold(0, |reach, step| reach | u128::at(step.to));
    position.grid().between(reach, reach) & soldiers(position, side)
}

/// The soldiers with a friend or the edge beside them, in their row and in their column too.
fn shielded(position: &Position, side: Side) -> u128 {
    let grid = position.grid();
    let traps =
        if position.options().mechanics().corner == Corner::Jaw { grid.corners() } else { 0 };
    let [north, east, south, west] = Direction::ALL
        .map(|way| grid.shifted(position.free(side) & !traps, way) | grid.border(way));
    let beside_trap = beside(position, traps);
    soldiers(position, side) & (north | south) & (east | west) & !grid.corners() & !beside_trap
}
