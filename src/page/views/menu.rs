//! Everything that has no button of its own beside the board, as far as it applies just now.

use serde::Serialize;
use tsify::Tsify;

use crate::app::analysis::{self, Tool};
use crate::app::controller::{Controller, real_dice};
use crate::app::launch::Ui;
use crate::app::{State, opening};
use crate::session::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum MenuItem {
    Undo,
    ChooseDux,
    TypeMove,
    OfferDraw,
    Resign,
    ChangeSeat,
    Moves,
    BestMoves,
    Replay,
    Review,
    Branch,
    Dice,
    Edit,
    MakeTask,
    Share,
    LeaveEditor,
    Library,
    Home,
}

pub fn items(state: &State, controller: &Controller) -> Vec<MenuItem> {
    let session = controller.session();
    let whole = controller.whole_session();
    let is_live = controller.is_live();
    let is_editing = controller.editor().is_some();
    let is_running = is_live && session.outcome().is_none();
    let has_moves = !is_editing && whole.now() != Moment::default();
    let is_full = state.launch.ui == Ui::Full;
    let offers = |tool| analysis::status(state, tool).is_some();
    let has_move =
        controller.editor().map_or(session.outcome().is_none(), |it| it.position().is_ok());
    let all = [
        // The pad for real dice takes the place of the usual button.
        (MenuItem::Undo, real_dice::entered(controller).is_some() && controller.can_undo()),
        (MenuItem::ChooseDux, is_running && session.can_choose_duces()),
        (MenuItem::TypeMove, has_move && !is_editing && !session.awaits_friend()),
        (MenuItem::OfferDraw, controller.can_be_ended()),
        (MenuItem::Resign, controller.can_be_ended()),
        (MenuItem::ChangeSeat, is_live && session.has_travelled()),
        (MenuItem::Moves, has_moves),
        (MenuItem::BestMoves, has_move && offers(Tool::BestMoves)),
        (MenuItem::Replay, has_moves && is_live),
        (MenuItem::Review, (whole.is_finished() || !is_live) && offers(Tool::Review)),
        (MenuItem::Branch, opening::can_branch(state)),
        (MenuItem::Dice, !is_editing && session.setup().rules.has_dice()),
        (MenuItem::Edit, !is_editing && analysis::allows_coach(state)),
        (MenuItem::MakeTask, is_editing && is_full),
        (MenuItem::Share, !is_editing),
        (MenuItem::LeaveEditor, is_editing),
        (MenuItem::Library, is_full),
        (MenuItem::Home, is_full),
    ];
    all.into_iter().filter_map(|(item, applies)| applies.then_some(item)).collect()
}
