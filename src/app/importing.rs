//! Takes in what a player brings. Nothing replaces a game with different moves.

use indexmap::IndexSet;

use super::backup::Backup;
use super::library::{Filter, Newcomers, News};
use super::navigation::Request;
use super::route::{Page, TeacherPage, TeacherRoute};
use super::{correspondence, library, navigation, opening, players};
use crate::app::import::{Import, ImportError};
use crate::app::{Alert, Dialog, State};
use crate::session::{Kinship, Labels, Save, SavedSession, Seed, Session};

/// A refusal changes nothing. `size` is in bytes.
pub fn import(state: &mut State, text: &str, size: usize) -> Result<(), ImportError> {
    match Import::of(text, size, || Seed((state.device.random)()))? {
        Import::Link(link) => match link.header {
            Some(mark) => correspondence::open_received(state, &link.session, mark, text),
            None => open_link(state, link.session),
        },
        Import::Games(mut sessions) if sessions.len() == 1 => {
            open_record(state, sessions.remove(0));
        }
        Import::Games(sessions) => {
            let were_added = add(state, &sessions);
            show_imported(state, &were_added, 0, None);
        }
        Import::Backup(backup) if backup.is_of_documents() => {
            restore(state, *backup, None);
            state.navigation.dialog = None;
            let page = Page::Teacher(TeacherRoute {
                page: TeacherPage::Results,
                id: None,
                detail: Some("restored".to_owned()),
            });
            state.navigation.request = Some(Request::Page(page));
        }
        Import::Backup(backup) if backup.is_anonymous() && !state.roster.all.is_empty() => {
            state.navigation.dialog = Some(Dialog::WhoseBackup(text.into()));
        }
        Import::Backup(backup) => restore_and_show(state, *backup, None),
        Import::ForClass(links) => {
            state.navigation.dialog = None;
            state.navigation.request = Some(Request::ClassLinks(links));
        }
    }
    Ok(())
}

/// A refusal is shown in the dialog for importing.
pub fn import_or_explain(state: &mut State, brought: Result<(String, usize), ImportError>) {
    if let Err(error) = brought.and_then(|(text, size)| import(state, &text, size)) {
        state.navigation.dialog = Some(Dialog::Import(Some(error)));
    }
}

/// Takes the answer to [`Dialog::WhoseBackup`]. Without an id, it is somebody new's.
pub fn restore_for(state: &mut State, player: Option<String>) -> Option<()> {
    let Some(Dialog::WhoseBackup(text)) = state.navigation.dialog.take() else { return None };
    let Ok(Import::Backup(backup)) = Import::of(&text, 0, || Seed(0)) else { return None };
    let player = player.unwrap_or_else(|| state.new_id());
    if state.roster.get(&player).is_none() {
        players::roster::put_profile(&mut state.store, &player, "", "");
    }
    players::choose(state, &player);
    restore_and_show(state, *backup, Some(&player));
    Some(())
}

/// Returns for each of its games whether that was new.
fn restore(state: &mut State, backup: Backup, owner: Option<&str>) -> Vec<bool> {
    let spare_id = state.new_id();
    let were_added = state.store.as_first_player(|store| backup.restore(store, owner, &spare_id));
    state.reread();
    were_added
}

fn restore_and_show(state: &mut State, backup: Backup, owner: Option<&str>) {
    let earlier_ids = state.store.game_ids();
    let brought = backup.roster();
    let players = brought.present().filter(|profile| !state.roster.is_present(&profile.id)).count();
    let had_no_players = state.roster.all.is_empty();
    let were_added = restore(state, backup, owner);
    let has_unnamed =
        had_no_players && state.roster.present().any(|profile| brought.get(&profile.id).is_none());
    let joined = correspondence::join_correspondence_games(state, &earlier_ids);
    show_imported(state, &were_added, joined, Some(Newcomers { players, has_unnamed }));
}

/// `joined` of those that were added have become one with a game that was here.
fn show_imported(state: &mut State, were_added: &[bool], joined: usize, backup: Option<Newcomers>) {
    navigation::show_library(state);
    let added = were_added.iter().filter(|&&was_added| was_added).count().saturating_sub(joined);
    let news = News::Imported { added, known: were_added.len() - added, backup };
    state.library.news = Some(library::if_stored(state, news));
    state.library.filter = Filter::All;
}

/// Goes to the same game if that is here already.
fn open_record(state: &mut State, session: Session) {
    let recorded = SavedSession::from(&session);
    match find(state, |here| here.story() == recorded.story()) {
        Some((id, _)) => opening::resume(state, &id),
        None => opening::open(state, Labels::received(&session), session, None),
    }
}

/// A link that only adds moves to a game here carries that game on, so a game by links is one entry.
fn open_link(state: &mut State, mut session: Session) {
    let linked = SavedSession::from(&session);
    match find(state, |here| here.leads_to(&linked)) {
        Some((id, save)) if save.session.kinship(&linked) == Kinship::Same => {
            opening::resume(state, &id)
        }
        Some((id, save)) => {
            if !save.session.title.is_empty() {
                session.title.clone_from(&save.session.title);
            }
            opening::open(state, save.labels.clone(), session, Some((id, save)));
        }
        None => {
            let akin = |kinship| {
                find(state, |here| {
                    here.has_the_table_of(&linked) && here.kinship(&linked) == kinship
                })
            };
            let later = akin(Kinship::Later);
            let other = akin(Kinship::Diverged);
            if let Some((id, _)) = later {
                opening::resume(state, &id);
                state.alert = Some(Alert::OldLink);
                return;
            }
            opening::open(state, Labels::received(&session), session, None);
            state.alert = other.map(|_| Alert::ChangedLink).or(state.alert);
        }
    }
    // Whoever opens a link is next to move.
    let to_move = state.controller().map(|controller| {
        controller.session().setup().lone_person().unwrap_or(controller.session().position().turn())
    });
    if let Some(side) = to_move {
        opening::turn_board_to(state, side);
    }
}

/// The latest sound save that is wanted.
fn find(state: &State, is_wanted: impl Fn(&SavedSession) -> bool) -> Option<(String, Save)> {
    players::own_saves(state).find(|(_, save)| {
        save.session.summary.begun && is_wanted(&save.session) && save.open().is_ok()
    })
}

/// Returns for each whether it was new.
fn add(state: &mut State, sessions: &[Session]) -> Vec<bool> {
    let known: IndexSet<_> =
        players::own_saves(state).map(|(_, save)| save.session.story()).collect();
    let add = |session: &Session| {
        let is_new = !known.contains(&SavedSession::from(session).story());
        if is_new {
            shelve(
                state,
                session,
                Labels { player: players::label(state), ..Labels::received(session) },
            );
        }
        is_new
    };
    sessions.iter().map(add).collect()
}

/// Stores a game without opening it.
pub(super) fn shelve(state: &mut State, session: &Session, labels: Labels) {
    let mut session = SavedSession::from(session);
    session.summary.begun = true;
    let save = Save { version: Save::VERSION, revision: 1, updated: state.date(), labels, session };
    state.store.save(&state.new_id(), &save);
}
