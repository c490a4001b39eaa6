use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use crate::games::Square;

/// Every board uses the row length of the widest, so that each shift is by a constant. In
/// WebAssembly that makes a `u128` as fast as two `u64`s.
const STRIDE: u8 = 12;
const MOST_ROWS: u8 = 10;
const FIRST_FILE: u128 = Bitboard::rectangle(MOST_ROWS, 1).0;
const LAST_FILE: u128 = FIRST_FILE << (STRIDE - 1);

/// A set of squares. Iterating gives their indices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub u128);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const ALL: [Direction; 4] =
        [Direction::North, Direction::East, Direction::South, Direction::West];

    pub fn opposite(self) -> Direction {
        Direction::ALL[(self as usize + 2) % 4]
    }

    /// What one step adds to a square's index.
    pub fn offset(self) -> i8 {
        match self {
            Direction::North => STRIDE as i8,
            Direction::East => 1,
            Direction::South => -(STRIDE as i8),
            Direction::West => -1,
        }
    }
}

impl Square {
    pub(crate) fn index(self) -> u8 {
        self.rank * STRIDE + self.file
    }

    pub(crate) fn from_index(index: u8) -> Square {
        Square { file: index % STRIDE, rank: index / STRIDE }
    }
}

impl Bitboard {
    pub const EMPTY: Bitboard = Bitboard(0);
    pub const STRIDE: u8 = STRIDE;
    /// One more than the highest index.
    pub const INDICES: usize = (STRIDE * MOST_ROWS) as usize;

    pub const fn rectangle(rows: u8, columns: u8) -> Bitboard {
        let (mut squares, mut rank) = (0, 0);
        while rank < rows {
            squares |= ((1 << columns) - 1) << (rank * STRIDE);
            rank += 1;
        }
        Bitboard(squares)
    }

    pub fn at(index: u8) -> Bitboard {
        Bitboard(1 << index)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn has(self, index: u8) -> bool {
        self.meets(Bitboard::at(index))
    }

    pub fn meets(self, other: Bitboard) -> bool {
        self.0 & other.0 != 0
    }

    /// Rows do not wrap, but the result may lie outside a smaller board.
    #[inline]
    pub fn shifted(self, direction: Direction) -> Bitboard {
        Bitboard(match direction {
            Direction::North => self.0 << STRIDE,
            Direction::East => (self.0 & !LAST_FILE) << 1,
            Direction::South => self.0 >> STRIDE,
            Direction::West => (self.0 & !FIRST_FILE) >> 1,
        })
    }

    #[inline]
    pub fn neighbours(self) -> Bitboard {
        Direction::ALL.into_iter().fold(Bitboard::EMPTY, |all, way| all | self.shifted(way))
    }

    /// The squares that these pieces can slide to in one direction.
    #[inline]
    pub fn reach(self, direction: Direction, empty: Bitboard) -> Bitboard {
        let mut reached = Bitboard::EMPTY;
        let mut front = self.shifted(direction) & empty;
        while !front.is_empty() {
            reached |= front;
            front = front.shifted(direction) & empty;
        }
        reached
    }
}

pub struct Indices(u128);

impl Iterator for Indices {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        let index = (self.0 != 0).then(|| self.0.trailing_zeros() as u8)?;
        self.0 &= self.0 - 1;
        Some(index)
    }
}

impl IntoIterator for Bitboard {
    type Item = u8;
    type IntoIter = Indices;

    fn into_iter(self) -> Indices {
        Indices(self.0)
    }
}

impl BitAnd for Bitboard {
    type Output = Bitboard;

    fn bitand(self, other: Bitboard) -> Bitboard {
        Bitboard(self.0 & other.0)
    }
}

impl BitOr for Bitboard {
    type Output = Bitboard;

    fn bitor(self, other: Bitboard) -> Bitboard {
        Bitboard(self.0 | other.0)
    }
}

impl BitXor for Bitboard {
    type Output = Bitboard;

    fn bitxor(self, other: Bitboard) -> Bitboard {
        Bitboard(self.0 ^ other.0)
    }
}

impl Not for Bitboard {
    type Output = Bitboard;

    fn not(self) -> Bitboard {
        Bitboard(!self.0)
    }
}

impl BitOrAssign for Bitboard {
    fn bitor_assign(&mut self, other: Bitboard) {
        self.0 |= other.0;
    }
}

impl BitXorAssign for Bitboard {
    fn bitxor_assign(&mut self, other: Bitboard) {
        self.0 ^= other.0;
    }
}
