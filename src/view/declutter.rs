//! Keeps the coach's marks from hiding one another, the dice that label a target, or a count.

use super::geometry::{Point, Rect, point};
use super::layout::Layout;
use super::sprite::{Mark, Sprite};

/// The letters' height in a badge.
pub fn badge_type(radius: f64) -> f64 {
    (0.68 * radius).max(11.0)
}

/// It is no wider than the point that it belongs to.
pub fn badge_rect(at: Point, radius: f64, text: &str) -> Rect {
    let size = badge_type(radius);
    Rect::around(
        at,
        (size * (0.7 + 0.52 * text.chars().count() as f64)).min(2.12 * radius),
        1.35 * size,
    )
}

/// Adds marks to a scene. Arrows and shading go under the pieces, and each badge to the nearest free spot.
pub fn add_marks(scene: &mut Vec<Sprite>, marks: Vec<Sprite>, layout: &Layout) {
    let floor = scene.iter().take_while(|sprite| !matches!(sprite, Sprite::Counter { .. })).count();
    for mark in marks {
        match mark {
            _ if scene.contains(&mark) => {}
            Sprite::Arrow { .. } | Sprite::Mark(_, Mark::Lost) => scene.insert(floor, mark),
            _ => scene.push(mark),
        }
    }
    let (badges, others): (Vec<_>, _) =
        scene.drain(..).partition(|sprite| matches!(sprite, Sprite::Badge { .. }));
    *scene = others;
    for badge in badges {
        let Sprite::Badge { at, text, is_warning } = badge else { continue };
        let at = free_spot(at, &text, scene, layout);
        scene.push(Sprite::Badge { at, text, is_warning });
    }
}

/// What a badge must not cover.
pub fn essential_part(sprite: &Sprite, radius: f64) -> Option<Rect> {
    match sprite {
        Sprite::Badge { at, text, .. } => Some(badge_rect(*at, radius, text).inset(0.5)),
        Sprite::Arrow { path: [_, via, tip], .. } => {
            let head = tip.towards(*via, 0.3 * radius / (*via - *tip).length());
            Some(Rect::around(head, 0.4 * radius, 0.4 * radius))
        }
        Sprite::Counter { at, count: 2.., .. } => {
            Some(Rect::around(*at, 0.8 * radius, 0.8 * radius))
        }
        _ => None,
    }
}

/// Beyond its usual spot, on the piece's other side, or further out.
fn free_spot(usual: Point, text: &str, scene: &[Sprite], layout: &Layout) -> Point {
    let (out, size) = (layout.badge_offset(), badge_rect(usual, layout.radius, text));
    let step = out * (1.0 / out.length());
    let step = point(step.x * size.width, step.y * size.height);
    let opposite = usual - out * 2.0;
    let room = Rect::spanning(Point::default(), point(layout.room.width, layout.room.height));
    let covered = |&spot: &Point| {
        let rect = badge_rect(spot, layout.radius, text);
        let parts = scene.iter().filter_map(|sprite| essential_part(sprite, layout.radius));
        parts.filter(|part| part.meets(rect)).count() + usize::from(!room.contains(spot))
    };
    let spots =
        [usual, opposite, usual + step, opposite - step, usual + step * 2.0, opposite - step * 2.0];
    spots.into_iter().min_by_key(covered).unwrap_or(usual)
}
