//! A shallow defender with no plan: it loses nothing that four moves can show, and otherwise moves at
//! random. Like the baselines, it is fixed.

use lusoria::games::Move;
use lusoria::games::latrunculi::{Bitboard, End, Kernel, Position, State, Turn};

use super::baselines::lot;

/// The moves of both sides are counted. Captures are not followed beyond them.
const DEPTH: i32 = 4;
const WIN: i32 = 1000;
const INFINITY: i32 = 2 * WIN;

/// One of the turns that leave it the most material, each as likely as any other.
pub fn turn(position: &Position, seed: u64) -> Move {
    let rules = *position.options();
    match u32::from(rules.rows() * rules.columns()) <= u64::BITS {
        true => best_turn(&Kernel::<u64>::new(rules), position, seed),
        false => best_turn(&Kernel::<u128>::new(rules), position, seed),
    }
}

fn best_turn<B: Bitboard>(kernel: &Kernel<B>, position: &Position, seed: u64) -> Move {
    let mut turns: Vec<_> = position.turns().into_iter().enumerate().collect();
    turns.sort_by_cached_key(|(index, _)| lot(seed, *index));
    let (mut best, mut alpha) = (Move::default(), -INFINITY);
    for (_, Turn { written, after }) in turns {
        let value = -negamax(kernel, &after.state_on(&kernel.grid), DEPTH - 1, -INFINITY, -alpha);
        if value > alpha {
            (best, alpha) = (written, value);
        }
    }
    best
}

/// The lead in pieces of the side to move, after `depth` more moves.
fn negamax<B: Bitboard>(
    kernel: &Kernel<B>,
    node: &State<B>,
    depth: i32,
    mut alpha: i32,
    beta: i32,
) -> i32 {
    let lead = node.strength() - node.swapped().strength();
    match kernel.end(node) {
        Some(End::Won(_)) => return WIN + depth,
        Some(End::Lost(_)) => return -WIN - depth,
        Some(End::Drawn(_)) => return 0,
        None if depth == 0 => return lead,
        None if !kernel.can_step(node) => {
            return -negamax(kernel, &node.pass(), depth - 1, -beta, -alpha);
        }
        None => {}
    }
    let [north, east, south, west] = kernel.reach(node, node.own);
    let captures = kernel.threats(node, north | east | south | west).captures;
    let mut others = kernel.grid.board & !captures;
    if depth == 1 && !may_end_quietly(kernel, node) {
        (alpha, others) = (alpha.max(lead), B::zero());
    }
    for targets in [captures, others] {
        if alpha >= beta || !targets.any() {
            continue;
        }
        kernel.each_step(node, targets, |step| {
            if alpha < beta {
                let next = kernel.play(node, step);
                alpha = alpha.max(-negamax(kernel, &next, depth - 1, -beta, -alpha));
            }
        });
    }
    alpha
}

/// Whether a move that takes nothing might end the game, by the limit or by closing the enemy's last exit.
fn may_end_quietly<B: Bitboard>(kernel: &Kernel<B>, node: &State<B>) -> bool {
    let exits = kernel.grid.neighbours(node.enemy) & kernel.vacant(node);
    exits.count() <= 1 || kernel.moves_left(node) == Some(1)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use lusoria::games::{self, Game};

    use super::*;

    fn position(rules: &str, text: &str) -> Position {
        match rules.parse::<games::Rules>().unwrap().parse_position(text).unwrap() {
            games::Position::Latrunculi(position) => position,
            other => panic!("{other}"),
        }
    }

    /// By trying every move, on checked positions.
    fn minimax(position: &Position, depth: i32) -> i32 {
        let us = position.turn();
        match position.outcome().map(|outcome| outcome.winner) {
            Some(Some(winner)) if winner == us => WIN + depth,
            Some(Some(_)) => -WIN - depth,
            Some(None) => 0,
            None if depth == 0 => position.strength(us) - position.strength(!us),
            None => {
                let value = |step| -minimax(&position.play(step), depth - 1);
                position.steps().into_iter().map(value).max().unwrap()
            }
        }
    }

    #[test]
    fn it_chooses_among_exactly_the_moves_that_minimax_finds_best() {
        let (small, dux) = ("latrunculi board=6x6", "latrunculi board=6x6 dux=on");
        for (rules, text) in [
            (small, "x...../..o.../.ox.../...x../o...../...o.. dark 0"),
            (small, "x...../..o.../.ox.../...x../o...../...o.. dark 96"),
            (small, "x...../..o.../o...../....../....../.....o dark 0"),
            (dux, "X....x/..o.../o...../....../...x../oO.... dark 0"),
        ] {
            let now = position(rules, text);
            let best = minimax(&now, DEPTH);
            let is_best = |turn: &Turn| -minimax(&turn.after, DEPTH - 1) == best;
            let best_turns = now.turns().into_iter().filter(is_best);
            let expected: HashSet<_> = best_turns.map(|turn| turn.written.to_string()).collect();
            let chosen: HashSet<_> = (0..150).map(|seed| turn(&now, seed).to_string()).collect();
            assert_eq!(chosen, expected, "{text}");
        }
    }
}
