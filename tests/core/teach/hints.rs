//! What a hint says of its move is true, and is not true of every other move.

use std::collections::BTreeSet;

use lusoria::ai::{self, Level, Line, Request};
use lusoria::games::{Move, Place, Position, Roll, Side};
use lusoria::teach::analysis::Analysis;
use lusoria::teach::facts::Fact;
use lusoria::teach::hint::advise;
use lusoria::teach::subject;

use super::counting::*;
use super::reasons::{FOR_GROUND, moves_of_games};
use super::{in_brief, position};
use crate::support::rules;

fn quick_lines(position: &Position, roll: Roll) -> Vec<Line> {
    let nodes = if roll.is_empty() { 3000 } else { 0 };
    ai::analyse(position, Request { roll, nodes, lines: Some(2), ..Request::new(Level::BEST) })
}

fn pieces(position: &Position, side: Side) -> BTreeSet<Place> {
    let own = position.stacks().into_iter().filter(|stack| stack.piece.side == side);
    own.map(|stack| stack.place).filter(|place| !place.is_beside_board()).collect()
}

fn is_stuck(position: &Position, place: Place) -> bool {
    WAYS.iter().all(|&way| beside(position, place, way) != Some(None))
}

/// Whether the enemy has a move to each of two opposite sides.
fn is_within_reach(position: &Position, side: Side, place: Place) -> bool {
    let moves = position.with_turn(!side).legal_moves(Roll::NONE);
    let reaches = |way| moves.iter().any(|turn| turn.steps[0].to == neighbour(place, way));
    WAYS.iter().any(|&(across, up)| reaches((across, up)) && reaches((-across, -up)))
}

fn is_shielded(position: &Position, side: Side, place: Place) -> bool {
    // A prisoner shields nobody.
    let is_closed = |way| {
        beside(position, place, way).is_none() || count(position, side, neighbour(place, way)) == 1
    };
    let is_corner = WAYS.iter().filter(|&&way| beside(position, place, way).is_none()).count() > 1;
    !is_corner
        && WAYS.iter().all(|&(across, up)| is_closed((across, up)) || is_closed((-across, -up)))
}

fn steps_to_the_enemy(position: &Position, side: Side, place: Place) -> u32 {
    let steps = |other: Place| match (place, other) {
        (Place::Square(one), Place::Square(other)) => {
            Some(one.file.abs_diff(other.file) + one.rank.abs_diff(other.rank))
        }
        _ => None,
    };
    army(position, !side).into_keys().filter_map(steps).min().unwrap_or(0).into()
}

fn ways_to_threaten(position: &Position, side: Side) -> u32 {
    let (start, open) = (position.with_turn(side), open_to_attack(position, !side));
    let threatens = |turn: &&Move| {
        let next = start.try_play(turn).unwrap();
        strikes(&start, turn).is_empty() && !open_to_attack(&next, !side).is_subset(&open)
    };
    start.legal_moves(Roll::NONE).iter().filter(threatens).count() as u32
}

/// Whether this move, or one more after any reply, wins a soldier that cannot be won straight back.
fn wins_a_soldier(position: &Position, turn: &Move) -> bool {
    let onwards = |line: &[Move]| {
        let moves = after(position, line).legal_moves(Roll::NONE);
        Vec::from_iter(moves.into_iter().map(|next| [line, &[next]].concat()))
    };
    let stands = |line: &[Move]| match after(position, line).outcome() {
        Some(end) => end.winner == Some(position.turn()),
        None => gain(position, line) > 0 && onwards(line).iter().all(|on| gain(position, on) > 0),
    };
    let line = std::slice::from_ref(turn);
    let is_open = position.try_play(turn).is_ok_and(|next| next.outcome().is_none());
    let beats = |defence: &Vec<Move>| onwards(defence).iter().any(|on| stands(on));
    position.try_play(turn).is_ok() && stands(line) || is_open && onwards(line).iter().all(beats)
}

fn is_true_in_a_fight(before: &Position, turn: &Move, fact: &Fact) -> bool {
    let Fact { id, places, count: number, other, line } = fact;
    let (us, next) = (before.turn(), before.try_play(turn).unwrap());
    let all =
        |holds: &dyn Fn(Place) -> bool| !places.is_empty() && places.iter().all(|&at| holds(at));
    // An own piece is named by the square on which it stands before the move.
    let moved = |place| {
        turn.steps.iter().fold(place, |at, step| if step.from == at { step.to } else { at })
    };
    let relieves = |is: &dyn Fn(&Position, Side, Place) -> bool| {
        all(&|place| is(before, us, place) && !is(&next, us, moved(place)))
    };
    let presses = |is: &dyn Fn(&Position, Side, Place) -> bool| {
        all(&|place| {
            count(&next, !us, place) == 1 && is(&next, !us, place) && !is(before, !us, place)
        })
    };
    let is_threatened =
        |position: &Position, side, place| open_to_attack(position, side).contains(&place);
    let changes = |of: &dyn Fn(&Position) -> u32| [of(&next), of(before)] == [*number, *other];
    match *id {
        "why-wins" => {
            let winner = after(before, line).outcome().and_then(|end| end.winner);
            line[0] == *turn && winner == Some(us) && line.len().div_ceil(2) as u32 == *number
        }
        "why-gains" => {
            line[0] == *turn
                && gain(before, line) == i64::from(*number)
                && line.len().div_ceil(2) as u32 == *other
        }
        "why-captures" | "why-holds" => all(&|place| strikes(before, turn).contains(&place)),
        "why-releases" => {
            all(&|place| pieces(before, us).contains(&place))
                && relieves(&|position, side, place| count(position, side, place) == 0)
        }
        "why-threatens" => presses(&is_threatened),
        "why-saves" => relieves(&is_threatened),
        "why-parries" => {
            wins_a_soldier(&before.with_turn(!us), &line[1]) && !wins_a_soldier(&next, &line[1])
        }
        "why-crosses" => {
            [us, !us].map(|side| past_the_middle(&next, side)) == [*number, *other]
                && *number > past_the_middle(before, us)
        }
        "why-besieges" => {
            let gaps = |position: &Position| {
                WAYS.iter().filter(|&&way| beside(position, places[0], way) == Some(None)).count()
            };
            count(&next, !us, places[0]) == 1
                && gaps(&next) as u32 == *number
                && gaps(&next) < gaps(before)
        }
        "why-guards" => relieves(&is_half_trapped),
        "why-half-traps" => presses(&is_half_trapped),
        "why-prepares" => {
            let threatens = |position: &Position, place| {
                let then = position.with_turn(us).try_play(&line[2]);
                then.is_ok_and(|then| is_threatened(&then, !us, place))
                    && !is_threatened(position, !us, place)
            };
            all(&|place| threatens(&next, place) && !threatens(before, place))
        }
        "why-shuts-in" => presses(&|position, _, place| is_stuck(position, place)),
        "why-frees" => relieves(&|position, _, place| is_stuck(position, place)),
        "why-screens" => relieves(&is_within_reach),
        "why-aims" => presses(&is_within_reach),
        "why-supports" => relieves(&is_loose),
        "why-shields" => all(&|place| {
            count(&next, us, moved(place)) == 1 && is_shielded(&next, us, moved(place))
        }),
        "why-hunts" => all(&|place| {
            let arrivals = &pieces(&next, us) - &pieces(before, us);
            let walk = distances(&next, arrivals.into_iter());
            let is_near =
                |&way: &(i8, i8)| walk.get(&neighbour(place, way)).is_some_and(|&far| far <= 1);
            is_loose(&next, !us, place) && WAYS.iter().any(is_near)
        }),
        "why-forestalls" => changes(&|position| ways_to_threaten(position, !us)) && number < other,
        "why-builds-up" => changes(&|position| ways_to_threaten(position, us)) && number > other,
        "why-middle" => all(&|place| {
            let is_inside =
                |&(across, up): &(i8, i8)| beside(&next, place, (2 * across, 2 * up)).is_some();
            [count(before, us, place), count(&next, us, place)] == [0, 1]
                && WAYS.iter().all(is_inside)
        }),
        "why-joins" => {
            let steps = |position, place| steps_to_the_enemy(position, us, place);
            [steps(&next, moved(places[0])), steps(before, places[0])] == [*number, *other]
                && number < other
        }
        "why-cramps" => changes(&|position| ways_to_move(position, !us)) && number < other,
        "why-room" => changes(&|position| ways_to_move(position, us)) && number > other,
        "why-ground" => changes(&|position| territory(position, us).len() as u32) && number > other,
        _ => panic!("{id} is not checked"),
    }
}

fn is_true_in_a_race(before: &Position, turn: &Move, fact: &Fact) -> bool {
    let Fact { id, places, count: number, other, .. } = fact;
    let (us, next) = (before.turn(), before.try_play(turn).unwrap());
    let (again, place) = (next.with_turn(us), places.first().copied().unwrap_or(Place::Off));
    let is_near = |share: f64| (share - f64::from(*number)).abs() < 1.0;
    let [had, has] = [before, &next].map(|position| count(position, us, place));
    let held_up =
        || army(&next, !us).range(..place).map(|(_, count)| count).sum::<u32>() == *number;
    let waiting = |position: &Position| count(position, us, Place::Wait);
    let is_safe = || hit_percent(&next, |_| true) == 0.0;
    match *id {
        "why-wins" => next.outcome().is_some_and(|end| end.winner == Some(us)),
        "why-hits" => BTreeSet::from_iter(places.clone()) == strikes(before, turn),
        "why-takes-off" => has == had + number,
        "why-makes-block" => had < 2 && has >= 2 && held_up() && *number > 0,
        "why-keeps-block" => had >= 2 && has >= 2 && held_up() && *number > 0,
        "why-stays" => has == *number && has > 2 && hindered_percent(&next) > 50.0,
        "why-lets-run" => {
            [&next, before].map(|each| blocks_in_the_way(each, us).len() as u32)
                == [*number, *other]
                && blocks_in_the_way(&next, !us).first() == Some(&place)
        }
        "why-safe" => is_safe(),
        "why-rescues" => {
            is_safe() && is_near(hit_percent(&before.with_turn(!us), |&at| at == place))
        }
        "why-low-risk" => is_near(hit_percent(&next, |_| true)) && *number > 0,
        "why-small-stake" => {
            hit_percent(&next, |&at| at == place) > 0.0
                && hit_percent(&next, |&at| at > place) == 0.0
        }
        "why-hinders" => is_near(hindered_percent(&next)),
        "why-enters" => [waiting(before) - waiting(&next), waiting(&next)] == [*number, *other],
        "why-holds-back" => waiting(&next) == *number && *number > 0,
        "why-opens-gate" => waiting(before) > 0 && waiting(&next) == 0 && place == Place::Point(12),
        "why-spare-moves" => has >= 2 && is_near(100.0 - opening_percent(&again, place)),
        "why-takes-aim" => is_near(hit_percent(&again, |_| true)),
        "why-builds" => is_near(blocking_percent(&again)),
        "why-slips-past" => is_near(blocking_percent(&next)),
        "why-stays-free" => is_near(100.0 - hindered_percent(&again)),
        "why-few-blots" => {
            in_the_way(&next, us).filter(|&(_, count)| count == 1).count() as u32 == *number
        }
        "why-heads-home" => steps_to_home(&next, us) == *number,
        "why-waits" => {
            let ahead =
                army(&next, !us).into_iter().filter(|&(at, _)| at > place && at != Place::Off);
            has >= had && had > 0 && ahead.map(|(_, count)| count).sum::<u32>() == *number
        }
        "why-closes-ranks" => {
            let away = Vec::from_iter(
                army(&next, us).into_keys().filter(|&at| at < Place::Point(home(&next))),
            );
            [away.first(), away.last()] == [places.first(), places.last()]
        }
        "why-fastest" => steps_to_go(&next, us) == *number,
        "why-brings-up" => {
            had == has + number && army(before, us).range(Place::Point(0)..place).count() == 0
        }
        _ => panic!("{id} is not checked"),
    }
}

/// Checks the purposes of the best move, and gives their kinds.
fn checked_purposes(position: &Position, roll: Roll) -> Vec<&'static str> {
    let is_true = if roll.is_empty() { is_true_in_a_fight } else { is_true_in_a_race };
    let best = &quick_lines(position, roll)[0];
    let moves = position.legal_moves(roll);
    let purposes = subject(position).purposes(best, true).unwrap();
    for fact in purposes.iter().map(|purpose| &purpose.fact) {
        let case = format!("{fact:?} of {} in {position}", best.moves[0]);
        assert!(is_true(position, &best.moves[0], fact), "untrue: {case}");
        assert!(moves.iter().any(|turn| !is_true(position, turn, fact)), "true of all: {case}");
    }
    purposes.iter().map(|purpose| purpose.fact.id).collect()
}

/// Gives the kinds of purpose that were seen. Nine hints in ten must have one.
fn check_purposes(rulesets: &[&str], stride: usize) -> BTreeSet<&'static str> {
    let (mut seen, mut hints, mut without) = (BTreeSet::new(), 0, 0);
    for (position, played) in moves_of_games(rulesets).into_iter().step_by(stride) {
        let kinds = checked_purposes(&position, played.roll);
        hints += 1;
        without += usize::from(kinds.is_empty());
        seen.extend(kinds);
    }
    assert!(10 * without <= hints, "{without} of {hints} have no purpose");
    seen
}

#[test]
fn what_a_move_of_latrunculi_is_said_to_do_is_true() {
    let rulesets = [
        "latrunculi board=6x6",
        "piso pieces=8 board=6x6",
        "seneca pieces=10 board=6x6",
        "bell board=6x6",
        "kowalski board=6x6",
        FOR_GROUND,
        "latrunculi goal=6",
    ];
    let seen = check_purposes(&rulesets, 2);
    assert!(seen.len() >= 21, "{seen:?}");
}

#[test]
fn what_a_play_of_a_race_is_said_to_do_is_true() {
    let rulesets = [
        "scripta pieces=7 dice=2",
        "tabula pieces=5 dice=2",
        "scripta entry=spread pieces=4",
        "ostia pieces=4 dice=2",
        "scripta pieces=4 dice=2 blocks=open bear-off=free",
    ];
    let seen = check_purposes(&rulesets, 3);
    assert!(seen.len() >= 19, "{seen:?}");
}

#[test]
fn dice_that_are_left_over_after_a_win_hinder_nobody() {
    let free = "scripta pieces=4 dice=2 blocks=open bear-off=free";
    let could_bear_off = position(free, "6:1,25:1,26:2 30:1,33:1,35:1,36:1 dark");
    assert!(!checked_purposes(&could_bear_off, "62".parse().unwrap()).contains(&"why-stays-free"));

    let enemy_has_one = position("tabula pieces=5 dice=2", "5:1,13:2,21:2 22:1,off:4 light");
    assert!(!checked_purposes(&enemy_has_one, "32".parse().unwrap()).contains(&"why-hinders"));
}

#[test]
fn the_last_move_of_a_game_prepares_nothing() {
    let last = position(FOR_GROUND, "xxxxx./xxx..x/o..x.x/o..ox./.oo.oo/.ooo.o dark 5");
    assert!(!checked_purposes(&last, Roll::NONE).contains(&"why-aims"));
}

#[test]
fn the_end_of_placing_is_no_attack() {
    let board = "....../.oxx.o/...xxo/.xoox./.xxoo./.oox.. light 0 wait=1,1";
    let last_pieces = position("seneca pieces=10 board=6x6", board);
    assert!(!checked_purposes(&last_pieces, Roll::NONE).contains(&"why-builds-up"));
}

#[test]
fn a_move_is_not_praised_for_stopping_a_reply_that_every_move_stops() {
    let board = "x.o.ox/...o../.o.o.o/.....o/.O..o./...... dark 2";
    let cornered = position("bell board=6x6", board);
    assert!(!checked_purposes(&cornered, Roll::NONE).contains(&"why-parries"));
}

fn hint(position: &Position, last_reason: &str) -> (bool, String) {
    let advice =
        advise(position, &Analysis::new(position, Roll::NONE).finish(), last_reason).unwrap();
    (advice.is_close, in_brief(&advice.why))
}

#[test]
fn an_urgent_reason_is_told_again_and_any_other_gives_way() {
    let two_to_take =
        position("latrunculi board=6x6", "x.x..x/....../ox.xo./....../....../o.o... light 0");
    assert_eq!(hint(&two_to_take, "why-captures"), (false, "why-captures b4 d4".to_owned()));

    let start = rules("latrunculi").start();
    let (is_close, first) = hint(&start, "");
    let (_, second) = hint(&start, first.split(' ').next().unwrap());
    assert!(is_close && first != second, "{first}");
    assert!([first, second].iter().all(|reason| reason != "why-unclear"));
}

#[test]
fn the_first_hint_of_a_first_race_has_a_reason_whatever_the_roll() {
    let start = rules("scripta entry=spread pieces=3").start();
    let rolls = (111..=666).filter_map(|dice| dice.to_string().parse::<Roll>().ok());
    let rolls = BTreeSet::from_iter(rolls.map(|roll| roll.to_string()));
    assert_eq!(rolls.len(), 56);
    for roll in rolls {
        for line in quick_lines(&start, roll.parse().unwrap()) {
            let purposes = subject(&start).purposes(&line, false).unwrap();
            let turn = &line.moves[0];
            let first = purposes.first().unwrap_or_else(|| panic!("{turn} has no reason"));
            assert!(is_true_in_a_race(&start, turn, &first.fact), "{turn}: {:?}", first.fact);
        }
    }
}
