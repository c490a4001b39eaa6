use std::fmt;
use std::str::FromStr;

use super::History;
use crate::games::{BySide, Outcome, Side, whole_number};

/// `to=5 double=on`
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchTerms {
    /// The points that win the match.
    pub to: u32,
    /// Whether a double game counts as two.
    pub double: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a match is written like `to=5 double=on`, with a target from 1 to 99")]
pub struct MatchTermsError;

impl MatchTerms {
    pub const HIGHEST_TARGET: u32 = 99;

    pub fn score<'a>(self, games: impl IntoIterator<Item = &'a History>) -> BySide<u32> {
        self.score_of(games.into_iter().filter_map(History::outcome))
    }

    pub fn score_of(self, outcomes: impl Iterator<Item = Outcome>) -> BySide<u32> {
        let mut score = BySide::default();
        for outcome in outcomes {
            if let Some(winner) = outcome.winner {
                score[winner] += 1 + u32::from(self.double && outcome.reason.is_double());
            }
        }
        score
    }

    pub fn winner(self, score: BySide<u32>) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| score[side] >= self.to)
    }
}

impl fmt::Display for MatchTerms {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "to={} double={}", self.to, if self.double { "on" } else { "off" })
    }
}

impl FromStr for MatchTerms {
    type Err = MatchTermsError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (mut to, mut double) = (None, None);
        for word in text.to_ascii_lowercase().split_whitespace() {
            match word.split_once('=') {
                Some(("to", target)) if to.is_none() => {
                    to = Some(whole_number(target).ok_or(MatchTermsError)?);
                }
                Some(("double", value @ ("on" | "off"))) if double.is_none() => {
                    double = Some(value == "on");
                }
                _ => return Err(MatchTermsError),
            }
        }
        let to = to.filter(|to| (1..=Self::HIGHEST_TARGET).contains(to)).ok_or(MatchTermsError)?;
        Ok(MatchTerms { to, double: double.unwrap_or(false) })
    }
}
