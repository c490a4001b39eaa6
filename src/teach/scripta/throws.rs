//! What the next throw of the side to move may bring, counted over all throws.

use crate::games::scripta::{Play, Points, Position};
use crate::games::{Game, Move, Roll, Ruleset};

pub struct Throws(Vec<Throw>);

struct Throw {
    /// How many throws make its roll.
    ways: u32,
    /// The blots that some legal play hits.
    hit: Points,
    /// The play that sets the enemy back furthest, and by how many steps.
    hardest: Move,
    damage: u32,
    /// Whether a die cannot be played. One that is left over after the winning step does not count.
    is_hindered: bool,
    /// Whether some play makes a new block in the enemy's way.
    can_block: bool,
    /// The points on which some play has a block.
    blocks: Points,
}

impl Throws {
    pub fn of(position: &Position) -> Throws {
        let victim = !position.turn();
        let (blots, to_go) = (position.army(victim).blots(), position.steps_to_go(victim));
        let damage = |play: &Play| play.after.steps_to_go(victim) - to_go;
        let blocks = position.army(!victim).blocks();
        let makes_block =
            |play: &Play| !play.after.blocks_ahead(!victim).without(blocks).is_empty();
        let throw = |(roll, ways)| {
            let plays = position.plays(roll);
            let hit = plays
                .iter()
                .fold(0, |hit, play| hit | blots.0 & !play.after.army(victim).blots().0);
            let hardest = plays.iter().max_by_key(|play| damage(play))?;
            let is_whole = |play: &Play| {
                play.written(roll).steps.len() == roll.len()
                    || play.after.army(!victim).has_finished()
            };
            Some(Throw {
                ways,
                hit: Points(hit),
                hardest: hardest.written(roll),
                damage: damage(hardest),
                is_hindered: !plays.iter().any(is_whole),
                can_block: plays.iter().any(makes_block),
                blocks: Points(
                    plays.iter().fold(0, |all, play| all | play.after.army(!victim).blocks().0),
                ),
            })
        };
        let rolls = Roll::all(position.options().dice()).into_iter();
        Throws(rolls.filter(|_| position.outcome().is_none()).filter_map(throw).collect())
    }

    /// One copy serves all callers. Inlined, each is unrolled and adds to the download.
    #[inline(never)]
    fn sum(&self, of: &dyn Fn(&Throw) -> u32) -> u32 {
        self.0.iter().map(|throw| throw.ways * of(throw)).sum()
    }

    /// Rounding must not turn a small share into none, or a great one into all.
    #[inline(never)]
    pub fn percent(&self, ways: u32) -> u32 {
        match self.sum(&|_| 1) {
            _ if ways == 0 => 0,
            all if ways == all => 100,
            all => ((200 * ways + all) / (2 * all)).clamp(1, 99),
        }
    }

    /// In percent, the throws that this counts.
    pub fn share(&self, of: fn(&Throws) -> u32) -> u32 {
        self.percent(of(self))
    }

    pub fn blocking(&self) -> u32 {
        self.sum(&|throw| throw.can_block.into())
    }

    /// Those after which no play has a block on this point.
    pub fn opening(&self, point: u8) -> u32 {
        self.sum(&|throw| (!throw.blocks.has(point)).into())
    }

    pub fn hitting(&self) -> u32 {
        self.sum(&|throw| (!throw.hit.is_empty()).into())
    }

    pub fn hitting_on(&self, point: u8) -> u32 {
        self.sum(&|throw| throw.hit.has(point).into())
    }

    /// The blots that any throw can hit.
    #[inline(never)]
    pub fn targets(&self) -> Points {
        Points(self.0.iter().fold(0, |all, throw| all | throw.hit.0))
    }

    /// Those of which a die cannot be played.
    pub fn hindered(&self) -> u32 {
        self.sum(&|throw| throw.is_hindered.into())
    }

    pub fn forfeited(&self) -> u32 {
        self.sum(&|throw| throw.hardest.is_pass().into())
    }

    /// In tenths of a step, the mean of what hits take from the enemy, and of the dice that go unplayed.
    pub fn damage(&self) -> i32 {
        self.mean(&|throw| throw.damage)
    }

    pub fn waste(&self) -> i32 {
        let played = |turn: &Move| turn.steps.iter().filter_map(|step| step.die).sum::<u8>();
        self.mean(&|Throw { hardest, .. }| (hardest.roll.total() - played(hardest)).into())
    }

    fn mean(&self, of: &dyn Fn(&Throw) -> u32) -> i32 {
        (10 * self.sum(of) / self.sum(&|_| 1).max(1)) as i32
    }

    /// The hit that is most to be feared.
    pub fn worst_hit(&self) -> Option<Move> {
        let hits = self.0.iter().filter(|throw| throw.damage > 0);
        hits.max_by_key(|throw| throw.ways * throw.damage).map(|throw| throw.hardest.clone())
    }
}
