//! The list of stored games, and what is done to them other than playing.

mod entry;

use std::cmp::Reverse;
use std::mem::take;

use indexmap::{IndexMap, IndexSet};

pub use entry::{Entry, Filter, Tally};

use super::navigation::Lobby;
use super::{Alert, State};
use crate::app::backup::Backup;
use crate::app::store::{Unreadable, may_be_correspondence, may_go_on, read_save};
use crate::app::{class_state, players};
use crate::games::GameKind;
use crate::session::record::on_one_line;
use crate::session::{Save, Session};

#[derive(Default)]
pub struct Library {
    /// The latest first. The first screen has only the one to go on with in each game, and the games
    /// by post that await the player.
    pub entries: Vec<Entry>,
    /// Whether the player has any save. It is kept, since the first screen asks after every change.
    pub has_own_games: bool,
    pub filter: Filter,
    /// How often the player has asked for more of the list.
    pub more_pages: usize,
    pub news: Option<News>,
    /// Ids and saves, the latest last.
    deleted: Vec<(String, String)>,
    /// Saves whose damage showed only when they were replayed.
    damaged: IndexSet<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// So many can be brought back.
    Deleted(usize),
    Restored,
    /// So many games were new, and so many were here already.
    Imported {
        added: usize,
        known: usize,
        backup: Option<Newcomers>,
    },
    /// What was brought in, or back, is held only in memory.
    NotStored,
    Erased,
}

/// What a backup has done to the list of players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Newcomers {
    /// So many of its players were not here, or had been removed.
    pub players: usize,
    /// Whoever had used the device without a name has become a player beside them.
    pub has_unnamed: bool,
}

impl Library {
    pub(super) fn offer_of_undo(&self) -> Option<News> {
        (!self.deleted.is_empty()).then_some(News::Deleted(self.deleted.len()))
    }
}

pub(super) fn reread(state: &mut State) {
    state.library.entries.clear();
    reread_entries(state, &state.store.game_ids());
}

pub(super) fn reread_entries(state: &mut State, ids: &[String]) {
    match state.navigation.lobby {
        _ if state.game.is_some() => {}
        Lobby::Library => state.library.entries = entries_with(state, ids),
        Lobby::Home | Lobby::Page(_) => {
            let games = state.store.games_latest_first();
            state.library.entries = entries_to_go_on_with(state, &games);
            state.library.has_own_games = games.iter().any(|(_, text)| is_own(state, text));
        }
    }
}

fn is_own(state: &State, text: &str) -> bool {
    read_save(text).is_ok_and(|save| players::owns(state, &save.labels))
}

fn entries_with(state: &mut State, changed: &[String]) -> Vec<Entry> {
    let changed = IndexSet::<_>::from_iter(changed.iter().cloned());
    let mut entries = take(&mut state.library.entries);
    let pupils = class_state::pupils_games(&state.store);
    entries.retain(|entry| !changed.contains(&entry.id));
    let read = |id: &String| entry(state, id, &state.store.game_text(id)?, &pupils);
    entries.extend(changed.iter().filter_map(read));
    // Those that cannot be read come first, or nobody would learn of them.
    let time = |entry: &Entry| if entry.outline.is_ok() { entry.updated as u64 } else { u64::MAX };
    entries.sort_by_cached_key(|entry| (Reverse(Some(time(entry))), entry.id.clone()));
    entries
}

fn entries_to_go_on_with(state: &State, games: &[(String, String)]) -> Vec<Entry> {
    let pupils = class_state::pupils_games(&state.store);
    let latest = |game: GameKind| {
        let likely = games.iter().filter(|(_, text)| may_go_on(text, game));
        let own = likely.filter(|(_, text)| !is_of_other_exhibit(state, text));
        let mut entries = own.filter_map(|(id, text)| entry(state, id, text, &pupils));
        entries.find(|entry| entry.can_go_on() && entry.is_of(game) && !entry.is_correspondence())
    };
    let by_correspondence = games.iter().filter(|(_, text)| may_be_correspondence(text));
    let by_correspondence =
        by_correspondence.filter_map(|(id, text)| entry(state, id, text, &pupils));
    let awaiting = by_correspondence.filter(Entry::awaits_player);
    GameKind::BOTH.into_iter().filter_map(latest).chain(awaiting).collect()
}

/// The library lists such a save, but the first screen does not offer it.
fn is_of_other_exhibit(state: &State, text: &str) -> bool {
    read_save(text).is_ok_and(|save| !save.labels.may_belong_to(&state.launch.exhibit_id))
}

fn entry(state: &State, id: &str, text: &str, pupils: &IndexMap<String, String>) -> Option<Entry> {
    if state.library.damaged.contains(text) {
        return Some(Entry::unreadable(id.to_owned(), Unreadable::Damaged));
    }
    let is_anothers = pupils.get(id).is_some_and(|pupil| *pupil != state.class.pupil);
    let save = read_save(text);
    // A class's games belong to the device, and nobody can tell whose a damaged one is.
    let is_listed = pupils.contains_key(id)
        || save.as_ref().ok().is_none_or(|save| players::owns(state, &save.labels));
    Entry::of(id.to_owned(), save, is_anothers).filter(|_| is_listed)
}

/// Replays and checks a save, and tells the player if that fails.
pub fn stored_game(state: &mut State, id: &str) -> Option<(Save, Session)> {
    let text = state.store.game_text(id)?;
    let save = read_save(&text).ok();
    let session = save.as_ref().and_then(|save| save.open().ok());
    if session.is_none() {
        state.alert = Some(Alert::Save);
        state.navigation.dialog = None;
        state.library.damaged.extend(save.is_some().then_some(text));
        reread_entries(state, &[id.to_owned()]);
    }
    save.zip(session)
}

pub fn rename(state: &mut State, id: &str, title: &str) {
    state.navigation.dialog = None;
    let Some((mut save, _)) = stored_game(state, id) else { return };
    save.session.title = on_one_line(title);
    save.revision = save.revision.saturating_add(1);
    state.store.save(id, &save);
    reread_entries(state, &[id.to_owned()]);
}

pub fn delete(state: &mut State, id: &str) {
    state.library.deleted.extend(state.store.game_text(id).map(|text| (id.to_owned(), text)));
    state.store.delete_game(id);
    reread_entries(state, &[id.to_owned()]);
    state.navigation.dialog = None;
    state.library.news = Some(News::Deleted(state.library.deleted.len()));
}

pub fn undo_delete(state: &mut State) {
    if let Some((id, text)) = state.library.deleted.pop() {
        state.store.restore_game(&id, text);
    }
    reread(state);
    state.library.news = Some(match state.library.deleted.len() {
        0 => if_stored(state, News::Restored),
        more => News::Deleted(more),
    });
}

pub(super) fn if_stored(state: &State, news: News) -> News {
    if state.store.error().is_some() { News::NotStored } else { news }
}

pub fn erase_everything(state: &mut State) {
    state.game = None;
    state.navigation.dialog = None;
    state.alert = None;
    state.store.erase_everything();
    state.reread();
    state.library = Library { news: Some(News::Erased), ..Library::default() };
}

/// Everything that erasing would take, as JSON.
pub fn backup(state: &mut State) -> String {
    state.store.note_backup();
    state.store.as_first_player(|store| Backup::of_everything(store).to_json())
}

pub fn back_up_documents(state: &mut State, names: &[String]) -> String {
    if state.store.document_names().iter().all(|name| names.contains(name)) {
        state.store.note_backup();
    }
    Backup::of_documents(&state.store, names).to_json()
}

pub fn backup_of(state: &State, id: &str) -> String {
    Backup::of_game(&state.store, id).to_json()
}
