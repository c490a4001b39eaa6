//! Where a reviewed game turned, and what the loser lost there.

use std::ops::Range;

use super::facts::{Fact, LostGround};
use super::subject::subject;
use crate::games::{Move, Position, Refusal, Side};

/// With this share of the game, in thousandths, a side is still level.
const LEVEL: i32 = 470;
/// A smaller fall from there turns no game.
const LEAST_FALL: i32 = 20;
/// With less than this, it is far behind.
const FAR_BEHIND: i32 = 300;

/// A move, with the values that [weighing](super::review) gave it.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "border", derive(serde::Deserialize, tsify::Tsify))]
pub struct Reviewed {
    pub played: Move,
    pub standing: i32,
    pub loss: i32,
    pub luck: i32,
}

#[derive(Debug, Default)]
#[cfg_attr(feature = "border", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "border", serde(rename_all = "camelCase"))]
pub struct Story {
    /// Every lost game has one, if a move was made.
    pub turning_point: Option<TurningPoint>,
    pub lost_ground: Option<LostGround>,
}

/// One move or a stretch of moves, numbered from 1.
#[derive(Debug)]
#[cfg_attr(feature = "border", derive(serde::Serialize, tsify::Tsify))]
pub struct TurningPoint {
    pub loser: Side,
    pub first: usize,
    pub last: usize,
    /// What turned the game, and then what was lost by it.
    pub facts: Vec<Fact>,
    /// The loser's move there that gave most away, if any did.
    pub costliest: Option<usize>,
}

/// A game as its loser saw it.
struct Decline<'a> {
    loser: Side,
    moves: &'a [Reviewed],
    /// At the start, and after each move.
    positions: Vec<Position>,
    shares: Vec<i32>,
}

/// `winner` is none for a draw, or a game that is not over.
pub fn story(start: &Position, moves: &[Reviewed], winner: Option<Side>) -> Result<Story, Refusal> {
    let played: Vec<Move> = moves.iter().map(|each| each.played.clone()).collect();
    let Some(winner) = winner.filter(|_| !moves.is_empty()) else {
        return Ok(Story { turning_point: None, lost_ground: subject(start).squeeze(&played)? });
    };
    let decline = Decline::of(start, moves, !winner)?;
    let (turning_point, stretch) = decline.turning_point(&played)?;
    let lost_ground = subject(start).lost_ground(!winner, &played, stretch)?;
    Ok(Story { turning_point: Some(turning_point), lost_ground })
}

impl<'a> Decline<'a> {
    fn of(start: &Position, moves: &'a [Reviewed], loser: Side) -> Result<Decline<'a>, Refusal> {
        let for_loser = |mover: Side, share: i32| {
            let share = share.clamp(0, 1000);
            if mover == loser { share } else { 1000 - share }
        };
        let Reviewed { standing, loss, luck, .. } = moves[0];
        let mut shares = vec![for_loser(start.turn(), standing + loss - luck)];
        let mut positions = vec![*start];
        for (index, reviewed) in moves.iter().enumerate() {
            shares.push(for_loser(positions[index].turn(), reviewed.standing));
            positions.push(positions[index].try_play(&reviewed.played)?);
        }
        Ok(Decline { loser, moves, positions, shares })
    }

    /// Also gives the indices of the moves in which the game turned.
    fn turning_point(&self, played: &[Move]) -> Result<(TurningPoint, Range<usize>), Refusal> {
        let count = self.moves.len();
        let at = |index: usize, facts| TurningPoint {
            loser: self.loser,
            first: index + 1,
            last: index + 1,
            facts,
            costliest: None,
        };
        let peak = self.shares.iter().copied().max().unwrap_or(0);
        if peak < FAR_BEHIND {
            return Ok((at(0, vec![Fact::plain("turning-start")]), 0..count));
        }
        let Some(fall) = self.last_fall(peak.min(LEVEL)) else {
            let gave_up = Fact::counting("turning-gave-up", count as u32);
            return Ok((at(count - 1, vec![gave_up]), count..count));
        };

        let (id, moves) = match self.single_cause(&fall) {
            Some((index, id)) => (id, index..index + 1),
            None => match self.with_own_move(fall) {
                moves if moves.len() == 1 => ("turning-move", moves),
                moves => ("turning-stretch", moves),
            },
        };
        let mut facts = vec![Fact::comparing(id, moves.start as u32 + 1, moves.end as u32)];
        facts.extend(self.fall_in_chances(&moves));
        let from = subject(&self.positions[moves.start]);
        facts.extend(from.losses(self.loser, &played[moves.start..], moves.len())?);
        let costliest = self.costliest(&moves).map(|index| index + 1);
        Ok((TurningPoint { last: moves.end, costliest, ..at(moves.start, facts) }, moves))
    }

    /// The moves from the last time that the loser had this share, until a third of it was gone, or
    /// most of what was ever lost. There are none if the loser had nearly as much in the end.
    fn last_fall(&self, share: i32) -> Option<Range<usize>> {
        let start = self.shares.iter().rposition(|&each| each >= share)?;
        let last = *self.shares.last().filter(|&&last| last < share - LEAST_FALL)?;
        let fallen = (share * 2 / 3).max(last + (share - last) / 4);
        Some(start..start + self.shares[start..].iter().position(|&each| each <= fallen)?)
    }

    /// The one marked move, or the one roll, that made half of the fall or more.
    fn single_cause(&self, fall: &Range<usize>) -> Option<(usize, &'static str)> {
        let is_enough = |cost: i32| 2 * cost >= self.shares[fall.start] - self.shares[fall.end];
        let least_marked = subject(&self.positions[0]).losses_graded()[0];
        let is_to_blame = |loss: i32| loss >= least_marked && is_enough(loss);
        if let Some(index) = self.costliest(fall).filter(|&at| is_to_blame(self.moves[at].loss)) {
            return Some((index, "turning-move"));
        }
        let bad_luck = |&index: &usize| match self.is_own(index) {
            true => -self.moves[index].luck,
            false => self.moves[index].luck,
        };
        let index = fall.clone().max_by_key(bad_luck).filter(|index| is_enough(bad_luck(index)))?;
        Some((index, if self.is_own(index) { "turning-bad-roll" } else { "turning-good-roll" }))
    }

    /// A stretch begins with a move of the loser's, where the game has one before it.
    fn with_own_move(&self, Range { start, end }: Range<usize>) -> Range<usize> {
        if self.is_own(start) { start..end } else { start.saturating_sub(1)..end }
    }

    /// Only in a race is a share a chance to win.
    fn fall_in_chances(&self, moves: &Range<usize>) -> Option<Fact> {
        let [before, after] = [moves.start, moves.end].map(|at| (self.shares[at] as u32 + 5) / 10);
        let own = moves.clone().filter(|&index| self.is_own(index));
        let given_away: i32 = own.map(|index| self.moves[index].loss).sum();
        let id = match 2 * given_away >= self.shares[moves.start] - self.shares[moves.end] {
            _ if moves.len() == 1 => "lost-chances",
            true => "lost-by-plays",
            false => "lost-by-dice",
        };
        let is_race = self.positions[0].rules().has_dice();
        (is_race && before > after).then(|| Fact::comparing(id, after, before))
    }

    fn costliest(&self, moves: &Range<usize>) -> Option<usize> {
        let own = moves.clone().filter(|&index| self.is_own(index) && self.moves[index].loss > 0);
        own.rev().max_by_key(|&index| self.moves[index].loss)
    }

    fn is_own(&self, index: usize) -> bool {
        self.positions[index].turn() == self.loser
    }
}
