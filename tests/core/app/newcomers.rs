//! What is shown to a player once.

use lusoria::app::controller::{Action, Controller, guidance, moving, typing};
use lusoria::app::explanation::{Sign, Surprise};
use lusoria::app::{Cell, class_state, opening, settings};
use lusoria::games::{Rules, Side};
use lusoria::session::Setup;

use super::{Browser, TWO_PEOPLE, Tab};
use crate::support::{place, rules, session_at};

const SOLDIERS: &str = "latrunculi board=6x6";
/// Light captures with d1-d3, or stands between two with e1-e5.
const SKIRMISH: &str = "x...../...x.x/....../.ox.../....../o..oo. light 0";

impl Tab {
    fn table(&self) -> &Controller {
        self.state.controller().unwrap()
    }

    /// Returns whether it begins with an introduction.
    fn begin(&mut self, rules: Rules) -> bool {
        opening::start(&mut self.state, Setup::new(rules));
        self.state.advance(0.0);
        let is_introduced = guidance::is_introducing(self.table());
        self.change(|_| {});
        is_introduced
    }

    fn set_up(&mut self, rules: &str, position: &str, roll: &str) {
        let mut session = session_at(rules, position);
        if !roll.is_empty() {
            session.roll_as(roll.parse().unwrap()).unwrap();
        }
        self.change(|state| opening::open_new(state, session));
    }

    /// Returns what the game then stops for.
    fn enter(&mut self, steps: &str) -> Option<Surprise> {
        self.change(|state| typing::type_move(state.controller_mut().unwrap(), steps));
        self.stopped_for()
    }

    fn stopped_for(&self) -> Option<Surprise> {
        guidance::explanation(self.table()).map(|explanation| explanation.surprise)
    }

    fn signs(&self, sign: Sign) -> Vec<String> {
        let signs = &guidance::explanation(self.table()).unwrap().signs;
        signs.iter().filter(|each| each.1 == sign).map(|(cell, _)| cell.to_string()).collect()
    }

    fn skirmish(&mut self, steps: &str) -> Option<Surprise> {
        self.set_up(SOLDIERS, SKIRMISH, "");
        self.enter(steps)
    }

    fn join_class_as(&mut self, pupil: &str) {
        class_state::join(&mut self.state.store, "link", pupil);
        self.state.reread();
    }
}

#[test]
fn each_ruleset_is_introduced_once_even_across_tabs() {
    let browser = Browser::default();
    let mut tab = browser.open("");
    let kinds = ["latrunculi", "scripta", "latrunculi ruleset=seneca"];
    assert_eq!(kinds.map(|kind| tab.begin(rules(kind))), [true; 3]);
    assert!(!tab.begin(rules("latrunculi goal=3")));
    assert!(!browser.open("").begin(rules("scripta pieces=3")));
    assert_eq!(tab.moves(), [""; 0]);
}

#[test]
fn the_pieces_invite_until_the_first_move_of_the_first_game() {
    let mut tab = Browser::default().open(TWO_PEOPLE);
    assert!(guidance::is_inviting(tab.table()));
    assert_eq!(tab.table().next_change(), None);
    tab.enter("a2-a3");
    assert!(!guidance::is_inviting(tab.table()));
    tab.begin(rules("latrunculi"));
    assert!(!guidance::is_inviting(tab.table()));
}

#[test]
fn the_introduction_can_be_asked_for_and_leaves_the_game_as_it_was() {
    let mut tab = Browser::default().open(TWO_PEOPLE);
    tab.enter("a2-a3");
    opening::act(&mut tab.state, Action::Introduce);
    assert!(guidance::is_introducing(tab.table()));
    tab.change(|_| {});
    assert!(tab.table().is_at_rest() && !guidance::is_inviting(tab.table()));
    assert_eq!(tab.moves(), ["a2-a3"]);
}

#[test]
fn a_capture_is_explained_once_and_waits_for_the_player() {
    let browser = Browser::default();
    let mut tab = browser.open("");
    assert_eq!(tab.skirmish("d1-d3"), Some(Surprise::Captured));
    assert_eq!(
        (tab.signs(Sign::Danger), tab.signs(Sign::Look)),
        (vec!["c3".into()], vec!["b3".into(), "d3".into()])
    );
    assert_eq!(tab.table().next_change(), None);
    tab.act(Action::Primary);
    assert_eq!((tab.stopped_for(), tab.moves().len()), (None, 1));

    let mut later = browser.open("");
    assert_eq!(later.skirmish("d1-d3"), None);
    assert_eq!(later.skirmish("e1-e5"), Some(Surprise::SafeBetween));
    assert_eq!(later.signs(Sign::Look), ["d5", "f5"]);
}

#[test]
fn a_prisoner_is_explained_with_its_guards() {
    let mut tab = Browser::default().open("");
    let position = "xx..../....../....../.ox.../...o../o..... light 0";
    tab.set_up("latrunculi ruleset=seneca board=6x6", position, "");
    assert_eq!(tab.enter("d2-d3"), Some(Surprise::Held));
    assert_eq!(tab.signs(Sign::Look), ["b3", "d3"]);
}

#[test]
fn each_surprise_of_a_race_is_shown_where_it_happens() {
    let race = |position, roll| {
        let mut tab = Browser::default().open("");
        tab.set_up("scripta pieces=3 dice=2", position, roll);
        tab
    };
    let mut hit = race("5:2,9:1 8:1,30:2 light", "31");
    assert_eq!(hit.enter("31 3:5-8 1:9-10"), Some(Surprise::Hit));
    assert_eq!(hit.signs(Sign::Look), ["dark-bar"]);

    let mut blocked = race("5:2,20:1 8:2,30:1 light", "31");
    assert_eq!(blocked.enter("5-8"), Some(Surprise::Blocked));
    assert_eq!(blocked.signs(Sign::Stop), ["8"]);

    let missed = race("5:3 6:2,30:1 light", "31");
    assert_eq!(missed.stopped_for(), Some(Surprise::MissedTurn));
    assert_eq!(missed.signs(Sign::Stop)[0], "6");

    let forced = race("5:1,off:2 20:3 light", "31");
    assert_eq!(forced.stopped_for(), Some(Surprise::MustPlay));
    let arrows = &guidance::explanation(forced.table()).unwrap().arrows;
    let [first, second] = [0, 1].map(|die| arrows[die].map(|cell| cell.to_string()));
    assert_eq!([&first[0], &first[1], &second[1]], ["5", &second[0], "9"]);

    let mut waiting = race("5:1,9:1,36:1 20:3 light", "");
    waiting.change(|_| {});
    assert_eq!(waiting.stopped_for(), Some(Surprise::WaitAtHome));
    assert_eq!(
        (waiting.signs(Sign::Safe), waiting.signs(Sign::Look).len()),
        (vec!["36".into()], 2)
    );
}

#[test]
fn one_game_stops_three_times_at_most_even_across_reloads() {
    let mut most = 0;
    for seed in 0..6 {
        let mut tab =
            Browser::default().open(&format!("rules=scripta pieces=4, dark=human, seed={seed}"));
        let mut stops = 0;
        while tab.table().session().outcome().is_none() {
            if tab.stopped_for().is_some() {
                stops += 1;
                tab.reload();
            } else {
                let turn = tab.table().legal_moves().pop().unwrap();
                tab.enter(&turn.to_string());
            }
        }
        most = most.max(stops);
    }
    assert_eq!(most, 3);
}

#[test]
fn hasty_taps_skip_to_an_explanation_and_not_past_it() {
    let mut tab = Browser::default().open("");
    tab.set_up(SOLDIERS, SKIRMISH, "");
    tab.change(|state| {
        let controller = state.controller_mut().unwrap();
        typing::type_move(controller, "d1-d3");
        for square in ["a6", "a5"] {
            moving::tap(controller, Cell::of(Side::Dark, place(square)));
        }
    });
    assert_eq!((tab.stopped_for(), tab.moves().len()), (Some(Surprise::Captured), 1));
}

#[test]
fn a_capture_is_explained_by_the_two_that_made_it() {
    let mut tab = Browser::default().open("");
    tab.set_up(SOLDIERS, "x....x/....../..o.../.ox.../..o.../...o.. light 0", "");
    tab.change(|state| typing::type_move(state.controller_mut().unwrap(), "d1-d3"));
    let arrows = &guidance::explanation(tab.state.controller().unwrap()).unwrap().arrows;
    let captors: Vec<_> = arrows.iter().map(|[from, _]| from.place.to_string()).collect();
    assert_eq!(captors, ["b3", "d3"]);
}

#[test]
fn a_piece_in_the_hand_shows_the_block_that_stops_it() {
    let mut tab = Browser::default().open("");
    tab.set_up("scripta pieces=2", "8:1,20:1 14:2 light", "631");
    let blocks = ["8", "20"].map(|point| {
        tab.change(|state| {
            let controller = state.controller_mut().unwrap();
            moving::put_back(controller);
            moving::tap(controller, Cell::of(Side::Light, place(point)));
            moving::block_ahead(controller)
        })
    });
    assert_eq!(blocks, [Some(place("14")), None]);
}

#[test]
fn nothing_stops_a_game_that_the_host_plays() {
    let mut tab = Browser::default().open("");
    tab.set_up(SOLDIERS, SKIRMISH, "");
    tab.play("d1-d3");
    assert_eq!(tab.stopped_for(), None);
}

#[test]
fn one_setting_turns_it_all_off() {
    let mut tab = Browser::default().open("");
    tab.change(|state| settings::put(state, "explanations", "off"));
    assert!(!tab.begin(rules("latrunculi")));
    assert_eq!(tab.skirmish("d1-d3"), None);
}

#[test]
fn the_next_pupil_sees_it_afresh_and_the_tablets_owner_does_not() {
    let mut tab = Browser::default().open("");
    let mut sees = |pupil| {
        tab.join_class_as(pupil);
        (tab.begin(rules("scripta")), tab.skirmish("d1-d3").is_some())
    };
    let seen = ["", "anna", "anna", "ann", ""].map(&mut sees);
    assert_eq!(seen, [true, true, false, true, false].map(|is_new| (is_new, is_new)));
}

#[test]
fn what_a_release_has_shown_is_not_shown_again() {
    let browser = Browser::default();
    browser.set("shown", include_str!("../../data/stored/shown-v1.json"));
    let mut tab = browser.open("");
    assert_eq!([tab.begin(rules("latrunculi")), tab.begin(rules("scripta"))], [false, true]);
    assert_eq!(tab.skirmish("d1-d3"), None);
    tab.join_class_as("k3x9");
    assert_eq!([tab.begin(rules("latrunculi")), tab.begin(rules("scripta"))], [true, false]);
}
