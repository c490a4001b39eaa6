use lusoria::app::controller::moving;
use lusoria::app::controller::{Action, Edit, Seek};
use lusoria::app::{Cell, Dialog, Visit, navigation::Lobby};
use lusoria::app::{class_state, library, navigation, new_game, opening};
use lusoria::games::{Draft, GameKind, Side};
use lusoria::session::{MatchTerms, Preset, Setup};

use super::{Browser, TWO_PEOPLE, Tab};
use crate::support::{place, rules};

fn draft(tab: &Tab) -> String {
    tab.state.controller().unwrap().editor().unwrap().draft.to_string()
}

#[test]
fn the_editors_position_outlives_other_rules_a_reload_and_leaving() {
    let browser = Browser::default();
    let mut tab = browser.open("");
    tab.change(|state| opening::edit(state, Draft::of(&rules("latrunculi").start())));
    tab.act(Action::Edit(Edit::Clear));
    for square in ["c3", "h8"] {
        tab.change(|state| {
            moving::tap(&mut state.game.as_mut().unwrap().controller, Cell::on_board(place(square)))
        });
    }
    for (other, shown) in [
        ("latrunculi dux=on", "latrunculi dux=on|light|oc3 oh8"),
        ("latrunculi board=6x6", "latrunculi board=6x6|light|oc3"),
        ("scripta pieces=1", "scripta pieces=1|light|o1 x1"),
        ("latrunculi", "latrunculi|light|oc3 oh8"),
    ] {
        tab.act(Action::Edit(Edit::Rules(rules(other))));
        assert_eq!(draft(&tab), shown);
    }
    tab.reload();
    assert_eq!(draft(&tab), "latrunculi|light|oc3 oh8");
    let mut later = browser.open("");
    later.change(opening::edit_again);
    assert_eq!(draft(&later), "latrunculi|light|oc3 oh8");
}

#[test]
fn a_reload_keeps_the_result_the_flipped_board_a_replay_and_the_library() {
    let browser = Browser::default();
    let mut tab = browser.open(TWO_PEOPLE);
    tab.play("a2-a4");
    tab.change(|state| opening::turn_board_to(state, Side::Dark));
    assert_eq!(browser.open(TWO_PEOPLE).state.game.unwrap().near_side(), Side::Dark);
    tab.play("a7-a6");
    tab.act(Action::Resign(Side::Light));
    tab.reload();
    assert!(tab.state.controller().unwrap().session().is_finished());
    assert!(browser.open(TWO_PEOPLE).moves().is_empty());

    tab.change(lusoria::app::analysis::replay);
    tab.act(Action::Seek(Seek::To(1)));
    tab.reload();
    assert_eq!(tab.moves(), ["a2-a4"]);
    tab.change(navigation::leave);
    assert_eq!(tab.moves(), ["a2-a4", "a7-a6"]);
    tab.change(navigation::show_library);
    tab.reload();
    assert_eq!((tab.state.navigation.lobby, tab.state.game.is_none()), (Lobby::Library, true));
}

#[test]
fn a_match_whose_first_game_was_resigned_at_once_is_kept() {
    let mut tab = Browser::default().open("");
    let terms = Some(MatchTerms { to: 2, double: false });
    tab.change(|state| opening::start(state, Setup { terms, ..Setup::new(rules("latrunculi")) }));
    tab.act(Action::Resign(Side::Light));
    tab.change(navigation::go_home);
    assert_eq!(tab.state.library.entries.len(), 1);
}

#[test]
fn the_second_of_two_equal_elements_has_a_game_of_its_own() {
    let mut first = Browser::default().open(TWO_PEOPLE);
    first.play("a2-a4");
    let visit = Visit { is_return: true, twin: 1 };
    let second = || Tab::new(first.state.attributes.clone(), visit, first.device.clone());
    second().play("h2-h3");
    assert_eq!(second().moves(), ["h2-h3"]);
    first.reload();
    assert_eq!(first.moves(), ["a2-a4"]);
}

#[test]
fn new_game_offers_the_starter_that_was_chosen_and_not_that_of_a_rematch() {
    for chosen in [Some(Side::Light), Some(Side::Dark), None] {
        let mut tab = Browser::default().open("");
        tab.change(|state| {
            new_game::ask(state, Setup { starter: chosen, ..Setup::default() });
            let Some(Dialog::NewGame(form)) = state.navigation.dialog.take() else { panic!() };
            new_game::start(state, *form);
        });
        tab.act(Action::Resign(Side::Light));
        tab.act(Action::Primary);
        tab.change(new_game::ask_for_another);
        assert!(
            matches!(tab.state.navigation.dialog, Some(Dialog::NewGame(form)) if form.setup.starter == chosen)
        );
    }
}

#[test]
fn a_way_to_play_keeps_a_match_that_was_chosen_by_hand() {
    let preset = |game, id| Preset::of(game).find(|preset| preset.id == id).unwrap();
    let terms = Some(MatchTerms { to: 2, double: false });
    let mut setup = Setup { terms, ..Setup::default() };
    for (game, id) in [(GameKind::Latrunculi, "dux"), (GameKind::Scripta, "quick")] {
        preset(game, id).apply(&mut setup);
        assert_eq!(setup.terms, terms);
    }
    preset(GameKind::Scripta, "match-5").apply(&mut setup);
    preset(GameKind::Scripta, "quick").apply(&mut setup);
    assert_eq!(setup.terms, None);
}

#[test]
fn a_pupils_game_is_not_offered_to_the_next_pupil() {
    let browser = Browser::default();
    let mut tab = browser.open(TWO_PEOPLE);
    tab.play("a2-a3");
    let id = tab.state.game.as_ref().unwrap().id.clone();
    let run = serde_json::json!({ "7": {
        "link": "", "pupil": "7", "nickname": "Livia", "at": 0, "done": [], "tries": 0, "hints": 0,
        "games": { "0": id },
    }});
    browser.set("runs", &run.to_string());
    for (pupil, can_go_on) in [("7", true), ("8", false), ("", false)] {
        class_state::join(&mut tab.state.store, "", pupil);
        tab.change(navigation::go_home);
        assert_eq!(tab.state.library.entries.len(), usize::from(can_go_on));
        tab.change(navigation::show_library);
        assert_eq!(tab.state.library.entries[0].can_go_on(), can_go_on);
    }
    assert!(browser.open(TWO_PEOPLE).moves().is_empty());
}

#[test]
fn two_copies_of_a_lesson_each_take_up_their_own_game() {
    let browser = Browser::default();
    let mut tab = browser.open(TWO_PEOPLE);
    tab.state.game.as_mut().unwrap().labels.lesson = Some("latrunculi-12".into());
    tab.play("a2-a3");
    for (twin, has_one) in [(0, true), (1, false)] {
        let visit = Visit { is_return: true, twin };
        let mut copy = Tab::new(tab.state.attributes.clone(), visit, tab.device.clone());
        copy.change(navigation::go_home);
        copy.change(|state| opening::resume_lesson(state, "latrunculi-12"));
        assert_eq!(copy.state.game.is_some(), has_one);
    }
}

#[test]
fn the_first_screen_offers_the_latest_unfinished_game() {
    let browser = Browser::default();
    let mut tab = browser.open(TWO_PEOPLE);
    let (setup, mut ids) = (tab.state.launch.setup.clone(), Vec::new());
    for first in ["a2-a3", "b2-b3", "c2-c3"] {
        tab.change(|state| opening::start(state, setup.clone()));
        tab.play(first);
        ids.push(tab.state.game.as_ref().unwrap().id.clone());
    }
    tab.import("Rules: latrunculi\nResult: light resign\n1. d2-d3");
    tab.change(|state| library::rename(state, &ids[0], r#"scripta "updated":999999,"#));
    let offered = browser.open("").state.library.entries;
    assert_eq!(offered.iter().map(|entry| &entry.id).collect::<Vec<_>>(), [&ids[2]]);
}
