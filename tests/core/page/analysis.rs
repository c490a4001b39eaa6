//! The analysis board: side lines, dice, its route, and where the coach may come.

use lusoria::games::{Listing, Move};
use serde_json::{Value, json};

use super::Page;

impl Page {
    fn seek(&mut self, seek: Value) {
        self.send(json!({"act": {"seek": seek}}));
    }

    fn switch(&mut self, tool: &str, is_on: bool) {
        self.send(json!({"game": {"analyse": [tool, is_on]}}));
    }

    fn type_move(&mut self, text: &str) {
        self.send(json!({"board": {"typeMove": text}}));
    }

    fn control(&self, name: &str) -> Value {
        self.views["play"]["controls"][name].clone()
    }

    fn tools(&self) -> Value {
        json!([self.control("bestMoves"), self.control("review")])
    }

    fn is_helped(&self) -> bool {
        let state = &self.presenter.state;
        let id = self.views["board"]["id"].as_str().unwrap();
        state.store.game(id).unwrap().unwrap().labels.helped.is_some()
    }

    /// Makes the last of the legal moves, step by step, as a finger would.
    fn move_by_hand(&mut self) {
        let before = self.views["board"]["number"].clone();
        let turn: Move =
            self.presenter.state.controller().unwrap().session().legal_moves().pop().unwrap();
        match turn.is_pass() {
            true => self.seek(json!("forward")),
            false => turn.steps.iter().for_each(|step| self.type_move(&step.to_string())),
        }
        assert_eq!(self.views["board"]["number"], before.as_u64().unwrap() + 1, "{turn}");
    }
}

fn replay_of(moves: &[&str]) -> Page {
    let mut page = Page::for_two("latrunculi");
    moves.iter().for_each(|turn| page.play(turn));
    page.send(json!({"game": {"replay": null}}));
    page
}

const GAME: [&str; 3] = ["a2-a4", "a7-a6", "b2-b4"];

#[test]
fn a_side_line_leaves_the_game_whole_and_one_tap_returns() {
    let mut page = replay_of(&GAME);
    page.type_move("a2-a4");
    assert_eq!(page.control("fork"), Value::Null);
    page.type_move("h7-h5");
    page.type_move("h2-h3");
    assert_eq!(
        (page.control("fork"), page.moves()),
        (json!(1), json!(["a2-a4", "h7-h5", "h2-h3"]))
    );
    assert_eq!(page.effects_of("report"), [] as [Value; 0]);

    page.seek(json!("back"));
    page.type_move("g2-g3");
    page.seek(json!("start"));
    page.seek(json!("end"));
    assert_eq!(page.moves(), json!(["a2-a4", "h7-h5", "g2-g3"]));

    page.seek(json!({"game": null}));
    assert_eq!((page.control("fork"), page.moves()), (Value::Null, json!(["a2-a4"])));
    page.send(json!({"go": "leave"}));
    assert_eq!((page.moves(), page.is_helped()), (json!(GAME), false));
}

#[test]
fn a_side_line_of_every_ruleset_survives_a_reload_and_becomes_a_game() {
    for listing in Listing::all() {
        let mut page = Page::for_two(&listing.full_game().rules().to_string());
        for _ in 0..2 {
            page.send(json!({"host": "rollIfDue"}));
            page.play(page.ask("legalMoves", Value::Null)[0].clone().as_str().unwrap());
        }
        let (game, played) = (page.location()["game"].take(), page.moves());
        page.send(json!({"game": {"replay": null}}));
        (0..4).for_each(|_| page.move_by_hand());
        let line = page.moves();
        page.seek(json!("back"));
        let (location, dice) = (page.location(), page.views["board"]["dice"].clone());
        page.reload();
        assert_eq!((page.location(), &page.views["board"]["dice"]), (location, &dice));
        page.seek(json!("forward"));
        page.send(json!({"game": "branch"}));
        assert_eq!(page.views["board"]["mode"], "play");
        // A forfeit may have played itself since.
        assert!(page.moves().as_array().unwrap().starts_with(line.as_array().unwrap()));
        page.send(json!({"game": {"resume": game}}));
        assert_eq!(page.moves(), played);
    }
}

#[test]
fn a_race_has_the_games_dice_until_others_are_chosen_or_rolled() {
    let mut page = Page::for_two("scripta");
    let thrown = page.views["board"]["dice"].clone();
    page.play("432 4:1-5 3:5-8 2:8-10");
    page.send(json!({"game": {"replay": null}}));
    assert_eq!(page.views["board"]["dice"], thrown);
    page.seek(json!({"dice": [1, 2, 1]}));
    page.reload();
    assert_eq!(page.views["board"]["dice"], json!([2, 1, 1]));
    page.type_move("1-3");
    page.seek(json!("back"));
    assert_eq!(
        (&page.views["board"]["soFar"], &page.views["board"]["dice"]),
        (&Value::Null, &json!([2, 1, 1]))
    );
    let mut rolls = Vec::new();
    for _ in 0..4 {
        page.seek(json!({"dice": null}));
        rolls.push(page.views["board"]["dice"].clone());
    }
    rolls.dedup();
    assert!(rolls.len() > 2, "{rolls:?}");
    page.seek(json!({"game": null}));
    page.seek(json!("forward"));
    assert_eq!(
        (page.control("fork"), &page.views["board"]["lastMove"]["roll"]),
        (Value::Null, &thrown)
    );
}

#[test]
fn other_dice_are_a_side_line_until_the_games_own_are_chosen_again() {
    let mut page = Page::for_two("scripta");
    page.play("432 4:1-5 3:5-8 2:8-10");
    page.send(json!({"host": "rollIfDue"}));
    page.play(page.ask("legalMoves", Value::Null)[0].clone().as_str().unwrap());
    page.send(json!({"game": {"replay": null}}));
    page.seek(json!("forward"));
    let thrown = page.views["board"]["dice"].clone();
    page.seek(json!({"dice": thrown}));
    assert_eq!(page.control("fork"), Value::Null);

    page.seek(json!({"dice": [1, 1, 1]}));
    assert_eq!((page.control("fork"), page.control("canGoForward")), (json!(1), json!(false)));
    page.seek(json!("back"));
    page.reload();
    page.seek(json!("forward"));
    assert_eq!((page.control("fork"), &page.views["board"]["dice"]), (json!(1), &json!([1, 1, 1])));

    page.seek(json!({"dice": thrown}));
    assert_eq!((page.control("fork"), page.control("canGoForward")), (Value::Null, json!(true)));
}

#[test]
fn an_explored_task_names_its_sides_by_colour_and_is_played_on_against_the_computer() {
    let mut page = Page::for_two("latrunculi");
    let picture = json!({"rules": "latrunculi", "position": page.views["board"]["position"]});
    page.send(json!({"coach": {"setTask": [{"task": ["latrunculi-1", null]}, picture]}}));
    page.switch("bestMoves", true);
    page.reload();
    let names =
        |page: &Page| json!(["near", "far"].map(|edge| &page.views["play"][edge]["name"]["id"]));
    assert_eq!(names(&page), json!(["side-light", "side-dark"]));
    page.send(json!({"game": "branch"}));
    assert_eq!(names(&page), json!(["name-you", "name-computer"]));
}

#[test]
fn a_game_that_was_given_up_keeps_its_result_and_can_be_moved_on_from() {
    let mut page = Page::for_two("latrunculi");
    page.play("a2-a4");
    page.send(json!({"act": {"resign": "dark"}}));
    page.switch("review", true);
    assert_eq!(page.ask("state", Value::Null)["result"], "light resign");
    page.type_move("a7-a6");
    assert_eq!((page.control("fork"), page.moves()), (json!(1), json!(["a2-a4", "a7-a6"])));
}

#[test]
fn a_route_from_before_side_lines_opens_and_a_damaged_line_ends_where_it_is_illegal() {
    let mut page = replay_of(&GAME);
    page.type_move("h2-h3");
    page.type_move("h7-h6");
    let mut location = page.location();
    location["analysis"]["sideLine"][1] = location["analysis"]["sideLine"][0].clone();
    page.send(json!({"go": {"back": location}}));
    page.seek(json!("end"));
    assert_eq!(page.moves(), json!(["h2-h3"]));
    location["analysis"]["fork"] = json!([7, 99]);
    page.send(json!({"go": {"back": location}}));
    assert_eq!(page.control("fork"), Value::Null);
    location.as_object_mut().unwrap().remove("analysis");
    page.send(json!({"go": {"back": location}}));
    assert_eq!(page.moves(), json!(GAME[..2]));
}

#[test]
fn either_tool_makes_a_running_game_unrated_and_none_comes_unasked() {
    for tool in ["bestMoves", "review"] {
        let mut page = replay_of(&GAME);
        assert_eq!((page.tools(), page.is_helped()), (json!([false, false]), false));
        page.switch(tool, true);
        assert!(page.is_helped());
        page.send(json!({"go": "leave"}));
        page.send(json!({"game": {"replay": null}}));
        assert_eq!(page.tools(), json!([false, false]));
    }
}

#[test]
fn a_review_opens_with_the_best_moves_only_if_they_were_left_on() {
    let mut page = Page::for_two("latrunculi");
    page.play("a2-a4");
    page.send(json!({"act": {"resign": "dark"}}));
    page.switch("review", true);
    page.reload();
    assert_eq!(page.tools(), json!([false, true]));
    for is_on in [true, false] {
        page.switch("bestMoves", is_on);
        page.send(json!({"go": "leave"}));
        page.switch("review", true);
        assert_eq!(page.tools(), json!([is_on, true]));
    }
}

/// By a button, a reload, Back to a route that has the tools on, My games and a side line.
fn assert_coach_is_kept_out(mut page: Page) {
    let id = page.location()["game"].take();
    page.switch("bestMoves", true);
    page.send(json!({"game": "edit"}));
    assert_eq!(page.views["board"]["mode"], "play");
    page.send(json!({"game": {"replay": null}}));
    let mut location = page.location();
    location["analysis"]["tools"] = json!([true, true]);
    page.reload();
    let ways = [
        json!({"game": {"analyse": ["review", true]}}),
        json!({"go": {"back": location}}),
        json!({"game": {"replay": id}}),
        json!({"board": {"typeMove": "h2-h3"}}),
        json!({"game": {"analyse": ["bestMoves", true]}}),
        json!({"game": "branch"}),
    ];
    for way in ways {
        page.send(way.clone());
        assert_eq!(page.views["board"]["mode"], "replay", "{way}");
        assert_eq!(page.tools(), json!([null, null]), "{way}");
        assert_eq!(page.views["frame"]["allowsHints"], false, "{way}");
    }
}

#[test]
fn the_coach_stays_out_of_a_class_game_that_forbids_it() {
    let mut page = Page::for_two("latrunculi");
    page.send(json!({"coach": {"limit": {"hints": false, "undo": true}}}));
    page.play("a2-a4");
    assert_coach_is_kept_out(page);
}

#[test]
fn the_coach_stays_out_of_an_unfinished_game_by_link() {
    let mut page = Page::open(json!({}));
    page.send(json!({"open": {"newGameOf": "latrunculi"}}));
    page.send(json!({"form": {"player": ["dark", "friend"]}}));
    page.send(json!({"game": "startAsChosen"}));
    page.play("a2-a4");
    assert_coach_is_kept_out(page);
}

#[test]
fn a_task_and_the_editor_are_explored_and_come_back() {
    let task = json!({"task": ["latrunculi-1", null]});
    let mut page = Page::for_two("latrunculi");
    let start = page.views["board"]["position"].clone();
    page.send(json!({"coach": {"setTask": [task, {"rules": "latrunculi", "position": start}]}}));
    page.play("a2-a4");
    page.switch("bestMoves", true);
    assert_eq!((page.tools(), page.moves()), (json!([true, null]), json!([])));
    page.send(json!({"go": "leave"}));
    assert_eq!((&page.views["board"]["mode"], page.moves()), (&json!("task"), json!(["a2-a4"])));

    page.switch("bestMoves", true);
    page.type_move("b2-b3");
    page.type_move("b7-b6");
    page.reload();
    assert_eq!((page.control("fork"), page.moves()), (json!(0), json!(["b2-b3", "b7-b6"])));
    page.send(json!({"go": "leave"}));
    assert_eq!(json!(page.effects_of("openPage")), json!([task]));

    let mut page = Page::for_two("latrunculi");
    page.play("a2-a4");
    page.send(json!({"game": "edit"}));
    let editor = page.location();
    page.reload();
    page.switch("bestMoves", true);
    page.type_move("a7-a6");
    page.reload();
    assert_eq!((page.moves(), page.is_helped()), (json!(["a7-a6"]), true));
    page.send(json!({"go": "leave"}));
    assert_eq!(page.location(), editor);
}
