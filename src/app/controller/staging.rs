//! Every change to the session goes through here, to be shown and reported.

use super::animator::animate;
use super::{Controller, Notice, guidance, replay};
use crate::app::animation::{AnimationStep, Motion};
use crate::games::{Refusal, Side};
use crate::session::{Event, Session};

/// Longer than a tab takes to show a turn and answer it, in milliseconds.
const OTHER_TAB: f64 = 6000.0;

/// How a change came about, which decides how it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Manner {
    ByHand,
    /// The piece is already where it goes.
    Dragged,
    Automatic,
    /// Shown at once, with no motion.
    Unseen,
}

impl Controller {
    /// How many turns in a row a side has just lost.
    pub fn forfeits(&self, side: Side) -> usize {
        let own = self.session.game().plies().iter().rev().filter(|ply| ply.side == side);
        own.take_while(|ply| ply.turn.is_pass()).count()
    }

    /// Changes the session, and shows that after whatever is being shown.
    pub(super) fn change(
        &mut self,
        manner: Manner,
        change: impl FnOnce(&mut Session) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        change(&mut self.session)?;
        self.show_change(manner);
        Ok(())
    }

    /// Changes the session, and shows that in place of whatever is being shown.
    pub(super) fn change_now(
        &mut self,
        manner: Manner,
        change: impl FnOnce(&mut Session) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        change(&mut self.session)?;
        self.timeline.skip();
        self.hand.is_pressed = false;
        self.show_change(manner);
        Ok(())
    }

    /// A change that cannot be refused.
    pub(super) fn perform(&mut self, manner: Manner, change: impl FnOnce(&mut Session)) {
        change(&mut self.session);
        self.show_change(manner);
    }

    /// A change whose refusal is told to the player.
    pub(super) fn attempt(
        &mut self,
        manner: Manner,
        change: impl FnOnce(&mut Session) -> Result<(), Refusal>,
    ) {
        self.change(manner, change).unwrap_or_else(|cause| self.tell(Notice::Refused(cause)));
    }

    fn show_change(&mut self, manner: Manner) {
        self.refresh();
        for event in self.session.take_events() {
            self.hand.has_touched = matches!(event, Event::Stepped { .. });
            animate(self, |animator| animator.event(&event, manner));
            guidance::follow(self, &event, manner);
            self.outbox.events.push(event);
        }
        replay::follow(self);
    }

    /// Leaves the next automatic turn to another tab that has the same game open.
    pub fn hold_back(&mut self) {
        self.timeline.skip();
        let snapshot = self.snapshot();
        self.timeline.push(AnimationStep {
            snapshot,
            motion: Motion::Pause,
            length: OTHER_TAB,
            sound: None,
            automatic: false,
        });
    }
}
