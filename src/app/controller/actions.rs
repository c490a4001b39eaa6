//! What the buttons and the element's methods do.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::animator::animate;
use super::staging::Manner;
use super::{Controller, Edit, Notice, Offer, Remark, Seek};
use super::{editor, guidance, moving, offers, real_dice, replay};
use crate::games::{BySide, Chore, Move, Refusal, Side};
use crate::session::Session;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    /// Whatever [`Controller::primary`] says, except a rematch, which needs a new controller, and
    /// sending, which needs a dialog.
    Primary,
    Undo,
    Redo,
    /// Picks one of the routes that the hand offers to one place.
    Choose(usize),
    Resign(Side),
    /// An offer that a person has accepted, or that the computer is to answer.
    Offer(Offer),
    /// Takes [`offers::proposal`].
    Accept,
    ChooseDuces,
    /// Leaves [`Controller::chore`] to the computer.
    Finish,
    /// One die of a real throw.
    EnterDie(u8),
    /// Takes back the last die of a real throw, or else the whole throw.
    ChangeThrow,
    /// Shows the aim of the game on the board.
    Introduce,
    Seek(Seek),
    Edit(Edit),
}

/// The one thing that the main button does now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Primary {
    /// After an explanation.
    GoOn,
    Ready,
    Roll,
    Done,
    StopFinishing,
    NextGame,
    Rematch,
    /// The link of a correspondence game.
    Send,
}

impl Controller {
    pub fn primary(&self) -> Option<Primary> {
        let session = &self.session;
        if !self.is_live() {
            None
        } else if guidance::explanation(self).is_some() {
            Some(Primary::GoOn)
        } else if session.awaits_friend() || session.outcome().is_some() && session.has_news() {
            Some(Primary::Send)
        } else if session.outcome().is_some() {
            Some(if session.is_finished() { Primary::Rematch } else { Primary::NextGame })
        } else if self.is_finishing() {
            Some(Primary::StopFinishing)
        } else if session.choosing_dux().is_some() {
            Some(Primary::Ready)
        } else if session.needs_roll() {
            (!self.rolls_by_itself() && real_dice::entered(self).is_none()).then_some(Primary::Roll)
        } else {
            self.awaits_confirmation().then_some(Primary::Done)
        }
    }

    /// What the person to move may leave to the computer.
    pub fn chore(&self) -> Option<Chore> {
        // The computer plays whole turns, and would move a piece that has just been placed.
        let is_open = |&chore: &Chore| chore != Chore::Placing || !self.session.has_steps();
        self.session.position().chore().filter(is_open).filter(|_| {
            self.is_persons_turn() && self.is_live() && !self.session.is_correspondence()
        })
    }

    pub fn act(&mut self, action: Action) {
        let was_stopped = guidance::explanation(self).is_some();
        self.timeline.skip();
        match action {
            Action::Primary if was_stopped => self.outbox.remarks.push(Remark::Prompt),
            Action::Seek(seek) => replay::seek(self, seek),
            Action::Edit(edit) => editor::apply(self, edit),
            Action::Choose(index) => {
                if let Some(route) = self.hand.choice.get(index).cloned() {
                    moving::take_steps(self, &route.steps, Manner::ByHand);
                }
            }
            _ if !self.is_in_earnest() => {}
            Action::Primary => self.do_primary(),
            Action::Undo if matches!(real_dice::entered(self), Some([_, ..])) => {
                real_dice::change(self)
            }
            Action::Undo => self.undo().unwrap_or_else(|cause| self.tell(Notice::Refused(cause))),
            Action::Redo => self.attempt(Manner::Unseen, Session::redo),
            Action::Resign(side) => self.attempt(Manner::ByHand, |game| game.resign(side, false)),
            Action::Offer(offer) => offers::offer(self, offer),
            Action::Accept => offers::accept_proposal(self),
            Action::ChooseDuces => self.prompt_after(Session::choose_duces),
            Action::Finish => {
                let side = self.active_side();
                self.finishing[side] |= self.chore().is_some();
                self.prompt_after(|_| {});
            }
            Action::EnterDie(die) => real_dice::enter(self, die),
            Action::ChangeThrow => real_dice::change(self),
            Action::Introduce => guidance::introduce(self),
        }
    }

    /// Plays a whole turn for the person to move, as the host's page asks.
    pub fn play(&mut self, turn: Move) -> Result<(), Refusal> {
        if !self.is_in_earnest() {
            return Err(Refusal::NotPlaying);
        }
        self.guidance.is_scripted = true;
        self.play_whole_turn(turn)
    }

    pub(super) fn play_whole_turn(&mut self, turn: Move) -> Result<(), Refusal> {
        self.check_persons_turn()?;
        self.change_now(Manner::ByHand, |session| session.play(turn))
    }

    /// Whether a person may resign, or offer a draw.
    pub fn can_be_ended(&self) -> bool {
        let has_person = self.session.setup().people().next().is_some();
        self.is_live() && self.allows_offers && self.session.outcome().is_none() && has_person
    }

    pub fn can_undo(&self) -> bool {
        self.has_own_steps() || self.session.can_undo_turn() && self.allows_undo && self.is_live()
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        if !self.is_in_earnest() {
            return Err(Refusal::NotPlaying);
        }
        if !self.can_undo() {
            return Err(Refusal::NothingToUndo);
        }
        self.finishing = BySide::default();
        self.offers = Default::default();
        guidance::withdraw_praise(self);
        self.outbox.took_turn_back |= !self.has_own_steps();
        if self.session.has_steps() && !self.has_own_steps() {
            self.session.undo()?;
        }
        self.change_now(Manner::Unseen, Session::undo)?;
        self.outbox.remarks.extend([Remark::TookBack, Remark::Prompt]);
        Ok(())
    }

    /// For a host that is about to ask for the legal moves.
    pub fn roll_if_due(&mut self) {
        if self.is_in_earnest() && !self.session.awaits_friend() && self.session.needs_roll() {
            self.timeline.skip();
            self.perform(Manner::ByHand, Session::roll);
            // A forfeit must not play itself before the caller has the list.
            if self.forced_move().is_some() {
                animate(self, |animator| animator.pause());
            }
        }
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        if !self.is_in_earnest() || self.session.awaits_friend() {
            return Vec::new();
        }
        self.session.legal_moves()
    }

    pub(super) fn check_persons_turn(&self) -> Result<(), Refusal> {
        match self.session.outcome() {
            _ if !self.takes_moves() => Err(Refusal::NotPlaying),
            Some(_) => Err(Refusal::GameOver),
            None if self.session.is_full() => Err(Refusal::TooManyMoves),
            None if self.replay().is_some() => Ok(()),
            None if self.session.awaits_friend() => Err(Refusal::FriendsTurn),
            None if self.session.seat_to_move().is_person() && !self.is_finishing() => Ok(()),
            None => Err(Refusal::ComputersTurn),
        }
    }

    fn do_primary(&mut self) {
        match self.primary() {
            Some(Primary::Ready) => self.prompt_after(Session::confirm_dux),
            Some(Primary::Roll) => self.perform(Manner::ByHand, Session::roll),
            Some(Primary::Done) => self.attempt(Manner::ByHand, Session::confirm),
            Some(Primary::StopFinishing) => {
                self.finishing = BySide::default();
                self.prompt_after(|_| {});
            }
            Some(Primary::NextGame) => {
                self.prompt_after(Session::next_game);
                animate(self, |animator| animator.opening());
            }
            Some(Primary::GoOn | Primary::Rematch | Primary::Send) | None => {}
        }
    }

    pub(super) fn prompt_after(&mut self, change: impl FnOnce(&mut Session)) {
        self.perform(Manner::Unseen, change);
        self.outbox.remarks.push(Remark::Prompt);
    }
}
