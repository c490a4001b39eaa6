//! Grade 1 asks for a play after which no roll can hit, which is exact. The others ask for the best, which
//! beats every other play in games that are played out. In grade 3, a beginner's count misses it.

use std::cmp::Reverse;

use lusoria::ai::{self, Level, Request, Value};
use lusoria::games::scripta::Play;
use lusoria::games::{Move, Position, Side};
use lusoria::teach::analysis::Analysis;
use lusoria::teach::danger::risk;
use lusoria::teach::goals::{Goal, Goals};
use lusoria::teach::rollout::chance;

use super::{Find, Puzzle};

const PLAYS: std::ops::RangeInclusive<usize> = 6..=24;
const MOST_SAFE_PLAYS: usize = 2;
/// In thousandths of a win: how far ahead the best play must look to be worth playing out.
const PROMISING_LEAD: i32 = 80;
/// And how far a safe play, so that safety is also the wise choice.
const WISE_LEAD: i32 = 20;
/// The net's first glance spares most positions the analysis. It must put the best play so far
/// ahead, or a safe play among so many.
const LEAD_AT_A_GLANCE: i32 = 70;
const FAVOURITES: usize = 2;

pub(super) fn candidate(find: Find, grade: u8) -> Option<Puzzle> {
    let Position::Scripta(position) = &find.position else { return None };
    let mut plays = position.plays(find.roll);
    let is_spread_out = Side::BOTH.into_iter().all(|side| position.army(side).occupied().len() > 2);
    if !PLAYS.contains(&plays.len()) || !is_spread_out {
        return None;
    }
    plays.sort_by_cached_key(|play| Reverse(chance(&play.after)));
    if grade == 1 { safest(find, &plays) } else { best(find, &plays, grade) }
}

fn safest(find: Find, plays: &[Play]) -> Option<Puzzle> {
    let is_safe = |play: &&Play| risk(&play.after.into(), Side::Light) == 0;
    plays[..FAVOURITES].iter().find(is_safe)?;
    let safe = plays.iter().filter(is_safe).take(MOST_SAFE_PLAYS + 1);
    let safe: Vec<Move> = safe.map(|play| play.written(find.roll)).collect();
    if !(1..=MOST_SAFE_PLAYS).contains(&safe.len()) {
        return None;
    }
    let answer = clear_favourite(find, WISE_LEAD).filter(|answer| safe.contains(answer))?;
    Puzzle::new(find, 1, Goals(vec![Goal::Safe]), answer)
}

fn best(find: Find, plays: &[Play], grade: u8) -> Option<Puzzle> {
    if chance(&plays[0].after) - chance(&plays[1].after) < LEAD_AT_A_GLANCE {
        return None;
    }
    let answer = plays[0].written(find.roll);
    let beginner = Request { roll: find.roll, ..Request::new(Level::DEFAULT) };
    let is_obvious = ai::best_move(&find.position, beginner) == answer;
    if is_obvious != (grade == 2) || clear_favourite(find, PROMISING_LEAD)? != answer {
        return None;
    }
    Puzzle::new(find, grade, Goals(vec![Goal::Like(answer.clone())]), answer)
}

/// The coach's best play, if it leads the next by so much.
fn clear_favourite(Find { position, roll }: Find, lead: i32) -> Option<Move> {
    let [first, second, ..] = &Analysis::new(&position, roll).finish()[..] else { return None };
    let (Value::Chance(best), Value::Chance(next)) = (first.value, second.value) else {
        return None;
    };
    (best - next >= lead).then(|| first.moves[0].clone())
}
