use lusoria::ai::Repertoire;
use lusoria::games::GameKind;
use lusoria::protocol::Engine;

use crate::support::engine;

#[test]
fn every_rule_case_gets_its_answer() {
    follow(include_str!("../data/rule-cases.txt"));
    follow(include_str!("../data/ruleset-cases.txt"));
}

/// The browser tests follow the same transcript, so the native and wasm builds must agree.
#[test]
fn the_computer_chooses_the_recorded_moves() {
    follow(include_str!("../data/engine-cases.txt"));
}

fn follow(transcript: &str) {
    let mut engine = engine();
    let cases = transcript.lines().zip(1..);
    let cases: Vec<_> = cases.filter_map(|(text, n)| Some((text.split_once(" => ")?, n))).collect();
    assert!(cases.len() > 10);
    for ((command, expected), line) in cases {
        let answer = match engine.answer(command) {
            answer if answer.starts_with("error: ") => "error".to_owned(),
            answer if answer.contains(" | ") => answer.replace(" ms=0", ""),
            answer if !command.starts_with("moves") => answer,
            answer if answer == "none" => "0".to_owned(),
            answer => answer.split(", ").count().to_string(),
        };
        assert_eq!(answer, expected, "line {line}: {command}");
    }
}

#[test]
fn an_engine_for_one_game_starts_with_it_and_refuses_the_other() {
    struct Races;
    impl Repertoire for Races {
        fn has(game: GameKind) -> bool {
            game == GameKind::Scripta
        }
    }
    let mut races = Engine::<Races>::with_repertoire(|| 0.0);
    assert_eq!(races.answer("rules piso"), "error: this engine does not play latrunculi");

    let mut both = engine();
    both.answer("rules scripta");
    assert_eq!(races.answer("go level=3 dice=421"), both.answer("go level=3 dice=421"));
}

#[test]
fn perft_matches_the_known_counts() {
    let counts = [0, 1, 2, 3, 4].map(|depth| engine().answer(&format!("perft {depth}")));
    assert_eq!(counts, ["1", "32", "944", "37796", "1446216"]);
}

#[test]
fn perft_counts_a_forced_pass_and_nothing_after_the_end() {
    let blocked = "position xo..../o...../....../....../....../...... dark 0";
    for (rules, count) in [("win=capture", "1"), ("win=blockade", "0")] {
        let mut engine = engine();
        engine.answer(&format!("rules latrunculi board=6x6 {rules}"));
        assert_eq!(engine.answer(blocked), "ok");
        assert_eq!(engine.answer("perft 1"), count);
    }
}

#[test]
fn a_refused_command_names_its_cause_and_changes_nothing() {
    let mut engine = engine();
    let start = engine.answer("show");
    for (command, cause) in [
        ("", "is not a command"),
        ("fly", "`fly` is not a command"),
        ("show me", "takes nothing after it"),
        ("rules", "is not a game"),
        ("rules latrunculi dux=on dux=on", "`dux` is given twice"),
        ("rules latrunculi limit=1001", "it takes 0–1000"),
        ("rules latrunculi limit=+5", "cannot be `+5`"),
        ("rules latrunculi light=13 board=6x6", "it takes 6–12"),
        ("position", "a position is written like"),
        ("play", "is not a move"),
        ("play a2-a4 b2-b4", "only one piece"),
        ("play a1-a3", "the piece on a2 is in the way"),
        ("play 65 a2-a3", "no dice"),
        ("play z200-a1", "no place z200"),
        ("moves 653", "no dice"),
        ("perft 7", "from 0 to 6"),
        ("perft -1", "from 0 to 6"),
        ("go", "needs a level"),
        ("go level=7", "from 0 to 6"),
        ("go level=1 level=2", "given twice"),
        ("go level=1 speed=2", "not an argument"),
        ("go level=1 score=5-0/5", "higher target"),
        (&"x".repeat(5000), "at most 4096 bytes"),
    ] {
        let answer = engine.answer(command);
        assert!(answer.starts_with("error: ") && answer.contains(cause), "{command}: {answer}");
        assert_eq!(engine.answer("show"), start);
    }
}

#[test]
fn options_come_in_any_order() {
    let mut engine = engine();
    assert_eq!(engine.answer("rules latrunculi light=20 board=8x12"), "ok");
    assert!(engine.answer("show").ends_with("/..oooooooo../oooooooooooo light 0"));
}

#[test]
fn a_place_given_twice_is_refused() {
    let mut engine = engine();
    engine.answer("rules scripta");
    let answer = engine.answer("position 1:7,1:8 1:15 light");
    assert_eq!(answer, "error: `1` is given twice");
}

#[test]
fn the_counter_cannot_overflow() {
    let mut engine = engine();
    engine.answer("rules latrunculi board=6x6 limit=0");
    engine.answer("position x...../....../....../....../....../o..... light 4294967295");
    assert!(engine.answer("go level=4").contains(" | nodes="));
    assert!(engine.answer("play a1-a2").ends_with("dark 4294967295"));
}

#[test]
fn a_new_command_stops_a_search() {
    let mut engine = engine();
    assert_eq!(engine.begin("go level=6"), None);
    assert_eq!(engine.resume(), None);
    assert_eq!(engine.begin("result").as_deref(), Some("none"));
    assert_eq!(engine.resume(), None);
}
