//! The costly part of a puzzle's proof.

use lusoria::ai::{Line, Value};
use lusoria::games::{Move, Position};
use lusoria::teach::analysis::Analysis;
use lusoria::teach::goals::Goal;
use lusoria::teach::rollout::Contest;

use super::difficulty::{self, Tries};
use super::{Find, Puzzle, analyse};

/// In hundredths of a soldier. A wrong move that is nearly as good would only annoy.
const CLEARLY_WORSE: i32 = 30;

/// The candidate with the coach's move for its answer, and with its difficulty, if all holds.
pub fn proved(candidate: Puzzle) -> Option<Puzzle> {
    let lines = coachs_lines(&candidate);
    let best = lines.first()?;
    let puzzle =
        Puzzle::new(candidate.find, candidate.grade, candidate.goals, best.moves[0].clone())?;
    let is_rival = |line: &Line| match (best.value, line.value) {
        (Value::Soldiers(best), Value::Soldiers(own)) => {
            best - own < CLEARLY_WORSE && !is_right(&puzzle, &line.moves[0])
        }
        _ => false,
    };
    let is_proved =
        is_right(&puzzle, &puzzle.answer) && !lines.iter().any(is_rival) && holds_in_depth(&puzzle);
    is_proved.then(|| Puzzle { difficulty: difficulty::estimate(&puzzle, Tries::MANY), ..puzzle })
}

/// In Latrunculi and for a safe play, this is a search of every move and reply. It also fails if no
/// move is wrong.
pub fn is_right(Puzzle { find, goals, .. }: &Puzzle, turn: &Move) -> bool {
    let Find { position, roll } = find;
    let answers = goals.answers(position, *roll);
    answers.len() < position.legal_moves(*roll).len()
        && answers.iter().any(|right| position.try_play(right) == position.try_play(turn))
}

pub fn coach_agrees(puzzle: &Puzzle) -> bool {
    begins_rightly(puzzle, &coachs_lines(puzzle))
}

pub fn holds_in_depth(puzzle: &Puzzle) -> bool {
    match (&puzzle.find.position, &puzzle.goals.0[..]) {
        (Position::Scripta(position), [Goal::Like(best)]) => {
            Contest::of(position, best).is_some_and(Contest::finish)
        }
        (Position::Scripta(_), _) => true,
        // What is won must not be lost again just beyond the proof's end.
        (Position::Latrunculi(_), _) => begins_rightly(puzzle, &analyse(puzzle.find, 1)),
    }
}

fn coachs_lines(puzzle: &Puzzle) -> Vec<Line> {
    Analysis::new(&puzzle.find.position, puzzle.find.roll).finish()
}

fn begins_rightly(puzzle: &Puzzle, lines: &[Line]) -> bool {
    lines.first().is_some_and(|best| is_right(puzzle, &best.moves[0]))
}
