//! What the person to move can do with the pieces, and which one they have picked up.

use crate::app::Cell;
use crate::games::{Conventions, Move, Place, Position, Route, Side, Step};

pub struct Hand {
    side: Side,
    pub(super) conventions: Conventions,
    /// Where each piece can go.
    routes: Vec<Route>,
    /// The piece that the player has picked up.
    pub(crate) picked: Option<Place>,
    /// The piece that the last tap tried to pick up in vain.
    pub(super) stuck: Option<Place>,
    /// The player has touched a piece or made a step in this turn, even if that came to nothing.
    pub(super) has_touched: bool,
    /// The cell under the pointer, or under the keyboard's cursor.
    pub hover: Option<Cell>,
    /// A pointer has gone down, and nothing since has made it let go.
    pub(super) is_pressed: bool,
    /// Routes to one place that differ in effect, while the player is asked which.
    pub(super) choice: Vec<Route>,
}

impl Hand {
    pub(super) fn new(position: &Position) -> Hand {
        Hand {
            side: position.turn(),
            conventions: position.rules().conventions(),
            routes: Vec::new(),
            picked: None,
            stuck: None,
            has_touched: false,
            hover: None,
            is_pressed: false,
            choice: Vec::new(),
        }
    }

    /// After a change to the game. `so_far` is the open turn, if it is a person's.
    pub(super) fn reset(&mut self, position: &Position, so_far: Option<Move>) {
        *self = Hand {
            routes: so_far.map(|so_far| position.routes(&so_far)).unwrap_or_default(),
            has_touched: self.has_touched,
            hover: self.hover,
            is_pressed: self.is_pressed,
            ..Hand::new(position)
        };
    }

    pub fn routes(&self) -> &[Route] {
        &self.routes
    }

    pub fn choice(&self) -> &[Route] {
        &self.choice
    }

    /// Which of the choice stops in this cell on its way, if just one does.
    pub(super) fn only_way_through(&self, cell: Cell) -> Option<usize> {
        let stops_there = |route: &Route| {
            cell.place != route.to && route.steps.iter().any(|step| step.to == cell.place)
        };
        let mut ways = (0..self.choice.len()).filter(|&index| stops_there(&self.choice[index]));
        ways.next().filter(|_| ways.next().is_none())
    }

    pub(super) fn stop_choosing(&mut self) {
        self.choice.clear();
    }

    pub fn is_pressed(&self) -> bool {
        self.is_pressed
    }

    /// The piece in the hand. One that alone can move may be picked up for the player.
    pub fn selected(&self) -> Option<Place> {
        let first = self.routes.first().filter(|_| self.conventions.picks_up_only_piece);
        let only = first.filter(|first| self.routes.iter().all(|route| route.from == first.from));
        self.picked.or(only.filter(|route| !route.is_removal()).map(|route| route.from))
    }

    /// The routes of the piece in the hand to a cell.
    pub fn routes_to(&self, cell: Cell) -> impl Iterator<Item = &Route> {
        let from = self.selected();
        let arrives = move |route: &&Route| Cell::of(self.side, route.to) == cell;
        self.routes.iter().filter(move |route| Some(route.from) == from).filter(arrives)
    }

    pub(super) fn routes_between(&self, from: Place, to: Place) -> impl Iterator<Item = &Route> {
        self.routes.iter().filter(move |route| route.from == from && route.to == to)
    }

    pub(super) fn can_move_from(&self, cell: Cell) -> bool {
        let mut moves = self.routes.iter().filter(|route| !route.is_removal());
        moves.any(|route| Cell::of(self.side, route.from) == cell)
    }

    /// The steps that take the prisoner in this cell off, if that is due.
    pub(super) fn removal(&self, cell: Cell) -> Option<Vec<Step>> {
        let route = self.routes.iter().find(|route| route.is_removal() && route.from == cell.place);
        route.map(|route| route.steps.clone())
    }

    /// Where a tap on a target is enough: the piece that gets there in fewer steps than any other.
    pub fn source_for_tap(&self, target: Cell) -> Option<Place> {
        if !self.conventions.moves_on_target_tap || self.can_move_from(target) {
            return None;
        }
        let arriving = || self.routes.iter().filter(|route| route.to == target.place);
        let shortest = arriving().min_by_key(|route| route.steps.len())?;
        let is_rival = |route: &Route| {
            route.from != shortest.from && route.steps.len() == shortest.steps.len()
        };
        (!arriving().any(is_rival)).then_some(shortest.from)
    }
}
