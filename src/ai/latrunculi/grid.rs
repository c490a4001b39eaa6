//! The board as the search sees it: in one machine word wherever it fits.

use num_traits::PrimInt;

use crate::games::latrunculi::{Bitboard, Direction, Rules};

/// A set of squares.
pub trait Word: PrimInt + Into<u128> + 'static {
    /// The length of a row, if that is the same on every board. Wide shifts are slow unless they
    /// are by constants.
    const STRIDE: Option<usize>;
    /// [`Grid::reach`] sees slides of up to two to this power squares.
    const DOUBLINGS: usize;

    fn at(index: u8) -> Self {
        Self::one() << index.into()
    }

    fn any(self) -> bool {
        !self.is_zero()
    }

    fn has(self, index: u8) -> bool {
        (self & Self::at(index)).any()
    }

    fn count(self) -> i32 {
        self.count_ones() as i32
    }

    fn indices(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let index = self.any().then(|| self.trailing_zeros() as u8)?;
            self = self & (self - Self::one());
            Some(index)
        })
    }
}

impl Word for u64 {
    const STRIDE: Option<usize> = None;
    const DOUBLINGS: usize = 3;
}

impl Word for u128 {
    const STRIDE: Option<usize> = Some(Bitboard::STRIDE as usize);
    const DOUBLINGS: usize = 4;
}

pub fn fits_one_word(rules: &Rules) -> bool {
    u32::from(rules.rows() * rules.columns()) <= u64::BITS
}

#[derive(Clone, Copy)]
pub struct Grid<W> {
    pub rules: Rules,
    pub board: W,
    pub edge: W,
    pub corners: W,
    /// The 4096ths of a lead that each move without a capture takes away.
    pub fading: i32,
    stride: usize,
    /// The squares that have a neighbour on that side.
    with_east: W,
    with_west: W,
}

impl<W: Word> Grid<W> {
    pub fn new(rules: Rules) -> Grid<W> {
        let (rows, columns) = (rules.rows(), rules.columns());
        let stride = W::STRIDE.unwrap_or(columns.into());
        let squares = |is_in: &dyn Fn(u8, u8) -> bool| {
            let all = (0..rows).flat_map(|rank| (0..columns).map(move |file| (file, rank)));
            all.filter(|&(file, rank)| is_in(file, rank))
                .fold(W::zero(), |set, (file, rank)| set | W::at(rank * stride as u8 + file))
        };
        let sides = squares(&|file, _| file == 0 || file == columns - 1);
        let ends = squares(&|_, rank| rank == 0 || rank == rows - 1);
        let drawing_limit = rules.limit().filter(|_| !rules.counts_at_limit());
        Grid {
            rules,
            board: squares(&|_, _| true),
            edge: sides | ends,
            corners: sides & ends,
            fading: drawing_limit.map_or(0, |limit| 2048 / limit as i32),
            stride,
            with_east: squares(&|file, _| file < columns - 1),
            with_west: squares(&|file, _| file > 0),
        }
    }

    /// The same squares as in a [`Bitboard`].
    pub fn pack(&self, squares: Bitboard) -> W {
        squares.into_iter().fold(W::zero(), |set, index| set | W::at(self.packed_index(index)))
    }

    pub fn packed_index(&self, index: u8) -> u8 {
        index / Bitboard::STRIDE * self.stride as u8 + index % Bitboard::STRIDE
    }

    /// What one step adds to a square's index.
    #[inline(always)]
    pub fn offset(&self, way: Direction) -> i8 {
        let stride = W::STRIDE.unwrap_or(self.stride) as i8;
        [stride, 1, -stride, -1][way as usize]
    }

    /// Rows wrap, and the result may lie outside the board.
    #[inline(always)]
    fn moved(&self, set: W, way: Direction, steps: usize) -> W {
        let stride = W::STRIDE.unwrap_or(self.stride);
        match way {
            Direction::North => set << (steps * stride),
            Direction::East => set << steps,
            Direction::South => set >> (steps * stride),
            Direction::West => set >> steps,
        }
    }

    /// The squares that a step this way can end on.
    #[inline(always)]
    fn entered(&self, way: Direction) -> W {
        [self.board, self.with_west, self.board, self.with_east][way as usize]
    }

    #[inline(always)]
    pub fn shifted(&self, set: W, way: Direction) -> W {
        self.moved(set, way, 1) & self.entered(way)
    }

    #[inline(always)]
    pub fn neighbours(&self, set: W) -> W {
        any_way(|way| self.shifted(set, way))
    }

    /// The squares that have one of `a` on one side and one of `b` on the other.
    #[inline(always)]
    pub fn between(&self, a: W, b: W) -> W {
        any_way(|way| self.shifted(a, way) & self.shifted(b, way.opposite()))
    }

    /// The squares that these pieces can slide to in one direction.
    #[inline(always)]
    pub fn reach(&self, pieces: W, way: Direction, vacant: W) -> W {
        let mut runs = vacant & self.entered(way);
        let mut reached = self.moved(pieces, way, 1) & runs;
        for steps in (0..W::DOUBLINGS).map(|doubling| 1 << doubling) {
            reached = reached | runs & self.moved(reached, way, steps);
            runs = runs & self.moved(runs, way, steps);
        }
        reached
    }

    /// Everything that can be walked to from `start` through `open` squares, and `start` itself.
    pub fn flood(&self, mut start: W, open: W) -> W {
        loop {
            let grown = start | self.neighbours(start) & open;
            if grown == start {
                return start;
            }
            start = grown;
        }
    }
}

/// Written out, so that each direction is a constant to the compiler.
#[inline(always)]
pub fn each_way<T>(mut of: impl FnMut(Direction) -> T) -> [T; 4] {
    [of(Direction::North), of(Direction::East), of(Direction::South), of(Direction::West)]
}

#[inline(always)]
pub fn any_way<W: Word>(of: impl FnMut(Direction) -> W) -> W {
    let [north, east, south, west] = each_way(of);
    north | east | south | west
}
