//! The one owner of where the user is, and the ways from there to elsewhere.

use super::controller::Controller;
use super::launch::Ui;
use super::route::{Dialog, Location, Page};
use super::{State, analysis, library, location};

#[derive(Default)]
pub struct Navigation {
    /// What is shown without a game, and what a replay goes back to.
    pub lobby: Lobby,
    pub dialog: Option<Dialog>,
    /// What a feature is yet to be asked to open.
    pub request: Option<Request>,
    /// Whether it began where the tab was before a reload.
    pub has_returned: bool,
    /// The game that a replay, the editor or a page was opened from.
    pub(super) back_to: Option<String>,
    /// What a reload would come back to.
    pub(super) remembered: Option<Location>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Lobby {
    #[default]
    Home,
    Library,
    Page(Page),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Page(Page),
    /// For the teacher's kit, one on each line.
    ClassLinks(String),
}

pub fn go_home(state: &mut State) {
    enter(state, Lobby::Home);
    state.library.news = None;
}

pub fn show_library(state: &mut State) {
    enter(state, Lobby::Library);
    state.library.news = state.library.offer_of_undo();
}

fn enter(state: &mut State, lobby: Lobby) {
    close_games(state, None);
    state.navigation.lobby = lobby;
    // Another element of this page may have changed them, and that sends no event.
    state.reread();
    library::reread(state);
}

pub fn show_page(state: &mut State, page: Page) {
    step_aside(state);
    let back_to = state.navigation.back_to.clone();
    close_games(state, back_to.as_deref());
    state.reread();
    state.navigation.lobby = Lobby::Page(page);
    state.navigation.back_to = back_to;
}

/// From a replay, the editor or a page, back to where it was opened.
pub fn leave(state: &mut State) {
    if analysis::close(state) {
        return;
    }
    let lobby = state.navigation.lobby.clone();
    let lesson = state.game.as_ref().filter(|game| game.labels.lesson.is_some());
    let lesson = lesson.filter(|_| lobby != Lobby::Library).map(|game| game.id.clone());
    if let Some(id) = lesson.or(state.navigation.back_to.take()) {
        super::opening::resume(state, &id);
    }
    if state.controller().is_some_and(Controller::is_live) {
        return;
    }
    match lobby {
        Lobby::Library => show_library(state),
        Lobby::Home if state.launch.ui == Ui::Full => go_home(state),
        _ => {
            go_home(state);
            location::remember(state);
            location::open_launched(state);
        }
    }
}

/// Whether [`leave`] leads to a game.
pub fn has_game_waiting(state: &State) -> bool {
    let is_stored = |id: &String| state.store.game_text(id).is_some();
    state.launch.direct || state.navigation.back_to.as_ref().is_some_and(is_stored)
}

/// Remembers the game, before the screen is used for something else.
pub(super) fn step_aside(state: &mut State) {
    state.navigation.dialog = None;
    let live = state.game.as_ref().filter(|game| game.controller.is_live());
    if let Some(game) = live.filter(|game| game.lesson().is_none()) {
        state.navigation.back_to = Some(game.id.clone());
    }
}

/// Deletes those in which nothing was played, but for the one that is `spared`.
pub(super) fn close_games(state: &mut State, spared: Option<&str>) {
    state.navigation.dialog = None;
    let ids = [state.game.take().map(|game| game.id), state.navigation.back_to.take()];
    for id in ids.into_iter().flatten().filter(|id| Some(id.as_str()) != spared) {
        state.clear_game_alert();
        // Another tab may have begun it, so the stored copy decides.
        if matches!(state.store.game(&id), Some(Ok(save)) if !save.session.summary.begun) {
            state.store.delete_game(&id);
        }
    }
}
