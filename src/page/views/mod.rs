//! What the page shows. Each view is worked out afresh after every change, and crosses only if it differs.

mod board;
mod controls;
mod dialogs;
mod frame;
mod grid;
mod home;
mod library;
mod menu;
mod move_list;
mod new_game;
mod play;
mod players;
mod questions;
mod settings;

use serde::Serialize;
use tsify::Tsify;

pub use board::shown_position;
pub use move_list::MoveList;

use super::Presenter;
use super::cursor::cells;
use crate::app::class_state::ClassState;
use crate::app::progress::Progress;
use crate::view::wording::moves::MoveRow;

/// The page has a signal under each name.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum View {
    Route(frame::Route),
    Frame(frame::FrameView),
    Dialog(Option<dialogs::DialogView>),
    Home(Option<home::HomeView>),
    Library(Option<library::LibraryView>),
    Play(Option<Box<play::PlayView>>),
    Board(Option<board::BoardState>),
    Grid(Option<grid::GridView>),
    /// In the order of the grid.
    Cells(Vec<grid::CellView>),
    Ways(Vec<grid::WayView>),
    /// The place in the grid of its one tab stop.
    Cursor(Option<usize>),
    Moves(Vec<MoveRow>),
    Settings(settings::SettingsView),
    Progress(Progress),
    Players(Option<players::PlayersView>),
    Class(ClassState),
}

/// All but the moves, which [`MoveList`] writes out only when they have changed.
pub(super) fn all(presenter: &Presenter) -> Vec<View> {
    let state = &presenter.state;
    let table = presenter.table();
    let dialog = dialogs::view(state);
    let is_cursor = |cell| Some(cell) == presenter.cursor.cell;
    vec![
        View::Route(frame::route(state, dialog.is_some())),
        View::Frame(frame::view(state)),
        View::Dialog(dialog),
        View::Home(home::view(state)),
        View::Library(library::view(state)),
        View::Play(state.game.as_ref().map(|game| play::view(state, game).into())),
        View::Board(state.game.as_ref().map(board::view)),
        View::Grid(table.map(|(_, layout)| grid::view(layout))),
        View::Cells(grid::cells(presenter).unwrap_or_default()),
        View::Ways(
            table.map(|(controller, layout)| grid::ways(controller, layout)).unwrap_or_default(),
        ),
        View::Cursor(table.and_then(|(_, layout)| cells(layout).position(is_cursor))),
        View::Settings(settings::view(state)),
        View::Progress(state.progress.clone()),
        View::Players(players::view(state)),
        View::Class(state.class.clone()),
    ]
}
