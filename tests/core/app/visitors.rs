//! A kiosk's or an exhibit's visitor.

use lusoria::ai::Proposal;
use lusoria::app::controller::computer;
use lusoria::app::controller::offers;
use lusoria::app::{Dialog, State};
use lusoria::app::{new_game, visitors};
use lusoria::view::wording::{Phrase, status};

use super::{Browser, TWO_PEOPLE};

const EXHIBIT: &str = "exhibit=#own, offered=latrunculi board=7x8\nscripta pieces=1";

#[test]
fn no_roll_or_forced_move_is_made_for_a_visitor_who_is_reading_the_aim() {
    let mut tab = Browser::default().open("kiosk=on, rules=scripta pieces=1, dark=human");
    let moves_after_a_minute = |state: &mut State| {
        (0..60).for_each(|second| drop(state.advance(f64::from(second) * 1e9)));
        state.controller().unwrap().session().game().plies().len()
    };
    assert_eq!(moves_after_a_minute(&mut tab.state), 0);
    tab.change(visitors::dismiss_aim);
    assert!(moves_after_a_minute(&mut tab.state) > 0);
    assert_eq!(visitors::aim_to_tell(&tab.state), None);
}

#[test]
fn a_visitor_who_is_reading_the_aim_is_not_told_that_the_turn_passes() {
    let mut tab = Browser::default().open("kiosk=on, rules=scripta pieces=1, dark=human");
    (0..60).for_each(|second| drop(tab.state.advance(f64::from(second) * 1e9)));
    assert_eq!(status::line(tab.state.controller().unwrap()).prompt, Phrase::none());
}

#[test]
fn the_computer_offers_a_visitor_no_draw() {
    for (kiosk, expected) in [("off", Some(Proposal::Draw)), ("on", None)] {
        let mut tab = Browser::default().open(&format!("kiosk={kiosk}, rules=latrunculi"));
        tab.play("a2-a3");
        let question = computer::question(tab.state.controller().unwrap()).unwrap();
        tab.change(|state| {
            computer::answer(
                &mut state.game.as_mut().unwrap().controller,
                question,
                "a7-a6 | offer=draw",
            )
        });
        assert_eq!(offers::proposal(tab.state.controller().unwrap()), expected);
    }
}

#[test]
fn an_exhibit_continues_and_offers_only_its_own_games() {
    let browser = Browser::default();
    browser.open("rules=latrunculi, dark=human").play("a2-a3");
    let mut tab = browser.open(EXHIBIT);
    let first = tab.state.launch.first_choices()[0];
    assert!(tab.state.game.is_none() && visitors::to_continue(&tab.state, first).is_none());
    tab.change(new_game::ask_for_another);
    assert!(
        matches!(&tab.state.navigation.dialog, Some(Dialog::NewGame(form)) if form.setup.rules == first)
    );
}

/// Exhibits that differ in nothing but their id.
fn exhibit_with(id: &str, ui: &str) -> String {
    format!("exhibit=#own, exhibitId={id}, offered=latrunculi, dark=human, ui={ui}")
}

#[test]
fn exhibits_with_the_same_rules_each_keep_their_own_game() {
    let browser = Browser::default();
    browser.open(TWO_PEOPLE).play("c2-c3");
    for (id, first) in [("fort", "a2-a3"), ("baths", "b2-b3")] {
        let home = browser.open(&exhibit_with(id, "full")).state;
        assert!(visitors::to_continue(&home, home.launch.setup.rules).is_none());
        browser.open(&exhibit_with(id, "game")).play(first);
    }
    assert_eq!(browser.open(&exhibit_with("fort", "game")).moves(), ["a2-a3"]);
    assert_eq!(browser.open(&exhibit_with("baths", "game")).moves(), ["b2-b3"]);
    assert_eq!(browser.open(TWO_PEOPLE).moves(), ["c2-c3"]);
}

#[test]
fn a_game_of_an_earlier_release_goes_to_the_exhibit_that_it_is_played_on_in() {
    let browser = Browser::default();
    let mut tab = browser.open(TWO_PEOPLE);
    tab.state.game.as_mut().unwrap().labels.exhibit = None;
    tab.play("a2-a3");
    assert_eq!(browser.open(&exhibit_with("baths", "game")).moves(), ["a2-a3"]);
    browser.open(&exhibit_with("fort", "game")).play("a7-a6");
    assert_eq!(browser.open(&exhibit_with("fort", "game")).moves(), ["a2-a3", "a7-a6"]);
    assert!(browser.open(&exhibit_with("baths", "game")).moves().is_empty());
}
