//! The two roads to Rome: a stop's game, its laurels, and what is suggested next.
//! See `docs/contributing/behaviour.md`.

mod journey;
mod stops;

use serde::Serialize;
use tsify::Tsify;

pub use journey::{Journey, LAURELS, Prize};
pub use stops::Stop;

use super::route::Page;
use super::store::{Store, read_save};
use super::{OpenGame, State, opening, players};
use crate::games::{GameKind, Side};
use crate::session::Setup;

/// The player's side at every stop.
const TRAVELLER: Side = Side::Light;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Laurels {
    pub win: bool,
    pub lesson: bool,
    pub feat: bool,
}

impl Laurels {
    pub const AT_A_STOP: usize = 3;

    pub fn count(self) -> usize {
        usize::from(self.win) + usize::from(self.lesson) + usize::from(self.feat)
    }
}

/// An exhibit has the roads only if it asks, and then those of its own games.
pub fn is_offered(state: &State, game: GameKind) -> bool {
    let offered = &state.launch.offered;
    let has_game = offered.is_empty() || offered.iter().any(|rules| rules.kind() == game);
    has_game && !state.launch.hides_roads
}

pub fn offered(state: &State) -> Vec<GameKind> {
    GameKind::BOTH.into_iter().filter(|&game| is_offered(state, game)).collect()
}

pub fn laurels(state: &State, stop: &Stop) -> Laurels {
    Laurels {
        win: state.journey.has_won(stop),
        lesson: open_task(state, stop).is_none(),
        feat: state.journey.earned_in(stop, Prize::Feat).is_some(),
    }
}

/// By winning at every stop before it, or in Rome itself.
pub fn has_reached_rome(state: &State, game: GameKind) -> bool {
    let has_won_there = Stop::of(game).any(|stop| stop.is_rome() && state.journey.has_won(stop));
    has_won_there || has_won_the_way(state, game)
}

fn has_won_the_way(state: &State, game: GameKind) -> bool {
    unwon(state, game).all(Stop::is_rome)
}

/// The first stop with no win, or else the first with a laurel left.
pub fn suggested_stop(state: &State, game: GameKind) -> Option<&'static Stop> {
    let has_laurel_left = |stop: &&Stop| laurels(state, stop).count() < Laurels::AT_A_STOP;
    unwon(state, game).next().or_else(|| Stop::of(game).find(has_laurel_left))
}

/// Where the road leads from here: to a stop with no win, further on if there is one. Rome comes last.
pub fn onward_stop(state: &State, stop: &Stop) -> Option<&'static Stop> {
    let is_further = |other: &&Stop| other.number > stop.number && !other.is_rome();
    unwon(state, stop.game).find(is_further).or_else(|| unwon(state, stop.game).next())
}

/// The stops with no win, in their order.
pub fn unwon(state: &State, game: GameKind) -> impl Iterator<Item = &'static Stop> {
    Stop::of(game).filter(|stop| !state.journey.has_won(stop))
}

/// The task that comes next at a stop, unless that is its game. A lesson prepares for the game,
/// but at the first stop a player may not know the rules, which the game itself shows.
pub fn suggested_task(state: &State, stop: &Stop) -> Option<String> {
    let has_played = state.journey.has_won(stop) || state.journey.setbacks(stop) > 0;
    open_task(state, stop).filter(|_| stop.number > 1 || has_played)
}

fn open_task(state: &State, stop: &Stop) -> Option<String> {
    stop.tasks().into_iter().find(|name| !state.progress.tasks.contains(name))
}

/// The size that is offered: 1 after two games that were not won, and one more after each further one.
pub fn head_start(state: &State, stop: &Stop) -> Option<u8> {
    let size = state.journey.setbacks(stop).saturating_sub(1);
    (size > 0).then(|| size.min(Setup::MOST_HEAD_START.into()) as u8)
}

/// The id of the player's latest game at a stop, if it can go on. `saves` has the latest first.
pub fn unfinished_game(state: &State, stop: &Stop, saves: &[(String, String)]) -> Option<String> {
    let id = stop.id();
    let mut likely = saves.iter().filter(|(_, text)| text.contains(&id));
    let (game_id, save) = likely.find_map(|(game_id, text)| {
        let save = read_save(text).ok()?;
        let is_here = save.labels.stop.as_ref() == Some(&id)
            && players::owns(state, &save.labels)
            && save.labels.may_belong_to(&state.launch.exhibit_id);
        (is_here && save.session.summary.begun).then_some((game_id, save))
    })?;
    (!save.session.summary.finished).then(|| game_id.clone())
}

/// Begins a stop's game. A head start is given only if one is on offer.
pub fn play(state: &mut State, stop: &Stop, wants_head_start: bool) {
    let setup = match head_start(state, stop).filter(|_| wants_head_start) {
        Some(size) => stop.setup().with_head_start(TRAVELLER, size),
        None => stop.setup(),
    };
    opening::start(state, setup);
    if let Some(game) = &mut state.game {
        game.labels.stop = Some(stop.id());
        game.labels.inscription = stop.inscription.map(str::to_owned);
    }
    journey::note_visit(&mut state.store, stop);
    state.reread();
}

/// The stop whose game is being played, where its road is offered.
pub fn stop_of(state: &State, game: &OpenGame) -> Option<&'static Stop> {
    let stop = Stop::named(game.labels.stop.as_ref()?)?;
    (game.controller.is_live() && is_offered(state, stop.game)).then_some(stop)
}

/// Where a game that has been won leads.
pub fn page_after_win(state: &State, stop: &Stop, game_id: &str) -> Page {
    let is_first_win = state.journey.earned_in(stop, Prize::Win) == Some(game_id);
    let arrives = is_first_win && (stop.is_rome() || has_won_the_way(state, stop.game));
    match onward_stop(state, stop).filter(|_| !arrives) {
        Some(next) => Page::Stop(next.id()),
        None if arrives => Page::Arrival(stop.game),
        None => Page::Road(stop.game),
    }
}

/// For a game that has just ended. A feat counts whoever has won.
pub(super) fn record_result(state: &mut State) -> Option<()> {
    let game = state.game.as_ref()?;
    let stop = stop_of(state, game)?;
    let session = game.controller.session();
    match session.outcome()?.winner {
        Some(TRAVELLER) => journey::award(&mut state.store, stop, Prize::Win, &game.id),
        _ => journey::note_setback(&mut state.store, stop, &game.id),
    }
    if stop.feat().is_done(session.game(), TRAVELLER) {
        journey::award(&mut state.store, stop, Prize::Feat, &game.id);
    }
    state.reread();
    Some(())
}

/// For a lesson or a puzzle that has just been solved.
pub fn note_task(store: &mut Store, name: &str) {
    if let Some(stop) = Stop::with_task(name) {
        journey::note_visit(store, stop);
    }
}
