//! Weighs one move of a game against the best.
//!
//! Analysing every move would take too long, so each gets a glance first. A glance can only clear
//! a move. Every loss, and every better move, comes from the analysis that a hint uses too.

use super::accuracy::Tally;
use super::analysis::Analysis;
use super::facts::{Grade, Weighed};
use super::subject::subject;
use crate::ai::{self, Level, Line, Request, Value};
use crate::games::{Move, Position, Refusal};

/// A lead of so many hundredths of a soldier is half-way from level to won.
const CLEAR_LEAD: i32 = 300;
/// What losing a soldier costs at least, in thousandths.
const LEAST_SOLDIER: i32 = 90;
/// A smaller loss is within the error of a search, and counts as none.
pub(super) const LEAST_LOSS: i32 = 4;

/// The review of one move, which runs in short slices.
pub struct Weighing {
    position: Position,
    played: Move,
    earlier: Tally,
    glance: Weighed,
    /// Only for a move that seems to lose something.
    analysis: Option<Analysis>,
}

impl Weighing {
    /// `earlier` is from the same side's move before.
    pub fn new(position: &Position, played: &Move, earlier: Tally) -> Result<Weighing, Refusal> {
        let glance = subject(position).glance(played)?;
        let seems_worse = glance.loss >= LEAST_LOSS;
        let analysis = seems_worse.then(|| Analysis::new(position, played.roll));
        Ok(Weighing { position: *position, played: played.clone(), earlier, glance, analysis })
    }

    /// Gives the result once there is one.
    pub fn run_slice(&mut self) -> Result<Option<Weighed>, Refusal> {
        let mut weighed = self.glance.clone();
        if let Some(analysis) = &mut self.analysis {
            if !analysis.run_slice() {
                return Ok(None);
            }
            weighed = against(&self.position, &self.played, &analysis.lines())?;
            weighed.luck = self.glance.luck;
        }
        if weighed.loss < LEAST_LOSS {
            weighed.loss = 0;
        }
        weighed.grade = grade(&self.position, weighed.loss);
        weighed.tally = self.earlier.with(&self.position, &weighed);
        weighed.accuracy = weighed.tally.accuracy();
        Ok(Some(weighed))
    }
}

/// For a move on its own.
pub fn weigh(position: &Position, played: &Move) -> Result<Weighed, Refusal> {
    weigh_after(position, played, Tally::default())
}

pub fn weigh_after(position: &Position, played: &Move, earlier: Tally) -> Result<Weighed, Refusal> {
    let mut weighing = Weighing::new(position, played, earlier)?;
    loop {
        if let Some(weighed) = weighing.run_slice()? {
            return Ok(weighed);
        }
    }
}

fn grade(position: &Position, loss: i32) -> Option<Grade> {
    let least = subject(position).losses_graded();
    Grade::ALL.into_iter().rfind(|&grade| loss >= least[grade as usize])
}

/// Weighs a move against the lines of an analysis.
pub fn against(position: &Position, played: &Move, lines: &[Line]) -> Result<Weighed, Refusal> {
    let after = position.try_play(played)?;
    let (Some(best), Some(last)) = (lines.first(), lines.last()) else {
        return Err(Refusal::GameOver);
    };
    if let Some(own) = lines.iter().find(|line| position.try_play(&line.moves[0]) == Ok(after)) {
        return Ok(between(best, own, played));
    }
    let mut own = subject(position).appraise(played)?;
    // It is no better than the moves that are ranked above it.
    if share(own.value) > share(last.value) {
        own.value = last.value;
    }
    Ok(between(best, &own, played))
}

fn between(best: &Line, own: &Line, played: &Move) -> Weighed {
    Weighed {
        better: best.moves.clone(),
        // The same position may have been reached by other steps.
        worse: [played].into_iter().chain(&own.moves[1..]).cloned().collect(),
        standing: share(own.value),
        loss: loss(best.value, own.value),
        ..Weighed::default()
    }
}

/// Weighs a move by a short search of its own.
pub fn compare(position: &Position, played: &Move, nodes: u64) -> Result<Weighed, Refusal> {
    let [best, own] = search_both(position, played, nodes)?;
    Ok(between(&best, &own, played))
}

/// The lines of the best move and of the played one. One search values both, so that they are
/// looked at equally deeply.
pub(super) fn search_both(
    position: &Position,
    played: &Move,
    nodes: u64,
) -> Result<[Line; 2], Refusal> {
    let request = Request { roll: played.roll, nodes, lines: Some(1), ..Request::new(Level::BEST) };
    let after = position.try_play(played)?;
    let mut search = ai::search(position, request);
    search.include(&after);
    search.finish();
    match (search.lines().first(), search.lines().last()) {
        (Some(best), Some(own)) => Ok([best.clone(), own.clone()]),
        _ => Err(Refusal::GameOver),
    }
}

/// The shares hardly move once a game is decided, but a soldier given away is still a slip.
fn loss(best: Value, played: Value) -> i32 {
    let in_soldiers = match (best, played) {
        (Value::Soldiers(best), Value::Soldiers(played)) => (best - played) * LEAST_SOLDIER / 100,
        _ => 0,
    };
    (share(best) - share(played)).max(in_soldiers).max(0)
}

pub fn share(value: Value) -> i32 {
    match value {
        Value::Soldiers(lead) => 500 + 500 * lead / (lead.abs() + CLEAR_LEAD),
        Value::Chance(thousandths) => thousandths,
        Value::WinIn(_) => 1000,
        Value::LossIn(_) => 0,
    }
}
