//! Rules texts. Each game lists its options as data; reading and writing them is done once, here.

use std::fmt;
use std::ops::{Deref, RangeInclusive};
use std::str::FromStr;

use super::{
    Catalogue, Listing, Refusal, Roll, Ruleset, excerpt, latrunculi, scripta, whole_number,
};

/// The option that chooses a reconstruction, and with it what the other options are.
pub const RULESET: &str = "ruleset";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameKind {
    Latrunculi,
    Scripta,
}

impl GameKind {
    pub const BOTH: [GameKind; 2] = [GameKind::Latrunculi, GameKind::Scripta];

    pub fn name(self) -> &'static str {
        match self {
            GameKind::Latrunculi => "latrunculi",
            GameKind::Scripta => "scripta",
        }
    }

    pub fn catalogue(self) -> &'static Catalogue {
        match self {
            GameKind::Latrunculi => &latrunculi::CATALOGUE,
            GameKind::Scripta => &scripta::CATALOGUE,
        }
    }

    pub fn standard_rules(self) -> Rules {
        match self {
            GameKind::Latrunculi => Rules::Latrunculi(latrunculi::Rules::default()),
            GameKind::Scripta => Rules::Scripta(scripta::Rules::default()),
        }
    }
}

/// A game and its options: `latrunculi board=8x12 dux=on`. It is used through [`Ruleset`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Latrunculi(latrunculi::Rules),
    Scripta(scripta::Rules),
}

/// One option, as it stands in some rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    pub key: &'static str,
    pub value: String,
    pub default: String,
    pub values: Values,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Values {
    /// The first is the default.
    Words(&'static [&'static str]),
    Number(RangeInclusive<u16>),
    Size {
        rows: RangeInclusive<u16>,
        columns: RangeInclusive<u16>,
    },
}

/// A value that its option allows.
#[derive(Clone, Copy)]
pub enum Value {
    /// Its index.
    Word(usize),
    Number(u16),
    Size {
        rows: u8,
        columns: u8,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("`{0}` is not a game: the games are latrunculi and scripta")]
    UnknownGame(String),
    #[error("`{option}` is not an option of {game}, which has {known}")]
    UnknownOption { option: String, game: &'static str, known: String },
    #[error("the option `{0}` is given twice")]
    Repeated(&'static str),
    #[error("`{key}` cannot be `{value}`: it takes {values}")]
    BadValue { key: &'static str, value: String, values: Values },
}

impl Setting {
    pub(super) fn word(key: &'static str, words: &'static [&'static str], index: usize) -> Setting {
        let (value, default) = (words[index].to_owned(), words[0].to_owned());
        Setting { key, value, default, values: Values::Words(words) }
    }

    pub(super) fn number(
        key: &'static str,
        range: RangeInclusive<u16>,
        default: u16,
        value: u16,
    ) -> Setting {
        let (value, default) = (value.to_string(), default.to_string());
        Setting { key, value, default, values: Values::Number(range) }
    }

    pub fn is_default(&self) -> bool {
        self.value == self.default
    }

    /// Whether it departs from the ruleset. The choice of ruleset itself does not.
    pub fn is_change(&self) -> bool {
        !self.is_default() && self.key != RULESET
    }
}

impl Values {
    /// Every allowed value, as written in a rules text.
    pub fn list(&self) -> Vec<String> {
        match self {
            Values::Words(words) => words.iter().map(|&word| word.to_owned()).collect(),
            Values::Number(range) => range.clone().map(|number| number.to_string()).collect(),
            Values::Size { rows, columns } => rows
                .clone()
                .flat_map(|rows| columns.clone().map(move |columns| format!("{rows}x{columns}")))
                .collect(),
        }
    }

    fn read(&self, text: &str) -> Option<Value> {
        let within = |range: &RangeInclusive<u16>, text| {
            whole_number(text).filter(|number| range.contains(number))
        };
        Some(match self {
            Values::Words(words) => Value::Word(words.iter().position(|word| *word == text)?),
            Values::Number(range) => Value::Number(within(range, text)?),
            Values::Size { rows, columns } => {
                let (first, second) = text.split_once(['x', '×'])?;
                let (rows, columns) = (within(rows, first)?, within(columns, second)?);
                Value::Size { rows: rows as u8, columns: columns as u8 }
            }
        })
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let span = |range: &RangeInclusive<u16>| format!("{}–{}", range.start(), range.end());
        match self {
            Values::Words(words) => f.write_str(&words.join(" / ")),
            Values::Number(range) => f.write_str(&span(range)),
            Values::Size { rows, columns } => write!(f, "{} x {}", span(rows), span(columns)),
        }
    }
}

impl Rules {
    pub fn kind(&self) -> GameKind {
        match self {
            Rules::Latrunculi(_) => GameKind::Latrunculi,
            Rules::Scripta(_) => GameKind::Scripta,
        }
    }

    /// That of its reconstruction, or of the game for the standard one. It names its texts and lessons.
    pub fn name(&self) -> &'static str {
        let index = match self {
            Rules::Latrunculi(rules) => rules.reconstruction() as usize,
            Rules::Scripta(rules) => rules.reconstruction() as usize,
        };
        self.kind().catalogue().rulesets[index].name
    }

    pub fn is_standard(&self) -> bool {
        self.name() == self.kind().name()
    }

    pub fn check_roll(&self, roll: Roll) -> Result<(), Refusal> {
        match self.dice() {
            dice if dice == roll.len() => Ok(()),
            0 => Err(Refusal::NoDice),
            dice => Err(Refusal::DiceCount(dice)),
        }
    }

    /// The same rules with one option changed. A change of ruleset takes that one's defaults.
    pub fn with(mut self, key: &str, value: &str) -> Result<Rules, RulesError> {
        let Setting { key, values, .. } = self.setting(key)?;
        let Some(value) = values.read(value) else {
            return Err(RulesError::BadValue { key, value: excerpt(value), values });
        };
        match &mut self {
            Rules::Latrunculi(rules) => rules.set(key, value),
            Rules::Scripta(rules) => rules.set(key, value),
        }
        Ok(self)
    }

    fn setting(&self, key: &str) -> Result<Setting, RulesError> {
        self.settings().into_iter().find(|setting| setting.key == key).ok_or_else(|| {
            let known: Vec<_> = self.settings().iter().map(|setting| setting.key).collect();
            let game = self.name();
            RulesError::UnknownOption { option: excerpt(key), game, known: known.join(", ") }
        })
    }
}

impl Deref for Rules {
    type Target = dyn Ruleset;

    fn deref(&self) -> &Self::Target {
        match self {
            Rules::Latrunculi(rules) => rules,
            Rules::Scripta(rules) => rules,
        }
    }
}

impl Default for Rules {
    fn default() -> Rules {
        GameKind::Latrunculi.standard_rules()
    }
}

/// Writes only the options that differ from their defaults.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.kind().name())?;
        let mut changed = self.settings().into_iter().filter(|setting| !setting.is_default());
        changed.try_for_each(|setting| write!(f, " {}={}", setting.key, setting.value))
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_ascii_lowercase();
        let mut words: Vec<&str> = text.split_whitespace().collect();
        let name = match words.iter().position(|word| !word.contains('=')) {
            Some(index) => words.remove(index),
            None => text.trim(),
        };
        let kind = GameKind::BOTH.into_iter().find(|&kind| kind.name() == name);
        let of_ruleset = || Some(Listing::named(name)?.full_game().rules());
        let standard = kind.map(GameKind::standard_rules).or_else(of_ruleset);
        let standard = standard.ok_or_else(|| RulesError::UnknownGame(excerpt(name)))?;

        let pairs = words.into_iter().map(|word| word.split_once('=').unwrap_or((word, "")));
        let ruleset = pairs.clone().find(|&(key, _)| key == RULESET);
        let standard = ruleset.map_or(Ok(standard), |(key, name)| standard.with(key, name))?;
        let mut given: Vec<(&str, &str)> = Vec::new();
        for (key, value) in pairs {
            let key = standard.setting(key)?.key;
            if given.iter().any(|(earlier, _)| *earlier == key) {
                return Err(RulesError::Repeated(key));
            }
            given.push((key, value));
        }
        // In the game's own order, so that the board is known before the armies on it.
        let settings = standard.settings();
        let mut in_order =
            settings.iter().filter_map(|setting| given.iter().find(|(key, _)| *key == setting.key));
        in_order.try_fold(standard, |rules, (key, value)| rules.with(key, value))
    }
}
