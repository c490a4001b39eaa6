//! Ranks every play at a glance, and then takes a closer look at the best few.

use std::cmp::Reverse;

use super::bear_off::{BearOff, Goal};
use super::evaluation::{Appraisal, Evaluator};
use super::net::Chances;
use super::terrain::shuts_out;
use super::{impulse, tuning};
use crate::ai::{Line, Noise, Report, Request, Search, Value, style};
use crate::games::scripta::{Play, Position};
use crate::games::{self, Game, Move, Place, Roll, Ruleset};

struct Candidate {
    play: Play,
    appraisal: Appraisal,
    /// What an opponent would give for it, for the sake of their style.
    for_style: i32,
    /// Whether its value is wanted, however poor.
    is_included: bool,
    /// The opponent's best play with each roll tried so far.
    replies: Vec<Reply>,
}

struct Reply {
    roll: Roll,
    /// How many throws make that roll.
    ways: u32,
    after: Position,
    /// For us.
    appraisal: Appraisal,
}

pub struct Ranking {
    roll: Roll,
    evaluator: Evaluator,
    /// Best first.
    candidates: Vec<Candidate>,
    /// How many of them are tried against the opponent's rolls.
    shortlist: usize,
    wanted: usize,
    bear_off: Option<BearOff>,
    untried_rolls: Vec<(Roll, u32)>,
    depth: u8,
    nodes: u64,
    budget: u64,
}

impl Ranking {
    pub fn new(position: &Position, request: Request) -> Ranking {
        let mut noise = Noise::new(request.seed);
        let attention = tuning::attention(request.level, position.options(), &mut noise);
        let evaluator = Evaluator::new(attention.judgement, request.points_needed);
        let mut plays = position.plays(request.roll);
        if attention.merciful && shuts_out(position, position.turn()) {
            plays = letting_in(plays);
        }
        if request.lines.is_none() && noise.is_impulsive(request.level, tuning::IMPULSIVE) {
            plays = Vec::from_iter(impulse::play(position, plays, request.style, &mut noise));
        }
        let is_open = plays.len() > 1 || request.lines.is_some();
        let looks_ahead = is_open && attention.shortlist > 1;
        let wanted = request.lines.unwrap_or(1);
        let afters = plays.iter().map(|play| &play.after);
        // No style delays bearing off, which the net may value hardly more than dawdling.
        let style = request.style.filter(|_| !position.is_home(position.turn()));
        let for_style = style::bonuses(style, attention.style_margin, position, afters);
        let candidates = best_first(plays, for_style, &evaluator, noise, attention.most_bonus);
        let shortlist = match request.lines {
            Some(lines) => attention.shortlist.max(lines),
            None if looks_ahead => attention.shortlist.min(contenders(&candidates)),
            None => 1,
        };
        Ranking {
            roll: request.roll,
            nodes: candidates.len() as u64,
            candidates,
            evaluator,
            shortlist,
            wanted,
            bear_off: BearOff::if_due(position).filter(|_| looks_ahead),
            untried_rolls: match looks_ahead {
                true => Roll::all(position.options().dice()),
                false => Vec::new(),
            },
            depth: 1,
            budget: request.nodes,
        }
    }

    /// Works on the bear-off for a slice. It may have half of the budget.
    fn calculate(&mut self, mut bear_off: BearOff) {
        let before = bear_off.nodes;
        bear_off.begin_slice();
        let value = |candidate: &Candidate| bear_off.value(&candidate.play.after, &self.evaluator);
        let values: Option<Vec<i32>> = self.candidates.iter().map(value).collect();
        self.nodes += bear_off.nodes - before;
        let Some(values) = values else {
            self.bear_off = Some(bear_off).filter(|_| self.nodes < self.budget / 2);
            return;
        };
        let mut ranked: Vec<_> = values.into_iter().zip(self.candidates.drain(..)).collect();
        ranked.sort_by_cached_key(|(value, _)| Reverse(*value));
        for (value, mut candidate) in ranked {
            if bear_off.goal == Goal::Winning {
                candidate.appraisal.value = value;
            }
            self.candidates.push(candidate);
        }
        self.untried_rolls.clear();
        self.depth = 3;
    }

    fn try_roll(&mut self, roll: Roll, ways: u32) {
        let mut places = 1..;
        self.candidates.retain(|each| places.next() <= Some(self.shortlist) || each.is_included);
        for Candidate { play, replies, .. } in &mut self.candidates {
            if play.after.outcome().is_some() {
                continue;
            }
            let results = play.after.results(roll);
            self.nodes += results.len() as u64;
            let judged =
                results.into_iter().map(|after| (self.evaluator.after_move(&after), after));
            let best = judged.max_by_key(|(appraisal, _)| appraisal.value_less_time());
            replies.extend(best.map(|(appraisal, after)| Reply {
                roll,
                ways,
                after,
                appraisal: appraisal.for_opponent(),
            }));
        }
        // Until every roll is in, the replies would mislead.
        if self.untried_rolls.is_empty() {
            self.candidates.iter_mut().for_each(Candidate::take_the_mean);
            self.candidates.sort_by_cached_key(|candidate| Reverse(candidate.appeal()));
            self.depth = 2;
        }
    }
}

impl Candidate {
    fn appeal(&self) -> i32 {
        self.appraisal.value_less_time() + self.for_style
    }

    /// The reply with the roll of most ordinary luck.
    fn ordinary_reply(&self) -> Option<Move> {
        let luck = |reply: &&Reply| (reply.appraisal.value - self.appraisal.value).abs();
        let reply = self.replies.iter().min_by_key(luck)?;
        let mut plays = self.play.after.plays(reply.roll).into_iter();
        Some(plays.find(|play| play.after == reply.after)?.written(reply.roll))
    }

    fn take_the_mean(&mut self) {
        let throws: i32 = self.replies.iter().map(|reply| reply.ways as i32).sum();
        let mean = |of: fn(Appraisal) -> i32| {
            self.replies.iter().map(|r| r.ways as i32 * of(r.appraisal)).sum::<i32>() / throws
        };
        if throws > 0 {
            self.appraisal =
                Appraisal { value: mean(|v| v.value), time_cost: mean(|v| v.time_cost) };
        }
    }
}

impl Search for Ranking {
    fn run_slice(&mut self) -> bool {
        if self.nodes >= self.budget {
            return true;
        }
        if let Some(bear_off) = self.bear_off.take() {
            self.calculate(bear_off);
        } else if self.shortlist == 1 {
            // No other play comes near the best.
            return true;
        } else if let Some((roll, ways)) = self.untried_rolls.pop() {
            self.try_roll(roll, ways);
        }
        self.untried_rolls.is_empty()
    }

    fn include(&mut self, after: &games::Position) {
        self.candidates
            .iter_mut()
            .for_each(|each| each.is_included = *after == each.play.after.into());
    }

    fn report(&self) -> Report {
        let best = self.candidates.first().map(|best| best.play.written(self.roll));
        Report {
            best: best.unwrap_or(Move::from_roll(self.roll)),
            nodes: self.nodes,
            depth: self.depth,
        }
    }

    fn lines(&self) -> Vec<Line> {
        let line = |candidate: &Candidate| {
            let own = candidate.play.written(self.roll);
            let moves = [own].into_iter().chain(candidate.ordinary_reply()).collect();
            Line { value: Value::Chance(Chances::thousandths(candidate.appraisal.value)), moves }
        };
        let included = self.candidates.iter().filter(|each| each.is_included);
        self.candidates.iter().take(self.wanted).chain(included).map(line).collect()
    }
}

/// How many of the plays are so near the best that a closer look might prefer them, and can be afforded.
fn contenders(best_first: &[Candidate]) -> usize {
    let Some(best) = best_first.first() else { return 0 };
    let least = best.appeal() - tuning::CONTENDING;
    let near = best_first.iter().take_while(|each| each.appeal() >= least).count();

    // Small dice that all differ can be played in the most ways.
    let dice = best.play.after.options().dice() as u8;
    let replies = Roll::new(1..=dice).map_or(1, |roll| best.play.after.results(roll).len());
    near.min(tuning::MOST_REPLIES.div_ceil(replies.max(1)))
}

/// The plays that give up the block on point 1, or else those that come nearest to it.
fn letting_in(mut plays: Vec<Play>) -> Vec<Play> {
    let guards =
        |Play { after, .. }: &Play| after.army(!after.turn()).count(Place::Point(1)).max(1);
    let fewest = plays.iter().map(guards).min();
    plays.retain(|play| Some(guards(play)) == fewest);
    plays
}

fn best_first(
    plays: Vec<Play>,
    for_style: Vec<i32>,
    evaluator: &Evaluator,
    mut noise: Noise,
    most: u32,
) -> Vec<Candidate> {
    let candidate = |(play, for_style): (Play, i32)| Candidate {
        appraisal: evaluator.after_move(&play.after),
        play,
        for_style,
        is_included: false,
        replies: Vec::new(),
    };
    let mut candidates: Vec<_> = plays.into_iter().zip(for_style).map(candidate).collect();
    candidates.sort_by_cached_key(|each| Reverse(each.appeal() + noise.up_to(most)));
    candidates
}
