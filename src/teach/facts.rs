//! What the coach can find out about a position or a move.

use super::accuracy::Tally;
use crate::games::{Move, Place, Side};

/// A piece, and how many of all the throws let the enemy take it. Without dice there is one throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Danger {
    pub place: Place,
    pub ways: u32,
}

/// Something that is true of a position or a move. `id` names its message.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "border", derive(serde::Serialize, tsify::Tsify))]
pub struct Fact {
    pub id: &'static str,
    pub places: Vec<Place>,
    pub count: u32,
    /// What the count is compared with, or how many moves it takes.
    pub other: u32,
    /// The moves that show it, from the position in question.
    pub line: Vec<Move>,
}

impl Fact {
    pub(super) fn plain(id: &'static str) -> Fact {
        Fact { id, ..Fact::default() }
    }

    pub(super) fn counting(id: &'static str, count: u32) -> Fact {
        Fact { count, ..Fact::plain(id) }
    }

    pub(super) fn comparing(id: &'static str, count: u32, other: u32) -> Fact {
        Fact { other, ..Fact::counting(id, count) }
    }

    pub(super) fn about(id: &'static str, places: &[Place]) -> Fact {
        Fact { places: places.to_vec(), ..Fact::counting(id, places.len() as u32) }
    }

    pub(super) fn shown_by(self, line: &[Move]) -> Fact {
        Fact { line: line.to_vec(), ..self }
    }
}

/// One way in which two moves differ.
pub struct Difference {
    /// What is wrong with the worse move.
    pub fault: Fact,
    /// The same as praise for the better one, where that does something and not only avoids it.
    pub merit: Option<Fact>,
    /// Whether it is a matter of pieces or throws, and not of shape.
    pub is_concrete: bool,
}

impl Difference {
    pub(super) fn suffered(fault: Fact, worse: &[Move]) -> Difference {
        Difference { fault: fault.shown_by(worse), merit: None, is_concrete: true }
    }

    /// `merit` names the message for the same fact, told of the better move.
    pub(super) fn missed(fault: Fact, merit: &'static str, better: &[Move]) -> Difference {
        let fault = fault.shown_by(better);
        Difference { merit: Some(Fact { id: merit, ..fault.clone() }), fault, is_concrete: true }
    }

    pub(super) fn of_shape(fault: Fact, worse: &[Move]) -> Difference {
        Difference { is_concrete: false, ..Difference::suffered(fault, worse) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "border", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "border", serde(rename_all = "lowercase"))]
pub enum Grade {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub(super) const ALL: [Grade; 3] = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];
}

/// Each value is the mover's share, from 0 for lost to 1000 for won.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "border", derive(serde::Serialize, tsify::Tsify))]
pub struct Weighed {
    /// The best move and the one that was played, each with what is expected to follow.
    pub better: Vec<Move>,
    pub worse: Vec<Move>,
    /// After the move that was played.
    pub standing: i32,
    /// How much more the best move would have kept. A review counts none for a move that is nearly as good.
    pub loss: i32,
    /// How much better the roll was than the mean of all rolls.
    pub luck: i32,
    pub grade: Option<Grade>,
    /// Both are of all this side's moves so far.
    pub tally: Tally,
    pub accuracy: Option<i32>,
}

/// The places that a side had after `since` moves of a game, and has no longer after `moves`.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "border", derive(serde::Serialize, tsify::Tsify))]
pub struct LostGround {
    pub side: Side,
    pub since: usize,
    pub moves: usize,
    /// After those moves.
    pub position: String,
    pub places: Vec<Place>,
    pub what: Fact,
}
