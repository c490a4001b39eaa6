//! A position's value is its material, and the captures that its shape promises.

use super::features::{Army, Features, PLAIN, Terrain};
use super::tuning::{FEW_SURVIVORS, FINISH, PIECE, SHORTFALL, TRADE};
use super::weights::Weights;
use super::{breakthrough, ground};
use crate::games::AtLimit;
use crate::games::latrunculi::{Bitboard, Kernel, Position, Rules, State, Threats};

/// A plain weight is in these parts of a hundredth of a soldier.
const WEIGHT_ONE: i32 = 16;

/// What one look at a position finds.
pub struct Survey<B> {
    /// For the side to move.
    pub value: i32,
    /// Where it may capture, and where it may threaten to, one soldier or two.
    pub captures: B,
    pub approaches: B,
    pub forks: B,
    /// Where the enemy may capture.
    pub plugs: B,
    /// Its pieces that could be taken.
    pub threatened: B,
    pub steps: i32,
}

pub struct Evaluator<B> {
    /// What the computer gives for each soldier of either side that can be set upon.
    pub boldness: i32,
    weights: Weights,
    terrain: Terrain<B>,
    /// The 4096ths of a lead that each move without a capture takes away.
    fading: i32,
}

/// What the value of a position is made from.
#[derive(Clone, Copy)]
struct Reading<B> {
    /// The material, and the features by their plain weights.
    plain_value: i32,
    plain: [[i32; PLAIN]; 2],
    armies: [Army<B>; 2],
    vacant: B,
    attack: Threats<B>,
    defence: Threats<B>,
}

/// For training: the value of a position without the net, and what the net is told of it.
pub fn plain_value_and_features(position: &Position, weights: &Weights) -> (i32, Features) {
    let kernel = Kernel::<u128>::new(*position.options());
    let evaluator = Evaluator::new(&kernel, weights.clone());
    let reading = evaluator.read(&kernel, &position.state_on(&kernel.grid));
    (reading.plain_value, evaluator.features(&kernel, &reading))
}

impl<B: Bitboard> Evaluator<B> {
    pub fn new(Kernel { rules, grid, .. }: &Kernel<B>, weights: Weights) -> Evaluator<B> {
        let drawing_limit = rules.limit().filter(|_| !rules.counts_at_limit());
        let fading = drawing_limit.map_or(0, |limit| 2048 / limit as i32);
        Evaluator { boldness: 0, weights, terrain: Terrain::of(grid), fading }
    }

    #[inline(always)]
    fn read(&self, kernel: &Kernel<B>, node: &State<B>) -> Reading<B> {
        let passed = node.pass();
        let (own, enemy) = (Army::of(kernel, node), Army::of(kernel, &passed));
        let (attack, defence) =
            (kernel.threats(node, own.reach), kernel.threats(&passed, enemy.reach));
        let strikes_first = node.own_camp.waiting <= node.enemy_camp.waiting;
        let plain @ [ours, theirs] = [
            self.terrain.pressure(kernel, node, [own, enemy], &attack, strikes_first),
            self.terrain.pressure(kernel, &passed, [enemy, own], &defence, !strikes_first),
        ];
        let weights = |prey: Army<B>| match kernel.mechanics.places() {
            true => &self.weights.plain[usize::from(!node.is_placing())],
            false => &self.weights.plain[usize::from(prey.size > FEW_SURVIVORS)],
        };
        let promise = dot(&ours, weights(enemy)) - dot(&theirs, weights(own));
        let plain_value =
            material(&kernel.rules, node, own.size, enemy.size) + promise / WEIGHT_ONE;
        Reading {
            plain_value,
            plain,
            armies: [own, enemy],
            vacant: kernel.vacant(node),
            attack,
            defence,
        }
    }

    #[inline(always)]
    fn features(&self, kernel: &Kernel<B>, reading: &Reading<B>) -> Features {
        let (board, [own, enemy]) = ((&kernel.grid, reading.vacant), reading.armies);
        [
            self.terrain.in_detail(&reading.plain[0], board, [own, enemy], &reading.attack),
            self.terrain.in_detail(&reading.plain[1], board, [enemy, own], &reading.defence),
        ]
    }

    #[inline(always)]
    pub fn survey(&self, kernel: &Kernel<B>, node: &State<B>, ply: i32) -> Survey<B> {
        let reading @ Reading { plain_value, armies: [own, enemy], attack, defence, .. } =
            self.read(kernel, node);
        let foreseen = self
            .weights
            .net
            .as_ref()
            .map_or(0, |net| net.foresee(&self.features(kernel, &reading)));
        let is_ours = ply % 2 == 0;
        let tension = self.boldness * (attack.exposed | defence.exposed).count();
        let ambition = tension + self.breakthrough(kernel, &reading, is_ours);
        let ground_decides = kernel.rules.at_limit() == AtLimit::Ground && own.size == enemy.size;
        let ground = if ground_decides { ground::value(kernel, node) } else { 0 };
        Survey {
            value: self.faded(plain_value + foreseen, node)
                + ground
                + if is_ours { ambition } else { -ambition },
            captures: if node.is_placing() {
                B::zero()
            } else {
                attack.captures | node.prisoners_due()
            },
            approaches: attack.approaches,
            forks: attack.forks,
            plugs: defence.captures,
            threatened: kernel.grid.neighbours(defence.captures) & node.own,
            steps: own.steps,
        }
    }

    /// For the side to move at the root, which `is_ours` says is to move here too.
    #[inline(always)]
    fn breakthrough(&self, kernel: &Kernel<B>, reading: &Reading<B>, is_ours: bool) -> i32 {
        if !self.weights.breaks_through {
            return 0;
        }
        let sides = if is_ours { [0, 1] } else { [1, 0] };
        let armies = sides.map(|side| reading.armies[side].pieces);
        let features = sides.map(|side| &reading.plain[side]);
        breakthrough::value(&kernel.grid, &self.terrain, armies, features) / WEIGHT_ONE
    }

    /// A lead fades as the draw nears, which keeps the leader looking for captures.
    #[inline(always)]
    fn faded(&self, value: i32, node: &State<B>) -> i32 {
        value - ((value * self.fading * node.quiet.min(1 << 10) as i32) >> 12)
    }
}

#[inline(always)]
fn material<B>(rules: &Rules, node: &State<B>, own: i32, enemy: i32) -> i32 {
    let (lead, larger) = (own - enemy, own.max(enemy));
    if rules.goal().is_some() {
        let (own, enemy) =
            (own - i32::from(node.own_camp.floor), enemy - i32::from(node.enemy_camp.floor));
        return (own - enemy) * (PIECE + FINISH / own.min(enemy).max(1));
    } else if rules.counts_at_limit() {
        return lead * (PIECE + TRADE * (32 - own - enemy).max(0));
    }
    let across = i32::from(rules.rows().min(rules.columns()));
    let missing = (across + 1 - larger).clamp(0, SHORTFALL.len() as i32 - 1);
    lead * PIECE - lead.clamp(-4, 4) * SHORTFALL[missing as usize] / 4
}

#[inline(always)]
fn dot(features: &[i32], weights: &[i32]) -> i32 {
    features.iter().zip(weights).map(|(feature, weight)| feature * weight).sum()
}
