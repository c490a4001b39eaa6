//! Which puzzle comes next.

use std::ops::RangeInclusive;

use super::draw;
use super::log::{Log, Record, Try};

/// A player solves five in seven of the puzzles that are this far below their rating.
const EASIER_BY: i32 = 160;
/// Puzzles whose difficulties differ by less are as good as each other.
const SPREAD: usize = 80;
/// A puzzle counts as this much further off for each of the latest ones that had its main theme.
const MONOTONY: i32 = 80;
/// A puzzle fits if it is no more than this much easier or harder than is wanted.
const FITTING: RangeInclusive<i32> = -350..=200;
/// So many new puzzles come between two that have returned.
const NEW_BETWEEN: usize = 2;
/// Where no new puzzle fits any more, one still comes after so many old ones, to move the rating.
const OLD_BETWEEN: usize = 3;
/// A newcomer's first puzzles are of the simplest kind, until so many are solved.
const WARM_UP: usize = 3;

impl Log {
    /// The name of the puzzle that fits best. `None` if no puzzle has that theme.
    pub fn next(&self, theme: Option<&str>, now: i64) -> Option<&str> {
        let offered = self.offered(theme);
        let wanted = self.wanted_difficulty(&offered)?;
        let distance = |record: &Record| (record.puzzle.difficulty - wanted).abs();
        let fits = |record: &Record| FITTING.contains(&(record.puzzle.difficulty - wanted));

        let seed = self.latest_time() as u64;
        let untried = offered.iter().copied().enumerate().filter(|(_, record)| record.is_new());
        let (latest_theme, in_a_row) = self.latest_theme();
        let monotony = |record: &Record| match theme {
            None if record.main_theme() == latest_theme => MONOTONY * in_a_row as i32,
            _ => 0,
        };
        let cost = |index, it| distance(it) + monotony(it) + draw(seed, index, SPREAD) as i32;
        let new = untried
            .min_by_key(|&(index, it)| (!fits(it), cost(index, it)))
            .map(|(_, record)| record);
        // One that was missed twice, and is too hard, waits until the player is stronger.
        let is_in_reach =
            |it: &Record| it.later.is_none() || it.puzzle.difficulty - wanted <= *FITTING.end();
        let due = self.due(now).into_iter().find(|it| it.is_offered(theme) && is_in_reach(it));
        let (new_in_a_row, old_in_a_row) = self.latest_series();

        let returning = due.filter(|_| new_in_a_row >= NEW_BETWEEN);
        let fitting = new.filter(|record| fits(record) || old_in_a_row >= OLD_BETWEEN);
        let repeat = || self.repeat(&offered, fits);
        let chosen = returning.or(fitting).or(due).or_else(repeat).or(new);
        Some(&chosen.unwrap_or(offered[0]).puzzle.name)
    }

    /// The name of the missed puzzle that has waited longest, if any has come back.
    pub fn next_due(&self, now: i64) -> Option<&str> {
        self.due(now).first().map(|record| record.puzzle.name.as_str())
    }

    fn offered(&self, theme: Option<&str>) -> Vec<&Record> {
        let is_solved = |record: &&Record| !record.is_new() && !record.is_missed();
        let is_warming_up =
            theme.is_none() && self.records.iter().filter(is_solved).count() < WARM_UP;
        let suits = |record: &Record| !is_warming_up || record.puzzle.grade == 1;
        self.records.iter().filter(|record| record.is_offered(theme) && suits(record)).collect()
    }

    fn wanted_difficulty(&self, offered: &[&Record]) -> Option<i32> {
        let difficulties = || offered.iter().map(|record| record.puzzle.difficulty);
        // Whoever has never missed may be far stronger than their rating, and easy ones would not show it.
        let is_flawless = self.records.iter().filter_map(|it| it.first).all(Try::is_solved);
        let rating = self.rating();
        let is_climbing = is_flawless && rating.results() >= WARM_UP;
        let wanted = rating.rating() as i32 - if is_climbing { 0 } else { EASIER_BY };
        Some(wanted.clamp(difficulties().min()?, difficulties().max()?))
    }

    /// The main theme of the latest try, and how many tries in a row have had it.
    fn latest_theme(&self) -> (Option<&str>, usize) {
        let tried = self.in_order(Record::latest);
        let themes = || tried.iter().rev().map(|(record, _)| record.main_theme());
        let latest = themes().next().flatten();
        (latest, themes().take_while(|&theme| theme == latest).count())
    }

    /// How many of the very latest tries were at new puzzles, and how many at old ones.
    fn latest_series(&self) -> (usize, usize) {
        let tried = self.in_order(Record::latest);
        let count = |was_old| {
            tried.iter().rev().take_while(|(record, _)| record.later.is_some() == was_old).count()
        };
        (count(false), count(true))
    }

    /// Of the solved puzzles that fit, the one that was seen longest ago. It is never the latest.
    fn repeat<'a>(
        &self,
        offered: &[&'a Record],
        fits: impl Fn(&Record) -> bool,
    ) -> Option<&'a Record> {
        let time = |record: &Record| record.latest().map(|latest| latest.time);
        let latest = Some(self.latest_time());
        let old = offered.iter().copied().filter(|it| !it.is_new() && time(it) != latest);
        old.min_by_key(|it| (it.is_missed(), !fits(it), time(it)))
    }
}
