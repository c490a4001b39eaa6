//! What a play of a race hits, guards, blocks, brings in or prepares.

use super::differences::LEAST_SHARE;
use super::outlook::Outlook;
use super::throws::Throws;
use super::{about_point, held_up, places};
use crate::games::scripta::{Points, Position};
use crate::games::{Move, Place, Refusal};
use crate::teach::facts::Fact;
use crate::teach::purpose::Weight::{Urgent, Usual};
use crate::teach::purpose::{Aim, Measured, Purpose, purposes_among, sample};

/// Each has all the throws after it counted, so a play is held against no more than these.
const MOST_RIVALS: usize = 12;
/// A share of the throws is worth a word from so many percent.
const NOTABLE: u32 = 20;
/// A piece at risk that is only so many steps further back is no smaller a stake.
const LEAST_STEPS: i32 = 3;

/// The weightiest first.
pub fn purposes(before: &Position, play: &Move) -> Result<Vec<Purpose>, Refusal> {
    let own = Outlook::of(before, before.after(play)?);
    let mut others: Vec<Position> = before.plays(play.roll).iter().map(|play| play.after).collect();
    others.retain(|after| *after != own.after);
    let rivals =
        Vec::from_iter(sample(others, MOST_RIVALS).map(|after| Outlook::of(before, after)));
    let of_throws = |measure| Aim::new(Usual, measure).by_more_than(LEAST_SHARE as i32 - 1);
    let aims = [
        Aim::new(Urgent, wins),
        Aim::new(Urgent, hits),
        Aim::new(Urgent, takes_off),
        Aim::new(Usual, makes_a_block),
        Aim::new(Usual, leaves_no_target),
        Aim::new(Usual, keeps_a_block),
        Aim::new(Usual, lets_the_enemy_run),
        of_throws(hinders).only_if(|play| play.enemy_hindered() >= NOTABLE),
        of_throws(lowers_the_risk).only_if(|play| play.risk() > 0),
        Aim::new(Usual, risks_little).by_more_than(LEAST_STEPS).only_if(|play| play.risk() > 0),
        Aim::new(Usual, enters),
        of_throws(keeps_spare_moves),
        of_throws(takes_aim).only_if(|play| play.hitting_chance() >= NOTABLE),
        Aim::new(Usual, stays_on_guard),
        of_throws(prepares_a_block).only_if(|play| play.blocking_chance() >= NOTABLE),
        of_throws(avoids_a_block),
        of_throws(stays_free).only_if(|play| !play.army().has_finished()),
        Aim::new(Usual, pairs_up),
        Aim::new(Usual, heads_home),
        Aim::new(Usual, wastes_least),
        Aim::new(Usual, brings_up_the_rear),
        Aim::new(Usual, lies_in_wait),
        Aim::new(Usual, closes_ranks).only_if(|play| on_the_way(play).len() > 1),
    ];
    let mut all = purposes_among(&aims, &own, &rivals);
    if let Some(safe) = all.iter_mut().find(|purpose| purpose.fact.id == "why-safe")
        && let Some(fact) = rescue(before)
    {
        safe.fact = fact;
    }
    if all.is_empty() {
        all.extend(entering(&own, &rivals).map(|fact| Purpose { fact, is_urgent: false }));
    }
    Ok(all)
}

/// The first plays of a race differ in little but how many pieces they bring in. So that is
/// told if it sets the play apart from any rival at all.
fn entering(own: &Outlook, rivals: &[Outlook]) -> Option<Fact> {
    let waiting = |play: &Outlook| play.army().count(Place::Wait);
    let left = waiting(own);
    if rivals.iter().any(|rival| waiting(rival) < left) && own.after.options().allows_hits() {
        return Some(Fact::counting("why-holds-back", left.into()));
    }
    let (_, fact) = enters(own)?;
    rivals.iter().any(|rival| waiting(rival) > left).then_some(fact)
}

/// Of a play that leaves no target: the piece that was most in danger before it.
fn rescue(before: &Position) -> Option<Fact> {
    let threats = Throws::of(&before.passed());
    let point = threats.targets().iter().max_by_key(|&point| threats.hitting_on(point))?;
    let risk = threats.percent(threats.hitting_on(point));
    (risk >= NOTABLE).then(|| about_point("why-rescues", point, risk))
}

/// A count that is the better the larger it is.
fn high(id: &'static str, count: u32) -> Measured {
    Some((count as i32, Fact::counting(id, count)))
}

/// A count that is the better the smaller it is.
fn low(fact: Fact) -> Measured {
    Some((-(fact.count as i32), fact))
}

/// So many pieces more than before stand on this place. It is negative if some have left.
fn gained(play: &Outlook, place: Place) -> i32 {
    i32::from(play.army().count(place)) - i32::from(play.before.army(play.us).count(place))
}

fn wins(play: &Outlook) -> Measured {
    play.army().has_finished().then(|| (1, Fact::counting("why-wins", 1)))
}

fn hits(play: &Outlook) -> Measured {
    let steps: i32 = play.hit().iter().map(i32::from).sum();
    (steps > 0).then(|| (steps, Fact::about("why-hits", &places(play.hit()))))
}

fn takes_off(play: &Outlook) -> Measured {
    let count = gained(play, Place::Off);
    (count > 0).then(|| (count, Fact::counting("why-takes-off", count as u32)))
}

/// The nearer a block is to the enemy, the sooner it tells.
fn block_on(id: &'static str, play: &Outlook, point: u8) -> Measured {
    Some((-i32::from(point), about_point(id, point, held_up(&play.after, !play.us, point))))
}

fn makes_a_block(play: &Outlook) -> Measured {
    let made = play.after.blocks_ahead(play.us).without(play.before.army(play.us).blocks());
    block_on("why-makes-block", play, made.first()?)
}

fn keeps_a_block(play: &Outlook) -> Measured {
    let point = play.before.blocks_ahead(play.us).first()?;
    block_on("why-keeps-block", play, point).filter(|_| play.army().blocks().has(point))
}

/// It leaves more than the two that a block needs.
fn stays_on_guard(play: &Outlook) -> Measured {
    let point = play.before.blocks_ahead(play.us).first()?;
    let count = play.army().count(Place::Point(point));
    let is_holding = count > 2 && play.enemy_hindered() > 50;
    is_holding.then(|| (count.into(), about_point("why-stays", point, count.into())))
}

/// An enemy that must move will have to give up the block that holds us back.
fn lets_the_enemy_run(play: &Outlook) -> Measured {
    let [had, has] = [play.before, play.after].map(|position| position.blocks_ahead(play.us).len());
    let fact = Fact { other: had, ..about_point("why-lets-run", play.obstacle()?, has) };
    low(fact).filter(|_| has < had)
}

fn leaves_no_target(play: &Outlook) -> Measured {
    (play.risk() == 0).then(|| (1, Fact::plain("why-safe")))
}

fn lowers_the_risk(play: &Outlook) -> Measured {
    low(Fact::counting("why-low-risk", play.risk()))
}

fn risks_little(play: &Outlook) -> Measured {
    let furthest = play.enemy_throws().targets().last().unwrap_or(0);
    low(about_point("why-small-stake", furthest, furthest.into()))
}

fn hinders(play: &Outlook) -> Measured {
    high("why-hinders", play.enemy_hindered())
}

fn enters(play: &Outlook) -> Measured {
    let count = -gained(play, Place::Wait);
    let left = play.army().count(Place::Wait).into();
    let fact = match play.after.options().track().gate {
        Some(gate) if left == 0 => about_point("why-opens-gate", gate, count as u32),
        _ => Fact::comparing("why-enters", count as u32, left),
    };
    (count > 0).then_some((count, fact))
}

fn keeps_spare_moves(play: &Outlook) -> Measured {
    let point =
        play.before.blocks_ahead(play.us).first().filter(|&it| play.army().blocks().has(it))?;
    let kept = 100 - play.opening_risk(point);
    Some((kept as i32, about_point("why-spare-moves", point, kept)))
}

fn takes_aim(play: &Outlook) -> Measured {
    high("why-takes-aim", play.hitting_chance())
}

fn prepares_a_block(play: &Outlook) -> Measured {
    high("why-builds", play.blocking_chance())
}

fn avoids_a_block(play: &Outlook) -> Measured {
    low(Fact::counting("why-slips-past", play.blocking_risk()))
}

fn stays_free(play: &Outlook) -> Measured {
    high("why-stays-free", 100 - play.hindered())
}

fn pairs_up(play: &Outlook) -> Measured {
    low(Fact::counting("why-few-blots", play.blots_in_the_way().len()))
}

fn heads_home(play: &Outlook) -> Measured {
    let steps = play.after.steps_to_home(play.us);
    low(Fact::counting("why-heads-home", steps)).filter(|_| !play.before.is_home(play.us))
}

fn wastes_least(play: &Outlook) -> Measured {
    low(Fact::counting("why-fastest", play.after.steps_to_go(play.us)))
}

fn brings_up_the_rear(play: &Outlook) -> Measured {
    let point = play.before.army(play.us).occupied().first()?;
    let count = -gained(play, Place::Point(point));
    let is_last = play.army().outside() == 0;
    (count > 0 && is_last).then(|| (count, about_point("why-brings-up", point, count as u32)))
}

/// The last piece stays where it is, with enemies ahead that it may yet hit.
fn lies_in_wait(play: &Outlook) -> Measured {
    let point = play.before.army(play.us).occupied().first()?;
    let enemy = play.after.army(!play.us);
    let ahead = enemy.occupied().iter().filter(|&other| other > point);
    let count: u8 = ahead.map(|other| enemy.count(Place::Point(other))).sum();
    let stays = gained(play, Place::Point(point)) >= 0 && play.after.options().allows_hits();
    (stays && count > 0).then(|| (1, about_point("why-waits", point, count.into())))
}

/// The points outside home that have a piece.
fn on_the_way(play: &Outlook) -> Points {
    play.army()
        .occupied()
        .within(Points::between(0, play.after.options().track().first_home_point()))
}

fn closes_ranks(play: &Outlook) -> Measured {
    let (last, first) = (on_the_way(play).first()?, on_the_way(play).last()?);
    let fact = Fact::about("why-closes-ranks", &[last, first].map(Place::Point));
    (play.army().outside() == 0).then(|| (i32::from(last) - i32::from(first), fact))
}
