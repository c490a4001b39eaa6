//! Every phrase that crosses can be put into English. [`Page`] checks each update with [`check`].

use std::collections::HashSet;
use std::sync::LazyLock;

use lusoria::games::Listing;
use lusoria::session::Seed;
use lusoria::view::wording::Phrase;
use serde_json::{Value, json};

use super::Page;
use crate::view::{ENGLISH, english};

const STEPS: usize = 400;
const READINGS: [&str; 6] = ["lastMove", "dice", "row", "lightPieces", "darkPieces", "legalMoves"];

/// Panics on a missing message or value, anywhere in it.
pub fn check(value: &Value) {
    match value {
        Value::Object(fields) if fields.contains_key("id") && fields.contains_key("values") => {
            english(phrase(value));
        }
        Value::Object(fields) => fields.values().for_each(check),
        Value::Array(items) => items.iter().for_each(check),
        _ => {}
    }
}

/// The ids in the part of the texts that is loaded first.
static FIRST_PART: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let sections = ENGLISH.split("\n### Part: ").enumerate();
    let first = sections.filter(|(index, section)| *index == 0 || section.starts_with("play"));
    let lines = first.flat_map(|(_, section)| section.lines());
    lines.filter_map(|line| Some(line.split_once(" =")?.0)).collect()
});

/// Panics if a view that can be shown before any feature is loaded names a message of a later part.
pub fn check_is_loaded(name: &str, view: &Value) {
    const LATER_DIALOGS: [&str; 6] = ["newGame", "rules", "settings", "dice", "share", "import"];
    let is_later_dialog =
        name == "dialog" && LATER_DIALOGS.iter().any(|kind| view["kind"] == *kind);
    if is_later_dialog || name == "library" {
        return;
    }
    match view {
        Value::Object(fields) => {
            if let Some(id) = view["id"].as_str().filter(|_| fields.contains_key("values")) {
                assert!(FIRST_PART.contains(id), "{name} needs {id} under `### Part: play`");
            }
            fields.values().for_each(|field| check_is_loaded(name, field));
        }
        Value::Array(items) => items.iter().for_each(|item| check_is_loaded(name, item)),
        _ => {}
    }
}

fn phrase(value: &Value) -> Phrase {
    if let Some(text) = value.as_str() {
        text.into()
    } else if let Some(number) = value.as_f64().or(value["arabic"].as_f64()) {
        number.into()
    } else if let Some(parts) = value["parts"].as_array() {
        Phrase::Joined { parts: parts.iter().map(phrase).collect(), separator: " " }
    } else if let Some(values) = value["values"].as_array() {
        let named =
            |pair: &Value| (&*pair[0].as_str().unwrap().to_owned().leak(), phrase(&pair[1]));
        let id = value["id"].as_str().unwrap().to_owned();
        Phrase::Message { id, values: values.iter().map(named).collect() }
    } else {
        phrase(value.get("otherwise").unwrap())
    }
}

struct Chance {
    seed: Seed,
    draws: usize,
}

impl Chance {
    fn below(&mut self, count: usize) -> usize {
        self.draws += 1;
        (self.seed.for_computer(0, self.draws) % count.max(1) as u64) as usize
    }

    /// `null` if the list is empty, or there is none.
    fn one_of(&mut self, list: &Value) -> Value {
        list[self.below(list.as_array().map_or(0, Vec::len))].clone()
    }
}

/// Mostly a move, so that games get somewhere.
fn next_intent(page: &Page, rules: &str, chance: &mut Chance) -> Value {
    let turn = chance.one_of(&page.ask("legalMoves", Value::Null));
    let side = chance.one_of(&json!(["light", "dark"]));
    let cell = chance.below(page.grid().len());
    if page.views["dialog"]["kind"] == "newGame" {
        let player = chance.one_of(&json!(["person", "friend", "matched", {"level": 1}]));
        return chance.one_of(&json!([
            {"form": {"player": [side, player]}}, {"form": {"matchTo": 2}},
            {"form": {"doubleGames": true}}, {"game": "startAsChosen"},
        ]));
    }
    let choices = match chance.below(10) {
        0..=2 if !turn.is_null() => json!([{"host": {"play": turn}}]),
        0..=5 if !page.views["board"].is_null() => json!([
            {"board": {"moveCursor": "next"}}, {"board": {"enter": page.views["cursor"]}},
            {"board": {"tap": cell}}, {"board": "pressPrimary"}, {"board": {"typeMove": "a1-z9"}},
            {"act": "undo"}, {"act": "redo"}, {"act": {"choose": 0}}, {"act": "accept"},
            {"act": {"enterDie": 1 + chance.below(6)}}, {"act": {"seek": "forward"}},
            {"act": {"seek": "back"}}, {"act": {"seek": {"dice": null}}},
        ]),
        6 | 7 => {
            let dialog = chance.one_of(&json!([
                "newGame", {"newGameOf": rules}, "newCorrespondenceGame", "playFromEditor", "rules",
                {"share": null}, "menu", "settings", "dice", {"typeMove": ""}, "resign", "seat",
            ]));
            json!([{"open": dialog}])
        }
        8 => json!([
            {"go": "home"}, {"go": "library"}, {"go": "leave"}, {"go": "closeDialog"},
            {"game": {"replay": null}}, {"game": "branch"}, {"game": "edit"}, {"game": "flip"},
            {"game": {"offer": "draw"}}, {"act": {"resign": side}}, {"act": {"edit": "clear"}},
            {"game": {"analyse": ["bestMoves", true]}}, {"act": {"seek": {"game": null}}},
            {"library": {"import": ["nonsense", 8]}},
            {"store": {"prefer": ["rolling", chance.one_of(&json!(["automatic", "tap", "real"]))]}},
        ]),
        _ if page.views["board"]["mode"] == "play" => json!([{"host": "rollIfDue"}]),
        _ => json!([{"game": {"startForTwo": rules}}, {"game": {"startAgainstComputer": rules}}]),
    };
    chance.one_of(&choices)
}

#[test]
fn every_phrase_along_a_random_walk_has_its_english() {
    for (seed, listing) in (0..).zip(Listing::all()) {
        let rules = listing.full_game().rules().to_string();
        let mut chance = Chance { seed: Seed(seed), draws: 0 };
        let mut page = Page::for_two(&rules);
        for _ in 0..STEPS {
            // A refusal is no fault: the walk does not ask whose turn it is.
            page.try_to_send(next_intent(&page, &rules, &mut chance)).ok();
            if let Some(question) = page.effects_of("askComputer").pop() {
                let reply = chance.one_of(&page.ask("legalMoves", Value::Null));
                page.send(json!({"game": {"computerAnswered": [question, reply]}}));
            }
            check(&page.ask("reading", chance.one_of(&json!(READINGS))));
            check(&page.ask("outgoingLink", Value::Null));
        }
    }
}

#[test]
#[should_panic(expected = "no-such-message")]
fn a_missing_message_is_found_however_deep_it_lies() {
    let missing = json!({"id": "no-such-message", "values": []});
    let values = json!([["first", "a"], ["last", {"parts": [missing], "separator": ""}]]);
    check(&json!({"rows": [{"label": {"id": "list-and", "values": values}}]}));
}

#[test]
#[should_panic(expected = "play needs rule-resign")]
fn the_board_may_not_use_a_message_that_is_loaded_later() {
    check_is_loaded("play", &json!({"status": [{"id": "rule-resign", "values": []}]}));
}
