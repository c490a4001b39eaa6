//! Which screen and game are open.

mod keeping;
mod library;

pub use library::News;

use super::browser;
use super::storage::{NotStored, Store};
use crate::games::{Position, Side};
use crate::session::{Save, Seed, Session, Setup};
use crate::view::Inscription;
use crate::view::geometry::Point;
use crate::view::import::ImportError;
use crate::view::launch::{Attributes, BadAttribute, Launch, Ui};
use crate::view::layout::{Layout, Room};
use crate::view::preferences::Preferences;
use crate::view::table::{Action, Offer, Primary, Question, Table};

pub struct State {
    pub attributes: Attributes,
    pub launch: Launch,
    /// Shown in place of everything else.
    pub fault: Option<BadAttribute>,
    pub game: Option<OpenGame>,
    /// What is shown without a game, and what a replay goes back to.
    pub lobby: Lobby,
    pub library: library::Library,
    pub dialog: Option<Dialog>,
    pub preferences: Preferences,
    pub trouble: Option<Trouble>,
    /// The room for the board.
    pub board_size: Point,
    pub store: Store,
    /// A teacher may forbid it.
    pub allows_undo: bool,
}

pub struct OpenGame {
    pub table: Table,
    pub layout: Layout,
    pub flipped: bool,
    /// What the worker has been asked.
    pub asked: Option<Question>,
    pub id: String,
    /// The save as this tab last wrote or read it.
    stored: Option<Save>,
    origin: String,
    /// The finished game that this one was taken back from.
    undone_from: Option<String>,
    /// The game that a replay or the editor was opened from.
    back_to: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lobby {
    Home,
    Library,
    /// One that JavaScript fills.
    Page,
}

impl OpenGame {
    /// The side that is shown at the bottom.
    pub fn near_side(&self) -> Side {
        if self.flipped { Side::Dark } else { Side::Light }
    }

    fn face_side_to_move(&mut self) {
        let session = self.table.session();
        let near = session.setup().lone_person().unwrap_or(session.position().turn());
        self.flipped = near == Side::Dark;
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    NewGame(Box<Setup>),
    Rules(Box<Setup>),
    /// Asks who is to play from a position.
    PlayFrom(Box<Setup>),
    /// These two name a stored game. Without one, it is what is on the board.
    Entry(String),
    Share(Option<String>),
    Import(Option<ImportError>),
    Erase,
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
    Storage(NotStored),
    Save,
    /// Another tab went a different way, and both games are kept.
    Forked,
    /// Another tab deleted the game that was open.
    Deleted,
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
            lobby: Lobby::Home,
            library: library::Library::default(),
            dialog: None,
            preferences: store.preferences(),
            trouble: None,
            board_size: Point::default(),
            store,
            allows_undo: true,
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
        let Launch { origin, direct, setup, .. } = self.launch.clone();
        let latest_that_fits = || {
            let saves = self.saves().into_iter().filter(|(_, save)| save.origin == origin);
            // A player may have gone on to other rules, but an address should give the game it names.
            let fitting = saves.filter(|(_, save)| {
                save.session.outline().is_ok_and(|o| o.setup.rules == setup.rules)
            });
            fitting.max_by_key(|(_, save)| save.updated as i64).map(|(id, _)| id)
        };
        let id = self.store.open_game(&origin).or_else(|| direct.then(latest_that_fits)?);
        let is_finished = |id: &String| matches!(self.store.game(id), Some(Ok(save)) if save.session.summary.finished);
        if let Some(id) = id.filter(|id| !is_finished(id)) {
            self.resume(&id);
        }
        match self.game {
            None if direct => self.start(setup),
            None => self.go_home(),
            Some(_) => {}
        }
    }

    /// Storage comes last, since its notice stays for as long as its trouble.
    pub fn visible_trouble(&self) -> Option<Trouble> {
        self.trouble.or_else(|| self.store.trouble().map(Trouble::Storage))
    }

    /// Whether there is a game here that the browser should be asked to keep.
    pub fn is_worth_keeping(&self) -> bool {
        let stored = self.game.as_ref().and_then(|game| game.stored.as_ref());
        let is_ours = self.launch.ui == Ui::Full && self.launch.storage.is_some();
        is_ours && stored.is_some_and(|save| save.session.summary.begun)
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
        self.open(session, new_id(), None, self.launch.origin.clone());
    }

    pub fn resume(&mut self, id: &str) {
        if let Some((save, session)) = self.stored_game(id) {
            let origin = save.origin.clone();
            self.open(session, id.to_owned(), Some(save), origin);
        }
    }

    pub fn replay(&mut self, id: &str) {
        self.resume(id);
        self.game.iter_mut().for_each(|game| game.table.begin_replay());
        self.store.set_open_game(&self.launch.origin, None);
    }

    pub fn replay_open_game(&mut self) {
        self.step_aside(Table::begin_replay);
    }

    /// Starts a new game from the move that the replay shows.
    pub fn branch(&mut self) {
        if let Some(session) = self.table().and_then(Table::branch) {
            self.open_new(session);
        }
    }

    pub fn edit(&mut self, position: Position) {
        if self.game.is_none() {
            self.open_unsaved(&position, &|table| table.begin_editing(&position));
        } else {
            self.step_aside(|table| table.begin_editing(&position));
        }
    }

    pub fn open_unsaved(&mut self, position: &Position, begin: &dyn Fn(&mut Table)) {
        self.start(Setup::new(position.rules()));
        self.store.set_open_game(&self.launch.origin, None);
        self.game.iter_mut().for_each(|game| begin(&mut game.table));
    }

    /// Uses the board for something else, and remembers the game.
    fn step_aside(&mut self, begin: impl FnOnce(&mut Table)) {
        self.dialog = None;
        let Some(game) = &mut self.game else { return };
        if game.table.is_live() {
            game.back_to = Some(game.id.clone());
        }
        begin(&mut game.table);
    }

    /// From a replay or the editor, back to where it was opened.
    pub fn leave(&mut self) {
        let (lobby, back_to) =
            (self.lobby, self.game.as_ref().and_then(|game| game.back_to.clone()));
        back_to.inspect(|id| self.resume(id));
        match self.table().is_some_and(Table::is_live) {
            true => {}
            false if self.launch.ui != Ui::Full => self.start(self.launch.setup.clone()),
            false if lobby == Lobby::Library => self.show_library(),
            false => self.go_home(),
        }
    }

    /// A game from the editor's position, if that can be played.
    pub fn edited_setup(&self) -> Option<Setup> {
        let position = self.table()?.editor()?.position().ok()?;
        let seats = self.launch.setup.seats.clone();
        Some(Setup { position: Some(position), seats, ..Setup::new(position.rules()) })
    }

    /// The whole game, and as much of it as the board shows.
    pub fn to_share(&self, id: Option<&str>) -> Option<(Session, Session)> {
        let whole = match (id, self.edited_setup()) {
            (Some(id), _) => self.store.game(id)?.ok()?.open().ok()?,
            (None, Some(setup)) => {
                Session::new(Setup { seats: Default::default(), ..setup }, self.seed())
            }
            (None, None) => {
                return self
                    .table()
                    .map(|table| (table.whole_session().clone(), table.session().clone()));
            }
        };
        Some((whole.clone(), whole))
    }

    pub fn go_home(&mut self) {
        self.close_game();
        self.store.set_open_game(&self.launch.origin, None);
        (self.lobby, self.library.news) = (Lobby::Home, None);
        self.reread_library();
    }

    pub fn show_page(&mut self) {
        self.go_home();
        self.lobby = Lobby::Page;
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

    /// The computer is asked through the worker, and a person in a dialog.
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

    pub fn prefer(&mut self, key: &str, value: &str) {
        self.preferences.set_text(key, value);
        self.store.set_preferences(&self.preferences);
    }

    pub fn inscription(&self) -> Option<Inscription> {
        self.launch.inscription.or_else(|| self.preferences.inscription())
    }

    /// Whether two people sit on opposite sides of the screen.
    pub fn is_face_to_face(&self) -> bool {
        let both_people =
            self.table().is_some_and(|t| t.is_live() && t.session().setup().people().count() == 2);
        both_people && self.preferences.face_to_face()
    }

    /// Hands the table what it needs to know of its surroundings.
    pub fn fit_table(&mut self) {
        let inscription = self.inscription();
        let Some(game) = &mut self.game else { return };
        let room = room(game.table.session(), self.board_size, game.flipped, inscription);
        if game.layout.room != room {
            game.layout = Layout::new(room);
        }
        // They hold every finished task, and this runs after each change.
        if game.table.preferences != self.preferences {
            game.table.preferences = self.preferences.clone();
        }
        game.table.allows_undo = self.allows_undo;
        game.table.reduced_motion = browser::prefers_reduced_motion();
    }

    fn open(&mut self, session: Session, id: String, stored: Option<Save>, origin: String) {
        if self.game.as_ref().is_none_or(|game| game.id != id) {
            self.close_game();
        }
        self.store.set_open_game(&self.launch.origin, Some(&id));
        let flipped = session.setup().lone_person() == Some(Side::Dark);
        let layout = Layout::new(room(&session, self.board_size, flipped, self.inscription()));
        let table =
            Table::new(session, self.preferences.clone(), browser::prefers_reduced_motion());
        let (asked, undone_from, back_to) = (None, None, None);
        self.game = Some(OpenGame {
            table,
            layout,
            flipped,
            asked,
            id,
            stored,
            origin,
            undone_from,
            back_to,
        });
        (self.fault, self.dialog) = (None, None);
    }

    fn close_game(&mut self) {
        self.dialog = None;
        let Some(game) = self.game.take() else { return };
        self.trouble = None;
        // Another tab may have begun it, so the stored copy decides.
        if matches!(self.store.game(&game.id), Some(Ok(save)) if !save.session.summary.begun) {
            self.store.delete(&game.id);
        }
    }
}

fn new_id() -> String {
    format!("{:016x}", browser::random())
}

fn room(session: &Session, size: Point, flipped: bool, inscription: Option<Inscription>) -> Room {
    Room { rules: session.position().rules(), width: size.x, height: size.y, flipped, inscription }
}
