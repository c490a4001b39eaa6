//! How two moves of Latrunculi differ, going by the lines that the search found after them.

use super::course::Course;
use super::{about, ground, ground_matters, half_trapped, loose, threatened};
use crate::games::latrunculi::{Bitboard, Position};
use crate::games::{Move, Refusal, Ruleset, Side};
use crate::teach::facts::{Difference, Fact};

/// A smaller difference in the number of moves is not worth telling.
const LEAST_ROOM: i32 = 3;

pub fn differences(
    start: &Position,
    better: &[Move],
    worse: &[Move],
) -> Result<Vec<Difference>, Refusal> {
    let (better, worse) = (Course::of(start, better)?, Course::of(start, worse)?);
    let kinds = [
        ending,
        soldiers_lost,
        soldiers_missed,
        ground_missed,
        reply_threatens,
        threat_missed,
        shape,
        room,
    ];
    Ok(kinds.into_iter().filter_map(|kind| kind(&better, &worse)).collect())
}

fn ending(better: &Course, worse: &Course) -> Option<Difference> {
    let us = better.us();
    let (own_moves, replies) =
        (better.moves.len().div_ceil(2) as u32, worse.moves.len() as u32 / 2);
    match (better.winner(), worse.winner()) {
        (one, other) if one == other => None,
        (_, Some(winner)) if winner != us && replies > 0 => {
            Some(Difference::suffered(Fact::counting("fault-loses-game", replies), &worse.moves))
        }
        (Some(winner), _) if winner == us => Some(Difference::missed(
            Fact::counting("fault-misses-win", own_moves),
            "why-wins",
            &better.moves,
        )),
        _ => None,
    }
}

fn soldiers_lost(better: &Course, worse: &Course) -> Option<Difference> {
    let (at_once, line) = (worse.taken(1), worse.gist());
    let fault = match worse.gain() {
        gain if gain >= better.gain() => return None,
        _ if at_once.count() > threatened(better.after(), better.us()).count() => {
            let holds = worse.after().options().has_prisoners();
            about(if holds { "fault-held" } else { "fault-taken" }, at_once)
        }
        gain @ ..0 => Fact::comparing("fault-loses", gain.unsigned_abs(), line.len() as u32 / 2),
        _ => return None,
    };
    Some(Difference::suffered(fault, line))
}

fn soldiers_missed(better: &Course, worse: &Course) -> Option<Difference> {
    let (at_once, line) = (better.taken(0), better.gist());
    let (fault, merit) = match better.gain() {
        gain if gain <= worse.gain() => return None,
        _ if at_once.count() > worse.taken(0).count() => {
            let holds = better.after().options().has_prisoners();
            (
                about("fault-misses-capture", at_once & !worse.taken(0)),
                if holds { "why-holds" } else { "why-captures" },
            )
        }
        gain @ 1.. => (
            Fact::comparing("fault-misses-gain", gain as u32, line.len().div_ceil(2) as u32),
            "why-gains",
        ),
        _ => return None,
    };
    Some(Difference::missed(fault, merit, line))
}

fn ground_missed(better: &Course, worse: &Course) -> Option<Difference> {
    let [count, other] = [worse, better].map(|course| ground(course.after(), course.us()));
    let fault = Fact::comparing("fault-ground", count, other);
    let matters = ground_matters(better.after()) && ground_matters(worse.after());
    (matters && count < other).then(|| Difference::of_shape(fault, worse.opening(1)))
}

/// What one set has and the other lacks, if it is the larger.
fn surplus(more: u128, fewer: u128) -> Option<u128> {
    (more.count() > fewer.count()).then_some(more & !fewer)
}

fn reply_threatens(better: &Course, worse: &Course) -> Option<Difference> {
    let open = |course: &Course| threatened(course.after(), course.us());
    let (fault, moves) = match surplus(open(worse), open(better)) {
        Some(open) => (about("fault-exposed", open), 1),
        None => (
            about(
                "fault-threatened",
                surplus(worse.threatened_by_reply(), better.threatened_by_reply())?,
            ),
            2,
        ),
    };
    Some(Difference::suffered(fault, worse.opening(moves)))
}

fn threat_missed(better: &Course, worse: &Course) -> Option<Difference> {
    let threats = |course: &Course| threatened(course.after(), !course.us());
    let fault = about("fault-misses-threat", surplus(threats(better), threats(worse))?);
    Some(Difference::missed(fault, "why-threatens", better.opening(1)))
}

fn shape(better: &Course, worse: &Course) -> Option<Difference> {
    let more = |id, of: fn(&Position, Side) -> u128| {
        Some(about(id, surplus(of(worse.after(), worse.us()), of(better.after(), better.us()))?))
    };
    let fault = more("fault-half-trapped", half_trapped).or_else(|| more("fault-loose", loose))?;
    Some(Difference::of_shape(fault, worse.opening(1)))
}

fn room(better: &Course, worse: &Course) -> Option<Difference> {
    let moves = |side| [worse, better].map(|course| course.after().mobility(side));
    let (own, enemy) = (moves(better.us()), moves(!better.us()));
    let (id, [count, other], gap) = match (own[1] - own[0], enemy[0] - enemy[1]) {
        (lost, given) if lost >= given => ("fault-cramped", own, lost),
        (_, given) => ("fault-roomy", enemy, given),
    };
    let fault = Fact::comparing(id, count as u32, other as u32);
    (gap >= LEAST_ROOM && !worse.after().is_placing())
        .then(|| Difference::of_shape(fault, worse.opening(1)))
}
