//! Picking pieces up and putting them down, by pointer or by key.

use super::staging::Manner;
use super::{Action, double_tap, editor, guidance};
use super::{Controller, Gesture, Notice, Primary, Remark};
use crate::app::Cell;
use crate::games::scripta::Track;
use crate::games::{Move, Place, Refusal, Route, Step};

/// A pointer has gone down on the cell that is looked at.
pub fn press(controller: &mut Controller) {
    controller.hand.is_pressed = true;
    controller.hand.has_touched |=
        controller.hand.hover.is_some_and(|cell| can_lift(controller, cell));
}

pub fn follow(controller: &mut Controller, gesture: Gesture) {
    match gesture {
        _ if !controller.takes_moves() => editor::follow(controller, gesture),
        Gesture::Tap(cell) => tap(controller, cell),
        Gesture::TapDice => tap_dice(controller),
        Gesture::TapElsewhere => put_back(controller),
        Gesture::Lift(cell) => pick_up(controller, cell),
        Gesture::Drop { from, to } => put_down(controller, from.place, to.place, Manner::Dragged),
        Gesture::Tug(cell) if holds_piece(controller, cell) => pick_up(controller, cell),
        Gesture::Tug(_) => {}
    }
}

/// In the editor a piece is in the hand only while it is dragged.
pub fn end_drag(controller: &mut Controller) {
    controller.hand.picked = controller.hand.picked.filter(|_| controller.takes_moves());
}

pub fn can_lift(controller: &Controller, cell: Cell) -> bool {
    controller.hand.can_move_from(cell) || editor::can_drag(controller, cell)
}

/// Picks up from the cell, or puts down on it.
pub fn tap(controller: &mut Controller, cell: Cell) {
    double_tap::unless_repeated(controller, Some(cell), |controller| take_tap(controller, cell));
}

fn take_tap(controller: &mut Controller, cell: Cell) {
    if guidance::takes_tap(controller) {
        return;
    }
    controller.hurry();
    if !controller.takes_moves() {
        return editor::follow(controller, Gesture::Tap(cell));
    }
    if controller.session.choosing_dux().is_some() {
        return controller.attempt(Manner::ByHand, |session| session.name_dux(cell.place));
    }
    if let Some(index) = controller.hand.only_way_through(cell) {
        return controller.act(Action::Choose(index));
    }
    controller.hand.stop_choosing();
    if let Some(steps) = controller.hand.removal(cell) {
        return take_steps(controller, &steps, Manner::ByHand);
    }
    let arriving = controller.hand.routes().iter().filter(|route| route.to == cell.place);
    let sources: Vec<Place> = arriving.map(|route| route.from).collect();
    let reaches = |from| sources.contains(&from);
    if is_second_tap(controller, cell) && !controller.hand.selected().is_some_and(reaches) {
        return;
    }
    let stuck = controller.hand.stuck.take().filter(|_| !holds_own_piece(controller, cell));
    match controller.hand.selected() {
        // The player has their own choice in mind, and not the piece that is still in the hand.
        Some(from) if stuck.is_some() && !reaches(from) => {
            explain(controller, stuck.unwrap_or(from), Some(cell.place));
        }
        Some(from) if Cell::of(controller.active_side(), from) == cell => put_back(controller),
        Some(from) if reaches(from) || !holds_own_piece(controller, cell) => {
            put_down(controller, from, cell.place, Manner::ByHand);
        }
        _ => match controller.hand.source_for_tap(cell) {
            Some(from) => put_down(controller, from, cell.place, Manner::ByHand),
            None => pick_up(controller, cell),
        },
    }
}

/// Whether a person's last step took only a tap, on this very cell.
fn is_second_tap(controller: &Controller, cell: Cell) -> bool {
    let setup = controller.session.setup();
    let so_far = controller.session.so_far().unwrap_or_default();
    let last = controller.session.game().plies().last().filter(|ply| setup.is_here(ply.side));
    let step =
        so_far.steps.last().or_else(|| last?.turn.steps.last()).filter(|step| step.die.is_none());
    step.is_some_and(|step| {
        [(Place::Wait, cell.place), (cell.place, Place::Off)].contains(&(step.from, step.to))
    })
}

/// Whether the keyboard has reason to stop here.
pub fn is_worth_a_stop(controller: &Controller, cell: Cell) -> bool {
    match controller.hand.selected() {
        _ if controller.session.choosing_dux().is_some() => holds_own_piece(controller, cell),
        Some(_) => controller.hand.routes_to(cell).next().is_some(),
        None => can_lift(controller, cell) || controller.hand.removal(cell).is_some(),
    }
}

/// The nearest block that keeps the piece in the hand from using a die.
pub fn block_ahead(controller: &Controller) -> Option<Place> {
    let from = controller.hand.selected()?;
    let so_far = open_turn(controller).ok().filter(|so_far| !so_far.roll.is_empty())?;
    let position = controller.session.position();
    let ahead = (1..=Track::MOST_POINTS).map(Place::Point).filter(|&to| to > from);
    let mut refused = ahead.filter(|&to| controller.hand.routes_between(from, to).next().is_none());
    refused.find_map(|to| position.why_not(&so_far, from, Some(to)).obstacle())
}

pub fn put_back(controller: &mut Controller) {
    controller.hand.is_pressed = false;
    controller.hand.stop_choosing();
    if controller.hand.picked.take().is_some() {
        controller.outbox.remarks.push(Remark::PutBack);
    }
    controller.notice = None;
}

pub(super) fn take_steps(controller: &mut Controller, steps: &[Step], manner: Manner) {
    controller.attempt(manner, |session| session.enter(steps));
    if controller.awaits_confirmation()
        && (controller.preferences.ends_turns() || !controller.is_live())
    {
        controller.attempt(manner, |session| session.confirm());
    } else if controller.awaits_confirmation() {
        controller.outbox.remarks.push(Remark::Prompt);
    }
}

fn tap_dice(controller: &mut Controller) {
    if let Some(Primary::Roll | Primary::Done) = controller.primary() {
        double_tap::press_primary(controller);
    }
}

pub(super) fn open_turn(controller: &Controller) -> Result<Move, Refusal> {
    controller.check_persons_turn()?;
    controller.session.so_far().ok_or(Refusal::RollFirst)
}

fn holds_own_piece(controller: &Controller, cell: Cell) -> bool {
    let side = controller.active_side();
    Cell::of(side, cell.place) == cell && controller.snapshot().piece_at(side, cell.place).is_some()
}

fn holds_piece(controller: &Controller, cell: Cell) -> bool {
    controller.snapshot().stacks.iter().any(|stack| Cell::of(stack.piece.side, stack.place) == cell)
}

fn pick_up(controller: &mut Controller, cell: Cell) {
    if can_lift(controller, cell) {
        controller.hand.picked = Some(cell.place);
        controller.hand.stop_choosing();
        controller.notice = None;
        controller.outbox.remarks.push(Remark::PickedUp(cell.place));
    } else if cell.owner == Some(!controller.active_side()) && open_turn(controller).is_ok() {
        let cause =
            if holds_piece(controller, cell) { Refusal::EnemyPiece } else { Refusal::NoPiece };
        controller.tell(Notice::Refused(cause(cell.place)));
    } else {
        controller.hand.stuck = Some(cell.place).filter(|_| holds_own_piece(controller, cell));
        explain(controller, cell.place, None);
    }
}

pub(super) fn put_down(controller: &mut Controller, from: Place, to: Place, manner: Manner) {
    let routes: Vec<Route> = controller.hand.routes_between(from, to).cloned().collect();
    match &routes[..] {
        [] => explain(controller, from, Some(to)),
        [route] => take_steps(controller, &route.steps, manner),
        _ => {
            controller.hand.picked = Some(from);
            controller.notice = None;
            controller.hand.choice = routes;
            controller.outbox.remarks.push(Remark::Prompt);
        }
    }
}

fn explain(controller: &mut Controller, from: Place, to: Option<Place>) {
    match open_turn(controller) {
        Ok(so_far) => {
            let cause = controller.session.position().why_not(&so_far, from, to);
            controller.tell(Notice::Refused(cause));
            guidance::follow_refusal(controller, from, cause);
        }
        // The status line already says more than a refusal would.
        Err(Refusal::GameOver | Refusal::ComputersTurn) => {}
        Err(Refusal::RollFirst) if controller.rolls_by_itself() => {}
        Err(cause) => controller.tell(Notice::Refused(cause)),
    }
}
