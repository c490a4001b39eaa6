use super::evaluation::Evaluator;
use super::tuning;
use crate::ai::{Report, Request, Search, Whims};
use crate::games::scripta::{Play, Position};
use crate::games::{Game, Move, Roll};

struct Candidate {
    play: Play,
    /// The sum, over the throws tried so far, of how good the opponent's best reply is.
    replies: i64,
}

/// Ranks every play at once, then tries the best few against one roll of the opponent a slice.
pub struct Ranking {
    roll: Roll,
    evaluator: Evaluator,
    /// Best first.
    shortlist: Vec<Candidate>,
    untried_rolls: Vec<(Roll, u32)>,
    nodes: u64,
    budget: u64,
}

impl Ranking {
    pub fn new(position: &Position, request: Request) -> Ranking {
        let style = tuning::style(request.level);
        let evaluator = Evaluator::new(position.options(), style, request.doubles_count);
        let mut whims = Whims::new(request.seed);
        let mut plays = position.plays(request.roll);
        let nodes = plays.len() as u64;
        plays.sort_by_cached_key(|play| {
            -evaluator.after_move(&play.after) - whims.up_to(style.whim)
        });
        let wins_now = plays.first().is_some_and(|play| {
            play.after.outcome().is_some_and(|outcome| outcome.winner.is_some())
        });
        plays.truncate(if wins_now { 1 } else { style.shortlist });
        Ranking {
            roll: request.roll,
            evaluator,
            shortlist: plays.into_iter().map(|play| Candidate { play, replies: 0 }).collect(),
            untried_rolls: Roll::all(position.options().dice()),
            nodes,
            budget: request.nodes,
        }
    }
}

impl Search for Ranking {
    fn run_slice(&mut self) -> bool {
        if self.shortlist.len() < 2 || self.nodes >= self.budget {
            return true;
        }
        let Some((roll, ways)) = self.untried_rolls.pop() else { return true };
        for candidate in &mut self.shortlist {
            let replies = candidate.play.after.plays(roll);
            let best = replies.iter().map(|reply| self.evaluator.after_move(&reply.after)).max();
            candidate.replies += i64::from(best.unwrap_or(0)) * i64::from(ways);
            self.nodes += replies.len() as u64;
        }
        self.untried_rolls.is_empty()
    }

    fn report(&self) -> Report {
        // An unfinished look-ahead has seen only some of the rolls, and would mislead.
        let looked_ahead = self.untried_rolls.is_empty();
        let best = match looked_ahead {
            true => self.shortlist.iter().min_by_key(|candidate| candidate.replies),
            false => self.shortlist.first(),
        };
        let steps = best.map(|best| best.play.steps.clone()).unwrap_or_default();
        let depth = 1 + u8::from(looked_ahead);
        Report { best: Move { roll: self.roll, steps }, nodes: self.nodes, depth }
    }
}
