use super::analysis::Study;
use super::controller::{Controller, Question};
use crate::games::Side;
use crate::session::{Labels, Save};

/// What is on the board: a game, or a replay, a task or the editor in its place.
pub struct OpenGame {
    pub controller: Controller,
    pub id: String,
    pub labels: Labels,
    /// What the worker has been asked.
    pub asked: Option<Question>,
    /// Of the analysis board, while that is open.
    pub(super) study: Study,
    /// The name of the line that the opponent has just said.
    pub(super) line: Option<&'static str>,
    /// The save as this tab last wrote or read it.
    pub(super) stored: Option<Save>,
    /// The finished game that this one was taken back from.
    pub(super) undone_from: Option<String>,
}

impl OpenGame {
    /// The side that is shown at the bottom.
    pub fn near_side(&self) -> Side {
        if self.labels.flipped == Some(true) { Side::Dark } else { Side::Light }
    }

    /// The lesson that is being played, if this is the game of one.
    pub fn lesson(&self) -> Option<&str> {
        self.labels.lesson.as_deref().filter(|_| self.controller.is_live())
    }
}
