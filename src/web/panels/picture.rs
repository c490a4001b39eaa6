//! Small boards that only illustrate.

use sycamore::prelude::*;
use sycamore::web::tags::*;
use web_sys::HtmlElement;

use crate::view::illustration::Illustration;
use crate::view::layout::{Layout, Room};
use crate::web::app::App;
use crate::web::browser::{element, on_resize, size_of};
use crate::web::canvas::Painter;

pub fn picture(app: App, illustration: Illustration, description: String) -> View {
    let (frame, surface) = (create_node_ref(), create_node_ref());
    let view =
        div().class("picture").r#ref(frame).attr("role", "img").attr("aria-label", description);
    let view = view.children(canvas().r#ref(surface));
    let painter = create_signal(Painter::new(element(surface)));
    let draw = move || {
        let size = size_of(&element::<HtmlElement>(frame));
        app.read(|state, words| {
            let (rules, inscription) =
                (illustration.position().rules(), state.preferences.inscription());
            let room = Room { rules, width: size.x, height: size.y, flipped: false, inscription };
            let layout = Layout::new(room);
            painter.update_silent(|painter| {
                painter.prepare(&layout, state.preferences.material(), words);
                painter.paint(&illustration.scene(&layout), false);
            });
        });
    };
    on_resize(&element(frame), draw);
    create_effect(on(app.watch(|state, _| state.preferences.clone()), draw));
    view.into()
}
