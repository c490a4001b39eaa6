//! Everything that is done to stored games other than playing them.

use super::{Dialog, Lobby, OpenGame, State, Trouble, new_id};
use crate::games::sorting::sort_by;
use crate::session::record::on_one_line;
use crate::session::{Kinship, Save, SavedSession, Seed, Session};
use crate::view::import::{Import, ImportError};
use crate::view::library::{Backup, Entry, KeptGame, Shelf, Unreadable};
use crate::view::preferences::Preferences;
use crate::web::browser::{self, from_json, to_json};
use crate::web::storage::read_save;

#[derive(Default)]
pub struct Library {
    /// The latest first. Kept up to date only while no game is open.
    pub entries: Vec<Entry>,
    pub shelf: Shelf,
    /// How often the player has asked for more of the list.
    pub more_pages: usize,
    pub news: Option<News>,
    /// The latest last.
    deleted: Vec<KeptGame>,
    /// Saves whose damage showed only when they were replayed.
    damaged: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// So many can be brought back.
    Deleted(usize),
    Restored,
    Imported {
        added: usize,
        known: usize,
    },
    Erased,
}

impl State {
    pub fn show_library(&mut self) {
        self.go_home();
        self.lobby = Lobby::Library;
        let deleted = self.library.deleted.len();
        self.library.news = (deleted > 0).then_some(News::Deleted(deleted));
    }

    pub(super) fn reread_library(&mut self) {
        let entries = self.store.ids().into_iter().filter_map(|id| self.entry(id));
        self.set_entries(entries.collect());
    }

    pub(super) fn reread_entry(&mut self, id: &str) {
        if self.game.is_none() {
            let others = self.library.entries.iter().filter(|entry| entry.id != id).cloned();
            self.set_entries(others.chain(self.entry(id.to_owned())).collect());
        }
    }

    fn entry(&self, id: String) -> Option<Entry> {
        let entry = Entry::of(id.clone(), self.store.game(&id)?)?;
        let is_damaged = self.library.damaged.contains(&id);
        Some(if is_damaged { Entry { outline: Err(Unreadable::Damaged), ..entry } } else { entry })
    }

    /// Those that cannot be read come first, or nobody would learn of them.
    fn set_entries(&mut self, mut entries: Vec<Entry>) {
        let order = |entry: &Entry| (entry.outline.is_ok(), -entry.updated as i64);
        sort_by(&mut entries, |a, b| (order(a), &a.id).cmp(&(order(b), &b.id)));
        self.library.entries = entries;
    }

    /// Replays and checks a save, and tells the player if that fails.
    pub fn stored_game(&mut self, id: &str) -> Option<(Save, Session)> {
        let opened = self.store.game(id)?.ok().and_then(|save| Some((save.open().ok()?, save)));
        if opened.is_none() {
            (self.trouble, self.dialog) = (Some(Trouble::Save), None);
            self.library.damaged.push(id.to_owned());
            self.reread_entry(id);
        }
        opened.map(|(session, save)| (save, session))
    }

    pub fn rename(&mut self, id: &str, title: &str) {
        self.dialog = None;
        let Some((mut save, _)) = self.stored_game(id) else { return };
        (save.session.title, save.revision) = (on_one_line(title), save.revision.saturating_add(1));
        self.store.save(id, &save);
        self.reread_entry(id);
    }

    pub fn delete(&mut self, id: &str) {
        self.library.deleted.extend(self.kept(id.to_owned()));
        self.store.delete(id);
        self.reread_entry(id);
        (self.dialog, self.library.news) = (None, Some(News::Deleted(self.library.deleted.len())));
    }

    pub fn undo_delete(&mut self) {
        self.library.deleted.pop().map(|game| self.take_in(game));
        self.reread_library();
        self.library.news = Some(match self.library.deleted.len() {
            0 => News::Restored,
            more => News::Deleted(more),
        });
    }

    pub fn erase_everything(&mut self) {
        (self.game, self.dialog, self.trouble) = (None, None, None);
        self.store.erase_everything();
        self.preferences = Preferences::default();
        self.library = Library { news: Some(News::Erased), ..Library::default() };
    }

    /// Every game, and the settings.
    pub fn backup(&self) -> String {
        let is_listed = |id: &String| self.entry(id.clone()).is_some();
        let games = self.store.ids().into_iter().filter(is_listed).filter_map(|id| self.kept(id));
        to_json(&Backup::new(games.collect(), Some(self.preferences.clone())))
    }

    pub fn backup_of(&self, id: &str) -> String {
        to_json(&Backup::new(self.kept(id.to_owned()).into_iter().collect(), None))
    }

    fn kept(&self, id: String) -> Option<KeptGame> {
        Some(KeptGame { save: self.store.text_of(&id)?, id })
    }

    /// A refusal changes nothing. `size` is in bytes.
    pub fn import(&mut self, text: &str, size: usize) -> Result<(), ImportError> {
        let were_added: Vec<bool> = match Import::of(text, size, || Seed(browser::random()))? {
            Import::Backup(json) => self.restore(json)?,
            Import::Link(session) => {
                self.open_link(*session);
                return Ok(());
            }
            Import::Games(mut sessions) if sessions.len() == 1 => {
                self.open_record(sessions.remove(0));
                return Ok(());
            }
            Import::Games(sessions) => {
                let known = self.saves();
                sessions.iter().map(|session| self.add(session, &known)).collect()
            }
        };
        self.show_library();
        let added = were_added.iter().filter(|&&was_added| was_added).count();
        self.library.news = Some(News::Imported { added, known: were_added.len() - added });
        self.library.shelf = Shelf::All;
        Ok(())
    }

    /// For what comes with no dialog open to show its fault: a dropped file, a link in the address.
    pub fn import_or_explain(&mut self, brought: Result<(String, usize), ImportError>) {
        if let Err(error) = brought.and_then(|(text, size)| self.import(&text, size)) {
            self.dialog = Some(Dialog::Import(Some(error)));
        }
    }

    pub(super) fn saves(&self) -> Vec<(String, Save)> {
        let read = |id: String| Some((id.clone(), self.store.game(&id)?.ok()?));
        self.store.ids().into_iter().filter_map(read).collect()
    }

    /// Goes to the same game if that is here already.
    fn open_record(&mut self, session: Session) {
        let recorded = SavedSession::from(&session);
        match self.find(|here| here.tells_the_same(&recorded)) {
            Some((id, _)) => self.resume(&id),
            None => self.open(session, new_id(), None, String::new()),
        }
    }

    /// A link that only adds moves to a game here carries that game on, so a game by links is one entry.
    fn open_link(&mut self, mut session: Session) {
        let linked = SavedSession::from(&session);
        let (id, stored) = self.find(|here| here.leads_to(&linked)).unzip();
        match (id, stored) {
            (Some(id), Some(save)) if save.session.kinship(&linked) == Kinship::Same => {
                self.resume(&id)
            }
            (id, stored) => {
                let own_title = stored
                    .as_ref()
                    .map(|save| &save.session.title)
                    .filter(|title| !title.is_empty());
                session.title = own_title.cloned().unwrap_or(session.title);
                self.open(session, id.unwrap_or_else(new_id), stored, String::new());
            }
        }
        // Whoever opens a link is next to move.
        self.game.iter_mut().for_each(OpenGame::face_side_to_move);
    }

    /// The latest sound save that is wanted.
    fn find(&self, is_wanted: impl Fn(&SavedSession) -> bool) -> Option<(String, Save)> {
        let wanted = self
            .saves()
            .into_iter()
            .filter(|(_, save)| save.session.summary.begun && is_wanted(&save.session));
        wanted.filter(|(_, save)| save.open().is_ok()).max_by_key(|(_, save)| save.updated as i64)
    }

    /// Returns whether it was new.
    fn add(&mut self, session: &Session, known: &[(String, Save)]) -> bool {
        let mut session = SavedSession::from(session);
        session.summary.begun = true;
        let is_new = !known.iter().any(|(_, save)| save.session.tells_the_same(&session));
        if is_new {
            let (version, updated) = (Save::VERSION, js_sys::Date::now());
            let save = Save { version, revision: 1, updated, origin: String::new(), session };
            self.store.save(&new_id(), &save);
        }
        is_new
    }

    fn restore(&mut self, json: &str) -> Result<Vec<bool>, ImportError> {
        let Backup { settings, games, .. } = Backup::check(from_json(json), || from_json(json))?;
        if let Some(settings) = settings {
            self.preferences.take_over(&settings);
            self.store.set_preferences(&self.preferences);
        }
        Ok(games.into_iter().map(|game| self.take_in(game)).collect())
    }

    /// Stores a save unless all its moves are here already. Returns whether it did.
    fn take_in(&mut self, game: KeptGame) -> bool {
        let brought = read_save(&game.save).ok();
        for id in [game.id.clone(), game.spare_id()] {
            let here = self.store.text_of(&id);
            let pair = brought.as_ref().zip(here.as_deref().and_then(|text| read_save(text).ok()));
            let kinship = pair.map(|(brought, here)| brought.session.kinship(&here.session));
            let is_sound = || brought.as_ref().is_some_and(|brought| brought.open().is_ok());
            let is_sound_here =
                || self.store.game(&id).is_some_and(|s| s.is_ok_and(|s| s.open().is_ok()));
            if here.as_ref() == Some(&game.save) {
                return false;
            } else if here.is_none() || kinship == Some(Kinship::Later) && is_sound() {
                self.store.set_text_of(&id, game.save);
                return true;
            } else if matches!(kinship, Some(Kinship::Same | Kinship::Earlier)) && is_sound_here() {
                return false;
            }
        }
        // Its spare id is taken by a game that was played on from it.
        false
    }
}
