//! The analysis board: looking through a game, and trying other moves in it. The game is never changed.

use serde::Deserialize;
use tsify::Tsify;

use super::animator::animate;
use super::staging::Manner;
use super::task::take_roll;
use super::{Controller, Mode, Remark};
use crate::games::{Move, Roll};
use crate::session::{Moment, Ply, Seed, Session};

pub struct Replay {
    whole: Session,
    /// The game as far as the player has followed it, and then their own moves or dice.
    side_line: Option<Session>,
    at: Moment,
    is_playing: bool,
    /// How often the player has rolled afresh.
    rolls: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Seek {
    Start,
    Back,
    Forward,
    End,
    /// To the position after so many plies of the line that is shown.
    To(usize),
    /// Gives up any side line. It leads to so many plies of the game, or else to where the line left it.
    Game(Option<usize>),
    /// Starts or stops playing by itself.
    Play,
    /// Begins the turn again with these dice, or else with a fresh roll.
    Dice(Option<Roll>),
}

impl Replay {
    pub fn whole(&self) -> &Session {
        &self.whole
    }

    /// What the seeks lead through: the side line, or else the game.
    pub fn line(&self) -> &Session {
        self.side_line.as_ref().unwrap_or(&self.whole)
    }

    pub fn moment(&self) -> Moment {
        self.at
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// Where the side line leaves the game.
    pub fn fork(&self) -> Option<Moment> {
        self.side_line.as_ref().map(|line| shared(&self.whole, line))
    }

    /// Those that the player has chosen at the end of the side line, if any.
    pub fn side_line_dice(&self) -> Roll {
        self.side_line.as_ref().and_then(Session::so_far).unwrap_or_default().roll
    }

    /// Where a seek leads, if anywhere.
    pub fn target(&self, seek: Seek) -> Option<Moment> {
        let line = self.line();
        let last = plies_of(line, self.at).len();
        // A side line keeps to its own game of a match.
        let start = Moment { game: self.fork().unwrap_or_default().game, plies: 0 };
        match seek {
            Seek::Start => Some(start),
            Seek::Back => line.before(self.at).filter(|_| self.at != start),
            Seek::Forward => line.after(self.at),
            Seek::End => Some(line.now()),
            Seek::To(plies) | Seek::Game(Some(plies)) => {
                Some(Moment { plies: plies.min(last), ..self.at })
            }
            Seek::Play => line.after(self.at).is_none().then_some(start),
            Seek::Game(None) | Seek::Dice(_) => None,
        }
    }

    fn next_move(&self) -> Option<&Move> {
        plies_of(self.line(), self.at).get(self.at.plies).map(|ply| &ply.turn)
    }

    /// `line`, unless the game has all its moves, and no other dice after them.
    fn keep_if_aside(&mut self, line: Session) {
        let dice = line.so_far().unwrap_or_default().roll;
        let in_game = dice_at(&self.whole, line.now());
        let has_other_dice = !dice.is_empty() && !in_game.is_empty() && dice != in_game;
        let is_aside = has_other_dice || shared(&self.whole, &line) != line.now();
        self.side_line = is_aside.then_some(line);
    }
}

/// Those that were thrown there, if any.
fn dice_at(session: &Session, moment: Moment) -> Roll {
    match plies_of(session, moment).get(moment.plies) {
        Some(ply) => ply.turn.roll,
        None if moment == session.now() => session.so_far().unwrap_or_default().roll,
        None => Roll::NONE,
    }
}

fn plies_of(session: &Session, moment: Moment) -> &[Ply] {
    session.game_at(moment).plies()
}

/// How far `line` goes as `other` does. The order of a turn's steps makes no difference.
fn shared(other: &Session, line: &Session) -> Moment {
    let pairs = plies_of(other, line.now()).iter().zip(line.game().plies());
    let plies = pairs.take_while(|(a, b)| a.after == b.after && a.turn.roll == b.turn.roll).count();
    Moment { plies, ..line.now() }
}

/// Shows the game from its start.
pub fn begin(controller: &mut Controller, whole: Session) {
    let at = Moment::default();
    let replay = Replay { whole, side_line: None, at, is_playing: false, rolls: 0 };
    controller.mode = Mode::Replay(Box::new(replay));
    controller.offers = Default::default();
    controller.finishing = Default::default();
    show_moment(controller, at);
}

/// Does nothing if the line has no such moment.
pub fn show_moment(controller: &mut Controller, moment: Moment) {
    let Mode::Replay(replay) = &mut controller.mode else { return };
    if !replay.line().has(moment) {
        return;
    }
    replay.at = moment;
    controller.session = replay.line().branch(moment);
    set_dice(controller, dice_due(controller));
    controller.outbox.remarks.push(Remark::Prompt);
}

/// Takes up a side line again, as far as its moves are legal.
pub fn restore_side_line(controller: &mut Controller, fork: Moment, moves: Vec<Move>, dice: Roll) {
    let Mode::Replay(replay) = &mut controller.mode else { return };
    if !replay.whole.has(fork) {
        return;
    }
    let mut line = replay.whole.branch(fork);
    for turn in moves {
        if take_roll(&mut line, turn.roll).and_then(|()| line.play(turn)).is_err() {
            break;
        }
    }
    // A game that is over takes none.
    take_roll(&mut line, dice).ok();
    line.take_events();
    replay.keep_if_aside(line);
}

/// Plays a whole turn, with its own dice, in place of any steps entered.
pub fn try_move(controller: &mut Controller, turn: Move) {
    if controller.replay().is_some() {
        set_dice(controller, turn.roll);
        controller.attempt(Manner::Automatic, |session| session.play(turn));
    }
}

/// What a step forward plays. A player's own dice may leave no move but a pass.
pub fn move_ahead(controller: &Controller) -> Option<Move> {
    let is_stuck = |turn: &Move| turn.is_pass() && controller.hand.routes().is_empty();
    controller.session.so_far().filter(is_stuck).or(controller.replay()?.next_move().cloned())
}

pub(super) fn seek(controller: &mut Controller, seek: Seek) {
    let is_mid_turn = controller.has_own_steps();
    let dice = controller.session.so_far().unwrap_or_default().roll;
    let Mode::Replay(replay) = &mut controller.mode else { return };
    replay.is_playing = seek == Seek::Play && !replay.is_playing;
    let fork = replay.fork();
    if let Seek::Game(_) = seek {
        replay.side_line = None;
    }
    match (seek, replay.target(seek)) {
        (Seek::Back, _) if is_mid_turn => set_dice(controller, dice),
        (Seek::Forward, _) => step_forward(controller),
        (Seek::Dice(chosen), _) => {
            replay.rolls += 1;
            change_dice(controller, chosen.unwrap_or_else(|| fresh_dice(controller)));
        }
        (Seek::Game(_), target) => {
            let here = replay.at;
            show_moment(controller, target.or(fork).unwrap_or(here));
        }
        (_, Some(moment)) => show_moment(controller, moment),
        (_, None) => {}
    }
}

/// Dice that the line does not have begin a side line, as another move would.
fn change_dice(controller: &mut Controller, dice: Roll) {
    set_dice(controller, Roll::NONE);
    roll(controller, dice);
    let Controller { mode: Mode::Replay(replay), session, .. } = controller else { return };
    let is_taken = session.so_far().is_some_and(|turn| turn.roll == dice);
    if is_taken && dice != dice_at(replay.line(), replay.at) {
        replay.keep_if_aside(session.clone());
    }
}

/// To be called after every change. A turn that the line does not have begins a side line.
pub(super) fn follow(controller: &mut Controller) {
    let Controller { mode: Mode::Replay(replay), session, .. } = controller else { return };
    if session.now() == replay.at {
        return;
    }
    replay.at = session.now();
    if shared(replay.line(), session) != replay.at {
        replay.keep_if_aside(session.clone());
    }
    roll(controller, dice_due(controller));
}

pub(super) fn pause(controller: &mut Controller) {
    if let Mode::Replay(replay) = &mut controller.mode {
        replay.is_playing = false;
    }
}

/// Returns whether there was anything to do.
pub(super) fn play_by_itself(controller: &mut Controller) -> bool {
    let Mode::Replay(replay) = &mut controller.mode else { return false };
    replay.is_playing &= replay.target(Seek::Forward).is_some();
    let goes_on = replay.is_playing;
    if goes_on {
        step_forward(controller);
        animate(controller, |animator| animator.pause());
    }
    goes_on
}

fn step_forward(controller: &mut Controller) {
    if let Some(turn) = move_ahead(controller) {
        try_move(controller, turn);
    } else if let Some(next_game) = controller.replay().and_then(|it| it.target(Seek::Forward)) {
        show_moment(controller, next_game);
    }
}

/// Those that were thrown here. A side line has the game's own dice for as long as they last.
fn dice_due(controller: &Controller) -> Roll {
    let Some(replay) = controller.replay() else { return Roll::NONE };
    let thrown = [replay.line(), &replay.whole].map(|line| dice_at(line, replay.at));
    match thrown.into_iter().find(|dice| !dice.is_empty()) {
        Some(dice) => dice,
        None if replay.side_line.is_some() => fresh_dice(controller),
        None => Roll::NONE,
    }
}

/// They must not give away what a running game is going to roll.
fn fresh_dice(controller: &Controller) -> Roll {
    let session = &controller.session;
    let rolls = controller.replay().map_or(0, |replay| replay.rolls);
    Seed(session.computer_seed()).roll(0, rolls, session.position().rules().dice())
}

fn roll(controller: &mut Controller, dice: Roll) {
    // A game that is over takes none.
    controller.change(Manner::Automatic, |session| take_roll(session, dice)).ok();
}

/// Begins the turn again, with no motion and no word.
pub fn set_dice(controller: &mut Controller, dice: Roll) {
    controller.timeline.skip();
    controller.session = controller.session.branch(controller.session.now());
    take_roll(&mut controller.session, dice).ok();
    controller.session.take_events();
    controller.refresh();
}
