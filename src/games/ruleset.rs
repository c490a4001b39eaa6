//! What every ruleset can say before there is a position.

use super::rulebook::Chapter;
use super::rules::Value;
use super::{Move, Place, Position, PositionError, Rules, Setting, Side, Stack};

/// The rules of one game, with their options chosen.
pub trait Ruleset {
    /// Every option that these rules have. One whose range depends on another comes after it.
    fn settings(&self) -> Vec<Setting>;

    /// The value must have been read for that one of [`Ruleset::settings`].
    fn set(&mut self, key: &str, value: Value);

    fn conventions(&self) -> Conventions;

    /// With the clauses of every option.
    fn chapters(&self) -> &'static [Chapter];

    /// How many dice make a roll.
    fn dice(&self) -> usize;

    /// Whether a turn has a roll to throw and to show.
    fn has_dice(&self) -> bool {
        self.dice() > 0
    }

    fn has_dux(&self) -> bool {
        false
    }

    /// Whether each army starts in a half of its own, which the other can invade.
    fn has_ground(&self) -> bool {
        false
    }

    fn has_prisoners(&self) -> bool {
        false
    }

    /// The inscription of the board that it comes from.
    fn letters(&self) -> Option<&'static str> {
        None
    }

    fn has_place(&self, place: Place) -> bool;

    /// The usual start, with light to move.
    fn start(&self) -> Position;

    /// A start that favours `side`, with light to move. `size` is from 1 to 3. The position's own
    /// rules may have a higher goal than these.
    fn head_start(&self, side: Side, size: u8) -> Position;

    /// The rules that a head start of this size would have turned into these.
    fn before_head_start(&self, size: u8) -> Rules;

    /// As `side` would do it.
    fn introduction(&self, side: Side) -> Introduction;

    fn parse_position(&self, text: &str) -> Result<Position, PositionError>;

    /// The notation of any pieces, even if no position could have them.
    fn write_position(&self, stacks: &[Stack], turn: Side) -> String;

    /// Adds a legal move to a save or a link.
    /// This is a stored format: see `docs/reference/formats.md`.
    fn pack(&self, turn: &Move, bytes: &mut Vec<u8>);

    /// Takes the first move off some packed ones. It may be illegal.
    fn unpack(&self, bytes: &mut &[u8]) -> Option<Move>;
}

/// A few seconds that show what a player is trying to do.
pub enum Introduction {
    /// Legal moves from a position.
    Line(Box<Position>, Vec<Move>),
    /// The whole way of one piece.
    Run(Vec<Place>),
}

/// How a ruleset is played at the table, apart from which moves are legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conventions {
    /// Who starts, after which the sides take it in turns. With `None`, chance decides every game.
    pub starter: Option<Side>,
    /// Whether a game can count as two in a match.
    pub has_double_games: bool,
    /// Whether a complete turn waits to be confirmed, so that its steps can be taken back.
    pub confirms_turns: bool,
    /// Whether a person's only legal move may be played for them.
    pub plays_forced_moves: bool,
    /// Whether the only piece that can move is picked up for the player.
    pub picks_up_only_piece: bool,
    /// Whether a tap on a target is enough, where it is plain which piece is meant.
    pub moves_on_target_tap: bool,
    /// Whether the pieces that can move are marked. Where nearly all can, that is only noise.
    pub marks_movable_pieces: bool,
    /// Whether every target has a ring. Otherwise one that captures nothing has a dot.
    pub rings_every_target: bool,
    /// Whether another piece may be made the dux, before the first move.
    pub lets_choose_dux: bool,
}
