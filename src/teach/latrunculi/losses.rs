//! What a side lost over some moves of Latrunculi: soldiers, room and ground.

use std::ops::Range;

use super::{about, ground, territory, trapped};
use crate::games::latrunculi::{Bitboard, Position, places};
use crate::games::{Game, Move, Reason, Refusal, Side};
use crate::teach::facts::{Fact, LostGround};

/// A search sees a capture coming, so one within so many moves after a fall belongs to it.
const AFTERMATH: usize = 6;
/// Fewer ways to move are worth telling if a part in so many is gone.
const ROOM_LOST: i32 = 6;

/// At the start, and after each move.
fn positions(start: &Position, moves: &[Move]) -> Result<Vec<Position>, Refusal> {
    let mut all = vec![*start];
    for (index, turn) in moves.iter().enumerate() {
        all.push(all[index].after(turn)?);
    }
    Ok(all)
}

/// Over the first `count` moves, and any captures that come straight after them.
pub fn losses(
    start: &Position,
    side: Side,
    moves: &[Move],
    count: usize,
) -> Result<Vec<Fact>, Refusal> {
    let all = positions(start, &moves[..moves.len().min(count + AFTERMATH)])?;
    let (after, end) = (&all[count], &all[all.len() - 1]);
    let mut facts = Vec::from_iter(soldiers_lost(&all, side));

    let [had, has] = [start, after].map(|position| position.mobility(side));
    if !start.is_placing() && had > has && (had - has) * ROOM_LOST >= had {
        facts.push(Fact::comparing("lost-room", has as u32, had as u32));
    }
    match end.outcome().map(|outcome| outcome.reason) {
        Some(Reason::Ground) => {
            facts.push(Fact::comparing("lost-middle", ground(end, side), ground(end, !side)));
        }
        Some(Reason::Dux) => facts.push(Fact::plain("lost-dux")),
        _ => {}
    }
    Ok(facts)
}

/// Only if the side has lost more of them than it took.
fn soldiers_lost(all: &[Position], side: Side) -> Option<Fact> {
    let (start, end) = (all.first()?, all.last()?);
    let [own, enemy] = [side, !side].map(|side| (start.strength(side) - end.strength(side)) as u32);
    let enemy_turns = all.windows(2).filter(|pair| pair[0].turn() != side);
    let squares = enemy_turns.fold(0, |squares, pair| squares | trapped(&pair[0], &pair[1]));
    let fact = match enemy {
        0 if squares.count() as u32 == own => about("lost-soldiers", squares),
        _ => Fact::comparing("lost-trade", own, enemy),
    };
    (own > enemy).then_some(fact)
}

/// From the most that the side held before the stretch, to the least from then on. Once a third of
/// its army is gone, the ground that goes with it tells nothing.
pub fn lost_ground(
    start: &Position,
    side: Side,
    moves: &[Move],
    stretch: Range<usize>,
) -> Result<Option<LostGround>, Refusal> {
    let all = positions(start, moves)?;
    let Some(fight) = all.iter().position(|position| !position.is_placing()) else {
        return Ok(None);
    };
    let size = |&index: &usize| territory(&all[index], side).count();
    let turn = stretch.start.max(fight);
    let widest = (fight..=turn).max_by_key(size).unwrap_or(turn);
    let has_army = |&index: &usize| {
        index <= stretch.end || 3 * all[index].strength(side) >= 2 * all[widest].strength(side)
    };
    let narrowest = (turn..all.len()).take_while(has_army).min_by_key(size).unwrap_or(turn);
    Ok(shrinking(&all, side, widest, narrowest))
}

/// For a game that nobody has lost: a side that ends with a quarter of its ground gone.
pub fn squeeze(start: &Position, moves: &[Move]) -> Result<Option<LostGround>, Refusal> {
    let all = positions(start, moves)?;
    let fight = all.iter().position(|position| !position.is_placing());
    let of = |side| shrinking(&all, side, fight?, moves.len());
    let is_squeezed = |lost: &LostGround| 4 * lost.what.count <= 3 * lost.what.other;
    Ok(Side::BOTH.into_iter().filter_map(of).filter(is_squeezed).min_by_key(|lost| lost.what.count))
}

fn shrinking(all: &[Position], side: Side, since: usize, moves: usize) -> Option<LostGround> {
    let [had, has] = [since, moves].map(|index| territory(&all[index], side));
    (has.count() < had.count()).then(|| LostGround {
        side,
        since,
        moves,
        position: all[moves].to_string(),
        places: places(had & !has),
        what: Fact::comparing("lost-ground", has.count() as u32, had.count() as u32),
    })
}
