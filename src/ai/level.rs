use std::fmt;

use serde::{Deserialize, Serialize};

use crate::games::whole_number;

/// A strength of the computer, from 0 to 6 in tenths. The seven whole levels have names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Level {
    tenths: u8,
}

/// A whole level is stored as its number, and any other as its tenths. Below level 1 those would
/// pass for whole levels, so [`BELOW_ONE`] is added to them.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Stored(u8);

const BELOW_ONE: u8 = 100;

impl Level {
    /// Each is at the index of its number.
    pub const ALL: [Level; 7] =
        [whole(0), whole(1), whole(2), whole(3), whole(4), whole(5), whole(6)];
    pub const EASIEST: Level = whole(0);
    /// The lowest level that weighs every move. Those below it play some on impulse.
    pub const TIRO: Level = whole(1);
    /// Where nothing is known of the player, and nothing can be learnt.
    pub const DEFAULT: Level = whole(2);
    pub const BEST: Level = whole(6);
    /// The level in the middle of the ladder, and its rating.
    pub const MIDDLE: (f64, f64) = (3.5, 1500.0);

    /// For constants. Anything above level 6 is level 6.
    pub const fn tenths(tenths: u8) -> Level {
        if tenths < Level::BEST.tenths { Level { tenths } } else { Level::BEST }
    }

    /// `3`, or `3.5`
    pub fn parse(text: &str) -> Option<Level> {
        let (number, tenth) = text.split_once('.').unwrap_or((text, "0"));
        let tenth: u8 = whole_number(tenth).filter(|_| tenth.len() == 1)?;
        Level::from_tenths(whole_number::<u8>(number)?.checked_mul(10)?.checked_add(tenth)?)
    }

    /// The level that is nearest to any number.
    pub fn around(value: f64) -> Level {
        Level { tenths: (10.0 * value + 0.5).clamp(0.0, 60.0) as u8 }
    }

    pub fn value(self) -> f64 {
        f64::from(self.tenths) / 10.0
    }

    pub fn rating(self, elo_a_level: f64) -> f64 {
        Level::MIDDLE.1 + (self.value() - Level::MIDDLE.0) * elo_a_level
    }

    /// Of the nearest whole level.
    pub fn number(self) -> u8 {
        (self.tenths + 4) / 10
    }

    pub fn is_whole(self) -> bool {
        self.tenths.is_multiple_of(10)
    }

    /// The whole level above.
    pub fn next(self) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| level > self)
    }

    /// So many tenths higher, as far as the levels go.
    pub fn raised(self, tenths: u8) -> Level {
        Level::tenths(self.tenths + tenths)
    }

    /// The Latin name, which is the same in every language.
    pub fn title(self) -> &'static str {
        const TITLES: [&str; 7] =
            ["Discipulus", "Tiro", "Miles", "Optio", "Centurio", "Legatus", "Imperator"];
        TITLES[usize::from(self.number())]
    }

    /// How many positions the level may visit for one move.
    pub fn nodes(self) -> u64 {
        self.blend([5_000, 10_000, 20_000, 40_000, 100_000, 1_000_000]).into()
    }

    /// How many tenths it is below level 1.
    pub(super) fn tenths_below_one(self) -> u8 {
        Level::TIRO.tenths.saturating_sub(self.tenths)
    }

    /// From a table for levels 1 to 6. A lower level has the entry of level 1.
    pub(super) fn pick<T: Copy>(self, by_level: [T; 6]) -> T {
        by_level[usize::from(self.max(Level::TIRO).number() - 1)]
    }

    /// Like [`Level::pick`], but between two whole levels it is between their two numbers.
    pub(super) fn blend(self, by_level: [u32; 6]) -> u32 {
        let tenths = self.max(Level::TIRO).tenths;
        let (below, tenth) = (usize::from(tenths / 10 - 1), u32::from(tenths % 10));
        (by_level[below] * (10 - tenth) + by_level.get(below + 1).unwrap_or(&0) * tenth) / 10
    }

    fn from_tenths(tenths: u8) -> Option<Level> {
        (tenths <= Level::BEST.tenths).then_some(Level { tenths })
    }
}

const fn whole(number: u8) -> Level {
    Level { tenths: 10 * number }
}

impl TryFrom<Stored> for Level {
    type Error = &'static str;

    fn try_from(Stored(number): Stored) -> Result<Level, Self::Error> {
        match number {
            0..=6 => Ok(whole(number)),
            10..=60 => Ok(Level { tenths: number }),
            101..=109 => Ok(Level { tenths: number - BELOW_ONE }),
            _ => Err("levels run from 0 to 6"),
        }
    }
}

impl From<Level> for Stored {
    fn from(level: Level) -> Stored {
        Stored(match level.tenths {
            _ if level.is_whole() => level.number(),
            tenths @ ..10 => BELOW_ONE + tenths,
            tenths => tenths,
        })
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.tenths / 10, self.tenths % 10) {
            (number, 0) => write!(f, "{number}"),
            (number, tenth) => write!(f, "{number}.{tenth}"),
        }
    }
}
