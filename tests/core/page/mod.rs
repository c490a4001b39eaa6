//! The border, driven as the page drives it: intents go in as JSON, and views come out as JSON.

mod analysis;
mod cursor;
mod dialogs;
mod haste;
mod host;
mod opponents;
mod phrases;
mod roads;
mod routes;
mod updates;

use std::cell::Cell;
use std::rc::Rc;

use lusoria::app::controller::Controller;
use lusoria::app::device::{Device, Memory};
use lusoria::app::{State, Visit};
use lusoria::page::Presenter;
use lusoria::view::geometry::point;
use serde_json::{Map, Value, json};

/// What the page knows, which is only what has crossed.
struct Page {
    presenter: Presenter,
    device: Device,
    now: f64,
    views: Map<String, Value>,
    /// The names of the views that the last change sent.
    crossed: Vec<String>,
    /// Those of the last change.
    effects: Vec<Value>,
}

/// Counts up, so that ids differ and each save is later than the last.
fn tick() -> u64 {
    thread_local!(static COUNT: Cell<u64> = const { Cell::new(0) });
    COUNT.replace(COUNT.get() + 1)
}

impl Page {
    fn open(attributes: Value) -> Page {
        let device = Device {
            storage: Rc::new(Memory::default()),
            tab_storage: Rc::new(Memory::default()),
            date: || tick() as f64,
            random: tick,
        };
        let attributes = serde_json::from_value(attributes).unwrap();
        Page::new(State::new(attributes, Visit::default(), device.clone()), device)
    }

    fn for_two(rules: &str) -> Page {
        Page::open(json!({"rules": rules, "dark": "human", "seed": "1"}))
    }

    fn new(state: State, device: Device) -> Page {
        let mut presenter = Presenter::new(state);
        presenter.board_size = point(600.0, 600.0);
        let mut page = Page {
            presenter,
            device,
            now: 0.0,
            views: Map::new(),
            crossed: Vec::new(),
            effects: Vec::new(),
        };
        page.settle();
        page
    }

    fn reload(&mut self) {
        let attributes = self.presenter.state.attributes.clone();
        let visit = Visit { is_return: true, twin: 0 };
        *self = Page::new(State::new(attributes, visit, self.device.clone()), self.device.clone());
    }

    fn send(&mut self, intent: Value) {
        self.try_to_send(intent).unwrap();
    }

    /// Panics on what is no intent at all.
    fn try_to_send(&mut self, intent: Value) -> Result<(), String> {
        let read = serde_json::from_value(intent.clone());
        let outcome = self.presenter.send(read.unwrap_or_else(|why| panic!("{intent}: {why}")));
        self.settle();
        outcome.map_err(|refused| refused.0)
    }

    fn play(&mut self, turn: &str) {
        self.send(json!({"host": {"play": turn}}));
    }

    fn ask(&self, name: &str, question: Value) -> Value {
        let query = serde_json::from_value(json!({name: question})).unwrap();
        json!(self.presenter.ask(query))[name].take()
    }

    /// Lets time pass until nothing more happens by itself.
    fn settle(&mut self) {
        self.crossed.clear();
        self.effects.clear();
        loop {
            self.presenter.settle(self.now);
            self.take_update();
            match self.presenter.state.controller().and_then(Controller::next_change) {
                Some(then) => self.now = then,
                None => return,
            }
        }
    }

    fn take_update(&mut self) {
        let update = self.presenter.take_update();
        for view in update.views {
            let Value::Object(named) = json!(view) else { panic!("{view:?} has no name") };
            phrases::check(&json!(named));
            named.iter().for_each(|(name, view)| phrases::check_is_loaded(name, view));
            self.crossed.extend(named.keys().cloned());
            self.views.extend(named);
        }
        for effect in update.effects {
            phrases::check(&json!(effect));
            phrases::check_is_loaded("effect", &json!(effect));
            self.effects.push(json!(effect));
        }
    }

    /// The values of the last change's effects of this kind.
    fn effects_of(&self, kind: &str) -> Vec<Value> {
        let of_kind = self.effects.iter().filter(|effect| effect["kind"] == kind);
        of_kind.map(|effect| effect["value"].clone()).collect()
    }

    fn location(&self) -> Value {
        self.views["route"]["location"].clone()
    }

    /// The name and place of each cell, in the order of the grid.
    fn grid(&self) -> Vec<Value> {
        let rows = self.views["grid"]["rows"].as_array().into_iter().flatten();
        rows.flat_map(|row| row.as_array().unwrap().clone()).collect()
    }

    fn index_of(&self, name: &str) -> usize {
        self.grid().iter().position(|cell| cell[0] == name).unwrap()
    }

    fn moves(&self) -> Value {
        self.ask("state", Value::Null)["moves"].take()
    }
}
