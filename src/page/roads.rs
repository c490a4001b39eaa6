//! What the page is told of the roads: for their own screens, the first screen and the end card.

use serde::Serialize;
use tsify::Tsify;

use crate::app::roads::{self, Laurels, Prize, Stop};
use crate::app::route::Page;
use crate::app::{OpenGame, State, opponent};
use crate::games::{GameKind, Rules};
use crate::glicko::SETTLED;
use crate::view::wording::roads::place;
use crate::view::wording::{Phrase, rulebook, say};

/// What is the same for every player.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StopFacts {
    id: String,
    game: GameKind,
    number: u8,
    place: &'static str,
    rules: Rules,
    ruleset: &'static str,
    aim: Phrase,
    opponent: &'static str,
    opponent_name: &'static str,
    feat: &'static str,
    /// These two hold the names of tasks.
    lesson: Vec<String>,
    puzzles: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RoadProgress {
    stops: Vec<StopProgress>,
    /// A stop's id.
    suggested: Option<String>,
    has_reached_rome: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StopProgress {
    facts: StopFacts,
    laurels: Laurels,
    /// The id of a game that can go on.
    unfinished: Option<String>,
    /// The name of the task that is suggested before the game.
    next_task: Option<String>,
    /// The size that is on offer.
    head_start: Option<u8>,
    /// The id of the stop that the road leads on to.
    onward: Option<String>,
}

/// For a player who has been here before.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Overview {
    /// Absent once every laurel has been earned.
    next: Option<Suggestion>,
    roads: Vec<RoadSummary>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Suggestion {
    game: GameKind,
    stop: String,
    opponent: &'static str,
    label: Phrase,
    detail: Phrase,
    /// The id of a game that can go on.
    unfinished: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct RoadSummary {
    game: GameKind,
    /// For each stop.
    wins: Vec<bool>,
    laurels: usize,
    /// Empty before the first rated game.
    rating: Phrase,
}

/// What follows a stop's game.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StopResult {
    stop: String,
    place: Phrase,
    laurels: Laurels,
    /// Those that this game has added.
    earned: Laurels,
    /// After a win.
    onward: Option<(Page, Phrase)>,
    offers_head_start: bool,
}

pub fn facts(stop: &Stop) -> StopFacts {
    let rules = stop.rules();
    StopFacts {
        id: stop.id(),
        game: stop.game,
        number: stop.number,
        place: stop.place,
        rules,
        ruleset: rules.name(),
        aim: rulebook::aim(rules),
        opponent: stop.opponent().id(),
        opponent_name: stop.opponent().name(),
        feat: stop.feat().name(),
        lesson: stop.lesson(),
        puzzles: stop.puzzles(),
    }
}

pub fn progress(state: &State, game: GameKind) -> RoadProgress {
    let saves = state.store.games_latest_first();
    let at = |stop| StopProgress {
        facts: facts(stop),
        laurels: roads::laurels(state, stop),
        unfinished: roads::unfinished_game(state, stop, &saves),
        next_task: roads::suggested_task(state, stop),
        head_start: roads::head_start(state, stop),
        onward: roads::onward_stop(state, stop).map(Stop::id),
    };
    RoadProgress {
        stops: Stop::of(game).map(at).collect(),
        suggested: roads::suggested_stop(state, game).map(Stop::id),
        has_reached_rome: roads::has_reached_rome(state, game),
    }
}

/// `None` for a newcomer, and where there are no roads.
pub fn overview(state: &State) -> Option<Overview> {
    let games = roads::offered(state);
    let is_returning = GameKind::BOTH.into_iter().any(|game| experience(state, game) > 0)
        || !state.progress.tasks.is_empty()
        || state.library.has_own_games;
    (is_returning && !games.is_empty()).then(|| Overview {
        next: suggestion(state, &games),
        roads: games.iter().map(|&game| summary(state, game)).collect(),
    })
}

/// Roughly how much the player has done at a game.
fn experience(state: &State, game: GameKind) -> usize {
    let ladder = opponent::ladder(state, game);
    let tasks = state.progress.tasks.iter().filter(|name| name.starts_with(game.name()));
    let open_games = state.library.entries.iter().filter(|entry| entry.is_of(game));
    let wins = Stop::of(game).filter(|stop| state.journey.has_won(stop));
    let results = usize::from(ladder.has_won()) + ladder.losses_in_a_row + wins.count();
    tasks.count() + open_games.count() + results + state.results.rating(game).games()
}

/// On the road that the player was last on, or else that of the game they know best. Once that is
/// won to its end, the other comes before the laurels that are left.
fn suggestion(state: &State, offered: &[GameKind]) -> Option<Suggestion> {
    let [first, last] = [*offered.first()?, *offered.last()?];
    let prefers_last = match state.journey.latest() {
        Some(latest) => latest == last,
        None => experience(state, last) > experience(state, first),
    };
    let games = if prefers_last { [last, first] } else { [first, last] };
    let mut open_games = state.library.entries.iter().filter(|entry| entry.is_of(games[0]));
    let unfinished = open_games.find(|entry| entry.stop.is_some());
    let stop = unfinished
        .and_then(|entry| entry.stop)
        .or_else(|| games.into_iter().find_map(|game| roads::unwon(state, game).next()))
        .or_else(|| games.into_iter().find_map(|game| roads::suggested_stop(state, game)))?;
    let step = match roads::suggested_task(state, stop) {
        _ if unfinished.is_some() => "road-continue",
        Some(task) if stop.lesson().contains(&task) => "road-lesson",
        Some(_) => "road-puzzles",
        None => "road-play",
    };
    Some(Suggestion {
        game: stop.game,
        stop: stop.id(),
        opponent: stop.opponent().id(),
        label: say!(step, name = stop.opponent().name()),
        detail: say!("road-where", place = place(stop), number = usize::from(stop.number)),
        unfinished: unfinished.map(|entry| entry.id.clone()),
    })
}

fn summary(state: &State, game: GameKind) -> RoadSummary {
    let rating = state.results.rating(game);
    let doubt = if rating.games() < SETTLED { "?" } else { "" };
    let is_shown = rating.games() > 0 && !state.launch.has_visitors();
    let points = is_shown.then(|| format!("{}{doubt}", rating.points()));
    RoadSummary {
        game,
        wins: Stop::of(game).map(|stop| state.journey.has_won(stop)).collect(),
        laurels: Stop::of(game).map(|stop| roads::laurels(state, stop).count()).sum(),
        rating: points.map(|points| say!("road-rating", points = points)).unwrap_or_default(),
    }
}

/// `None` unless a stop's game is over.
pub fn result(state: &State, game: &OpenGame) -> Option<StopResult> {
    let session = game.controller.session();
    let winner = session.outcome()?.winner;
    let stop = roads::stop_of(state, game)?;
    let is_win = winner == session.setup().lone_person();
    let has_earned = |prize| state.journey.earned_in(stop, prize) == Some(&game.id);
    Some(StopResult {
        stop: stop.id(),
        place: place(stop),
        laurels: roads::laurels(state, stop),
        earned: Laurels {
            win: has_earned(Prize::Win),
            lesson: false,
            feat: has_earned(Prize::Feat),
        },
        onward: is_win.then(|| way_to(roads::page_after_win(state, stop, &game.id))),
        offers_head_start: !is_win && roads::head_start(state, stop).is_some(),
    })
}

fn way_to(page: Page) -> (Page, Phrase) {
    let label = match (&page, page.stop()) {
        (_, Some(stop)) => say!("road-onward", place = place(stop)),
        (Page::Arrival(_), _) => say!("road-enter"),
        _ => say!("road-to-map"),
    };
    (page, label)
}
