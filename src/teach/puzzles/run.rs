//! Three minutes of puzzles that get harder. The score is the number solved.
//!
//! The clock goes only while a puzzle is there to be solved. Every `now` is in milliseconds since 1970.

use super::{Entry, RatedPuzzle, draw, sorted_by_key, text_of};
use crate::games::GameKind;

pub const LENGTH_MS: i64 = 180_000;
/// Without it, guessing would be faster than thinking.
pub const MISS_MS: i64 = 10_000;
/// After so many solves, a run has reached the hardest puzzles.
const STEPS: usize = 25;
/// Against the clock, a longer task is harder than its difficulty says, by so much for each grade.
const A_GRADE: i32 = 200;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "border", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "border", serde(rename_all = "camelCase"))]
pub enum RunEvent {
    Start,
    /// A puzzle can be seen, so the clock goes.
    Resume,
    Pause,
    /// These two name the puzzle, and stop the clock.
    Solve(String),
    Miss(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Run {
    /// When it began. It is also the seed of its puzzles.
    start: i64,
    /// Goes up with every change, so that the newer of two copies wins.
    revision: i64,
    /// Until the clock last stopped.
    used: i64,
    /// Since when the clock has been going.
    since: Option<i64>,
    /// The best score before this run.
    pub to_beat: usize,
    /// Each puzzle's name, and whether it was solved.
    pub answers: Vec<(String, bool)>,
}

impl Run {
    fn read(text: &str) -> Option<Run> {
        let mut words = text.split(' ');
        let mut number = || words.next()?.parse().ok().filter(|it| (0..1_i64 << 48).contains(it));
        let [start, revision, used, since, to_beat] = std::array::from_fn(|_| number());
        let answer = |word: &str| match word.strip_prefix('+') {
            Some(name) => Some((name.to_owned(), true)),
            None => Some((word.strip_prefix('-')?.to_owned(), false)),
        };
        Some(Run {
            start: start?,
            revision: revision?,
            used: used?,
            since: since.filter(|&since| since > 0),
            to_beat: to_beat? as usize,
            answers: words.map(answer).collect::<Option<_>>()?,
        })
    }

    fn text(&self) -> String {
        let Run { start, revision, used, to_beat, .. } = self;
        let since = self.since.unwrap_or(0);
        let mut text = format!("{start:013} {revision:05} {used} {since} {to_beat}");
        for (name, is_solved) in &self.answers {
            text += if *is_solved { " +" } else { " -" };
            text += name;
        }
        text
    }

    pub fn score(&self) -> usize {
        self.answers.iter().filter(|(_, is_solved)| *is_solved).count()
    }

    /// In milliseconds.
    pub fn time_left(&self, now: i64) -> i64 {
        let going = self.since.map_or(0, |since| (now - since).max(0));
        (LENGTH_MS - self.used - going).max(0)
    }

    pub fn has_had(&self, name: &str) -> bool {
        self.answers.iter().any(|(own, _)| own == name)
    }

    /// The name of the one to solve now. `None` when the run is over. Each solve leads to harder
    /// ones, and a miss to another of the same kind.
    pub fn puzzle<'a>(&self, puzzles: &'a [RatedPuzzle], now: i64) -> Option<&'a str> {
        let offered = puzzles.iter().filter(|puzzle| puzzle.has_usual_rules);
        let ranked = sorted_by_key(offered, |it| (it.difficulty + A_GRADE * it.grade).into());
        let within_step = draw(self.start as u64, self.answers.len(), ranked.len());
        let wanted = (self.score() * ranked.len() + within_step) / STEPS;
        let unused = ranked.into_iter().enumerate().filter(|(_, it)| !self.has_had(&it.name));
        let (_, nearest) = unused.min_by_key(|(rank, _)| rank.abs_diff(wanted))?;
        (self.time_left(now) > 0).then_some(&nearest.name)
    }

    fn stop_clock(&mut self, now: i64) {
        self.used = LENGTH_MS - self.time_left(now);
        self.since = None;
    }

    /// An answer that comes too late, or that another tab has given already, does not count.
    fn answer(&mut self, name: String, is_solved: bool, now: i64) {
        if self.time_left(now) > 0 && !self.has_had(&name) {
            self.answers.push((name, is_solved));
            self.used += if is_solved { 0 } else { MISS_MS };
        }
    }
}

/// A player's latest run at one game, and their best score.
pub struct Runs {
    game: GameKind,
    pub latest: Option<Run>,
    pub best: usize,
}

impl Runs {
    pub fn read(game: GameKind, entries: &[Entry]) -> Runs {
        let text = |kind| text_of(entries, &id(kind, game));
        let best = text("best").and_then(|text| text.parse().ok()).unwrap_or(0);
        Runs { game, latest: text("run").and_then(Run::read), best }
    }

    /// Gives the entries to store. The best score is kept at once, so a run that is left still counts.
    pub fn apply(&mut self, event: RunEvent, now: i64) -> Vec<Entry> {
        if event == RunEvent::Start {
            // It must follow the last one even if the clock is set back.
            let start = self.latest.as_ref().map_or(now, |last| now.max(last.start + 1));
            self.latest = Some(Run { start, to_beat: self.best, ..Run::default() });
        }
        let Some(run) = &mut self.latest else { return Vec::new() };
        run.stop_clock(now);
        run.revision += 1;
        match event {
            RunEvent::Start | RunEvent::Pause => {}
            RunEvent::Resume => run.since = Some(now),
            RunEvent::Solve(name) => run.answer(name, true, now),
            RunEvent::Miss(name) => run.answer(name, false, now),
        }
        self.best = self.best.max(run.score());
        let best = format!("{:03}", self.best);
        vec![(id("run", self.game), run.text()), (id("best", self.game), best)]
    }
}

fn id(kind: &str, game: GameKind) -> String {
    format!("{kind}/{}", game.name())
}
