//! Which games a program plays.

use super::Strategy;
use crate::games::{Game, GameKind, Position, Rules, Ruleset};

const CHECKED: &str = "the caller has asked `Repertoire::has`";

/// Code that reaches the games only through this is compiled without the rules and the search of
/// any that is left out. That keeps the module which a first game waits for small.
pub trait Repertoire {
    /// The other functions must not be given a game that it lacks.
    fn has(game: GameKind) -> bool;

    fn ruleset(rules: &Rules) -> &dyn Ruleset {
        match rules {
            Rules::Latrunculi(rules) if Self::has(GameKind::Latrunculi) => rules,
            Rules::Scripta(rules) if Self::has(GameKind::Scripta) => rules,
            _ => unreachable!("{CHECKED}"),
        }
    }

    fn game(position: &Position) -> &dyn Game {
        match position {
            Position::Latrunculi(position) if Self::has(GameKind::Latrunculi) => position,
            Position::Scripta(position) if Self::has(GameKind::Scripta) => position,
            _ => unreachable!("{CHECKED}"),
        }
    }

    fn strategy(position: &Position) -> &dyn Strategy {
        match position {
            Position::Latrunculi(position) if Self::has(GameKind::Latrunculi) => position,
            Position::Scripta(position) if Self::has(GameKind::Scripta) => position,
            _ => unreachable!("{CHECKED}"),
        }
    }
}

pub struct BothGames;

impl Repertoire for BothGames {
    fn has(_: GameKind) -> bool {
        true
    }
}
