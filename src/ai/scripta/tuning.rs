//! Every tunable number of the Scripta player.

use super::net::{Chances, Kind};
use crate::ai::{Level, Noise, Style};
use crate::games::scripta::Rules;

/// Each level's sight, in hundredths, with each net, and the Elo between two levels that it gives.
const SIGHT: [[u32; 6]; Kind::COUNT] = [
    [0, 55, 130, 161, 178, 300],
    [0, 55, 128, 169, 190, 300],
    [85, 104, 129, 152, 176, 300],
    [85, 104, 130, 157, 185, 300],
];
pub const ELO_A_LEVEL: u32 = 80;

/// Of a hundred turns, how many level 0 plays on impulse, and each tenth above it.
pub const IMPULSIVE: [u32; 10] = [100, 95, 89, 82, 74, 65, 56, 47, 36, 21];
/// Of a hundred turns on impulse, in how many it sees what it can hit.
pub const SEES_HITS: u32 = 18;
/// The largest random bonus for a play on impulse, in the beginner's count.
pub const WHIM: u32 = 100;
/// The most that an opponent's style adds to that.
pub const STYLE_ON_IMPULSE: u32 = 50;

/// The beginner's count, in which one step of the race is worth 10.
pub const STEP: i32 = 10;
pub const BORNE_OFF: i32 = 60;
pub const BLOCK: i32 = 20;

/// One point of the chance to win, on the scale of the net.
const PERCENT: u32 = Chances::CERTAIN as u32 / 100;

/// The top level takes no closer look at a play that seems so much worse than the best.
pub const CONTENDING: i32 = 2 * PERCENT as i32;

/// Nor at more plays than have about so many replies to one roll, which keeps a move under a second.
pub const MOST_REPLIES: usize = 6000;

/// How many games of a match in a hundred are expected to be double games.
pub const DOUBLE_PERCENT: i64 = 20;

/// A hundred turns fewer are worth 25 / this many points of the percentage chance to win. The
/// weights are trained with it.
pub const TIME_COST_DIVISOR: i32 = 20;

/// With more pieces of both sides left, calculating the bear-off would overrun the budget.
pub const MOST_PIECES_SOLVED: u8 = 14;
/// A slice of that calculation weighs about this many plays.
pub const SLICE: u64 = 8192;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Judgement {
    /// Runs, hits and likes blocks, but leaves blots anywhere.
    Race,
    /// Also minds being hit.
    RaceAndRisk,
    Net,
}

#[derive(Clone, Copy)]
pub struct Attention {
    pub judgement: Judgement,
    /// The largest random bonus for a play, in the beginner's count.
    pub most_bonus: u32,
    /// The most that an opponent would give for a play in their style, on the scale of the judgement.
    pub style_margin: u32,
    /// Whether it lets a piece in from the bar, where it could go on shutting that out.
    pub merciful: bool,
    /// How many of the best plays are tried against every roll of the opponent.
    pub shortlist: usize,
}

/// Strength is one number, the sight. At 0 the computer overlooks what can be hit, at 1 all that only
/// the net sees, and at 2 the opponent's replies. It is drawn afresh for every turn.
pub fn attention(level: Level, rules: &Rules, noise: &mut Noise) -> Attention {
    let sight = noise.whole_of(level.blend(SIGHT[Kind::of(rules) as usize]));
    let (judgement, most_bonus, style_margin, shortlist) = [
        (Judgement::Race, 400, 200, 1),
        (Judgement::RaceAndRisk, 100, 100, 1),
        (Judgement::Net, 0, 4 * PERCENT, 1),
        (Judgement::Net, 0, 2 * PERCENT, 8),
    ][sight];
    Attention { judgement, most_bonus, style_margin, merciful: level.number() <= 3, shortlist }
}

/// The percentage of the margin that a style uses, which keeps it about as strong as the plain level.
pub fn keenness(style: Style) -> u32 {
    match style {
        Style::Trades => 30,
        Style::Attacks => 90,
        Style::Runs | Style::Cramps => 100,
        Style::Blocks => 125,
        Style::Pairs => 150,
    }
}
