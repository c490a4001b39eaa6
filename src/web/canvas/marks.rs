//! What is drawn over the board to guide a move.

use super::palette::{PAPER, Palette};
use super::pen::{PLAIN_FONT, Pen};
use crate::view::geometry::{Point, Rect, point};
use crate::view::scene::Mark;

pub fn trail(pen: &Pen, palette: &Palette, cell: Rect) {
    let unit = cell.width.min(cell.height);
    pen.rounded(cell.inset(0.05 * unit), 0.12 * unit).filled(palette.trail);
    pen.stroked(palette.trail_edge, (0.016 * unit).max(1.0));
}

pub fn mark(pen: &Pen, palette: &Palette, at: Point, radius: f64, mark: Mark) {
    let width = (0.11 * radius).max(2.0);
    // A pale line under each ring keeps it clear of letters and dark glass.
    let ring = |radius: f64, colour: &str, width: f64| {
        pen.circle(at, radius).stroked("#fffaf0b0", width + 2.0).stroked(colour, width);
    };
    match mark {
        Mark::Movable => ring(1.06 * radius, palette.target, 0.7 * width),
        Mark::Selected => ring(1.1 * radius, palette.target, 1.7 * width),
        Mark::Dot => {
            pen.circle(at, 0.3 * radius).filled(palette.target);
        }
        Mark::Ring => ring(0.98 * radius, palette.target, width),
        Mark::Aim => {
            pen.circle(at, radius).filled(&format!("{}55", palette.target));
            ring(1.04 * radius, palette.target, 1.5 * width);
        }
        Mark::Doomed => {
            pen.circle(at, 1.12 * radius).stroked("#fffaf0b0", 1.3 * width + 2.0);
            for dash in (0..10).map(|dash| f64::from(dash) / 10.0) {
                pen.curve(at, 1.12 * radius, dash, dash + 0.05)
                    .stroked(palette.danger, 1.3 * width);
            }
        }
        Mark::Taken => {
            for arm in [point(0.42, 0.42), point(0.42, -0.42)].map(|arm| arm * radius) {
                pen.through([at - arm, at + arm]).stroked(palette.danger, 1.3 * width);
            }
        }
    }
}

/// Draws around the origin, no wider than the point that it belongs to.
pub fn badge(pen: &Pen, palette: &Palette, radius: f64, text: &str) {
    let size = (0.68 * radius).max(11.0);
    let width = (size * (0.7 + 0.52 * text.len() as f64)).min(2.12 * radius);
    pen.rounded(Rect::around(Point::default(), width, 1.35 * size), 0.35 * size)
        .filled(palette.target);
    pen.write(text, Point::default(), size, PLAIN_FONT, PAPER, width - 0.3 * size);
}
