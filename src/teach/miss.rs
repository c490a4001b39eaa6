//! Names the rule that a wrong try has overlooked.

use super::reason::Fact;
use crate::games::latrunculi::{self, Bitboard, Direction};
use crate::games::{Game, Move, Place, Position, Square};

fn about(id: &'static str, squares: Bitboard) -> Fact {
    let places = squares.into_iter().map(|index| Place::Square(Square::from_index(index)));
    Fact::about(id, &places.collect::<Vec<_>>())
}

pub fn too_few_taken(before: &Position, turn: &Move) -> Fact {
    let taken = before.captures(turn).len() as u32;
    match (before.try_play(turn), turn.steps.last().map(|step| step.to)) {
        (Ok(Position::Latrunculi(after)), Some(Place::Square(to))) if taken == 0 => {
            false_trap(&after, to)
        }
        _ => None,
    }
    .unwrap_or(Fact::counting(
        if turn.roll.is_empty() { "miss-capture" } else { "miss-hit" },
        taken,
    ))
}

/// An enemy beside the piece that has moved, with a friend or the edge behind it.
fn false_trap(after: &latrunculi::Position, arrival: Square) -> Option<Fact> {
    let enemies = after.army(after.turn());
    let board = after.vacant() | enemies | after.army(!after.turn());
    Direction::ALL.into_iter().find_map(|way| {
        let enemy = Bitboard::at(arrival.index()).shifted(way) & enemies;
        match enemy.shifted(way) & board {
            _ if enemy.is_empty() => None,
            behind if behind.is_empty() => Some(about("miss-edge", enemy)),
            behind => behind.meets(enemies).then(|| about("miss-pair", enemy)),
        }
    })
}

pub fn not_won(after: &Position) -> Fact {
    let Position::Latrunculi(after) = after else { return Fact::plain("miss-win") };
    let open = after.dux(after.turn()).neighbours() & after.vacant();
    if open.is_empty() { Fact::plain("miss-win") } else { about("miss-dux", open) }
}
