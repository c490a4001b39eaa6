//! What the element's own JavaScript asks of Rust. None of it is a public interface.

use wasm_bindgen::prelude::*;

use super::element::{Player, attributes};
use super::panels::Screen;
use super::state::State;
use super::storage::Store;

#[wasm_bindgen]
impl Player {
    /// Like [`Player::kept`], for before there is a player.
    #[wasm_bindgen(js_name = keptFor)]
    pub fn kept_for(given: JsValue, name: &str) -> Option<String> {
        Store::named(attributes(given).ok()?.check().ok()?.storage.as_deref()).read(name)
    }

    pub fn kept(&self, name: &str) -> Option<String> {
        self.app.read(|state, _| state.store.read(name))
    }

    /// Stores a text beside the games and settings.
    pub fn keep(&self, name: &str, text: String) {
        self.app.update(|state| state.store.write(name, text));
    }

    pub fn preference(&self, key: &str) -> Option<String> {
        self.app.read(|state, _| state.preferences.text(key).map(str::to_owned))
    }

    pub fn prefer(&self, key: &str, value: &str) {
        self.app.update(|state| state.prefer(key, value));
    }

    #[wasm_bindgen(js_name = idleSeconds)]
    pub fn idle_seconds(&self) -> Option<u32> {
        self.app.read(|state, _| state.launch.kiosk)
    }

    pub fn screen(&self) -> String {
        self.app.read(|state, _| Screen::of(state).name().to_owned())
    }

    #[wasm_bindgen(js_name = goHome)]
    pub fn go_home(&self) {
        self.app.update(State::go_home);
    }

    #[wasm_bindgen(js_name = showPage)]
    pub fn show_page(&self) {
        self.app.update(State::show_page);
    }
}
