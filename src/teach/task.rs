//! Judges a try at a lesson or a puzzle. The goals are listed in `docs/contributing/tasks.md`.

use std::fmt;
use std::slice::from_ref;
use std::str::FromStr;

use super::danger::dangers;
use super::facts::Fact;
use super::goals::{Goal, Goals, RaceGoal, Verdict};
use super::proof::Claim;
use super::reason::{endangered, explain};
use super::subject::subject;
use super::{count, has_won};
use crate::games::{Effect, Move, Position, Refusal, Roll, excerpt};

/// A search of four moves would keep a player waiting.
const MOST_MOVES: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a goal")]
pub struct BadGoal(String);

impl Goals {
    pub fn judge(&self, position: &Position, turn: &Move) -> Result<Verdict, Refusal> {
        let after = position.try_play(turn)?;
        let mut verdicts = self.0.iter().map(|goal| goal.judge(position, turn, &after));
        Ok(verdicts.find(|verdict| *verdict != Verdict::Solved).unwrap_or(Verdict::Solved))
    }

    /// Whether the move is legal and not wrong.
    pub fn accepts(&self, position: &Position, turn: &Move) -> bool {
        match self.0[..] {
            // The best defence takes long to find, and is not needed here.
            [Goal::Gain(claim)] => subject(position).keeps_claim(claim, turn),
            // Nor is the reason why another move is worse.
            [Goal::Like(ref best)] => {
                position.try_play(turn).is_ok_and(|after| position.try_play(best) == Ok(after))
            }
            [Goal::Safe] => position.try_play(turn).is_ok_and(|after| is_safe(&after)),
            _ => self.judge(position, turn) == Ok(Verdict::Solved),
        }
    }

    /// Every move that is not wrong.
    pub fn answers(&self, position: &Position, roll: Roll) -> Vec<Move> {
        position.legal_moves(roll).into_iter().filter(|turn| self.accepts(position, turn)).collect()
    }

    /// Every answer, each with one way that the two sides go on.
    pub fn solutions(&self, position: &Position, roll: Roll) -> Vec<Vec<Move>> {
        let line = |turn| self.line(position, turn).unwrap_or_default();
        self.answers(position, roll).into_iter().map(line).collect()
    }

    fn line(&self, position: &Position, turn: Move) -> Option<Vec<Move>> {
        let Verdict::GoOn { reply, left } = self.judge(position, &turn).ok()? else {
            return Some(vec![turn]);
        };
        let next = position.try_play(&turn).ok()?.try_play(&reply).ok()?;
        let answer = left.answers(&next, Roll::NONE).into_iter().next()?;
        Some([vec![turn, reply], left.line(&next, answer)?].concat())
    }
}

impl Goal {
    fn judge(&self, before: &Position, turn: &Move, after: &Position) -> Verdict {
        let us = before.turn();
        let arrivals =
            |place| i32::from(count(after, us, place)) - i32::from(count(before, us, place));
        let effects = |counts: fn(&Effect) -> bool| {
            before.effects(turn).into_iter().filter(counts).count() as u32
        };
        let (is_met, why) = match *self {
            Goal::Reach(place) => (arrivals(place) > 0, Fact::about("miss-reach", &[place])),
            Goal::Block(place) => {
                (count(after, us, place) > 1, Fact::about("miss-block", &[place]))
            }
            Goal::Leave(place, pieces) => {
                let left = count(after, us, place).into();
                (
                    -arrivals(place) >= pieces.into(),
                    Fact { count: left, ..Fact::about("miss-leave", &[place]) },
                )
            }
            Goal::Capture(wanted) => (
                effects(|e| {
                    matches!(e, Effect::Taken { .. } | Effect::Hit { .. } | Effect::Held(_))
                }) >= wanted,
                subject(before).why_too_few_taken(turn),
            ),
            Goal::Free => {
                (effects(|e| matches!(e, Effect::Freed(_))) > 0, Fact::plain("miss-free"))
            }
            Goal::Threaten(wanted) => {
                let threats = endangered(after, !us).len() as u32;
                (threats >= wanted, Fact::counting("miss-threaten", threats))
            }
            Goal::Blots(wanted) => {
                let blots = dangers(after, us).len();
                (blots == wanted, Fact::comparing("miss-blots", blots as u32, wanted as u32))
            }
            Goal::Home => (subject(after).is_home(us), Fact::plain("miss-home")),
            Goal::Win => (has_won(after, us), subject(after).why_not_won()),
            Goal::Safe => return judge_safety(turn, after),
            Goal::Gain(claim) => match subject(before).judge_claim(claim, turn) {
                Some(verdict) => return verdict,
                None => (false, Fact::plain("miss-win")),
            },
            Goal::Race(goal) => match subject(after).judge_race(goal, turn) {
                Some(verdict) => return verdict,
                None => (false, Fact::plain("miss-win")),
            },
            Goal::Like(ref best) if before.try_play(best).as_ref() == Ok(after) => {
                return Verdict::Solved;
            }
            Goal::Like(ref best) => (false, explain(before, from_ref(best), from_ref(turn)).fault),
        };
        if is_met { Verdict::Solved } else { Verdict::Wrong { why, reply: None } }
    }
}

fn is_safe(after: &Position) -> bool {
    endangered(after, !after.turn()).is_empty()
}

fn judge_safety(turn: &Move, after: &Position) -> Verdict {
    if is_safe(after) { Verdict::Solved } else { subject(after).why_unsafe(turn) }
}

impl FromStr for Goals {
    type Err = BadGoal;

    fn from_str(text: &str) -> Result<Goals, BadGoal> {
        let goal = |text: &str| read_goal(text.trim()).ok_or_else(|| BadGoal(excerpt(text)));
        text.split(',').map(goal).collect::<Result<_, _>>().map(Goals)
    }
}

fn read_goal(text: &str) -> Option<Goal> {
    Some(match text.split(' ').collect::<Vec<_>>()[..] {
        ["reach", place] => Goal::Reach(place.parse().ok()?),
        ["capture", count] => Goal::Capture(count.parse().ok()?),
        ["threaten", count] => Goal::Threaten(count.parse().ok()?),
        ["block", place] => Goal::Block(place.parse().ok()?),
        ["leave", place, pieces] => Goal::Leave(place.parse().ok()?, pieces.parse().ok()?),
        ["blots", count] => Goal::Blots(count.parse().ok()?),
        ["free"] => Goal::Free,
        ["home"] => Goal::Home,
        ["win"] => Goal::Win,
        ["safe"] => Goal::Safe,
        ["cut"] => Goal::Race(RaceGoal::Cut),
        ["wall"] => Goal::Race(RaceGoal::Wall),
        ["risk", throws] => Goal::Race(RaceGoal::Risk(throws.parse().ok()?)),
        ["clear", pieces] => Goal::Race(RaceGoal::Clear(pieces.parse().ok()?)),
        ["run"] => Goal::Race(RaceGoal::Run),
        ["lead"] => Goal::Race(RaceGoal::Lead),
        ["gain", gain, "in", moves] => {
            let moves = moves.parse().ok().filter(|moves| (1..=MOST_MOVES).contains(moves))?;
            Goal::Gain(Claim { gain: gain.parse::<i8>().ok()?.into(), moves })
        }
        _ => Goal::Like(text.strip_prefix("like ")?.parse().ok()?),
    })
}

impl fmt::Display for Goals {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = |goal: &Goal| match goal {
            Goal::Reach(place) => format!("reach {place}"),
            Goal::Capture(count) => format!("capture {count}"),
            Goal::Threaten(count) => format!("threaten {count}"),
            Goal::Block(place) => format!("block {place}"),
            Goal::Leave(place, pieces) => format!("leave {place} {pieces}"),
            Goal::Blots(count) => format!("blots {count}"),
            Goal::Free => "free".to_owned(),
            Goal::Home => "home".to_owned(),
            Goal::Win => "win".to_owned(),
            Goal::Safe => "safe".to_owned(),
            Goal::Gain(Claim { gain, moves }) => format!("gain {gain} in {moves}"),
            Goal::Like(turn) => format!("like {turn}"),
            Goal::Race(RaceGoal::Cut) => "cut".to_owned(),
            Goal::Race(RaceGoal::Wall) => "wall".to_owned(),
            Goal::Race(RaceGoal::Risk(throws)) => format!("risk {throws}"),
            Goal::Race(RaceGoal::Clear(pieces)) => format!("clear {pieces}"),
            Goal::Race(RaceGoal::Run) => "run".to_owned(),
            Goal::Race(RaceGoal::Lead) => "lead".to_owned(),
        };
        f.write_str(&self.0.iter().map(text).collect::<Vec<_>>().join(", "))
    }
}
