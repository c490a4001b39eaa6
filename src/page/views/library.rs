//! The list of stored games, and what they add up to.

use serde::Serialize;
use tsify::Tsify;

use crate::ai::Level;
use crate::app::State;
use crate::app::library::{Entry, Filter, Newcomers, News, Tally};
use crate::app::navigation::Lobby;
use crate::app::store::Unreadable;
use crate::games::GameKind;
use crate::glicko::SETTLED;
use crate::opponents::Opponent;
use crate::page::picture::Picture;
use crate::session::Outline;
use crate::view::illustration::Illustration;
use crate::view::wording::{Phrase, joined, library, players, rulebook, say, sentences};

/// So many are added at a time. Each has a canvas, and old tablets have room for only so many.
const PAGE: usize = 12;
/// A rating's graph shows so many games.
const MOST_RATINGS: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LibraryView {
    filter: Filter,
    entries: Vec<EntryView>,
    /// How many more pass the filter.
    hidden: usize,
    ratings: Vec<RatingView>,
    tallies: Vec<TallyView>,
    news: Option<Phrase>,
    can_undo_delete: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct EntryView {
    id: String,
    heading: Phrase,
    lines: Vec<Phrase>,
    /// One that cannot be read has none.
    picture: Option<Picture>,
    /// The opponent whom it was played against.
    face: Option<Opponent>,
    /// Milliseconds since 1970.
    updated: f64,
    can_go_on: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RatingView {
    game: GameKind,
    /// The latest last.
    history: Vec<i32>,
    is_settled: bool,
    note: Phrase,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct TallyView {
    game: GameKind,
    /// The opponents who have been played, and then every plain level if one of those has.
    rows: Vec<TallyRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct TallyRow {
    face: Option<Opponent>,
    name: Phrase,
    /// The games won, drawn and lost.
    counts: [u32; 3],
}

pub fn view(state: &State) -> Option<LibraryView> {
    if state.game.is_some() || state.navigation.lobby != Lobby::Library {
        return None;
    }
    let library = &state.library;
    let listed = || library.entries.iter().filter(|entry| library.filter.holds(entry));
    let most = PAGE * (library.more_pages + 1);
    Some(LibraryView {
        filter: library.filter,
        entries: listed().take(most).map(entry).collect(),
        hidden: listed().skip(most).count(),
        ratings: GameKind::BOTH.into_iter().filter_map(|game| rating(state, game)).collect(),
        tallies: GameKind::BOTH
            .into_iter()
            .filter_map(|game| tally(&library.entries, game))
            .collect(),
        news: library.news.map(news),
        can_undo_delete: matches!(library.news, Some(News::Deleted(_))),
    })
}

fn entry(entry: &Entry) -> EntryView {
    let (heading, lines) = match &entry.outline {
        Ok(outline) => heading_and_lines(entry, outline),
        Err(Unreadable::Newer) => (say!("library-newer"), vec![say!("library-kept")]),
        Err(Unreadable::Damaged) => (say!("library-damaged"), vec![say!("library-kept")]),
    };
    EntryView {
        id: entry.id.clone(),
        heading,
        lines,
        picture: entry
            .outline
            .as_ref()
            .ok()
            .map(|outline| Illustration::of(outline.position).into()),
        face: entry.outline.as_ref().ok().and_then(|outline| outline.setup.named_opponent()),
        updated: entry.updated,
        can_go_on: entry.can_go_on(),
    }
}

fn heading_and_lines(entry: &Entry, outline: &Outline) -> (Phrase, Vec<Phrase>) {
    let Outline { title, setup, .. } = outline;
    let rules = vec![rulebook::game_title(setup.rules.kind()), library::variant(entry, setup)];
    let progress =
        if entry.is_set_aside { say!("library-set-aside") } else { library::progress(outline) };
    let mut lines = vec![library::opponents(setup), joined(" · ", rules), progress];
    let heading = if title.is_empty() { lines.remove(0) } else { players::isolated(title) };
    (heading, lines)
}

fn rating(state: &State, game: GameKind) -> Option<RatingView> {
    let rating = state.results.rating(game);
    let games = rating.games();
    (games > 0).then(|| RatingView {
        game,
        history: rating.history()[games.saturating_sub(MOST_RATINGS)..].to_vec(),
        is_settled: games >= SETTLED,
        note: say!("rating-note", count = games, level = rating.matched().value()),
    })
}

fn tally(entries: &[Entry], game: GameKind) -> Option<TallyView> {
    let row = |face, name, Tally { won, drawn, lost }| TallyRow {
        face,
        name,
        counts: [won, drawn, lost],
    };
    let of_opponent = |opponent: Opponent| {
        let tally = Tally::against_opponent(opponent, game, entries);
        row(Some(opponent), opponent.name().into(), tally)
    };
    let of_level = |level: Level| {
        let name = say!("tally-level", number = level.number(), title = level.title());
        row(None, name, Tally::against(level, game, entries))
    };
    let has_games = |row: &TallyRow| row.counts != [0; 3];
    let mut rows: Vec<_> = Opponent::all().map(of_opponent).filter(has_games).collect();
    let levels = Level::ALL.map(of_level);
    if levels.iter().any(has_games) {
        rows.extend(levels);
    }
    (!rows.is_empty()).then_some(TallyView { game, rows })
}

fn news(news: News) -> Phrase {
    match news {
        News::Deleted(count) => say!("library-deleted", count = count),
        News::Restored => say!("library-restored"),
        News::Imported { added: 0, known: 0, backup: Some(newcomers) } => {
            restored(newcomers, Phrase::default())
        }
        News::Imported { added, known, backup } => {
            let games = say!("library-imported", added = added, known = known);
            match backup {
                Some(newcomers) => restored(newcomers, games),
                None => games,
            }
        }
        News::NotStored => say!("library-not-stored"),
        News::Erased => say!("library-erased"),
    }
}

fn restored(Newcomers { players, has_unnamed }: Newcomers, games: Phrase) -> Phrase {
    let players = (players > 0).then(|| say!("library-players-added", count = players));
    let unnamed = has_unnamed.then(|| say!("library-kept-apart"));
    sentences([
        say!("library-backup-restored"),
        players.unwrap_or_default(),
        games,
        unnamed.unwrap_or_default(),
    ])
}
