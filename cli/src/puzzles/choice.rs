//! Chooses puzzles from candidates, so that their difficulties and themes are spread widely.

use std::collections::HashMap;

use super::Puzzle;
use super::likeness::Likeness;

/// Difficulties are counted in bands of this width.
const BAND: u32 = 200;
/// A crowded band counts so much more against a candidate than a common theme.
const BAND_WEIGHT: u32 = 3;

#[derive(Default)]
pub struct Choice {
    candidates: Vec<Puzzle>,
    /// Of those that were known or have been taken.
    likenesses: Vec<Likeness>,
    most_of_a_grade: u32,
    /// How many have been taken of each.
    grades: HashMap<u8, u32>,
    bands: HashMap<u32, u32>,
    themes: HashMap<&'static str, u32>,
}

impl Choice {
    pub fn new(known: &[Puzzle], most_of_a_grade: u32) -> Choice {
        let likenesses = known.iter().map(Likeness::of).collect();
        Choice { likenesses, most_of_a_grade, ..Choice::default() }
    }

    pub fn offer(&mut self, candidates: impl Iterator<Item = Puzzle>) {
        self.candidates.extend(candidates);
    }

    /// The candidate of the rarest kind that is new and can be proved. The proof may amend it.
    pub fn take(&mut self, proved: impl Fn(Puzzle) -> Option<Puzzle>) -> Option<Puzzle> {
        loop {
            let indices = 0..self.candidates.len();
            let rarest = indices.min_by_key(|&index| self.crowding(&self.candidates[index]))?;
            let candidate = Some(self.candidates.remove(rarest)).filter(|each| self.admits(each));
            if let Some(puzzle) = candidate.and_then(&proved).filter(|each| self.admits(each)) {
                self.count(&puzzle);
                return Some(puzzle);
            }
        }
    }

    fn crowding(&self, puzzle: &Puzzle) -> u32 {
        let in_band = self.bands.get(&(puzzle.difficulty / BAND)).unwrap_or(&0);
        let of_theme = puzzle.themes.iter().map(|theme| self.themes.get(theme).unwrap_or(&0));
        BAND_WEIGHT * in_band + of_theme.min().unwrap_or(&0)
    }

    fn admits(&self, puzzle: &Puzzle) -> bool {
        let likeness = Likeness::of(puzzle);
        !puzzle.themes.is_empty()
            && self.grades.get(&puzzle.grade) < Some(&self.most_of_a_grade)
            && !self.likenesses.iter().any(|other| likeness.is_near(other))
    }

    fn count(&mut self, puzzle: &Puzzle) {
        self.likenesses.push(Likeness::of(puzzle));
        *self.grades.entry(puzzle.grade).or_default() += 1;
        *self.bands.entry(puzzle.difficulty / BAND).or_default() += 1;
        for theme in &puzzle.themes {
            *self.themes.entry(theme).or_default() += 1;
        }
    }
}
