//! A player's Glicko-2 rating at one game, from their results against the computer.
//!
//! Each result is an entry of its own, so that two tabs or a backup merge with nothing lost or
//! counted twice. The rating is worked out from them.

use std::fmt;

use indexmap::IndexMap;

use super::store::{Kind, Store};
use crate::ai::{Level, elo_a_level};
use crate::games::{GameKind, Preset, Side, Standing};
use crate::glicko::Glicko;
use crate::session::History;

pub const RATINGS: Kind = Kind { was_in_settings: &["rated/"], ..Kind::personal("ratings") };

/// The middle of the ladder has the usual rating of a newcomer.
const MIDDLE: (f64, f64) = Level::MIDDLE;
/// Whoever is near an end of the ladder can be misjudged only one way, so the match leans outwards.
const LEAN: f64 = 1.06;
/// The levels' own ratings are measured to about this.
const LEVELS_DOUBT: f64 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RatedGame {
    /// Milliseconds since 1970.
    pub date: u64,
    pub level: Level,
    /// 2 for a win, and 1 for a draw.
    pub half_points: u8,
}

/// Why a game against the computer does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrated {
    Helped,
    BegunElsewhere,
    HeadStart,
    OwnPosition,
    UnequalArmies,
    TooShort,
    DrawBehindWall,
    DrawWithoutCapture,
    DrawnRace,
}

impl Unrated {
    /// A draw that anyone can get against any level says nothing of a player's strength.
    pub(super) fn of_draw(game: &History, person: Side) -> Option<Unrated> {
        match game.position().standing(person) {
            _ if sat_behind_wall(game, person) => Some(Unrated::DrawBehindWall),
            Standing::Captured { count: 0, .. } => Some(Unrated::DrawWithoutCapture),
            Standing::Captured { .. } => None,
            // The computer agrees whenever the dice have put it a little behind.
            _ => Some(Unrated::DrawnRace),
        }
    }
}

/// At the end, or for most of the time since the last capture: opening the wall at the last moment
/// changes nothing.
fn sat_behind_wall(game: &History, person: Side) -> bool {
    let end = game.position();
    let captures = Side::BOTH.map(|side| end.standing(side));
    let mut quiet = 0;
    let mut walled = 0;
    for position in (0..game.plies().len()).map(|index| game.before(index)) {
        if Side::BOTH.map(|side| position.standing(side)) == captures {
            quiet += 1;
            walled += usize::from(position.is_walled_in(person));
        }
    }
    end.is_walled_in(person) || 2 * walled > quiet
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    elo_a_level: f64,
    glicko: Glicko,
}

/// Every rated game, under its [key](RatedGame::key).
#[derive(Default)]
pub struct Results(IndexMap<String, String>);

impl Results {
    pub fn read(store: &Store) -> Results {
        Results(store.texts(&RATINGS))
    }

    pub fn get(&self, key: &str) -> Option<RatedGame> {
        RatedGame::read(self.0.get(key)?)
    }

    pub fn rating(&self, game: GameKind) -> Rating {
        self.rating_before(game, u64::MAX)
    }

    /// As it stood before this date.
    pub fn rating_before(&self, game: GameKind, date: u64) -> Rating {
        let prefix = prefix(game);
        let of_game = self.0.iter().filter(|(key, _)| key.starts_with(&prefix));
        let mut results: Vec<_> = of_game.filter_map(|(_, text)| RatedGame::read(text)).collect();
        results.sort_by_cached_key(|result| result.date);
        let mut rating = Rating::new(game);
        for result in results.iter().take_while(|result| result.date < date) {
            rating.add(result.level, result.half_points);
        }
        rating
    }
}

impl RatedGame {
    /// The id of the entry for one game of a save.
    pub fn key(game: GameKind, id: &str, number: usize) -> String {
        format!("{}{id}/{number}", prefix(game))
    }

    pub(super) fn read(text: &str) -> Option<RatedGame> {
        let mut words = text.split(' ');
        let date = words.next()?.parse().ok()?;
        let level = Level::parse(words.next()?)?;
        Some(RatedGame {
            date,
            level,
            half_points: words.next()?.parse().ok().filter(|&half| half <= 2)?,
        })
    }
}

impl fmt::Display for RatedGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.date, self.level, self.half_points)
    }
}

impl Rating {
    pub fn new(game: GameKind) -> Rating {
        let elo_a_level = f64::from(elo_a_level(Preset::quick(game).rules()));
        let rating = MIDDLE.1 + (Level::DEFAULT.rating(elo_a_level) - MIDDLE.1) / LEAN;
        Rating { elo_a_level, glicko: Glicko::starting_at(rating) }
    }

    pub fn add(&mut self, level: Level, half_points: u8) {
        self.glicko.add(level.rating(self.elo_a_level), LEVELS_DOUBT, half_points);
    }

    pub fn games(&self) -> usize {
        self.glicko.results()
    }

    pub fn points(&self) -> i32 {
        self.glicko.rating() as i32
    }

    /// At the start, and after each game.
    pub fn history(&self) -> &[i32] {
        &self.glicko.history
    }

    /// The strength that the player should beat half the time. Games below level 1 are not rated,
    /// so it is never lower.
    pub fn matched(&self) -> Level {
        Level::around(MIDDLE.0 + LEAN * (self.glicko.rating() - MIDDLE.1) / self.elo_a_level)
            .max(Level::TIRO)
    }
}

fn prefix(game: GameKind) -> String {
    format!("rated/{}/", game.name())
}
