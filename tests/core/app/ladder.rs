//! The way up from level 0, and what is offered after a game.

use lusoria::ai::Level;
use lusoria::app::controller::Action;
use lusoria::app::ladder::{Ladder, PlayedGame};
use lusoria::app::new_game::{FormChange, Player};
use lusoria::app::opponent::{self, NextGame, NextStep};
use lusoria::app::rating::RatedGame;
use lusoria::app::{library, navigation, opening};
use lusoria::games::GameKind::{Latrunculi, Scripta};
use lusoria::games::{Preset, Side};
use lusoria::session::Setup;

use super::opponents::WIN;
use super::{Browser, Tab};

const SMALL: &str = "rules=latrunculi board=6x6 goal=2";
/// The same game as [`WIN`], where Dark begins.
const WIN_SECOND: [&str; 8] =
    ["f5-f4", "a2-a3", "b5-b3", "c2-c3", "e5-e3", "d2-d3", "a5-a4", "f2-f3"];

impl Tab {
    fn setup(&self) -> &Setup {
        self.state.controller().unwrap().session().setup()
    }

    fn level(&self) -> String {
        self.setup().opponent().unwrap().to_string()
    }

    fn begins(&self) -> bool {
        self.state.controller().unwrap().session().position().turn() == Side::Light
    }

    fn win(&mut self) {
        self.play_both(if self.begins() { &WIN } else { &WIN_SECOND });
    }

    fn lose(&mut self) {
        self.play_both(if self.begins() { &WIN[..2] } else { &WIN_SECOND[..3] });
        self.act(Action::Resign(Side::Light));
    }

    fn next(&mut self, next: NextGame) {
        self.change(|state| opponent::play_next(state, next));
    }

    fn step(&self) -> NextStep {
        opponent::next_step(&self.state).unwrap()
    }
}

fn level(text: &str) -> Level {
    Level::parse(text).unwrap()
}

/// The levels that follow these results: `W` is a clear win, `w` a close one, and `l` a loss.
fn climb(results: &str) -> String {
    let mut ladder = Ladder::starting_at(Level::EASIEST);
    let after = |letter| {
        let half_points = if letter == 'l' { 0 } else { 2 };
        let result = RatedGame { date: 0, level: ladder.level, half_points };
        ladder.add(PlayedGame { result, is_clear: letter == 'W' });
        ladder.level.to_string()
    };
    results.chars().map(after).collect::<Vec<_>>().join(" ")
}

#[test]
fn strides_grow_with_a_run_of_wins_and_are_longest_for_a_newcomer_who_wins_clearly() {
    assert_eq!(climb("WWWWWWW"), "0.5 2.5 3.5 4.5 5.5 6 6");
    assert_eq!(climb("wwww"), "0.2 0.6 1.4 2.2");
    assert_eq!(climb("lWlWW"), "0 0.2 0.2 0.4 0.8");
}

#[test]
fn a_newcomer_meets_level_0_and_each_win_leads_up_whichever_way_the_next_game_is_started() {
    let browser = Browser::default();
    let mut tab = browser.open(SMALL);
    assert_eq!((tab.level(), opponent::next_step(&tab.state)), ("0".into(), None));
    tab.win();
    assert_eq!(tab.harder(), Some(level("0.5")));
    assert_eq!((tab.rated_games(), opponent::rating_news(&tab.state)), (0, None));
    tab.next(NextGame::Onwards);
    assert_eq!(tab.level(), "0.5");
    tab.win();
    tab.start_with([]);
    assert_eq!(tab.level(), "2.5");
    // Level 2.5 is nobody, so even a rematch moves on.
    tab.win();
    tab.act(Action::Primary);
    assert_eq!(tab.level(), "3.5");
    tab.win();
    assert_eq!(browser.open(SMALL).level(), "4.5");
    assert_eq!(browser.open("rules=scripta").level(), "0");
}

#[test]
fn a_win_with_help_leads_up_and_counts_once_however_often_it_is_replayed() {
    let mut tab = Browser::default().open(SMALL);
    tab.win();
    tab.act(Action::Undo);
    tab.play_both(&WIN[6..]);
    tab.reload();
    assert_eq!(tab.harder(), Some(level("0.5")));
}

#[test]
fn two_losses_in_a_row_bring_the_offer_of_an_easier_level_or_the_marks_of_danger() {
    let browser = Browser::default();
    let mut tab = browser.open(SMALL);
    for _ in 0..2 {
        tab.win();
        tab.next(NextGame::Onwards);
    }
    tab.lose();
    assert_eq!(
        tab.step(),
        NextStep { harder: None, easier: None, offers_dangers: false, meets_opponents: true }
    );
    tab.next(NextGame::Easier);
    assert!(tab.state.controller().unwrap().session().is_finished(), "it was not on offer");
    tab.next(NextGame::Onwards);
    assert_eq!(tab.level(), "2.5");
    tab.lose();
    let easier = Some(level("1"));
    assert_eq!(
        tab.step(),
        NextStep { harder: None, easier, offers_dangers: true, meets_opponents: true }
    );
    tab.next(NextGame::WithDangers);
    assert!(tab.state.preferences.marks_dangers() && tab.level() == "2.5");
    tab.lose();
    assert_eq!(
        tab.step(),
        NextStep { harder: None, easier, offers_dangers: false, meets_opponents: true }
    );
    tab.next(NextGame::Easier);
    tab.win();
    assert_eq!(browser.open(SMALL).level(), "1.2");
}

#[test]
fn at_level_0_only_the_marks_are_left_to_offer() {
    let mut tab = Browser::default().open(SMALL);
    tab.lose();
    tab.next(NextGame::Onwards);
    tab.lose();
    assert_eq!(
        tab.step(),
        NextStep { harder: None, easier: None, offers_dangers: true, meets_opponents: true }
    );
}

#[test]
fn whoever_has_chosen_a_level_keeps_it() {
    for chosen in ["0", "3"] {
        let browser = Browser::default();
        let mut tab = browser.open(SMALL);
        tab.start_with([FormChange::Player(Side::Dark, Player::Level(level(chosen)))]);
        tab.win();
        assert!(tab.harder().is_some());
        tab.act(Action::Primary);
        tab.win();
        assert_eq!([tab.level(), browser.open(SMALL).level()], [chosen; 2]);
    }
}

#[test]
fn a_form_whose_level_is_left_alone_chooses_none() {
    let mut tab = Browser::default().open(SMALL);
    let players = [Player::Person, Player::Level(Level::EASIEST)];
    tab.start_with(players.map(|player| FormChange::Player(Side::Dark, player)));
    tab.win();
    tab.start_with([FormChange::Game(Scripta)]);
    assert_eq!(tab.level(), "0");
    tab.start_with([FormChange::Game(Latrunculi)]);
    assert_eq!(tab.level(), "0.5");
}

#[test]
fn a_kiosks_visitor_climbs_and_the_next_one_starts_low() {
    let (browser, kiosk) = (Browser::default(), format!("{SMALL}, kiosk=on"));
    let mut tab = browser.open(&kiosk);
    tab.win();
    tab.next(NextGame::Onwards);
    assert_eq!(tab.level(), "0.5");
    assert_eq!([browser.open(&kiosk).level(), browser.open(SMALL).level()], ["0"; 2]);
}

#[test]
fn a_kiosk_keeps_its_editors_level() {
    let mut tab = Browser::default().open(&format!("{SMALL}, kiosk=on, dark=2"));
    tab.win();
    for _ in 0..2 {
        assert_eq!(tab.harder(), None);
        tab.next(NextGame::Onwards);
        tab.lose();
    }
    assert_eq!((tab.level(), tab.step().easier), ("2".into(), None));
}

#[test]
fn a_player_with_a_rating_from_before_starts_from_it() {
    let browser = Browser::default();
    browser.set("ratings", r#"{"rated/latrunculi/a/0":"1 2 2"}"#);
    let tab = browser.open(SMALL);
    let rating = tab.state.results.rating(Latrunculi);
    assert_eq!(rating.history(), [1018, 1180]);
    assert_eq!(tab.setup().opponent(), Some(rating.matched()));
    assert_eq!(opponent::usual_preset(&tab.state, Latrunculi), Preset::quick(Latrunculi));
}

#[test]
fn a_newcomer_who_loses_to_a_pages_strong_level_still_starts_low() {
    let browser = Browser::default();
    browser.open(&format!("{SMALL}, dark=6")).lose();
    assert_eq!(browser.open(SMALL).level(), "0");
}

#[test]
fn the_first_screen_opens_the_first_game_until_it_is_won() {
    let mut tab = Browser::default().open("");
    let [first, quick] =
        [Preset::first(Latrunculi), Preset::quick(Latrunculi)].map(|it| it.rules());
    assert_eq!(opponent::first_choices(&tab.state)[0], first);
    tab.change(|state| opening::start(state, opponent::game_of(state, first)));
    tab.play_both(&["a2-a4", "b7-b4", "c2-c4", "d7-d4", "e2-e4", "f7-f4", "g2-g4"]);
    tab.next(NextGame::Onwards);
    assert_eq!((tab.setup().rules, tab.level()), (quick, "0.5".into()));
    tab.change(navigation::go_home);
    assert_eq!(opponent::first_choices(&tab.state), [quick, Preset::first(Scripta).rules()]);
}

#[test]
fn level_0_is_not_taken_for_a_person_in_what_an_element_resumes() {
    let browser = Browser::default();
    browser.open(&format!("{SMALL}, dark=human")).play("a2-a3");
    let tab = browser.open(&format!("{SMALL}, dark=0"));
    assert_eq!((tab.level(), tab.moves().len()), ("0".into(), 0));
}

#[test]
fn a_stored_ladder_and_a_level_below_1_open_whole() {
    let mut tab = Browser::default().open("");
    tab.import(include_str!("../../data/stored/backup-ladder.json"));
    let ids: Vec<String> = tab.state.library.entries.iter().map(|entry| entry.id.clone()).collect();
    let opened = |id: &String| library::stored_game(&mut tab.state, id).unwrap().1;
    let levels: Vec<_> = ids.iter().map(opened).map(|game| game.setup().opponent()).collect();
    assert_eq!(levels, ["0.5", "0"].map(Level::parse));
    let ladder = opponent::ladder(&tab.state, Latrunculi);
    assert_eq!((ladder.level, ladder.losses_in_a_row), (level("0.5"), 1));
}
