//! The loop of one element: every change goes through [`App::update`], which then lets the table
//! advance, saves, refreshes the panels, draws, asks the worker and tells the host page.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::timers::callback::Timeout;
use sycamore::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::browser::now;
use super::canvas::{Look, Painter};
use super::host::{Host, Report};
use super::sound::Speaker;
use super::state::{State, Trouble};
use crate::view::input::Pointer;
use crate::view::table::{Question, Table};
use crate::view::wording::Words;

type Reader<T> = Box<dyn Fn(&State, &Words) -> T>;

/// A handle that is cheap to copy into closures. It lives as long as the element's scope.
#[derive(Clone, Copy)]
pub struct App {
    core: Signal<Rc<Core>>,
    /// Fires after every change.
    changed: Signal<()>,
    /// What a screen reader is to say next.
    pub speech: Signal<String>,
    scope: NodeHandle,
}

pub struct Core {
    pub host: Host,
    pub words: Words,
    state: RefCell<State>,
    /// Present while the board is shown.
    pub painter: RefCell<Option<Painter>>,
    speaker: RefCell<Speaker>,
    frame: RefCell<Option<AnimationFrame>>,
    timer: RefCell<Option<Timeout>>,
    reports: RefCell<VecDeque<Report>>,
    /// Work for when the panels are up to date, such as moving the focus.
    afterwards: RefCell<Vec<Box<dyn FnOnce()>>>,
    settling: Cell<bool>,
    unsettled: Cell<bool>,
}

impl Core {
    pub fn look(&self, state: &State) -> Look {
        Look::of(state.preferences.material(), &self.host)
    }
}

impl App {
    /// Belongs to the current scope.
    pub fn new(host: Host, words: Words, state: State) -> App {
        let core = Core {
            host,
            words,
            state: RefCell::new(state),
            painter: RefCell::default(),
            speaker: RefCell::default(),
            frame: RefCell::default(),
            timer: RefCell::default(),
            reports: RefCell::default(),
            afterwards: RefCell::default(),
            settling: Cell::new(false),
            unsettled: Cell::new(false),
        };
        let (core, speech) = (create_signal(Rc::new(core)), create_signal(String::new()));
        App { core, changed: create_signal(()), speech, scope: use_current_scope() }
    }

    pub fn core(self) -> Rc<Core> {
        self.core.get_clone_untracked()
    }

    /// Whether the element is still there, for work that was put off.
    pub fn is_alive(self) -> bool {
        self.core.is_alive()
    }

    pub fn text(self, id: &str) -> String {
        self.core().words.get(id)
    }

    pub fn read<T>(self, read: impl FnOnce(&State, &Words) -> T) -> T {
        let core = self.core();
        read(&core.state.borrow(), &core.words)
    }

    /// A signal that follows the state.
    pub fn watch<T: PartialEq>(
        self,
        read: impl Fn(&State, &Words) -> T + 'static,
    ) -> ReadSignal<T> {
        self.watch_with(Box::new(read))
    }

    /// Not generic over the closure, so that each type of value is in the download once.
    fn watch_with<T: PartialEq>(self, read: Reader<T>) -> ReadSignal<T> {
        create_selector(move || {
            self.changed.track();
            self.read(&read)
        })
    }

    /// A signal that follows the open game, and is the default without one.
    pub fn watch_table<T: PartialEq + Default>(
        self,
        read: impl Fn(&Table, &Words) -> T + 'static,
    ) -> ReadSignal<T> {
        self.watch(move |state, words| state.table().map(|t| read(t, words)).unwrap_or_default())
    }

    pub fn update<T>(self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.core().state.borrow_mut());
        self.settle();
        result
    }

    pub fn update_table(self, change: impl FnOnce(&mut Table)) {
        self.update(|state| state.game.as_mut().map(|game| change(&mut game.table)));
    }

    /// Most pointer moves change nothing, or only where a carried piece is drawn.
    pub fn point(self, event: Pointer) {
        let core = self.core();
        let mut state = core.state.borrow_mut();
        let Some(game) = &mut state.game else { return };
        let has_changed = game.table.point(event, &game.layout);
        let is_carrying = game.table.is_carrying();
        drop(state);
        if has_changed || !matches!(event, Pointer::Move { .. }) {
            self.settle();
        } else if is_carrying {
            self.draw_soon();
        }
    }

    /// Runs once the panels show the change in progress, or the next.
    pub fn afterwards(self, work: impl FnOnce() + 'static) {
        self.core().afterwards.borrow_mut().push(Box::new(work));
    }

    /// To be called during a tap or a key press.
    pub fn allow_sound(self) {
        if self.read(|state, _| state.preferences.sound()) {
            self.core().speaker.borrow_mut().wake();
        }
    }

    fn settle(self) {
        let core = self.core();
        core.unsettled.set(true);
        // Refreshing the panels can move the focus, whose listeners update again.
        if core.settling.replace(true) {
            return;
        }
        while core.unsettled.replace(false) {
            let speech = self.advance(&core);
            self.scope.run_in(|| self.changed.set(()));
            core.afterwards.take().into_iter().for_each(|work| work());
            if !speech.is_empty() {
                self.speech.set(speech);
            }
        }
        core.settling.set(false);
        self.draw_soon();
        // Last, and with nothing borrowed, because listeners may call the element's methods.
        let next = || core.reports.borrow_mut().pop_front();
        std::iter::from_fn(next).for_each(|report| core.host.dispatch(&report));
        core.host.changed();
    }

    /// Returns what is to be said.
    fn advance(self, core: &Core) -> String {
        let mut state = core.state.borrow_mut();
        state.fit_table();
        core.words.is_roman.set(state.preferences.roman_numerals());
        let Some(game) = &mut state.game else {
            core.host.cancel();
            core.timer.take();
            return String::new();
        };
        let time = now();
        game.table.advance(time);
        let wait = game.table.next_change().map(|then| (then - time).ceil() as u32);
        core.timer.replace(wait.map(|wait| Timeout::new(wait, move || self.settle())));

        let question = game.table.question();
        if question != game.asked {
            game.asked = question.clone();
            question.map_or_else(|| core.host.cancel(), |question| self.ask(question));
        }
        let outbox = game.table.take_outbox();
        let played = outbox.events.iter().filter(|_| game.table.is_live());
        let reports = played.filter_map(|event| Report::of(event, game.table.session()));
        core.reports.borrow_mut().extend(reports);
        let speech = core.words.announcement(&game.table, &outbox);
        if state.preferences.sound() {
            outbox.sounds.iter().for_each(|&sound| core.speaker.borrow().play(sound));
        }
        if outbox.changed {
            state.save();
            // Saving may find that another tab has gone further, and take its game.
            core.unsettled
                .set(core.unsettled.get() || state.table().is_some_and(Table::has_changed));
            state.is_worth_keeping().then(|| core.host.persist());
        }
        speech
    }

    fn ask(self, question: Question) {
        let reply = JsFuture::from(self.core().host.ask(question.0.to_vec()));
        spawn_local(async move {
            let reply = reply.await.map(|reply| reply.as_string());
            if reply == Ok(None) || !self.is_alive() {
                return;
            }
            let reply = reply.ok().flatten().unwrap_or_default();
            self.update(|state| {
                if state.game.as_mut().is_some_and(|game| !game.table.answer(question, &reply)) {
                    state.trouble = Some(Trouble::Computer);
                }
            });
        });
    }

    /// However many changes come before the next frame, it is drawn once.
    fn draw_soon(self) {
        let on_frame = move |_| {
            self.core().frame.take();
            self.draw();
        };
        self.core().frame.borrow_mut().get_or_insert_with(|| request_animation_frame(on_frame));
    }

    pub fn draw(self) {
        let core = self.core();
        let (state, mut painter) = (core.state.borrow(), core.painter.borrow_mut());
        let Some((game, painter)) = state.game.as_ref().zip(painter.as_mut()) else { return };
        let far_side_reads =
            state.is_face_to_face() && game.table.active_side() != game.near_side();
        painter.prepare(&game.layout, core.look(&state), &core.words);
        painter.paint(&game.table.scene(&game.layout, now()), far_side_reads);
        if game.table.is_moving() {
            self.draw_soon();
        }
    }
}
