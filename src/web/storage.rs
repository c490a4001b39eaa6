//! Saves and settings in `localStorage`, and in `sessionStorage` which game this tab has open.
//!
//! The keys are part of the stored format: see `docs/formats.md`.

use gloo::utils::window;
use serde::Deserialize;
use web_sys::Storage;

use super::browser::{from_json, to_json};
use crate::session::{Save, SaveError};
use crate::view::library::Unreadable;
use crate::view::preferences::Preferences;

const ROOT: &str = "lusoria/";
const GAME: &str = "game/";
const SETTINGS: &str = "settings";
/// An element that stores nothing remembers this many games, so that a kiosk's memory stays flat.
const MOST_REMEMBERED: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotStored {
    Blocked,
    Full,
}

/// What another tab has changed.
pub enum Change<'a> {
    Settings,
    Game(&'a str),
}

#[derive(Default)]
pub struct Store {
    /// `None` stores nothing.
    prefix: Option<String>,
    /// Names and values that the browser would not take, the latest last. They read as if stored.
    held: Vec<(String, String)>,
}

impl Store {
    pub fn named(name: Option<&str>) -> Store {
        let prefix = name.map(|name| format!("{ROOT}{}/", js_sys::encode_uri_component(name)));
        Store { prefix, held: Vec::new() }
    }

    /// Why something is held that should be stored.
    pub fn trouble(&self) -> Option<NotStored> {
        let cause = || if local().is_some() { NotStored::Full } else { NotStored::Blocked };
        (self.prefix.is_some() && !self.held.is_empty()).then(cause)
    }

    pub fn preferences(&self) -> Preferences {
        self.read(SETTINGS).and_then(|json| from_json(&json)).unwrap_or_default()
    }

    pub fn set_preferences(&mut self, preferences: &Preferences) {
        self.write(SETTINGS, to_json(preferences));
    }

    pub fn ids(&self) -> Vec<String> {
        let stored = self.prefix.iter().zip(local()).flat_map(|(prefix, storage)| {
            keys(&storage)
                .into_iter()
                .filter_map(move |key| Some(key.strip_prefix(prefix)?.to_owned()))
        });
        let names = stored.filter(|name| self.held.iter().all(|(held, _)| held != name));
        let names = names.chain(self.held.iter().map(|(name, _)| name.clone()));
        names.filter_map(|name| Some(name.strip_prefix(GAME)?.to_owned())).collect()
    }

    pub fn game(&self, id: &str) -> Option<Result<Save, Unreadable>> {
        self.text_of(id).map(|json| read_save(&json))
    }

    pub fn text_of(&self, id: &str) -> Option<String> {
        self.read(&format!("{GAME}{id}"))
    }

    pub fn save(&mut self, id: &str, save: &Save) {
        self.set_text_of(id, to_json(save));
    }

    pub fn set_text_of(&mut self, id: &str, text: String) {
        self.write(&format!("{GAME}{id}"), text);
    }

    pub fn delete(&mut self, id: &str) {
        let name = format!("{GAME}{id}");
        self.held.retain(|(held, _)| *held != name);
        if let Some((storage, key)) = local().zip(self.key(&name)) {
            // Storage that can be read does not refuse this.
            let _ = storage.remove_item(&key);
        }
        self.store_held();
    }

    /// Under every name: on a shared computer nothing should be left.
    pub fn erase_everything(&mut self) {
        self.held.clear();
        for storage in [local(), of_tab()].into_iter().flatten().filter(|_| self.prefix.is_some()) {
            for key in keys(&storage).iter().filter(|key| key.starts_with(ROOT)) {
                let _ = storage.remove_item(key);
            }
        }
    }

    pub fn change<'a>(&self, key: &'a str) -> Option<Change<'a>> {
        match key.strip_prefix(self.prefix.as_ref()?)? {
            SETTINGS => Some(Change::Settings),
            name => name.strip_prefix(GAME).map(Change::Game),
        }
    }

    /// The id of the game that this tab had open.
    pub fn open_game(&self, origin: &str) -> Option<String> {
        of_tab()?.get_item(&self.key(&format!("open/{origin}"))?).ok()?
    }

    pub fn set_open_game(&self, origin: &str, id: Option<&str>) {
        let Some((storage, key)) = of_tab().zip(self.key(&format!("open/{origin}"))) else {
            return;
        };
        // Without this, a reload still finds the game, by Continue or by its attributes.
        let _ = match id {
            Some(id) => storage.set_item(&key, id),
            None => storage.remove_item(&key),
        };
    }

    fn key(&self, name: &str) -> Option<String> {
        Some(format!("{}{name}", self.prefix.as_ref()?))
    }

    pub fn read(&self, name: &str) -> Option<String> {
        let held = self.held.iter().find(|(held, _)| held == name).map(|(_, value)| value.clone());
        held.or_else(|| local()?.get_item(&self.key(name)?).ok()?)
    }

    pub fn write(&mut self, name: &str, value: String) {
        self.held.retain(|(held, _)| held != name);
        self.held.push((name.to_owned(), value));
        self.store_held();
        let oldest_game = self.held.iter().position(|(name, _)| name.starts_with(GAME));
        let has_too_many = self.prefix.is_none() && self.held.len() > MOST_REMEMBERED;
        if let Some(oldest) = oldest_game.filter(|_| has_too_many) {
            self.held.remove(oldest);
        }
    }

    fn store_held(&mut self) {
        let Some((storage, prefix)) = local().zip(self.prefix.as_ref()) else { return };
        let stores = |(name, value): &mut (String, String)| {
            storage.set_item(&format!("{prefix}{name}"), value).is_ok()
        };
        while self.held.pop_if(stores).is_some() {}
    }
}

pub fn read_save(json: &str) -> Result<Save, Unreadable> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    from_json(json).filter(|save: &Save| save.version == Save::VERSION).ok_or_else(|| {
        let version = from_json(json).map_or(0, |Versioned { version }| version);
        SaveError::Version(version).into()
    })
}

/// Merely asking for storage throws where it is blocked.
fn local() -> Option<Storage> {
    window().local_storage().ok()?
}

fn of_tab() -> Option<Storage> {
    window().session_storage().ok()?
}

fn keys(storage: &Storage) -> Vec<String> {
    (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
}
