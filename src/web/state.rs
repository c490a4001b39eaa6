//! Which screen and game are open, and keeping that in storage.

use super::browser;
use super::storage::Store;
use crate::games::{GameKind, Side};
use crate::session::{Save, Seed, Session, Setup};
use crate::view::geometry::Point;
use crate::view::launch::{Attributes, BadAttribute, Launch};
use crate::view::layout::{Layout, Room};
use crate::view::preferences::{Preference, Preferences};
use crate::view::table::{Action, Offer, Primary, Question, Table};

pub struct State {
    pub attributes: Attributes,
    pub launch: Launch,
    /// Shown in place of everything else.
    pub fault: Option<BadAttribute>,
    /// `None` on the first screen.
    pub game: Option<OpenGame>,
    /// The unfinished games that the first screen offers.
    resumable: Vec<Save>,
    pub dialog: Option<Dialog>,
    pub preferences: Preferences,
    pub trouble: Option<Trouble>,
    /// The room for the board.
    pub board_size: Point,
    store: Store,
}

pub struct OpenGame {
    pub table: Table,
    pub layout: Layout,
    pub flipped: bool,
    /// What the worker has been asked.
    pub asked: Option<Question>,
    id: String,
    revision: u32,
    origin: String,
}

impl OpenGame {
    /// The side that is shown at the bottom.
    pub fn near_side(&self) -> Side {
        if self.flipped { Side::Dark } else { Side::Light }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    NewGame(Box<Setup>),
    Rules(Box<Setup>),
    Unfinished(GameKind),
    Menu,
    Settings,
    Moves,
    Dice,
    Keys,
    /// With what has been typed so far.
    TypeMove(String),
    Resign,
    /// Asks a person to accept.
    Offer(Offer),
    Route,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Storage,
    Save,
    Computer,
}

impl State {
    /// Opens whatever the attributes lead to.
    pub fn new(attributes: Attributes) -> State {
        let (launch, fault) = match attributes.check() {
            Ok(launch) => (launch, None),
            Err(fault) => (Launch::default(), Some(fault)),
        };
        let store = Store::named(launch.storage.as_deref());
        let mut state = State {
            attributes,
            launch,
            fault,
            game: None,
            resumable: Vec::new(),
            dialog: None,
            preferences: store.preferences(),
            trouble: None,
            board_size: Point::default(),
            store,
        };
        if state.fault.is_none() {
            state.open_first();
        }
        state
    }

    pub fn reconfigure(&mut self, attributes: Attributes) {
        let same_game = |launch: &Launch| {
            (&launch.origin, &launch.storage) == (&self.launch.origin, &self.launch.storage)
        };
        match attributes.check() {
            Ok(launch) if self.fault.is_none() && same_game(&launch) => {
                (self.attributes, self.launch) = (attributes, launch);
            }
            _ => *self = State { board_size: self.board_size, ..State::new(attributes) },
        }
    }

    fn open_first(&mut self) {
        let Launch { origin, direct, setup, .. } = &self.launch;
        // A player may have gone on to other rules, but a link should give the game that it names.
        let fits =
            |save: &Save| save.origin == *origin && save.session.rules() == Some(setup.rules);
        let save = match self.store.open_game(origin).map(|id| self.store.game(&id)) {
            Some(None) => {
                self.trouble = Some(Trouble::Save);
                None
            }
            Some(of_this_tab) => of_this_tab,
            None if *direct => self.store.games().into_iter().find(fits),
            None => None,
        };
        if let Some(save) = save.filter(|save| !save.session.finished) {
            self.resume(&save);
        }
        match self.game {
            None if self.launch.direct => self.start(self.launch.setup.clone()),
            None => self.go_home(),
            Some(_) => {}
        }
    }

    pub fn table(&self) -> Option<&Table> {
        self.game.as_ref().map(|game| &game.table)
    }

    pub fn seed(&self) -> Seed {
        self.launch.seed.unwrap_or_else(|| Seed(browser::random()))
    }

    pub fn start(&mut self, setup: Setup) {
        self.open_new(Session::new(setup, self.seed()));
    }

    pub fn open_new(&mut self, session: Session) {
        self.open(session, format!("{:016x}", browser::random()), 0, self.launch.origin.clone());
    }

    pub fn resume(&mut self, save: &Save) {
        match save.open() {
            Ok(session) => self.open(session, save.id.clone(), save.revision, save.origin.clone()),
            Err(_) => self.trouble = Some(Trouble::Save),
        }
    }

    pub fn go_home(&mut self) {
        // Where nothing is stored, the game being left can still be continued.
        let leaving = self.game.as_ref().map(|game| self.save_of(game));
        self.close_game();
        self.store.set_open_game(&self.launch.origin, None);
        let earlier = std::mem::take(&mut self.resumable);
        let mut seen = Vec::new();
        for save in leaving.into_iter().chain(self.store.games()).chain(earlier) {
            if !seen.contains(&save.id) {
                seen.push(save.id.clone());
                self.resumable
                    .extend(Some(save).filter(|s| s.session.begun && !s.session.finished));
            }
        }
    }

    /// The unfinished games of one kind, the latest first.
    pub fn unfinished(&self, game: GameKind) -> impl Iterator<Item = &Save> {
        let is_of_kind =
            move |save: &&Save| save.session.rules().is_some_and(|rules| rules.kind() == game);
        self.resumable.iter().filter(is_of_kind)
    }

    pub fn act(&mut self, action: Action) {
        self.dialog = None;
        let Some(OpenGame { table, .. }) = &mut self.game else { return };
        if action == Action::Primary && table.primary() == Some(Primary::Rematch) {
            let setup = table.session().rematch();
            self.start(setup);
        } else {
            table.act(action);
        }
    }

    /// The computer answers at once. A person is asked.
    pub fn offer(&mut self, offer: Offer) {
        match self.table().and_then(|table| table.session().setup().lone_person()) {
            Some(_) => self.act(Action::Offer(offer)),
            None => self.dialog = Some(Dialog::Offer(offer)),
        }
    }

    pub fn visible_dialog(&self) -> Option<Dialog> {
        let is_choosing = self.table().is_some_and(|table| !table.choice().is_empty());
        self.dialog.clone().or(is_choosing.then_some(Dialog::Route))
    }

    pub fn dismiss_dialog(&mut self) {
        if let (None, Some(game)) = (self.dialog.take(), &mut self.game) {
            game.table.stop_choosing();
        }
    }

    pub fn prefer(&mut self, preference: Preference, value: &str) {
        self.preferences.set(preference, value);
        if self.store.set_preferences(&self.preferences).is_err() {
            self.trouble = Some(Trouble::Storage);
        }
    }

    /// Whether two people sit on opposite sides of the screen.
    pub fn is_face_to_face(&self) -> bool {
        let both_people = self.table().is_some_and(|t| t.session().setup().people().count() == 2);
        both_people && self.preferences.face_to_face()
    }

    /// Hands the table what it needs to know of its surroundings.
    pub fn fit_table(&mut self) {
        let Some(game) = &mut self.game else { return };
        let room = room(game.table.session(), self.board_size, game.flipped, &self.preferences);
        if game.layout.room != room {
            game.layout = Layout::new(room);
        }
        game.table.preferences.clone_from(&self.preferences);
        game.table.reduced_motion = browser::prefers_reduced_motion();
    }

    pub fn save(&mut self) {
        let Some(game) = &mut self.game else { return };
        game.revision = game.revision.saturating_add(1);
        let stored = self.game.as_ref().map(|game| self.store.save(&self.save_of(game)));
        match stored {
            Some(Err(_)) => self.trouble = Some(Trouble::Storage),
            _ => self.trouble = self.trouble.filter(|&trouble| trouble != Trouble::Storage),
        }
    }

    fn save_of(&self, game: &OpenGame) -> Save {
        Save {
            version: Save::VERSION,
            id: game.id.clone(),
            revision: game.revision,
            updated: js_sys::Date::now(),
            origin: game.origin.clone(),
            session: game.table.session().into(),
        }
    }

    fn open(&mut self, session: Session, id: String, revision: u32, origin: String) {
        self.close_game();
        self.resumable.retain(|save| save.id != id);
        self.store.set_open_game(&self.launch.origin, Some(&id));
        let flipped = session.setup().lone_person() == Some(Side::Dark);
        let layout = Layout::new(room(&session, self.board_size, flipped, &self.preferences));
        let table =
            Table::new(session, self.preferences.clone(), browser::prefers_reduced_motion());
        self.game = Some(OpenGame { table, layout, flipped, asked: None, id, revision, origin });
        self.fault = None;
    }

    fn close_game(&mut self) {
        self.dialog = None;
        let Some(game) = self.game.take() else { return };
        self.trouble = self.trouble.filter(|&trouble| trouble == Trouble::Storage);
        // Another tab may have begun it, so the stored copy decides.
        if self.store.game(&game.id).is_some_and(|save| !save.session.begun) {
            self.store.delete(&game.id);
        }
    }
}

fn room(session: &Session, size: Point, flipped: bool, preferences: &Preferences) -> Room {
    let (rules, inscription) = (session.position().rules(), preferences.inscription());
    Room { rules, width: size.x, height: size.y, flipped, inscription }
}
