use assert_cmd::cargo::cargo_bin_cmd;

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
fn another_program_plays_as_the_built_in_engine_does() {
    let program = format!("exec {} engine -- level=3", env!("CARGO_BIN_EXE_lusoria"));
    let results = |player: &str| {
        let report = run(&["arena", player, "random", "--games", "4"]);
        report.split_once('\n').unwrap().1.to_owned()
    };
    assert!(results("level=3").contains("lost 0"));
    assert_eq!(results(&program), results("level=3"));
}

#[test]
fn the_arena_names_what_is_wrong_with_a_player() {
    for (player, cause) in [
        ("greedy", "does not play this game"),
        ("level=9", "a level from 1 to 6"),
        ("baseline", "not a player"),
        ("exec no-such-program -- level=1", "cannot be started"),
    ] {
        assert!(refusal(&["arena", player, "random"]).contains(cause), "{player}");
    }
}

#[test]
fn a_seed_gives_the_same_weights_on_any_number_of_threads() {
    for game in ["latrunculi", "scripta"] {
        let train = |seed: &str, threads: &str| {
            let file = format!("{}/{game}-{seed}-{threads}", env!("CARGO_TARGET_TMPDIR"));
            let arguments = ["train", &file, "--game", game, "--games", "4", "--seed", seed];
            cargo_bin_cmd!("lusoria")
                .args(arguments)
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
fn mining_gives_the_first_puzzle_that_is_shipped() {
    let shipped = include_str!("../../www/tasks/puzzles.txt");
    for game in ["latrunculi", "scripta"] {
        let first = shipped.lines().find(|line| line.starts_with(game)).unwrap();
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_lusoria"));
        command
            .args(["puzzles", game, "--each", "1", "--grade", "1"])
            .assert()
            .success()
            .stdout(format!("{first}\n"));
    }
}
