use lusoria::games::{BySide, GameKind, Outcome, Refusal, Side};
use lusoria::session::{MatchTerms, Opening, Preset, Seed, Session, Setup};

use crate::support::{place, play_on, position, rules, session_at, turn, two_people};

#[test]
fn a_seed_always_gives_the_same_dice() {
    let rolls = [0, 1, 2, 3].map(|turn| Seed(7).roll(0, turn, 3).to_string());
    assert_eq!(rolls, ["611", "321", "322", "665"]);
}

#[test]
fn every_value_comes_up_about_equally_often() {
    let mut counts = [0u32; 6];
    for die in (0..20_000).flat_map(|turn| Seed(1).roll(0, turn, 3).dice()) {
        counts[usize::from(die) - 1] += 1;
    }
    assert!(counts.iter().all(|count| count.abs_diff(10_000) < 300), "{counts:?}");
}

#[test]
fn the_higher_opening_roll_starts() {
    for seed in 0..50 {
        let session = Session::new(two_people("scripta"), Seed(seed));
        let Some(Opening::Rolls(rolls)) = session.opening() else { panic!("no opening roll") };
        let starter = session.position().turn();
        assert!(rolls[starter].total() > rolls[!starter].total());
        assert!(session.needs_roll());
    }
}

#[test]
fn a_coin_can_fall_either_way_and_a_given_position_needs_none() {
    let setup = Setup { starter: None, ..two_people("latrunculi") };
    let starters: Vec<_> =
        (0..20).map(|seed| Session::new(setup.clone(), Seed(seed)).position().turn()).collect();
    assert!(starters.contains(&Side::Light) && starters.contains(&Side::Dark));
    let session = session_at("scripta", "1:15 1:15 dark");
    assert_eq!((session.opening(), session.position().turn()), (None, Side::Dark));
}

#[test]
fn undo_against_the_computer_goes_back_to_the_persons_move_and_redo_returns() {
    let mut session = Session::new(Setup::new(rules("latrunculi")), Seed(1));
    assert_eq!(session.undo(), Err(Refusal::NothingToUndo));
    play_on(&mut session, 4);
    let played = session.game().clone();
    session.undo().unwrap();
    assert_eq!(session.game().plies().len(), 2);
    session.undo().unwrap();
    session.redo().unwrap();
    assert_eq!(session.game().plies().len(), 2);
    session.redo().unwrap();
    assert_eq!(session.game(), &played);
    assert_eq!(session.redo(), Err(Refusal::NothingToRedo));
}

#[test]
fn another_move_after_undo_forgets_the_old_line() {
    let mut session = Session::new(two_people("latrunculi"), Seed(1));
    play_on(&mut session, 2);
    session.undo().unwrap();
    session.undo().unwrap();
    session.play(turn("h2-h5")).unwrap();
    assert!(!session.can_redo());
}

#[test]
fn undo_never_changes_the_dice() {
    let mut session = Session::new(two_people("scripta blocks=open"), Seed(3));
    play_on(&mut session, 4);
    let rolls = |session: &Session| -> Vec<_> {
        session.game().plies().iter().map(|ply| ply.turn.roll).collect()
    };
    let first_time = rolls(&session);
    while session.undo().is_ok() {}
    for _ in 0..4 {
        session.roll();
        session.play(session.legal_moves().pop().unwrap()).unwrap();
    }
    assert_eq!(rolls(&session), first_time);
}

#[test]
fn undo_skips_forfeited_turns() {
    let mut session = session_at("scripta pieces=3", "1:2,10:1 bar:1,30:2 light");
    session.roll();
    let moves = session.legal_moves().into_iter();
    let keeps_block = moves
        .filter(|m| m.steps.iter().all(|step| step.from != place("1")))
        .min_by_key(|m| m.steps.len());
    session.play(keeps_block.unwrap()).unwrap();
    play_on(&mut session, 1);
    assert!(session.game().plies()[1].turn.is_pass());
    session.undo().unwrap();
    assert!(session.game().plies().is_empty());
}

#[test]
fn steps_wait_to_be_confirmed_and_can_be_taken_back() {
    let mut session = session_at("scripta", "1:15 30:15 light");
    assert_eq!(session.enter(&[]), Err(Refusal::RollFirst));
    session.roll();
    let whole = session.legal_moves().remove(0);
    session.enter(&whole.steps[..2]).unwrap();
    assert!(matches!(session.confirm(), Err(Refusal::MustPlay(_))));
    session.undo().unwrap();
    assert_eq!(session.so_far(), Some(whole.truncated(1)));
    session.redo().unwrap();
    assert_eq!((session.so_far(), session.can_redo()), (Some(whole.truncated(2)), false));
    session.enter(&whole.steps[2..]).unwrap();
    assert!(session.game().plies().is_empty());
    session.confirm().unwrap();
    assert_eq!(session.game().plies()[0].turn, whole);
}

#[test]
fn a_move_with_other_dice_is_refused_and_rolls_nothing() {
    let mut session = session_at("scripta", "1:15 30:15 light");
    assert!(matches!(session.play(turn("666 6:1-7 6:1-7 6:1-7")), Err(Refusal::NotTheRoll(_))));
    assert!(session.needs_roll());
}

#[test]
fn resigning_before_bearing_off_loses_a_double_game_unless_a_single_is_accepted() {
    let mut session = session_at("scripta pieces=2", "36:1,off:1 5:2 light");
    for (loser, as_single, result) in [
        (Side::Dark, false, "light resign-double"),
        (Side::Dark, true, "light resign"),
        (Side::Light, false, "dark resign"),
    ] {
        session.resign(loser, as_single).unwrap();
        assert_eq!(Outcome::text(session.outcome()), result);
        assert_eq!(session.agree_draw(), Err(Refusal::GameOver));
        session.undo().unwrap();
    }
}

#[test]
fn a_match_counts_doubles_if_agreed_and_draws_never() {
    for (double, points) in [(true, 2), (false, 1)] {
        let terms = Some(MatchTerms { to: 2, double });
        let mut session = Session::new(Setup { terms, ..two_people("scripta") }, Seed(1));
        session.agree_draw().unwrap();
        session.next_game();
        assert!(session.opening().is_some());
        session.resign(Side::Dark, false).unwrap();
        assert_eq!(session.score(), Some(BySide { light: points, dark: 0 }));
        assert_eq!(session.is_finished(), double);
    }
}

#[test]
fn the_first_move_alternates_in_a_latrunculi_match_and_rematch() {
    let terms = Some(MatchTerms { to: 2, double: false });
    let mut session = Session::new(Setup { terms, ..two_people("latrunculi") }, Seed(1));
    for (starter, loser) in
        [(Side::Light, Side::Dark), (Side::Dark, Side::Light), (Side::Light, Side::Dark)]
    {
        assert_eq!(session.position().turn(), starter);
        session.resign(loser, false).unwrap();
        session.next_game();
    }
    assert_eq!((session.match_winner(), session.games().count()), (Some(Side::Light), 3));
    assert_eq!(Session::new(session.rematch(), Seed(2)).position().turn(), Side::Dark);
}

#[test]
fn each_person_may_name_a_dux_before_the_first_move() {
    let options = "latrunculi board=6x6 dux=on";
    let mut session = Session::new(Setup { pick_dux: true, ..two_people(options) }, Seed(1));
    assert_eq!(session.name_dux(place("a6")), Err(Refusal::EnemyPiece(place("a6"))));
    for square in ["a2", "f6"] {
        session.name_dux(place(square)).unwrap();
        session.confirm_dux();
    }
    assert_eq!(session.choosing_dux(), None);
    let expected = position(options, "xxxxxX/xxxxxx/....../....../Oooooo/oooooo light 0");
    assert_eq!(session.game().start(), &expected);
}

#[test]
fn every_preset_is_recognised_from_its_setup() {
    for preset in GameKind::BOTH.into_iter().flat_map(Preset::of) {
        assert_eq!(Preset::matching(&preset.setup()), Some(preset));
    }
}
