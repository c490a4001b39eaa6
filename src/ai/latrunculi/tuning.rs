//! Every tunable number of the Latrunculi player, apart from the tuned weights.

use crate::ai::{Level, Noise, Style};
use crate::games::latrunculi::Position;
use crate::games::latrunculi::mechanics::Reconstruction;
use crate::games::{Game, Side};

/// Each level's sight, in hundredths, and the Elo between two levels that it gives.
const SIGHT: [u32; 6] = [68, 98, 146, 186, 330, 1200];
pub const ELO_A_LEVEL: u32 = 340;

/// Of a hundred moves, how many level 0 plays on impulse, and each tenth above it.
pub const IMPULSIVE: [u32; 10] = [100, 90, 80, 70, 60, 50, 40, 30, 20, 10];

/// What draws a move on impulse, against a random bonus of up to `WHIM`.
pub const WHIM: u32 = 100;
/// The most that an opponent's style adds to that.
pub const STYLE_ON_IMPULSE: u32 = 40;
pub const ADVANCE: i32 = 20;
pub const CONTACT: i32 = 5;
pub const GOING_BACK: i32 = -200;
/// For crossing the middle, once ground is to decide within `LAST_CALL` moves.
pub const CROSSING: i32 = 150;
pub const LAST_CALL: u32 = 4;

/// Of a hundred moves on impulse, in how many it sees its captures, for each ruleset.
pub const SEES_CAPTURES: [u32; 5] = [36, 30, 50, 12, 25];

/// A soldier.
pub const PIECE: i32 = 100;
/// Where the count decides: for each piece ahead, times the pieces gone. The leader wants to trade.
pub const TRADE: i32 = 2;
/// What a lead loses when too few soldiers are left to sweep the board, by how many are missing.
pub const SHORTFALL: [i32; 6] = [0, 15, 50, 110, 180, 230];
/// With a goal: for each piece ahead, divided by the captures that the leader still needs.
pub const FINISH: i32 = 60;
/// At the limit, what a lead of so many pieces in the enemy's half is worth to one of two equal armies.
pub const GROUND: [i32; 5] = [0, 50, 85, 110, 125];
/// So many moves before the limit, ground begins to matter.
pub const GROUND_HORIZON: u32 = 24;
/// What the computer gives to avoid a draw.
pub const CONTEMPT: i32 = 30;
/// An army of this size or less is only running away.
pub const FEW_SURVIVORS: i32 = 3;

/// A side has the upper hand with this percentage of the enemy's moves, or so many more pieces.
pub const UPPER_HAND_MOBILITY: i32 = 150;
pub const UPPER_HAND_LEAD: i32 = 2;

/// What a side with the upper hand adds for each of these, in the parts of a plain weight.
pub struct Breakthrough {
    pub enemy_step: i32,
    pub enemy_territory: i32,
    pub enemy_exposed: i32,
    pub enemy_anchored: i32,
    pub enemy_unbreakable: i32,
    pub own_exposed: i32,
    pub own_piece: i32,
}

pub const BREAKTHROUGH: Breakthrough = Breakthrough {
    // These two take back what the plain weights give for cramping the enemy.
    enemy_step: 8,
    enemy_territory: 16,
    enemy_exposed: 80,
    enemy_anchored: -128,
    enemy_unbreakable: -112,
    // This takes back most of the fear of being set upon.
    own_exposed: 32,
    // Even trades leave too few soldiers to finish with.
    own_piece: 320,
};

/// A slice of the search visits this many nodes.
pub const SLICE: u64 = 16_384;
/// Positions further than this from the limit share their entries in the table.
pub const HORIZON: u32 = 16;
/// With fewer steps than this, having to move may hurt.
pub const CRAMPED: i32 = 10;
/// For each move of depth, a lead that is not expected to be lost.
pub const SAFE_MARGIN: i32 = 40;
/// These add to a step's score in the history, which stays within 8192.
pub const APPROACH_BONUS: u16 = 1000;
pub const FORK_BONUS: u16 = 3000;
pub const PLUG_BONUS: u16 = 3000;
pub const ESCAPE_BONUS: u16 = 4000;

/// The net knows an even fight. With a clear lead the plain weights finish better, as it would rather
/// keep its soldiers safe in the corners than hunt with them.
pub fn trusts_net(root: &Position) -> bool {
    let [light, dark] = Side::BOTH.map(|side| root.strength(side));
    (light - dark).abs() <= 1 && light.min(dark) > FEW_SURVIVORS
}

/// Two careful armies lock and stay locked, so one that is not ahead grows bolder as nothing happens.
pub fn boldness(root: &Position) -> i32 {
    let is_ahead = root.strength(root.turn()) > root.strength(!root.turn());
    let is_standard = root.options().reconstruction() == Reconstruction::Standard;
    if is_ahead || !is_standard { 0 } else { (root.quiet_moves().clamp(36, 84) as i32 - 36) / 8 }
}

/// How many steps are tried, where the side to move is `deficit` short of what it needs.
pub fn steps_worth_trying(depth: i32, deficit: i32) -> usize {
    let count = 6 + 4 * depth * depth;
    (if deficit > 50 * depth { count / 3 } else { count }) as usize
}

/// Fewer with each move beyond the depth, or one leaf of a crowded board could outlast a slice.
pub fn captures_worth_following(moves_beyond: i32) -> usize {
    [16, 8, 4, 2, 1, 1, 1, 1].get(moves_beyond as usize).copied().unwrap_or(0)
}

/// How much less deep the first look at a quiet step goes.
pub fn reduction(depth: i32, tried: usize, ply: i32) -> i32 {
    let lateness = (tried + 1).ilog2() as i32;
    let saved = lateness * depth.ilog2() as i32 / 3 - i32::from(ply == 0);
    saved.min(depth - 2).max(0)
}

/// What the computer notices in one move.
pub struct Attention {
    pub sees_own_captures: bool,
    /// Whether captures are followed beyond `depth`. If not, the reply is overlooked.
    pub follows_captures: bool,
    pub depth: u8,
    /// The largest random bonus for a move.
    pub most_bonus: u32,
    /// The most that an opponent would give for a move in their style.
    pub style_margin: u32,
    /// What it would give not to go back to a square that it has just left.
    pub restlessness: i32,
}

/// Strength is one number, the sight. At 0 the computer overlooks its own captures, at 1 the reply,
/// and from 2 on it searches one move deeper for each. It is drawn afresh for every move.
pub fn attention(level: Level, noise: &mut Noise) -> Attention {
    if level == Level::BEST {
        let (sees_own_captures, follows_captures) = (true, true);
        return Attention {
            sees_own_captures,
            follows_captures,
            depth: 60,
            most_bonus: 2,
            style_margin: 6,
            restlessness: 0,
        };
    }
    let sight = noise.whole_of(level.blend(SIGHT));
    Attention {
        sees_own_captures: sight > 0,
        follows_captures: sight > 1,
        depth: sight.max(2) as u8 - 1,
        most_bonus: level.blend([40, 30, 22, 16, 10, 2]),
        style_margin: level.blend([30, 28, 22, 16, 12, 6]),
        restlessness: level.blend([80, 80, 80, 80, 60, 0]) as i32,
    }
}

/// The percentage of the margin that a style uses, which keeps it about as strong as the plain level.
pub fn keenness(style: Style) -> u32 {
    match style {
        Style::Attacks => 60,
        Style::Trades => 80,
        Style::Blocks | Style::Cramps => 100,
        Style::Pairs => 135,
        Style::Runs => 150,
    }
}
