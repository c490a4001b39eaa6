//! The first screen.

use sycamore::prelude::*;
use sycamore::web::tags::*;

use super::picture::picture;
use super::widgets::{command, pressable, rebuilt, shown_if};
use crate::games::{BySide, GameKind, Side};
use crate::session::{Preset, Save, Seat, Setup};
use crate::view::illustration::Illustration;
use crate::view::wording::say;
use crate::web::app::App;
use crate::web::state::{Dialog, State};

pub fn home(app: App) -> View {
    let cards: Vec<View> = GameKind::BOTH.into_iter().map(|game| card(app, game)).collect();
    let title = h2().attr("tabindex", "-1").children(app.text("home-title"));
    div().class("home").children((title, div().class("cards").children(cards))).into()
}

/// A Quick game, with the players that the attributes name.
fn quick(state: &State, game: GameKind) -> Setup {
    let mut setup = Preset::quick(game).setup();
    if state.launch.setup.people().count() < 2 {
        setup.seats = state.launch.setup.seats.clone();
    }
    setup
}

fn card(app: App, game: GameKind) -> View {
    let (core, name) = (app.core(), game.name());
    let saved = app.watch(move |state, _| state.unfinished(game).next().cloned());
    let has_more = app.watch(move |state, _| state.unfinished(game).nth(1).is_some());
    let earlier = move || {
        let open = move |state: &mut State| state.dialog = Some(Dialog::Unfinished(game));
        command(app, "home-earlier", open).class("quiet earlier").into()
    };
    let two_players = move |state: &mut State| {
        state.start(Setup { seats: BySide::from_fn(|_| Seat::default()), ..quick(state, game) });
    };
    let open = move |dialog: fn(Box<Setup>) -> Dialog| {
        move |state: &mut State| state.dialog = Some(dialog(quick(state, game).into()))
    };
    let buttons = div().class("choices").children((
        rebuilt(saved, move |saved| {
            saved.map(|save| resume(app, save).class("strong resume").into()).into()
        }),
        command(app, "home-computer", move |state| state.start(quick(state, game)))
            .class(move || if saved.with(Option::is_none) { "strong" } else { "" }),
        command(app, "home-two", two_players),
        command(app, "home-learn", open(Dialog::Rules)).class("quiet"),
        command(app, "home-more", open(Dialog::NewGame)).class("quiet"),
        shown_if(has_more, earlier),
    ));
    let duration = core.words.duration(Preset::quick(game).minutes);
    let about = div().class("about").children((
        h3().id(name).children(core.words.game_title(game)),
        p().children(app.text(&format!("{name}-line"))),
        p().class("hint").children(say!(core.words, "home-quick", duration = duration)),
    ));
    let picture = picture(app, Illustration::cover(game), app.text(&format!("{name}-picture")));
    let card = div().class("card").attr("role", "group").attr("aria-labelledby", name);
    card.children((picture, about, buttons)).into()
}

/// A button that continues a saved game, and says which.
pub fn resume(app: App, save: Save) -> HtmlButton {
    let words = &app.core().words;
    let detail = save.open().map(|session| {
        let (setup, number) = (session.setup(), session.game().plies().len() + 1);
        let near = setup.lone_person().unwrap_or(Side::Light);
        let [first, second] = [near, !near].map(|side| words.name(setup, side));
        let players =
            say!(words, "home-continue-detail", first = first, second = second, number = number);
        format!("{} · {players}", words.variant(setup))
    });
    let content = (app.text("home-continue"), " ", small().children(detail.unwrap_or_default()));
    pressable(app, move |state| state.resume(&save)).children(content)
}
