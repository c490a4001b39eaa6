//! Buttons and form controls.

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::*;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, HtmlInputElement};

use crate::web::app::App;
use crate::web::state::State;

/// A value, and what the player sees for it.
pub type Choice = (String, String);

pub fn shown_if(condition: ReadSignal<bool>, content: impl Fn() -> View + 'static) -> View {
    View::from_dynamic(move || if condition.get() { untrack(&content) } else { View::new() })
}

/// Builds the content again whenever the value changes.
pub fn rebuilt<T: Clone>(value: ReadSignal<T>, content: impl Fn(T) -> View + 'static) -> View {
    View::from_dynamic(move || {
        let value = value.get_clone();
        untrack(|| content(value))
    })
}

/// A button that changes the state. If that takes the button away, the focus goes to the board
/// or the heading of the new screen.
pub fn pressable(app: App, change: impl Fn(&mut State) + 'static) -> HtmlButton {
    button().r#type("button").on(events::click, move |_| {
        app.afterwards(move || rescue_focus(app));
        app.update(&change);
    })
}

/// A [`pressable`] with a message as its label.
pub fn command(app: App, label: &str, change: impl Fn(&mut State) + 'static) -> HtmlButton {
    pressable(app, change).children(app.text(label))
}

/// A button that does something other than change the state.
pub fn action(app: App, label: &str, act: impl Fn() + 'static) -> HtmlButton {
    button().r#type("button").on(events::click, move |_| act()).children(app.text(label))
}

/// Unlike `disabled`, this leaves the keyboard's focus on the button.
pub fn available_if(button: HtmlButton, condition: ReadSignal<bool>) -> HtmlButton {
    button.attr("aria-disabled", move || (!condition.get()).then_some("true"))
}

/// After the player's own action only, so the host page never loses its focus to us.
pub fn rescue_focus(app: App) {
    // Once every dialog has opened or closed.
    sycamore::web::queue_microtask(move || {
        if app.is_alive() && app.core().host.root().active_element().is_none() {
            let first_choice = find(app, ".seeks .strong, .news-bar .undo");
            let stop =
                first_choice.or_else(|| find(app, "[role=gridcell][tabindex='0'], h2[tabindex]"));
            stop.inspect(|stop| stop.focus().unwrap_throw());
        }
    });
}

pub fn find(app: App, selector: &str) -> Option<HtmlElement> {
    app.core().host.root().query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

pub fn focus(app: App, selector: &str) {
    find(app, selector).inspect(|element| element.focus().unwrap_throw());
}

/// The value of the control that an event came from.
pub fn value_of(event: &web_sys::Event) -> String {
    // `select` has the same property.
    event
        .target()
        .map(|target| target.unchecked_into::<HtmlInputElement>().value())
        .unwrap_or_default()
}

pub fn labelled(text: String, control: impl Into<View>) -> HtmlLabel {
    label().class("field").children((span().children(text), control.into()))
}

fn equals(current: ReadSignal<String>, value: String) -> impl Fn() -> JsValue {
    move || current.with(|current| *current == value).into()
}

pub fn drop_down(
    choices: Vec<Choice>,
    current: ReadSignal<String>,
    choose: impl Fn(String) + 'static,
) -> HtmlSelect {
    let item = |(value, text): Choice| {
        let is_current = equals(current, value.clone());
        option().attr("value", value).prop("selected", is_current).children(text).into()
    };
    let items: Vec<View> = choices.into_iter().map(item).collect();
    select().on(events::change, move |event| choose(value_of(&event))).children(items)
}

/// Radio buttons that look like tiles.
pub fn tiles(
    name: &'static str,
    title: String,
    choices: Vec<(String, View)>,
    current: ReadSignal<String>,
    choose: impl Fn(String) + 'static,
) -> HtmlFieldset {
    let tile = |(value, content): (String, View)| {
        let is_current = equals(current, value.clone());
        let radio = input().r#type("radio").attr("name", name).attr("value", value);
        label().children((radio.prop("checked", is_current), span().children(content))).into()
    };
    let tiles: Vec<View> = choices.into_iter().map(tile).collect();
    fieldset()
        .on(events::change, move |event| choose(value_of(&event)))
        .children((legend().children(title), div().class("tiles").children(tiles)))
}
