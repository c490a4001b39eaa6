use assert_cmd::cargo::cargo_bin_cmd;
use lusoria::games::Rules;
use lusoria::teach::goals::{Goals, Verdict};

fn run(arguments: &[&str]) -> String {
    let ran = cargo_bin_cmd!("lusoria").args(arguments).assert().success();
    String::from_utf8_lossy(&ran.get_output().stdout).into_owned()
}

fn refusal(arguments: &[&str]) -> String {
    let ran = cargo_bin_cmd!("lusoria").args(arguments).assert().failure();
    String::from_utf8_lossy(&ran.get_output().stderr).into_owned()
}

#[test]
fn the_benchmark_visits_the_recorded_number_of_nodes() {
    let report = run(&["bench"]);
    assert!(report.ends_with(include_str!("../../tests/data/bench-checksum.txt")), "{report}");
}

#[test]
fn both_games_of_a_pair_have_the_same_dice() {
    let report =
        run(&["arena", "level=5", "level=5", "--rules", "scripta pieces=3", "--games", "20"]);
    assert!(report.contains("score 50.0%"), "{report}");
}

#[test]
fn the_waller_draws_by_hiding_unless_ground_decides() {
    let report = |rules| run(&["arena", "waller", "level=2", "--rules", rules, "--games", "4"]);
    assert!(report("latrunculi limit=30").contains("won 0, drawn 4, lost 0"));
    assert!(report("latrunculi limit=30 at-limit=ground").contains("won 0, drawn 0, lost 4"));
}

#[test]
fn the_arena_counts_draws_against_a_wall_apart() {
    let report = |first, second| {
        run(&["arena", first, second, "--rules", "latrunculi limit=10", "--games", "4"])
    };
    let hidden = report("defender", "waller");
    assert!(hidden.contains("against a wall: 4, or 100.0%"), "{hidden}");
    assert!(hidden.contains("with no capture: 4, or 100.0%"), "{hidden}");
    // Only the second player's wall counts, and the computer builds none.
    let hiding = report("waller", "level=2");
    assert!(hiding.contains("against no wall: 4, or 100.0%"), "{hiding}");
}

#[test]
fn another_program_plays_as_the_built_in_engine_does() {
    let program = format!("exec {} engine -- level=6 nodes=300", env!("CARGO_BIN_EXE_lusoria"));
    let results = |player: &str| {
        let report = run(&["arena", player, "random", "--games", "4"]);
        report.split_once('\n').unwrap().1.to_owned()
    };
    assert!(results("level=6 nodes=300").contains("lost 0"));
    assert_eq!(results(&program), results("level=6 nodes=300"));
}

#[test]
fn the_arena_names_what_is_wrong_with_a_player() {
    for (player, cause) in [
        ("greedy", "does not play this game"),
        ("level=9", "a level from 0 to 6"),
        ("baseline", "not a player"),
        ("waller row=1", "not a player"),
        ("exec no-such-program -- level=1", "cannot be started"),
    ] {
        assert!(refusal(&["arena", player, "random"]).contains(cause), "{player}");
    }
    let piso = ["arena", "defender", "random", "--rules", "latrunculi ruleset=piso"];
    assert!(refusal(&piso).contains("none of the scholars' rulesets"));
}

#[test]
fn a_seed_gives_the_same_weights_on_any_number_of_threads() {
    for (game, flags) in [("latrunculi", None), ("latrunculi", Some("--net")), ("scripta", None)] {
        let train = |seed: &str, threads: &str| {
            let file = format!("{}/{game}-{seed}-{threads}", env!("CARGO_TARGET_TMPDIR"));
            let arguments = ["train", &file, "--game", game, "--games", "4", "--seed", seed];
            cargo_bin_cmd!("lusoria")
                .args(arguments)
                .args(flags)
                .env("RAYON_NUM_THREADS", threads)
                .assert()
                .success();
            std::fs::read(file).unwrap()
        };
        let first = train("1", "1");
        assert!(first == train("1", "3") && first != train("2", "3"), "{game}");
    }
    assert!(refusal(&["train", "no/such/folder/weights"]).contains("no/such/folder/weights"));
}

#[test]
fn mining_gives_a_puzzle_that_its_answer_solves() {
    for game in ["latrunculi", "scripta"] {
        let line = run(&["puzzles", game, "--each", "1", "--grade", "1", "--seed", "2"]);
        let columns: Vec<&str> = line.split('|').map(str::trim).collect();
        let [_, "1", rules, position, _, goals, answer, _, _] = columns[..] else {
            panic!("{line}")
        };
        let position = rules.parse::<Rules>().unwrap().parse_position(position).unwrap();
        let verdict = goals.parse::<Goals>().unwrap().judge(&position, &answer.parse().unwrap());
        assert!(matches!(verdict, Ok(Verdict::Solved)), "{line}");
    }
}

#[test]
fn the_arena_counts_an_opponents_style() {
    let rules = "latrunculi goal=2";
    let report = run(&["arena", "opponent=belica", "level=2", "--rules", rules, "--games", "4"]);
    let (_, counts) = report.split_once("pieces left without a partner, each turn: ").unwrap();
    let (own, plain) = counts.trim().split_once(" against ").unwrap();
    assert!(own.parse::<f64>().unwrap() < plain.parse().unwrap(), "{report}");
}

#[test]
fn a_solved_race_shows_who_gives_more_away() {
    let rules = "scripta pieces=1 dice=2 entry=spread";
    let report = run(&["solve", "--rules", rules, "--games", "40", "random", "level=6"]);
    assert!(report.contains("plain expectation agrees"), "{report}");
    let given_away = |player: &str| {
        let (_, rest) = report.split_once(&format!("{player} gives away ")).unwrap();
        rest.split(' ').next().unwrap().parse::<f64>().unwrap()
    };
    assert!(given_away("level=6") < given_away("random"), "{report}");
    assert!(refusal(&["solve", "--rules", "scripta pieces=3"]).contains("at most 2 pieces"));
    assert!(refusal(&["solve", "--rules", "latrunculi"]).contains("only a race"));
}
