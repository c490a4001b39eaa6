//! The one way to storage. See `docs/reference/formats.md`, since the keys are a stored format.
//!
//! Every write rereads and merges. What cannot be read is never written over, and what the browser
//! refuses is held, reads as if it were stored, and is tried again.

mod documents;
mod folders;
mod games;
mod kinds;
mod migration;

use std::rc::Rc;

use indexmap::{IndexMap, IndexSet};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

pub use documents::SCHOOL;
pub use folders::moved_to_owner;
pub use games::{GAME, Unreadable, may_be_correspondence, may_go_on, read_save};
pub use kinds::{Entries, Kind};

use super::device::{Device, Memory, Storage, StorageError};
use super::preferences::SETTINGS;
use crate::json::{Json, from_json, to_json};
use crate::session::CHECKSUM;
use kinds::KINDS;

const ROOT: &str = "lusoria/";
/// Added to the key of something that cannot be read, to make the key of what follows it.
const SEQUEL: char = '~';
/// Those of `encodeURIComponent`.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'_')
    .remove(b'.')
    .remove(b'!')
    .remove(b'~')
    .remove(b'*')
    .remove(b'\'')
    .remove(b'(')
    .remove(b')');

pub struct Store {
    storage: Rc<dyn Storage>,
    tab_storage: Rc<dyn Storage>,
    /// What every key of this `storage` name starts with.
    prefix: String,
    /// What the names of the chosen player's own kinds start with. It is empty for the first player.
    folder: String,
    held: IndexMap<String, Held>,
}

struct Held {
    text: String,
    /// What was stored when this was refused. If that changes, the two are merged.
    over: Option<String>,
    cause: StorageError,
}

impl Store {
    /// Without a name, nothing is stored.
    pub fn named(name: Option<&str>, device: &Device) -> Store {
        let Some(name) = name else { return Store::in_memory() };
        let mut store = Store {
            storage: device.storage.clone(),
            tab_storage: device.tab_storage.clone(),
            prefix: format!("{ROOT}{}/", utf8_percent_encode(name, ESCAPED)),
            ..Store::in_memory()
        };
        store.migrate();
        store
    }

    pub fn in_memory() -> Store {
        Store {
            storage: Rc::new(Memory::default()),
            tab_storage: Rc::new(Memory::default()),
            prefix: format!("{ROOT}/"),
            folder: String::new(),
            held: IndexMap::new(),
        }
    }

    /// Why something is held that should be stored.
    pub fn error(&self) -> Option<StorageError> {
        self.held.values().next().map(|held| held.cause)
    }

    /// Those that can be used. The others stay as they are.
    pub fn entries(&self, kind: &Kind) -> Entries {
        let (_, mut entries) = self.latest(self.key_of(kind), kind);
        if !self.is_in_folder(kind) {
            kind.merge_all(&mut entries, self.left_in_settings(kind));
        }
        entries.retain(|_, value| (kind.accepts)(value));
        entries
    }

    pub fn texts(&self, kind: &Kind) -> IndexMap<String, String> {
        let entries = self.entries(kind).into_iter();
        entries.filter_map(|(id, value)| Some((id, from_json(&value)?))).collect()
    }

    /// Each entry is merged with the one that has its id.
    pub fn put(&mut self, kind: &Kind, entries: impl IntoIterator<Item = (String, Json)>) {
        let entries = Entries::from_iter(entries);
        // With no room to move them, the settings go on holding the newer copy.
        let (key, kind) = match self.is_in_folder(kind) || self.move_out_of_settings(kind) {
            true => (self.key_of(kind), kind),
            false => (self.key(SETTINGS.name), &SETTINGS),
        };
        self.change(key, kind, |here| kind.merge_all(here, entries));
    }

    pub fn put_text(&mut self, kind: &Kind, id: &str, text: &str) {
        self.put(kind, [(id.to_owned(), to_json(&text))]);
    }

    pub fn remove(&mut self, kind: &Kind, id: &str) {
        let remove = |here: &mut Entries| here.retain(|other, _| other != id);
        if !self.is_in_folder(kind) && !self.move_out_of_settings(kind) && kind.claims(id) {
            self.change(self.key(SETTINGS.name), &SETTINGS, remove);
        }
        self.change(self.key_of(kind), kind, remove);
    }

    /// Whether some of it has been passed over because it cannot be read.
    pub fn is_damaged(&self, kind: &Kind) -> bool {
        let (key, entries) = self.latest(self.key_of(kind), kind);
        key.ends_with(SEQUEL) || entries.values().any(|value| !(kind.accepts)(value))
    }

    /// Whether some kind is so damaged that none of it can be used.
    pub fn has_lost_a_kind(&self) -> bool {
        KINDS.into_iter().any(|kind| {
            let (key, _) = self.latest(self.key_of(kind), kind);
            key.ends_with(SEQUEL) && self.get(&key).is_none()
        })
    }

    /// The stored text of this name.
    pub fn item(&self, name: &str) -> Option<String> {
        self.get(&self.key(name))
    }

    /// Every name and text of this `storage` name.
    pub fn own_items(&self) -> IndexMap<String, String> {
        self.items(|key| key.strip_prefix(&self.prefix))
    }

    pub fn items_starting_with(&self, start: &str) -> IndexMap<String, String> {
        self.items(|key| key.strip_prefix(&self.prefix).filter(|name| name.starts_with(start)))
    }

    /// For a migration. With no text, the item is deleted.
    pub fn replace_item(&mut self, name: &str, text: Option<String>) {
        match text {
            Some(text) => self.set(self.key(name), text),
            None => self.delete(&self.key(name)),
        }
    }

    /// Every name and text of all other `storage` names, with which each name starts.
    pub fn other_items(&self) -> IndexMap<String, String> {
        self.items(|key| key.strip_prefix(ROOT).filter(|_| !key.starts_with(&self.prefix)))
    }

    /// Merges one of [`Store::own_items`] in. Returns whether that added to the games.
    pub fn restore(&mut self, name: &str, text: String) -> bool {
        self.merge(self.key(name), text)
    }

    /// Works on another `storage` name, as [`Store::other_items`] writes it.
    pub fn under_name(&mut self, name: &str, work: impl FnOnce(&mut Store)) {
        let own = std::mem::replace(&mut self.prefix, format!("{ROOT}{name}/"));
        work(self);
        self.prefix = own;
    }

    /// Tries again to store what is held.
    pub fn retry(&mut self) {
        for (key, held) in std::mem::take(&mut self.held) {
            self.release(key, held);
        }
    }

    /// Under every name: on a shared computer nothing should be left.
    pub fn erase_everything(&mut self) {
        self.held.clear();
        for storage in [&self.storage, &self.tab_storage] {
            let ours = storage.keys().into_iter().filter(|key| key.starts_with(ROOT));
            for key in ours {
                storage.remove(&key);
            }
        }
    }

    pub fn of_tab(&self, name: &str) -> Option<String> {
        self.tab_storage.get(&self.key(name))
    }

    pub fn set_for_tab(&self, name: &str, text: Option<&str>) {
        match text {
            // Without it, a reload still finds the game, by Continue or by its attributes.
            Some(text) => self.tab_storage.set(&self.key(name), text).unwrap_or_default(),
            None => self.tab_storage.remove(&self.key(name)),
        }
    }

    /// This key or the sequel that is written to in its place, and what is there.
    fn latest(&self, mut key: String, kind: &Kind) -> (String, Entries) {
        loop {
            let sequel = format!("{key}{SEQUEL}");
            let entries = self.get(&key).map_or(Some(Entries::new()), |text| kind.read(&text));
            match entries.filter(|_| self.get(&sequel).is_none()) {
                Some(entries) => return (key, entries),
                None => key = sequel,
            }
        }
    }

    /// Returns whether the browser has stored the change.
    fn change(&mut self, key: String, kind: &Kind, change: impl FnOnce(&mut Entries)) -> bool {
        let (key, mut entries) = self.latest(key, kind);
        change(&mut entries);
        self.set(key.clone(), kind.write(entries));
        !self.held.contains_key(&key)
    }

    fn delete(&mut self, key: &str) {
        self.held.swap_remove(key);
        self.storage.remove(key);
        self.retry();
    }

    fn merge(&mut self, key: String, text: String) -> bool {
        let name = key[ROOT.len()..].split_once('/').map_or("", |(_, name)| name);
        if name.starts_with(GAME) {
            return self.merge_game(key, text);
        }
        let kind = Kind::named(folders::split(name).1.trim_end_matches(SEQUEL));
        match kind.and_then(|kind| Some((kind, kind.read(&text)?))) {
            Some((kind, entries)) => {
                let first_key = key.trim_end_matches(SEQUEL).to_owned();
                self.change(first_key, kind, |here| kind.merge_all(here, entries));
            }
            None => match self.get(&key) {
                Some(here) if here == text => {}
                None if kind.is_none() => self.set(key, text),
                _ => self.set(spare_key(&key, &text), text),
            },
        }
        false
    }

    fn items(&self, name_of: impl Fn(&str) -> Option<&str>) -> IndexMap<String, String> {
        let item = |key: String| Some((name_of(&key)?.to_owned(), self.get(&key)?));
        self.keys().into_iter().filter_map(item).collect()
    }

    fn key(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }

    fn keys(&self) -> IndexSet<String> {
        self.storage.keys().into_iter().chain(self.held.keys().cloned()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.held.get(key).map(|held| held.text.clone()).or_else(|| self.storage.get(key))
    }

    fn set(&mut self, key: String, text: String) {
        match self.held.swap_remove(&key) {
            Some(held) => {
                self.release(key.clone(), Held { text, ..held });
                // If there is room for this, there may be for the rest.
                if !self.held.contains_key(&key) {
                    self.retry();
                }
            }
            None => {
                if let Err(cause) = self.storage.set(&key, &text) {
                    let over = self.storage.get(&key);
                    self.held.insert(key, Held { text, over, cause });
                }
            }
        }
    }

    fn release(&mut self, key: String, Held { text, over, .. }: Held) {
        if self.storage.get(&key) == over {
            self.set(key, text);
        } else {
            self.merge(key, text);
        }
    }
}

/// Where a text goes if its own key is taken. The same every time, to make no duplicates.
fn spare_key(key: &str, text: &str) -> String {
    format!("{key}-{:08x}", CHECKSUM.checksum(text.as_bytes()))
}
