//! Several players on one device.

use lusoria::ai::Level;
use lusoria::app::controller::Action;
use lusoria::app::drafts::DRAFTS;
use lusoria::app::library::{Newcomers, News};
use lusoria::app::new_game::{FormChange, Player};
use lusoria::app::players::{self, rivalry};
use lusoria::app::{
    Dialog, importing, library, navigation, opening, opponent, other_tabs, progress, settings,
};
use lusoria::games::GameKind::Latrunculi;
use lusoria::games::Side;
use lusoria::session::Setup;

use super::migration::{ALL_IN_SETTINGS, assert_has_the_sample};
use super::opponents::WIN;
use super::{Browser, Tab};

const SMALL: &str = "latrunculi board=6x6 goal=2";

impl Tab {
    pub(super) fn add(&mut self, nickname: &str) -> String {
        self.change(|state| players::add(state, nickname, "owl"));
        self.state.player.clone()
    }

    pub(super) fn choose(&mut self, id: &str) {
        self.change(|state| players::choose(state, id));
    }

    fn nicknames(&self) -> Vec<&str> {
        self.state.roster.present().map(|profile| profile.nickname.as_str()).collect()
    }

    /// Wins a rated game, and finishes a lesson of this name.
    fn achieve(&mut self, lesson: &str) {
        let setup = Setup::new(SMALL.parse().unwrap()).against(Level::TIRO);
        self.change(|state| opening::start(state, setup));
        self.play_both(&WIN);
        self.change(|state| progress::finish_task(&mut state.store, lesson));
        self.change(navigation::go_home);
    }

    /// The games, rated games and lessons that a player has.
    fn things_of(&mut self, id: &str) -> (usize, usize, String) {
        self.choose(id);
        self.change(navigation::show_library);
        let state = &self.state;
        let rated = state.results.rating(Latrunculi).games();
        (state.library.entries.len(), rated, state.progress.tasks.join(" "))
    }

    pub(super) fn backup(&mut self) -> String {
        self.change(library::backup)
    }

    pub(super) fn start_between(&mut self, light: &str, dark: &str) {
        self.start_with([
            FormChange::Rules(SMALL.parse().unwrap()),
            FormChange::Player(Side::Dark, Player::Person),
            FormChange::Seat(Side::Light, Some(light.to_owned())),
            FormChange::Seat(Side::Dark, Some(dark.to_owned())),
        ]);
    }

    fn score(&self) -> [u32; 2] {
        let seated = self.state.game.as_ref().unwrap().labels.seated();
        let score = rivalry::score(&self.state, Latrunculi, &seated).unwrap();
        [score.light, score.dark]
    }
}

fn one_of_each(lesson: &str) -> (usize, usize, String) {
    (1, 1, lesson.to_owned())
}

/// Each has won one game, and finished a lesson that has their name.
fn device_of<const N: usize>(nicknames: [&str; N]) -> (Browser, Tab, [String; N]) {
    let browser = Browser::default();
    let mut tab = browser.open("");
    let ids = nicknames.map(|nickname| {
        let id = tab.add(nickname);
        tab.achieve(nickname);
        id
    });
    (browser, tab, ids)
}

#[test]
fn what_an_earlier_release_stored_is_the_first_players_and_a_second_does_not_touch_it() {
    let browser = Browser::with(ALL_IN_SETTINGS);
    let mut tab = browser.open("");
    let before = browser.contents();
    let ben = tab.add("Ben");
    assert_eq!(tab.nicknames(), ["", "Ben"]);
    assert_eq!(tab.things_of(&ben), (0, 0, String::new()));
    assert_eq!(tab.state.class.pupil, "2718281828");
    tab.achieve("Ben");
    tab.change(|state| settings::put(state, "level/scripta", "5"));

    let after = browser.contents();
    assert!(before.iter().all(|(key, value)| after[key] == *value));
    tab.choose(&tab.state.roster.first.clone());
    assert_has_the_sample(&tab);
}

#[test]
fn only_a_new_tab_on_a_device_with_several_players_asks() {
    let (browser, mut tab, [anna]) = device_of(["Anna"]);
    assert!(!players::must_ask(&browser.open("").state));
    tab.add("Ben");
    assert!(players::must_ask(&browser.open("").state));
    assert!(!players::must_ask(&browser.open("ui=game").state));
    assert!(browser.open("kiosk=60").state.roster.all.is_empty());
    tab.choose(&anna);
    tab.reload();
    assert!(!players::must_ask(&tab.state));
    assert_eq!(tab.state.player, anna);
}

#[test]
fn two_tabs_are_two_players_even_with_one_nickname() {
    let (browser, mut first, [anna, other]) = device_of(["Anna", "Anna"]);
    let mut second = browser.open("");
    first.choose(&anna);
    second.choose(&other);
    first.reload();
    first.achieve("more");
    second.change(|state| other_tabs::catch_up(state, &[None]));
    assert_eq!(second.state.player, other);
    assert_eq!(second.things_of(&other), one_of_each("Anna"));
    assert_eq!(second.things_of(&anna), (2, 2, "Anna more".to_owned()));
}

#[test]
fn each_player_climbs_their_own_ladder() {
    let (_, mut tab, _) = device_of(["Anna"]);
    assert!(opponent::ladder(&tab.state, Latrunculi).level > Level::TIRO);
    tab.add("Ben");
    assert_eq!(opponent::ladder(&tab.state, Latrunculi).level, Level::EASIEST);
}

#[test]
fn a_friends_link_finds_its_game_whoever_is_chosen() {
    let mut tab = Tab::inviting("latrunculi", None);
    let reply = Tab::invited(&tab.play_sequence(0)).play_sequence(0);
    let ben = tab.add("Ben");
    tab.import(&reply);
    assert_eq!(tab.moves().len(), 2);
    assert_eq!(tab.state.player, tab.state.roster.first);
    assert_eq!(tab.things_of(&ben).0, 0);
}

#[test]
fn a_removed_player_comes_back_whole_and_a_deleted_one_leaves_nothing() {
    for removed in 0..2 {
        let (browser, mut tab, ids) = device_of(["Anna", "Ben"]);
        let [gone, kept] =
            [removed, 1 - removed].map(|index| (&ids[index], ["Anna", "Ben"][index]));
        tab.choose(gone.0);
        tab.state.store.put_text(&DRAFTS, &format!("draft/name/{}", gone.0), gone.1);
        tab.change(|state| players::delete(state, gone.0));
        tab.change(|state| players::remove(state, gone.0));
        assert_eq!((tab.nicknames(), &tab.state.player), (vec![kept.1], kept.0));
        tab.change(|state| players::remove(state, kept.0));
        tab.change(|state| players::bring_back(state, gone.0));
        assert_eq!(tab.nicknames(), ["Anna", "Ben"]);
        assert_eq!(tab.things_of(gone.0), one_of_each(gone.1));

        tab.change(|state| players::remove(state, gone.0));
        tab.change(|state| players::delete(state, gone.0));
        assert!(!format!("{:?}", browser.contents()).contains(gone.1));
        assert_eq!(tab.state.store.game_ids().len(), 1);
        assert_eq!(tab.things_of(kept.0), one_of_each(kept.1));
    }
}

#[test]
fn backups_that_go_to_and_fro_never_mix_two_players() {
    let (_, mut home, [anna, ben]) = device_of(["Anna", "Ben"]);
    let (_, mut school, [cleo, dan]) = device_of(["Cleo", "Dan"]);
    for _ in 0..2 {
        school.import(&home.backup());
        home.import(&school.backup());
    }
    let mut empty = Browser::default().open("");
    empty.import(&school.backup());
    for tab in [&mut home, &mut school, &mut empty] {
        assert_eq!(tab.nicknames().len(), 4);
        for (id, lesson) in [(&anna, "Anna"), (&ben, "Ben"), (&cleo, "Cleo"), (&dan, "Dan")] {
            assert_eq!(tab.things_of(id), one_of_each(lesson));
        }
    }
}

#[test]
fn a_device_with_no_players_keeps_its_own_things_apart_from_a_backups() {
    let (other_browser, mut other, [anna]) = device_of(["Anna"]);
    for attributes in ["", "storage=museum"] {
        let browser = Browser::default();
        browser.open("").achieve("mine");
        browser.open(attributes).import(&other_browser.open(attributes).backup());

        let mut tab = browser.open("");
        assert_eq!(tab.nicknames().len(), 2);
        assert_eq!(tab.things_of(&tab.state.roster.first.clone()), one_of_each("mine"));
        assert_eq!(tab.things_of(&anna), other.things_of(&anna));
    }
}

#[test]
fn a_restored_backup_tells_which_players_and_games_are_new() {
    let news = |added, known, players, has_unnamed| {
        Some(News::Imported { added, known, backup: Some(Newcomers { players, has_unnamed }) })
    };
    let (_, mut home, _) = device_of(["Anna", "Ben"]);
    let backup = home.backup();
    let (_, school, _) = device_of(["Cleo"]);
    let mut used = Browser::default().open("");
    used.achieve("mine");
    for (mut tab, has_unnamed) in
        [(Browser::default().open(""), false), (school, false), (used, true)]
    {
        tab.import(&backup);
        assert_eq!(tab.state.library.news, news(2, 0, 2, has_unnamed));
        tab.import(&backup);
        assert_eq!(tab.state.library.news, news(0, 2, 0, false));
    }
}

#[test]
fn a_player_who_has_since_taken_a_nickname_stays_one_player() {
    let mut phone = Browser::default().open("");
    phone.achieve("early");
    let mut laptop = Browser::default().open("");
    laptop.import(&phone.backup());
    phone.change(|state| players::edit(state, None, "Anna", "owl"));
    laptop.import(&phone.backup());
    assert_eq!(laptop.nicknames(), ["Anna"]);
    assert_eq!(laptop.things_of(&phone.state.player), one_of_each("early"));
}

#[test]
fn a_backup_that_names_nobody_is_asked_about() {
    let mut old = Browser::default().open("");
    old.achieve("old");
    let backup = old.backup();
    for claimant in 0..3 {
        let (_, mut tab, ids) = device_of(["Anna", "Ben"]);
        tab.import(&backup);
        assert!(matches!(tab.state.navigation.dialog, Some(Dialog::WhoseBackup(_))));
        tab.change(|state| importing::restore_for(state, ids.get(claimant).cloned()));
        let all: Vec<_> = tab.state.roster.present().map(|profile| profile.id.clone()).collect();
        let lessons: Vec<_> = all.iter().map(|id| tab.things_of(id)).collect();
        let both = |lesson: &str| (2, 2, format!("{lesson} old"));
        let expected = [
            vec![both("Anna"), one_of_each("Ben")],
            vec![one_of_each("Anna"), both("Ben")],
            vec![one_of_each("Anna"), one_of_each("Ben"), one_of_each("old")],
        ];
        assert_eq!(lessons, expected[claimant]);
    }
}

#[test]
fn restoring_removes_nobody() {
    let (_, mut tab, [_, ben]) = device_of(["Anna", "Ben"]);
    let with_ben = tab.backup();
    tab.change(|state| players::remove(state, &ben));
    let without_ben = tab.backup();
    for backup in [with_ben, without_ben] {
        tab.import(&backup);
        assert_eq!(tab.nicknames(), ["Anna", "Ben"]);
    }
}

#[test]
fn the_score_follows_the_players_and_the_weaker_gets_a_head_start() {
    let (_, mut tab, [anna, ben, cleo]) = device_of(["Anna", "Ben", "Cleo"]);
    tab.choose(&anna);
    for _ in 0..2 {
        tab.start_between(&anna, &ben);
        tab.play_both(&WIN);
    }
    assert_eq!(tab.score(), [2, 0]);
    tab.act(Action::Undo);
    tab.act(Action::Resign(Side::Light));
    assert_eq!(tab.score(), [2, 0]);

    tab.start_between(&ben, &anna);
    assert_eq!(tab.score(), [0, 2]);
    assert_eq!(tab.session().setup().seats.light.name, "Ben");
    tab.play_both(&WIN[..2]);
    tab.act(Action::Resign(Side::Light));
    tab.reload();
    tab.change(rivalry::rematch_with_head_start).unwrap();
    assert_eq!(tab.session().setup().head_start(), Some((Side::Light, 3)));
    assert_eq!(tab.score(), [0, 3]);

    tab.start_between(&anna, &cleo);
    assert_eq!(tab.score(), [0, 0]);
    assert_eq!(tab.things_of(&ben).0, 5);
    assert_eq!(tab.things_of(&cleo).0, 1);
}

#[test]
fn the_stored_sample_opens() {
    let mut tab = Browser::default().open("");
    tab.import(include_str!("../../data/stored/backup-players.json"));
    let roster = tab.state.roster.all.clone();
    let [anna, ben, cleo] = ["Anna", "Ben", "Cleo"]
        .map(|nickname| roster.iter().find(|each| each.nickname == nickname).unwrap());
    assert_eq!((ben.picture.as_str(), cleo.is_removed), ("lion", true));
    assert_eq!(tab.things_of(&anna.id), (2, 0, String::new()));
    assert_eq!(tab.things_of(&ben.id), (1, 0, "latrunculi-1".to_owned()));
    tab.start_between(&anna.id, &ben.id);
    assert_eq!(tab.score(), [1, 0]);
}
