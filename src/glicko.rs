//! The Glicko-2 rating of one player, at games or at puzzles.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

/// Before so many results a rating is a guess.
pub const SETTLED: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Glicko {
    now: Glicko2Rating,
    /// The half points of the latest result.
    last: Option<u8>,
    /// At the start, and after each result.
    pub history: Vec<i32>,
}

impl Glicko {
    pub fn starting_at(rating: f64) -> Glicko {
        let now = Glicko2Rating { rating, ..Glicko2Rating::new() };
        Glicko { now, last: None, history: vec![rating as i32] }
    }

    /// The opponent's `rating` is known to within `deviation`. A win is 2 half points, and a draw 1.
    pub fn add(&mut self, rating: f64, deviation: f64, half_points: u8) {
        let opponent = Glicko2Rating { rating, deviation, ..Glicko2Rating::new() };
        let outcome = [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN][usize::from(half_points)];
        let next = glicko2(&self.now, &opponent, &outcome, &Glicko2Config::new()).0;
        // A run of wins or losses may be a newcomer far from their place, so the doubt stays large.
        let is_run = self.last.replace(half_points).is_none_or(|last| last == half_points);
        let is_climbing = is_run && half_points != 1 && self.results() < SETTLED;
        self.now =
            if is_climbing { Glicko2Rating { rating: next.rating, ..self.now } } else { next };
        self.history.push(self.now.rating as i32);
    }

    pub fn results(&self) -> usize {
        self.history.len() - 1
    }

    pub fn rating(&self) -> f64 {
        self.now.rating
    }
}

/// Of a win, from 0 to 1, for somebody whose rating is higher by `lead`.
pub fn chance(lead: i32) -> f64 {
    1.0 / (1.0 + (-f64::from(lead) / 400.0 * std::f64::consts::LN_10).exp())
}
