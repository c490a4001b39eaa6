use lusoria::ai::Level;
use lusoria::app::class_state::PUPILS;
use lusoria::app::controller::{Action, Seek};
use lusoria::app::import::{ImportError, MOST_GAMES};
use lusoria::app::library::{News, Tally};
use lusoria::app::{importing, library, navigation, opening};
use lusoria::games::{GameKind, Side};
use lusoria::session::{MatchTerms, Setup};

use super::{Browser, TWO_PEOPLE, Tab};
use crate::saves::{self, assert_is_the_sample};
use crate::support::rules;

fn titles(tab: &Tab) -> Vec<String> {
    let outlines = tab.state.library.entries.iter().map(|entry| entry.outline.clone());
    outlines.map(|outline| outline.map_or("damaged".into(), |outline| outline.title)).collect()
}

fn losses(tab: &mut Tab, level: usize, game: GameKind) -> u32 {
    tab.change(navigation::show_library);
    Tally::against(Level::ALL[level], game, &tab.state.library.entries).lost
}

#[test]
fn every_version_of_a_backup_opens_whole() {
    let mut tab = Browser::default().open("");
    tab.import(include_str!("../../data/stored/backup-v1.json"));
    assert!(!tab.state.preferences.sound());
    assert_is_the_sample(&library::stored_game(&mut tab.state, "5f0c2a9be1d34c77").unwrap().1);
    let (_, latrunculi) = library::stored_game(&mut tab.state, "09d1e6b27a40c835").unwrap();
    assert_eq!(latrunculi.game().move_texts(), ["e2-e4", "f7-f4", "g2-g4", "a7-a5"]);
    assert_eq!(latrunculi.outcome().unwrap().to_string(), "light resign");

    let browser = Browser::default();
    let mut tab = browser.open("");
    tab.import(include_str!("../../data/stored/backup-v2.json"));
    let (save, session) = library::stored_game(&mut tab.state, "5f0c2a9be1d34c77").unwrap();
    assert_is_the_sample(&session);
    assert_eq!((save.labels.received, save.labels.flipped), (Some(1), Some(true)));
    assert_eq!(tab.state.store.entries(&PUPILS)["2718281828"]["nickname"], "Zoë");
    assert!(browser.get("results").unwrap().contains("Marcus"));
    assert_eq!(browser.get("language").unwrap(), "la");
    assert!(!browser.open("storage=gallery 2").state.preferences.sound());
    tab.change(opening::edit_again);
    let position = tab.state.controller().unwrap().editor().unwrap().position().unwrap();
    assert_eq!(position.to_string(), "bar:1,8:2 1:1,off:2 dark");
}

#[test]
fn a_restore_keeps_a_games_name_from_either_side() {
    let (mut home, mut away) = (Browser::default().open(TWO_PEOPLE), Browser::default().open(""));
    home.play("a2-a4");
    let id = home.state.game.as_ref().unwrap().id.clone();
    away.import(&library::backup(&mut home.state));
    away.change(|state| library::rename(state, &id, "Ides"));
    home.play("a7-a6");
    let (longer, named) = (library::backup(&mut home.state), library::backup(&mut away.state));
    away.import(&longer);
    home.import(&named);
    for tab in [&mut home, &mut away] {
        assert_eq!(titles(tab), ["Ides"]);
        tab.change(|state| opening::resume(state, &id));
        assert_eq!(tab.moves(), ["a2-a4", "a7-a6"]);
    }
}

#[test]
fn a_damaged_game_that_is_deleted_and_restored_is_sound_again() {
    let browser = Browser::default();
    browser.set("game/a", saves::VERSION_1);
    let mut tab = browser.open("");
    let backup = library::backup(&mut tab.state);
    browser.set("game/a", &saves::VERSION_1.replace("yaF5UQ", "yaF5Ug"));
    tab.change(navigation::show_library);
    tab.change(|state| opening::resume(state, "a"));
    assert_eq!(titles(&tab), ["damaged"]);
    tab.change(|state| library::delete(state, "a"));
    tab.import(&backup);
    assert_eq!(titles(&tab), ["Rainy Tuesday"]);
}

#[test]
fn a_matchs_game_counts_once_and_only_for_whoever_played_it() {
    let mut tab = Browser::default().open("");
    let terms = Some(MatchTerms { to: 3, double: false });
    tab.change(|state| opening::start(state, Setup { terms, ..Setup::new(rules("latrunculi")) }));
    tab.act(Action::Resign(Side::Light));
    tab.act(Action::Primary);
    tab.act(Action::Resign(Side::Light));
    let link = tab.state.controller().unwrap().session().link();
    tab.change(lusoria::app::analysis::replay);
    tab.act(Action::Seek(Seek::End));
    tab.change(opening::branch);
    assert_eq!(losses(&mut tab, 2, GameKind::Latrunculi), 2);
    assert_eq!(tab.state.library.entries.len(), 2);

    let mut friend = Browser::default().open("");
    friend.import(&link);
    friend.act(Action::Primary);
    friend.act(Action::Resign(Side::Light));
    assert_eq!(losses(&mut friend, 2, GameKind::Latrunculi), 1);
}

#[test]
fn a_first_version_save_counts_unless_it_was_imported() {
    for (origin, lost) in [("||0|2|", 1), ("", 0)] {
        let browser = Browser::default();
        browser.set("game/a", &saves::VERSION_1.replace("||0|2|", origin));
        let mut tab = browser.open("");
        assert_eq!(losses(&mut tab, 3, GameKind::Scripta), lost);
        assert_eq!(losses(&mut tab, 2, GameKind::Scripta), 0);
        assert_eq!(losses(&mut tab, 3, GameKind::Latrunculi), 0);
    }
}

#[test]
fn one_import_has_a_limit_of_games() {
    let mut tab = Browser::default().open("");
    let too_many = "Rules: scripta\n".repeat(MOST_GAMES + 1);
    assert_eq!(
        importing::import(&mut tab.state, &too_many, too_many.len()),
        Err(ImportError::TooManyGames)
    );
    tab.import(&"Rules: scripta\n".repeat(MOST_GAMES));
    assert_eq!(
        tab.state.library.news,
        Some(News::Imported { added: MOST_GAMES, known: 0, backup: None })
    );
}

#[test]
fn a_link_among_other_things_is_not_passed_over() {
    let mut sender = Browser::default().open(TWO_PEOPLE);
    sender.play("a2-a4");
    sender.play("a7-a6");
    let link =
        format!("https://museum.example/{}", sender.state.controller().unwrap().session().link());
    for before in ["Rules: scripta", "Rules: latrunculi", "Rules: latrunculi\n1. a2-a4"] {
        let mut tab = Browser::default().open("");
        tab.import(&format!("{before}\n{link}"));
        assert_eq!(tab.moves(), ["a2-a4", "a7-a6"], "{before}");
    }
    let mut tab = Browser::default().open("");
    let both = format!("Rules: latrunculi\n1. b2-b4\n{link}");
    assert_eq!(importing::import(&mut tab.state, &both, both.len()), Err(ImportError::TwoGames));
    tab.import("For you: https://museum.example/#c=WzEs");
    let request = tab.state.navigation.request;
    assert!(
        matches!(request, Some(lusoria::app::navigation::Request::ClassLinks(links)) if links.ends_with("#c=WzEs"))
    );
}
