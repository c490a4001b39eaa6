use crate::games::Setting;
use crate::games::rules::Value;

const FULL_ARMY: u8 = 15;

/// The options of Scripta. Only valid combinations can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    two_dice: bool,
    spread_entry: bool,
    free_bear_off: bool,
    no_hits: bool,
    pieces: u8,
    open_blocks: bool,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules {
            two_dice: false,
            spread_entry: false,
            free_bear_off: false,
            no_hits: false,
            pieces: FULL_ARMY,
            open_blocks: false,
        }
    }
}

impl Rules {
    pub fn dice(&self) -> usize {
        if self.two_dice { 2 } else { 3 }
    }

    /// Whether pieces wait off the board and enter on the die's own point, as in Alea.
    pub fn spreads_entry(&self) -> bool {
        self.spread_entry
    }

    /// Whether a player may move instead of bearing off.
    pub fn frees_bear_off(&self) -> bool {
        self.free_bear_off
    }

    pub fn allows_hits(&self) -> bool {
        !self.no_hits
    }

    pub fn pieces(&self) -> u8 {
        self.pieces
    }

    /// Whether a block stops pieces from passing, and not only from landing.
    pub fn has_walls(&self) -> bool {
        !self.open_blocks
    }

    pub(in crate::games) fn settings(&self) -> Vec<Setting> {
        let full = FULL_ARMY.into();
        vec![
            Setting::either("dice", ["3", "2"], self.two_dice),
            Setting::either("entry", ["stack", "spread"], self.spread_entry),
            Setting::either("bear-off", ["strict", "free"], self.free_bear_off),
            Setting::either("hits", ["on", "off"], self.no_hits),
            Setting::number("pieces", 1..=full, full, self.pieces.into()),
            Setting::either("blocks", ["wall", "open"], self.open_blocks),
        ]
    }

    pub(in crate::games) fn set(&mut self, key: &str, value: Value) {
        match (key, value) {
            ("dice", Value::Either(two)) => self.two_dice = two,
            ("entry", Value::Either(spread)) => self.spread_entry = spread,
            ("bear-off", Value::Either(free)) => self.free_bear_off = free,
            ("hits", Value::Either(off)) => self.no_hits = off,
            ("pieces", Value::Number(pieces)) => self.pieces = pieces as u8,
            ("blocks", Value::Either(open)) => self.open_blocks = open,
            _ => unreachable!("the value was read for one of `settings`"),
        }
    }
}
