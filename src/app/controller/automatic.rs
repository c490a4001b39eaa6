//! What happens without a tap: rolls, forfeits, forced moves and the computer's turns.

use super::Controller;
use super::staging::Manner;
use super::{computer, double_tap, guidance, offers, real_dice, replay};
use crate::app::preferences::Rolling;
use crate::games::Move;
use crate::session::Session;

impl Controller {
    /// Shows what is due by now, and does whatever needs no person.
    pub fn advance(&mut self, now: f64) {
        double_tap::time_handover(self, now);
        loop {
            self.timeline.run_to(now, &mut self.outbox.sounds);
            guidance::announce(self);
            if self.timeline.step().is_some() || !(self.act_by_itself() || guidance::invite(self)) {
                return;
            }
        }
    }

    /// Skips to the present, for a player who does not want to wait.
    pub fn hurry(&mut self) {
        replay::pause(self);
        self.take_lone_prisoner();
        self.timeline.skip();
        if self.is_persons_turn() && self.session.needs_roll() && self.rolls_by_itself() {
            self.perform(Manner::Unseen, Session::roll);
        }
    }

    pub(super) fn rolls_by_itself(&self) -> bool {
        match self.preferences.rolling() {
            _ if real_dice::are_used(self) || self.replay().is_some() => false,
            _ if self.is_task() => true,
            // Nobody is made to roll again and again while stuck.
            Rolling::OnTap => !self.is_persons_turn() || self.forfeits(self.active_side()) > 0,
            _ => true,
        }
    }

    /// The move that is made for the side to move, because there is no other.
    pub fn forced_move(&self) -> Option<Move> {
        self.session
            .so_far()
            .filter(|so_far| so_far.steps.is_empty() && !self.session.awaits_friend())?;
        let [only] = <[Move; 1]>::try_from(self.session.legal_moves()).ok()?;
        // A player who has taken this turn back, or begun it, wants it for themselves.
        let is_wanted =
            self.hand.picked.is_some() || self.session.can_redo() || self.hand.has_touched;
        let by_setting =
            self.conventions().plays_forced_moves && self.preferences.plays_forced_moves();
        // Any move would decline an offer that the player has yet to see.
        let is_wanted = is_wanted || self.is_task() || offers::has_proposal(self);
        (only.is_pass() || !self.is_persons_turn() || by_setting && !is_wanted).then_some(only)
    }

    /// Returns whether there was anything to do.
    fn act_by_itself(&mut self) -> bool {
        if self.replay().is_some() {
            return replay::play_by_itself(self);
        } else if self.take_lone_prisoner() {
            return true;
        } else if !self.is_live() {
            return false;
        }
        let is_unseen = self.is_covered && self.is_persons_turn();
        if is_unseen || self.session.choosing_dux().is_some() || real_dice::entered(self).is_some()
        {
            return false;
        }
        if self.session.needs_roll() && self.rolls_by_itself() {
            self.perform(Manner::Automatic, Session::roll);
            return true;
        }
        let answer = computer::take_answer(self);
        let is_computers = offers::computer_side(self) == Some(self.active_side());
        let proposal = answer.as_ref().filter(|_| is_computers).map(|answer| answer.proposal);
        let turn = answer.map(|answer| answer.turn).or_else(|| self.forced_move());
        let manner = if computer::is_setting_up(self) { Manner::Unseen } else { Manner::Automatic };
        let has_moved =
            turn.is_some_and(|turn| self.change(manner, |game| game.play(turn)).is_ok());
        if let Some(proposal) = proposal {
            offers::hear_proposal(self, proposal);
        }
        has_moved
    }
}
