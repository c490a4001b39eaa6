//! How the latest daily puzzle went, for the text that is shared.

use super::{Attempt, Entry, text_of};

const ID: &str = "daily";
/// A longer row would not fit on a line. The solve is added even so.
const MOST_ATTEMPTS: usize = 9;

/// In order. `day` is like `2027-01-31`.
pub fn attempts(entries: &[Entry], day: &str) -> Vec<Attempt> {
    let letters = text_of(entries, ID).and_then(|text| text.strip_prefix(day));
    letters.unwrap_or_default().chars().filter_map(Attempt::from_letter).collect()
}

/// Gives the entry to store. Nothing counts after the solve.
pub fn add(entries: &[Entry], day: &str, attempt: Attempt) -> Option<Entry> {
    let mut all = attempts(entries, day);
    let has_room = all.len() < MOST_ATTEMPTS || attempt == Attempt::Solved;
    if all.contains(&Attempt::Solved) || !has_room {
        return None;
    }
    all.push(attempt);
    let letters: String = all.into_iter().map(Attempt::letter).collect();
    Some((ID.to_owned(), format!("{day} {letters}")))
}
