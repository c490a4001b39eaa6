//! A trap that closes in the middle of an almost empty board.

use super::Rules;
use crate::games::{
    Introduction, Move, Piece, Place, Position, Roll, Ruleset, Side, Square, Stack, valid,
};

/// The rules must have no goal, which so few pieces would have reached.
pub(super) fn trap(rules: &Rules, side: Side) -> Introduction {
    let (middle, front, back) = (rules.columns() / 2, rules.rows() / 2, rules.rows() - 1);
    let square = |file, rank| {
        let rank = if side == Side::Light { rank } else { back - rank };
        Place::Square(Square { file, rank })
    };
    let run_up = if rules.mechanics().slides { 3 } else { 1 };
    let from = square(middle + 1, front - run_up);
    let to = square(middle + 1, front);
    let leader = |side| Piece { dux: rules.has_dux(), ..Piece::soldier(side) };
    let pieces = [
        (Piece::soldier(side), from),
        (Piece::soldier(side), square(middle - 1, front)),
        (leader(side), square(1, 0)),
        (Piece::soldier(!side), square(middle, front)),
        (Piece::soldier(!side), square(0, back)),
        (leader(!side), square(1, back)),
    ];
    let stacks = pieces.map(|(piece, place)| Stack { place, piece, count: 1 });
    // Every board has room for the trap.
    let start = valid(rules.parse_position(&rules.write_position(&stacks, side)));

    let closes_trap = |turn: &Move| turn.steps[0].from == from && turn.steps[0].to == to;
    let mut line = Vec::new();
    let mut position = start;
    play_first(&mut position, &mut line, &closes_trap);
    // A prisoner is taken in the turn after the enemy's.
    if rules.has_prisoners() {
        play_first(&mut position, &mut line, &|_| true);
        play_first(&mut position, &mut line, &|turn| turn.steps[1].from == square(1, 0));
    }
    Introduction::Line(Box::new(start), line)
}

fn play_first(position: &mut Position, line: &mut Vec<Move>, is_wanted: &dyn Fn(&Move) -> bool) {
    let turn = position.legal_moves(Roll::NONE).into_iter().find(is_wanted);
    let turn = turn.expect("the trap is tested under every ruleset");
    *position = valid(position.try_play(&turn));
    line.push(turn);
}
