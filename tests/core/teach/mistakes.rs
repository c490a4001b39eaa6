//! Puzzles from a player's own mistakes.

use lusoria::games::{Move, Position, Side};
use lusoria::teach::curriculum::Task;
use lusoria::teach::goals::{Goal, Goals};
use lusoria::teach::mistake::{Finding, Proving};
use lusoria::teach::review::weigh;

use super::position;
use super::reasons::moves_of_games;
use super::tasks::sure_gain;
use crate::support::turn;

fn puzzle(position: &Position, played: &Move, best: &Move) -> Option<Task> {
    let mut proving = Proving::new(position, played, best)?;
    match std::iter::repeat_with(|| proving.run_slice()).flatten().next()? {
        Finding::Puzzle(line) => Some(Task::read(&line).unwrap()),
        Finding::Nothing => None,
    }
}

/// Its rules, position, goals, answer and the move that was played.
fn made_of(rules: &str, start: &str, played: &str, best: &str) -> Option<String> {
    let Task { rules, position, goals, answer, played, .. } =
        puzzle(&position(rules, start), &turn(played), &turn(best))?;
    Some(format!("{rules} | {position} | {goals} | {} | {}", answer?, played?))
}

#[test]
fn a_missed_capture_or_win_is_a_puzzle_and_a_mere_preference_is_none() {
    let (small, start) =
        ("latrunculi board=6x6", "x.x..x/....../ox.xo./....../....../o.o... light 7");
    assert_eq!(
        made_of(small, start, "a1-a2", "c1-c4").unwrap(),
        format!("{small} | {} | gain 2 in 1 | c1-c4 | a1-a2", start.replace('7', "0"))
    );
    assert_eq!(made_of(small, start, "c1-c4", "c1-c4"), None);
    assert_eq!(made_of(small, start, "a1-b2", "c1-c4"), None);
    let opening = "xxxxxx/xxxxxx/....../....../oooooo/oooooo light 0";
    assert_eq!(made_of(small, opening, "a2-a3", "c2-c3"), None);

    let last = position(small, "....../....../ox..../....../....../o.o... light 0");
    let win = puzzle(&last, &turn("a1-a2"), &turn("c1-c4")).unwrap();
    assert_eq!((win.demand, win.moves), ("puzzle-win", 1));
}

#[test]
fn darks_mistake_is_shown_from_darks_side_as_lights() {
    let start = "...x.x/....../....../.xo.ox/....../o..o.o dark 0";
    assert_eq!(
        made_of("latrunculi board=6x6 dark=8", start, "f6-f5", "d6-d3").unwrap(),
        "latrunculi board=6x6 light=8 | x.x..x/....../ox.xo./....../....../o.o... light 0 \
         | gain 2 in 1 | c1-c4 | a1-a2"
    );
}

#[test]
fn in_a_race_the_safe_play_is_counted_and_the_best_is_played_out() {
    let (played, safe) = ("531 5:5-10 3:10-13 1:13-14", "531 3:5-8 5:8-13 1:13-14");
    let start = "8:1,19:1,23:1,36:2 5:1,30:2,34:2 dark";
    let risky = "531 3:5-8 5:8-13 1:34-35";
    assert!(made_of("scripta pieces=5", start, risky, safe).unwrap().contains("light | safe |"));
    assert_eq!(made_of("scripta pieces=5", start, safe, played), None);

    let (rules, start) = ("scripta pieces=3 dice=2", "25:1,31:1,off:1 20:1,34:1,off:1 light");
    let (hit, miss) = ("21 2:31-33 1:33-34", "21 2:31-33 1:25-26");
    assert!(made_of(rules, start, miss, hit).unwrap().contains(&format!("| like {hit} |")));
    assert_eq!(made_of(rules, start, miss, "21 2:25-27 1:31-32"), None);
}

#[test]
fn every_puzzle_from_the_levels_games_takes_its_answer_and_refuses_what_was_played() {
    let rulesets = ["latrunculi board=6x6 goal=4", "piso pieces=8 board=6x6", "bell board=6x6"];
    let mut made = 0;
    for (before, played) in moves_of_games(&rulesets).into_iter().step_by(3) {
        let weighed = weigh(&before, &played).unwrap();
        let task = weighed.grade.and_then(|_| puzzle(&before, &played, &weighed.better[0]));
        let Some(task) = task else { continue };
        let (start, goals) = (position(&task.rules, &task.position), task.goals.parse::<Goals>());
        let (goals, moves) = (goals.unwrap(), start.legal_moves(task.dice).len());
        assert_eq!((start.turn(), task.kind), (Side::Light, "puzzle"));
        assert!(goals.accepts(&start, &task.answer.unwrap()), "{start}");
        assert!(!goals.accepts(&start, &task.played.unwrap()), "{start}");
        assert!(goals.answers(&start, task.dice).len() <= (moves / 4).max(1), "{start}");
        if let [Goal::Gain(claim)] = goals.0[..]
            && claim.moves == 1
            && task.demand == "puzzle-gain"
        {
            assert!(sure_gain(&start, 1) >= claim.gain, "{start}");
        }
        made += 1;
    }
    assert!(made >= 4, "only {made} puzzles");
}
