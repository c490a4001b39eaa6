use super::evaluation::evaluate;
use super::table::{self, Bound, Entry, Table};
use super::tuning::{self, SLICE};
use crate::ai::{Report, Request, Search, Whims};
use crate::games::latrunculi::{Bitboard, Position, Slide, Slides};
use crate::games::{Game, Move};

const WIN: i32 = 1_000_000;
/// Values beyond this are wins, less the moves that they take.
const DECIDED: i32 = WIN - 1000;
const INFINITY: i32 = 2 * WIN;

#[derive(Clone, Copy)]
struct Candidate {
    slide: Slide,
    whim: i32,
}

/// Deepens one move at a time. A slice that runs out of nodes abandons the candidate it was on; the
/// next slice takes it up again, and finds in the table what was already done.
pub struct AlphaBeta {
    root: Position,
    deepest: u8,
    follows_captures: bool,
    /// The best so far is first.
    candidates: Vec<Candidate>,
    depth: u8,
    /// How many candidates are done at `depth`, and the best value among them.
    done: usize,
    best_value: i32,
    nodes: u64,
    budget: u64,
    slice_end: u64,
    table: Table,
    /// How often each slide has refuted a move, by its two squares.
    history: Vec<[u32; Bitboard::INDICES]>,
}

impl Search for AlphaBeta {
    fn run_slice(&mut self) -> bool {
        self.slice_end = self.budget.min(self.nodes + SLICE);
        while self.candidates.len() > 1 && self.depth <= self.deepest {
            let Some(value) = self.value_of(self.candidates[self.done]) else {
                return self.nodes >= self.budget;
            };
            if value > self.best_value {
                self.best_value = value;
                self.candidates[..=self.done].rotate_right(1);
            }
            self.done += 1;
            if self.done == self.candidates.len() {
                let decided = self.best_value.abs() > DECIDED;
                (self.depth, self.done, self.best_value) = (self.depth + 1, 0, -INFINITY);
                if decided {
                    break;
                }
            }
        }
        true
    }

    fn report(&self) -> Report {
        let best = self.candidates.first().map(|best| Move::from(best.slide));
        Report { best: best.unwrap_or_default(), nodes: self.nodes, depth: self.depth - 1 }
    }
}

impl AlphaBeta {
    pub fn new(root: Position, request: Request) -> AlphaBeta {
        let style = tuning::style(request.level);
        let mut whims = Whims::new(request.seed);
        let slides = root.slides().into_iter();
        AlphaBeta {
            root,
            deepest: style.depth,
            follows_captures: whims.up_to(99) < style.care as i32,
            candidates: slides
                .map(|slide| Candidate { slide, whim: whims.up_to(style.whim) })
                .collect(),
            depth: 1,
            done: 0,
            best_value: -INFINITY,
            nodes: 0,
            budget: request.nodes,
            slice_end: 0,
            table: Table::for_budget(request.nodes),
            history: vec![[0; Bitboard::INDICES]; Bitboard::INDICES],
        }
    }

    /// `None`, here and below, means that the slice is used up.
    fn value_of(&mut self, Candidate { slide, whim }: Candidate) -> Option<i32> {
        // A whim must not prefer a slow win to a quick one.
        let with_whim = |value: i32| if value.abs() > DECIDED { value } else { value + whim };
        let to_beat = self.best_value - whim;
        let value =
            -self.negamax(&self.root.play(slide), self.depth - 1, 1, -INFINITY, -to_beat)?;
        Some(if value > to_beat { with_whim(value) } else { -INFINITY })
    }

    /// Counts a node, and gives its value if the game is over there.
    fn visit(&mut self, position: &Position, ply: i32) -> Option<Option<i32>> {
        if self.nodes >= self.slice_end {
            return None;
        }
        self.nodes += 1;
        Some(position.outcome().map(|outcome| match outcome.winner {
            Some(winner) if winner == position.turn() => WIN - ply,
            Some(_) => ply - WIN,
            None => 0,
        }))
    }

    fn negamax(
        &mut self,
        position: &Position,
        depth: u8,
        ply: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        if depth == 0 {
            return self.follow_captures(position, ply, alpha, beta);
        }
        if let Some(value) = self.visit(position, ply)? {
            return Some(value);
        }
        if !position.can_slide() {
            return Some(-self.negamax(&position.pass(), depth - 1, ply + 1, -beta, -alpha)?);
        }
        let key = table::key(position);
        let known = self.table.get(key);
        if let Some(entry) = known.filter(|entry| entry.depth >= depth) {
            let value = postponed(entry.value, ply);
            match entry.bound {
                Bound::AtLeast if value < beta => {}
                Bound::AtMost if value > alpha => {}
                _ => return Some(value),
            }
        }

        let (mut best_value, mut best) = (-INFINITY, Slide::default());
        let slides = self.in_order(position, known.map(|entry| entry.best));
        for (tried, &slide) in slides.iter().enumerate() {
            let (next, floor) = (position.play(slide), alpha.max(best_value));
            let late = depth >= 2 && tried >= 4 && next.quiet_moves() > 0;
            let reduced = depth - 1 - u8::from(late) - u8::from(late && depth >= 4 && tried >= 12);
            // After the first move, a quick look must show promise before the full one is taken.
            if tried > 0 {
                let glance = -self.negamax(&next, reduced, ply + 1, -floor - 1, -floor)?;
                if glance <= floor {
                    best_value = best_value.max(glance);
                    continue;
                }
            }
            let value = -self.negamax(&next, depth - 1, ply + 1, -beta, -floor)?;
            if value > best_value {
                (best_value, best) = (value, slide);
            }
            if value >= beta {
                let refutations = &mut self.history[usize::from(slide.from)][usize::from(slide.to)];
                *refutations = refutations.saturating_add(u32::from(depth).pow(2));
                break;
            }
        }
        let bound = match best_value {
            value if value >= beta => Bound::AtLeast,
            value if value <= alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        self.table.put(Entry { key, value: postponed(best_value, -ply), best, depth, bound });
        Some(best_value)
    }

    fn follow_captures(
        &mut self,
        position: &Position,
        ply: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        if let Some(value) = self.visit(position, ply)? {
            return Some(value);
        }
        let mut best = evaluate(position);
        let targets = position.capturing_squares();
        if best >= beta || !self.follows_captures || targets.is_empty() {
            return Some(best);
        }
        for slide in position.slides_to(targets) {
            let next = position.play(slide);
            if next.quiet_moves() == 0 {
                best = best.max(-self.follow_captures(&next, ply + 1, -beta, -alpha.max(best))?);
                if best >= beta {
                    break;
                }
            }
        }
        Some(best)
    }

    /// The table's move, then likely captures, then what has refuted most.
    fn in_order(&self, position: &Position, first: Option<Slide>) -> Slides {
        let targets = position.capturing_squares();
        let mut slides = position.slides();
        // The squares end the key, so that no two slides tie and every machine sorts them alike.
        slides.sort_unstable_by_key(|&slide| {
            let promise = match slide {
                _ if Some(slide) == first => u32::MAX,
                _ if targets.has(slide.to) => u32::MAX - 1,
                Slide { from, to } => self.history[usize::from(from)][usize::from(to)],
            };
            u64::from(!promise) << 16 | u64::from(slide.from) << 8 | u64::from(slide.to)
        });
        slides
    }
}

/// A win or loss as seen from so many moves earlier. The table holds values as seen from their own
/// position, since it may be reached at any distance from the root.
fn postponed(value: i32, moves: i32) -> i32 {
    if value.abs() > DECIDED { value - value.signum() * moves } else { value }
}
