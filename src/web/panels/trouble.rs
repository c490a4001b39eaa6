//! The line at the top that says what has gone wrong.

use sycamore::prelude::*;
use sycamore::web::tags::*;

use super::widgets::{action, command, rebuilt};
use crate::view::launch::Ui;
use crate::web::app::App;
use crate::web::files::export_backup;
use crate::web::state::{Dialog, State, Trouble};
use crate::web::storage::NotStored;

pub fn trouble(app: App) -> View {
    let trouble = app.watch(|state, _| state.visible_trouble());
    let class = move || if trouble.get().is_some() { "trouble" } else { "unseen" };
    let notice = rebuilt(trouble, move |trouble| trouble.map(|t| notice(app, t)).into());
    div().class(class).attr("role", "status").children(notice).into()
}

fn notice(app: App, trouble: Trouble) -> View {
    let close = || command(app, "button-close", |state| state.trouble = None);
    let try_again = |state: &mut State| {
        state.trouble = None;
        state.game.iter_mut().for_each(|game| game.asked = None);
    };
    // Only the whole product can take a backup in again.
    let export = move || match app.read(|state, _| state.launch.ui) {
        Ui::Full => export_backup(app),
        _ => app.update(|state| state.dialog = Some(Dialog::Share(None))),
    };
    let (text, button) = match trouble {
        Trouble::Storage(NotStored::Blocked) => {
            ("trouble-blocked", action(app, "button-export", export))
        }
        Trouble::Storage(NotStored::Full) => ("trouble-full", action(app, "button-export", export)),
        Trouble::Save => ("trouble-save", close()),
        Trouble::Deleted => ("trouble-deleted", close()),
        Trouble::Forked => ("trouble-forked", close()),
        Trouble::Computer => ("trouble-computer", command(app, "button-try-again", try_again)),
    };
    (app.text(text), button).into()
}
