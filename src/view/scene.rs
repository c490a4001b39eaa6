//! One frame, as a list of things to draw from the bottom up.

use super::geometry::{Point, Rect, point, wave};
use super::layout::Layout;
use super::sprite::{Mark, Sprite};
use crate::app::Cell;
use crate::app::animation::Snapshot;
use crate::games::{Bond, Piece, Place, Roll, Route, Side, Stack, Step};

/// What the player is doing with the pieces.
#[derive(Clone, Debug, Default)]
pub struct Hand<'a> {
    pub routes: &'a [Route],
    pub selected: Option<Place>,
    pub hover: Option<Cell>,
    pub carried_to: Option<Point>,
    /// The pieces that can move are marked, even where that is not the custom.
    pub is_invited: bool,
    /// What the last move was refused for, or else the block that stops the piece in the hand.
    pub obstacle: Option<Place>,
    /// The ways that the player is asked to choose from.
    pub choice: &'a [Route],
}

/// How a motion shows the pieces in one cell.
#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub shift: Point,
    pub lift: f64,
    pub opacity: f64,
}

impl Pose {
    pub const AT_REST: Pose = Pose { shift: Point { x: 0.0, y: 0.0 }, lift: 0.0, opacity: 1.0 };
}

pub struct Scene<'a> {
    pub(super) layout: &'a Layout,
    pub(super) snapshot: Snapshot,
    pub sprites: Vec<Sprite>,
}

impl<'a> Scene<'a> {
    /// The table at rest, while `side` is to move.
    pub fn resting(
        layout: &'a Layout,
        mut snapshot: Snapshot,
        side: Side,
        hand: &Hand,
    ) -> Scene<'a> {
        let in_hand = hand.selected.zip(hand.carried_to);
        let carried = in_hand.and_then(|(from, at)| Some((snapshot.lift(side, from)?, at)));
        let mut scene = Scene::begin(layout, snapshot);
        scene.add_stacks(&|_, _| Pose::AT_REST);
        scene.add_dice(1.0);
        match hand.choice {
            [] => scene.add_hand(side, hand),
            ways => scene.add_ways(side, ways),
        }
        if let Some(obstacle) = hand.obstacle {
            scene.sprites.push(Sprite::Mark(scene.position_of(!side, obstacle), Mark::Stop));
        }
        if let Some((piece, at)) = carried {
            scene.add_single(piece, at, 1.0, 1.0);
        }
        scene
    }

    pub(super) fn begin(layout: &'a Layout, snapshot: Snapshot) -> Scene<'a> {
        // Points are long cells. Only the part around the piece is tinted.
        let largest = 2.6 * layout.radius;
        let tint = |Rect { width, height, .. }, centre| {
            Sprite::Trail(Rect::around(centre, width.min(largest), height.min(largest)))
        };
        let is_queue = |cell: Cell| cell.owner.is_some() && layout.queues.is_some();
        let visited = layout
            .spots()
            .filter(|spot| snapshot.trail.contains(&spot.cell) && !is_queue(spot.cell));
        let mut sprites: Vec<_> = visited.map(|spot| tint(spot.rect, spot.rect.centre())).collect();
        let taken = snapshot.captures.iter().map(|&place| layout.centre(Cell::on_board(place)));
        sprites.extend(taken.map(|at| Sprite::Mark(at, Mark::Taken)));
        let mut scene = Scene { layout, snapshot, sprites };
        scene.add_trace();
        scene.add_walls();
        scene
    }

    fn add_trace(&mut self) {
        let layout = self.layout;
        for &(side, Step { from, to, .. }) in &self.snapshot.trace {
            self.sprites.push(Sprite::Trace(layout.along_track(from, to), side));
        }
        let mut ends = Vec::new();
        for (side, Step { die, to, .. }) in self.snapshot.trace.clone() {
            // Two dice may have led to one place.
            let earlier = ends.iter().filter(|&&end| end == to).count() as f64;
            let beside =
                layout.beside(Cell::of(side, to)) + point(0.5, 0.5) * (earlier * layout.radius);
            self.sprites.extend(die.map(|value| self.small_die(beside, value, side)));
            ends.push(to);
        }
    }

    pub(super) fn small_die(&self, at: Point, value: u8, side: Side) -> Sprite {
        Sprite::Die { at, size: 1.05 * self.layout.radius, value, angle: 0.0, side, spent: false }
    }

    /// Where both sides have a block, as at the start, neither is in the other's way.
    fn add_walls(&mut self) {
        let across = self.layout.aside * 0.74;
        for stack in self.snapshot.stacks.iter().filter(|stack| stack.is_block()) {
            if !self.is_shared(stack.place) {
                let at = self.layout.centre(Cell::on_board(stack.place));
                self.sprites.push(Sprite::Wall([at - across, at + across]));
            }
        }
    }

    fn is_shared(&self, place: Place) -> bool {
        let has_both =
            Side::BOTH.into_iter().all(|side| self.snapshot.piece_at(side, place).is_some());
        has_both && !place.is_beside_board()
    }

    /// Where `side`'s pieces at a place are drawn. Dark steps aside when the place is shared.
    pub(super) fn position_of(&self, side: Side, place: Place) -> Point {
        let centre = self.layout.centre(Cell::of(side, place));
        if self.is_shared(place) && side == Side::Dark {
            centre + self.layout.aside
        } else {
            centre
        }
    }

    pub(super) fn add_stacks(&mut self, pose: &dyn Fn(Stack, Point) -> Pose) {
        // Dark is last in the list, and lies behind light where they share a point.
        for index in (0..self.snapshot.stacks.len()).rev() {
            let stack = self.snapshot.stacks[index];
            let (piece, at) = (stack.piece, self.position_of(stack.piece.side, stack.place));
            let Pose { shift, lift, opacity } = pose(stack, at);
            let at = at + shift;
            match self.layout.queues.filter(|_| stack.place == Place::Wait) {
                Some(queues) => self.add_queue(stack, at, queues[piece.side]),
                None => {
                    self.sprites.push(Sprite::Counter {
                        at,
                        piece,
                        count: stack.count,
                        lift,
                        opacity,
                    });
                }
            }
        }
        let centre = |place| self.layout.centre(Cell::on_board(place));
        let bond = |&Bond { guard, prisoner }: &Bond| Sprite::Bond([guard, prisoner].map(centre));
        self.sprites.extend(self.snapshot.bonds.iter().map(bond));
    }

    /// A dux is placed last, and so stands at the end.
    fn add_queue(&mut self, Stack { piece, count, .. }: Stack, head: Point, spacing: Point) {
        for index in (0..count).rev() {
            let dux = self.layout.room.rules.has_dux() && index + 1 == count;
            self.add_single(Piece { dux, ..piece }, head + spacing * f64::from(index), 0.0, 1.0);
        }
    }

    pub(super) fn add_single(&mut self, piece: Piece, at: Point, lift: f64, opacity: f64) {
        self.sprites.push(Sprite::Counter { at, piece, count: 1, lift, opacity });
    }

    /// `settled` runs from 0, as they leave the hand, to 1.
    pub(super) fn add_dice(&mut self, settled: f64) {
        let Some(area) = self.layout.dice else { return };
        let Snapshot { roll, mut dice_left, side, .. } = self.snapshot;
        let size = area.width.min(area.height) * 0.76;
        let way = if area.width > area.height { point(1.0, 0.0) } else { point(0.0, 1.0) };
        let restless = (1.0 - settled) * (1.0 - settled);
        for (die, index) in roll.dice().zip(0u8..) {
            let rest = dice_left.without(die);
            dice_left = rest.unwrap_or(dice_left);
            let slot = f64::from(index) - (roll.len() - 1) as f64 / 2.0;
            let bounce = wave(settled * 2.9 + f64::from(index) / 3.0) * restless * size * 0.45;
            let turns_left = (restless * 7.0) as u8;
            self.sprites.push(Sprite::Die {
                at: area.centre() + way * (slot * size * 1.3) + point(way.y, way.x) * bounce,
                size,
                value: (die - 1 + turns_left * (index + 1)) % 6 + 1,
                angle: (f64::from((die + 2 * index) % 5) - 2.0) * 0.045 + restless * (4.0 + slot),
                side,
                spent: rest.is_none(),
            });
        }
    }

    fn add_hand(&mut self, side: Side, hand: &Hand) {
        let Some(selected) = hand.selected else {
            let is_marked =
                hand.is_invited || self.layout.room.rules.conventions().marks_movable_pieces;
            for routes in hand.routes.chunk_by(|a, b| a.from == b.from) {
                let mark = if routes[0].is_removal() {
                    Some(Mark::Doomed)
                } else {
                    is_marked.then_some(Mark::Movable)
                };
                let at = self.position_of(side, routes[0].from);
                self.sprites.extend(mark.map(|mark| Sprite::Mark(at, mark)));
            }
            return;
        };
        self.sprites.push(Sprite::Mark(self.position_of(side, selected), Mark::Selected));
        let routes: Vec<&Route> =
            hand.routes.iter().filter(|route| route.from == selected).collect();
        let targets = || routes.chunk_by(|a, b| a.to == b.to);
        for ways in targets() {
            self.add_target(side, ways, hand.hover == Some(Cell::of(side, ways[0].to)));
        }
        // Last, so that no ring crosses a badge.
        let badges: Vec<_> = targets().filter_map(|ways| self.badge(side, ways)).collect();
        self.sprites.extend(badges);
    }

    /// Each stop of each way. The page adds a button for each: see [`super::ways`].
    fn add_ways(&mut self, side: Side, ways: &[Route]) {
        let Route { from, to, .. } = ways[0];
        self.sprites.push(Sprite::Mark(self.position_of(side, from), Mark::Selected));
        for way in ways {
            for step in &way.steps {
                let stop = match step.to {
                    place if way.captures.contains(&place) => Mark::Doomed,
                    place if place == to => Mark::Aim,
                    _ => Mark::Ring,
                };
                let mark = Sprite::Mark(self.layout.centre(Cell::of(side, step.to)), stop);
                if !self.sprites.contains(&mark) {
                    self.sprites.push(mark);
                }
            }
        }
    }

    /// `ways` all lead to the same place.
    fn add_target(&mut self, side: Side, ways: &[&Route], is_aimed_at: bool) {
        let Route { from, to, captures, .. } = ways[0];
        let at = self.layout.centre(Cell::of(side, *to));
        let mark = match self.layout.room.rules.conventions().rings_every_target {
            _ if is_aimed_at => Mark::Aim,
            // Every empty square would have a dot.
            false if *from == Place::Wait => return,
            false if captures.is_empty() => Mark::Dot,
            _ => Mark::Ring,
        };
        // Where the piece lands on its victim, the victim's mark is the target's too.
        if is_aimed_at || !captures.contains(to) || self.position_of(!side, *to) != at {
            self.sprites.push(Sprite::Mark(at, mark));
        }
        let is_certain = |place: &&Place| ways.iter().all(|way| way.captures.contains(place));
        for &place in captures.iter().filter(is_certain) {
            let doomed = Sprite::Mark(self.position_of(!side, place), Mark::Doomed);
            if !self.sprites.contains(&doomed) {
                self.sprites.push(doomed);
            }
        }
    }

    fn badge(&self, side: Side, ways: &[&Route]) -> Option<Sprite> {
        let (to, layout) = (ways[0].to, self.layout);
        // Its usual place is taken by a caption, or by the second colour.
        let offset = match to {
            Place::Off => point(0.0, 1.1 * layout.radius),
            _ if self.is_shared(to) => layout.aside * -0.95,
            _ => layout.badge_offset(),
        };
        Some(Sprite::Badge {
            at: layout.centre(Cell::of(side, to)) + offset,
            text: dice_text(ways)?,
            is_warning: false,
        })
    }
}

/// `5+3` for one route, and `6/5` for a choice of single dice. Nothing where a sum would mislead:
/// the die that enters a piece from the bar need not count its steps.
fn dice_text(ways: &[&Route]) -> Option<String> {
    let sum = |route: &&Route| {
        let used = Roll::new(route.steps.iter().filter_map(|step| step.die)).unwrap_or_default();
        used.dice().map(|die| die.to_string()).collect::<Vec<_>>().join("+")
    };
    let mut sums: Vec<String> = ways.iter().rev().map(sum).collect();
    sums.dedup();
    let is_direct = ways.iter().all(|route| route.steps.len() == 1);
    let is_clear = is_direct || (sums.len() == 1 && ways[0].from != Place::Bar);
    Some(sums.join("/")).filter(|text| is_clear && !text.is_empty())
}
