//! What there is to say about a move of Latrunculi.

mod course;
mod differences;
mod losses;
mod purposes;
mod themes;

use std::ops::Range;

use super::analysis::LINES;
use super::facts::{Danger, Difference, Fact, LostGround, Weighed};
use super::goals::{Goal, Goals, Verdict};
use super::proof::{Claim, lead};
use super::purpose::Purpose;
use super::review::{LEAST_LOSS, compare, search_both};
use super::subject::Subject;
use crate::ai::Line;
use crate::games::latrunculi::mechanics::{Corner, Dux};
use crate::games::latrunculi::{Aim, Bitboard, Direction, Position, Turn, places};
use crate::games::{self, Game, Move, Place, Reason, Refusal, Ruleset, Side};

/// Every move gets a glance, and one that seems to be poor a closer look.
const GLANCE_NODES: u64 = 5000;
const CLOSER_NODES: u64 = 20_000;
/// A review runs the analysis for every slip, so its time grows with this.
const ANALYSIS_NODES: u64 = 200_000;
/// Ground is spoken of when the limit is so near.
const GROUND_MOVES: u32 = 20;

impl Subject for Position {
    fn dangers(&self) -> Vec<Danger> {
        let places = Place::sorted(places(threatened(self, !self.turn())));
        places.into_iter().map(|place| Danger { place, ways: 1 }).collect()
    }

    fn risk(&self) -> u32 {
        threatened(self, !self.turn()).any().into()
    }

    fn differences(&self, better: &[Move], worse: &[Move]) -> Result<Vec<Difference>, Refusal> {
        differences::differences(self, better, worse)
    }

    fn purposes(&self, best: &Line, is_clear: bool) -> Result<Vec<Purpose>, Refusal> {
        purposes::purposes(self, best, is_clear)
    }

    fn themes(&self, Goals(goals): &Goals, answer: &Move) -> Result<Vec<&'static str>, Refusal> {
        let [Goal::Gain(claim)] = goals[..] else { return Ok(Vec::new()) };
        Ok(themes::themes(self, &self.after(answer)?, claim))
    }

    fn analysis_size(&self) -> (u64, usize) {
        (ANALYSIS_NODES, LINES)
    }

    fn glance(&self, played: &Move) -> Result<Weighed, Refusal> {
        match compare(&(*self).into(), played, GLANCE_NODES)? {
            glance if glance.loss < LEAST_LOSS => Ok(glance),
            _ => compare(&(*self).into(), played, CLOSER_NODES),
        }
    }

    fn appraise(&self, played: &Move) -> Result<Line, Refusal> {
        let [_, own] = search_both(&(*self).into(), played, CLOSER_NODES)?;
        Ok(own)
    }

    /// In a level game, about half a soldier, nearly one, and two.
    fn losses_graded(&self) -> [i32; 3] {
        [70, 110, 200]
    }

    fn losses(&self, side: Side, moves: &[Move], count: usize) -> Result<Vec<Fact>, Refusal> {
        losses::losses(self, side, moves, count)
    }

    fn lost_ground(
        &self,
        side: Side,
        moves: &[Move],
        stretch: Range<usize>,
    ) -> Result<Option<LostGround>, Refusal> {
        losses::lost_ground(self, side, moves, stretch)
    }

    fn squeeze(&self, moves: &[Move]) -> Result<Option<LostGround>, Refusal> {
        losses::squeeze(self, moves)
    }

    fn during(&self, so_far: &Move) -> Option<games::Position> {
        let (rules, stacks) = (self.options(), self.preview(so_far).ok()?.stacks);
        rules.parse_position(&rules.write_position(&stacks, self.turn())).ok()
    }

    fn why_too_few_taken(&self, turn: &Move) -> Fact {
        let after = self.after(turn).unwrap_or(*self);
        let taken = trapped(self, &after).count_ones();
        if taken > 0 {
            return Fact::counting("miss-capture", taken);
        }
        false_trap(&after, after.army(self.turn()) & self.vacant())
            .or_else(|| corner_rule(self))
            .unwrap_or(Fact::counting("miss-capture", 0))
    }

    fn why_unsafe(&self, turn: &Move) -> Verdict {
        let biggest =
            self.turns().into_iter().max_by_key(|turn| trapped(self, &turn.after).count());
        punished(turn, self, biggest.expect("a piece is in danger only from some move"))
    }

    fn why_not_won(&self) -> Fact {
        let open = beside(self, self.dux(self.turn())) & self.vacant();
        let dux_decides = matches!(self.options().mechanics().dux, Dux::Surrounded | Dux::ShutIn);
        if dux_decides && open.any() { about("miss-dux", open) } else { Fact::plain("miss-win") }
    }

    fn keeps_claim(&self, claim: Claim, turn: &Move) -> bool {
        self.after(turn).is_ok_and(|after| !turn.is_pass() && claim.holds_after(self, &after))
    }

    fn judge_claim(&self, claim: Claim, turn: &Move) -> Option<Verdict> {
        let after = self.after(turn).ok().filter(|_| !turn.is_pass())?;
        if claim.is_met_by(self, &after) {
            return Some(Verdict::Solved);
        }
        let wrong = |why, reply| Verdict::Wrong { why, reply };
        Some(match claim.best_defence(self, &after) {
            Some(reply) if claim.holds_after(self, &after) => {
                let left = Goals(vec![Goal::Gain(claim.left_at(self, &reply.after))]);
                Verdict::GoOn { reply: reply.written, left }
            }
            Some(reply) if trapped(&after, &reply.after).any() => punished(turn, &after, reply),
            Some(reply) if claim.moves > 1 => {
                let fled = threatened(&after, after.turn()) & reply.after.vacant();
                let why = if fled.any() {
                    about("miss-escapes", fled)
                } else {
                    Fact::plain("miss-defended")
                };
                wrong(why.shown_by(&[turn.clone(), reply.written.clone()]), Some(reply.written))
            }
            _ => wrong(self.why_too_few_taken(turn), None),
        })
    }
}

/// The enemies that a turn has taken, made prisoners or shut in for good.
fn trapped(before: &Position, after: &Position) -> u128 {
    let (victim, ends_by_dux) =
        (!before.turn(), after.outcome().is_some_and(|end| end.reason == Reason::Dux));
    before.free(victim) & !after.free(victim) | if ends_by_dux { after.dux(victim) } else { 0 }
}

/// Whether the armies are equal, and ground will soon decide between them.
fn ground_matters(position: &Position) -> bool {
    let is_near = position.countdown().is_some_and(|end| end.moves_left <= GROUND_MOVES);
    is_near && position.plays_for_ground() && lead(position, position.turn()) == 0
}

fn ground(position: &Position, side: Side) -> u32 {
    position.ground(side).len() as u32
}

/// The squares that a side's free pieces stand on, or can walk to in fewer steps than the enemy's.
fn territory(position: &Position, side: Side) -> u128 {
    let mut reached = [side, !side].map(|side| position.free(side));
    let mut held = reached[0];
    loop {
        let grown = reached.map(|squares| squares | beside(position, squares) & position.vacant());
        if grown == reached {
            return held;
        }
        held |= grown[0] & !grown[1];
        reached = grown;
    }
}

fn about(id: &'static str, squares: u128) -> Fact {
    Fact::about(id, &places(squares))
}

fn punished(turn: &Move, after: &Position, reply: Turn) -> Verdict {
    let id = if after.options().has_prisoners() { "fault-held" } else { "fault-taken" };
    let why =
        about(id, trapped(after, &reply.after)).shown_by(&[turn.clone(), reply.written.clone()]);
    Verdict::Wrong { why, reply: Some(reply.written) }
}

/// An enemy beside the piece that has moved, with a friend or the edge behind it.
fn false_trap(after: &Position, arrival: u128) -> Option<Fact> {
    let enemies = after.army(after.turn());
    let grid = after.grid();
    // What is said of pairs and edges holds neither for a dux nor for a corner that can be trapped.
    let mut ordinary = soldiers(after, after.turn());
    if after.options().mechanics().corner == Corner::Nook {
        ordinary &= !grid.corners();
    }
    Direction::ALL.into_iter().find_map(|way| {
        let enemy = grid.shifted(arrival, way) & ordinary;
        match grid.shifted(enemy, way) {
            _ if enemy == 0 => None,
            0 => Some(about("miss-edge", enemy)),
            behind => (behind & enemies).any().then(|| about("miss-pair", enemy)),
        }
    })
}

/// The ruleset's own way to trap at a corner, if there is a capture here that may need it.
fn corner_rule(position: &Position) -> Option<Fact> {
    let corners = position.grid().corners();
    let (id, squares) = match position.options().mechanics().corner {
        Corner::Safe => return None,
        Corner::Nook => ("miss-in-corner", corners),
        Corner::Jaw => ("miss-by-corner", beside(position, corners)),
    };
    (threatened(position, !position.turn()) & squares).any().then(|| Fact::plain(id))
}

/// What the enemy could trap, if it were to move.
pub(super) fn threatened(position: &Position, side: Side) -> u128 {
    let (position, mut open) = (position.turned_to(!side), 0);
    if position.outcome().is_none() && !position.is_placing() {
        position.any_turn(Aim::AtTraps, &mut |after| {
            open |= trapped(&position, after);
            false
        });
    }
    open
}

/// The soldiers that have an enemy on one side, and an empty square on the other.
#[inline(never)]
fn half_trapped(position: &Position, side: Side) -> u128 {
    position.grid().between(position.free(!side), position.vacant()) & soldiers(position, side)
}

/// Those that have no friend beside them.
#[inline(never)]
fn loose(position: &Position, side: Side) -> u128 {
    soldiers(position, side) & !beside(position, position.army(side))
}

/// Shifts of 128 bits are long in WebAssembly, so this and the two above are compiled only once.
#[inline(never)]
fn beside(position: &Position, squares: u128) -> u128 {
    position.grid().neighbours(squares)
}

fn soldiers(position: &Position, side: Side) -> u128 {
    position.free(side) & !position.dux(side)
}
