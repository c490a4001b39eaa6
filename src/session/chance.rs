//! Everything random in a session follows from its seed, so neither undo nor a reload changes it.
//!
//! Saved games depend on these exact streams.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::games::{BySide, Roll, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

#[derive(Clone, Copy)]
enum Purpose {
    Dice = 1,
    Opening = 2,
    Computer = 3,
}

/// How chance chose the side that starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Toss(Side),
    /// The rolls that decided, after any ties.
    Rolls(BySide<Roll>),
}

impl Opening {
    pub fn starter(self) -> Side {
        match self {
            Opening::Toss(side) => side,
            Opening::Rolls(rolls) if rolls.light.total() > rolls.dark.total() => Side::Light,
            Opening::Rolls(_) => Side::Dark,
        }
    }
}

impl Seed {
    /// The roll of a turn. Games and turns are counted from zero.
    pub fn roll(self, game: usize, turn: usize, dice: usize) -> Roll {
        throw(&mut self.stream(Purpose::Dice, game, turn), dice)
    }

    /// An opening roll, or a coin toss in a game without dice.
    pub fn opening(self, game: usize, dice: usize) -> Opening {
        let mut stream = self.stream(Purpose::Opening, game, 0);
        if dice == 0 {
            return Opening::Toss(if stream.next_u32() & 1 == 0 {
                Side::Light
            } else {
                Side::Dark
            });
        }
        loop {
            let rolls = BySide::from_fn(|_| throw(&mut stream, dice));
            if rolls.light.total() != rolls.dark.total() {
                return Opening::Rolls(rolls);
            }
        }
    }

    /// A seed for the computer's choice, which tells it nothing about the dice.
    pub fn for_computer(self, game: usize, turn: usize) -> u64 {
        self.stream(Purpose::Computer, game, turn).next_u64()
    }

    fn stream(self, purpose: Purpose, game: usize, turn: usize) -> ChaCha8Rng {
        let words = [self.0, purpose as u64, game as u64, turn as u64].map(u64::to_le_bytes);
        ChaCha8Rng::from_seed(std::array::from_fn(|byte| words[byte / 8][byte % 8]))
    }
}

fn throw(stream: &mut ChaCha8Rng, dice: usize) -> Roll {
    let die = |_| ((u64::from(stream.next_u32()) * 6) >> 32) as u8 + 1;
    Roll::new((0..dice).map(die)).unwrap_or_default()
}
