//! Which buttons are beside the board, and which of them can be pressed.

use serde::Serialize;
use tsify::Tsify;

use crate::ai::Level;
use crate::app::analysis::{self, Tool};
use crate::app::controller::{
    Controller, Editor, Primary, Replay, Seek, offers, real_dice, replay,
};
use crate::app::launch::Ui;
use crate::app::opponent::NextStep;
use crate::app::{State, opening, opponent};
use crate::games::{Chore, Piece, Rules, Side};
use crate::page::lookups::{OpponentFacts, single_game_presets};
use crate::page::roads::{self, StopResult};
use crate::session::Setup;
use crate::view::wording::{Phrase, correspondence, rulebook, say};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Controls {
    Turn(TurnControls),
    Replay(ReplayControls),
    Editor(EditorControls),
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TurnControls {
    main: Option<MainButton>,
    /// Real dice are asked for.
    is_throwing: bool,
    /// The label of the button that takes a real throw back.
    change_throw: Option<Phrase>,
    can_undo: bool,
    has_own_steps: bool,
    can_redo: bool,
    can_ask_for_hint: bool,
    can_accept: bool,
    /// What may be left to the computer.
    chore: Option<Chore>,
    can_be_ended: bool,
    has_ended: bool,
    can_review: bool,
    /// After a game against the computer.
    next_step: Option<NextStepControls>,
    /// In its place, after a stop's game.
    stop_result: Option<Box<StopResult>>,
}

/// Each is carried out by a `startNext` intent.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NextStepControls {
    /// The level that `onwards` leads to. Without one, that is a rematch.
    harder: Option<f64>,
    /// Who plays at that level.
    opponent: Option<OpponentFacts>,
    offers_easier: bool,
    offers_dangers: bool,
}

impl From<NextStep> for NextStepControls {
    fn from(step: NextStep) -> NextStepControls {
        NextStepControls {
            harder: step.harder.map(Level::value),
            opponent: step.harder.and_then(|level| step.seat_at(level).opponent()).map(Into::into),
            offers_easier: step.easier.is_some(),
            offers_dangers: step.offers_dangers,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MainButton {
    label: Phrase,
    /// Without it the button is greyed. It keeps the place, so that a hasty tap cannot land on
    /// something else.
    does: Option<Primary>,
    is_urgent: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReplayControls {
    can_go_back: bool,
    can_go_forward: bool,
    is_playing: bool,
    can_branch: bool,
    /// After how many moves a side line leaves the game.
    fork: Option<usize>,
    /// Whether each is switched on, if it can be had.
    best_moves: Option<bool>,
    review: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct EditorControls {
    /// The pieces that can be put down.
    brushes: Vec<Piece>,
    /// Without one, a tap takes away.
    brush: Option<Piece>,
    /// The presets, and whatever rules the editor was opened with.
    rules: Vec<(Rules, Phrase)>,
    turn: Side,
    is_playable: bool,
}

pub fn view(state: &State, controller: &Controller) -> Controls {
    match (controller.replay(), controller.editor()) {
        (Some(replay), _) => Controls::Replay(of_replay(state, controller, replay)),
        (_, Some(editor)) => Controls::Editor(of_editor(state, editor)),
        _ => Controls::Turn(of_turn(state, controller)),
    }
}

fn of_turn(state: &State, controller: &Controller) -> TurnControls {
    let session = controller.session();
    let can_accept = offers::proposal(controller).is_some();
    let has_ended = controller.is_live() && session.outcome().is_some();
    let entered = real_dice::entered(controller);
    let has_die = entered.is_some_and(|dice| !dice.is_empty());
    let change_throw = if has_die { "button-undo" } else { "button-change-throw" };
    TurnControls {
        main: main_button(controller),
        is_throwing: entered.is_some(),
        change_throw: real_dice::can_change(controller).then(|| say!(change_throw)),
        can_undo: controller.can_undo(),
        has_own_steps: controller.has_own_steps(),
        can_redo: session.can_redo(),
        can_ask_for_hint: !controller.hand.routes().is_empty() || session.has_steps(),
        can_accept,
        chore: controller.chore().filter(|_| !can_accept),
        can_be_ended: controller.can_be_ended(),
        has_ended,
        can_review: has_ended
            && !session.has_news()
            && analysis::status(state, Tool::Review).is_some(),
        next_step: opponent::next_step(state).map(NextStepControls::from),
        stop_result: state.game.as_ref().and_then(|game| roads::result(state, game)).map(Box::new),
    }
}

fn main_button(controller: &Controller) -> Option<MainButton> {
    let session = controller.session();
    let does = controller.primary();
    let label = match does {
        Some(Primary::GoOn) => say!("button-go-on"),
        Some(Primary::Send) => correspondence::sending(session),
        Some(Primary::Ready) => say!("button-ready"),
        Some(Primary::Roll) => say!("button-roll"),
        Some(Primary::Done) => say!("button-done"),
        Some(Primary::StopFinishing) => say!("button-stop"),
        Some(Primary::NextGame) => say!("button-next-game"),
        Some(Primary::Rematch) => say!("button-rematch"),
        None if session.setup().rules.has_dice() => say!("button-done"),
        None if session.is_correspondence() => say!("button-send-move"),
        None => return None,
    };
    let has_been_sent = session.awaits_friend() && !session.has_news();
    Some(MainButton { label, does, is_urgent: !has_been_sent })
}

fn of_replay(state: &State, controller: &Controller, replay: &Replay) -> ReplayControls {
    let leads_on = replay.target(Seek::Forward).is_some();
    ReplayControls {
        can_go_back: replay.target(Seek::Back).is_some() || controller.has_own_steps(),
        can_go_forward: leads_on || replay::move_ahead(controller).is_some(),
        is_playing: replay.is_playing(),
        can_branch: opening::can_branch(state),
        fork: replay.fork().map(|fork| fork.plies),
        best_moves: analysis::status(state, Tool::BestMoves),
        review: analysis::status(state, Tool::Review),
    }
}

fn of_editor(state: &State, editor: &Editor) -> EditorControls {
    let rules = editor.draft.rules();
    let mut brushes = Vec::from(Side::BOTH.map(Piece::soldier));
    if rules.has_dux() || rules.has_prisoners() {
        let special = |side| Piece { side, dux: rules.has_dux(), held: rules.has_prisoners() };
        brushes.extend(Side::BOTH.map(special));
    }
    let is_offered = |other: &Rules| state.launch.ui == Ui::Full || other.kind() == rules.kind();
    let mut offered: Vec<Rules> =
        single_game_presets().map(|preset| preset.rules()).filter(is_offered).collect();
    if !offered.contains(&editor.first_rules) {
        offered.push(editor.first_rules);
    }
    let named = |rules: Rules| {
        let variant = rulebook::variant(&Setup::new(rules), false);
        (rules, say!("editor-variant", game = rules.kind().name(), variant = variant))
    };
    EditorControls {
        brushes,
        brush: editor.brush,
        rules: offered.into_iter().map(named).collect(),
        turn: editor.draft.turn,
        is_playable: editor.position().is_ok(),
    }
}
