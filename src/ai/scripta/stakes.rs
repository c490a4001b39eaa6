//! What double games are worth at a match score.

use super::net::Chances;
use super::tuning::DOUBLE_PERCENT;
use crate::games::{BySide, Side};

const ONE: i64 = 1 << 16;
/// Further from the target than this, the score makes no difference worth the work.
const FURTHEST: u32 = 25;

/// What a double game adds to a win and to a loss, where [`ONE`] is the gap between those two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stakes {
    gain: i64,
    cost: i64,
}

impl Stakes {
    /// `needed` is `None` where double games do not count.
    pub fn of(side: Side, needed: Option<BySide<u32>>) -> Stakes {
        needed.map(|needed| Stakes::in_match(needed[side], needed[!side])).unwrap_or_default()
    }

    /// From the points that a side and its opponent still need.
    fn in_match(own: u32, other: u32) -> Stakes {
        let [own, other] = [own, other].map(|needed| needed.clamp(1, FURTHEST) as usize + 1);
        // The chance of winning the match. Indices 0 and 1 stand for a side that has won it.
        let mut chance = vec![vec![ONE; other + 1]; own + 1];
        for a in 2..=own {
            chance[a][..2].fill(0);
            for b in 2..=other {
                let after = |points: usize| chance[a - points][b] + chance[a][b - points];
                chance[a][b] =
                    ((100 - DOUBLE_PERCENT) * after(1) + DOUBLE_PERCENT * after(2)) / 200;
            }
        }
        let (won, lost) = (chance[own - 1][other], chance[own][other - 1]);
        let share = |difference: i64| (difference * ONE / (won - lost).max(1)).min(2 * ONE);
        Stakes {
            gain: share(chance[own - 2][other] - won),
            cost: share(lost - chance[own][other - 2]),
        }
    }

    /// On the scale of a chance to win.
    pub fn value(self, chances: Chances) -> i32 {
        let doubles =
            self.gain * i64::from(chances.double_win) - self.cost * i64::from(chances.double_loss);
        chances.win + (doubles / ONE) as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_double_game_is_worth_nothing_to_a_side_that_needs_one_point() {
        assert_eq!(Stakes::in_match(1, 1), Stakes::default());
        assert_eq!(Stakes::in_match(1, 2), Stakes { gain: 0, cost: ONE });
        assert_eq!(Stakes::in_match(2, 1), Stakes { gain: ONE, cost: 0 });
    }
}
