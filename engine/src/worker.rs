//! The engine protocol for JavaScript. It is internal to the worker, and no public interface.

use lusoria::protocol;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen]
pub struct Engine(protocol::Engine);

#[wasm_bindgen]
impl Engine {
    pub fn start() -> Engine {
        Engine(protocol::Engine::new(now))
    }

    /// Answers a command, or starts a search and gives `undefined`.
    pub fn begin(&mut self, line: &str) -> Option<String> {
        self.0.begin(line)
    }

    /// Runs one slice of the search, and answers if that was the last.
    pub fn resume(&mut self) -> Option<String> {
        self.0.resume()
    }
}
