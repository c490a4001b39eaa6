//! What is too large or too rarely needed to be a view. Asking changes nothing.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Presenter;
use super::intents::DraftKind;
use super::roads::{self, RoadProgress};
use super::summary::{self, GameSummary};
use crate::app::class_state::{self, PupilProgress};
use crate::app::controller::Controller;
use crate::app::mistakes;
use crate::app::puzzles;
use crate::app::store::Entries;
use crate::border::Board;
use crate::games::{GameKind, Move, Outcome, Rules, Side};
use crate::session::Session;
use crate::teach::curriculum::Task;
use crate::view::wording::speech::{self, Reading};
use crate::view::wording::{Phrase, correspondence, players};

/// Each has the [`Answer`] of the same name.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Query {
    State(()),
    Record(()),
    LegalMoves(()),
    WholeGame(()),
    Summary(()),
    Road(GameKind),
    OutgoingLink(()),
    Reading(ReadingRequest),
    Drafts(DraftKind),
    PuzzleEntries(()),
    /// Whether those outlast the visit.
    KeepsPuzzles(()),
    Mistakes(()),
    Pupils(()),
    DocumentNames(()),
    Document(String),
    /// Whether the browser has stored this document's last change.
    IsDocumentStored(String),
    /// The time of the first change to a document that no backup has.
    UnsavedSince(()),
    /// Stored texts as they are, for a migration.
    ItemsStartingWith(String),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(hashmap_as_object)]
pub enum Answer {
    State(Option<GameState>),
    Record(Option<String>),
    LegalMoves(Vec<String>),
    WholeGame(Option<Box<WholeGame>>),
    Summary(Option<Box<GameSummary>>),
    Road(RoadProgress),
    OutgoingLink(Option<OutgoingLink>),
    Reading(Phrase),
    Drafts(#[tsify(type = "Partial<Record<string, string>>")] IndexMap<String, String>),
    PuzzleEntries(#[tsify(type = "Record<string, string>")] IndexMap<String, String>),
    KeepsPuzzles(bool),
    Mistakes(Mistakes),
    Pupils(Pupils),
    DocumentNames(Vec<String>),
    Document(StoredDocument),
    IsDocumentStored(bool),
    UnsavedSince(Option<f64>),
    ItemsStartingWith(#[tsify(type = "Record<string, string>")] IndexMap<String, String>),
}

/// Something that a player can have read out.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ReadingRequest {
    LastMove,
    Dice,
    /// The cursor's.
    Row,
    LightPieces,
    DarkPieces,
    LegalMoves,
}

/// The element's `state`.
#[derive(Serialize, Tsify)]
pub struct GameState {
    rules: Rules,
    position: String,
    dice: Option<String>,
    result: String,
    moves: Vec<String>,
}

/// All of the game that is shown.
#[derive(Serialize, Tsify)]
pub struct WholeGame {
    light: NamedSeat,
    dark: NamedSeat,
    plies: Vec<Ply>,
    /// None for a draw, or a game that is not over.
    winner: Option<Side>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NamedSeat {
    name: Phrase,
    is_person: bool,
}

#[derive(Serialize, Tsify)]
pub struct Ply {
    before: Board,
    side: Side,
    played: Move,
}

/// The puzzles from the player's own games.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Mistakes {
    /// The latest first.
    puzzles: Vec<Task>,
    limit: usize,
    /// The id of whose they are.
    player: String,
    /// Those that the player has in the open game.
    own_sides: Vec<Side>,
}

/// What goes to a friend through the share sheet.
#[derive(Serialize, Tsify)]
pub struct OutgoingLink {
    link: String,
    note: Phrase,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Pupils {
    all: Vec<PupilProgress>,
    is_damaged: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StoredDocument {
    #[tsify(type = "Record<string, unknown>")]
    entries: Entries,
    /// An earlier copy could not be read.
    is_damaged: bool,
}

impl Presenter {
    pub fn ask(&self, query: Query) -> Answer {
        let controller = self.state.controller();
        let shown = controller.filter(|it| it.editor().is_none()).map(Controller::shown_session);
        let session = shown.as_ref();
        let store = &self.state.store;
        match query {
            Query::State(()) => Answer::State(session.map(game_state)),
            Query::Record(()) => {
                Answer::Record(session.map(|session| session.record().to_string()))
            }
            Query::LegalMoves(()) => {
                let moves = controller.map(Controller::legal_moves).unwrap_or_default();
                Answer::LegalMoves(moves.iter().map(Move::to_string).collect())
            }
            Query::WholeGame(()) => Answer::WholeGame(controller.map(|it| whole_game(it).into())),
            Query::Summary(()) => Answer::Summary(session.and_then(summary::of).map(Box::new)),
            Query::Road(game) => Answer::Road(roads::progress(&self.state, game)),
            Query::OutgoingLink(()) => Answer::OutgoingLink(session.map(|session| OutgoingLink {
                link: session.link(),
                note: correspondence::covering_note(session),
            })),
            Query::Reading(request) => Answer::Reading(self.reading(request).unwrap_or_default()),
            Query::Drafts(kind) => Answer::Drafts(store.texts(kind.kind())),
            Query::PuzzleEntries(()) => Answer::PuzzleEntries(puzzles::entries(&self.state)),
            Query::KeepsPuzzles(()) => Answer::KeepsPuzzles(puzzles::are_kept(&self.state)),
            Query::Mistakes(()) => Answer::Mistakes(Mistakes {
                puzzles: mistakes::read(store),
                limit: mistakes::MOST_KEPT,
                player: self.state.player.clone(),
                own_sides: mistakes::own_sides(&self.state),
            }),
            Query::Pupils(()) => Answer::Pupils(Pupils {
                all: class_state::pupils(store),
                is_damaged: class_state::has_damaged_pupil(store),
            }),
            Query::DocumentNames(()) => {
                Answer::DocumentNames(Vec::from_iter(store.document_names()))
            }
            Query::Document(name) => {
                let document = store.document(&name);
                Answer::Document(StoredDocument {
                    entries: document.entries,
                    is_damaged: document.is_damaged,
                })
            }
            Query::IsDocumentStored(name) => {
                Answer::IsDocumentStored(store.is_document_stored(&name))
            }
            Query::UnsavedSince(()) => {
                Answer::UnsavedSince(store.unsaved_since().map(|time| time as f64))
            }
            Query::ItemsStartingWith(start) => {
                Answer::ItemsStartingWith(store.items_starting_with(&start))
            }
        }
    }

    fn reading(&self, request: ReadingRequest) -> Option<Phrase> {
        let (controller, layout) = self.table()?;
        let reading = match request {
            ReadingRequest::LastMove => Reading::LastMove,
            ReadingRequest::Dice => Reading::Dice,
            ReadingRequest::Row => Reading::Row(self.cursor.row(layout)),
            ReadingRequest::LightPieces => Reading::Pieces(Side::Light),
            ReadingRequest::DarkPieces => Reading::Pieces(Side::Dark),
            ReadingRequest::LegalMoves => Reading::LegalMoves,
        };
        Some(speech::reading(controller, &reading))
    }
}

fn game_state(session: &Session) -> GameState {
    let roll = session.so_far().map(|so_far| so_far.roll).filter(|roll| !roll.is_empty());
    GameState {
        rules: session.position().rules(),
        position: session.position().to_string(),
        dice: roll.map(|roll| roll.to_string()),
        result: Outcome::text(session.outcome()),
        moves: session.game().move_texts(),
    }
}

fn whole_game(controller: &Controller) -> WholeGame {
    let setup = controller.session().setup();
    let game = controller.whole_session().game_at(controller.session().now());
    let [light, dark] = Side::BOTH.map(|side| NamedSeat {
        name: players::name(setup, side),
        is_person: setup.seats[side].is_person(),
    });
    let plies = game.plies().iter().enumerate().map(|(index, ply)| Ply {
        before: Board::of(game.before(index), ply.turn.roll),
        side: ply.side,
        played: ply.turn.clone(),
    });
    let winner = game.outcome().and_then(|outcome| outcome.winner);
    WholeGame { light, dark, plies: plies.collect(), winner }
}
