//! What lessons, the coach and a class do with the board.

use serde::Deserialize;
use tsify::Tsify;

use super::Refused;
use super::host::start_game;
use crate::app::controller::{Controller, demonstration, replay, task};
use crate::app::launch::Attributes;
use crate::app::route::Page;
use crate::app::{Limits, State, opening, opponent};
use crate::games::{Move, Side};
use crate::page::Presenter;
use crate::page::picture::Picture;
use crate::page::views::shown_position;
use crate::view::annotation::{Annotation, Annotations};
use crate::view::illustration::Illustration;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum CoachIntent {
    /// Puts a task on the board. The page sets it again after a reload.
    SetTask(Page, Picture),
    StartGame(Box<TaskGame>),
    /// Takes up the unfinished game of this lesson, if there is one.
    ResumeLesson(String),
    /// Plays a move on the analysis board.
    Try(Move),
    /// Plays a line on the board, and then shows again what was there.
    Demonstrate(Picture, Vec<Move>),
    /// Plays a task's reply, and says whether the player may go on.
    Reply(Move, bool),
    /// Has the board draw these for the side to move, in place of the last in that layer.
    Annotate(String, Vec<Annotation>),
    /// The game that is shown no longer counts for the rating.
    NoteHelp,
    Limit(Option<Limits>),
}

/// A whole game as a task.
#[derive(Deserialize, Tsify)]
pub struct TaskGame {
    options: Attributes,
    /// A lesson's game reports no moves.
    #[tsify(optional)]
    lesson: Option<String>,
    #[serde(default)]
    names: Vec<String>,
}

impl CoachIntent {
    pub(super) fn apply(self, presenter: &mut Presenter) -> Result<(), Refused> {
        let state = &mut presenter.state;
        match self {
            CoachIntent::SetTask(page, picture) => {
                let start = start_of(&picture)?;
                opening::set_task(state, page, start.position, start.roll);
            }
            CoachIntent::StartGame(game) => {
                let mut launch = game.options.or(&state.attributes).check()?;
                for (side, name) in Side::BOTH.into_iter().zip(game.names) {
                    let seat = &mut launch.setup.seats[side];
                    if seat.opponent().is_none() {
                        seat.name = name;
                    }
                }
                start_game(state, launch);
                if let Some(open) = &mut state.game {
                    open.labels.lesson = game.lesson;
                }
            }
            CoachIntent::ResumeLesson(lesson) => opening::resume_lesson(state, &lesson),
            CoachIntent::Try(turn) => replay::try_move(open_game(state)?, turn),
            CoachIntent::Demonstrate(picture, line) => {
                demonstration::demonstrate(open_game(state)?, start_of(&picture)?.position, line);
            }
            CoachIntent::Reply(turn, is_open) => task::show_move(open_game(state)?, turn, is_open),
            CoachIntent::Annotate(layer, all) => {
                let side = state.controller().and_then(shown_position).map(|shown| shown.turn());
                presenter.annotations.retain(|(name, _)| *name != layer);
                if let Some(side) = side.filter(|_| !all.is_empty()) {
                    presenter.annotations.push((layer, Annotations { side, all }));
                }
            }
            CoachIntent::NoteHelp => opponent::note_help(state),
            CoachIntent::Limit(limits) => state.set_limits(limits),
        }
        Ok(())
    }
}

pub(super) fn open_game(state: &mut State) -> Result<&mut Controller, Refused> {
    Ok(state.controller_mut().ok_or("no game is open")?)
}

fn start_of(picture: &Picture) -> Result<Illustration, Refused> {
    Ok(picture.illustration()?.ok_or("a position is needed")?)
}
