//! The throws with which the enemy can hit a side's blots.

use std::sync::LazyLock;

use crate::ai::scripta::terrain::shuts_out;
use crate::games::scripta::{Points, Position};
use crate::games::{Place, Roll, Ruleset, Side};

/// The throws of three dice. Where there are two, the third is ignored.
pub const THROWS: u32 = 216;
const FURTHEST: u8 = 18;

/// A set of throws.
#[derive(Clone, Copy, Default)]
struct Throws([u64; 4]);

impl Throws {
    fn or(self, other: Throws) -> Throws {
        Throws(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }
}

/// The throws that make each distance, by how many dice are needed for something else.
type Reach = [[Throws; FURTHEST as usize + 1]; Roll::MOST + 1];

/// For two dice, and for three.
static REACH: LazyLock<[Reach; 2]> = LazyLock::new(|| [reach(2), reach(3)]);

fn reach(dice: u32) -> Reach {
    let mut reach = Reach::default();
    for throw in 0..THROWS as usize {
        let values = [throw % 6 + 1, throw / 6 % 6 + 1, throw / 36 + 1];
        for used in 1..1u32 << dice {
            let distance: usize = (0..3).map(|die| values[die] * (used as usize >> die & 1)).sum();
            for spent in 0..=dice - used.count_ones() {
                reach[spent as usize][distance].0[throw / 64] |= 1 << (throw % 64);
            }
        }
    }
    reach
}

/// Open blocks, which spoil only some combinations of dice, are not allowed for.
#[derive(Default)]
pub struct Shots {
    /// How many of the [`THROWS`] hit.
    pub throws: u32,
    /// The steps that the worst hit of each throw would cost, added up.
    pub loss: u32,
}

impl Shots {
    pub fn at(position: &Position, side: Side) -> Shots {
        let mut shots = Shots::default();
        if !position.options().allows_hits() || shuts_out(position, side) {
            return shots;
        }
        let mut blots = position.army(side).blots();
        let mut hitting = Throws::default();
        while let Some(blot) = blots.last() {
            blots = blots.without(Points(1 << blot));
            hitting = hitting.or(throws_at(position, side, blot));
            shots.loss += (hitting.len() - shots.throws) * u32::from(blot);
            shots.throws = hitting.len();
        }
        shots
    }
}

fn throws_at(position: &Position, side: Side, blot: u8) -> Throws {
    let rules = position.options();
    let enemy = position.army(!side);
    let reach = |spent: u8, from: u8| {
        REACH[rules.dice() - 2][usize::from(spent).min(Roll::MOST)][usize::from(blot - from)]
    };
    let on_bar = enemy.count(Place::Bar);
    let is_past_gate = rules.track().gate.is_some_and(|gate| blot > gate);
    let spent = if is_past_gate { enemy.outside() } else { on_bar };
    let walls = position.army(side).blocks().within(Points::between(0, blot));
    let wall = walls.last().filter(|_| rules.has_walls());
    let in_range = Points::between(wall.unwrap_or(0).max(blot.saturating_sub(FURTHEST + 1)), blot);

    let shooters = enemy.occupied().within(in_range).iter();
    let from_board = shooters.fold(Throws::default(), |all, from| all.or(reach(spent, from)));
    if enemy.outside() == 0 || wall.is_some() || blot > FURTHEST {
        from_board
    } else if rules.spreads_entry() {
        from_board.or(reach(spent.saturating_sub(1), 0))
    } else if blot == 1 {
        (1..=6).fold(from_board, |all, die| all.or(REACH[0][0][die]))
    } else {
        from_board.or(reach(spent, 1))
    }
}
