//! The arguments of `go`.

use std::str::FromStr;

use crate::ai::{Level, Request};
use crate::games::{BySide, Roll, excerpt, whole_number};

/// An hour.
const LONGEST_MS: u32 = 3_600_000;

pub struct Go {
    pub request: Request,
    pub ms: Option<u32>,
}

#[derive(Debug, thiserror::Error)]
pub enum GoError {
    #[error("go needs a level, like `go level=3`")]
    NoLevel,
    #[error("`{0}` is not an argument of go, which has level, dice, ms, nodes, seed and score")]
    Unknown(String),
    #[error("`{0}` is given twice")]
    Repeated(String),
    #[error("`{word}` needs {expected}")]
    BadValue { word: String, expected: &'static str },
}

impl FromStr for Go {
    type Err = GoError;

    fn from_str(text: &str) -> Result<Go, GoError> {
        let (mut level, mut roll, mut ms, mut nodes, mut seed, mut score) = Default::default();
        for word in text.to_ascii_lowercase().split_whitespace() {
            let (key, value) = word.split_once('=').unwrap_or((word, ""));
            let argument = Argument { word, key };
            match key {
                "level" => argument.fill(&mut level, Level::parse(value), "a level from 1 to 6"),
                "dice" => argument.fill(&mut roll, value.parse::<Roll>().ok(), "a roll, like 653"),
                "ms" => {
                    let time = whole_number(value).filter(|&ms| ms <= LONGEST_MS);
                    argument.fill(&mut ms, time, "a whole number up to 3600000")
                }
                "nodes" => argument.fill(&mut nodes, whole_number(value), "a whole number"),
                "seed" => argument.fill(&mut seed, whole_number(value), "a whole number"),
                "score" => {
                    let expected = "both sides' points and a higher target, like 2-3/5";
                    argument.fill(&mut score, points_to_go(value), expected)
                }
                _ => Err(GoError::Unknown(excerpt(word))),
            }?;
        }
        let level: Level = level.ok_or(GoError::NoLevel)?;
        let own_budget = if ms.is_some() { u64::MAX } else { level.nodes() };
        let request = Request {
            level,
            roll: roll.unwrap_or_default(),
            nodes: nodes.unwrap_or(own_budget),
            seed: seed.unwrap_or_default(),
            points_needed: score,
        };
        Ok(Go { request, ms })
    }
}

struct Argument<'a> {
    word: &'a str,
    key: &'a str,
}

impl Argument<'_> {
    fn fill<T>(
        &self,
        slot: &mut Option<T>,
        value: Option<T>,
        expected: &'static str,
    ) -> Result<(), GoError> {
        let value =
            value.ok_or_else(|| GoError::BadValue { word: excerpt(self.word), expected })?;
        match slot.replace(value) {
            Some(_) => Err(GoError::Repeated(self.key.to_owned())),
            None => Ok(()),
        }
    }
}

/// From `2-3/5`, the points that each side still needs.
fn points_to_go(score: &str) -> Option<BySide<u32>> {
    let (points, target) = score.split_once('/')?;
    let (light, dark) = points.split_once('-')?;
    let [light, dark, target] = [light, dark, target].map(whole_number::<u32>);
    let (light, dark, target) = (light?, dark?, target?);
    (light.max(dark) < target).then(|| BySide { light: target - light, dark: target - dark })
}
