//! The stored form of a session: texts in our notation, which are replayed on loading.
//!
//! Every released version of this format must go on opening. See `docs/architecture.md`.

use serde::{Deserialize, Serialize};

use super::{History, MatchTermsError, ResultError, Seat, Seed, Session, Setup};
use crate::games::{
    BySide, Move, NotationError, PositionError, Refusal, Rules, RulesError, Side, whole_number,
};

/// One entry in storage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub version: u32,
    pub id: String,
    /// Goes up with every change.
    pub revision: u32,
    /// Milliseconds since 1970.
    pub updated: f64,
    /// The attributes of the element that started it.
    pub origin: String,
    pub session: SavedSession,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedSession {
    /// Text, because JSON numbers cannot hold 64 bits.
    seed: String,
    seats: BySide<Seat>,
    position: Option<String>,
    starter: Option<String>,
    #[serde(rename = "match")]
    terms: Option<String>,
    pick_dux: bool,
    games: Vec<SavedGame>,
    undone: Vec<String>,
    turn: Option<SavedTurn>,
    choosing_dux: Option<String>,
    /// These two follow from the rest. They let a list be made without replaying each game.
    pub finished: bool,
    pub begun: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedGame {
    rules: String,
    start: String,
    moves: Vec<String>,
    result: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedTurn {
    roll: String,
    steps: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("the save has format version {0}, which this version cannot read")]
    Version(u32),
    #[error("the save's {0} is damaged")]
    Damaged(&'static str),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Result(#[from] ResultError),
    #[error(transparent)]
    Match(#[from] MatchTermsError),
}

impl Save {
    pub const VERSION: u32 = 1;

    /// Replays and checks the whole save.
    pub fn open(&self) -> Result<Session, SaveError> {
        match self.version {
            Save::VERSION => self.session.replay(),
            other => Err(SaveError::Version(other)),
        }
    }
}

impl From<&Session> for SavedSession {
    fn from(session: &Session) -> SavedSession {
        let Session { setup, seed, undone, turn, choosing_dux, .. } = session;
        let saved_turn = |turn: &Move| SavedTurn {
            roll: turn.roll.to_string(),
            steps: turn.steps.iter().map(ToString::to_string).collect(),
        };
        SavedSession {
            seed: seed.0.to_string(),
            seats: setup.seats.clone(),
            position: setup.position.map(|position| position.to_string()),
            starter: setup.starter.map(|side| side.to_string()),
            terms: setup.terms.map(|terms| terms.to_string()),
            pick_dux: setup.pick_dux,
            games: session.games().map(SavedGame::from).collect(),
            undone: undone.iter().rev().map(Move::to_string).collect(),
            turn: turn.as_ref().map(saved_turn),
            choosing_dux: choosing_dux.map(|side| side.to_string()),
            finished: session.is_finished(),
            begun: session.has_begun(),
        }
    }
}

impl From<&History> for SavedGame {
    fn from(game: &History) -> SavedGame {
        SavedGame {
            rules: game.start().rules().to_string(),
            start: game.start().to_string(),
            moves: game.move_texts(),
            result: game.outcome().map(|outcome| outcome.to_string()),
        }
    }
}

impl SavedSession {
    pub fn rules(&self) -> Option<Rules> {
        self.games.last()?.rules.parse().ok()
    }

    fn replay(&self) -> Result<Session, SaveError> {
        let mut earlier =
            self.games.iter().map(SavedGame::replay).collect::<Result<Vec<_>, _>>()?;
        let game = earlier.pop().ok_or(SaveError::Damaged("list of games"))?;
        let rules = game.start().rules();
        let setup = Setup {
            rules,
            position: self.position.as_ref().map(|text| rules.parse_position(text)).transpose()?,
            seats: self.seats.clone(),
            starter: side(&self.starter)?,
            terms: self.terms.as_ref().map(|terms| terms.parse()).transpose()?,
            pick_dux: self.pick_dux,
        };
        let seed = Seed(whole_number(&self.seed).ok_or(SaveError::Damaged("seed"))?);
        let mut session = Session::resuming(setup, seed, earlier, game);

        let mut ahead = History::new(*session.position());
        for turn in &self.undone {
            ahead.play(turn.parse()?)?;
        }
        session.undone = ahead.plies().iter().rev().map(|ply| ply.turn.clone()).collect();
        if let Some(saved) = &self.turn {
            let mut turn = Move::from_roll(saved.roll.parse()?);
            for step in &saved.steps {
                turn.steps.try_push(step.parse()?).map_err(|_| NotationError::TooManySteps)?;
            }
            session.position().preview(&turn)?;
            session.turn = Some(turn);
        }
        session.choosing_dux = side(&self.choosing_dux)?.filter(|_| session.can_choose_duces());
        Ok(session)
    }
}

impl SavedGame {
    fn replay(&self) -> Result<History, SaveError> {
        let mut game = History::new(self.rules.parse::<Rules>()?.parse_position(&self.start)?);
        for turn in &self.moves {
            game.play(turn.parse()?)?;
        }
        if let Some(result) = &self.result {
            game.conclude(result.parse()?)?;
        }
        Ok(game)
    }
}

fn side(name: &Option<String>) -> Result<Option<Side>, SaveError> {
    name.as_ref().map(|name| Side::from_name(name).ok_or(SaveError::Damaged("side"))).transpose()
}
