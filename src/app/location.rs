//! Writes down where a tab is, and comes back there after a reload or Back.

use super::controller::{Action, real_dice};
use super::navigation::{self, Lobby, Request};
use super::route::{Location, Page, Screen};
use super::{State, analysis, opening, opponent};
use crate::games::{Roll, Rules, Side};
use crate::json::{read_json, write_json};
use crate::session::Moment;

pub fn current(state: &State) -> Location {
    let live = state.game.as_ref().filter(|game| game.controller.is_live());
    let is_in_library = state.navigation.lobby == Lobby::Library;
    let throw = live.and_then(|game| real_dice::entered(&game.controller));
    Location {
        screen: screen(state),
        game: live.map(|game| game.id.clone()).or_else(|| state.navigation.back_to.clone()),
        flipped: state.game.as_ref().is_some_and(|game| game.near_side() == Side::Dark),
        in_library: is_in_library.then_some((state.library.filter, state.library.more_pages)),
        throw: throw.unwrap_or_default().to_vec(),
        analysis: state.game.as_ref().and_then(analysis::describe),
    }
}

fn screen(state: &State) -> Screen {
    let lobby = state.navigation.lobby.clone();
    let Some(game) = &state.game else {
        return match lobby {
            Lobby::Home => Screen::Home,
            Lobby::Library => Screen::Library,
            Lobby::Page(page) => Screen::Page(page),
        };
    };
    match (game.controller.replay(), game.controller.editor(), lobby) {
        (Some(replay), ..) => {
            Screen::Replay(game.id.clone(), replay.moment().game, replay.moment().plies)
        }
        (_, Some(editor), _) => Screen::Editor(editor.draft.to_string()),
        (.., Lobby::Page(page)) if game.controller.is_task() => Screen::Task(page),
        _ => Screen::Game,
    }
}

/// To the first screen, if the place is no longer there.
pub fn go_to(state: &mut State, location: Location) {
    navigation::close_games(state, location.game.as_deref());
    state.navigation.lobby = Lobby::Home;
    if !return_to(state, location) {
        navigation::go_home(state);
    }
}

/// Opens what this tab showed last, or else whatever the attributes lead to.
pub(super) fn open_first(state: &mut State) {
    let stored = state.store.of_tab(&screen_key(state)).filter(|_| state.visit.is_return);
    let Some(last) = stored.and_then(|json| read_json::<Location>(&json)) else {
        return open_launched(state);
    };
    let throw = last.throw.clone();
    let game = state.store.of_tab(&game_key(state));
    state.navigation.has_returned = return_to(state, Location { game, ..last });
    if !state.navigation.has_returned {
        return open_launched(state);
    }
    for die in throw {
        opening::act(state, Action::EnterDie(die));
    }
}

/// The unfinished game that the attributes lead to, or a new one, or the first screen.
pub(super) fn open_launched(state: &mut State) {
    let launch = state.launch.clone();
    // A player may have gone on to other rules, but an address should give the game it names.
    let latest_that_fits = || {
        let latest = opening::latest_own_save(state, |save| {
            let outline = save.session.outline();
            save.labels.lesson.is_none()
                && outline.is_ok_and(|outline| outline.setup.rules == launch.setup.rules)
        });
        latest.map(|(id, _)| id)
    };
    let id =
        state.store.of_tab(&game_key(state)).or_else(|| launch.direct.then(latest_that_fits)?);
    let is_finished = |id: &String| matches!(state.store.game(id), Some(Ok(save)) if save.session.summary.finished);
    if let Some(id) = id.filter(|id| !is_finished(id)) {
        opening::resume(state, &id);
    }
    match state.game {
        None if launch.direct => opening::start(state, opponent::launched(state, launch)),
        None => navigation::go_home(state),
        Some(_) => {}
    }
}

/// Returns whether that is still there.
fn return_to(state: &mut State, location: Location) -> bool {
    let Location { game, screen, flipped, in_library, analysis, .. } = location;
    if let Some((filter, more_pages)) = in_library {
        state.library.filter = filter;
        state.library.more_pages = more_pages;
        state.navigation.lobby = Lobby::Library;
    }
    let needs_game = matches!(screen, Screen::Game | Screen::Replay(..) | Screen::Editor(_));
    match screen {
        Screen::Home | Screen::Page(Page::BrokenLink) => return false,
        Screen::Library => navigation::show_library(state),
        Screen::Game | Screen::Editor(_) => {
            // The editor lies over its game, since help with its position is help with that game.
            if let Some(id) = &game {
                opening::resume(state, id);
            }
            if let Screen::Editor(draft) = screen
                && let Ok(draft) = draft.parse()
            {
                opening::edit(state, draft);
            }
        }
        Screen::Replay(id, game_of_match, plies) => {
            match analysis.as_ref().and_then(|analysis| analysis.opened_from.clone()) {
                // Any position will do, as the route's session takes its place.
                Some((Screen::Task(page), _)) => {
                    opening::set_task(state, page, Rules::default().start(), Roll::NONE)
                }
                Some((screen, _)) => {
                    go_to(state, Location { screen, game: game.clone(), ..Location::default() })
                }
                None => opening::resume(state, &id),
            }
            analysis::restore(state, Moment { game: game_of_match, plies }, analysis);
        }
        Screen::Page(page) | Screen::Task(page) => {
            navigation::show_page(state, page.clone());
            state.navigation.request = Some(Request::Page(page));
        }
    }
    if state.controller().is_none_or(|controller| !controller.is_live()) {
        state.navigation.back_to = game;
        opening::turn_board_to(state, if flipped { Side::Dark } else { Side::Light });
    }
    state.game.is_some() || !needs_game
}

pub(super) fn remember(state: &mut State) {
    let now = current(state);
    if state.fault.is_some() || state.navigation.remembered.as_ref() == Some(&now) {
        return;
    }
    let json = (now.screen != Screen::Home).then(|| write_json(&now));
    state.store.set_for_tab(&game_key(state), now.game.as_deref());
    state.store.set_for_tab(&screen_key(state), json.as_deref());
    state.navigation.remembered = Some(now);
}

fn game_key(state: &State) -> String {
    format!("open/{}", origin_with_exhibit(state))
}

/// Two pages of one site may differ in nothing but their lesson.
fn screen_key(state: &State) -> String {
    let lesson = state.attributes.lesson.as_deref().unwrap_or_default();
    format!("screen/{}|{lesson}", origin_with_exhibit(state))
}

fn origin_with_exhibit(state: &State) -> String {
    match state.launch.exhibit_id.as_str() {
        "" => state.origin(),
        exhibit => format!("{}@{exhibit}", state.origin()),
    }
}
