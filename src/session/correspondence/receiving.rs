//! Holds a friend's link against the game that is here, and plays what is new in it.

use super::{LinkHeader, Occasion, Shown, Told, is_shut_out, seed_of};
use crate::games::{Reason, valid};
use crate::session::Session;

/// What a link is to the game that is here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    News,
    /// It is the friend's latest, and has been opened before.
    Known,
    /// It is the one that is to be sent from here.
    Own,
    Old,
    /// It is old, but has never been here. So the friend plays in a browser that lacks our last link.
    Behind,
    Doubtful(Doubt),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// This move, counted from one, is another than it was.
    Changed(usize),
    /// This device's player has moved, resigned or agreed to a draw in it, and not here.
    PlayedForYou,
    /// The friend's rolls do not follow from the chain that they were bound to.
    Dice,
    /// The friend has refused a link from here, and wants to go on after so many moves.
    Refused(usize),
}

impl Session {
    pub fn judge(&self, linked: &Session, mark: LinkHeader) -> Arrival {
        let (ours, theirs) = (self.game.plies(), linked.game.plies());
        let changed = ours.iter().zip(theirs).position(|(our, their)| our != their);
        if let Some(index) = changed.or((self.game.start() != linked.game.start()).then_some(0)) {
            return Arrival::Doubtful(Doubt::Changed(index + 1));
        }
        let is_own = self.setup.distant != Some(mark.sender());
        let is_same = self.game == linked.game;
        let is_new_offer = mark.offers_draw && self.draw_offered_by() != Some(mark.sender());
        let goes_further = theirs.len() > ours.len() || linked.game.is_declared();
        match self.outcome() {
            _ if is_same && is_own => Arrival::Own,
            None if is_same && is_new_offer => Arrival::News,
            _ if is_same => Arrival::Known,
            None if goes_further && is_own => Arrival::Doubtful(Doubt::PlayedForYou),
            None if goes_further => {
                self.doubt(linked, mark).map_or(Arrival::News, Arrival::Doubtful)
            }
            None if !is_own && self.awaits_friend() => match mark.occasion {
                Occasion::Refusal => Arrival::Doubtful(Doubt::Refused(theirs.len())),
                Occasion::Reply if !self.has_had(linked, mark) => Arrival::Behind,
                _ => Arrival::Old,
            },
            _ => Arrival::Old,
        }
    }

    /// Plays what the link adds. A resignation holds even if it crossed a move of ours.
    pub fn take(&mut self, linked: &Session, mark: LinkHeader) {
        let sequences_before = self.sequences()[mark.sender()];
        for ply in linked.game.plies().iter().skip(self.game.plies().len()) {
            if !ply.turn.roll.is_empty() {
                self.begin_turn(ply.turn.roll);
            }
            self.report_steps(&ply.turn, 0);
            // The link was checked as it was read.
            valid(self.commit(ply.turn.clone()));
        }
        // It is refused if the moves have ended the game already.
        linked.outcome().map(|outcome| self.declare(outcome));
        let sequence = self.sequences()[mark.sender()];
        let (moves, is_over) = (self.game.plies().len(), self.outcome().is_some());
        let Some(correspondence) = &mut self.correspondence else { return };
        if self.setup.distant == Some(mark.sender()) {
            correspondence.theirs =
                correspondence.theirs.filter(|_| sequence == sequences_before).or(Some(mark.key));
            correspondence.is_offered_draw = mark.offers_draw;
            let offers_draw = correspondence.offers_draw
                && correspondence.told.is_some_and(|told| told.offers_draw);
            correspondence.told = Some(Told { moves, is_over, offers_draw });
        } else {
            correspondence.inherited = Some(Shown { sequence, key: mark.key });
            correspondence.offers_draw = mark.offers_draw;
            correspondence.told = Some(Told { moves, is_over, offers_draw: mark.offers_draw });
        }
        (correspondence.needs_resending, correspondence.has_refused) = (false, false);
    }

    /// Whether an earlier link of the friend's is on the chain of their latest.
    fn has_had(&self, linked: &Session, mark: LinkHeader) -> bool {
        let [then, now] = [linked, self].map(|session| session.sequences()[mark.sender()]);
        let latest = self.correspondence.as_ref().and_then(|correspondence| correspondence.theirs);
        latest.is_some_and(|latest| latest.back_to(then, now) == mark.key)
    }

    fn doubt(&self, linked: &Session, mark: LinkHeader) -> Option<Doubt> {
        let ((correspondence, friend), game) = (self.correspondence_and_friend()?, &linked.game);
        let new = self.game.plies().len()..game.plies().len();
        let chosen: Vec<usize> = new.filter(|&index| !is_shut_out(game.before(index))).collect();
        let is_their_word = match game.outcome().filter(|_| game.is_declared()) {
            Some(outcome) if outcome.reason == Reason::Agreed => correspondence.offers_draw,
            outcome => outcome.is_none_or(|outcome| outcome.winner == Some(!friend)),
        };
        if !is_their_word || chosen.iter().any(|&index| game.plies()[index].side != friend) {
            return Some(Doubt::PlayedForYou);
        }
        let known = mark.key.back_to(self.sequences()[friend], linked.sequences()[friend]);
        let value = |side, sequence| {
            if side == friend { mark.key } else { correspondence.own_value(sequence) }
        };
        let is_due = |&index: &usize| {
            let roll = seed_of(game, index, value).roll(0, index, self.setup.rules.dice());
            roll == game.plies()[index].turn.roll
        };
        let is_sound =
            correspondence.theirs.is_none_or(|theirs| theirs == known) && chosen.iter().all(is_due);
        (self.setup.rules.has_dice() && !chosen.is_empty() && !is_sound).then_some(Doubt::Dice)
    }
}
