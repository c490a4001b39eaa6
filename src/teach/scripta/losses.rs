//! What a side lost over some turns of a race: steps, to hits and to dice that it could not play.

use std::ops::Range;

use super::{about_point, held_up, places};
use crate::games::scripta::{Points, Position};
use crate::games::{Game, Move, Refusal, Side};
use crate::teach::facts::{Fact, LostGround};

/// The net sees a hit coming, so one within so many turns after a fall belongs to it.
const AFTERMATH: usize = 2;

/// What one turn cost the side.
struct Setback {
    after: Position,
    hit: Points,
    /// Lost to those hits.
    steps: u32,
    /// The steps of its own dice that went unplayed.
    unplayed: u32,
}

fn setbacks(start: &Position, side: Side, moves: &[Move]) -> Result<Vec<Setback>, Refusal> {
    let mut all: Vec<Setback> = Vec::new();
    for turn in moves {
        let before = all.last().map_or(*start, |last| last.after);
        let after = before.after(turn)?;
        let mut setback = Setback { after, hit: Points(0), steps: 0, unplayed: 0 };
        if before.turn() != side {
            setback.hit = before.army(side).blots().without(after.army(side).blots());
            setback.steps = after.steps_to_go(side) - before.steps_to_go(side);
        } else if !after.is_home(side) {
            let played: u8 = turn.steps.iter().filter_map(|step| step.die).sum();
            setback.unplayed = (turn.roll.total() - played).into();
        }
        all.push(setback);
    }
    Ok(all)
}

/// Over the first `count` turns, and those that come straight after them.
pub fn losses(
    start: &Position,
    side: Side,
    moves: &[Move],
    count: usize,
) -> Result<Vec<Fact>, Refusal> {
    let all = setbacks(start, side, &moves[..moves.len().min(count + AFTERMATH)])?;
    let total = |of: fn(&Setback) -> u32| all.iter().map(of).sum::<u32>();
    let facts = [
        Fact::comparing("lost-hits", total(|each| each.hit.len()), total(|each| each.steps)),
        Fact::counting("lost-dice", total(|each| each.unplayed)),
    ];
    Ok(facts.into_iter().filter(|fact| fact.count > 0).collect())
}

/// The road that a hit took back or a block shut, in the stretch or else later on.
pub fn lost_ground(
    start: &Position,
    side: Side,
    moves: &[Move],
    stretch: Range<usize>,
) -> Result<Option<LostGround>, Refusal> {
    let all = setbacks(start, side, moves)?;
    let within = |turns: Range<usize>| {
        let cost = |&index: &usize| all[index].steps.max(all[index].unplayed);
        let shown = turns.rev().filter(|&index| road_lost(&all[index], side).is_some());
        let index = shown.max_by_key(cost)?;
        let (road, what) = road_lost(&all[index], side)?;
        let position = all[index].after.to_string();
        Some(LostGround {
            side,
            since: index,
            moves: index + 1,
            position,
            places: places(road),
            what,
        })
    };
    let end = all.len().min(stretch.end + AFTERMATH);
    Ok(within(stretch.start..end).or_else(|| within(end..all.len())))
}

fn road_lost(setback: &Setback, side: Side) -> Option<(Points, Fact)> {
    if let Some(point) = setback.hit.last() {
        return Some((
            Points::between(0, point + 1),
            about_point("lost-road", point, point.into()),
        ));
    }
    let after = &setback.after;
    let block = after.blocks_ahead(!side).first().filter(|_| setback.unplayed > 0)?;
    let end =
        if after.options().has_walls() { after.options().track().last_point() } else { block };
    let shut = Points::between(block - 1, end + 1);
    Some((shut, about_point("lost-way", block, held_up(after, side, block))))
}
