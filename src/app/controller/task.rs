//! A lesson or a puzzle on the board. Nothing happens by itself: whoever set it makes the replies.

use super::animator::animate;
use super::staging::Manner;
use super::{Controller, Mode};
use crate::ai::Level;
use crate::games::{BySide, Move, Position, Refusal, Roll};
use crate::session::{Seat, Seed, Session, Setup};

/// A person is to move, with this roll.
pub fn begin(controller: &mut Controller, position: Position, roll: Roll) {
    let seat = |side| Seat {
        level: (side != position.turn()).then_some(Level::ALL[1]),
        ..Seat::default()
    };
    let seats = BySide::from_fn(seat);
    // A position that happens to be a head start would otherwise leave the first move to chance.
    let starter = Some(position.turn());
    let setup = Setup { position: Some(position), starter, seats, ..Setup::new(position.rules()) };
    controller.mode = Mode::Task { is_open: true };
    controller.session = Session::new(setup, Seed(0));
    controller.timeline.skip();
    controller.attempt(Manner::Unseen, |session| take_roll(session, roll));
}

/// Comes back from the analysis board to the task that was solved.
pub fn take_up_again(controller: &mut Controller, task: Session) {
    controller.session = task;
    controller.mode = Mode::Task { is_open: false };
    controller.timeline.skip();
    controller.refresh();
}

/// Shows a move of either side. After it, the person may go on only if `is_open`.
pub fn show_move(controller: &mut Controller, turn: Move, is_open: bool) {
    if controller.is_task() {
        controller.mode = Mode::Task { is_open };
        animate(controller, |animator| animator.pause());
        controller.attempt(Manner::Automatic, |session| {
            if session.needs_roll() {
                take_roll(session, turn.roll)?;
            }
            session.play(turn)
        });
    }
}

/// The dice need not have come from the seed.
pub(super) fn take_roll(session: &mut Session, roll: Roll) -> Result<(), Refusal> {
    if roll.is_empty() { Ok(()) } else { session.roll_as(roll) }
}
