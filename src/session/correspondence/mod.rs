//! A correspondence game: each device has one seat, and the moves travel in links.
//!
//! A turn sequence is what one player does between two links. Its rolls follow from a value of that player's
//! hash chain, which the friend learns only afterwards, and from the value that came with the
//! friend's last sequence. See `docs/reference/formats.md`.

mod chain;
mod receiving;
mod seat;

use serde::{Deserialize, Serialize};

pub use chain::Key;
pub use receiving::{Arrival, Doubt};

use super::{History, Seed, Session, Setup};
use crate::games::{BySide, Move, Position, Roll, Side};

/// What only this device knows of the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Correspondence {
    secret: Key,
    /// The value of the friend's latest sequence.
    theirs: Option<Key>,
    offers_draw: bool,
    is_offered_draw: bool,
    /// What the friend has been sent, or has sent.
    told: Option<Told>,
    /// This player's latest value, if it was sent from another browser.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    inherited: Option<Shown>,
    /// The latest sequence whose value was sent from `secret`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(rename = "boundRun")]
    bound_sequence: Option<usize>,
    /// The friend's game is not the one that they were sent.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    needs_resending: bool,
    /// The player would not go on from the friend's last link.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_refused: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Shown {
    #[serde(rename = "run")]
    sequence: usize,
    key: Key,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Told {
    moves: usize,
    is_over: bool,
    offers_draw: bool,
}

/// What a link holds besides the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LinkHeader {
    is_from_dark: bool,
    /// The value of the sender's latest sequence.
    key: Key,
    offers_draw: bool,
    /// A link holds it after everything else, or not at all.
    #[serde(skip)]
    pub occasion: Occasion,
}

/// Why a link was sent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occasion {
    #[default]
    Reply,
    /// The sender has heard nothing from the friend.
    Invitation,
    /// The sender would not go on from the friend's last link.
    Refusal,
}

impl LinkHeader {
    pub fn sender(self) -> Side {
        if self.is_from_dark { Side::Dark } else { Side::Light }
    }
}

impl Correspondence {
    pub(super) fn has_news(&self, moves: usize, is_over: bool) -> bool {
        self.needs_resending
            || self.told != Some(Told { moves, is_over, offers_draw: self.offers_draw })
    }

    /// The value of this player's sequence, as the friend has it or will have it.
    fn own_value(&self, sequence: usize) -> Key {
        match self.inherited {
            Some(shown) if sequence <= shown.sequence => {
                shown.key.back_to(sequence, shown.sequence)
            }
            _ => self.secret.value(sequence),
        }
    }
}

/// Whether no roll would give the side to move anything to do.
fn is_shut_out(position: &Position) -> bool {
    let rolls = Roll::all(position.rules().dice());
    rolls.into_iter().all(|(roll, _)| position.routes(&Move::from_roll(roll)).is_empty())
}

/// How many sequences each side has made in the first plies, and who made the last. A turn in which a
/// side was shut out is in nobody's sequence.
fn sequences(game: &History, plies: usize) -> (BySide<usize>, Option<Side>) {
    let (mut sequences, mut last) = (BySide::default(), None);
    for (index, ply) in game.plies()[..plies].iter().enumerate() {
        let is_free = ply.turn.is_pass() && is_shut_out(game.before(index));
        if !is_free && last.replace(ply.side) != Some(ply.side) {
            sequences[ply.side] += 1;
        }
    }
    (sequences, last)
}

/// What gives the roll of a ply. `value` knows each side's chain.
fn seed_of(game: &History, ply: usize, value: impl Fn(Side, usize) -> Key) -> Seed {
    let (side, (sequences, last)) = (game.before(ply).turn(), sequences(game, ply));
    // Before the first sequence, the other side may not have seen the game.
    let other = if sequences[!side] == 0 { Key::default() } else { value(!side, sequences[!side]) };
    value(side, sequences[side] + usize::from(last != Some(side))).seed_with(other)
}

impl Session {
    /// A single game, in which the friend has the side that [`Setup::distant`] names.
    pub fn by_correspondence(setup: Setup, seed: Seed, secret: Key) -> Session {
        let session = Session::new(Setup { terms: None, pick_dux: false, ..setup }, seed);
        Session {
            correspondence: Some(Correspondence { secret, ..Correspondence::default() }),
            ..session
        }
    }

    pub fn is_correspondence(&self) -> bool {
        self.correspondence.is_some()
    }

    /// Whether nothing can happen here until a link comes.
    pub fn awaits_friend(&self) -> bool {
        self.setup.distant == Some(self.position().turn())
            && self.outcome().is_none()
            && !is_shut_out(self.position())
    }

    /// Whether something has happened that the friend has not been sent.
    pub fn has_news(&self) -> bool {
        let (moves, is_over) = (self.game.plies().len(), self.outcome().is_some());
        self.correspondence
            .as_ref()
            .is_some_and(|correspondence| correspondence.has_news(moves, is_over))
    }

    /// Whether a link of this game has been sent or received.
    pub fn has_travelled(&self) -> bool {
        self.correspondence.as_ref().is_some_and(|correspondence| correspondence.told.is_some())
    }

    /// Whether the friend has yet to hear of the game.
    pub fn is_invitation(&self) -> bool {
        let is_unheard_of = |(correspondence, friend): (&Correspondence, Side)| {
            correspondence.theirs.is_none() && self.sequences()[friend] == 0
        };
        self.correspondence_and_friend().is_some_and(is_unheard_of)
    }

    pub fn mark_as_sent(&mut self) {
        let (moves, is_over) = (self.game.plies().len(), self.outcome().is_some());
        let own_sequence = self.setup.distant.map(|friend| self.sequences()[!friend]);
        let Some(correspondence) = &mut self.correspondence else { return };
        correspondence.told =
            Some(Told { moves, is_over, offers_draw: correspondence.offers_draw });
        correspondence.needs_resending = false;
        if own_sequence > correspondence.inherited.map(|shown| shown.sequence) {
            correspondence.bound_sequence = own_sequence;
        }
    }

    /// The next link tells the friend that theirs was not taken.
    pub fn refuse_link(&mut self) {
        if let Some(correspondence) = &mut self.correspondence {
            correspondence.has_refused = true;
        }
        self.ask_to_resend();
    }

    /// On the player's own turn, their next link will do.
    pub fn ask_to_resend(&mut self) {
        let is_due = self.awaits_friend() || self.outcome().is_some();
        self.correspondence
            .iter_mut()
            .for_each(|correspondence| correspondence.needs_resending = is_due);
    }

    /// The offer stands until the friend moves.
    pub fn offer_draw_by_link(&mut self) {
        self.correspondence.iter_mut().for_each(|correspondence| correspondence.offers_draw = true);
    }

    /// The side whose offer of a draw stands: the friend's, if both do.
    pub fn draw_offered_by(&self) -> Option<Side> {
        let (correspondence, friend) =
            self.correspondence_and_friend().filter(|_| self.outcome().is_none())?;
        correspondence
            .is_offered_draw
            .then_some(friend)
            .or(correspondence.offers_draw.then_some(!friend))
    }

    pub(super) fn decline_draw(&mut self, side: Side) {
        match &mut self.correspondence {
            Some(correspondence) if self.setup.distant == Some(side) => {
                correspondence.offers_draw = false
            }
            Some(correspondence) => correspondence.is_offered_draw = false,
            None => {}
        }
    }

    pub(super) fn header(&self) -> Option<LinkHeader> {
        let (correspondence, friend) = self.correspondence_and_friend()?;
        Some(LinkHeader {
            is_from_dark: friend == Side::Light,
            key: correspondence.own_value(self.sequences()[!friend]),
            offers_draw: correspondence.offers_draw,
            occasion: match correspondence.has_refused {
                true => Occasion::Refusal,
                false if self.is_invitation() => Occasion::Invitation,
                false => Occasion::Reply,
            },
        })
    }

    /// For the roll of this turn. `None` where that roll changes nothing.
    pub(super) fn correspondence_seed(&self) -> Option<Seed> {
        let (correspondence, friend) = self.correspondence_and_friend()?;
        let value = |side, sequence| match side == friend {
            true => correspondence.theirs.unwrap_or_default(),
            false => correspondence.own_value(sequence),
        };
        let matters = self.setup.rules.has_dice() && !is_shut_out(self.position());
        matters.then(|| seed_of(&self.game, self.game.plies().len(), value))
    }

    /// How many plies an undo keeps. What has been sent stays, as does a move after which another
    /// roll has been seen.
    pub(super) fn unsent_undo_target(&self) -> Option<usize> {
        let (correspondence, friend) = self.correspondence_and_friend()?;
        let (told, plies) = (correspondence.told.unwrap_or_default(), self.game.plies());
        if self.game.is_declared() {
            return (!told.is_over).then_some(plies.len());
        }
        let is_own = plies.last().is_some_and(|ply| ply.side != friend && !ply.turn.is_pass());
        (is_own && plies.len() > told.moves).then(|| plies.len() - 1)
    }

    fn sequences(&self) -> BySide<usize> {
        sequences(&self.game, self.game.plies().len()).0
    }

    fn correspondence_and_friend(&self) -> Option<(&Correspondence, Side)> {
        self.correspondence.as_ref().zip(self.setup.distant)
    }
}
