//! What there is to say about a play of a race.

mod differences;
mod losses;
mod outlook;
mod purposes;
mod race_goals;
mod throws;
mod weighing;

use std::ops::Range;

use super::facts::{Danger, Difference, Fact, LostGround, Weighed};
use super::goals::{Goals, RaceGoal, Verdict};
use super::purpose::Purpose;
use super::rollout::Contest;
use super::subject::Subject;
use crate::ai::Line;
use crate::games::scripta::{Points, Position};
use crate::games::{self, Game, Move, Place, Refusal, Side};
use throws::Throws;

/// Enough to try the shortlist against every throw, or to calculate most bear-offs.
const ANALYSIS_NODES: u64 = 400_000;
/// The whole shortlist of the best level, since the coach puts it in an order of its own.
const ANALYSIS_LINES: usize = 8;
/// After so many turns of a quick trial, the net judges the rest.
const QUICK_TRIAL_TURNS: usize = 8;

impl Subject for Position {
    fn dangers(&self) -> Vec<Danger> {
        let blots = self.army(!self.turn()).blots();
        let throws = std::cell::LazyCell::new(|| Throws::of(self));
        blots
            .iter()
            .map(|point| Danger { place: Place::Point(point), ways: throws.hitting_on(point) })
            .collect()
    }

    fn risk(&self) -> u32 {
        Throws::of(self).hitting()
    }

    fn differences(&self, better: &[Move], worse: &[Move]) -> Result<Vec<Difference>, Refusal> {
        differences::differences(self, better, worse)
    }

    fn purposes(&self, best: &Line, _is_clear: bool) -> Result<Vec<Purpose>, Refusal> {
        purposes::purposes(self, best.moves.first().ok_or(Refusal::GameOver)?)
    }

    fn themes(&self, _: &Goals, answer: &Move) -> Result<Vec<&'static str>, Refusal> {
        let (us, after) = (self.turn(), self.after(answer)?);
        let (was, is) = (Throws::of(&self.passed()), Throws::of(&after));
        let all = [
            (
                "shutting-out",
                is.percent(is.forfeited()) == 100 && was.percent(was.forfeited()) < 100,
            ),
            ("hit", after.steps_to_go(!us) > self.steps_to_go(!us)),
            ("block", !after.blocks_ahead(us).without(self.army(us).blocks()).is_empty()),
            ("rescue", was.hitting() > 0 && is.hitting() == 0),
            ("safety", was.hitting() == 0 && is.hitting() == 0),
            ("bold-play", is.hitting() > 0),
        ];
        Ok(all.into_iter().filter_map(|(name, holds)| holds.then_some(name)).collect())
    }

    fn analysis_size(&self) -> (u64, usize) {
        (ANALYSIS_NODES, ANALYSIS_LINES)
    }

    fn glance(&self, played: &Move) -> Result<Weighed, Refusal> {
        weighing::glance(self, played)
    }

    fn appraise(&self, played: &Move) -> Result<Line, Refusal> {
        weighing::appraise(self, played)
    }

    /// Those of GNU Backgammon, as chances to win.
    fn losses_graded(&self) -> [i32; 3] {
        [20, 40, 80]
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

    fn quick_trial(&self, number: u32) -> Option<i32> {
        Some(super::rollout::trial(self, number, QUICK_TRIAL_TURNS))
    }

    fn contest(&self, best: &Move) -> Option<Contest> {
        Contest::if_affordable(self, best)
    }

    fn during(&self, so_far: &Move) -> Option<games::Position> {
        Some(self.after_steps(so_far).ok()?.into())
    }

    fn why_too_few_taken(&self, turn: &Move) -> Fact {
        let hits = games::Position::from(*self).captures(turn).len() as u32;
        Fact::counting(if hits == 0 { "miss-hit" } else { "miss-more-hits" }, hits)
    }

    fn why_unsafe(&self, turn: &Move) -> Verdict {
        let throws = Throws::of(self);
        let line: Vec<Move> = [turn.clone()].into_iter().chain(throws.worst_hit()).collect();
        Verdict::Wrong { why: exposure("miss-blot", &throws).shown_by(&line), reply: None }
    }

    fn why_not_won(&self) -> Fact {
        let borne_off = self.army(!self.turn()).count(Place::Off);
        Fact::counting("miss-bear-off", (self.options().pieces() - borne_off).into())
    }

    fn is_home(&self, side: Side) -> bool {
        Position::is_home(self, side)
    }

    fn judge_race(&self, goal: RaceGoal, turn: &Move) -> Option<Verdict> {
        Some(race_goals::judge(self, goal, turn))
    }
}

fn about_point(id: &'static str, point: u8, count: u32) -> Fact {
    Fact { count, ..Fact::about(id, &[Place::Point(point)]) }
}

/// Which blots the throws can hit, and what percentage of them do.
fn exposure(id: &'static str, throws: &Throws) -> Fact {
    Fact { count: throws.percent(throws.hitting()), ..Fact::about(id, &places(throws.targets())) }
}

/// How many pieces of the side have yet to reach this point.
fn held_up(position: &Position, side: Side, point: u8) -> u32 {
    let army = position.army(side);
    let behind = army.in_play().filter(|&place| place < Place::Point(point));
    behind.map(|place| u32::from(army.count(place))).sum()
}

fn places(points: Points) -> Vec<Place> {
    points.iter().map(Place::Point).collect()
}
