//! Saves and settings in `localStorage`, and in `sessionStorage` which game this tab has open.
//!
//! The keys are part of the stored format: see `docs/architecture.md`.

use gloo::utils::window;
use js_sys::JSON;
use serde::Serialize;
use serde::de::DeserializeOwned;
use web_sys::Storage;

use super::browser::to_js;
use crate::session::Save;
use crate::view::preferences::Preferences;

/// Storage is blocked or full.
pub struct NotStored;

/// Stores nothing if it has no name.
#[derive(Default)]
pub struct Store {
    prefix: Option<String>,
}

impl Store {
    pub fn named(name: Option<&str>) -> Store {
        let prefix = name.map(|name| format!("lusoria/{}/", js_sys::encode_uri_component(name)));
        Store { prefix }
    }

    pub fn preferences(&self) -> Preferences {
        self.read("settings").unwrap_or_default()
    }

    pub fn set_preferences(&self, preferences: &Preferences) -> Result<(), NotStored> {
        self.write("settings", preferences)
    }

    pub fn game(&self, id: &str) -> Option<Save> {
        self.read(&format!("game/{id}"))
    }

    /// The latest first.
    pub fn games(&self) -> Vec<Save> {
        let Some((storage, start)) = self.local("game/") else { return Vec::new() };
        let keys =
            (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        let mut saves: Vec<Save> =
            keys.filter_map(|key| self.game(key.strip_prefix(&start)?)).collect();
        saves.sort_unstable_by(|a, b| b.updated.total_cmp(&a.updated));
        saves
    }

    pub fn save(&self, save: &Save) -> Result<(), NotStored> {
        self.write(&format!("game/{}", save.id), save)
    }

    pub fn delete(&self, id: &str) {
        if let Some((storage, key)) = self.local(&format!("game/{id}")) {
            // A game with no moves that stays behind does no harm.
            let _ = storage.remove_item(&key);
        }
    }

    /// The id of the game that this tab had open.
    pub fn open_game(&self, origin: &str) -> Option<String> {
        let (storage, key) = self.of_tab(origin)?;
        storage.get_item(&key).ok()?
    }

    pub fn set_open_game(&self, origin: &str, id: Option<&str>) {
        let Some((storage, key)) = self.of_tab(origin) else { return };
        // Without this, a reload still finds the game, by Continue or by its attributes.
        let _ = match id {
            Some(id) => storage.set_item(&key, id),
            None => storage.remove_item(&key),
        };
    }

    /// Merely asking for storage throws where it is blocked.
    fn local(&self, name: &str) -> Option<(Storage, String)> {
        let key = format!("{}{name}", self.prefix.as_ref()?);
        Some((window().local_storage().ok()??, key))
    }

    fn of_tab(&self, origin: &str) -> Option<(Storage, String)> {
        let key = format!("{}open/{origin}", self.prefix.as_ref()?);
        Some((window().session_storage().ok()??, key))
    }

    fn read<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        let (storage, key) = self.local(name)?;
        serde_wasm_bindgen::from_value(JSON::parse(&storage.get_item(&key).ok()??).ok()?).ok()
    }

    fn write(&self, name: &str, value: &impl Serialize) -> Result<(), NotStored> {
        if self.prefix.is_none() {
            return Ok(());
        }
        let (storage, key) = self.local(name).ok_or(NotStored)?;
        let json = String::from(JSON::stringify(&to_js(value)).map_err(|_| NotStored)?);
        storage.set_item(&key, &json).map_err(|_| NotStored)
    }
}
