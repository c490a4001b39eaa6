//! The transposition table. It also carries a search's progress from one slice to the next.

use crate::games::latrunculi::{Position, Slide};
use crate::games::{Game, Side};

const MOST_ENTRIES: u64 = 1 << 18;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub key: u64,
    pub value: i32,
    pub best: Slide,
    pub depth: u8,
    pub bound: Bound,
}

pub struct Table(Vec<Entry>);

impl Table {
    pub fn for_budget(nodes: u64) -> Table {
        let entries = (nodes / 2).clamp(1024, MOST_ENTRIES).next_power_of_two();
        Table(vec![Entry::default(); entries as usize])
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        Some(self.0[self.slot(key)]).filter(|entry| entry.key == key)
    }

    pub fn put(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        self.0[slot] = entry;
    }

    fn slot(&self, key: u64) -> usize {
        (key & (self.0.len() as u64 - 1)) as usize
    }
}

/// Includes the moves since the last capture, because a position's value depends on them.
pub fn key(position: &Position) -> u64 {
    let duces = position.dux(Side::Light) | position.dux(Side::Dark);
    let sets = [position.army(Side::Light), position.army(Side::Dark), duces];
    let words = sets.into_iter().flat_map(|set| [set.0 as u64, (set.0 >> 64) as u64]);
    let counters = u64::from(position.quiet_moves()) << 1 | position.turn() as u64;
    let mix = |hash: u64, word: u64| {
        let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ product >> 32
    };
    words.chain([counters]).fold(1, mix)
}
