mod analysis;
mod breakthrough;
mod impulse;
mod offers;
mod styles;
pub mod tactics;

use lusoria::ai::{self, Level, Request};
use lusoria::games::GameKind;
use lusoria::session::{Preset, Seed, Session, Setup};

use crate::support::{engine, position, rules};

fn ask(options: &str, text: &str, command: &str) -> String {
    let mut engine = engine();
    assert_eq!(engine.answer(&format!("rules {options}")), "ok");
    assert_eq!(engine.answer(&format!("position {text}")), "ok");
    engine.answer(command)
}

fn go(options: &str, text: &str, arguments: &str) -> String {
    ask(options, text, &format!("go {arguments}"))
}

fn chosen(options: &str, text: &str, arguments: &str) -> String {
    go(options, text, arguments).split(" | ").next().unwrap().to_owned()
}

#[test]
fn every_level_plays_legally_under_every_preset_and_odd_options() {
    let odd = [
        "latrunculi board=10x12 dux=on win=capture light=12 limit=0",
        "latrunculi ruleset=bell board=10x12 pieces=4 goal=1",
        "latrunculi ruleset=seneca board=10x12 pieces=9 limit=0",
        "scripta entry=spread hits=off blocks=open dice=2 pieces=1",
    ];
    let presets = GameKind::BOTH.into_iter().flat_map(Preset::of).map(|preset| preset.rules());
    for rules in presets.chain(odd.map(rules)) {
        let mut session = Session::new(Setup::new(rules), Seed(1));
        for level in Level::ALL.into_iter().cycle().take(60) {
            session.roll();
            let Some(so_far) = session.so_far() else { break };
            let seed = session.computer_seed();
            let request = Request { roll: so_far.roll, nodes: 2000, seed, ..Request::new(level) };
            let best = ai::best_move(session.position(), request);
            assert_eq!(session.play(best), Ok(()), "{rules}");
        }
    }
}

#[test]
fn every_level_takes_a_win() {
    for level in Level::ALL {
        let last_soldier = "....../....../....../.ox.../....../...o.. light 0";
        assert_eq!(
            chosen("latrunculi board=6x6", last_soldier, &format!("level={level}")),
            "d1-d3"
        );
        let options = "scripta pieces=2 dice=2 bear-off=free";
        let race = chosen(options, "31:1,36:1 2:2 light", &format!("level={level} dice=61"));
        assert_eq!(race, "61 6:31-off 1:36-off");
    }
}

#[test]
fn the_higher_levels_save_a_threatened_soldier() {
    let threatened = "x....x/....../....../.ox.../....../o..o.. dark 0";
    for level in 5..=6 {
        let answer =
            chosen("latrunculi board=6x6", threatened, &format!("level={level} nodes=30000"));
        let after = position("latrunculi board=6x6", threatened).try_play(&answer.parse().unwrap());
        let replies = after.unwrap().routes(&Default::default());
        assert!(replies.iter().all(|reply| reply.captures.is_empty()), "level {level}: {answer}");
    }
}

#[test]
fn the_computer_passes_when_it_must_and_refuses_a_finished_game() {
    let blocked = "xo..../o...../....../....../....../...... dark 0";
    assert_eq!(chosen("latrunculi board=6x6 win=capture", blocked, "level=6"), "pass");
    assert_eq!(go("latrunculi board=6x6", blocked, "level=6"), "error: the game is over");
    assert_eq!(chosen("scripta pieces=2", "5:2 8:2 light", "level=6 dice=356"), "653 pass");
    assert_eq!(
        go("scripta pieces=2", "5:2 8:2 light", "level=6"),
        "error: a roll of 3 dice must be given, written like 653"
    );
}

#[test]
fn a_seed_fixes_the_move_and_other_seeds_vary_it() {
    let answer = |seed| engine().answer(&format!("go level=2 seed={seed}"));
    assert_eq!(answer(7), answer(7));
    assert!((0..10).any(|seed| answer(seed) != answer(7)));
}

#[test]
fn strength_is_set_in_tenths_and_stored_as_it_always_was() {
    for (text, stored) in
        [("0", "0"), ("0.1", "101"), ("0.9", "109"), ("1", "1"), ("3.5", "35"), ("6", "6")]
    {
        let level = Level::parse(text).unwrap();
        assert_eq!([level.to_string(), serde_json::to_string(&level).unwrap()], [text, stored]);
        assert_eq!(serde_json::from_str::<Level>(stored).unwrap(), level);
        assert!(!engine().answer(&format!("go level={text} nodes=100")).starts_with("error"));
    }
    assert_eq!(["-0.1", "6.1", "3.55", "3.", ".5", "35", "3,5"].map(Level::parse), [None; 7]);
    for stored in ["7", "9", "61", "100", "110"] {
        assert!(serde_json::from_str::<Level>(stored).is_err(), "{stored}");
    }
}

#[test]
fn the_lower_levels_do_not_go_back_to_a_square_that_they_have_just_left() {
    let start = "xx..xx/....../....../....../....../o..o.o light 0";
    for (level, seed) in (0..=4).flat_map(|level| (0..10).map(move |seed| (level, seed))) {
        let answer = |left: &str| {
            chosen("latrunculi board=6x6", start, &format!("level={level} seed={seed} {left}"))
        };
        let favourite = answer("")[3..].to_owned();
        assert!(!answer(&format!("left={favourite}")).ends_with(&favourite));
    }
    assert!(engine().answer("go level=1 left=a1,a2,a3,a4,a5").starts_with("error: "));
}

#[test]
fn an_analysis_ends_where_every_piece_can_be_taken() {
    let crowded = "x.x.x.x./ox.ox.ox/.o.xo.xo/x.ox.o../o.xo.x.x/.xo.xo.o/.ox.ox../o...o... light 0";
    let rules: lusoria::games::Rules = "latrunculi ruleset=piso pieces=20".parse().unwrap();
    let request = Request { nodes: 0, lines: Some(20), ..Request::new(Level::BEST) };
    let mut search = ai::search(&rules.parse_position(crowded).unwrap(), request);
    assert!((0..20).any(|_| search.run_slice()));
    assert_eq!(search.lines().len(), 20);
}

#[test]
fn a_node_budget_is_kept() {
    for nodes in [0, 1, 20_000] {
        let answer = engine().answer(&format!("go level=6 nodes={nodes}"));
        assert!(answer.contains(&format!(" | nodes={nodes} ")), "{answer}");
    }
}

#[test]
fn the_top_level_looks_at_fewer_plays_where_each_has_thousands_of_replies() {
    let army = |first: u8| (first..=30).step_by(2).map(|point| format!("{point}:1"));
    let armies = [1, 2].map(|first| army(first).collect::<Vec<_>>().join(","));
    let mut search = ai::search(
        &position("scripta ruleset=ostia", &format!("{} light", armies.join(" "))),
        Request { roll: "642".parse().unwrap(), ..Request::new(Level::BEST) },
    );
    search.finish();
    assert_eq!(search.report().depth, 2);
    assert!(search.report().nodes < 350_000, "{}", search.report().nodes);
}

#[test]
fn the_search_follows_a_turn_of_several_steps() {
    let chain = "X...o./....x./.ox.../...o../....../O....x light 0";
    for level in 3..=6 {
        let answer = chosen(
            "latrunculi ruleset=bell board=6x6",
            chain,
            &format!("level={level} nodes=20000"),
        );
        assert!(answer.starts_with("d3-d4 d4-e4 "), "level {level}: {answer}");
    }
    let two_held = "x...../....../oxo.../....o./....x./....o. dark 0 held=b4,e2";
    let line = ask("latrunculi ruleset=seneca board=6x6", two_held, "analyse lines=1 nodes=20000");
    assert!(line.starts_with("loss-4 ") && line.contains("-off "), "{line}");
}
