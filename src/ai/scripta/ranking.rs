use super::evaluation::Evaluator;
use super::stakes::Stakes;
use super::terrain::shuts_out;
use super::tuning;
use crate::ai::{Report, Request, Search, Whims};
use crate::games::scripta::{Play, Position};
use crate::games::{BySide, Game, Move, Place, Roll};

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
        let stakes = |side| request.points_needed.map(|n| Stakes::in_match(n[side], n[!side]));
        let stakes = BySide::from_fn(|side| stakes(side).unwrap_or_default());
        let evaluator = Evaluator { judgement: style.judgement, stakes };
        let mut plays = position.plays(request.roll);
        if style.merciful && shuts_out(position, position.turn()) {
            plays = letting_in(plays);
        }
        let nodes = plays.len() as u64;
        let plays = best_first(plays, &evaluator, Whims::new(request.seed), style.whim);
        let wins_now = plays.first().is_some_and(|play| {
            play.after.outcome().is_some_and(|outcome| outcome.winner.is_some())
        });
        let kept = plays.into_iter().take(if wins_now { 1 } else { style.shortlist });
        Ranking {
            roll: request.roll,
            evaluator,
            shortlist: kept.map(|play| Candidate { play, replies: 0 }).collect(),
            untried_rolls: Roll::all(position.options().dice()),
            nodes,
            budget: request.nodes,
        }
    }
}

/// The plays that give up the block on point 1, or else those that come nearest to it.
fn letting_in(mut plays: Vec<Play>) -> Vec<Play> {
    let guards =
        |Play { after, .. }: &Play| after.army(!after.turn()).count(Place::Point(1)).max(1);
    let fewest = plays.iter().map(guards).min();
    plays.retain(|play| Some(guards(play)) == fewest);
    plays
}

fn best_first(plays: Vec<Play>, evaluator: &Evaluator, mut whims: Whims, most: u32) -> Vec<Play> {
    let values: Vec<i32> = plays.iter().map(|play| evaluator.after_move(&play.after)).collect();
    let unit = evaluator.whim_unit(values.iter().copied().max().unwrap_or(0));
    let mut order: Vec<(i32, usize)> =
        values.into_iter().map(|value| -value - unit * whims.up_to(most)).zip(0..).collect();
    order.sort_unstable();
    order.into_iter().map(|(_, index)| plays[index].clone()).collect()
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
