//! The lessons and puzzles that a player has finished.

use serde::Serialize;
use tsify::Tsify;

use super::mistakes::MISTAKES;
use super::store::{Kind, Store};

const TASK: &str = "done/";
const DAY: &str = "daily/";

/// An entry is there or not, so two copies add up.
pub const PROGRESS: Kind = Kind { was_in_settings: &[TASK, DAY], ..Kind::personal("progress") };

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Progress {
    /// Their names.
    pub tasks: Vec<String>,
    /// On which the daily puzzle was solved, like `2027-01-31`.
    pub days: Vec<String>,
    /// The names of the puzzles that were made of their own mistakes.
    pub mistakes: Vec<String>,
}

impl Progress {
    pub fn read(store: &Store) -> Progress {
        let texts = store.texts(&PROGRESS);
        let under = |prefix| {
            texts.keys().filter_map(|id| id.strip_prefix(prefix)).map(str::to_owned).collect()
        };
        let mistakes = store.texts(&MISTAKES).keys().cloned().collect();
        Progress { tasks: under(TASK), days: under(DAY), mistakes }
    }
}

pub fn finish_task(store: &mut Store, name: &str) {
    store.put_text(&PROGRESS, &format!("{TASK}{name}"), "yes");
}

pub fn forget_task(store: &mut Store, name: &str) {
    store.remove(&PROGRESS, &format!("{TASK}{name}"));
}

pub fn solve_daily(store: &mut Store, day: &str) {
    store.put_text(&PROGRESS, &format!("{DAY}{day}"), "yes");
}
