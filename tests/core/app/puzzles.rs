//! What is stored of a player's puzzles.

use lusoria::app::{class_state, library, players, puzzles};
use lusoria::games::GameKind::Latrunculi;
use lusoria::teach::puzzles::Attempt::{Hinted, Missed, Solved};
use lusoria::teach::puzzles::run::Runs;
use lusoria::teach::puzzles::{Entry, Log, RatedPuzzle, daily};

use super::{Browser, Tab};

const STORED: &str = include_str!("../../data/stored/puzzles-v1.json");

impl Tab {
    fn put_puzzle_entries(&mut self, entries: &[(&str, &str)]) {
        for (id, text) in entries {
            self.change(|state| puzzles::put(state, id, text));
        }
    }

    fn puzzle_entries(&self) -> Vec<Entry> {
        let mut entries = Vec::from_iter(puzzles::entries(&self.state));
        entries.sort();
        entries
    }
}

fn latrunculi(count: i32) -> Vec<RatedPuzzle> {
    let puzzle = |number| RatedPuzzle {
        name: format!("latrunculi-puzzle-{number}"),
        grade: 1,
        difficulty: 1000 + number,
        themes: Vec::new(),
        has_usual_rules: true,
        is_done: false,
    };
    (1..=count).map(puzzle).collect()
}

#[test]
fn the_sample_opens() {
    let browser = Browser::default();
    browser.set("puzzles", STORED);
    let entries = browser.open("").puzzle_entries();
    let log = Log::read(latrunculi(72), &entries);
    assert_eq!(log.rating().history, [900, 1040, 940, 797]);
    assert_eq!(log.missed(), ["latrunculi-puzzle-30"]);
    let runs = Runs::read(Latrunculi, &entries);
    let run = runs.latest.unwrap();
    assert_eq!((runs.best, run.score(), run.time_left(0)), (2, 2, 138_750));
    assert_eq!(daily::attempts(&entries, "2027-01-05"), [Missed, Hinted, Solved]);
}

#[test]
fn two_tabs_and_a_backup_keep_the_first_try_the_latest_and_the_best() {
    let first = ("first/p", "1800000000 m 900");
    let latest = ("later/p", "1800090000 s 900");
    let best = ("best/scripta", "012");
    let one = [first, ("later/p", "1800050000 m 900"), best];
    let other = [("first/p", "1800000009 s 900"), latest, ("best/scripta", "009")];
    let merged = [best, first, latest].map(|(id, text)| (id.to_owned(), text.to_owned()));
    for (earlier, later) in [(one, other), (other, one)] {
        let browser = Browser::default();
        let [mut tab, mut second_tab] = [browser.open(""), browser.open("")];
        tab.put_puzzle_entries(&earlier);
        let backup = tab.change(library::backup);
        second_tab.put_puzzle_entries(&later);
        assert_eq!(tab.puzzle_entries(), merged);

        let mut elsewhere = Browser::default().open("");
        elsewhere.put_puzzle_entries(&later);
        elsewhere.import(&backup);
        assert_eq!(elsewhere.puzzle_entries(), merged);
    }
}

#[test]
fn another_player_a_pupil_and_a_visitor_neither_see_nor_change_the_rating() {
    let browser = Browser::default();
    browser.set("puzzles", STORED);
    let strangers: [fn(&Browser) -> Tab; 4] = [
        |browser| browser.open("kiosk=90"),
        |browser| browser.open("storage=none"),
        |browser| {
            let mut tab = browser.open("");
            tab.change(|state| class_state::join(&mut state.store, "#a=link", "7"));
            tab.change(|state| state.reread());
            tab
        },
        |browser| {
            let mut tab = browser.open("");
            tab.change(|state| class_state::join(&mut state.store, "", ""));
            tab.change(|state| players::add(state, "Livia", "owl"));
            tab
        },
    ];
    for (open, is_kept) in strangers.into_iter().zip([false, false, false, true]) {
        let mut tab = open(&browser);
        tab.put_puzzle_entries(&[("first/p", "1800000000 m 900")]);
        assert_eq!((tab.puzzle_entries().len(), puzzles::are_kept(&tab.state)), (1, is_kept));
        assert_eq!(browser.get("puzzles").unwrap(), STORED);
    }
}

#[test]
fn the_log_stops_growing_when_every_puzzle_has_been_tried() {
    let mut log = Log::read(latrunculi(100), &[]);
    let mut stored = std::collections::BTreeMap::new();
    for step in 0..3 * 365 {
        let now = 1_800_000_000 + step * 86_400 / 3;
        let name = log.next(None, now).unwrap().to_owned();
        stored.extend(log.add(&name, if step % 4 == 0 { Missed } else { Solved }, now));
    }
    assert!(!log.has_new());
    assert!(serde_json::to_string(&stored).unwrap().len() < 100 * 100);
}
