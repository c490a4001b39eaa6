use std::cmp::Ordering;

use arrayvec::ArrayVec;

use super::{Bitboard, Direction, Rules};
use crate::games::{BySide, Outcome, Reason, Side, Square};

/// A legal move, between two [`Bitboard`] indices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slide {
    pub from: u8,
    pub to: u8,
}

/// Large enough for any position: a square is reached from at most four directions.
pub type Slides = ArrayVec<Slide, { 4 * Bitboard::INDICES }>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) rules: Rules,
    pub(super) board: Bitboard,
    pub(super) armies: BySide<Bitboard>,
    /// The dux of each side. They are in `armies` too.
    pub(super) duces: Bitboard,
    pub(super) turn: Side,
    /// Moves since the last capture.
    pub(super) quiet: u32,
}

impl Position {
    pub(super) fn empty(rules: Rules) -> Position {
        Position {
            rules,
            board: Bitboard::rectangle(rules.rows(), rules.columns()),
            armies: BySide::default(),
            duces: Bitboard::EMPTY,
            turn: Side::Light,
            quiet: 0,
        }
    }

    pub fn start(rules: Rules) -> Position {
        let mut position = Position::empty(rules);
        let (rows, columns) = (rules.rows(), rules.columns());
        for side in Side::BOTH {
            // Counted from the owner's left and from the owner's back row.
            let own = |file, rank| {
                let square = match side {
                    Side::Light => Square { file, rank },
                    Side::Dark => Square { file: columns - 1 - file, rank: rows - 1 - rank },
                };
                Bitboard::at(square.index())
            };
            let missing = 2 * columns - rules.army(side);
            for file in 0..columns {
                position.armies[side] |= own(file, 0);
                if (missing.div_ceil(2)..columns - missing / 2).contains(&file) {
                    position.armies[side] |= own(file, 1);
                }
            }
            if rules.has_dux() {
                position.duces |= own(columns / 2, 0);
            }
        }
        position
    }

    pub fn options(&self) -> &Rules {
        &self.rules
    }

    pub fn army(&self, side: Side) -> Bitboard {
        self.armies[side]
    }

    pub fn dux(&self, side: Side) -> Bitboard {
        self.armies[side] & self.duces
    }

    pub fn vacant(&self) -> Bitboard {
        self.board ^ self.armies.light ^ self.armies.dark
    }

    pub fn quiet_moves(&self) -> u32 {
        self.quiet
    }

    pub fn can_slide(&self) -> bool {
        self.armies[self.turn].neighbours().meets(self.vacant())
    }

    /// How many slides `side` would have if it were to move.
    pub fn mobility(&self, side: Side) -> u32 {
        let vacant = self.vacant();
        Direction::ALL.into_iter().map(|way| self.armies[side].reach(way, vacant).len()).sum()
    }

    /// The slides of the side to move, whether or not the game is over.
    pub fn slides(&self) -> Slides {
        self.slides_to(self.board)
    }

    pub fn slides_to(&self, targets: Bitboard) -> Slides {
        let vacant = self.vacant();
        let mut slides = Slides::new();
        for direction in Direction::ALL {
            let mut front = self.armies[self.turn].shifted(direction) & vacant;
            let mut back = -direction.offset();
            while !front.is_empty() {
                let arrivals = (front & targets).into_iter();
                slides.extend(arrivals.map(|to| Slide { from: to.wrapping_add_signed(back), to }));
                front = front.shifted(direction) & vacant;
                back -= direction.offset();
            }
        }
        slides
    }

    /// The empty squares from which a piece of `side` would flank an enemy soldier.
    pub fn flanking_squares(&self, side: Side) -> Bitboard {
        let soldiers = self.armies[!side] & !self.duces;
        let beyond = |way| (self.armies[side].shifted(way) & soldiers).shifted(way);
        Direction::ALL.into_iter().fold(Bitboard::EMPTY, |all, way| all | beyond(way))
            & self.vacant()
    }

    /// Every square on which the side to move might capture.
    pub fn capturing_squares(&self) -> Bitboard {
        self.flanking_squares(self.turn) | self.dux(!self.turn).neighbours() & self.vacant()
    }

    /// The enemy pieces that a slide takes.
    pub fn captures(&self, slide: Slide) -> Bitboard {
        let arrived = Bitboard::at(slide.to);
        let own = self.armies[self.turn] ^ Bitboard::at(slide.from) ^ arrived;
        let soldiers = self.armies[!self.turn] & !self.duces;
        let mut taken = Bitboard::EMPTY;
        for way in Direction::ALL {
            taken |= arrived.shifted(way) & soldiers & own.shifted(way.opposite());
        }
        let dux = self.dux(!self.turn);
        let ring = dux.neighbours() & self.board;
        if ring.meets(arrived) && !ring.meets(!own) {
            taken |= dux;
        }
        taken
    }

    /// Plays one of [`Position::slides`], unchecked.
    pub fn play(&self, slide: Slide) -> Position {
        let taken = self.captures(slide);
        let path = Bitboard::at(slide.from) | Bitboard::at(slide.to);
        let mut next = self.pass();
        next.armies[self.turn] ^= path;
        if self.duces.meets(path) {
            next.duces ^= path;
        }
        if !taken.is_empty() {
            next.armies[!self.turn] ^= taken;
            next.duces = next.duces & !taken;
            next.quiet = 0;
        }
        next
    }

    pub fn pass(&self) -> Position {
        Position { turn: !self.turn, quiet: self.quiet.saturating_add(1), ..*self }
    }

    pub(super) fn judge(&self) -> Option<Outcome> {
        let loses = |reason, lost: &dyn Fn(Side) -> bool| {
            Side::BOTH.into_iter().find(|&side| lost(side)).map(|side| Outcome::win(!side, reason))
        };
        loses(Reason::Dux, &|side| self.rules.has_dux() && self.dux(side).is_empty())
            .or_else(|| loses(Reason::Capture, &|side| self.armies[side].is_empty()))
            .or_else(|| {
                let blockaded = self.rules.blockade_wins() && !self.can_slide();
                blockaded.then_some(Outcome::win(!self.turn, Reason::Blockade))
            })
            .or_else(|| (self.quiet >= self.rules.limit()?).then(|| self.outcome_at_limit()))
    }

    fn outcome_at_limit(&self) -> Outcome {
        match (self.rules.counts_at_limit(), self.armies.light.len().cmp(&self.armies.dark.len())) {
            (true, Ordering::Greater) => Outcome::win(Side::Light, Reason::Count),
            (true, Ordering::Less) => Outcome::win(Side::Dark, Reason::Count),
            _ => Outcome::draw(Reason::Limit),
        }
    }

    /// The number of move sequences of this length.
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            _ if self.judge().is_some() => 0,
            _ if !self.can_slide() => self.pass().perft(depth - 1),
            1 => self.mobility(self.turn).into(),
            _ => self.slides().iter().map(|&slide| self.play(slide).perft(depth - 1)).sum(),
        }
    }
}
