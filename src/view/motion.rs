//! One frame of each kind of motion.

use super::geometry::{Point, along, point, wave};
use super::layout::Layout;
use super::scene::{Pose, Scene};
use super::sprite::{Mark, Sprite};
use crate::app::Cell;
use crate::app::animation::{Captive, Journey, Motion, Snapshot};
use crate::app::explanation::{Explanation, Sign, Surprise};
use crate::games::Stack;

/// The opacity of a piece that an explanation is not about.
const DIMMED: f64 = 0.3;
/// The share of a capture for which the captive hangs over its square.
const HELD_UP: f64 = 0.3;

impl<'a> Scene<'a> {
    /// The table so far through a motion, from 0 to 1.
    pub fn moving(
        layout: &'a Layout,
        snapshot: Snapshot,
        motion: &Motion,
        progress: f64,
    ) -> Scene<'a> {
        let mut scene = Scene::begin(layout, snapshot);
        scene.add_stacks(&|stack, at| pose(layout, motion, progress, stack, at));
        scene.add_dice(if *motion == Motion::Tumble { progress } else { 1.0 });
        match motion {
            Motion::Slide(journey) => scene.add_journey(journey, progress),
            Motion::Trap(captives) => {
                for &Captive { piece, from, .. } in captives {
                    let shiver = point(0.1 * layout.radius * wave(6.0 * progress), 0.0);
                    scene.add_single(piece, layout.centre(Cell::on_board(from)) + shiver, 0.0, 1.0);
                }
            }
            Motion::Capture(captives) => scene.add_capture(captives, progress),
            Motion::Arrive(cell) => {
                scene.sprites.push(Sprite::Burst {
                    at: layout.centre(*cell),
                    reach: 2.4,
                    progress,
                });
            }
            Motion::Explain(explanation) => scene.add_explanation(explanation),
            Motion::Cheer(_) | Motion::Invite(_) | Motion::Pause | Motion::Tumble => {}
        }
        scene
    }

    fn add_journey(&mut self, Journey { piece, path, leaps, die }: &Journey, progress: f64) {
        let centre = |&place| self.layout.centre(Cell::of(piece.side, place));
        let path: Vec<Point> = path.iter().map(centre).collect();
        let at = along(&path, eased(progress));
        let lift = match *leaps {
            0 => 0.5 * wave(progress),
            leaps => 1.6 * wave(eased(progress) * leaps as f64).abs(),
        };
        self.add_single(*piece, at, lift, 1.0);
        let die = die.map(|value| self.small_die(at + self.layout.aside, value, piece.side));
        self.sprites.extend(die);
    }

    fn add_capture(&mut self, captives: &[Captive], progress: f64) {
        let layout = self.layout;
        let size = captives.len() as f64;
        let flown = eased(((progress - HELD_UP) / (1.0 - HELD_UP)).max(0.0));
        let lift = (0.8 + 0.8 * size) * wave(progress).max(0.0).sqrt();
        for &Captive { piece, from, to, .. } in captives {
            let start = layout.centre(Cell::on_board(from));
            let flash = (2.0 * progress).min(1.0);
            self.sprites.push(Sprite::Burst {
                at: start,
                reach: 1.0 + 1.5 * size,
                progress: flash,
            });
            let (path, opacity) = match to {
                // It goes back over all the ground that it had won.
                Some(to) => {
                    let mut path = layout.along_track(to, from);
                    path.reverse();
                    path.push(layout.centre(Cell::of(piece.side, to)));
                    (path, 1.0)
                }
                None => {
                    let tray = layout.captors_corner(piece.side);
                    (vec![start, tray], (8.0 * (1.0 - progress)).min(1.0))
                }
            };
            self.add_single(piece, along(&path, flown), lift.min(2.4), opacity);
        }
    }

    fn add_explanation(&mut self, explanation: &Explanation) {
        let layout = self.layout;
        if let Some((piece, place)) = explanation.ghost {
            self.add_single(piece, layout.centre(Cell::on_board(place)), 0.0, 0.7);
        }
        for &(cell, sign) in &explanation.signs {
            let mark = match sign {
                Sign::Danger => Mark::Doomed,
                Sign::Safe => Mark::Selected,
                Sign::Stop => Mark::Stop,
                Sign::Look => Mark::Hinted,
            };
            self.sprites.push(Sprite::Mark(layout.centre(cell), mark));
        }
        let is_warning = !matches!(explanation.surprise, Surprise::WaitAtHome | Surprise::MustPlay);
        for ends in &explanation.arrows {
            let [from, to] = ends.map(|cell| layout.centre(cell));
            let tip = to.towards(from, 0.6 * layout.radius / (to - from).length());
            let path = [from, from.towards(tip, 0.5), tip];
            self.sprites.push(Sprite::Arrow { path, is_warning });
        }
    }
}

/// Of the pieces that stay in their cells.
fn pose(layout: &Layout, motion: &Motion, progress: f64, stack: Stack, at: Point) -> Pose {
    let cell = Cell::of(stack.piece.side, stack.place);
    // It runs through the pieces twice, from one corner of the board to the other.
    let ripple = || {
        let across = (at.x + at.y) / (layout.room.width + layout.room.height);
        wave((progress * 3.0 - across).clamp(0.0, 2.0)).abs()
    };
    let hop = |height: f64| Pose {
        shift: point(0.0, -0.3 * height * layout.radius),
        lift: height,
        ..Pose::AT_REST
    };
    let close_in = |captives: &[Captive], share: f64| {
        let prey = captives.iter().filter(|captive| captive.captors.contains(&stack.place));
        let towards = |captive: &Captive| layout.centre(Cell::on_board(captive.from)) - at;
        let pull = prey.map(towards).fold(Point::default(), |sum, way| sum + way);
        Pose { shift: pull * (0.3 * share), ..Pose::AT_REST }
    };
    match motion {
        Motion::Cheer(winner) if stack.piece.side == *winner => hop(ripple()),
        Motion::Invite(cells) if cells.contains(&cell) => hop(ripple()),
        Motion::Arrive(end) if *end == cell => hop(wave(progress)),
        Motion::Trap(captives) => close_in(captives, progress * progress),
        Motion::Capture(captives) => close_in(captives, (1.0 - progress / HELD_UP).max(0.0)),
        Motion::Explain(explanation) if explanation.signs.iter().all(|(lit, _)| *lit != cell) => {
            Pose { opacity: DIMMED, ..Pose::AT_REST }
        }
        _ => Pose::AT_REST,
    }
}

fn eased(progress: f64) -> f64 {
    progress * progress * (3.0 - 2.0 * progress)
}
