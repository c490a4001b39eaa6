//! What lessons, the coach and a class need to know of the board.

use serde::Serialize;
use tsify::Tsify;

use crate::app::OpenGame;
use crate::app::controller::Controller;
use crate::games::{Move, Position, Roll, Rules, Side};
use crate::teach::curriculum::is_given_up;
use crate::view::wording::{Phrase, status};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BoardState {
    /// Each game and task has its own.
    id: String,
    mode: BoardMode,
    /// The lesson that this is the game of.
    lesson: Option<String>,
    rules: Rules,
    /// At the start of the turn. The editor has none while it cannot be played.
    position: Option<String>,
    turn: Side,
    /// How many dice make a roll.
    dice_count: usize,
    dice: Roll,
    /// The turn so far, once it has a step.
    so_far: Option<Move>,
    last_move: Option<Move>,
    /// Which game of a match it is, from 0, and how many of its moves have been played.
    game: usize,
    number: usize,
    is_over: bool,
    /// It was ended by the players so soon that it does not count as a class's task.
    is_given_up: bool,
    winner: Option<Side>,
    /// Who has the larger army, or else more ground, or the fewer steps to go.
    leader: Option<Side>,
    /// The picture has yet to catch up.
    is_moving: bool,
    /// It shows moves that were never played.
    is_demonstrating: bool,
    /// A person is to move, and any dice are thrown.
    can_move: bool,
    refusal: Option<Phrase>,
    /// The step that a turn without dice still needs.
    due: Option<Phrase>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum BoardMode {
    Play,
    Replay,
    Edit,
    Task,
}

pub fn view(game: &OpenGame) -> BoardState {
    let controller = &game.controller;
    let session = controller.session();
    let played = session.position();
    let shown = shown_position(controller);
    let plies = session.game().plies();
    let turn = session.so_far();
    let needs_step = controller.has_own_steps() && !played.rules().has_dice();
    BoardState {
        id: game.id.clone(),
        mode: mode(controller),
        lesson: game.lesson().map(str::to_owned),
        rules: played.rules(),
        position: shown.map(|position| position.to_string()),
        turn: shown.unwrap_or(*played).turn(),
        dice_count: played.rules().dice(),
        dice: turn.as_ref().map(|turn| turn.roll).unwrap_or_default(),
        can_move: controller.is_persons_turn() && turn.is_some(),
        so_far: turn.filter(|_| controller.has_own_steps()),
        last_move: plies.last().map(|ply| ply.turn.clone()),
        game: session.now().game,
        number: plies.len(),
        is_over: session.outcome().is_some(),
        is_given_up: session.outcome().is_some_and(|end| is_given_up(end, plies.len())),
        winner: session.outcome().and_then(|outcome| outcome.winner),
        leader: played.leader(),
        is_moving: controller.showing().is_some(),
        is_demonstrating: controller.is_demonstrating(),
        refusal: controller.notice().map(|_| status::line(controller).prompt),
        due: needs_step.then(|| status::prompt(controller)),
    }
}

pub fn shown_position(controller: &Controller) -> Option<Position> {
    let played = *controller.session().position();
    controller.editor().map_or(Some(played), |editor| editor.position().ok())
}

fn mode(controller: &Controller) -> BoardMode {
    match controller.editor() {
        Some(_) => BoardMode::Edit,
        None if controller.is_task() => BoardMode::Task,
        None if controller.is_live() => BoardMode::Play,
        None => BoardMode::Replay,
    }
}
