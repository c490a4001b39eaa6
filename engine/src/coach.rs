//! The engine of the coach's worker: the protocol, and two commands that are no public interface.

use lusoria::games::{Move, Position};
use lusoria::protocol;
use lusoria::teach::review::{Weighed, weigh};
use lusoria::teach::rollout::trial;
use wasm_bindgen::prelude::*;

/// After so many turns of a trial, the net judges the rest.
const TRIAL_TURNS: usize = 8;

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

    pub fn begin(&mut self, line: &str) -> Option<String> {
        let answer = match line.split_once(' ') {
            Some(("weigh", turn)) => self.weigh(turn),
            Some(("trial", rest)) => self.trial(rest),
            _ => return self.0.begin(line),
        };
        Some(answer.unwrap_or_else(|| format!("error: `{line}` does not fit the position")))
    }

    pub fn resume(&mut self) -> Option<String> {
        self.0.resume()
    }
}

impl Engine {
    /// `weigh MOVE`
    fn weigh(&self, turn: &str) -> Option<String> {
        let Weighed { best, standing, loss, luck } =
            weigh(self.0.position(), &turn.parse().ok()?).ok()?;
        Some(format!("{best}|{standing}|{loss}|{luck}"))
    }

    /// `trial NUMBER|MOVE|MOVE…` gives the chance that each move came to.
    fn trial(&self, arguments: &str) -> Option<String> {
        let mut parts = arguments.split('|');
        let number = parts.next()?.parse().ok()?;
        let chance = |text: &str| match self.0.position().try_play(&text.parse::<Move>().ok()?) {
            Ok(Position::Scripta(after)) => Some(trial(&after, number, TRIAL_TURNS).to_string()),
            _ => None,
        };
        Some(parts.map(chance).collect::<Option<Vec<_>>>()?.join("|"))
    }
}
