//! The screen of a game: the board between its two players, and the panel.

use sycamore::prelude::*;
use sycamore::web::tags::*;
use web_sys::HtmlElement;

use super::board::board;
use super::controls::{controls, ending_buttons};
use super::widgets::{command, rebuilt, shown_if};
use crate::games::{Side, Standing};
use crate::view::table::Table;
use crate::view::wording::{MoveRow, Tone, Words, say};
use crate::web::app::App;
use crate::web::browser::element;
use crate::web::state::{Dialog, State};

/// Longer games keep their earlier moves in the record only.
const MOST_ROWS: usize = 1000;

pub fn play(app: App) -> View {
    let near =
        app.watch(|state, _| state.game.as_ref().map_or(Side::Light, |game| game.near_side()));
    let face_to_face = app.watch(|state, _| state.is_face_to_face());
    let far_controls = move || div().class("panel far").children(controls(app, false)).into();
    div()
        .class(move || if face_to_face.get() { "play face-to-face" } else { "play" })
        .children((
            rebuilt(near, move |near| player(app, !near, "far")),
            board(app),
            rebuilt(near, move |near| player(app, near, "near")),
            laurel(app),
            div().class("panel near").children((
                heading(app),
                controls(app, true),
                move_list(app),
                div().class("endings").children(ending_buttons(app)),
            )),
            shown_if(face_to_face, far_controls),
            span().id("board-keys").bool_attr("hidden", true).children(app.text("board-keys")),
        ))
        .into()
}

fn player(app: App, side: Side, edge: &'static str) -> View {
    let name = app.watch_table(move |table, words| words.title(table.session().setup(), side));
    let turn = app.watch_table(move |table, words| whose_turn(table, words, side));
    let points = app.watch_table(move |table, words| {
        Some(say!(words, "match-points", points = table.session().score()?[side]))
    });
    let standing = app.watch_table(move |table, _| Some(table.session().position().standing(side)));
    let tray = move |standing: Option<Standing>| {
        let captives = if let Some(Standing::Captured(count)) = standing { count } else { 0 };
        let captives: Vec<View> = (0..captives).map(|_| counter(!side)).collect();
        let text = standing.map(|standing| app.core().words.standing(standing)).unwrap_or_default();
        (span().class("captives").children(captives), span().class("standing").children(text))
            .into()
    };
    div()
        .class(format!("player {edge}"))
        .children((
            counter(side),
            span().class("name").children(name),
            rebuilt(points, |points| {
                points.map(|text| span().class("points").children(text).into()).into()
            }),
            rebuilt(turn, |turn| {
                turn.map(|text| span().class("turn").children(text).into()).into()
            }),
            rebuilt(standing, tray),
        ))
        .into()
}

fn whose_turn(table: &Table, words: &Words, side: Side) -> Option<String> {
    let session = table.session();
    let playing = session.outcome().is_none().then(|| table.active_side());
    let is_active = table.replaying().map(|still| still.side).or(playing) == Some(side);
    is_active.then(|| {
        words.get(if session.setup().seats[side].is_person() { "your-turn" } else { "to-move" })
    })
}

pub fn counter(side: Side) -> View {
    span().class(format!("counter {side}")).into()
}

/// The verdict, shown over the board for a moment. The status line keeps it.
fn laurel(app: App) -> View {
    let verdict = app.watch_table(|table, words| {
        Some(words.status(table)).filter(|status| status.tone == Tone::Result).map(|s| s.prompt)
    });
    rebuilt(verdict, |verdict| {
        verdict
            .map(|text| div().class("laurel").attr("aria-hidden", "true").children(text).into())
            .into()
    })
}

pub fn open_rules(state: &mut State) {
    state.dialog = state.table().map(|table| Dialog::Rules(table.session().setup().clone().into()));
}

fn heading(app: App) -> View {
    let title =
        app.watch_table(|table, words| words.game_title(table.session().setup().rules.kind()));
    let brief = app.watch_table(|table, words| words.rules_in_brief(table.session().setup()));
    div()
        .class("heading")
        .children((
            div().children((h2().children(title), p().children(brief))),
            command(app, "button-rules", open_rules),
        ))
        .into()
}

pub fn move_list(app: App) -> View {
    let list = create_node_ref();
    // Writing out every row is slow, and most changes leave the moves alone.
    let game = app.watch_table(|table, _| Some(table.session().game().clone()));
    let rows = create_memo(move || {
        game.with(|game| {
            game.iter().flat_map(|game| app.core().words.move_rows(game, MOST_ROWS)).collect()
        })
    });
    let row = |MoveRow { number, side, roll, text, is_pass }| -> View {
        let content = (
            span().class("number").children(format!("{number}.")),
            counter(side),
            (!roll.is_empty()).then(|| View::from(b().children(roll))),
            span().class(if is_pass { "steps pass" } else { "steps" }).children(text),
        );
        li().children(content).into()
    };
    let view = ol()
        .class("moves")
        .r#ref(list)
        .attr("tabindex", "0")
        .attr("aria-label", app.text("moves-title"))
        .attr("data-empty", app.text("moves-none"))
        .children(view! { Indexed(list=rows, view=row) });
    let list: HtmlElement = element(list);
    create_effect(move || {
        rows.with(|_: &Vec<MoveRow>| ());
        let list = list.clone();
        sycamore::web::queue_microtask(move || list.scroll_to_with_x_and_y(1e7, 1e7));
    });
    view.into()
}
