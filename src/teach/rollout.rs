//! Values a position of Scripta by playing on from it, with the net moving for both sides.

use std::cmp::Reverse;

use crate::ai::best_play;
use crate::ai::net::{self, Chances};
use crate::games::scripta::Position;
use crate::games::{Game, Move, Place, Ruleset, Side};
use crate::session::Seed;

const STANDARD_ERRORS: f64 = 3.0;
const TRIALS_AT_A_TIME: u32 = 200;
const MOST_TRIALS: u32 = 1000;
/// On a player's device: the plays, times the square of the larger army in play, with which a trial's cost grows.
const MOST_WORK: usize = 600;

/// For the side that has just moved, in thousandths.
pub fn chance(position: &Position) -> i32 {
    Chances::thousandths(net::judge(position).win)
}

/// The chance of the side that has just moved, after so many more turns or at the end. Each trial
/// has its own dice, and they are the same from any position, so that plays compare fairly.
pub fn trial(start: &Position, number: u32, turns: usize) -> i32 {
    let (mut position, dice) = (*start, Seed(number.into()));
    for turn in 0..turns {
        let roll = dice.roll(0, turn, start.options().dice());
        match best_play(&position, roll).filter(|_| position.outcome().is_none()) {
            Some(play) => position = play.after,
            None => break,
        }
    }
    if position.turn() == start.turn() { chance(&position) } else { 1000 - chance(&position) }
}

/// How far the plays are played out, and by how many thousandths of a win the best must then lead.
#[derive(Clone, Copy)]
pub struct Margin {
    pub turns: usize,
    pub lead: i32,
}

impl Margin {
    pub const WHOLE_GAMES: Margin = Margin { turns: 200, lead: 50 };
}

/// Proves a play the best: each rival is played out with the same dice, until it is clearly behind.
pub struct Contest {
    best: Position,
    /// The most promising first, so that a proof which fails does so early.
    rivals: Vec<Position>,
    margin: Margin,
    /// What the best play came to in each trial.
    outcomes: Vec<i32>,
    beaten: usize,
    /// Over the rival whose turn it is.
    lead: Lead,
}

#[derive(Default)]
struct Lead {
    trials: u32,
    sum: f64,
    squares: f64,
}

impl Contest {
    /// From the positions after the plays.
    pub fn new(best: Position, mut rivals: Vec<Position>, margin: Margin) -> Contest {
        rivals.sort_by_cached_key(|rival| Reverse(chance(rival)));
        Contest { best, rivals, margin, outcomes: Vec::new(), beaten: 0, lead: Lead::default() }
    }

    /// The play against every other, in whole games. `None` if it is not legal.
    pub fn of(position: &Position, best: &Move) -> Option<Contest> {
        let after = position.after(best).ok()?;
        let plays = position.plays(best.roll).into_iter();
        let rivals = plays.map(|play| play.after).filter(|rival| *rival != after).collect();
        Some(Contest::new(after, rivals, Margin::WHOLE_GAMES))
    }

    /// The same, if it takes only seconds and the net expects it to be won.
    pub fn if_affordable(position: &Position, best: &Move) -> Option<Contest> {
        let contest = Contest::of(position, best)?;
        let [light, dark] = Side::BOTH.map(|side| position.army(side).count(Place::Off));
        let pieces = usize::from(position.options().pieces() - light.min(dark));
        let work = (1 + contest.rivals.len()) * pieces * pieces;
        let lead = chance(&contest.best) - chance(contest.rivals.first()?);
        (work <= MOST_WORK && lead >= contest.margin.lead).then_some(contest)
    }

    /// Plays one trial. Once that is known, gives whether the play beats every rival.
    pub fn run_slice(&mut self) -> Option<bool> {
        let Some(rival) = self.rivals.get(self.beaten) else { return Some(true) };
        let number = self.lead.trials;
        if self.outcomes.len() == number as usize {
            self.outcomes.push(trial(&self.best, number, self.margin.turns));
        }
        self.lead.add(self.outcomes[number as usize] - trial(rival, number, self.margin.turns));
        if !self.lead.reaches(self.margin.lead.into())? {
            return Some(false);
        }
        self.beaten += 1;
        self.lead = Lead::default();
        None
    }

    pub fn finish(mut self) -> bool {
        loop {
            if let Some(is_won) = self.run_slice() {
                return is_won;
            }
        }
    }
}

impl Lead {
    fn add(&mut self, lead: i32) {
        self.trials += 1;
        self.sum += f64::from(lead);
        self.squares += f64::from(lead * lead);
    }

    /// `None` while more trials are needed.
    fn reaches(&self, wanted: f64) -> Option<bool> {
        if !self.trials.is_multiple_of(TRIALS_AT_A_TIME) {
            return None;
        }
        let trials = f64::from(self.trials);
        let mean = self.sum / trials;
        let error = ((self.squares / trials - mean * mean) / trials).sqrt();
        if mean >= wanted.max(STANDARD_ERRORS * error) {
            return Some(true);
        }
        (mean + error < wanted || self.trials == MOST_TRIALS).then_some(false)
    }
}
