//! Weighs a play by the net, which also tells how lucky the roll was.

use crate::ai::{Line, Value};
use crate::games::scripta::Position;
use crate::games::{Game, Move, Refusal, Roll, Ruleset, Side};
use crate::teach::facts::Weighed;
use crate::teach::rollout::chance;

/// Trying every throw would take most of a review's time, and a game's luck is a sum of many turns.
const THROWS_TRIED: usize = 12;

pub fn glance(position: &Position, played: &Move) -> Result<Weighed, Refusal> {
    let after = position.after(played)?;
    let plays = position.plays(played.roll).into_iter().map(|play| (chance(&play.after), play));
    let (at_best, best) = plays.max_by_key(|(chance, _)| *chance).ok_or(Refusal::GameOver)?;
    Ok(Weighed {
        better: vec![best.written(played.roll)],
        worse: vec![played.clone()],
        standing: chance(&after),
        loss: at_best - chance(&after),
        luck: at_best - before_the_roll(position),
        ..Weighed::default()
    })
}

/// As the analysis values a play: by the opponent's best reply with every throw.
pub fn appraise(position: &Position, played: &Move) -> Result<Line, Refusal> {
    let after = position.after(played)?;
    let mut thousandths = chance(&after);
    if after.outcome().is_none() {
        let rolls = Roll::all(after.options().dice());
        let throws: i32 = rolls.iter().map(|&(_, ways)| ways as i32).sum();
        let replies = rolls.iter().map(|&(roll, ways)| ways as i32 * at_best(&after, roll));
        thousandths = 1000 - replies.sum::<i32>() / throws;
    }
    Ok(Line { value: Value::Chance(thousandths), moves: vec![played.clone()] })
}

/// The chance of the side to move, after its best play with this roll.
fn at_best(position: &Position, roll: Roll) -> i32 {
    position.results(roll).iter().map(chance).max().unwrap_or(0)
}

/// The chance of the side to move: the mean of its best play with throws from the lowest to the highest.
fn before_the_roll(position: &Position) -> i32 {
    let dice = position.options().dice();
    let best = |roll| at_best(position, roll);
    let each = |(roll, ways)| std::iter::repeat_n(roll, ways as usize);
    let mut throws: Vec<Roll> = Roll::all(dice).into_iter().flat_map(each).collect();
    throws.sort_by_cached_key(|roll| roll.total());
    // Other positions try other throws, so that the errors cancel.
    let stride = throws.len() / THROWS_TRIED;
    let first =
        Side::BOTH.map(|side| position.steps_to_go(side) as usize).iter().sum::<usize>() % stride;
    throws.into_iter().skip(first).step_by(stride).map(best).sum::<i32>() / THROWS_TRIED as i32
}
