//! Simple, fixed players to measure against. Changing them would void every figure in the docs.

use std::hash::{DefaultHasher, Hash, Hasher};

use lusoria::games::latrunculi::{self, Bitboard, GridStep};
use lusoria::games::scripta::{self, Play};
use lusoria::games::{Game, Move, Place, Roll, Side};

const WIN: i32 = 1_000_000;

/// Breaks ties at random.
pub fn lot(seed: u64, index: usize) -> u64 {
    let mut hasher = DefaultHasher::new();
    (seed, index as u64).hash(&mut hasher);
    hasher.finish()
}

/// The play with the best sum of: the lead in steps to go, 4 for each own block, −8 for each own
/// blot, and 10 for each piece borne off.
pub fn greedy(position: &scripta::Position, roll: Roll, seed: u64) -> Play {
    let us = position.turn();
    let value = |Play { after, .. }: &Play| {
        let own = after.army(us);
        after.steps_to_go(!us) as i32 - after.steps_to_go(us) as i32 + 4 * own.blocks().len() as i32
            - 8 * own.blots().len() as i32
            + 10 * i32::from(own.count(Place::Off))
    };
    let plays = position.plays(roll).into_iter().enumerate();
    let best = plays.max_by_key(|(index, play)| (value(play), lot(seed, *index)));
    best.expect("a pass is a play").1
}

/// The square with the best sum of: 10 for each enemy that one step could trap, −10 for each such
/// piece of its own, and 1 for each of its own that has a friend beside it.
fn placing(position: &latrunculi::Position, seed: u64) -> Option<GridStep> {
    let (us, grid) = (position.turn(), position.grid());
    let value = |after: latrunculi::Position| {
        let open = |prey: Side| {
            let hunters = after.army(!prey);
            (grid.between(hunters, grid.neighbours(hunters) & after.vacant()) & after.army(prey))
                .count()
        };
        10 * (open(!us) - open(us)) + (grid.neighbours(after.army(us)) & after.army(us)).count()
    };
    let steps = position.steps().into_iter().enumerate();
    let best = steps.max_by_key(|&(index, step)| (value(position.play(step)), lot(seed, index)));
    best.map(|(_, step)| step)
}

/// Alpha-beta to a fixed depth, with captures searched to their end. It counts 100 for a piece, and
/// 1 for each square that a side reaches in each direction. A prisoner counts 25.
#[derive(Default)]
pub struct Baseline {
    pub nodes: u64,
    /// The last refutation at each depth. Trying it first saves time, and changes no value.
    killers: [GridStep; 7],
}

impl Baseline {
    pub fn turn(&mut self, position: &latrunculi::Position, depth: u8, seed: u64) -> Move {
        let (mut now, mut turn) = (*position, Move::default());
        while now.turn() == position.turn()
            && let Some(step) =
                if now.is_placing() { placing(&now, seed) } else { self.choose(&now, depth, seed) }
        {
            turn.steps.push(now.written(step));
            now = now.play(step);
        }
        turn
    }

    /// `None` is a pass.
    fn choose(
        &mut self,
        position: &latrunculi::Position,
        depth: u8,
        seed: u64,
    ) -> Option<GridStep> {
        let mut steps: Vec<_> = position.steps().into_iter().enumerate().collect();
        steps.sort_by_key(|(index, _)| lot(seed, *index));
        let (mut best, mut alpha) = (None, -2 * WIN);
        for (_, step) in steps {
            let value = self.after_step(&position.play(step), depth.into(), alpha, 2 * WIN);
            if value > alpha {
                (best, alpha) = (Some(step), value);
            }
        }
        best
    }

    /// For the side that made the step.
    fn after_step(
        &mut self,
        next: &latrunculi::Position,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        match next.is_mid_turn() {
            true => self.negamax(next, depth, alpha, beta),
            false => -self.negamax(next, depth - 1, -beta, -alpha),
        }
    }

    /// At a depth of zero or less only captures are tried.
    pub fn negamax(
        &mut self,
        position: &latrunculi::Position,
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> i32 {
        let us = position.turn();
        self.nodes += 1;
        if let Some(outcome) = position.outcome() {
            return outcome
                .winner
                .map_or(0, |winner| if winner == us { WIN + depth } else { -WIN - depth });
        }
        if depth <= 0 {
            let worth = |side| {
                25 * position.strength(side)
                    + 75 * position.free(side).count()
                    + position.mobility(side)
            };
            alpha = alpha.max(worth(us) - worth(!us));
        } else if !position.can_step() {
            return -self.negamax(&position.pass(), depth - 1, -beta, -alpha);
        }
        let mut steps = if depth > 0 {
            position.steps()
        } else {
            position.steps_to(position.capturing_squares())
        };
        let level = depth.max(0) as usize;
        if let Some(killer) = steps.iter().position(|&step| step == self.killers[level]) {
            steps.swap(0, killer);
        }
        for step in steps {
            if alpha >= beta {
                break;
            }
            let next = position.play(step);
            if depth > 0 || position.has_struck(&next) {
                alpha = alpha.max(self.after_step(&next, depth, alpha, beta));
                if alpha >= beta {
                    self.killers[level] = step;
                }
            }
        }
        alpha
    }
}
