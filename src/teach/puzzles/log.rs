//! A player's tries at the puzzles of one game, and the rating that follows from the first ones.
//!
//! Only a puzzle's first and latest tries are kept, so the log stops growing when all are tried.

use super::{Attempt, Entry, FIRST_TRY, RatedPuzzle, sorted_by_key};
use crate::glicko::Glicko;

const LATER_TRY: &str = "later/";

const NEWCOMER: f64 = 900.0;
/// Difficulties are estimates, and taken to be right to about this.
const DIFFICULTY_DEVIATION: f64 = 100.0;

/// A missed puzzle comes back after so many others.
const WAIT_AFTER_MISS: usize = 6;
const WAIT_AFTER_SECOND_MISS: usize = 30;
/// Or else after so many seconds, which is on the next day.
const LONGEST_WAIT: i64 = 12 * 60 * 60;

#[derive(Clone, Copy)]
pub(super) struct Try {
    /// Seconds since 1970.
    pub time: i64,
    pub attempt: Attempt,
    /// As it was then, so that a new estimate changes nobody's rating.
    pub difficulty: i32,
}

impl Try {
    fn read(text: &str) -> Option<Try> {
        let mut words = text.split(' ');
        Some(Try {
            time: words.next()?.parse().ok().filter(|time| (0..10_000_000_000).contains(time))?,
            attempt: Attempt::from_letter(words.next()?.parse().ok()?)?,
            difficulty: words.next()?.parse().ok().filter(|it| (0..=4000).contains(it))?,
        })
    }

    fn text(self) -> String {
        format!("{:010} {} {}", self.time, self.attempt.letter(), self.difficulty)
    }

    pub fn is_solved(self) -> bool {
        self.attempt == Attempt::Solved
    }
}

/// What a player has done with one puzzle.
pub(super) struct Record {
    pub puzzle: RatedPuzzle,
    pub first: Option<Try>,
    pub later: Option<Try>,
}

impl Record {
    pub fn latest(&self) -> Option<Try> {
        self.later.or(self.first)
    }

    pub fn is_new(&self) -> bool {
        self.latest().is_none() && !self.puzzle.is_done
    }

    pub fn is_missed(&self) -> bool {
        self.latest().is_some_and(|latest| !latest.is_solved())
    }

    /// The one that its hint names.
    pub fn main_theme(&self) -> Option<&str> {
        self.puzzle.themes.first().map(String::as_str)
    }

    /// Whether it has the usual rules, and this theme if one is given.
    pub fn is_offered(&self, theme: Option<&str>) -> bool {
        let has_theme = |theme| self.puzzle.themes.iter().any(|own| own == theme);
        self.puzzle.has_usual_rules && theme.is_none_or(has_theme)
    }

    /// `others` have been tried since.
    fn is_due(&self, others: usize, now: i64) -> bool {
        let wait = if self.later.is_some() { WAIT_AFTER_SECOND_MISS } else { WAIT_AFTER_MISS };
        let has_waited = |latest: Try| others >= wait || now - latest.time >= LONGEST_WAIT;
        self.is_missed() && self.latest().is_some_and(has_waited)
    }
}

/// Every `now` is in seconds since 1970.
pub struct Log {
    pub(super) records: Vec<Record>,
}

impl Log {
    /// Entries of other puzzles, and those that cannot be read, are passed over.
    pub fn read(puzzles: Vec<RatedPuzzle>, entries: &[Entry]) -> Log {
        let untried = |puzzle| Record { puzzle, first: None, later: None };
        let mut log = Log { records: puzzles.into_iter().map(untried).collect() };
        for (id, text) in entries {
            if let Some(record) = id.strip_prefix(FIRST_TRY).and_then(|it| log.named(it)) {
                record.first = Try::read(text);
            }
            if let Some(record) = id.strip_prefix(LATER_TRY).and_then(|it| log.named(it)) {
                record.later = Try::read(text);
            }
        }
        log
    }

    /// Gives the entry to store. There is none for another try at a puzzle that was missed and has
    /// not come back yet, since the player still remembers what failed.
    pub fn add(&mut self, name: &str, attempt: Attempt, now: i64) -> Option<Entry> {
        let is_due = self.due(now).iter().any(|record| record.puzzle.name == name);
        // The order must hold even if the clock is set back.
        let time = now.max(self.latest_time() + 1);
        let record = self.named(name).filter(|record| is_due || !record.is_missed())?;
        let new = Try { time, attempt, difficulty: record.puzzle.difficulty };
        let (prefix, slot) = match record.is_new() {
            true => (FIRST_TRY, &mut record.first),
            false => (LATER_TRY, &mut record.later),
        };
        *slot = Some(new);
        Some((format!("{prefix}{name}"), new.text()))
    }

    pub fn rating(&self) -> Glicko {
        let mut rating = Glicko::starting_at(NEWCOMER);
        for (_, first) in self.in_order(|record| record.first) {
            let half_points = if first.is_solved() { 2 } else { 0 };
            rating.add(first.difficulty.into(), DIFFICULTY_DEVIATION, half_points);
        }
        rating
    }

    /// The names of the puzzles whose latest try failed.
    pub fn missed(&self) -> Vec<String> {
        let missed = self.records.iter().filter(|record| record.is_missed());
        missed.map(|record| record.puzzle.name.clone()).collect()
    }

    /// How many missed puzzles have come back.
    pub fn due_count(&self, now: i64) -> usize {
        self.due(now).len()
    }

    /// Whether a puzzle that could be chosen is still untried.
    pub fn has_new(&self) -> bool {
        self.records.iter().any(|record| record.is_offered(None) && record.is_new())
    }

    /// The missed puzzles that have waited long enough, the oldest first.
    pub(super) fn due(&self, now: i64) -> Vec<&Record> {
        let tried = self.in_order(Record::latest);
        let mut due = Vec::new();
        for (index, &(record, _)) in tried.iter().enumerate() {
            if record.is_due(tried.len() - 1 - index, now) {
                due.push(record);
            }
        }
        due
    }

    /// Each puzzle that has such a try, the earliest first.
    pub(super) fn in_order(&self, which: fn(&Record) -> Option<Try>) -> Vec<(&Record, Try)> {
        let tries = self.records.iter().filter_map(|record| Some((record, which(record)?)));
        sorted_by_key(tries, |(_, it)| it.time)
    }

    pub(super) fn latest_time(&self) -> i64 {
        self.records.iter().filter_map(Record::latest).map(|it| it.time).max().unwrap_or(0)
    }

    fn named(&mut self, name: &str) -> Option<&mut Record> {
        self.records.iter_mut().find(|record| record.puzzle.name == name)
    }
}
