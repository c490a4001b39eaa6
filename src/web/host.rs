//! What `www/js/element.js` lends to Rust, and the events that go back out through it.

use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit, HtmlElement, ShadowRoot};

use super::browser::to_js;
use super::files::File;
use crate::games::{BySide, Outcome};
use crate::session::{Event, Session};

#[wasm_bindgen]
extern "C" {
    pub type Host;

    #[wasm_bindgen(method, getter)]
    pub fn element(this: &Host) -> HtmlElement;

    #[wasm_bindgen(method, getter)]
    pub fn root(this: &Host) -> ShadowRoot;

    /// Sends commands to the worker, in place of any earlier ones. Gives the last one's answer,
    /// or `null` if they were replaced or cancelled.
    #[wasm_bindgen(method)]
    pub fn ask(this: &Host, commands: Vec<String>) -> js_sys::Promise;

    #[wasm_bindgen(method)]
    pub fn cancel(this: &Host);

    /// `undefined` where there is no full screen.
    #[wasm_bindgen(method, js_name = isFullScreen)]
    pub fn is_full_screen(this: &Host) -> Option<bool>;

    #[wasm_bindgen(method, js_name = toggleFullScreen)]
    pub fn toggle_full_screen(this: &Host);

    /// `contents` is a text or a canvas.
    #[wasm_bindgen(method)]
    pub fn download(this: &Host, name: &str, extension: &str, contents: &JsValue);

    /// Copies the text of a field. Gives whether that worked.
    #[wasm_bindgen(method)]
    pub fn copy(this: &Host, field: &JsValue) -> js_sys::Promise;

    #[wasm_bindgen(method, js_name = filesOf)]
    pub fn files_of(this: &Host, event: &web_sys::Event) -> Vec<File>;

    #[wasm_bindgen(method, js_name = textOf)]
    pub fn text_of(this: &Host, event: &web_sys::Event) -> String;

    /// The address that links lead to.
    #[wasm_bindgen(method, getter)]
    pub fn site(this: &Host) -> String;

    #[wasm_bindgen(method)]
    pub fn date(this: &Host, milliseconds: f64, language: &str) -> String;

    /// Asks the browser, once, not to clear its storage.
    #[wasm_bindgen(method)]
    pub fn persist(this: &Host);
}

/// The `detail` of an event. See `docs/element.md`.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Report {
    Move {
        #[serde(rename = "move")]
        turn: String,
        side: &'static str,
        number: usize,
        captures: Vec<String>,
        position: String,
        result: String,
    },
    End {
        result: String,
        winner: Option<&'static str>,
        position: String,
        score: Option<BySide<u32>>,
        record: String,
    },
}

impl Report {
    pub fn of(event: &Event, session: &Session) -> Option<Report> {
        match event {
            Event::Moved { position, ply, number } => Some(Report::Move {
                turn: ply.turn.to_string(),
                side: ply.side.name(),
                number: *number,
                captures: position.captures(&ply.turn).iter().map(ToString::to_string).collect(),
                position: ply.after.to_string(),
                result: Outcome::text(ply.after.outcome()),
            }),
            Event::Ended(outcome) => Some(Report::End {
                result: outcome.to_string(),
                winner: outcome.winner.map(|side| side.name()),
                position: session.position().to_string(),
                score: session.score(),
                record: session.record().to_string(),
            }),
            Event::Rolled { .. } | Event::Stepped { .. } => None,
        }
    }
}

impl Host {
    pub fn dispatch(&self, report: &Report) {
        let name = match report {
            Report::Move { .. } => "lusoria-move",
            Report::End { .. } => "lusoria-end",
        };
        let options = CustomEventInit::new();
        options.set_bubbles(true);
        options.set_composed(true);
        options.set_detail(&to_js(report));
        let event = CustomEvent::new_with_event_init_dict(name, &options).unwrap_throw();
        self.element().dispatch_event(&event).unwrap_throw();
    }
}
