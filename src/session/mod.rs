//! One game or match: its seats, dice, history and undo, and how it is written down.

mod address;
mod chance;
mod correspondence;
mod head_start;
mod history;
mod link;
mod match_terms;
mod moment;
mod playing;
mod presets;
pub mod record;
mod save;
mod setup;

pub use address::class_links_in;
pub use chance::{Opening, Seed};
pub use correspondence::{Arrival, Doubt, Key, LinkHeader, Occasion};
pub use history::{History, Ply, ResultError};
pub use link::{CHECKSUM, Link, LinkError, is_link};
pub use match_terms::{MatchTerms, MatchTermsError};
pub use moment::Moment;
pub use save::{Kinship, Labels, Outline, Save, SaveError, SavedSession};
pub use setup::{Seat, Setup};

pub use crate::games::Preset;
use crate::games::{BySide, Countdown, Effect, Move, Outcome, Position, Roll, Side, Step};

#[derive(Clone, Debug)]
pub struct Session {
    /// What the player has called it. Usually empty.
    pub title: String,
    setup: Setup,
    seed: Seed,
    /// The finished games of a match.
    earlier: Vec<History>,
    game: History,
    /// Moves that were taken back, the next to redo last.
    undone: Vec<Move>,
    /// Likewise the steps of this turn. They are not saved.
    undone_steps: Vec<Step>,
    /// The roll and the steps of the turn being entered. `None` until the dice are rolled.
    turn: Option<Move>,
    /// Who is choosing a dux, before the first move.
    choosing_dux: Option<Side>,
    events: Vec<Event>,
    /// Present in a correspondence game, but not in its replays.
    correspondence: Option<correspondence::Correspondence>,
}

/// What happened, for those who show or report it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Rolled {
        position: Position,
        roll: Roll,
    },
    /// The last step of `so_far` was made, in the turn that starts at `position`.
    Stepped {
        position: Position,
        so_far: Move,
        effects: Vec<Effect>,
    },
    /// A turn was completed. `number` counts from one.
    Moved {
        position: Position,
        ply: Box<Ply>,
        number: usize,
    },
    Ended(Outcome),
}

impl Session {
    pub fn new(setup: Setup, seed: Seed) -> Session {
        let game = History::new(setup.rules.start());
        let mut session = Session::resuming(setup, seed, Vec::new(), game);
        session.begin_game();
        session
    }

    fn resuming(setup: Setup, seed: Seed, earlier: Vec<History>, game: History) -> Session {
        let (undone, undone_steps, events) = Default::default();
        Session {
            title: String::new(),
            setup: setup.with_head_start_of(game.start()),
            seed,
            earlier,
            game,
            undone,
            undone_steps,
            turn: None,
            choosing_dux: None,
            events,
            correspondence: None,
        }
    }

    /// The same game, between other players.
    pub fn with_seats(mut self, seats: BySide<Seat>) -> Session {
        self.setup.seats = seats;
        self
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The game being played, or the last one.
    pub fn game(&self) -> &History {
        &self.game
    }

    /// Every game of the match so far.
    pub fn games(&self) -> impl Iterator<Item = &History> {
        self.earlier.iter().chain([&self.game])
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    /// Once the limit is near: in the last half of its moves, and at most the last twenty.
    pub fn countdown(&self) -> Option<Countdown> {
        let running = self.position().countdown().filter(|_| self.outcome().is_none())?;
        let shown_from = running.limit.div_ceil(2).min(20);
        (running.moves_left <= shown_from).then_some(running)
    }

    /// The turn being entered. `None` while dice wait to be rolled, and after the end.
    pub fn so_far(&self) -> Option<Move> {
        let needs_no_roll = !self.position().rules().has_dice();
        let turn = self.turn.clone().or_else(|| needs_no_roll.then(Move::default));
        turn.filter(|_| self.outcome().is_none() && !self.is_full())
    }

    /// Whether another move would make it too long for its own record and link.
    pub fn is_full(&self) -> bool {
        self.games().map(|game| game.plies().len()).sum::<usize>() >= record::MOST_MOVES
    }

    pub fn choosing_dux(&self) -> Option<Side> {
        self.choosing_dux
    }

    pub fn seat_to_move(&self) -> &Seat {
        &self.setup.seats[self.position().turn()]
    }

    /// How chance chose who starts this game, if it did.
    pub fn opening(&self) -> Option<Opening> {
        let Setup { rules, starter, .. } = self.setup;
        let starter = if self.earlier.is_empty() { starter } else { rules.conventions().starter };
        (starter.is_none() && self.setup.own_position().is_none())
            .then(|| self.seed.opening(self.earlier.len(), rules.dice()))
    }

    pub fn computer_seed(&self) -> u64 {
        self.seed.for_computer(self.earlier.len(), self.game.plies().len())
    }

    /// The points of both sides, in a match.
    pub fn score(&self) -> Option<BySide<u32>> {
        Some(self.setup.terms?.score(self.games()))
    }

    pub fn match_winner(&self) -> Option<Side> {
        self.setup.terms?.winner(self.score()?)
    }

    /// Whether the game is over, and no other of a match is to follow.
    pub fn is_finished(&self) -> bool {
        self.outcome().is_some() && (self.setup.terms.is_none() || self.match_winner().is_some())
    }

    /// Whether anything has been played that someone might miss.
    pub fn has_begun(&self) -> bool {
        let by_person = |ply: &Ply| self.setup.seats[ply.side].is_person();
        !self.earlier.is_empty()
            || self.has_travelled()
            || self.setup.terms.is_some() && self.outcome().is_some()
            || !self.title.is_empty()
            || !self.undone.is_empty()
            || self.game.plies().len() > 1
            || self.game.plies().iter().any(by_person)
            || self.has_steps()
    }

    /// How often each value from 1 to 6 has come up for a side, in the whole match.
    pub fn dice_tally(&self, side: Side) -> [u32; 6] {
        let played = self.games().flat_map(History::plies).filter(|ply| ply.side == side);
        let pending = self.turn.as_ref().filter(|_| self.position().turn() == side);
        let mut tally = [0; 6];
        for die in played.map(|ply| &ply.turn).chain(pending).flat_map(|turn| turn.roll.dice()) {
            tally[usize::from(die) - 1] += 1;
        }
        tally
    }

    /// The same players and rules again. Unless chance decides, the other side starts.
    pub fn rematch(&self) -> Setup {
        let mut setup = self.setup.clone();
        setup.starter = setup.rules.conventions().starter.map(|_| !self.game.start().turn());
        setup
    }

    /// Goes on to the next game of a match, if one is due.
    pub fn next_game(&mut self) {
        if self.outcome().is_some() && !self.is_finished() {
            self.earlier.push(self.game.clone());
            self.begin_game();
        }
    }

    /// What has happened since this was last asked.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    fn begin_game(&mut self) {
        let Setup { rules, position, starter, pick_dux, .. } = self.setup;
        let start = position.unwrap_or_else(|| rules.start());
        let first = match (self.opening(), self.earlier.last()) {
            (Some(opening), _) => opening.starter(),
            (None, Some(previous)) => !previous.start().turn(),
            (None, None) if self.setup.own_position().is_some() => start.turn(),
            (None, None) => starter.unwrap_or(start.turn()),
        };
        self.game = History::new(start.with_turn(first));
        (self.turn, self.undone, self.undone_steps) = Default::default();
        if pick_dux {
            self.choose_duces();
        }
    }
}
