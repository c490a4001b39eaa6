//! In tests, `english` panics on a missing message or value, so using a text also checks it.

use std::fs;
use std::path::Path;

use fluent_bundle::FluentResource;
use lusoria::app::controller::Controller;
use lusoria::app::controller::computer;
use lusoria::app::preferences::Preference;
use lusoria::games::Source;
use lusoria::games::{GameKind, Listing, Move, Reason, Side, Values};
use lusoria::session::{Preset, Seed, Session, Setup};
use lusoria::view::wording::speech::{self, Reading};
use lusoria::view::wording::status::{self, Tone};
use lusoria::view::wording::{message, moves, rulebook};

use super::{ENGLISH, brief, controller, english, layout, settle, status_line};
use crate::support::{engine, play_on, session_at};

fn sources(folder: &Path) -> String {
    let read =
        |path: &Path| if path.is_dir() { sources(path) } else { fs::read_to_string(path).unwrap() };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

fn ids() -> Vec<&'static str> {
    let first_words = ENGLISH.lines().filter(|line| line.starts_with(char::is_alphabetic));
    first_words.filter_map(|line| line.split(' ').next()).collect()
}

#[test]
fn the_english_file_is_sound_and_has_every_message_that_the_code_names() {
    assert!(FluentResource::try_new(ENGLISH.to_owned()).is_ok());
    let (ids, code) = (ids(), sources(Path::new("src/view")) + &sources(Path::new("src/page")));
    let families = [
        "button-", "refused-", "bad-", "prompt-", "home-", "news-", "said-", "does-", "offer-",
        "library-", "share-", "import-", "trouble-", "erase-",
    ];
    let named =
        code.split('"').filter(|text| families.iter().any(|family| text.starts_with(family)));
    for id in named.filter(|id| !id.contains('{')) {
        assert!(ids.contains(&id), "{id}");
    }
    for reason in Reason::ALL {
        assert!(ids.contains(&format!("ended-{}", reason.name()).as_str()));
    }
    for preference in Preference::GENERAL.into_iter().chain(Preference::FOR_SCRIPTA) {
        for value in preference.values() {
            assert!(ids.contains(&format!("setting-{}-{value}", preference.key()).as_str()));
        }
    }
}

#[test]
fn a_move_names_the_places_beside_the_board_as_the_board_does() {
    let turn: Move = "631 6:bar-6 3:wait-3 1:36-off".parse().unwrap();
    let [bar, wait, off] =
        ["bar", "wait", "off"].map(|place| english(message(&format!("caption-{place}"), &[])));
    let brief = english(moves::steps_for_a_sentence(&turn)).replace('\u{a0}', " ");
    assert_eq!(brief, format!("{bar}→6, {wait}→3, 36→{off}"));
}

fn written_out(setup: &Setup) -> Vec<String> {
    let clauses = rulebook::sections(setup).into_iter().flat_map(|section| section.clauses);
    clauses.map(|clause| english(clause.text)).collect()
}

#[test]
fn every_option_changes_the_rules_as_they_are_named_and_written_out() {
    for standard in Listing::all().map(|listing| listing.full_game().rules()) {
        for part in ["ruleset-{}-line", "ruleset-{}-after", "{}-aim", "{}-diagram", "compare-{}"] {
            assert!(!english(message(&part.replace("{}", standard.name()), &[])).is_empty());
        }
        for setting in standard.settings().into_iter().skip(1) {
            let value =
                setting.values.list().into_iter().find(|value| *value != setting.value).unwrap();
            let [usual, changed] =
                [standard, standard.with(setting.key, &value).unwrap()].map(Setup::new);
            assert_ne!(written_out(&usual), written_out(&changed), "{}", setting.key);
            assert_ne!(brief(&usual), brief(&changed));
            let mut clauses =
                rulebook::sections(&changed).into_iter().flat_map(|section| section.clauses);
            assert!(clauses.any(|clause| clause.source == Source::Ruling));
            if let Values::Words(_) = setting.values {
                assert!(
                    !english(message(&format!("option-{}-{value}", setting.key), &[])).is_empty()
                );
            }
        }
    }
}

fn say_everything(controller: &mut Controller) {
    let outbox = controller.take_outbox();
    english(speech::announcement(controller, &outbox));
    english(status::countdown(controller.session()));
    for row in moves::move_rows(controller.session().game(), 0..5) {
        english(row.text);
    }
    assert!(!status_line(controller).prompt.is_empty());
    let cells = layout(controller.session().setup().rules, 400.0, 400.0)
        .spots()
        .map(|spot| spot.cell)
        .collect();
    let readings =
        [Reading::LastMove, Reading::Dice, Reading::Pieces(Side::Dark), Reading::LegalMoves];
    for reading in readings.into_iter().chain([Reading::Row(cells)]) {
        assert!(!english(speech::reading(controller, &reading)).is_empty());
    }
}

#[test]
fn there_is_always_a_sentence_from_the_first_move_to_the_result() {
    for preset in GameKind::BOTH.into_iter().flat_map(Preset::of).filter(|p| p.terms().is_none()) {
        let (mut controller, mut engine) =
            (controller(Session::new(preset.setup(), Seed(2))), engine());
        while controller.session().outcome().is_none() {
            if let Some(question) = computer::question(&controller) {
                let [_, _, reply] = question.0.each_ref().map(|command| engine.answer(command));
                assert!(computer::answer(&mut controller, question, &reply));
            } else if let Some(turn) = controller.session().legal_moves().pop() {
                controller.play(turn).unwrap();
            }
            controller.advance(0.0);
            say_everything(&mut controller);
            settle(&mut controller);
        }
        let status = status_line(&controller);
        assert!(status.tone == Tone::Result && !status.news.is_empty());
    }
}

#[test]
fn a_run_of_forfeits_is_one_row_of_the_move_list() {
    let mut session = session_at("scripta pieces=4", "bar:1,30:3 1:2,2:2 light");
    for roll in ["111"; 6] {
        session.roll_as(roll.parse().unwrap()).unwrap();
        let leaves_block = |turn: &Move| turn.steps.iter().all(|s| s.from.to_string() != "1");
        session.play(session.legal_moves().into_iter().find(leaves_block).unwrap()).unwrap();
    }
    play_on(&mut session, 1);
    let rows = moves::move_rows(session.game(), 0..100);
    assert_eq!(rows.iter().map(|row| row.number).collect::<Vec<_>>(), [1, 2, 4, 6]);
    assert_eq!(english(rows[0].text.clone()), "no move for 4 turns");
}

#[test]
fn changed_rules_are_named_after_the_nearest_preset() {
    for (text, expected) in [
        ("latrunculi board=7x8 limit=30 at-limit=ground goal=3", "First game · 7×8"),
        ("latrunculi board=7x8 limit=40 at-limit=ground goal=6", "Quick · 7×8"),
        ("latrunculi board=7x8", "Standard · 7×8"),
        ("latrunculi goal=3", "Standard · first to capture 3"),
    ] {
        let brief = rulebook::subtitle(&Setup::new(text.parse().unwrap()), false);
        let parts: Vec<String> =
            [brief.name].into_iter().chain(brief.details).map(english).collect();
        assert_eq!(parts.join(" · "), expected);
    }
}
