//! Keys. They work only while the focus is inside the element.

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::widgets::{find, focus};
use crate::games::Side;
use crate::view::Cell;
use crate::view::geometry::point;
use crate::view::table::{Action, Primary, Seek};
use crate::view::wording::Reading;
use crate::web::app::App;
use crate::web::state::{Dialog, State};

#[derive(Clone, Copy, PartialEq)]
pub enum Shortcut {
    Next,
    Act(Action),
    Type,
    Read(Read),
    Help,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Read {
    LastMove,
    Dice,
    Row,
    Pieces(Side),
    LegalMoves,
}

/// Each key with its description. The letters up to L are left free, since they start a typed move.
pub const SHORTCUTS: [(&str, &str, Shortcut); 12] = [
    ("N", "does-next", Shortcut::Next),
    ("P", "does-primary", Shortcut::Act(Action::Primary)),
    ("U", "button-undo", Shortcut::Act(Action::Undo)),
    ("Y", "button-redo", Shortcut::Act(Action::Redo)),
    ("T", "button-type", Shortcut::Type),
    ("M", "does-last-move", Shortcut::Read(Read::LastMove)),
    ("S", "does-dice", Shortcut::Read(Read::Dice)),
    ("R", "does-row", Shortcut::Read(Read::Row)),
    ("O", "does-light", Shortcut::Read(Read::Pieces(Side::Light))),
    ("X", "does-dark", Shortcut::Read(Read::Pieces(Side::Dark))),
    ("V", "does-moves", Shortcut::Read(Read::LegalMoves)),
    ("?", "does-keys", Shortcut::Help),
];

/// Where the keyboard's cursor starts: on the near side's first piece that can move, if any.
pub fn first_cell(state: &State) -> Option<Cell> {
    let game = state.game.as_ref()?;
    let cells = || game.layout.spots().map(|spot| spot.cell);
    cells().find(|&cell| game.table.can_lift(cell)).or_else(|| cells().next())
}

pub fn on_cell(app: App, cell: Cell, event: &KeyboardEvent) {
    if has_modifier(event) {
        return;
    }
    let step =
        |x, y| go_to(app, app.read(|s, _| s.game.as_ref()?.layout.neighbour(cell, point(x, y))));
    match event.key().as_str() {
        "ArrowLeft" => step(-1.0, 0.0),
        "ArrowRight" => step(1.0, 0.0),
        "ArrowUp" => step(0.0, -1.0),
        "ArrowDown" => step(0.0, 1.0),
        "Home" => go_to(app, row_of(app, Some(cell)).first().copied()),
        "End" => go_to(app, row_of(app, Some(cell)).last().copied()),
        "Enter" | " " if event.repeat() => {}
        "Enter" | " " => app.update_table(|table| match table.primary() {
            Some(Primary::Roll | Primary::Done) => table.act(Action::Primary),
            _ => table.tap(cell),
        }),
        "Escape" => app.update_table(|table| table.put_back()),
        _ => return,
    }
    event.prevent_default();
}

pub fn shortcut(app: App, event: &KeyboardEvent) {
    app.allow_sound();
    let target = event.target().map(JsCast::unchecked_into::<Element>);
    let is_busy = target.is_some_and(|t| matches!(t.closest("dialog, select"), Ok(Some(_))));
    if is_busy
        || event.default_prevented()
        || has_modifier(event)
        || app.read(|state, _| state.game.is_none())
    {
        return;
    }
    let key = event.key();
    let (is_live, is_replay) = app.read(|s, _| {
        s.table().map(|t| (t.is_live() || t.is_task(), t.replay().is_some())).unwrap_or_default()
    });
    if let Some(seek) = seek_for(&key).filter(|_| is_replay) {
        app.update(|state| state.act(Action::Seek(seek)));
        return event.prevent_default();
    }
    let open = |dialog| app.update(|state| state.dialog = Some(dialog));
    match SHORTCUTS.iter().find(|(name, ..)| name.eq_ignore_ascii_case(&key)).map(|entry| entry.2) {
        Some(Shortcut::Next) => go_to(app, next_stop(app)),
        Some(Shortcut::Act(action)) => app.update(|state| state.act(action)),
        Some(Shortcut::Type) | None if !is_live => return,
        Some(Shortcut::Type) => open(Dialog::TypeMove(String::new())),
        Some(Shortcut::Read(read)) => app.speech.set(reading(app, read)),
        Some(Shortcut::Help) => open(Dialog::Keys),
        None if matches!(
            key.to_ascii_lowercase().as_bytes(),
            [b'a'..=b'l' | b'w' | b'1'..=b'9']
        ) =>
        {
            open(Dialog::TypeMove(key));
        }
        None => return,
    }
    event.prevent_default();
}

/// On the board the arrows move the cursor, and the page keys do their work.
fn seek_for(key: &str) -> Option<Seek> {
    match key {
        "ArrowLeft" | "PageUp" => Some(Seek::Back),
        "ArrowRight" | "PageDown" => Some(Seek::Forward),
        "Home" => Some(Seek::Start),
        "End" => Some(Seek::End),
        "p" | "P" => Some(Seek::Play),
        _ => None,
    }
}

pub fn reading(app: App, read: Read) -> String {
    let reading = match read {
        Read::LastMove => Reading::LastMove,
        Read::Dice => Reading::Dice,
        Read::Row => Reading::Row(row_of(app, cursor(app))),
        Read::Pieces(side) => Reading::Pieces(side),
        Read::LegalMoves => Reading::LegalMoves,
    };
    app.read(|state, words| state.table().map(|t| words.reading(t, &reading)).unwrap_or_default())
}

fn has_modifier(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key()
}

fn go_to(app: App, cell: Option<Cell>) {
    if let Some(cell) = cell {
        focus(app, &format!("[data-cell='{cell}']"));
        app.update_table(|table| table.look_at(Some(cell)));
    }
}

fn cursor(app: App) -> Option<Cell> {
    let name = find(app, "[data-cell][tabindex='0']")?.get_attribute("data-cell")?;
    app.read(|state, _| {
        state
            .game
            .as_ref()?
            .layout
            .spots()
            .map(|spot| spot.cell)
            .find(|cell| cell.to_string() == name)
    })
}

fn row_of(app: App, cell: Option<Cell>) -> Vec<Cell> {
    app.read(|state, _| {
        let mut rows = state.game.iter().flat_map(|game| &game.layout.rows);
        let row = rows.find(|row| row.iter().any(|spot| Some(spot.cell) == cell));
        row.into_iter().flatten().map(|spot| spot.cell).collect()
    })
}

/// The next target of the piece in the hand, or else the next piece that can move.
fn next_stop(app: App) -> Option<Cell> {
    let cursor = cursor(app);
    app.read(|state, _| {
        let (table, layout) = state.game.as_ref().map(|game| (&game.table, &game.layout))?;
        let cells = || layout.spots().map(|spot| spot.cell);
        let mut onwards = cells().skip_while(|&cell| Some(cell) != cursor).skip(1).chain(cells());
        onwards.find(|&cell| match table.selected() {
            Some(_) => table.routes_to(cell).next().is_some(),
            None => table.can_lift(cell),
        })
    })
}
