//! The rules of both games, behind the traits [`Ruleset`] and [`Game`].
//!
//! A turn in either game is a [`Move`]: a roll, then steps from place to place. The game says what
//! each step did, as [`Effect`]s, and when the turn is complete. Everything above this module is
//! written against that one shape.

mod catalogue;
mod draft;
mod effect;
pub mod latrunculi;
mod moves;
mod outcome;
mod place;
mod position;
mod refusal;
mod roll;
mod rulebook;
mod rules;
mod ruleset;
pub mod scripta;
mod side;

use std::fmt;

pub use catalogue::{Catalogue, Example, Listing, Preset};
pub use draft::Draft;
pub use effect::Effect;
pub use moves::{Move, NotationError, Step};
pub use outcome::{Outcome, Reason};
pub use place::{Place, Square};
pub use position::{Position, PositionError};
pub use refusal::Refusal;
pub use roll::Roll;
pub use rulebook::Source;
pub use rules::{GameKind, RULESET, Rules, RulesError, Setting, Values};
pub use ruleset::{Conventions, Introduction, Ruleset};
pub use side::{BySide, Side};

/// A valid position under its rules. `Display` writes its notation.
///
/// A `so_far` argument is a move that is still being entered: its roll and the steps made yet.
pub trait Game: fmt::Display {
    fn rules(&self) -> Rules;

    /// The side to move.
    fn turn(&self) -> Side;

    /// How the game ended, if the position shows that it has.
    fn outcome(&self) -> Option<Outcome>;

    /// Names the way in which the game has ended here, where one reason covers several.
    fn ending(&self, reason: Reason) -> &'static str {
        reason.name()
    }

    /// Every piece, on the board or beside it.
    fn stacks(&self) -> Vec<Stack>;

    fn standing(&self, side: Side) -> Standing;

    /// One move for each distinct result. A side that cannot move has a pass; a finished game has
    /// nothing.
    fn legal_moves(&self, roll: Roll) -> Vec<Move>;

    fn try_play(&self, turn: &Move) -> Result<Position, Refusal>;

    /// The table after the steps so far, which must be the start of a legal move.
    fn preview(&self, so_far: &Move) -> Result<Preview, Refusal>;

    /// Every way for one piece to go on. Routes that share both ends differ in effect.
    fn routes(&self, so_far: &Move) -> Vec<Route>;

    /// Why no route leaves `from`, or none joins it to `to`.
    fn why_not(&self, so_far: &Move, from: Place, to: Option<Place>) -> Refusal;

    /// Why the side to move must pass with this roll.
    fn why_stuck(&self, roll: Roll) -> Stuck;

    fn with_turn(&self, side: Side) -> Position;

    /// The same position with another of `side`'s pieces as its dux.
    fn with_dux(&self, _side: Side, _place: Place) -> Result<Position, Refusal> {
        Err(Refusal::NoDux)
    }

    /// The number of move sequences of this length, where no dice have a say.
    fn perft(&self, _depth: u32) -> Option<u64> {
        None
    }

    /// How many more moves without a capture end the game.
    fn countdown(&self) -> Option<Countdown> {
        None
    }

    /// The side's pieces in the enemy's half, where the board has halves.
    fn ground(&self, _side: Side) -> Vec<Place> {
        Vec::new()
    }

    /// Who wins if the game is stopped now, as at a tournament's bell.
    fn leader(&self) -> Option<Side> {
        let by_standing = |&side: &Side| self.standing(side).is_ahead_of(self.standing(!side));
        let by_ground = |&side: &Side| self.ground(side).len() > self.ground(!side).len();
        let ahead = Side::BOTH.into_iter().find(by_standing);
        ahead.or_else(|| Side::BOTH.into_iter().find(by_ground))
    }

    /// What resigning now would cost `loser`.
    fn resignation(&self, _loser: Side) -> Reason {
        Reason::Resign
    }

    /// The part of the game under way, if a player may leave it to the computer.
    fn chore(&self) -> Option<Chore>;

    /// Whether the side can move for ever behind pieces that nothing can take.
    fn is_walled_in(&self, _side: Side) -> bool {
        false
    }

    /// Whether both sides are stuck, so that this turn may pass over blocks.
    fn blocks_are_lifted(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "border", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Piece {
    pub side: Side,
    pub dux: bool,
    /// Whether it is a prisoner.
    pub held: bool,
}

impl Piece {
    pub const fn soldier(side: Side) -> Piece {
        Piece { side, dux: false, held: false }
    }

    /// Its letter in a position of Latrunculi.
    fn symbol(self) -> char {
        let letter = if self.side == Side::Light { 'o' } else { 'x' };
        if self.dux { letter.to_ascii_uppercase() } else { letter }
    }
}

/// Equal pieces in one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stack {
    pub place: Place,
    pub piece: Piece,
    pub count: u8,
}

impl Stack {
    /// Whether it holds a point against the enemy.
    pub fn is_block(&self) -> bool {
        self.count > 1 && matches!(self.place, Place::Point(_))
    }

    /// How many pieces `side` has in these.
    pub fn army(stacks: &[Stack], side: Side) -> u32 {
        stacks
            .iter()
            .filter(|stack| stack.piece.side == side)
            .map(|stack| u32::from(stack.count))
            .sum()
    }
}

/// The one number that says how a side is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Captured { count: u32, goal: Option<u32> },
    StepsToGo(u32),
}

impl Standing {
    pub fn is_ahead_of(self, other: Standing) -> bool {
        self.lead_over(other) > 0
    }

    /// In captures, or in steps.
    pub fn lead_over(self, other: Standing) -> i64 {
        let worth = |standing| match standing {
            Standing::Captured { count, .. } => i64::from(count),
            Standing::StepsToGo(steps) => -i64::from(steps),
        };
        worth(self) - worth(other)
    }

    /// By two soldiers, or by more than one throw can make.
    pub fn is_well_ahead_of(self, other: Standing) -> bool {
        self.lead_over(other) > if matches!(self, Standing::StepsToGo(_)) { 18 } else { 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "border", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "border", serde(rename_all = "lowercase"))]
pub enum Chore {
    Placing,
    /// One army has left the other wholly behind, so that only the dice decide.
    Racing,
}

/// A prisoner, and one of the pieces that hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bond {
    pub prisoner: Place,
    pub guard: Place,
}

/// What the next step of a turn must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RequiredStep {
    Move,
    Place,
    TakePrisoner,
    MoveAgain(Place),
}

/// The table in the middle of a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub stacks: Vec<Stack>,
    pub bonds: Vec<Bond>,
    /// What each step did.
    pub effects: Vec<Vec<Effect>>,
    pub dice_left: Roll,
    /// `None` once the steps so far are a whole legal move.
    pub required_step: Option<RequiredStep>,
}

impl Preview {
    /// Where enemy pieces have been taken or hit in this turn, in order.
    pub fn captures(&self) -> Vec<Place> {
        Effect::captures(self.effects.iter().flatten())
    }
}

/// One piece's way from one place to another, in one or more steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub from: Place,
    pub to: Place,
    pub steps: Vec<Step>,
    /// The enemies that it takes, hits or makes prisoners.
    pub captures: Vec<Place>,
}

impl Route {
    /// Whether it moves nothing, and takes a prisoner off the board.
    pub fn is_removal(&self) -> bool {
        self.captures == [self.from]
    }
}

/// Why a turn is forfeited.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stuck {
    pub cause: Refusal,
    /// The die values that would have allowed a step.
    pub freed_by: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    pub moves_left: u32,
    pub limit: u32,
    pub at_limit: AtLimit,
    /// How the game would end if the limit were reached now.
    pub outlook: Outcome,
}

/// What decides a game that reaches its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AtLimit {
    Draw,
    /// The larger army wins.
    Count,
    /// The larger army wins, and of equal ones that with more [ground](Game::ground).
    Ground,
}

impl AtLimit {
    const ALL: [AtLimit; 3] = [AtLimit::Draw, AtLimit::Count, AtLimit::Ground];
}

/// For what tests show to succeed. `expect` would bring the error's `Debug` into the download.
#[track_caller]
pub(crate) fn valid<T>(result: Result<T, impl fmt::Display>) -> T {
    result.unwrap_or_else(|error| panic!("{error}"))
}

/// Digits only: `str::parse` would also take a leading `+`.
pub(crate) fn whole_number<T: std::str::FromStr>(text: &str) -> Option<T> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}

/// Someone's text, cut short enough to quote in a one-line error.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let turns_text = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut characters =
        text.chars().map(|c| if c.is_control() || turns_text(c) { '\u{fffd}' } else { c });
    let mut quoted: String = characters.by_ref().take(LONGEST).collect();
    if characters.next().is_some() {
        quoted.push('…');
    }
    quoted
}
