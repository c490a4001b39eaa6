//! How two plays of a race differ, going by the throws that follow them.

use std::cmp::Reverse;
use std::ops::Deref;

use super::outlook::Outlook;
use super::{about_point, places};
use crate::games::scripta::Position;
use crate::games::{Move, Place, Refusal};
use crate::teach::facts::{Difference, Fact};

/// Shares of the throws that differ by fewer percent are as good as equal.
pub const LEAST_SHARE: u32 = 5;
/// What these are roughly worth, in tenths of a step, besides the steps that can be counted.
const HIT: i32 = 60;
const BLOCK: i32 = 30;
const BORNE_OFF: i32 = 80;
const WAITING: i32 = 20;
const BLOT: i32 = 10;

/// One of the two plays, with the reply that is expected.
struct Candidate<'a> {
    line: &'a [Move],
    outlook: Outlook,
}

impl<'a> Candidate<'a> {
    fn of(start: &Position, line: &'a [Move]) -> Result<Candidate<'a>, Refusal> {
        let after = start.after(line.first().ok_or(Refusal::GameOver)?)?;
        Ok(Candidate { line, outlook: Outlook::of(start, after) })
    }

    fn play(&self) -> &[Move] {
        &self.line[..1]
    }

    fn punished(&self) -> Vec<Move> {
        self.play().iter().cloned().chain(self.enemy_throws().worst_hit()).collect()
    }

    /// A fault of this play, with its weight.
    fn suffers(&self, weight: i32, fault: Fact) -> (i32, Difference) {
        (weight, Difference::suffered(fault, self.play()))
    }
}

impl Deref for Candidate<'_> {
    type Target = Outlook;

    fn deref(&self) -> &Outlook {
        &self.outlook
    }
}

/// With its weight, in tenths of a step.
type Weighty = Option<(i32, Difference)>;

pub fn differences(
    start: &Position,
    better: &[Move],
    worse: &[Move],
) -> Result<Vec<Difference>, Refusal> {
    let (better, worse) = (Candidate::of(start, better)?, Candidate::of(start, worse)?);
    let kinds = [
        bearing_off,
        hits,
        risk,
        enemy_freed,
        self_hindered,
        block,
        grip,
        forced_open,
        hurry,
        stand_off,
        idle_blocks,
        aim,
        builders,
        cut_off,
        gate,
        blots,
        way_home,
        steps,
        straggler,
    ];
    let mut all: Vec<_> = kinds.into_iter().filter_map(|kind| kind(&better, &worse)).collect();
    all.sort_by_cached_key(|(weight, _)| Reverse(*weight));
    Ok(all.into_iter().map(|(_, difference)| difference).collect())
}

/// By how many percent the first share of the throws is the larger, if that is worth telling.
fn excess(more: u32, less: u32) -> Option<i32> {
    (more >= less + LEAST_SHARE).then(|| (more - less) as i32)
}

fn bearing_off(better: &Candidate, worse: &Candidate) -> Weighty {
    let [more, fewer] = [better, worse].map(|each| each.army().count(Place::Off));
    let fault =
        Fact::counting("fault-bears-off", more.checked_sub(fewer).filter(|&gap| gap > 0)?.into());
    Some((
        BORNE_OFF * fault.count as i32,
        Difference::missed(fault, "why-bears-off", better.play()),
    ))
}

fn hits(better: &Candidate, worse: &Candidate) -> Weighty {
    let worth =
        |each: &Candidate| each.hit().iter().map(|point| HIT + 10 * i32::from(point)).sum::<i32>();
    let weight = worth(better) - worth(worse);
    let fault = Fact::about("fault-misses-hit", &places(better.hit().without(worse.hit())));
    (weight > 0).then(|| (weight, Difference::missed(fault, "why-hits", better.play())))
}

fn risk(better: &Candidate, worse: &Candidate) -> Weighty {
    let (safer, bolder) = (better.enemy_throws(), worse.enemy_throws());
    let (low, high) = (better.risk(), worse.risk());
    let furthest = bolder.targets().last();
    let fault = match furthest.filter(|_| furthest > safer.targets().last()) {
        _ if high >= low + LEAST_SHARE => Fact::comparing("fault-risk", high, low),
        Some(point) => about_point("fault-stake", point, bolder.percent(bolder.hitting_on(point))),
        None => return None,
    };
    let weight = bolder.damage() - safer.damage() + HIT * (high as i32 - low as i32) / 100;
    (weight > 0).then(|| (weight, Difference::suffered(fault, &worse.punished())))
}

/// A side that is held loses more than this one throw.
fn enemy_freed(better: &Candidate, worse: &Candidate) -> Weighty {
    let (more, less) = (better.enemy_hindered(), worse.enemy_hindered());
    excess(more, less)?;
    let weight = 2 * (better.enemy_throws().waste() - worse.enemy_throws().waste());
    Some((weight, Difference::suffered(Fact::comparing("fault-frees", less, more), worse.line)))
}

fn self_hindered(better: &Candidate, worse: &Candidate) -> Weighty {
    let (more, less) = (worse.hindered(), better.hindered());
    excess(more, less)?;
    let weight = worse.own_throws().waste() - better.own_throws().waste();
    Some(worse.suffers(weight, Fact::comparing("fault-stuck", more, less)))
}

/// The better play has more blocks in the enemy's way, or of those that differ, the nearest.
fn block(better: &Candidate, worse: &Candidate) -> Weighty {
    let [kept, others] = [better, worse].map(|each| each.after.blocks_ahead(each.us));
    let point = kept.without(worse.army().blocks()).first()?;
    let weight = match others.without(kept).first() {
        _ if kept.first() == Some(point) || kept.len() > others.len() => BLOCK,
        Some(other) if other < point => return None,
        _ => BLOCK / 10,
    };
    let fault = Fact::about("fault-no-block", &[Place::Point(point)]);
    Some((weight, Difference::missed(fault, "why-blocks", better.play())))
}

/// The first block in the enemy's way holds it for as long as pieces can be left there.
fn grip(better: &Candidate, worse: &Candidate) -> Weighty {
    let point = better.hold()?;
    let [more, fewer] = [better, worse].map(|each| each.army().count(Place::Point(point)).into());
    let fault = Fact { other: more, ..about_point("fault-loosens", point, fewer) };
    (better.enemy_hindered() > 50 && more > fewer && fewer > 1).then(|| worse.suffers(BLOCK, fault))
}

/// Both plays keep that block, but after one there is too little else to move.
fn forced_open(better: &Candidate, worse: &Candidate) -> Weighty {
    let point = better.hold().filter(|&point| worse.hold() == Some(point))?;
    let (more, less) = (worse.opening_risk(point), better.opening_risk(point));
    let fault = Fact { other: less, ..about_point("fault-opens", point, more) };
    Some(worse.suffers(2 * BLOCK * excess(more, less)? / 100, fault))
}

/// A side that holds the enemy back wants its spare steps to last.
fn hurry(better: &Candidate, worse: &Candidate) -> Weighty {
    let point = better.hold().filter(|&point| worse.hold() == Some(point))?;
    let [more, fewer] = [better, worse].map(|each| each.after.steps_to_go(each.us));
    let spent = more.checked_sub(fewer).filter(|&spent| spent > 1)?;
    Some(worse.suffers(5 * spent as i32, about_point("fault-hurries", point, spent)))
}

/// An enemy that cannot move need not give up its own block, so it pays to let it run.
fn stand_off(better: &Candidate, worse: &Candidate) -> Weighty {
    let point = better.obstacle().filter(|&point| worse.obstacle() == Some(point))?;
    let [fewer, more] = [better, worse].map(|each| each.after.blocks_ahead(each.us).len());
    let fault = Fact { other: fewer, ..about_point("fault-stand-off", point, more) };
    (more > fewer).then(|| worse.suffers(BLOT * (more - fewer) as i32, fault))
}

/// A wall that holds the whole enemy army needs no second one behind it.
fn idle_blocks(better: &Candidate, worse: &Candidate) -> Weighty {
    let point = better.hold().filter(|&point| worse.hold() == Some(point))?;
    let is_past = |each: &Candidate| each.after.army(!each.us).occupied().last() > Some(point);
    let holds_all = better.after.options().has_walls() && !is_past(better) && !is_past(worse);
    let [fewer, more] = [better, worse].map(|each| each.after.blocks_ahead(each.us).len() - 1);
    let fault = Fact { other: fewer, ..about_point("fault-idle-blocks", point, more) };
    (holds_all && more > fewer).then(|| worse.suffers(BLOT * (more - fewer) as i32, fault))
}

/// A piece that is kept back may yet hit. The enemy moves first, so it is worth half as much.
fn aim(better: &Candidate, worse: &Candidate) -> Weighty {
    let (more, less) = (better.hitting_chance(), worse.hitting_chance());
    let gained = better.own_throws().damage() - worse.own_throws().damage();
    let weight = (gained + HIT * excess(more, less)? / 100) / 2;
    Some(worse.suffers(weight.max(BLOT), Fact::comparing("fault-no-aim", less, more)))
}

/// Pieces that stand within a throw of each other can make the next block.
fn builders(better: &Candidate, worse: &Candidate) -> Weighty {
    let (more, less) = (better.blocking_chance(), worse.blocking_chance());
    let weight = BLOCK * excess(more, less)? / 100;
    Some(worse.suffers(weight, Fact::comparing("fault-no-builders", less, more)))
}

/// A piece that is left behind can be shut in.
fn cut_off(better: &Candidate, worse: &Candidate) -> Weighty {
    let (more, less) = (worse.blocking_risk(), better.blocking_risk());
    let weight = BLOCK * excess(more, less)? / 100;
    Some(worse.suffers(weight, Fact::comparing("fault-cut-off", more, less)))
}

fn gate(better: &Candidate, worse: &Candidate) -> Weighty {
    let [fewer, more] = [better, worse].map(|each| u32::from(each.army().count(Place::Wait)));
    let fault = Fact { other: fewer, ..about_point("fault-gate", worse.gate()?, more) };
    (more > fewer).then(|| worse.suffers(WAITING * (more - fewer) as i32, fault))
}

/// Even out of reach for now, they will have to be brought to safety.
fn blots(better: &Candidate, worse: &Candidate) -> Weighty {
    let [fewer, more] = [better, worse].map(|each| each.blots_in_the_way().len());
    let fault = Fact::comparing("fault-blots", more, fewer);
    (more > fewer).then(|| worse.suffers(BLOT * (more - fewer) as i32, fault))
}

/// Steps that are played within home bring bearing off no nearer.
fn way_home(better: &Candidate, worse: &Candidate) -> Weighty {
    let [fewer, more] = [better, worse].map(|each| each.after.steps_to_home(each.us));
    let wasted = more.checked_sub(fewer).filter(|&wasted| wasted > 1)?;
    Some(worse.suffers(3 * wasted as i32, Fact::comparing("fault-not-home", more, fewer)))
}

fn steps(better: &Candidate, worse: &Candidate) -> Weighty {
    let [fewer, more] = [better, worse].map(|each| each.after.steps_to_go(each.us));
    let fault = Fact::comparing("fault-slow", more, fewer);
    (more > fewer).then(|| worse.suffers(10 * (more - fewer) as i32, fault))
}

/// The rearmost place on which the worse play has more pieces. It names no harm, so it comes last.
fn straggler(better: &Candidate, worse: &Candidate) -> Weighty {
    let [ahead, behind] = [better, worse].map(|each| each.army());
    let mut all: Vec<Place> = ahead.in_play().chain(behind.in_play()).collect();
    all.retain(|&place| ahead.count(place) != behind.count(place));
    let place = all.into_iter().min_by_key(|&place| (!place.is_beside_board(), place))?;
    let (count, other) = (behind.count(place).into(), ahead.count(place).into());
    let fault = Fact { count, other, ..Fact::about("fault-behind", &[place]) };
    (count > other).then(|| (i32::MIN, Difference::of_shape(fault, worse.play())))
}
