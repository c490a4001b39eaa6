//! The ways to and from the analysis board, and what the coach may show on it.

use serde::Deserialize;
use tsify::Tsify;

use super::controller::{Action, Seek, replay, task};
use super::route::{Analysis, Location, Screen};
use super::{OpenGame, State, class_state, location, navigation, opening, opponent, settings};
use crate::games::BySide;
use crate::json::{read_json, write_json};
use crate::session::{Moment, SavedSession, Seat, Session};

/// The setting that holds whether the player last left the best moves `on` or `off`.
const BEST_MOVES: &str = "best-moves";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Tool {
    /// With the bar and the arrows.
    BestMoves,
    Review,
}

/// What the board has beside its moves.
#[derive(Default)]
pub struct Study {
    /// Whether each [`Tool`] is switched on.
    tools: [bool; 2],
    /// The editor or the task that it was opened from, if it shows no stored game.
    opened_from: Option<Screen>,
    /// That task is still as the player left it, which it is not after a reload.
    is_task_waiting: bool,
    /// Nobody has played the editor's position or a task, so its sides go by their colours.
    /// These are its players once it is left or played on.
    seats: Option<BySide<Seat>>,
}

impl Study {
    /// A session of the analysis board, with the players that it has away from there.
    pub(super) fn seated(&self, session: &Session) -> Session {
        session.clone().with_seats(self.seats.as_ref().unwrap_or(&session.setup().seats).clone())
    }
}

/// Whether the coach may help with what is on the board.
pub fn allows_coach(state: &State) -> bool {
    let Some(game) = &state.game else { return true };
    let whole = game.controller.whole_session();
    // A friend would not thank the coach for helping.
    let is_against_friend = whole.is_correspondence() && !whole.is_finished();
    // Away from its task, nobody would count a pupil's hints.
    let is_uncounted = || {
        let is_waiting = !game.controller.is_live() && !whole.is_finished();
        is_waiting && class_state::pupils_games(&state.store).contains_key(&game.id)
    };
    let is_allowed = state.limits.map_or_else(|| !is_uncounted(), |limits| limits.hints);
    is_allowed && !is_against_friend && game.labels.unaided.is_none()
}

/// Whether a tool is switched on. `None` where it cannot be had.
pub fn status(state: &State, tool: Tool) -> Option<bool> {
    let OpenGame { controller, study, .. } = state.game.as_ref()?;
    let whole = controller.whole_session();
    let has_moves = !whole.game_at(controller.session().now()).plies().is_empty();
    // A teacher who forbids hints does not forbid looking back.
    let may_review = || whole.is_finished() || allows_coach(state);
    let is_offered = match tool {
        Tool::BestMoves => allows_coach(state),
        Tool::Review => has_moves && study.opened_from.is_none() && may_review(),
    };
    is_offered.then_some(study.tools[tool as usize])
}

/// Shows a game from its start. A game that may go on is never given help unasked.
pub fn replay(state: &mut State) {
    open(state, None);
    let is_finished = state.controller().is_some_and(|it| it.whole_session().is_finished());
    if is_finished && prefers_best_moves(state) {
        switch(state, Tool::BestMoves, true);
    }
}

fn prefers_best_moves(state: &State) -> bool {
    state.preferences.text(BEST_MOVES) == Some("on")
}

/// Switches a tool on or off. From a game, the editor or a task, it first opens the board there.
pub fn show(state: &mut State, tool: Tool, is_on: bool) {
    state.navigation.dialog = None;
    let Some(controller) = state.controller().filter(|_| status(state, tool).is_some()) else {
        return;
    };
    if controller.replay().is_none() {
        let is_live = controller.is_live();
        open(state, opening::edited_setup(state).map(|setup| Session::new(setup, state.seed())));
        opening::act(state, Action::Seek(if is_live { Seek::End } else { Seek::Start }));
        switch(state, Tool::BestMoves, prefers_best_moves(state));
    } else if tool == Tool::BestMoves {
        settings::put(state, BEST_MOVES, if is_on { "on" } else { "off" });
    }
    switch(state, tool, is_on);
}

/// Returns to the editor or the task that the board was opened from, and says whether there is one.
pub(super) fn close(state: &mut State) -> bool {
    let here = location::current(state);
    let Some(game) = state.game.as_mut().filter(|game| game.controller.replay().is_some()) else {
        return false;
    };
    let whole = game.study.seated(game.controller.whole_session());
    let Study { opened_from, is_task_waiting, .. } = std::mem::take(&mut game.study);
    match opened_from {
        None => return false,
        Some(_) if is_task_waiting => task::take_up_again(&mut game.controller, whole),
        Some(screen) => location::go_to(state, Location { screen, ..here }),
    }
    true
}

/// For the route.
pub(super) fn describe(OpenGame { controller, study, .. }: &OpenGame) -> Option<Analysis> {
    let replay = controller.replay()?;
    let fork = replay.fork().unwrap_or(replay.whole().now());
    let aside = &replay.line().game().plies()[fork.plies..];
    let with_session =
        |screen| (screen, write_json(&SavedSession::from(&study.seated(replay.whole()))));
    Some(Analysis {
        tools: study.tools,
        fork: [fork.game, fork.plies],
        side_line: aside.iter().map(|ply| ply.turn.clone()).collect(),
        side_line_dice: replay.side_line_dice(),
        dice: controller.session().so_far().unwrap_or_default().roll,
        opened_from: study.opened_from.clone().map(with_session),
    })
}

/// Makes the board as [`describe`] found it. The game, the editor or the task must be open.
pub(super) fn restore(state: &mut State, moment: Moment, analysis: Option<Analysis>) -> Option<()> {
    let saved = analysis.as_ref().and_then(|analysis| analysis.opened_from.as_ref());
    open(state, saved.and_then(|(_, json)| read_json::<SavedSession>(json)?.replay().ok()));
    let OpenGame { controller, study, .. } = state.game.as_mut()?;
    study.is_task_waiting = false;
    replay::show_moment(controller, moment);
    let Analysis { tools, fork: [game, plies], side_line, side_line_dice, dice, .. } = analysis?;
    replay::restore_side_line(controller, Moment { game, plies }, side_line, side_line_dice);
    replay::show_moment(controller, moment);
    replay::set_dice(controller, dice);
    for tool in [Tool::BestMoves, Tool::Review] {
        switch(state, tool, tools[tool as usize]);
    }
    Some(())
}

/// `session` takes the place of what is on the board. The editor needs one.
fn open(state: &mut State, session: Option<Session>) {
    navigation::step_aside(state);
    let screen = location::current(state).screen;
    let Some(OpenGame { controller, study, .. }) = &mut state.game else { return };
    if controller.replay().is_some() || controller.editor().is_some() && session.is_none() {
        return;
    }
    let opened_from = Some(screen).filter(|_| !controller.is_live());
    let mut session = session.unwrap_or_else(|| controller.session().clone());
    *study = Study { opened_from, is_task_waiting: controller.is_task(), ..Study::default() };
    if study.opened_from.is_some() {
        study.seats = Some(session.setup().seats.clone());
        session = session.with_seats(BySide::default());
    }
    replay::begin(controller, session);
}

fn switch(state: &mut State, tool: Tool, is_on: bool) {
    let is_on = is_on && status(state, tool).is_some();
    let Some(game) = state.game.as_mut().filter(|game| game.controller.replay().is_some()) else {
        return;
    };
    game.study.tools[tool as usize] = is_on;
    if is_on {
        opponent::note_help(state);
    }
}
