//! Everything that one element knows, and the loop that keeps it up to date.

use serde::Deserialize;
use tsify::Tsify;

use super::class_state::{self, ClassState};
use super::controller::{Controller, Outbox};
use super::device::{Device, StorageError};
use super::ladder::Ladder;
use super::launch::{Attributes, BadAttribute, Launch, Ui};
use super::library::{self, Library};
use super::navigation::Navigation;
use super::newcomer::{self, Shown};
use super::players::{self, Roster, rivalry};
use super::preferences::Preferences;
use super::progress::Progress;
use super::rating::Results;
use super::roads::{self, Journey};
use super::store::Store;
use super::{OpenGame, drafts, location, opponent, other_tabs, visitors};
use crate::ai::Level;
use crate::games::GameKind;
use crate::session::{Event, Seed, Setup};

/// After each change, call [`State::advance`] and then [`State::save`].
pub struct State {
    pub attributes: Attributes,
    pub launch: Launch,
    /// Shown in place of everything else.
    pub fault: Option<BadAttribute>,
    pub game: Option<OpenGame>,
    pub navigation: Navigation,
    pub library: Library,
    pub alert: Option<Alert>,
    /// A teacher's, while their task or game is on the board.
    pub limits: Option<Limits>,
    pub reduced_motion: bool,
    pub store: Store,
    /// In memory, for the puzzles of somebody who is none of the device's players.
    pub(super) guest_store: Store,
    /// The id of this tab's player. It is empty on a device that has none.
    pub player: String,
    /// These are copies of what is stored: see [`State::reread`].
    pub roster: Roster,
    pub preferences: Preferences,
    pub progress: Progress,
    pub results: Results,
    pub journey: Journey,
    /// In the order of [`GameKind::BOTH`].
    pub(super) ladders: [Ladder; 2],
    pub class: ClassState,
    pub(super) shown: Shown,
    pub(super) device: Device,
    pub(super) visit: Visit,
    /// In the form for a new game.
    pub(super) last_chosen: Option<Setup>,
    pub(super) aims_told: Vec<GameKind>,
}

/// How an element came to be on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Visit {
    /// The page was reloaded, or gone back to.
    pub is_return: bool,
    /// Tells apart elements of one page that mean the same game. The first has 0.
    pub twin: u32,
}

/// What a pupil may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
pub struct Limits {
    pub hints: bool,
    pub undo: bool,
}

/// What a line at the top of the screen tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alert {
    Storage(StorageError),
    Save,
    /// Something other than a game cannot be read.
    Unreadable,
    /// Another tab went a different way, and both games are kept.
    Forked,
    /// Another tab deleted the game that was open.
    Deleted,
    Computer,
    /// The link that was opened is behind the game that is here.
    OldLink,
    /// It has other moves than a game that is here, and both are kept.
    ChangedLink,
    /// The friend has not had the link that was sent to them.
    FriendBehind,
    /// The player would not go on from a doubtful link.
    KeptGame,
    /// It is meant for the friend.
    OwnLink,
    /// It is of a game whose dice are bound to another browser.
    OtherBrowser,
    /// It is a friend's first, and the player may never have seen the game.
    Invited,
}

impl State {
    pub fn new(attributes: Attributes, visit: Visit, device: Device) -> State {
        let (launch, fault) = match attributes.check() {
            Ok(launch) => (launch, None),
            Err(fault) => (Launch::default(), Some(fault)),
        };
        let store = Store::named(launch.storage.as_deref(), &device);
        let is_damaged = store.has_lost_a_kind() || class_state::has_lost_lone_pupil(&store);
        let mut state = State {
            attributes,
            launch,
            fault,
            game: None,
            navigation: Navigation::default(),
            library: Library::default(),
            alert: is_damaged.then_some(Alert::Unreadable),
            limits: None,
            reduced_motion: false,
            store,
            guest_store: Store::in_memory(),
            player: String::new(),
            roster: Roster::default(),
            preferences: Preferences::default(),
            progress: Progress::default(),
            results: Results::default(),
            journey: Journey::default(),
            ladders: [Ladder::starting_at(Level::EASIEST); 2],
            class: ClassState::default(),
            shown: Shown::default(),
            device,
            visit,
            last_chosen: None,
            aims_told: Vec::new(),
        };
        state.reread();
        if state.fault.is_none() {
            location::open_first(&mut state);
        }
        state
    }

    /// Starts afresh if they mean another game. Returns whether it did.
    pub fn reconfigure(&mut self, attributes: Attributes, twin: u32) -> bool {
        let launch = attributes.check().ok().filter(|_| self.fault.is_none());
        if let Some(launch) = launch.filter(|launch| launch.identity() == self.launch.identity()) {
            self.attributes = attributes;
            self.launch = launch;
            return false;
        }
        let visit = Visit { is_return: false, twin };
        let old = std::mem::replace(self, State::new(attributes, visit, self.device.clone()));
        // It may hold what the browser has refused, or all that there is.
        if old.launch.storage == self.launch.storage {
            self.store = old.store;
            self.reread();
            library::reread(self);
        }
        true
    }

    /// Lets the controller do what is due by now. Returns what it has to tell.
    pub fn advance(&mut self, now: f64) -> Outbox {
        let is_covered = visitors::aim_to_tell(self).is_some();
        let Some(OpenGame { controller, .. }) = &mut self.game else { return Outbox::default() };
        controller.preferences = self.preferences.clone();
        controller.reduced_motion = self.reduced_motion;
        controller.allows_undo = self.limits.is_none_or(|limits| limits.undo);
        controller.allows_offers = !self.launch.has_visitors();
        controller.is_covered = is_covered;
        newcomer::guide(self);
        let Some(controller) = self.controller_mut() else { return Outbox::default() };
        controller.advance(now);
        controller.take_outbox()
    }

    /// Stores what has changed.
    pub fn save(&mut self, outbox: &Outbox) {
        if let Some(game) = self.game.as_mut().filter(|_| outbox.took_turn_back) {
            game.labels.helped = Some(true);
        }
        if outbox.changed {
            super::lines::follow(self, outbox);
            other_tabs::save_game(self);
        }
        let has_ended = outbox.events.iter().any(|event| matches!(event, Event::Ended(_)));
        if has_ended && self.controller().is_some_and(Controller::is_live) {
            opponent::record_result(self);
            rivalry::record_result(self);
            roads::record_result(self);
        }
        if let Some(draft) = &outbox.arranged {
            drafts::put_position(&mut self.store, draft);
        }
        newcomer::note_explanations(self, outbox);
        location::remember(self);
    }

    /// To be called after a write to the store, by this element or another.
    pub fn reread(&mut self) {
        players::reread(self);
        self.preferences = Preferences::read(&self.store);
        self.progress = Progress::read(&self.store);
        self.results = Results::read(&self.store);
        self.journey = Journey::read(&self.store);
        self.ladders = GameKind::BOTH.map(|game| Ladder::read(&self.store, &self.results, game));
        self.class = ClassState::read(&self.store);
        self.shown = Shown::read(&self.store);
    }

    /// A class's game keeps its ban on hints, however it is opened later.
    pub fn set_limits(&mut self, limits: Option<Limits>) {
        self.limits = limits;
        if let Some((game, limits)) = self.game.as_mut().zip(limits) {
            game.labels.unaided = (!limits.hints).then_some(true);
            other_tabs::save_labels(self);
        }
    }

    pub fn alerts(&self) -> Vec<Alert> {
        self.store.error().map(Alert::Storage).into_iter().chain(self.alert).collect()
    }

    /// Takes away any that was about the open game.
    pub(super) fn clear_game_alert(&mut self) {
        self.alert.take_if(|alert| *alert != Alert::Unreadable);
    }

    /// Whether there is a game here that the browser should be asked to keep.
    pub fn is_worth_keeping(&self) -> bool {
        let stored = self.game.as_ref().and_then(|game| game.stored.as_ref());
        let is_ours = self.launch.ui == Ui::Full && self.launch.storage.is_some();
        is_ours && stored.is_some_and(|save| save.session.summary.begun)
    }

    pub fn controller(&self) -> Option<&Controller> {
        self.game.as_ref().map(|game| &game.controller)
    }

    pub fn controller_mut(&mut self) -> Option<&mut Controller> {
        self.game.as_mut().map(|game| &mut game.controller)
    }

    /// Whether two people sit on opposite sides of the screen.
    pub fn is_face_to_face(&self) -> bool {
        let live = self.controller().filter(|controller| controller.is_live());
        let people = live.map_or(0, |controller| controller.session().setup().people().count());
        people == 2 && self.preferences.face_to_face()
    }

    pub fn seed(&self) -> Seed {
        self.launch.seed.unwrap_or_else(|| Seed((self.device.random)()))
    }

    /// In milliseconds since 1970.
    pub fn date(&self) -> f64 {
        (self.device.date)()
    }

    /// What this element's games are found by.
    pub(super) fn origin(&self) -> String {
        match self.visit.twin {
            0 => self.launch.origin.clone(),
            twin => format!("{}|{twin}", self.launch.origin),
        }
    }

    pub(super) fn new_id(&self) -> String {
        format!("{:016x}", (self.device.random)())
    }
}
