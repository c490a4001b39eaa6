//! Setting up a position, by tapping with a brush or by dragging.

use super::{Mode, Remark, Table};
use crate::games::{BySide, Draft, Outcome, Piece, Position, PositionError, Rules, Side};
use crate::session::{Seed, Session, Setup};
use crate::view::Cell;
use crate::view::input::Gesture;

pub struct Editor {
    pub draft: Draft,
    /// What a tap puts down. `None` takes away.
    pub brush: Option<Piece>,
    /// Whose piece is being dragged.
    pub(super) carrying: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Brush(Option<Piece>),
    Turn(Side),
    Clear,
    /// Back to the usual start.
    Reset,
    /// The pieces stay if they have been arranged, and these rules allow them.
    Rules(Rules),
}

/// Why a draft cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    Impossible(PositionError),
    Over(Outcome),
}

impl Editor {
    pub fn position(&self) -> Result<Position, Flaw> {
        let position = self.draft.check().map_err(Flaw::Impossible)?;
        position.outcome().map_or(Ok(position), |outcome| Err(Flaw::Over(outcome)))
    }

    /// The side whose piece is on top in a cell.
    fn owner(&self, cell: Cell) -> Option<Side> {
        let here = self.draft.stacks().iter().filter(|s| Cell::of(s.piece.side, s.place) == cell);
        here.max_by_key(|stack| Some(stack.piece) == self.brush).map(|stack| stack.piece.side)
    }
}

impl Table {
    pub fn begin_editing(&mut self, position: &Position) {
        let brush = Some(Piece { side: Side::Light, dux: false });
        let editor = Editor { draft: Draft::of(position), brush, carrying: Side::Light };
        self.mode = Mode::Edit(editor);
        // The session only tells the rules.
        let setup = Setup { seats: BySide::default(), ..Setup::new(position.rules()) };
        self.session = Session::new(setup, Seed(0));
        self.timeline.skip();
        self.refresh();
    }

    pub fn editor(&self) -> Option<&Editor> {
        if let Mode::Edit(editor) = &self.mode { Some(editor) } else { None }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let Mode::Edit(editor) = &mut self.mode else { return };
        match edit {
            Edit::Brush(brush) => return editor.brush = brush,
            Edit::Turn(side) => editor.draft.turn = side,
            Edit::Clear => editor.draft.clear(),
            Edit::Reset => editor.draft = Draft::of(&self.session.setup().rules.start()),
            Edit::Rules(rules) => {
                let arranged = editor.draft.check().ok().filter(|now| *now != now.rules().start());
                let kept = arranged.and_then(|now| rules.parse_position(&now.to_string()).ok());
                self.begin_editing(&kept.unwrap_or_else(|| rules.start()));
            }
        }
        self.outbox.remarks.push(Remark::Prompt);
    }

    pub(super) fn edit_by(&mut self, gesture: Gesture) {
        let Mode::Edit(editor) = &mut self.mode else { return };
        let changed = match gesture {
            Gesture::Tap(cell) => {
                match (editor.brush, editor.owner(cell)) {
                    (Some(piece), _) => {
                        let side = cell.owner.unwrap_or(piece.side);
                        editor.draft.put(Piece { side, ..piece }, cell.place);
                    }
                    (None, Some(side)) => editor.draft.remove(side, cell.place),
                    (None, None) => {}
                }
                cell
            }
            Gesture::Lift(cell) => {
                editor.carrying = editor.owner(cell).unwrap_or(editor.carrying);
                return self.picked = Some(cell.place);
            }
            Gesture::Drop { from, to } => {
                let Some(side) = editor.owner(from) else { return };
                editor.draft.shift(side, from.place, to.place);
                Cell::of(side, to.place)
            }
            _ => return,
        };
        self.outbox.remarks.push(Remark::Edited(changed));
    }

    pub(super) fn can_drag_in_editor(&self, cell: Cell) -> bool {
        self.editor().is_some_and(|editor| editor.owner(cell).is_some())
    }
}
