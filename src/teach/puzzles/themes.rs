//! Where a player is weak: the themes in which they solve few puzzles, or fewer than their rating
//! promises.

use super::log::Log;
use crate::glicko::{SETTLED, chance};

/// Only so many of a theme's latest first tries count, so that practice shows.
const LATEST: usize = 20;
/// Fewer tries say nothing.
const LEAST_TRIES: usize = 4;
/// In standard deviations of the number solved.
const NOTABLE: f64 = 1.2;
/// Shares of the tries that were solves. A rating that has tumbled promises so little that any
/// record would beat it.
const WEAK_BELOW: f64 = 0.5;
const STRONG_FROM: f64 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "border", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "border", serde(rename_all = "camelCase"))]
pub enum Standing {
    Weak,
    Usual,
    Strong,
}

#[derive(Debug)]
#[cfg_attr(feature = "border", derive(serde::Serialize, tsify::Tsify))]
pub struct Theme {
    pub name: String,
    /// Of its latest first tries.
    pub solved: usize,
    pub tried: usize,
    pub standing: Standing,
}

/// A first try: whether it solved the puzzle, and the chance that it would.
type Trial = (bool, f64);

impl Theme {
    /// Those that have been tried.
    pub fn all(log: &Log) -> Vec<Theme> {
        let mut all: Vec<(String, Vec<Trial>)> = Vec::new();
        let ratings = log.rating().history;
        for (index, (record, first)) in log.in_order(|it| it.first).into_iter().enumerate() {
            // The first few ratings were guesses, so a later one stands in for them.
            let rating = ratings[index.max(SETTLED).min(ratings.len() - 1)];
            let trial = (first.is_solved(), chance(rating - first.difficulty));
            for theme in &record.puzzle.themes {
                match all.iter_mut().find(|(name, _)| name == theme) {
                    Some((_, trials)) => trials.push(trial),
                    None => all.push((theme.clone(), vec![trial])),
                }
            }
        }
        all.into_iter().map(|(name, trials)| Theme::new(log, name, &trials)).collect()
    }

    fn new(log: &Log, name: String, trials: &[Trial]) -> Theme {
        let trials = &trials[trials.len().saturating_sub(LATEST)..];
        let solved = trials.iter().filter(|(is_solved, _)| *is_solved).count();
        let expected: f64 = trials.iter().map(|(_, chance)| chance).sum();
        let variance: f64 = trials.iter().map(|(_, chance)| chance * (1.0 - chance)).sum();
        let surplus = (solved as f64 - expected) / variance.sqrt();
        let share = solved as f64 / trials.len() as f64;
        let is_poor = share < WEAK_BELOW || surplus <= -NOTABLE;
        let standing = match trials.len() {
            ..LEAST_TRIES => Standing::Usual,
            _ if is_poor && has_work_left(log, &name) => Standing::Weak,
            _ if share >= STRONG_FROM && surplus >= NOTABLE => Standing::Strong,
            _ => Standing::Usual,
        };
        Theme { name, solved, tried: trials.len(), standing }
    }
}

/// With every puzzle of a theme solved, nothing could end its weakness.
fn has_work_left(log: &Log, theme: &str) -> bool {
    let mut offered = log.records.iter().filter(|record| record.is_offered(Some(theme)));
    offered.any(|record| record.is_new() || record.is_missed())
}
