//! Ground, which decides between equal armies at the limit and at a tournament's bell.

use lusoria::ai::{self, Level, Request};
use lusoria::games::{GameKind, Outcome, Preset, Side};
use lusoria::session::{Seed, Session, Setup};
use lusoria::teach::proof::Claim;
use lusoria::view::wording::{rulebook, status};

use crate::computer::tactics::latrunculi;
use crate::support::{position, read_link, rules, session_at, turn, two_people};
use crate::view::english;

const RULES: &str = "latrunculi board=6x6 limit=10 at-limit=ground";
const LEVEL: &str = "x....x/....../....../....../....../.o..o.";
const LIGHT_ACROSS: &str = "x....x/....../.o..../....../....../....o.";

#[test]
fn every_level_crosses_the_middle_as_the_limit_nears() {
    for (level, side) in Level::ALL.into_iter().flat_map(|level| Side::BOTH.map(|s| (level, s))) {
        let mut now = position(RULES, &format!("{LEVEL} {side} 7"));
        let request = Request { nodes: 5000, seed: 3, ..Request::new(level) };
        now = now.try_play(&ai::best_move(&now, request)).unwrap();
        assert_eq!(now.ground(side).len(), 1, "{level} {side}");
        let hiding = if side == Side::Light { ["a6-b6", "f6-e6"] } else { ["b1-c1", "e1-d1"] };
        let hidden = hiding.into_iter().find_map(|step| now.try_play(&turn(step)).ok()).unwrap();
        now = hidden.try_play(&ai::best_move(&hidden, request)).unwrap();
        assert_eq!(Outcome::text(now.outcome()), format!("{side} ground"), "{level}");
    }
}

#[test]
fn a_wall_is_offered_no_draw_and_loses_the_short_games() {
    for preset in [Preset::first, Preset::quick].map(|of| of(GameKind::Latrunculi)) {
        let mut now = preset.rules().start();
        let shuffle = ["b1-a1", "a1-b1"].into_iter().cycle();
        for (hiding, seed) in ["a2-a3", "a1-a2"].into_iter().chain(shuffle).zip(0..) {
            let Ok(hidden) = now.try_play(&turn(hiding)) else { break };
            let request = Request { seed, ..Request::new(Level::ALL[2]) };
            now = hidden.try_play(&ai::best_move(&hidden, request)).unwrap_or(hidden);
            assert_eq!(ai::proposal::<ai::BothGames>(&now, &request), None);
        }
        assert_eq!(now.outcome().and_then(|end| end.winner), Some(Side::Dark), "{now}");
    }
}

#[test]
fn the_countdown_says_who_leads_and_why() {
    let said = |board, quiet| {
        english(status::countdown(&session_at(RULES, &format!("{board} dark {quiet}"))))
    };
    assert_eq!(said(LIGHT_ACROSS, 4), "");
    assert_eq!(
        said(LIGHT_ACROSS, 5),
        "5 more moves with no capture end the game. Light leads in pieces past the middle, 1 to 0."
    );
    assert!(said(LEVEL, 9).ends_with("the game. Nobody leads. Get pieces past the middle!"));
    let outnumbered = "xx...x/....../.o..../....../....../....o.";
    assert!(said(outnumbered, 9).ends_with("Dark leads in pieces, 3 to 2."));
}

#[test]
fn the_rules_tell_of_ground_and_no_longer_of_a_draw_behind_a_wall() {
    let book = |text| {
        let clauses =
            rulebook::sections(&Setup::new(rules(text))).into_iter().flat_map(|s| s.clauses);
        clauses.map(|clause| english(clause.text)).collect::<String>()
    };
    assert!(book(RULES).contains("past the middle") && !book(RULES).contains("wall"));
    for other in ["latrunculi at-limit=count", "latrunculi limit=0 at-limit=ground"] {
        assert!(!book(other).contains("past the middle") && book(other).contains("wall"));
    }
}

#[test]
fn a_game_that_ground_decided_comes_back_from_its_record_and_its_link() {
    let mut session = Session::new(two_people("latrunculi limit=2 at-limit=ground"), Seed(1));
    for played in ["a2-a5", "h7-h5"] {
        session.play(turn(played)).unwrap();
    }
    let record = session.record().to_string();
    assert!(record.contains("Result: light ground"), "{record}");
    assert_eq!(record.parse(), Ok(session.record()));
    for link in [&session.link(), include_str!("../data/stored/link-ground.txt")] {
        assert_eq!(read_link(link).unwrap().record(), session.record(), "{}", session.link());
    }
}

#[test]
fn at_the_bell_ground_decides_between_equal_armies_that_began_at_home() {
    let leader = |rules, board| position(rules, &format!("{board} dark 0")).leader();
    assert_eq!(leader("latrunculi board=6x6", LEVEL), None);
    assert_eq!(leader("latrunculi board=6x6", LIGHT_ACROSS), Some(Side::Light));
    assert_eq!(leader(RULES, "xx...x/....../.o..../....../....../....o."), Some(Side::Dark));
    assert_eq!(leader("latrunculi ruleset=piso board=6x6", LIGHT_ACROSS), None);
}

#[test]
fn a_proof_knows_that_the_last_quiet_move_can_win() {
    let holds = |quiet| {
        let start = position(RULES, &format!("{LEVEL} light {quiet}"));
        Claim { gain: 1, moves: 1 }.holds(&latrunculi(start))
    };
    assert!(holds(9) && !holds(8));
}

#[test]
fn the_quick_games_of_earlier_releases_keep_their_rules_and_their_name() {
    for (id, text) in [("fight", "latrunculi goal=6"), ("quick", "scripta pieces=5")] {
        let setup = Setup::new(rules(text));
        let preset = Preset::matching(&setup).unwrap();
        assert_eq!((preset.id, preset.is_offered), (id, false));
        assert_eq!(english(rulebook::variant(&setup, false)), "Quick");
    }
}
