//! Every reason is true of its move and not of the other, by a count that shares no code with the coach.

use std::collections::BTreeSet;

use lusoria::ai::{self, Level, Request};
use lusoria::games::{Move, Place, Position};
use lusoria::session::Seed;
use lusoria::teach::facts::{Fact, Weighed};
use lusoria::teach::reason::differences;
use lusoria::teach::review::compare;

use super::counting::*;
use crate::support::rules;

const POSITIONS: usize = 500;
pub(super) const FOR_GROUND: &str = "latrunculi board=6x6 limit=6 at-limit=ground goal=3";

/// Every few moves of games between the lower levels, with the move that was played.
pub(super) fn moves_of_games(rulesets: &[&str]) -> Vec<(Position, Move)> {
    let game = |number: usize| {
        let (mut position, seed) = (rules(rulesets[number % rulesets.len()]).start(), Seed(14));
        (0..120).map_while(move |ply| {
            let (roll, level) = (
                seed.roll(number, ply, position.rules().dice()),
                Level::ALL[1 + (number + ply % 2) % 4],
            );
            let request =
                Request { roll, seed: seed.for_computer(number, ply), ..Request::new(level) };
            let played = position.outcome().is_none().then(|| ai::best_move(&position, request))?;
            let after = position.try_play(&played).unwrap();
            Some((std::mem::replace(&mut position, after), played))
        })
    };
    let has_choice =
        |(position, played): &(Position, Move)| position.legal_moves(played.roll).len() > 1;
    (0..).flat_map(|number| game(number).step_by(3)).filter(has_choice).take(POSITIONS).collect()
}

/// Whether the fault can be said of the move that begins `line`, when the other begins `rival`.
fn is_true(position: &Position, fault: &Fact, line: &[Move], rival: &[Move]) -> bool {
    let Fact { id, places, count: number, other, line: shown } = fault;
    let (us, [own, rivals]) =
        (position.turn(), [line, rival].map(|line| after(position, &line[..1])));
    let all = |holds: &dyn Fn(Place) -> bool| {
        !places.is_empty() && places.iter().all(|&place| holds(place))
    };
    let in_set = |set: BTreeSet<Place>| all(&|place| set.contains(&place));
    let numbers = |of: &dyn Fn(&Position) -> u32| [of(&own), of(&rivals)] == [*number, *other];
    let is_near = |share: f64, number: u32| (share - f64::from(number)).abs() < 1.0;
    let shares =
        |of: &dyn Fn(&Position) -> f64| is_near(of(&own), *number) && is_near(of(&rivals), *other);
    // A line that is shown may go on beyond the search's, through the captures that are due.
    let follows = |line: &[Move]| shown.iter().zip(line).all(|(one, other)| one == other);
    let winner = after(position, shown).outcome().and_then(|outcome| outcome.winner);
    match *id {
        // At the limit, the loser's own move can end the game.
        "fault-loses-game" => {
            follows(line) && winner == Some(!us) && shown.len() as u32 / 2 == *number
        }
        "fault-misses-win" => {
            follows(rival) && winner == Some(us) && shown.len().div_ceil(2) as u32 == *number
        }
        "fault-taken" | "fault-held" => {
            own.try_play(&shown[1]).is_ok() && in_set(strikes(&own, &shown[1]))
        }
        "fault-loses" => {
            follows(line)
                && gain(position, shown) == -i64::from(*number)
                && shown.len() as u32 / 2 == *other
        }
        "fault-misses-gain" => follows(rival) && gain(position, shown) == i64::from(*number),
        "fault-misses-capture" | "fault-misses-hit" => {
            in_set(&strikes(position, &rival[0]) - &strikes(position, &line[0]))
        }
        "fault-exposed" => in_set(open_to_attack(&own, us)),
        "fault-threatened" => {
            line.len() > 1 && in_set(open_to_attack(&after(position, &line[..2]), us))
        }
        "fault-misses-threat" => in_set(&open_to_attack(&rivals, !us) - &open_to_attack(&own, !us)),
        "fault-half-trapped" => all(&|place| is_half_trapped(&own, us, place)),
        "fault-loose" => all(&|place| is_loose(&own, us, place)),
        "fault-cramped" => numbers(&|each| ways_to_move(each, us)),
        "fault-roomy" => numbers(&|each| ways_to_move(each, !us)),
        "fault-ground" => numbers(&|each| past_the_middle(each, us)),
        "fault-bears-off" => count(&own, us, Place::Off) + number == count(&rivals, us, Place::Off),
        "fault-risk" => shares(&|each| hit_percent(each, |_| true)),
        "fault-stake" => {
            is_near(hit_percent(&own, |&place| place == places[0]), *number)
                && hit_percent(&rivals, |&place| place >= places[0]) == 0.0
        }
        "fault-frees" => shares(&hindered_percent),
        "fault-stuck" => shares(&|each| hindered_percent(&each.with_turn(us))),
        "fault-no-block" => {
            all(&|place| count(&own, us, place) < 2 && count(&rivals, us, place) >= 2)
        }
        "fault-slow" => numbers(&|each| steps_to_go(each, us)),
        "fault-loosens" => {
            numbers(&|each| count(each, us, places[0])) && hindered_percent(&rivals) > 50.0
        }
        "fault-opens" => shares(&|each| opening_percent(&each.with_turn(us), places[0])),
        "fault-hurries" => {
            steps_to_go(&own, us) + number == steps_to_go(&rivals, us)
                && [own, rivals].iter().all(|each| count(each, us, places[0]) > 1)
        }
        "fault-idle-blocks" => {
            let further = |each: &Position| {
                in_the_way(each, us)
                    .filter(|&(place, pieces)| pieces > 1 && place > places[0])
                    .count() as u32
            };
            let is_held = |place: &Place| *place <= places[0] || *place == Place::Off;
            numbers(&further)
                && count(&own, us, places[0]) > 1
                && army(&own, !us).keys().all(is_held)
        }
        "fault-stand-off" => {
            numbers(&|each| blocks_in_the_way(each, us).len() as u32)
                && blocks_in_the_way(&own, !us).first() == places.first()
        }
        "fault-no-aim" => shares(&|each| hit_percent(&each.with_turn(us), |_| true)),
        "fault-no-builders" => shares(&|each| blocking_percent(&each.with_turn(us))),
        "fault-cut-off" => shares(&blocking_percent),
        "fault-gate" => {
            numbers(&|each| count(each, us, Place::Wait)) && places[..] == [Place::Point(12)]
        }
        "fault-blots" => {
            numbers(&|each| in_the_way(each, us).filter(|&(_, pieces)| pieces == 1).count() as u32)
        }
        "fault-not-home" => numbers(&|each| steps_to_home(each, us)),
        "fault-behind" => numbers(&|each| count(each, us, places[0])),
        _ => panic!("{id} is not checked"),
    }
}

/// Gives the kinds of fault that were seen.
fn check_reasons(rulesets: &[&str]) -> BTreeSet<&'static str> {
    let mut seen = BTreeSet::new();
    for (position, played) in moves_of_games(rulesets) {
        let nodes = if position.rules().has_dice() { 0 } else { 5000 };
        let Weighed { better, worse, .. } = compare(&position, &played, nodes).unwrap();
        for difference in differences(&position, &better, &worse) {
            let fault = difference.fault;
            let case = format!("{fault:?} of {played} in {position}, against {}", better[0]);
            assert!(is_true(&position, &fault, &worse, &better), "untrue: {case}");
            assert!(!is_true(&position, &fault, &better, &worse), "true of both: {case}");
            assert!(
                difference
                    .merit
                    .is_none_or(|merit| merit.places == fault.places && merit.line[0] == better[0])
            );
            seen.insert(fault.id);
        }
    }
    seen
}

#[test]
fn reasons_in_latrunculi_are_true_of_one_move_only() {
    let seen = check_reasons(&[
        "latrunculi goal=6",
        "latrunculi board=6x6",
        "piso pieces=8 board=6x6",
        "seneca pieces=8 board=6x6",
        "latrunculi board=6x7 goal=3",
    ]);
    assert!(seen.len() >= 12, "{seen:?}");
}

#[test]
fn reasons_are_true_where_ground_decides() {
    let seen = check_reasons(&[FOR_GROUND]);
    assert!(seen.contains("fault-ground") && seen.contains("fault-loses-game"), "{seen:?}");
}

#[test]
fn reasons_in_the_races_are_true_of_one_play_only() {
    let seen = check_reasons(&[
        "scripta pieces=5",
        "tabula pieces=4",
        "scripta pieces=7 dice=2",
        "ostia pieces=4",
    ]);
    assert!(seen.len() >= 16, "{seen:?}");
}
