//! The kinds of stored data other than games. Each owner declares its own, and is listed here.

use indexmap::IndexMap;

use super::documents::{DOCUMENT, SCHOOL};
use crate::app::class_state::{IN_CLASS, PUPILS};
use crate::app::drafts::{DRAFTS, PLAN};
use crate::app::ladder::LADDER;
use crate::app::mistakes::MISTAKES;
use crate::app::newcomer::SHOWN;
use crate::app::players::{PLAYERS, SCORES};
use crate::app::preferences::{LANGUAGE, SETTINGS};
use crate::app::progress::PROGRESS;
use crate::app::puzzles::PUZZLES;
use crate::app::rating::RATINGS;
use crate::app::roads::LAURELS;
use crate::json::{Json, from_json, read_json, to_json, write_json};

/// Those that have one key each.
pub(super) const KINDS: [&Kind; 15] = [
    &SETTINGS, &LANGUAGE, &PROGRESS, &RATINGS, &LADDER, &DRAFTS, &PLAN, &IN_CLASS, &PUPILS, &SHOWN,
    &PLAYERS, &SCORES, &LAURELS, &PUZZLES, &MISTAKES,
];

/// Each value under its id.
pub type Entries = IndexMap<String, Json>;

/// Entries under one key. A new version of a kind takes a new key.
pub struct Kind {
    pub name: &'static str,
    /// Whether the key holds just one text, whose id is empty. Otherwise it holds a JSON object.
    pub is_bare_text: bool,
    /// Whether each player has their own. Otherwise it belongs to the device.
    pub is_personal: bool,
    /// Its schema. Other entries are kept, and passed over.
    pub accepts: fn(&Json) -> bool,
    /// Takes in another copy of an entry.
    pub merge: fn(&mut Entries, String, Json),
    /// Its ids that earlier releases kept among the settings. One that ends in `/` stands for all
    /// that start with it.
    pub was_in_settings: &'static [&'static str],
}

impl Kind {
    /// Each entry is a text, and the later of two copies wins.
    pub const fn of_texts(name: &'static str) -> Kind {
        Kind {
            name,
            is_bare_text: false,
            is_personal: false,
            accepts: is_text,
            merge: merge_text,
            was_in_settings: &[],
        }
    }

    /// The same, of which each player has their own.
    pub const fn personal(name: &'static str) -> Kind {
        Kind { is_personal: true, ..Kind::of_texts(name) }
    }

    pub(super) fn named(name: &str) -> Option<&'static Kind> {
        if name.starts_with(SCHOOL) {
            return Some(&DOCUMENT);
        }
        KINDS.into_iter().find(|kind| kind.name == name)
    }

    pub(super) fn read(&self, text: &str) -> Option<Entries> {
        if self.is_bare_text {
            return Some(Entries::from_iter([(String::new(), to_json(&text))]));
        }
        read_json(text)
    }

    pub(super) fn write(&self, entries: Entries) -> String {
        if self.is_bare_text {
            return entries.values().filter_map(from_json::<String>).collect();
        }
        write_json(&entries)
    }

    pub(super) fn merge_all(&self, here: &mut Entries, brought: Entries) {
        for (id, value) in brought {
            (self.merge)(here, id, value);
        }
    }

    /// Whether a setting of this id is one of this kind's entries.
    pub(super) fn claims(&self, id: &str) -> bool {
        let matches =
            |own: &&str| if own.ends_with('/') { id.starts_with(own) } else { id == *own };
        self.was_in_settings.iter().any(matches)
    }
}

fn is_text(value: &Json) -> bool {
    from_json::<String>(value).is_some()
}

fn merge_text(entries: &mut Entries, id: String, brought: Json) {
    if is_text(&brought) || !entries.get(&id).is_some_and(is_text) {
        entries.insert(id, brought);
    }
}
