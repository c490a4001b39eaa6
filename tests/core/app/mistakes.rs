//! Keeping the puzzles that are made of a player's own mistakes.

use lusoria::app::mistakes::{self, MOST_KEPT};
use lusoria::app::{class_state, progress};
use lusoria::games::Side;

use super::{Browser, Tab};

const STORED: &str = include_str!("../../data/stored/mistakes-v1.json");
const COLUMNS: &str = "| | latrunculi board=6x6 | x.x..x/....../ox.xo./....../....../o.o... light 0 \
                       | | gain 2 in 1 | c1-c4 | double-trap | | a1-a2";

impl Tab {
    fn keep_line(&mut self, line: &str) {
        self.change(|state| {
            let now = state.date();
            mistakes::keep(&mut state.store, line, now);
        });
    }

    fn keep(&mut self, number: usize) {
        self.keep_line(&format!("latrunculi-mistake-{number} {COLUMNS}"));
    }

    fn mistakes(&self) -> Vec<usize> {
        mistakes::read(&self.state.store).iter().map(|task| task.number as usize).collect()
    }
}

#[test]
fn the_latest_are_kept_once_each_whichever_tab_made_them() {
    let browser = Browser::default();
    let mut tabs = [browser.open(""), browser.open("")];
    progress::finish_task(&mut tabs[0].state.store, "latrunculi-mistake-0");
    for number in (0..MOST_KEPT + 2).chain([5]) {
        tabs[number % 2].keep(number);
    }
    assert_eq!(tabs[0].mistakes(), Vec::from_iter((2..MOST_KEPT + 2).rev()));
    let progress = browser.open("").state.progress;
    assert_eq!((progress.mistakes.len(), progress.tasks.len()), (MOST_KEPT, 0));
}

#[test]
fn each_player_has_their_own_and_a_backup_holds_them() {
    let mut tab = Browser::default().open("");
    let players = [("Anna", 1), ("Ben", 2)].map(|(nickname, number)| {
        let id = tab.add(nickname);
        tab.keep(number);
        (id, number)
    });
    let mut elsewhere = Browser::default().open("");
    elsewhere.import(&tab.backup());
    for (id, number) in players {
        elsewhere.choose(&id);
        assert_eq!(elsewhere.mistakes(), [number]);
    }
}

#[test]
fn only_the_sides_of_the_tabs_player_count_and_none_in_a_class_or_a_kiosk() {
    let sides = |attributes| mistakes::own_sides(&Browser::default().open(attributes).state);
    assert_eq!(sides("rules=latrunculi, light=2, dark=human"), [Side::Dark]);
    assert_eq!(sides("rules=latrunculi, dark=human"), Side::BOTH);
    assert_eq!(sides("rules=latrunculi, dark=human, kiosk=90"), []);

    let mut tab = Browser::default().open("");
    let [anna, ben] = ["Anna", "Ben"].map(|nickname| tab.add(nickname));
    tab.start_between(&anna, &ben);
    assert_eq!(mistakes::own_sides(&tab.state), [Side::Dark]);
    class_state::join(&mut tab.state.store, "link", "pupil");
    tab.state.reread();
    assert_eq!(mistakes::own_sides(&tab.state), []);
}

#[test]
fn the_stored_sample_opens_and_a_line_that_cannot_be_played_is_refused() {
    let browser = Browser::default();
    browser.set("mistakes", STORED);
    let mut tab = browser.open("");
    let line = format!("latrunculi-mistake-9 {COLUMNS}");
    for (good, bad) in
        [("c1-c4", "c1-d4"), ("gain 2", "gain"), ("x.x..x/", ""), ("mistake", "puzzle")]
    {
        tab.keep_line(&line.replace(good, bad));
    }
    let goals = mistakes::read(&tab.state.store).into_iter().map(|task| task.goals);
    assert_eq!(goals.collect::<Vec<_>>(), ["safe", "gain 2 in 1"]);
}
