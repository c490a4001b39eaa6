//! Puts something on the board: a new game, a stored one, a replay, the editor or a task.

use super::controller::{Action, Controller, Offer, Primary, editor, task};
use super::launch::Launch;
use super::players::rivalry::Seated;
use super::route::{Dialog, Page};
use super::{
    OpenGame, State, analysis, class_state, correspondence, drafts, library, navigation, opponent,
    other_tabs, players, roads,
};
use crate::games::{Draft, Position, Roll, Side};
use crate::session::{Labels, Save, Seed, Session, Setup};

pub fn start(state: &mut State, setup: Setup) {
    let session = match setup.distant {
        // Its seed names it, so it must not be one that the attributes fix.
        Some(_) => {
            let seed = Seed((state.device.random)());
            Session::by_correspondence(setup, seed, correspondence::new_secret(state))
        }
        None => Session::new(setup, state.seed()),
    };
    open_new(state, session);
}

pub(super) fn start_between(state: &mut State, setup: Setup, seated: Seated) {
    start(state, setup);
    if let Some(game) = &mut state.game {
        game.labels.seat(seated);
    }
}

/// With the same players, and the same side of the board near.
pub(super) fn start_again(state: &mut State, setup: Setup) {
    let near = state.game.as_ref().map(OpenGame::near_side);
    let seated = state.game.as_ref().map(|game| game.labels.seated());
    start_between(state, setup, seated.unwrap_or_default());
    if let Some(near) = near {
        turn_board_to(state, near);
    }
}

/// Whatever has been played in it already was not played here.
pub fn open_new(state: &mut State, session: Session) {
    let labels = Labels { origin: state.origin(), ..Labels::received(&session) };
    open(state, labels, session, None);
}

pub fn resume(state: &mut State, id: &str) {
    if let Some((save, session)) = library::stored_game(state, id) {
        open(state, save.labels.clone(), session, Some((id.to_owned(), save)));
    }
}

/// Takes up a lesson's unfinished game, if there is one.
pub fn resume_lesson(state: &mut State, lesson: &str) {
    let latest = latest_own_save(state, |save| save.labels.lesson.as_deref() == Some(lesson));
    if let Some((id, _)) = latest.filter(|(_, save)| !save.session.summary.finished) {
        resume(state, &id);
    }
}

/// Starts a new game from the move and the dice that the analysis board shows.
pub fn branch(state: &mut State) {
    let Some(game) = state.game.as_ref().filter(|_| can_branch(state)) else { return };
    let session = game.study.seated(game.controller.session());
    let labels = Labels {
        origin: state.origin(),
        received: Some(game.labels.games_received().min(session.now().game)),
        flipped: game.labels.flipped,
        helped: Some(true),
        inscription: game.labels.inscription.clone(),
        ..Labels::default()
    };
    open(state, labels, session, None);
}

/// Not where the coach is kept out, as the new game would let it in.
pub fn can_branch(state: &State) -> bool {
    let is_open = |it: &Controller| it.replay().is_some() && it.session().outcome().is_none();
    state.controller().is_some_and(is_open) && analysis::allows_coach(state)
}

pub fn edit(state: &mut State, draft: Draft) {
    navigation::step_aside(state);
    if state.game.is_none() {
        start(state, Setup::new(draft.rules()));
    }
    if let Some(controller) = state.controller_mut() {
        editor::begin(controller, draft);
    }
}

/// Opens the editor as it was last left.
pub fn edit_again(state: &mut State) {
    let last = drafts::position(&state.store);
    edit(state, last.unwrap_or_else(|| Draft::of(&state.launch.setup.rules.start())));
}

/// `page` sets it again after a reload.
pub fn set_task(state: &mut State, page: Page, position: Position, roll: Roll) {
    navigation::show_page(state, page);
    let back_to = state.navigation.back_to.take();
    start(state, Setup::new(position.rules()));
    state.navigation.back_to = back_to;
    if let Some(controller) = state.controller_mut() {
        task::begin(controller, position, roll);
    }
}

/// Passes it to the controller, unless it needs another game or a dialog.
pub fn act(state: &mut State, action: Action) {
    state.navigation.dialog = None;
    let Some(game) = &mut state.game else { return };
    match game.controller.primary().filter(|_| action == Action::Primary) {
        Some(Primary::Rematch) => rematch(state),
        Some(Primary::Send) => correspondence::show_link(state),
        _ => game.controller.act(action),
    }
}

fn rematch(state: &mut State) {
    let Some(game) = &state.game else { return };
    match roads::stop_of(state, game) {
        Some(stop) => roads::play(state, stop, false),
        None => start_again(state, opponent::rematched(state, game.controller.session().rematch())),
    }
}

/// The computer is asked through the worker, a friend in the next link, and a person here in a
/// dialog.
pub fn offer(state: &mut State, offer: Offer) {
    match state.controller().and_then(|controller| controller.session().setup().lone_person()) {
        Some(_) => act(state, Action::Offer(offer)),
        None => state.navigation.dialog = Some(Dialog::Offer(offer)),
    }
}

pub fn turn_board_to(state: &mut State, near: Side) {
    if let Some(game) = state.game.as_mut().filter(|game| game.near_side() != near) {
        game.labels.flipped = Some(near == Side::Dark);
        other_tabs::save_labels(state);
    }
}

/// A game from the editor's position, if that can be played.
pub fn edited_setup(state: &State) -> Option<Setup> {
    let position = state.controller()?.editor()?.position().ok()?;
    let seats = state.launch.setup.seats.clone();
    let setup = Setup { position: Some(position), seats, ..Setup::new(position.rules()) };
    Some(opponent::launched(state, Launch { setup, ..state.launch.clone() }))
}

/// The whole game that [`Dialog::Share`] is about, and as much of it as the board shows.
pub fn to_share(state: &State) -> Option<(Session, Session)> {
    let Some(Dialog::Share { id, seed }) = &state.navigation.dialog else { return None };
    let whole = match (id, edited_setup(state)) {
        (Some(id), _) => state.store.game(id)?.ok()?.open().ok()?,
        (None, Some(setup)) => Session::new(Setup { seats: Default::default(), ..setup }, *seed),
        (None, None) => {
            let controller = state.controller()?;
            return Some((controller.whole_session().clone(), controller.shown_session()));
        }
    };
    Some((whole.clone(), whole))
}

/// The latest that was begun in this element, and not for a class.
pub(super) fn latest_own_save(
    state: &State,
    is_wanted: impl Fn(&Save) -> bool,
) -> Option<(String, Save)> {
    let origin = state.origin();
    let of_pupils = class_state::pupils_games(&state.store);
    players::own_saves(state).find(|(id, save)| {
        let is_own =
            save.labels.origin == origin && save.labels.may_belong_to(&state.launch.exhibit_id);
        is_own && !of_pupils.contains_key(id) && is_wanted(save)
    })
}

/// `stored` is the id and the save of a game that is here already.
pub(super) fn open(
    state: &mut State,
    mut labels: Labels,
    session: Session,
    stored: Option<(String, Save)>,
) {
    let (id, stored) = stored.unzip();
    let id = id.unwrap_or_else(|| state.new_id());
    navigation::close_games(state, Some(&id));
    if stored.is_none() {
        labels.player = players::label(state);
    }
    players::follow_game(state, &id, &labels);
    labels.exhibit.get_or_insert_with(|| state.launch.exhibit_id.clone());
    labels.flipped.get_or_insert(session.setup().lone_person() == Some(Side::Dark));
    let controller = Controller::new(session, state.preferences.clone(), state.reduced_motion);
    state.game = Some(OpenGame {
        controller,
        id,
        labels,
        asked: None,
        study: Default::default(),
        line: None,
        stored,
        undone_from: None,
    });
    state.fault = None;
}
