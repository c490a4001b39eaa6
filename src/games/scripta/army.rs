use super::Track;
use crate::games::Place;

/// A set of points: bit `n` stands for point `n`. Iterating gives them in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Points(pub u64);

impl Points {
    /// The points strictly between two others.
    pub fn between(low: u8, high: u8) -> Points {
        Points(((1 << high) - 1) & !((2 << low) - 1))
    }

    pub fn has(self, point: u8) -> bool {
        self.0 >> point & 1 == 1
    }

    pub fn within(self, other: Points) -> Points {
        Points(self.0 & other.0)
    }

    pub fn without(self, other: Points) -> Points {
        Points(self.0 & !other.0)
    }

    pub fn first(self) -> Option<u8> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as u8)
    }

    pub fn last(self) -> Option<u8> {
        self.0.checked_ilog2().map(|point| point as u8)
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let point = self.first()?;
            self.0 &= self.0 - 1;
            Some(point)
        })
    }
}

/// Where one side's pieces are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Army {
    // Both sets follow from `counts`. They come first to make comparing armies quick.
    occupied: Points,
    blocks: Points,
    counts: [u8; SLOTS],
}

/// The points, then `off`, `bar` and `wait`. Slot 0 stays empty, and stands for all other places.
const SLOTS: usize = Track::MOST_POINTS as usize + 4;

fn slot(place: Place) -> usize {
    match place {
        Place::Point(point @ 1..=Track::MOST_POINTS) => point.into(),
        Place::Off => SLOTS - 3,
        Place::Bar => SLOTS - 2,
        Place::Wait => SLOTS - 1,
        Place::Point(_) | Place::Square(_) => 0,
    }
}

impl Army {
    pub(super) const EMPTY: Army =
        Army { occupied: Points(0), blocks: Points(0), counts: [0; SLOTS] };

    pub fn count(&self, place: Place) -> u8 {
        self.counts[slot(place)]
    }

    pub fn occupied(&self) -> Points {
        self.occupied
    }

    pub fn blocks(&self) -> Points {
        self.blocks
    }

    pub fn blots(&self) -> Points {
        Points(self.occupied.0 & !self.blocks.0)
    }

    /// Pieces that have yet to enter: waiting, or on the bar.
    pub fn outside(&self) -> u8 {
        self.count(Place::Wait) + self.count(Place::Bar)
    }

    pub fn has_finished(&self) -> bool {
        self.outside() == 0 && self.occupied.first().is_none()
    }

    /// The places of the pieces still in play, rearmost first.
    pub fn in_play(&self) -> impl Iterator<Item = Place> {
        let outside = [Place::Wait, Place::Bar].into_iter().filter(|&place| self.count(place) > 0);
        outside.chain(self.occupied.iter().map(Place::Point))
    }

    /// Every occupied place with its count, in the order of the notation.
    pub fn places(&self) -> impl Iterator<Item = (Place, u8)> {
        let places = self.in_play().chain([Place::Off]);
        places.map(|place| (place, self.count(place))).filter(|&(_, count)| count > 0)
    }

    /// Mixes the counts into a hash.
    pub(super) fn digest(&self, hash: u64) -> u64 {
        let words = self.counts.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes));
        words.fold(hash, |hash, word| {
            (hash.rotate_left(26) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        })
    }

    pub(super) fn put(&mut self, place: Place, count: u8) {
        self.counts[slot(place)] = count;
        if let Place::Point(point) = place {
            let mark = |set: Points, on| Points(set.0 & !(1 << point) | u64::from(on) << point);
            self.occupied = mark(self.occupied, count > 0);
            self.blocks = mark(self.blocks, count > 1);
        }
    }

    pub(super) fn shift(&mut self, from: Place, to: Place) {
        self.put(from, self.count(from) - 1);
        self.put(to, self.count(to) + 1);
    }
}
