//! A session as it is played: what is in the hand, what is being shown, and what happens by itself.
//!
//! The [`Controller`] holds the session and the timeline, and makes every change to them. Each public
//! module is one thing that can be done with it.
//!
//! Call [`Controller::advance`] after anything else that changes the controller, and again at
//! [`Controller::next_change`].

mod actions;
mod animator;
mod automatic;
pub mod computer;
pub mod demonstration;
pub mod double_tap;
pub mod editor;
pub mod friend;
mod gesture;
pub mod guidance;
mod hand;
pub mod moving;
pub mod offers;
mod prisoners;
pub mod real_dice;
pub mod replay;
mod staging;
pub mod task;
pub mod typing;

pub use actions::{Action, Primary};
pub use computer::Question;
pub use editor::{Edit, Editor, Flaw};
pub use gesture::Gesture;
pub use hand::Hand;
pub use offers::Offer;
pub use replay::{Replay, Seek};

use super::Cell;
use super::animation::{AnimationStep, Snapshot, Sound, Timeline};
use super::explanation::Surprise;
use super::preferences::Preferences;
use crate::ai::Proposal;
use crate::games::{
    BySide, Conventions, Draft, Move, Place, Refusal, RequiredStep, Roll, Side, Standing,
};
use crate::session::{Event, Session};
use crate::teach::praise::Praise;
use animator::animate;

pub struct Controller {
    mode: Mode,
    session: Session,
    pub preferences: Preferences,
    pub reduced_motion: bool,
    /// A teacher may forbid taking whole turns back.
    pub allows_undo: bool,
    /// Whether a person may resign, and either side offer a draw.
    pub allows_offers: bool,
    /// The board is covered, so nothing is rolled or played for a person.
    pub is_covered: bool,
    pub hand: Hand,
    pub guidance: guidance::Guidance,
    notice: Option<Notice>,
    timeline: Timeline,
    answer: Option<computer::Answer>,
    offers: offers::Offers,
    /// The people who have left a chore to the computer.
    finishing: BySide<bool>,
    /// The throw of real dice, while it is being entered.
    throw: Option<Vec<u8>>,
    handover: Option<double_tap::Handover>,
    outbox: Outbox,
}

/// What the board is being used for.
enum Mode {
    Play,
    /// A lesson or a puzzle.
    Task {
        is_open: bool,
    },
    Replay(Box<Replay>),
    Edit(Editor),
}

/// A reply to the player's last action, shown until the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Refused(Refusal),
    Declined(Offer),
    NotAMove,
}

/// What the controller has to tell the world.
#[derive(Debug, Default)]
pub struct Outbox {
    /// The session differs from when this was last taken.
    pub changed: bool,
    pub took_turn_back: bool,
    pub events: Vec<Event>,
    pub sounds: Vec<Sound>,
    pub remarks: Vec<Remark>,
    /// What the player has made of the editor's position.
    pub arranged: Option<Draft>,
}

/// Something for a screen reader to say, besides the session's events.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Notice(Notice),
    PickedUp(Place),
    PutBack,
    TookBack,
    Edited(Cell),
    Proposed(Proposal),
    /// The board has begun to show the aim of the game.
    Introduced,
    Explained(Surprise),
    Praised(Praise),
    /// The player has something new to do, which the status line explains.
    Prompt,
}

impl Controller {
    pub fn new(session: Session, preferences: Preferences, reduced_motion: bool) -> Controller {
        let mut controller = Controller {
            mode: Mode::Play,
            hand: Hand::new(session.position()),
            session,
            preferences,
            reduced_motion,
            allows_undo: true,
            allows_offers: true,
            is_covered: false,
            guidance: guidance::Guidance::default(),
            notice: None,
            timeline: Timeline::default(),
            answer: None,
            offers: offers::Offers::default(),
            finishing: BySide::default(),
            throw: None,
            handover: None,
            outbox: Outbox::default(),
        };
        controller.refresh();
        animate(&mut controller, |animator| animator.opening());
        controller.outbox.remarks.push(Remark::Prompt);
        controller
    }

    /// In a replay, it ends at the move that is shown, and can be played on from there.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The same, but with any resignation or agreed draw that a replay has come to.
    pub fn shown_session(&self) -> Session {
        self.replay().map_or_else(|| self.session.clone(), |it| it.line().as_of(it.moment()))
    }

    pub fn rename(&mut self, title: &str) {
        title.clone_into(&mut self.session.title);
    }

    pub fn whole_session(&self) -> &Session {
        self.replay().map_or(&self.session, Replay::whole)
    }

    /// Whether a game is being played, and not replayed or set up.
    pub fn is_live(&self) -> bool {
        matches!(self.mode, Mode::Play)
    }

    pub fn editor(&self) -> Option<&Editor> {
        if let Mode::Edit(editor) = &self.mode { Some(editor) } else { None }
    }

    pub fn replay(&self) -> Option<&Replay> {
        if let Mode::Replay(replay) = &self.mode { Some(replay) } else { None }
    }

    pub fn is_task(&self) -> bool {
        matches!(self.mode, Mode::Task { .. })
    }

    pub fn is_demonstrating(&self) -> bool {
        self.timeline.is_demonstration
    }

    fn conventions(&self) -> Conventions {
        self.session.position().rules().conventions()
    }

    /// Whether pieces move by the rules just now, in a game, a replay or a task.
    fn takes_moves(&self) -> bool {
        matches!(self.mode, Mode::Play | Mode::Replay(_) | Mode::Task { is_open: true })
    }

    /// Whether moves count, as those of a side line do not.
    fn is_in_earnest(&self) -> bool {
        self.takes_moves() && self.replay().is_none()
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    /// Whether the computer is finishing a chore, with no person to wait for just now.
    pub fn is_finishing(&self) -> bool {
        let is_asked = Side::BOTH.into_iter().any(|side| self.finishing[side]);
        is_asked && !self.is_persons_turn()
    }

    /// What the next step of the person to move must be.
    pub fn required_step(&self) -> Option<RequiredStep> {
        let so_far = self.session.so_far().filter(|_| self.is_persons_turn())?;
        match self.session.position().preview(&so_far).ok()?.required_step? {
            // It is about to be taken for the player.
            RequiredStep::TakePrisoner if self.hand.routes().len() == 1 && self.is_in_earnest() => {
                Some(RequiredStep::Move)
            }
            required_step => Some(required_step),
        }
    }

    pub fn has_changed(&self) -> bool {
        self.outbox.changed
    }

    pub fn take_outbox(&mut self) -> Outbox {
        std::mem::take(&mut self.outbox)
    }

    /// The side that has something to do now.
    pub fn active_side(&self) -> Side {
        let carrying = self.editor().map(|editor| editor.carrying);
        carrying.or(self.session.choosing_dux()).unwrap_or(self.session.position().turn())
    }

    /// The picture of an automatic turn that is still being shown, while the game is beyond it.
    pub fn showing(&self) -> Option<&Snapshot> {
        self.timeline
            .step()
            .filter(|animation_step| animation_step.automatic)
            .map(|animation_step| &animation_step.snapshot)
    }

    /// Whether a person is to move the pieces.
    pub fn is_persons_turn(&self) -> bool {
        let session = &self.session;
        self.takes_moves()
            && (session.setup().is_here(session.position().turn()) || self.replay().is_some())
            && session.outcome().is_none()
            && session.choosing_dux().is_none()
            && !self.finishing[session.position().turn()]
    }

    /// Whether the steps entered make a whole turn, which only needs confirming.
    pub fn awaits_confirmation(&self) -> bool {
        self.is_persons_turn() && self.session.has_steps() && self.hand.routes().is_empty()
    }

    /// The piece that was picked up for the player, unless the whole turn plays itself.
    pub fn selected_for_player(&self) -> Option<Place> {
        self.hand.selected().filter(|_| self.hand.picked.is_none() && self.forced_move().is_none())
    }

    /// The table as it is now, with the turn being entered or else the last one.
    pub fn snapshot(&self) -> Snapshot {
        let game = self.session.game();
        let position = self.session.position();
        if let Some(editor) = self.editor() {
            let stacks = editor.draft.stacks().to_vec();
            let checked = editor.draft.check().unwrap_or(*position);
            return Snapshot { stacks, ..Snapshot::during(&checked, &Move::default()) };
        }
        let so_far = self.session.so_far().unwrap_or_default();
        let Some(last) = game.plies().last().filter(|_| !self.has_own_steps()) else {
            return Snapshot::during(position, &so_far);
        };
        let before = Snapshot::traced(game.before(game.plies().len() - 1), &last.turn);
        match so_far.roll {
            // The last move stays marked beside a prisoner that was taken for the player.
            _ if !so_far.is_pass() => {
                Snapshot { trail: before.trail, ..Snapshot::during(position, &so_far) }
            }
            Roll::NONE => Snapshot { dice_left: Roll::NONE, ..before },
            // The last move stays marked under the new dice.
            roll => Snapshot { roll, dice_left: roll, side: position.turn(), ..before },
        }
    }

    /// What is being shown, and how far that has got from 0 to 1.
    pub fn animation_step(&self, now: f64) -> Option<(&AnimationStep, f64)> {
        Some((self.timeline.step()?, self.timeline.progress(now)))
    }

    /// Whether the board has shown all that has happened.
    pub fn is_at_rest(&self) -> bool {
        self.timeline.step().is_none()
    }

    /// Whether every piece that was captured or hit has been seen to leave.
    pub fn has_shown_captures(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.timeline.captives_under_way(side) == 0)
    }

    /// A capture counts once the captive has been seen to arrive.
    pub fn shown_standing(&self, side: Side) -> Standing {
        let under_way = self.timeline.captives_under_way(!side) as u32;
        match self.session.position().standing(side) {
            Standing::Captured { count, goal } => {
                Standing::Captured { count: count.saturating_sub(under_way), goal }
            }
            race => race,
        }
    }

    /// Whether the picture changes from frame to frame.
    pub fn is_moving(&self) -> bool {
        self.timeline.is_moving()
    }

    /// When [`Controller::advance`] next has something to do.
    pub fn next_change(&self) -> Option<f64> {
        self.timeline.next_change().or(double_tap::end_of_handover(self))
    }

    /// Brings everything that follows from the session up to date, after a change to it.
    fn refresh(&mut self) {
        if self.session.outcome().is_some() || self.session.position().chore().is_none() {
            self.finishing = BySide::default();
        }
        if self.session.outcome().is_some() {
            self.offers = offers::Offers::default();
        }
        let so_far = self.session.so_far().filter(|_| self.is_persons_turn());
        self.hand.reset(self.session.position(), so_far);
        // In a replay, the player may only be watching.
        let is_moving = self.replay().is_none() || self.session.has_steps();
        self.hand.conventions.picks_up_only_piece &= is_moving;
        self.notice = None;
        self.throw = None;
        self.outbox.changed = true;
    }

    fn tell(&mut self, notice: Notice) {
        self.outbox.sounds.push(Sound::Refusal);
        self.outbox.remarks.push(Remark::Notice(notice.clone()));
        self.notice = Some(notice);
    }
}
