//! Solves a race of one or two pieces by value iteration.

use std::ops::Range;

use anyhow::{Result, ensure};
use lusoria::games::scripta::{Army, Position, Track};
use lusoria::games::{Game, Place, Roll, Ruleset, Side};

const MOST_PIECES: u8 = 2;
/// The points, `wait`, `bar` and `off`.
const PLACES: usize = Track::MOST_POINTS as usize + 3;
/// The iteration ends when no chance changes by more than this.
const SETTLED: f64 = 1e-8;

/// The chance to win of the side to move, with perfect play. A draw counts as half a win.
pub struct Solution {
    /// Every position that can arise and is not over, nearest to the finish first.
    pub open: Vec<Position>,
    /// By [`key`].
    chances: Vec<f64>,
}

/// Where each play of each roll leads.
#[derive(Default)]
struct Graph {
    /// For each position and then each roll, its part of `results`.
    plays: Vec<Range<u32>>,
    /// Keys.
    results: Vec<u32>,
}

impl Solution {
    /// Of all that can follow from a position.
    pub fn from(start: Position) -> Result<Solution> {
        ensure!(
            start.options().pieces() <= MOST_PIECES,
            "a race can be solved with at most {MOST_PIECES} pieces a side"
        );
        let rolls = Roll::all(start.options().dice());
        let mut solution = Solution { open: Vec::new(), chances: vec![f64::NAN; PLACES.pow(4)] };
        solution.add(&start);
        let graph = solution.explore(&rolls);

        let steps = |position: &Position| Side::BOTH.map(|side| position.steps_to_go(side));
        let mut order: Vec<_> =
            solution.open.drain(..).zip(graph.plays.chunks(rolls.len())).collect();
        order.sort_by_cached_key(|(position, _)| steps(position).iter().sum::<u32>());
        let keyed: Vec<_> = order.iter().map(|(position, plays)| (key(position), *plays)).collect();
        while solution.sweep(&keyed, &graph.results, &rolls) > SETTLED {}
        solution.open = order.into_iter().map(|(position, _)| position).collect();
        Ok(solution)
    }

    /// The position must be one that can follow from the start.
    pub fn chance(&self, position: &Position) -> f64 {
        self.chances[key(position)]
    }

    /// Takes note of a position, if it is new.
    fn add(&mut self, position: &Position) -> usize {
        let key = key(position);
        if self.chances[key].is_nan() {
            let outcome = position.outcome();
            let is_lost = outcome.is_some_and(|outcome| outcome.winner.is_some());
            self.chances[key] = if is_lost { 0.0 } else { 0.5 };
            if outcome.is_none() {
                self.open.push(*position);
            }
        }
        key
    }

    fn explore(&mut self, rolls: &[(Roll, u32)]) -> Graph {
        let mut graph = Graph::default();
        let mut explored = 0;
        while let Some(&position) = self.open.get(explored) {
            for &(roll, _) in rolls {
                let first = graph.results.len();
                for after in position.results(roll) {
                    graph.results.push(self.add(&after) as u32);
                }
                graph.plays.push(first as u32..graph.results.len() as u32);
            }
            explored += 1;
        }
        graph
    }

    /// Works out each chance afresh from those that follow it, and returns the largest change.
    fn sweep(
        &mut self,
        order: &[(usize, &[Range<u32>])],
        results: &[u32],
        rolls: &[(Roll, u32)],
    ) -> f64 {
        let throws: u32 = rolls.iter().map(|(_, ways)| ways).sum();
        let mut largest: f64 = 0.0;
        for &(key, plays) in order {
            let enemy_chance = |plays: &Range<u32>| {
                let results = &results[plays.start as usize..plays.end as usize];
                results.iter().map(|&key| self.chances[key as usize]).fold(1.0, f64::min)
            };
            let weighed = plays
                .iter()
                .zip(rolls)
                .map(|(plays, &(_, ways))| enemy_chance(plays) * f64::from(ways));
            let chance = 1.0 - weighed.sum::<f64>() / f64::from(throws);
            largest = largest.max((chance - self.chances[key]).abs());
            self.chances[key] = chance;
        }
        largest
    }
}

/// The place of each piece, those of the side to move first. Colours make no difference.
fn key(position: &Position) -> usize {
    let digit = |place| match place {
        Place::Point(point) => usize::from(point) + 2,
        Place::Wait => 1,
        Place::Bar => 2,
        _ => 0,
    };
    let append = |key: usize, army: &Army| {
        army.places().fold(key, |key, (place, count)| {
            (0..count).fold(key, |key, _| key * PLACES + digit(place))
        })
    };
    [position.turn(), !position.turn()].map(|side| position.army(side)).into_iter().fold(0, append)
}

#[cfg(test)]
mod tests {
    use lusoria::games::{self, Rules};

    use super::*;

    /// Through every roll to the end of the game, with nothing remembered.
    fn plain_expectation(position: &Position) -> f64 {
        if position.outcome().is_some() {
            return 0.0;
        }
        let chance = |(roll, ways): (Roll, u32)| {
            let chances =
                position.plays(roll).into_iter().map(|play| 1.0 - plain_expectation(&play.after));
            chances.fold(0.0, f64::max) * f64::from(ways) / 36.0
        };
        Roll::all(2).into_iter().map(chance).sum()
    }

    #[test]
    fn the_solution_agrees_with_plain_expectation_where_that_ends() {
        let rules: Rules = "scripta pieces=2 dice=2 hits=off bear-off=free".parse().unwrap();
        let games::Position::Scripta(start) =
            rules.parse_position("31:1,32:1 35:1,36:1 dark").unwrap()
        else {
            panic!("it is a race")
        };
        let behind = start.passed();
        let solution = Solution::from(behind).unwrap();
        assert!(solution.open.len() > 10);
        assert!((0.01..0.5).contains(&solution.chance(&behind)));
        for position in &solution.open {
            let difference = solution.chance(position) - plain_expectation(position);
            assert!(difference.abs() < 1e-9, "{position}");
        }
    }
}
