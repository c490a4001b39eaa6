//! What the page is told after a change.

use serde::Serialize;
use tsify::Tsify;

use super::views::View;
use crate::app::controller::Question;
use crate::app::route::Page;
use crate::games::{BySide, Outcome, Place, Side};
use crate::session::{Event, Session};
use crate::view::wording::Phrase;

#[derive(Serialize, Tsify)]
pub struct Update {
    pub views: Vec<View>,
    pub effects: Vec<Effect>,
}

/// Something for the page to do once.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum Effect {
    /// For a screen reader.
    Speak(Phrase),
    Report(Report),
    /// In place of any earlier question.
    AskComputer(Question),
    CancelQuestion,
    OpenPage(Page),
    OpenClassLinks(String),
    SaveFile(SavedFile),
    /// Asks the browser not to clear its storage.
    Persist,
    /// The attributes have come to mean another game, which has begun.
    Restarted,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct SavedFile {
    pub name: &'static str,
    pub extension: &'static str,
    pub text: String,
}

/// The `detail` of an event, under its name. See `docs/reference/element.md`.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "name")]
pub enum Report {
    #[serde(rename = "lusoria-move")]
    Move {
        #[serde(rename = "move")]
        turn: String,
        side: Side,
        number: usize,
        captures: Vec<Place>,
        position: String,
        result: String,
    },
    #[serde(rename = "lusoria-end")]
    End {
        result: String,
        winner: Option<Side>,
        position: String,
        #[tsify(type = "Record<Side, number> | undefined")]
        score: Option<BySide<u32>>,
        record: String,
    },
}

impl Report {
    pub(super) fn of(event: &Event, session: &Session) -> Option<Report> {
        match event {
            Event::Moved { position, ply, number } => Some(Report::Move {
                turn: ply.turn.to_string(),
                side: ply.side,
                number: *number,
                captures: position.captures(&ply.turn),
                position: ply.after.to_string(),
                result: Outcome::text(ply.after.outcome()),
            }),
            Event::Ended(outcome) => Some(Report::End {
                result: outcome.to_string(),
                winner: outcome.winner,
                position: session.position().to_string(),
                score: session.score(),
                record: session.record().to_string(),
            }),
            Event::Rolled { .. } | Event::Stepped { .. } => None,
        }
    }
}
