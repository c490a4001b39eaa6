//! What the computer player's worker is asked. None of it is a public interface.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use lusoria::ai::{Repertoire, net};
use lusoria::games::{GameKind, Position};
use lusoria::protocol;
use wasm_bindgen::prelude::*;

use crate::job::Job;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

/// The games that this crate's features name.
struct BuiltIn;

impl Repertoire for BuiltIn {
    fn has(game: GameKind) -> bool {
        match game {
            GameKind::Latrunculi => cfg!(feature = "latrunculi"),
            GameKind::Scripta => cfg!(feature = "scripta"),
        }
    }
}

#[wasm_bindgen]
pub struct Engine {
    protocol: Rc<RefCell<protocol::Engine<BuiltIn>>>,
    missed_net: Cell<Option<&'static str>>,
}

impl Engine {
    pub(crate) fn check_net(&self, position: &Position) -> Result<(), JsError> {
        self.missed_net.set(net::lacking(BuiltIn::game(position).rules()));
        self.missed_net.get().map_or(Ok(()), |_| Err(JsError::new("a net is missing")))
    }
}

#[wasm_bindgen]
impl Engine {
    pub fn start() -> Engine {
        let protocol = protocol::Engine::with_repertoire(now);
        Engine { protocol: Rc::new(protocol.into()), missed_net: Cell::new(None) }
    }

    /// The net for want of which the last question failed. Install it, and ask again.
    #[wasm_bindgen(js_name = missedNet)]
    pub fn missed_net(&self) -> Option<String> {
        self.missed_net.take().map(str::to_owned)
    }

    #[cfg(feature = "scripta")]
    #[wasm_bindgen(js_name = installNet)]
    pub fn install_net(&self, name: &str, bytes: &[u8]) -> Result<bool, JsError> {
        install_net(name, bytes).map(|()| true)
    }

    /// Lines of the protocol. The last one's answer is given.
    #[wasm_bindgen(unchecked_return_type = "Slow<string>")]
    pub fn commands(&self, lines: Vec<String>) -> Result<Job, JsError> {
        let (engine, mut answer) = (self.protocol.clone(), None);
        for line in lines {
            answer = engine.borrow_mut().begin(&line);
            self.check_net(engine.borrow().position())?;
        }
        Ok(Job::new(move || answer.take().or_else(|| engine.borrow_mut().resume())))
    }
}

#[cfg(feature = "scripta")]
#[wasm_bindgen(js_name = installNet)]
pub fn install_net(name: &str, bytes: &[u8]) -> Result<(), JsError> {
    net::install(name, bytes).ok_or_else(|| JsError::new(&format!("the net `{name}` is damaged")))
}
