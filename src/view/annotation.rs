//! What a lesson or the coach points at. Each kind has a shape of its own.

use super::geometry::{Point, point};
use super::layout::Layout;
use super::sprite::{Mark, Sprite};
use crate::app::Cell;
use crate::games::{Place, Side};

#[derive(Clone, Debug, PartialEq, serde::Deserialize, tsify::Tsify)]
pub struct Annotation {
    pub kind: Emphasis,
    pub at: Place,
    /// Makes it an arrow.
    #[tsify(optional)]
    pub to: Option<Place>,
    #[tsify(optional)]
    pub text: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Emphasis {
    Star,
    Ring,
    Danger,
    Calm,
    Better,
    Worse,
    Lost,
}

/// Annotations, and the side whose places beside the board they mean.
#[derive(Clone, Debug, PartialEq)]
pub struct Annotations {
    pub side: Side,
    pub all: Vec<Annotation>,
}

impl Annotations {
    pub fn sprites(&self, layout: &Layout) -> Vec<Sprite> {
        let mut sprites = Vec::new();
        for (annotation, index) in self.all.iter().zip((0..3).cycle()) {
            let centre = |place| layout.centre(self.cell(place));
            let at = centre(annotation.at);
            let is_warning = matches!(annotation.kind, Emphasis::Danger | Emphasis::Worse);
            sprites.extend(match annotation.kind {
                Emphasis::Star => Some(Sprite::Mark(at, Mark::Star)),
                Emphasis::Ring => Some(Sprite::Mark(at, Mark::Hinted)),
                Emphasis::Danger => Some(Sprite::Mark(at, Mark::Doomed)),
                Emphasis::Lost => Some(Sprite::Mark(at, Mark::Lost)),
                Emphasis::Calm => None,
                // A prisoner is taken off, and goes nowhere.
                _ if annotation.to.is_some_and(|to| layout.rect(self.cell(to)).is_none()) => {
                    Some(Sprite::Mark(at, Mark::Taken))
                }
                // An arrow from the shelf would cross half the board, and say no more than a ring.
                _ if annotation.at == Place::Wait && layout.queues.is_some() => {
                    let mark = if is_warning { Mark::Doomed } else { Mark::Hinted };
                    annotation.to.map(|to| Sprite::Mark(centre(to), mark))
                }
                Emphasis::Better | Emphasis::Worse => annotation.to.map(centre).map(|to| {
                    let path = match annotation.at {
                        Place::Square(_) => {
                            let gives_way = is_warning && self.has_rival_in_line(annotation);
                            straight(at, to, if gives_way { 0.65 * layout.radius } else { 0.0 })
                        }
                        // Steps along one row would hide each other, so they bend.
                        _ => {
                            let way = if is_warning { -1.0 } else { 1.0 };
                            bent(at, to, way * (1.6 + 0.7 * f64::from(index)), layout.radius)
                        }
                    };
                    Sprite::Arrow { path, is_warning }
                }),
            });
            let badge = |text| Sprite::Badge { at: at + layout.badge_offset(), text, is_warning };
            sprites.extend(annotation.text.clone().map(badge));
        }
        sprites
    }

    fn cell(&self, place: Place) -> Cell {
        Cell::of(self.side, place)
    }

    /// Whether a better arrow runs along the same row or column.
    fn has_rival_in_line(&self, arrow: &Annotation) -> bool {
        let line = |arrow: &Annotation| match (arrow.at, arrow.to?) {
            (Place::Square(a), Place::Square(b)) => {
                Some(((a.file == b.file).then_some(a.file), (a.rank == b.rank).then_some(a.rank)))
            }
            _ => None,
        };
        self.all.iter().any(|other| other.kind == Emphasis::Better && line(other) == line(arrow))
    }

    /// `ring`, or `danger 42%`
    pub fn names_at(&self, cell: Cell) -> impl Iterator<Item = &str> {
        let here = self.all.iter().filter(move |each| self.cell(each.at) == cell);
        let names = ["star", "ring", "danger", "calm", "better", "worse", "lost"];
        here.flat_map(move |each| [Some(names[each.kind as usize]), each.text.as_deref()]).flatten()
    }
}

/// A step of this length, at a right angle to the way from one point to the other.
fn sideways(from: Point, to: Point, length: f64) -> Point {
    let way = to - from;
    point(way.y, -way.x) * (length / way.length())
}

/// An arrow's path, which runs so far beside the line between the points.
fn straight(from: Point, to: Point, shift: f64) -> [Point; 3] {
    [from, from.towards(to, 0.5), to].map(|at| at - sideways(from, to, shift))
}

/// `bend` is in radii. The arrow lies under the pieces, so its head stops short of one.
fn bent(from: Point, to: Point, bend: f64, radius: f64) -> [Point; 3] {
    let via = from.towards(to, 0.5) + sideways(from, to, bend * radius);
    [from, via, to.towards(via, radius / (via - to).length())]
}
