use std::collections::HashMap;

use lusoria::ai::{self, Level, Request, Value};
use lusoria::games::{Position, Roll};

use super::ask;
use crate::support::{engine, position, rules};

fn analysis(roll: &str, lines: usize) -> Request {
    let roll = roll.parse().unwrap();
    Request { roll, nodes: 60_000, lines: Some(lines), ..Request::new(Level::BEST) }
}

#[test]
fn lines_are_legal_and_differ_and_the_best_comes_first() {
    for (options, roll) in
        [("latrunculi", ""), ("latrunculi board=9x10 dux=on", ""), ("scripta", "642")]
    {
        let start = rules(options).start();
        let lines = ai::analyse(&start, analysis(roll, 4));
        assert_eq!(lines.len(), 4);
        for (index, line) in lines.iter().enumerate() {
            assert!(line.moves.len() >= 2, "{options}");
            line.moves.iter().try_fold(start, |now, turn| now.try_play(turn)).unwrap();
            assert!(lines[..index].iter().all(|better| better.moves[0] != line.moves[0]));
            if let (Value::Soldiers(best), Value::Soldiers(this)) = (lines[0].value, line.value) {
                assert!(best >= this);
            }
        }
    }
}

#[test]
fn the_protocol_writes_values_and_lines() {
    let lines = |options, text, arguments| {
        let answer = ask(options, text, &format!("analyse nodes=9000 {arguments}"));
        answer.split(" | ").next().unwrap().to_owned()
    };
    let last_soldier = "....../....../....../.ox.../....../...o.. light 0";
    assert_eq!(lines("latrunculi board=6x6", last_soldier, "lines=1"), "win-1 d1-d3");
    let blocked = "xo..../o...../....../....../....../...... dark 0";
    assert!(lines("latrunculi board=6x6 win=capture", blocked, "").ends_with(" pass"));
    // Dark fails with 2-1, with 1-1, and with 3-3 because 36 is taken: four throws in 36.
    let race = "scripta pieces=1 dice=2 hits=off";
    assert_eq!(lines(race, "31:1 33:1 light", "dice=32"), "11.1% 32 3:31-34 2:34-36");
    for refused in
        ["analyse lines=0", "analyse level=3", "analyse dice=6", "accepts", "accepts tea dark"]
    {
        assert!(engine().answer(refused).starts_with("error: "), "{refused}");
    }
}

/// The mean over all throws of the best value among the positions that each can lead to.
fn expected(position: &Position, value: &mut dyn FnMut(Position) -> f64) -> f64 {
    let mut best = |roll| {
        let after = position.legal_moves(roll).into_iter().map(|turn| position.try_play(&turn));
        after.map(|after| value(after.unwrap())).fold(f64::MIN, f64::max)
    };
    Roll::all(2).into_iter().map(|(roll, ways)| best(roll) * f64::from(ways) / 36.0).sum()
}

/// For the side that has just moved.
fn chance_to_win(after: Position, known: &mut HashMap<String, f64>) -> f64 {
    let key = after.to_string();
    if after.outcome().is_none() && !known.contains_key(&key) {
        let chance = 1.0 - expected(&after, &mut |next| chance_to_win(next, known));
        known.insert(key.clone(), chance);
    }
    known.get(&key).copied().unwrap_or(1.0)
}

fn minus_turns_left(after: Position) -> f64 {
    match after.outcome() {
        Some(_) => 0.0,
        None => expected(&after.with_turn(!after.turn()), &mut minus_turns_left) - 1.0,
    }
}

#[test]
fn the_chances_in_a_bear_off_are_exact() {
    // Nothing can hit or hold the side that is ahead, so every game ends and the net has no say.
    for (options, text, roll) in [
        ("scripta pieces=3 dice=2 bear-off=free hits=off", "31:1,32:1,34:1 36:3 light", "31"),
        ("scripta pieces=5 dice=2 hits=off", "36:5 31:1,32:2,off:2 dark", "21"),
    ] {
        let start = position(options, text);
        for line in ai::analyse(&start, analysis(roll, 20)) {
            let exact = chance_to_win(start.try_play(&line.moves[0]).unwrap(), &mut HashMap::new());
            assert_eq!(
                line.value,
                Value::Chance((1000.0 * exact).round() as i32),
                "{}",
                line.moves[0]
            );
        }
    }
}

#[test]
fn out_of_the_enemys_reach_the_fastest_bear_off_is_chosen() {
    let start = position("scripta pieces=3 dice=2 bear-off=free", "31:1,32:1,35:1 2:3 light");
    for (roll, _) in Roll::all(2) {
        let speed = |turn| minus_turns_left(start.try_play(&turn).unwrap());
        let chosen = speed(ai::best_move(&start, Request { roll, ..Request::new(Level::BEST) }));
        assert!(
            start.legal_moves(roll).into_iter().all(|turn| speed(turn) < chosen + 1e-6),
            "{roll}"
        );
    }
}
