//! The move to suggest, and what it does on this board.

use super::facts::Fact;
use super::purpose::Purpose;
use super::reason::{clue, differences};
use super::review::share;
use super::subject::subject;
use crate::ai::Line;
use crate::games::{Move, Place, Position};

/// The faults that cost a piece or the game.
const LOSSES: [&str; 4] = ["fault-loses-game", "fault-taken", "fault-held", "fault-loses"];

#[cfg_attr(feature = "border", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "border", serde(rename_all = "camelCase"))]
pub struct Advice {
    pub turn: Move,
    /// The piece to look at.
    pub clue: Option<Place>,
    /// The next best move, if `why` is what is wrong with that one.
    pub rival: Option<Move>,
    /// Whether the next best is about as good.
    pub is_close: bool,
    pub why: Fact,
    /// The moves that show the reason, if it takes more than one.
    pub demonstration: Vec<Move>,
}

/// From the lines of the coach's [analysis](super::analysis). `last_reason` names the reason that this
/// player was given last, which gives way to any other that is as true.
pub fn advise(position: &Position, lines: &[Line], last_reason: &str) -> Option<Advice> {
    let (best, next_best) = (lines.first()?, lines.get(1));
    let turn = best.moves.first()?.clone();
    let slip = subject(position).losses_graded()[0];
    let is_close = next_best.is_some_and(|next| 2 * (share(best.value) - share(next.value)) < slip);
    let (why, rival) = match next_best {
        None => (Fact::plain("why-only"), None),
        Some(next) => reason(position, best, Some(next).filter(|_| !is_close), last_reason),
    };
    let is_playable = why.line.len() > 1 && position.try_play(&why.line[0]).is_ok();
    let demonstration = if is_playable { why.line.clone() } else { Vec::new() };
    Some(Advice { clue: clue(position, &turn), turn, rival, is_close, why, demonstration })
}

/// `beaten` is the next best move, if it is clearly worse. It is returned if the reason is about it.
fn reason(
    position: &Position,
    best: &Line,
    beaten: Option<&Line>,
    last_reason: &str,
) -> (Fact, Option<Move>) {
    let mut purposes =
        subject(position).purposes(best, beaten.is_some()).unwrap_or_default().into_iter();
    let first = purposes.next();
    if let Some(Purpose { fact, is_urgent: true }) = first {
        return (fact, None);
    }
    let warning = beaten.and_then(|beaten| {
        let weightiest = differences(position, &best.moves, &beaten.moves).into_iter().next()?;
        let is_loss = weightiest.merit.is_none() && weightiest.is_concrete;
        is_loss.then(|| (weightiest.fault, Some(beaten.moves[0].clone())))
    });
    match (first, warning) {
        // Where every other move loses a piece, a gain in shape is not the point.
        (_, Some(warning)) if LOSSES.contains(&warning.0.id) => warning,
        (Some(first), _) if first.fact.id == last_reason => {
            (purposes.next().unwrap_or(first).fact, None)
        }
        (Some(first), _) => (first.fact, None),
        (None, Some(warning)) => warning,
        (None, None) => (Fact::plain("why-unclear"), None),
    }
}
