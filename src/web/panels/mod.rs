//! Everything around the canvas. Each function builds its part once, from signals that follow the
//! state. Text only ever becomes text nodes.

mod board;
mod controls;
mod dialogs;
mod editor;
mod home;
mod keyboard;
mod library;
mod moves;
mod picture;
mod play;
mod replay;
mod trouble;
mod widgets;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use sycamore::prelude::*;
use sycamore::web::tags::*;
use sycamore::web::{events, render_in_scope};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, StorageEvent};

use super::app::App;
use super::browser::{element, on_resize, size_of};
use super::files::import_files;
use super::state::{Dialog, Lobby, State};
use crate::view::geometry::Point;
use crate::view::launch::Ui;
use crate::view::preferences::Preference;
use widgets::{command, shown_if};

/// A screen reader finishes one announcement before the next, so several must stay in the page.
const ANNOUNCEMENTS_KEPT: u32 = 12;

#[derive(Clone, PartialEq)]
enum Screen {
    Fault(String),
    Home,
    Library,
    Play,
}

pub fn mount(app: App) {
    let frame = create_node_ref();
    render_in_scope(|| shell(app, frame), &app.core().host.root());
    let element: HtmlElement = element(frame);
    on_resize(&element, move || fit(app, frame));
    app.afterwards(move || fit(app, frame));
    let listeners = (hear_other_tabs(app), take_what_is_brought(app, &element));
    on_cleanup(move || {
        element.remove();
        drop(listeners);
    });
}

fn hear_other_tabs(app: App) -> EventListener {
    EventListener::new(&window(), "storage", move |event| {
        let event: &StorageEvent = event.unchecked_ref();
        app.update(|state| {
            state.hear_of_change(event.key().as_deref(), event.new_value().as_deref())
        });
    })
}

/// Files and text that are dropped or pasted, unless they are meant for a text box.
fn take_what_is_brought(app: App, frame: &HtmlElement) -> [EventListener; 3] {
    let take = move |event: &web_sys::Event| {
        if app.read(|state, _| state.launch.ui != Ui::Full) {
            return;
        }
        let host = &app.core().host;
        let target = event.target().map(JsCast::unchecked_into::<Element>);
        let is_in_box = target.is_some_and(|target| target.matches("input, textarea") == Ok(true));
        let (files, text) = (host.files_of(event), host.text_of(event));
        if event.type_() != "dragover" && files.is_empty() {
            if is_in_box || text.is_empty() {
                return;
            }
            app.update(|state| state.import_or_explain(Ok((text.clone(), text.len()))));
        }
        event.prevent_default();
        import_files(app, files);
    };
    let options = EventListenerOptions::enable_prevent_default();
    ["dragover", "drop", "paste"]
        .map(|name| EventListener::new_with_options(frame, name, options, take))
}

/// Container queries need Safari 16, so the style sheet is told the element's shape.
fn fit(app: App, frame: NodeRef) {
    let frame: HtmlElement = element(frame);
    let Point { x: width, y: height } = size_of(&frame);
    let shape = match width > 1.1 * height && width >= 480.0 {
        true if height < 500.0 => "short",
        true => "wide",
        false => "tall",
    };
    let size = match width.min(height * 1.6) {
        _ if height < 660.0 && shape == "tall" => "small",
        2400.0.. => "huge",
        1600.0.. => "large",
        _ => "medium",
    };
    frame.set_attribute("data-shape", shape).unwrap_throw();
    frame.set_attribute("data-size", size).unwrap_throw();
    board::measure(app);
}

fn shell(app: App, frame: NodeRef) -> View {
    let screen = app.watch(|state, words| match (&state.fault, &state.game) {
        (Some(fault), _) => Screen::Fault(words.bad_attribute(fault)),
        (None, Some(_)) => Screen::Play,
        (None, None) if state.lobby == Lobby::Library => Screen::Library,
        (None, None) => Screen::Home,
    });
    let ui = app.watch(|state, _| state.launch.ui);
    let material = app.watch(|state, _| state.preferences.get(Preference::Material));
    let content = move || match screen.get_clone() {
        Screen::Fault(message) => fault(app, message),
        Screen::Home => home::home(app),
        Screen::Library => library::library(app),
        Screen::Play => play::play(app),
    };
    div()
        .class(move || if screen.get_clone() == Screen::Play { "app playing" } else { "app" })
        .r#ref(frame)
        .attr("lang", app.core().words.language())
        .attr("data-ui", move || ui.get().name())
        .attr("data-material", move || material.get())
        .on(events::pointerup, move |_| app.allow_sound())
        .on(events::keydown, move |event| keyboard::shortcut(app, &event))
        .children((
            shown_if(create_selector(move || ui.get() == Ui::Full), move || masthead(app)),
            trouble::trouble(app),
            content,
            dialogs::dialog_frame(app),
            announcer(app),
        ))
        .into()
}

fn masthead(app: App) -> View {
    let away = app.watch(|state, _| state.game.is_some() || state.lobby != Lobby::Home);
    let name = span().class("brand").attr("role", "img").attr("aria-label", app.text("product"));
    let open_settings = |state: &mut State| state.dialog = Some(Dialog::Settings);
    div()
        .class("masthead")
        .children((
            name.children(app.text("product-carved")),
            shown_if(away, move || command(app, "button-home", State::go_home).into()),
            command(app, "library-title", State::show_library).class("roomy"),
            command(app, "button-new-game", dialogs::open_new_game).class("roomy"),
            shown_if(create_selector(move || !away.get()), move || {
                command(app, "button-settings", open_settings).into()
            }),
            shown_if(away, move || {
                command(app, "button-settings", open_settings).class("roomy").into()
            }),
        ))
        .into()
}

fn fault(app: App, message: String) -> View {
    let content = (h2().children(app.text("bad-title")), p().children(message));
    div().class("fault").attr("role", "alert").children(content).into()
}

/// Each announcement is added after the last, so that none cuts another short.
fn announcer(app: App) -> View {
    let log = create_node_ref();
    let view = div().class("unseen").r#ref(log).attr("role", "log").attr("aria-live", "polite");
    create_effect(move || {
        let (log, speech): (HtmlElement, _) = (untrack(|| element(log)), app.speech.get_clone());
        let line: View = (!speech.is_empty()).then(|| p().children(speech).into()).into();
        line.as_web_sys().iter().for_each(|node| log.append_with_node_1(node).unwrap_throw());
        if let Some(oldest) =
            log.first_element_child().filter(|_| log.child_element_count() > ANNOUNCEMENTS_KEPT)
        {
            oldest.remove();
        }
    });
    view.attr("aria-relevant", "additions").into()
}
