//! The things that a frame is made of.

use super::geometry::{Point, Rect};
use crate::games::{Piece, Side};

#[derive(Clone, Debug, PartialEq)]
pub enum Sprite {
    /// A cell that the last move left or reached.
    Trail(Rect),
    /// The way that a piece of this side has come.
    Trace(Vec<Point>, Side),
    /// It stands across the track, behind a block, and has these two ends.
    Wall([Point; 2]),
    /// The middle of the board, from edge to edge, while ground is about to count.
    Frontier([Point; 2]),
    /// Rays that fly outwards. `reach` is in counters' radii, and `progress` from 0 to 1.
    Burst {
        at: Point,
        reach: f64,
        progress: f64,
    },
    /// `lift` is from 0, on the table, to 1, in the hand.
    Counter {
        at: Point,
        piece: Piece,
        count: u8,
        lift: f64,
        opacity: f64,
    },
    /// From a guard to its prisoner.
    Bond([Point; 2]),
    Mark(Point, Mark),
    /// The dice that lead to a target, or the chance that a piece is hit.
    Badge {
        at: Point,
        text: String,
        is_warning: bool,
    },
    /// It starts at the first point, bends towards the second and points at the third.
    Arrow {
        path: [Point; 3],
        is_warning: bool,
    },
    Die {
        at: Point,
        size: f64,
        value: u8,
        angle: f64,
        side: Side,
        spent: bool,
    },
}

impl Sprite {
    /// Nothing of it is drawn outside this, on a board whose counters have this radius.
    pub fn bounds(&self, radius: f64) -> Rect {
        match *self {
            Sprite::Trail(rect) => rect.inset(-radius / 2.0),
            Sprite::Trace(ref path, _) => {
                let around = path.iter().map(|&at| Rect::around(at, 3.0 * radius, 3.0 * radius));
                around.reduce(Rect::union).unwrap_or_default()
            }
            Sprite::Burst { at, reach, .. } => {
                Rect::around(at, 0.0, 0.0).inset(-(reach + 1.0) * radius)
            }
            Sprite::Arrow { path: [from, _, to], .. }
            | Sprite::Bond([from, to])
            | Sprite::Frontier([from, to])
            | Sprite::Wall([from, to]) => Rect::spanning(from, to).inset(-3.0 * radius),
            Sprite::Die { at, size, .. } => Rect::around(at, 2.5 * size, 2.5 * size),
            Sprite::Counter { at, .. } | Sprite::Mark(at, _) | Sprite::Badge { at, .. } => {
                Rect::around(at, 5.0 * radius, 5.0 * radius)
            }
        }
    }

    /// The part of the picture in which two scenes differ.
    pub fn difference(one: &[Sprite], other: &[Sprite], radius: f64) -> Option<Rect> {
        let only_in_one = one.iter().filter(|sprite| !other.contains(sprite));
        let only_in_other = other.iter().filter(|sprite| !one.contains(sprite));
        only_in_one.chain(only_in_other).map(|sprite| sprite.bounds(radius)).reduce(Rect::union)
    }
}

/// Each has a shape of its own, so that none depends on colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// This piece can be picked up.
    Movable,
    /// This piece is in the hand.
    Selected,
    /// The piece in the hand can go to this empty square.
    Dot,
    /// It can go to this point, or to this square and capture.
    Ring,
    /// It is about to go here.
    Aim,
    /// This piece would be captured.
    Doomed,
    /// A piece was captured here.
    Taken,
    /// A lesson wants a piece here.
    Star,
    /// A hint says to move this piece.
    Hinted,
    /// This piece is in the way.
    Stop,
    /// A review says that this ground was lost.
    Lost,
}
