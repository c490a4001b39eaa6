//! Every reason is true of its move and not of the other, by a count that shares no code with the coach.

use std::collections::BTreeSet;

use lusoria::ai::{self, Level, Request};
use lusoria::games::{Move, Place, Position, Roll};
use lusoria::session::Seed;
use lusoria::teach::analysis::Analysis;
use lusoria::teach::facts::{Fact, Weighed};
use lusoria::teach::hint::advise;
use lusoria::teach::reason::differences;
use lusoria::teach::review::compare;

use super::counting::*;
use crate::support::rules;

const POSITIONS: usize = 500;
const FOR_GROUND: &str = "latrunculi board=6x6 limit=6 at-limit=ground goal=3";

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
    assert!(seen.len() >= 8, "{seen:?}");
}

#[test]
fn a_plan_is_true_of_its_position_and_its_move_follows_it() {
    let all = [
        moves_of_games(&["latrunculi goal=6", "piso pieces=8"]),
        moves_of_games(&[FOR_GROUND]),
        moves_of_games(&["scripta pieces=4 dice=2"]),
    ];
    let mut seen = BTreeSet::new();
    for (position, suggested) in all.into_iter().flatten() {
        let Some(plan) = lusoria::teach::subject(&position).plan(&suggested) else { continue };
        let us = position.turn();
        let roll = suggested.roll;
        let all = |holds: &dyn Fn(Place) -> bool| plan.places.iter().all(|&place| holds(place));
        let race = || [us, !us].map(|side| steps_to_go(&position, side));
        let is_true = match plan.id {
            "advice-save" => all(&|place| open_to_attack(&position, us).contains(&place)),
            "advice-capture" => all(&|place| open_to_attack(&position, !us).contains(&place)),
            "advice-close" => all(&|place| is_half_trapped(&position, !us, place)),
            "advice-beware" => all(&|place| is_half_trapped(&position, us, place)),
            "advice-target" => all(&|place| is_loose(&position, !us, place)),
            "advice-support" => all(&|place| is_loose(&position, us, place)),
            "advice-place" => count(&position, us, Place::Wait) > 0,
            "advice-hunt" => {
                army(&position, us).len() == army(&position, !us).len() + plan.count as usize
            }
            "advice-room" => {
                [us, !us].map(|side| ways_to_move(&position, side)) == [plan.count, plan.other]
            }
            "advice-ground" => {
                [us, !us].map(|side| past_the_middle(&position, side)) == [plan.count, plan.other]
            }
            "advice-hit" => position
                .legal_moves(roll)
                .iter()
                .any(|turn| position.captures(turn).contains(&plan.places[0])),
            "advice-cover" => {
                let share = hit_percent(&position.with_turn(!us), |&place| place == plan.places[0]);
                (share - f64::from(plan.count)).abs() < 1.0
            }
            "advice-bear-off" => lusoria::teach::subject(&position).is_home(us),
            "advice-hold" => count(&position, us, plan.places[0]) > 1 && race()[0] >= race()[1],
            "advice-ahead" => race() == [plan.count, plan.other] && plan.count < plan.other,
            "advice-behind" => race() == [plan.count, plan.other] && plan.count >= plan.other,
            id => panic!("{id} is not checked"),
        };
        assert!(is_true, "{plan:?} in {position}");
        let next = position.try_play(&suggested).unwrap();
        let is_followed = match plan.id {
            "advice-save" => all(&|place| !open_to_attack(&next, us).contains(&place)),
            "advice-capture" | "advice-hit" => all(&|place| count(&next, !us, place) == 0),
            "advice-close" => all(&|place| open_to_attack(&next, !us).contains(&place)),
            "advice-beware" => all(&|place| !is_half_trapped(&next, us, place)),
            "advice-support" => all(&|place| !is_loose(&next, us, place)),
            "advice-ground" => past_the_middle(&next, us) > plan.count,
            "advice-cover" => all(&|place| count(&next, us, place) != 1),
            "advice-hold" => all(&|place| count(&next, us, place) > 1),
            "advice-bear-off" => count(&next, us, Place::Off) > count(&position, us, Place::Off),
            "advice-ahead" => next.outcome().is_some() || hit_percent(&next, |_| true) < 25.0,
            _ => true,
        };
        assert!(is_followed, "{suggested} goes against {plan:?} in {position}");
        seen.insert(plan.id);
    }
    assert!(seen.len() >= 13 && seen.contains("advice-ground"), "{seen:?}");
}

#[test]
fn a_hint_gives_a_reason_for_a_clear_best_move_and_otherwise_a_plan() {
    let hint = |position: Position| {
        let advice = advise(&position, &Analysis::new(&position, Roll::NONE).finish()).unwrap();
        (advice.is_close, super::in_brief(&advice.why))
    };
    let two_to_take = super::position(
        "latrunculi board=6x6",
        "x.x..x/....../ox.xo./....../....../o.o... light 0",
    );
    assert_eq!(hint(two_to_take), (false, "why-captures b4 d4".to_owned()));
    assert_eq!(hint(rules("latrunculi").start()), (true, "advice-room".to_owned()));
}
