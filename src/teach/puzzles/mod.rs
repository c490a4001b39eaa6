//! A player's puzzles: their rating, what comes next, their weak themes, and the timed run.
//!
//! All of it is worked out from stored entries, and each change gives the entries to store. See
//! `docs/reference/formats.md`, since they are a stored format. Of two copies of an entry the
//! greater text wins, but the lesser of a first try, so each text begins with a number of fixed
//! width.

mod choice;
pub mod daily;
mod log;
pub mod run;
mod themes;

pub use log::Log;
pub use themes::{Standing, Theme};

/// What the id of a first try starts with.
pub const FIRST_TRY: &str = "first/";

/// An id, and its text.
pub type Entry = (String, String);

#[derive(Clone, Debug)]
#[cfg_attr(feature = "border", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "border", serde(rename_all = "camelCase"))]
pub struct RatedPuzzle {
    pub name: String,
    /// From 1, for the simplest kind of task, to 3.
    pub grade: i32,
    /// On the scale of the ratings.
    pub difficulty: i32,
    pub themes: Vec<String>,
    /// Only these are chosen for a player, who may not know the game's other rulesets.
    pub has_usual_rules: bool,
    /// It has been solved, perhaps at a time when no tries were stored.
    pub is_done: bool,
}

/// How a try ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "border", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "border", serde(rename_all = "camelCase"))]
pub enum Attempt {
    Solved,
    Missed,
    Hinted,
}

impl Attempt {
    fn letter(self) -> char {
        match self {
            Attempt::Solved => 's',
            Attempt::Missed => 'm',
            Attempt::Hinted => 'h',
        }
    }

    fn from_letter(letter: char) -> Option<Attempt> {
        let all = [Attempt::Solved, Attempt::Missed, Attempt::Hinted];
        all.into_iter().find(|attempt| attempt.letter() == letter)
    }
}

fn text_of<'a>(entries: &'a [Entry], id: &str) -> Option<&'a str> {
    entries.iter().find(|entry| entry.0 == id).map(|entry| entry.1.as_str())
}

/// A number below `end` that looks random, but follows from the others. So a reload or a second tab
/// makes the same choice.
fn draw(seed: u64, index: usize, end: usize) -> usize {
    let mut bits = (seed ^ ((index as u64) << 44)).wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    ((bits >> 32) % end.max(1) as u64) as usize
}

/// The standard library's sort would add several kilobytes to the engine for each type.
fn sorted_by_key<T>(items: impl Iterator<Item = T>, key: impl Fn(&T) -> i64) -> Vec<T> {
    let mut sorted = Vec::new();
    for item in items {
        let place = sorted.partition_point(|other| key(other) <= key(&item));
        sorted.insert(place, item);
    }
    sorted
}
