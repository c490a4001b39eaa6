//! The computer players.
//!
//! They use only integers and a seeded generator, and count their budget in nodes, so that the
//! same question gets the same move on every machine.

pub mod latrunculi;
mod level;
mod offers;
mod repertoire;
mod scripta;
mod style;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub use level::Level;
pub use offers::{Proposal, proposal};
pub use repertoire::{BothGames, Repertoire};
pub use scripta::{best_play, net};
pub use style::Style;

use crate::games::{BySide, Move, Place, Position, Roll, Rules, Side};

#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub level: Level,
    /// A plain level has none.
    pub style: Option<Style>,
    pub roll: Roll,
    /// How many positions may be visited.
    pub nodes: u64,
    pub seed: u64,
    /// In a match where double games count, how far each side is from the target.
    pub points_needed: Option<BySide<u32>>,
    /// Makes it an analysis, which values this many of the best moves and has no noise.
    pub lines: Option<usize>,
    /// Where the side's last moves began. The lower levels do not go back there idly.
    pub left: Footprints,
}

pub type Footprints = [Option<Place>; 4];

impl Request {
    pub fn new(level: Level) -> Request {
        let (roll, seed, points_needed, lines, left) = Default::default();
        Request { level, style: None, roll, nodes: level.nodes(), seed, points_needed, lines, left }
    }
}

/// A search that runs in short slices, and has a legal move ready between any two.
pub trait Search {
    /// Works for a few milliseconds. Returns whether the search is over.
    fn run_slice(&mut self) -> bool;

    fn report(&self) -> Report;

    /// The best moves of an analysis, in order.
    fn lines(&self) -> Vec<Line>;

    /// Before the first slice: has an analysis value the move that leads here too. Its line comes last.
    fn include(&mut self, after: &Position);

    fn finish(&mut self) {
        while !self.run_slice() {}
    }
}

pub struct Report {
    pub best: Move,
    pub nodes: u64,
    pub depth: u8,
}

/// A move, and what is expected to follow it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub value: Value,
    pub moves: Vec<Move>,
}

/// For the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// In hundredths.
    Soldiers(i32),
    /// The moves of both sides are counted.
    WinIn(u32),
    LossIn(u32),
    /// To win, in thousandths.
    Chance(i32),
}

/// The computer's way with the positions of one game.
pub trait Strategy {
    fn search(&self, request: Request) -> Box<dyn Search>;

    /// How far apart two whole levels are, as measured under the standard rules.
    fn elo_a_level(&self) -> u32;

    fn proposal(&self, us: Side, request: &Request) -> Option<Proposal>;

    fn accepts_draw(&self, us: Side) -> bool;

    /// Whether a single game now is worth more than playing on for a double one.
    fn accepts_single_game(&self, _us: Side, _needed: Option<BySide<u32>>) -> bool {
        true
    }
}

/// Starts a search. The game must not be over, and the roll must fit the rules.
pub fn search(position: &Position, request: Request) -> Box<dyn Search> {
    BothGames::strategy(position).search(request)
}

pub fn elo_a_level(rules: Rules) -> u32 {
    BothGames::strategy(&rules.start()).elo_a_level()
}

/// Runs a search to its end.
pub fn best_move(position: &Position, request: Request) -> Move {
    let mut search = search(position, request);
    search.finish();
    search.report().best
}

pub fn analyse(position: &Position, request: Request) -> Vec<Line> {
    let mut search = search(position, request);
    search.finish();
    search.lines()
}

/// Varies the games, and decides in which moves the lower levels overlook something.
struct Noise(ChaCha8Rng);

impl Noise {
    fn new(seed: u64) -> Noise {
        Noise(ChaCha8Rng::seed_from_u64(seed))
    }

    fn up_to(&mut self, most: u32) -> i32 {
        (self.0.next_u32() % (most + 1)) as i32
    }

    fn happens(&mut self, percent: u32) -> bool {
        (self.up_to(99) as u32) < percent
    }

    /// Whether a level plays this move on impulse, given how often level 0 does and each tenth above it.
    /// From level 1 on nothing is drawn.
    fn is_impulsive(&mut self, level: Level, percents: [u32; 10]) -> bool {
        let index = 10 - usize::from(level.tenths_below_one());
        percents.get(index).is_some_and(|&percent| self.happens(percent))
    }

    /// From 130 it gives 1 in seven moves of ten, and 2 in the others.
    fn whole_of(&mut self, hundredths: u32) -> usize {
        (hundredths as usize + self.up_to(99) as usize) / 100
    }
}
