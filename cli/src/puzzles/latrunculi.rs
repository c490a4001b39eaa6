//! Soldiers that can be won by force. The grade is the number of moves that it takes.

use lusoria::games::{Position, Side};
use lusoria::teach::goals::{Goal, Goals};
use lusoria::teach::proof::Claim;

use super::{Find, Puzzle};

/// A child can take in no more at a glance, and with fewer the game is as good as over.
const PIECES: std::ops::RangeInclusive<u32> = 5..=10;
const MOST_ANSWERS: usize = 2;

pub(super) fn candidate(find: Find, grade: u8) -> Option<Puzzle> {
    let Position::Latrunculi(position) = &find.position else { return None };
    let holds = |gain, moves| Claim { gain, moves }.holds(position);
    let is_readable =
        Side::BOTH.into_iter().all(|side| PIECES.contains(&position.army(side).count_ones()));
    let has_prisoner =
        Side::BOTH.into_iter().any(|side| position.army(side) != position.free(side));
    if !is_readable
        || position.is_placing()
        || has_prisoner
        || (1..grade).any(|fewer| holds(1, fewer))
    {
        return None;
    }
    let most = Claim::most_gain(&find.position.rules());
    let gain = (1..=most).take_while(|&gain| holds(gain, grade)).last()?;
    let goals = Goals(vec![Goal::Gain(Claim { gain, moves: grade })]);
    let mut answers = goals.answers(&find.position, find.roll);
    // A single capture is a puzzle only beside another that fails.
    let captures = position.steps_to(position.capturing_squares()).len();
    if answers.len() > MOST_ANSWERS || grade == 1 && gain == 1 && captures <= answers.len() {
        return None;
    }
    Puzzle::new(find, grade, goals, answers.pop()?)
}
