//! A lost game has a turning point, and all that is said of it can be counted on the board.

use std::collections::BTreeSet;

use lusoria::ai::{self, Level, Request};
use lusoria::games::{Move, Place, Position, Side};
use lusoria::session::Seed;
use lusoria::teach::accuracy::Tally;
use lusoria::teach::facts::{Fact, LostGround};
use lusoria::teach::review::{compare, weigh_after};
use lusoria::teach::turning::{Reviewed, Story, TurningPoint, story};

use super::counting::{army, count, past_the_middle, steps_to_go, territory, ways_to_move};
use crate::support::{rules, turn};

/// Light only shuffles, and level 6 hems it in without a capture.
const SQUEEZE: &str = "d2-d3 a7-a4 f2-f3 e7-e3 f3-f2 c7-c3 d1-d4 b7-b5 c1-d1 f7-f4 d1-d3 e3-e4 d4-c4 h7-h3 d3-d1 \
    d7-d4 c4-c3 c8-c5 c2-c1 h8-h4 b2-d2 a8-a5 c1-c2 b8-c8 d1-c1 d4-d5 c1-d1 f4-f5 c2-c1 g7-g3 \
    c1-c2 g8-g4 b1-c1 a5-a6 a1-b1 a4-a3 a2-a1 b5-b3 c3-e3 f5-f3 e3-d3 a3-a2 b1-b2 c5-c3";

fn positions(start: Position, moves: &[Reviewed]) -> Vec<Position> {
    let mut all = vec![start];
    for Reviewed { played, .. } in moves {
        all.push(all.last().unwrap().try_play(played).unwrap());
    }
    all
}

/// Each move has Light's share after it, and what it lost.
fn story_of(values: &[(i32, i32)], winner: Option<Side>) -> Story {
    let reviewed =
        SQUEEZE.split(' ').zip(values).enumerate().map(|(index, (text, &(share, loss)))| {
            let standing = if index % 2 == 0 { share } else { 1000 - share };
            Reviewed { played: turn(text), standing, loss, luck: 0 }
        });
    story(&rules("latrunculi").start(), &Vec::from_iter(reviewed), winner).unwrap()
}

#[test]
fn a_squeezed_player_is_told_when_it_happened_and_what_was_lost() {
    let start = rules("latrunculi").start();
    let (mut position, mut moves, mut tally) = (start, Vec::new(), Tally::default());
    for played in SQUEEZE.split(' ').map(turn) {
        let is_light = position.turn() == Side::Light;
        let weighed = if is_light {
            weigh_after(&position, &played, tally)
        } else {
            compare(&position, &played, 5000)
        };
        let weighed = weighed.unwrap();
        assert_eq!(weighed.grade, None, "{played}");
        if is_light {
            tally = weighed.tally;
        }
        position = position.try_play(&played).unwrap();
        moves.push(Reviewed { played, standing: weighed.standing, loss: weighed.loss, luck: 0 });
    }
    let accuracy = tally.accuracy().unwrap();
    assert!(accuracy < 85, "{accuracy}");

    let told = story(&start, &moves, Some(Side::Dark)).unwrap();
    let turning_point = told.turning_point.unwrap();
    let ids: Vec<&str> = turning_point.facts.iter().map(|fact| fact.id).collect();
    assert_eq!(ids, ["turning-stretch", "lost-room"]);
    assert!(turning_point.costliest.is_some());
    assert!(told.lost_ground.unwrap().places.len() >= 16);

    let unfinished = story(&start, &moves, None).unwrap();
    assert!(unfinished.turning_point.is_none());
    assert_eq!(unfinished.lost_ground.unwrap().side, Side::Light);
}

#[test]
fn the_turning_point_is_the_last_fall_from_a_level_game() {
    let named = |values: &[(i32, i32)]| {
        let turn = story_of(values, Some(Side::Dark)).turning_point.unwrap();
        (turn.facts[0].id, turn.first, turn.last, turn.costliest)
    };
    let recovers = [(200, 300), (500, 300), (500, 0), (500, 0), (330, 170), (330, 0), (100, 230)];
    assert_eq!(named(&recovers), ("turning-move", 7, 7, Some(7)));
    assert_eq!(named(&recovers[..6]), ("turning-move", 5, 5, Some(5)));
    let drifts = [(500, 0), (500, 0), (450, 50), (450, 0), (390, 60), (390, 0), (350, 40)];
    assert_eq!(named(&drifts), ("turning-stretch", 3, 7, Some(5)));
    assert_eq!(named(&drifts[..2]), ("turning-gave-up", 2, 2, None));
    assert_eq!(named(&[(100, 0), (90, 0)]), ("turning-start", 1, 1, None));
    assert!(story_of(&[], Some(Side::Dark)).turning_point.is_none());
    let drawn = story_of(&drifts[..2], None);
    assert!(drawn.turning_point.is_none() && drawn.lost_ground.is_none());
}

/// Levels 1 and 3 play, and each move gets only a glance.
fn glanced_game(start: Position, number: usize) -> Vec<Reviewed> {
    let (mut position, seed, mut moves) = (start, Seed(3), Vec::new());
    while position.outcome().is_none() {
        let (ply, level) = (moves.len(), Level::ALL[1 + 2 * ((moves.len() + number) % 2)]);
        let roll = seed.roll(number, ply, start.rules().dice());
        let request = Request { roll, seed: seed.for_computer(number, ply), ..Request::new(level) };
        let played: Move = ai::best_move(&position, request);
        let weighed = match roll.is_empty() {
            true => compare(&position, &played, 500),
            false => lusoria::teach::subject(&position).glance(&played),
        };
        let weighed = weighed.unwrap();
        position = position.try_play(&played).unwrap();
        let (standing, loss, luck) = (weighed.standing, weighed.loss, weighed.luck);
        moves.push(Reviewed { played, standing, loss, luck });
    }
    moves
}

fn is_true(fact: &Fact, turn: &TurningPoint, all: &[Position], moves: &[Reviewed]) -> bool {
    let (loser, start, end) = (turn.loser, turn.first - 1, turn.last);
    let aftermath = if all[0].rules().has_dice() { 2 } else { 6 };
    let counted = start..moves.len().min(end + aftermath);
    let size = |index: usize, side| {
        let stacks = all[index].stacks().into_iter().filter(|stack| stack.piece.side == side);
        stacks.map(|stack| u32::from(stack.count)).sum::<u32>()
    };
    let gone = |side| size(start, side) - size(counted.end, side);
    let turns_of = |side| counted.clone().filter(move |&index| all[index].turn() == side);
    let numbers = [fact.count, fact.other];
    match fact.id {
        "turning-move" | "turning-bad-roll" => {
            numbers == [end as u32; 2] && all[start].turn() == loser
        }
        "turning-good-roll" => numbers == [end as u32; 2] && all[start].turn() != loser,
        "turning-stretch" => numbers == [turn.first as u32, end as u32] && turn.first < end,
        "lost-soldiers" => {
            let is_emptied = |place: &Place| {
                let holds = |index: usize| army(&all[index], loser).contains_key(place);
                turns_of(!loser).any(|index| holds(index) && !holds(index + 1))
            };
            [gone(loser), gone(!loser)] == numbers && fact.places.iter().all(is_emptied)
        }
        "lost-trade" => [gone(loser), gone(!loser)] == numbers && fact.count > fact.other,
        "lost-room" => [end, start].map(|index| ways_to_move(&all[index], loser)) == numbers,
        "lost-middle" => {
            [loser, !loser].map(|side| past_the_middle(&all[moves.len()], side)) == numbers
        }
        "lost-dux" => all[counted.end].outcome().unwrap().reason.name() == "dux",
        "lost-chances" | "lost-by-plays" | "lost-by-dice" => {
            let share = moves[end - 1].standing;
            let share = if all[end - 1].turn() == loser { share } else { 1000 - share };
            (10 * fact.count as i32 - share).abs() <= 5 && fact.count < fact.other
        }
        "lost-hits" => {
            let hits =
                turns_of(!loser).map(|index| all[index].captures(&moves[index].played).len());
            let steps = |index: usize| {
                steps_to_go(&all[index + 1], loser) - steps_to_go(&all[index], loser)
            };
            [hits.sum::<usize>() as u32, turns_of(!loser).map(steps).sum()] == numbers
        }
        "lost-dice" => {
            let unplayed = |index: usize| {
                let Move { roll, steps } = &moves[index].played;
                u32::from(roll.total() - steps.iter().filter_map(|step| step.die).sum::<u8>())
            };
            let is_away = |&index: &usize| !lusoria::teach::subject(&all[index + 1]).is_home(loser);
            turns_of(loser).filter(is_away).map(unplayed).sum::<u32>() == fact.count
        }
        id => panic!("{id} is not checked"),
    }
}

fn is_really_lost(lost: &LostGround, all: &[Position]) -> bool {
    let LostGround { side, places, what, .. } = lost;
    let (before, after) = (&all[lost.since], &all[lost.moves]);
    let is_true = match what.id {
        "lost-ground" => {
            let [had, has] = [before, after].map(|position| territory(position, *side));
            [has.len(), had.len()] == [what.count as usize, what.other as usize]
                && BTreeSet::from_iter(places.iter().copied()) == &had - &has
        }
        "lost-road" => {
            let place = what.places[0];
            [before, after].map(|position| count(position, *side, place)) == [1, 0]
                && places.last() == Some(&place)
                && before.turn() != *side
        }
        "lost-way" => {
            let behind: u32 = army(after, *side).range(..places[0]).map(|(_, count)| count).sum();
            count(after, !*side, what.places[0]) > 1
                && places[0] == what.places[0]
                && behind == what.count
        }
        id => panic!("{id} is not checked"),
    };
    is_true && after.to_string() == lost.position
}

#[test]
fn every_lost_game_has_a_turning_point_whose_facts_are_true() {
    let mut seen = BTreeSet::new();
    for text in [
        "latrunculi board=6x6 goal=4",
        "latrunculi board=6x6 limit=6 at-limit=ground goal=3",
        "kowalski board=6x6",
        "seneca pieces=8 board=6x6",
        "bell board=6x6",
        "scripta pieces=4 dice=2",
        "tabula pieces=4 dice=2",
    ] {
        for number in 0..6 {
            let start = rules(text).start();
            let moves = glanced_game(start, number);
            let all = positions(start, &moves);
            let Some(winner) = all[moves.len()].outcome().unwrap().winner else { continue };
            let told = story(&start, &moves, Some(winner)).unwrap();
            let turn = told.turning_point.unwrap();
            assert_eq!(turn.loser, !winner);
            assert!(turn.costliest.is_none_or(|number| {
                (turn.first..=turn.last).contains(&number) && all[number - 1].turn() == turn.loser
            }));
            for fact in &turn.facts {
                assert!(is_true(fact, &turn, &all, &moves), "{fact:?} in game {number} of {text}");
                seen.insert(fact.id);
            }
            if let Some(lost) = told.lost_ground {
                assert!(is_really_lost(&lost, &all), "{lost:?} in game {number} of {text}");
                seen.insert(lost.what.id);
            }
        }
    }
    assert!(seen.len() >= 12, "{seen:?}");
}
