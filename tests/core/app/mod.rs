//! The application, with tabs that share a storage of limited size.

mod at_the_board;
mod bringing;
mod correspondence;
mod inscriptions;
mod ladder;
mod migration;
mod mistakes;
mod newcomers;
mod opponents;
mod other_tabs;
mod players;
mod puzzles;
mod reloading;
mod seats;
mod storing;
mod visitors;

use std::cell::Cell;
use std::rc::Rc;

use lusoria::app::controller::Action;
use lusoria::app::device::{Device, Memory, Storage, StorageError};
use lusoria::app::launch::Attributes;
use lusoria::app::{State, Visit};
use lusoria::app::{importing, opening};

use crate::support::turn;

#[derive(Default)]
struct Disk {
    memory: Memory,
    is_full: Cell<bool>,
}

impl Storage for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.memory.get(key)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        if self.is_full.get() { Err(StorageError::Full) } else { self.memory.set(key, text) }
    }

    fn remove(&self, key: &str) {
        self.memory.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.memory.keys()
    }
}

#[derive(Default)]
struct Browser(Rc<Disk>);

struct Tab {
    state: State,
    device: Device,
}

/// Counts up, so that ids differ and each save is later than the last.
fn tick() -> u64 {
    thread_local!(static COUNT: Cell<u64> = const { Cell::new(0) });
    COUNT.replace(COUNT.get() + 1)
}

impl Browser {
    /// `attributes` is like `rules=scripta pieces=5, dark=human`.
    fn open(&self, attributes: &str) -> Tab {
        let pairs = attributes.split(", ").filter_map(|pair| pair.split_once('='));
        let attributes = serde_json::from_value(pairs.collect()).unwrap();
        let (storage, tab_storage) = (self.0.clone(), Rc::new(Memory::default()));
        let device = Device { storage, tab_storage, date: || tick() as f64, random: tick };
        Tab::new(attributes, Visit::default(), device)
    }

    fn get(&self, name: &str) -> Option<String> {
        self.0.get(&format!("lusoria//{name}"))
    }

    fn set(&self, name: &str, text: &str) {
        self.0.set(&format!("lusoria//{name}"), text).unwrap();
    }
}

impl Tab {
    fn new(attributes: Attributes, visit: Visit, device: Device) -> Tab {
        let mut tab = Tab { state: State::new(attributes, visit, device.clone()), device };
        tab.change(|_| {});
        tab
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.state);
        let mut now = 0.0;
        loop {
            let outbox = self.state.advance(now);
            self.state.save(&outbox);
            match self.state.controller().and_then(|controller| controller.next_change()) {
                Some(then) => now = then,
                None => return result,
            }
        }
    }

    fn act(&mut self, action: Action) {
        self.change(|state| opening::act(state, action));
    }

    fn play(&mut self, text: &str) {
        self.change(|state| state.game.as_mut().unwrap().controller.play(turn(text)).unwrap());
    }

    fn import(&mut self, text: &str) {
        self.change(|state| importing::import(state, text, text.len())).unwrap();
    }

    fn moves(&self) -> Vec<String> {
        self.state.controller().unwrap().session().game().move_texts()
    }

    fn reload(&mut self) {
        let visit = Visit { is_return: true, twin: 0 };
        *self = Tab::new(self.state.attributes.clone(), visit, self.device.clone());
    }
}

const TWO_PEOPLE: &str = "rules=latrunculi, dark=human";
