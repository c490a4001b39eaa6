//! Stores what a player has done at puzzles. `teach::puzzles` writes and reads the entries, in the
//! engine's module.

use indexmap::IndexMap;

use super::State;
use super::store::{Entries, Kind};
use crate::json::{Json, from_json};
use crate::teach::puzzles::FIRST_TRY;

pub const PUZZLES: Kind = Kind { merge, ..Kind::personal("puzzles") };

/// Whether the entries outlast the visit. A kiosk and a learning platform store nothing, and a
/// pupil is not the player whose tablet it is.
pub fn are_kept(state: &State) -> bool {
    state.launch.storage.is_some() && state.class.link.is_empty()
}

pub fn entries(state: &State) -> IndexMap<String, String> {
    let store = if are_kept(state) { &state.store } else { &state.guest_store };
    store.texts(&PUZZLES)
}

pub fn put(state: &mut State, id: &str, text: &str) {
    let store = if are_kept(state) { &mut state.store } else { &mut state.guest_store };
    store.put_text(&PUZZLES, id, text);
}

/// The earlier of two first tries wins. Of anything else it is the greater text, which is the
/// later try or the better score.
fn merge(entries: &mut Entries, id: String, brought: Json) {
    let here = entries.get(&id).and_then(from_json::<String>);
    let wins = match (from_json::<String>(&brought), here) {
        (_, None) => true,
        (None, _) => false,
        (Some(text), Some(here)) => (text < here) == id.starts_with(FIRST_TRY),
    };
    if wins {
        entries.insert(id, brought);
    }
}
