//! The list of moves. Writing out every row is slow, and most changes leave the moves alone.

use std::ops::Range;

use crate::app::controller::{Controller, Replay};
use crate::session::Ply;
use crate::view::wording::moves::{self, MoveRow};

/// A long game is listed in three stretches of this length, around the move that is shown.
const STRETCH: usize = 100;

#[derive(Default)]
pub struct MoveList {
    /// What the page's rows were written from: the plies, their numbers and the game's length.
    written: Option<(Vec<Ply>, Range<usize>, usize)>,
}

impl MoveList {
    pub fn changed_rows(&mut self, controller: Option<&Controller>) -> Option<Vec<MoveRow>> {
        let Some(controller) = controller else {
            return self.written.take().map(|_| Vec::new());
        };
        let game = controller
            .replay()
            .map_or(controller.session(), Replay::line)
            .game_at(controller.session().now());
        let range = listed(controller);
        let plies = game.plies().iter().skip(range.start).take(range.len()).cloned().collect();
        let source = Some((plies, range.clone(), game.plies().len()));
        if source == self.written {
            return None;
        }
        self.written = source;
        Some(moves::move_rows(game, range))
    }
}

fn listed(controller: &Controller) -> Range<usize> {
    let stretch = controller.session().now().plies / STRETCH;
    let first = stretch.saturating_sub(if controller.is_live() { 2 } else { 1 });
    first * STRETCH..(first + 3) * STRETCH
}
