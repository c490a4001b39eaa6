//! The stored form of a session: its rules, start and moves, which are replayed on loading.
//!
//! Every released version of this format must go on opening. See `docs/reference/formats.md`.

mod game;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use serde::{Deserialize, Serialize};

pub(super) use game::{CompactGame, SavedGame};

use super::correspondence::Correspondence;
use super::{History, MatchTermsError, ResultError, Seat, Seed, Session, Setup};
use crate::games::{
    BySide, Move, NotationError, Outcome, Position, PositionError, Refusal, RulesError, Side,
    whole_number,
};

/// One entry in storage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub version: u32,
    /// Goes up with every change.
    pub revision: u32,
    /// Milliseconds since 1970.
    pub updated: f64,
    #[serde(flatten)]
    pub labels: Labels,
    pub session: SavedSession,
}

/// What this device knows of a game besides its moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Labels {
    /// The attributes of the element that started it. Empty if it was imported.
    pub origin: String,
    /// The id of the exhibit that it is played in, or empty for none. Earlier releases did not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exhibit: Option<String>,
    /// The id of the player whose game it is. Without one, it is the first player's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// In a game for two, the ids of the device's players who have taken the sides.
    #[serde(rename = "lightPlayer", skip_serializing_if = "Option::is_none")]
    pub light_player: Option<String>,
    #[serde(rename = "darkPlayer", skip_serializing_if = "Option::is_none")]
    pub dark_player: Option<String>,
    /// The lesson that it is the game of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<String>,
    /// The id of the stop on a road to Rome that it is the game of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stop: Option<String>,
    /// How many of its games were begun elsewhere.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub received: Option<usize>,
    /// Whether it is a version of a correspondence game that was given up.
    #[serde(rename = "setAside", skip_serializing_if = "Option::is_none")]
    pub set_aside: Option<bool>,
    /// Whether dark is shown at the bottom.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flipped: Option<bool>,
    /// Whether the coach was asked, or a turn taken back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub helped: Option<bool>,
    /// Whether it is the game of a class in which the teacher has forbidden hints.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unaided: Option<bool>,
    /// The words on this game's board, as a value of the setting that they stand in for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inscription: Option<String>,
    /// The lines that the opponent has said.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub said: Option<String>,
}

impl Labels {
    /// For a session that comes as it is, and so is not the player's own work.
    pub fn received(session: &Session) -> Labels {
        let is_begun = |game: &&History| !game.plies().is_empty() || game.outcome().is_some();
        Labels { received: Some(session.games().filter(is_begun).count()), ..Labels::default() }
    }

    /// A game that does not say may be any exhibit's, until it is played on in one.
    pub fn may_belong_to(&self, exhibit_id: &str) -> bool {
        self.exhibit.as_deref().is_none_or(|own| own == exhibit_id)
    }

    pub fn seated(&self) -> BySide<Option<String>> {
        BySide { light: self.light_player.clone(), dark: self.dark_player.clone() }
    }

    pub fn seat(&mut self, players: BySide<Option<String>>) {
        self.light_player = players.light;
        self.dark_player = players.dark;
    }

    pub fn games_received(&self) -> usize {
        self.received.unwrap_or(if self.origin.is_empty() { usize::MAX } else { 0 })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedSession {
    pub title: String,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    distant: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(rename = "post")]
    correspondence: Option<Correspondence>,
    pub summary: Summary,
}

/// Follows from the rest. It lets a list be made without replaying each game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub begun: bool,
    pub finished: bool,
    /// These two are of the last game.
    position: String,
    moves: u32,
}

/// What a list shows of a save.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    pub title: String,
    pub setup: Setup,
    pub position: Position,
    pub moves: u32,
    /// Of each game that has ended.
    pub outcomes: Vec<Outcome>,
    pub is_finished: bool,
    /// A distant friend has yet to be sent a link.
    pub has_news: bool,
}

impl Outline {
    /// Whether it is a correspondence game that cannot go on without this device's player.
    pub fn awaits_player(&self) -> bool {
        let is_own_turn = !self.is_finished && self.setup.is_here(self.position.turn());
        self.setup.distant.is_some() && (self.has_news || is_own_turn)
    }
}

/// How the moves of one save stand to those of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kinship {
    Same,
    Earlier,
    Later,
    /// Each has a move that the other lacks.
    Diverged,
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
            title: session.title.clone(),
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
            distant: setup.distant.map(|side| side.to_string()),
            correspondence: session.correspondence.clone(),
            summary: Summary {
                begun: session.has_begun(),
                finished: session.is_finished(),
                position: session.position().to_string(),
                moves: session.game.plies().len() as u32,
            },
        }
    }
}

impl Session {
    /// The rules of `setup` give way to those of the last game.
    pub(super) fn replaying(
        setup: Setup,
        seed: Seed,
        games: &[SavedGame],
    ) -> Result<Session, SaveError> {
        let mut earlier = games.iter().map(SavedGame::replay).collect::<Result<Vec<_>, _>>()?;
        let game = earlier.pop().ok_or(SaveError::Damaged("list of games"))?;
        let match_goes_on =
            setup.terms.is_some_and(|terms| terms.winner(terms.score(&earlier)).is_none());
        if earlier.iter().any(|game| game.outcome().is_none() || !match_goes_on) {
            return Err(SaveError::Damaged("match"));
        }
        Ok(Session::resuming(Setup { rules: game.start().rules(), ..setup }, seed, earlier, game))
    }
}

impl SavedSession {
    pub fn outline(&self) -> Result<Outline, SaveError> {
        let setup = self.setup()?;
        let outcomes = self.games.iter().filter_map(|game| game.outcome().transpose());
        Ok(Outline {
            title: self.title.clone(),
            position: setup.rules.parse_position(&self.summary.position)?,
            setup,
            moves: self.summary.moves,
            outcomes: outcomes.collect::<Result<_, _>>()?,
            is_finished: self.summary.finished,
            has_news: self.correspondence.as_ref().is_some_and(|correspondence| {
                correspondence.has_news(self.summary.moves as usize, self.summary.finished)
            }),
        })
    }

    pub fn kinship(&self, other: &SavedSession) -> Kinship {
        let continues = |later: &[SavedGame], earlier: &[SavedGame]| {
            later.len() >= earlier.len() && later.iter().zip(earlier).all(|(a, b)| a.continues(b))
        };
        match (continues(&self.games, &other.games), continues(&other.games, &self.games)) {
            (true, true) => Kinship::Same,
            (true, false) => Kinship::Later,
            (false, true) => Kinship::Earlier,
            (false, false) => Kinship::Diverged,
        }
    }

    /// Equal for saves with the same title, players and moves.
    pub fn story(&self) -> impl Eq + Hash + use<> {
        (self.games.clone(), self.seats.clone(), self.terms.clone(), self.title.clone())
    }

    /// For each game, a number that every copy of that game shares. It is not stored.
    pub fn fingerprints(&self) -> impl Iterator<Item = u64> {
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        self.games.iter().enumerate().map(move |game| hasher.hash_one((&self.seed, game)))
    }

    /// Whether `later` has the same players and dice, and every move of this, undone ones too.
    pub fn leads_to(&self, later: &SavedSession) -> bool {
        let loses_nothing = match self.kinship(later) {
            Kinship::Same => true,
            Kinship::Earlier => self.undone.is_empty(),
            Kinship::Later | Kinship::Diverged => false,
        };
        loses_nothing && self.has_the_table_of(later)
    }

    /// Whether it has the same players and dice as a game that came in an ordinary link.
    pub fn has_the_table_of(&self, linked: &SavedSession) -> bool {
        self.correspondence.is_none()
            && (&self.seed, &self.seats, &self.terms)
                == (&linked.seed, &linked.seats, &linked.terms)
    }

    pub fn is_correspondence(&self) -> bool {
        self.correspondence.is_some()
    }

    /// Whether it is the correspondence game that a friend's link belongs to.
    pub fn is_answered_by(&self, linked: &SavedSession) -> bool {
        self.correspondence.is_some() && self.seed == linked.seed
    }

    fn setup(&self) -> Result<Setup, SaveError> {
        let rules = self.games.last().ok_or(SaveError::Damaged("list of games"))?.rules()?;
        Ok(Setup {
            rules,
            position: self.position.as_ref().map(|text| rules.parse_position(text)).transpose()?,
            seats: self.seats.clone(),
            starter: side(&self.starter)?,
            terms: self.terms.as_ref().map(|terms| terms.parse()).transpose()?,
            pick_dux: self.pick_dux,
            distant: side(&self.distant)?.filter(|_| self.correspondence.is_some()),
        })
    }

    pub fn replay(&self) -> Result<Session, SaveError> {
        let seed = Seed(whole_number(&self.seed).ok_or(SaveError::Damaged("seed"))?);
        let mut session = Session::replaying(self.setup()?, seed, &self.games)?;
        session.title.clone_from(&self.title);
        session.correspondence = self.correspondence.clone().filter(|_| self.distant.is_some());

        let mut ahead = History::new(*session.position());
        for turn in &self.undone {
            ahead.play(turn.parse()?)?;
        }
        session.undone = ahead.plies().iter().rev().map(|ply| ply.turn.clone()).collect();
        if let Some(saved) = &self.turn {
            let mut turn = Move::from_roll(saved.roll.parse()?);
            for step in &saved.steps {
                turn.push(step.parse()?)?;
            }
            session.position().preview(&turn)?;
            session.turn = Some(turn);
        }
        session.choosing_dux = side(&self.choosing_dux)?.filter(|_| session.can_choose_duces());
        Ok(session)
    }
}

fn side(name: &Option<String>) -> Result<Option<Side>, SaveError> {
    name.as_ref().map(|name| Side::from_name(name).ok_or(SaveError::Damaged("side"))).transpose()
}
