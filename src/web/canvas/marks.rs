//! What is drawn over the board to guide a move.

use super::palette::{INK, PAPER, Palette};
use super::pen::{PLAIN_FONT, Pen};
use crate::games::Side;
use crate::view::declutter::{badge_rect, badge_type};
use crate::view::geometry::{Point, Rect, point, wave};
use crate::view::sprite::Mark;

/// Under a line, it keeps that clear of letters and dark glass.
const HALO: &str = "#fffaf0b0";
const HINT: &str = "#0b4fc4";

pub fn trail(pen: &Pen, palette: &Palette, cell: Rect) {
    let unit = cell.width.min(cell.height);
    pen.rounded(cell.inset(0.05 * unit), 0.12 * unit).filled(palette.trail);
    pen.stroked(palette.trail_edge, (0.016 * unit).max(1.0));
}

pub fn trace(pen: &Pen, radius: f64, path: &[Point], side: Side) {
    let colour = if side == Side::Light { "#d9900f70" } else { "#2f5fc060" };
    pen.through(path.iter().copied()).stroked(colour, 0.8 * radius);
}

/// Two courses of bricks.
pub fn wall(pen: &Pen, palette: &Palette, radius: f64, [from, to]: [Point; 2]) {
    const BRICKS: u8 = 5;
    let brick = (to - from) * (1.0 / f64::from(BRICKS));
    let course = point(brick.y, brick.x) * (0.55 * radius / brick.length());
    let outline = Rect::spanning(from - course, to + course);
    pen.rounded(outline, 0.1 * radius).filled(palette.danger);
    let joint = |ends: [Point; 2]| pen.through(ends).stroked(HALO, 1.0);
    joint([from, to]);
    for half in 1..2 * BRICKS {
        let at = from + brick * (f64::from(half) / 2.0);
        joint([at, at + course * if half % 2 == 0 { 1.0 } else { -1.0 }]);
    }
    pen.rounded(outline, 0.1 * radius).stroked(INK, 1.0);
}

pub fn burst(pen: &Pen, at: Point, radius: f64, reach: f64, progress: f64) {
    let width = 0.24 * radius * (1.0 - progress);
    let [inner, outer] =
        [progress, progress.sqrt()].map(|share| radius * (1.0 + share * (reach - 1.0)));
    for ray in (0..12).filter(|_| width > 0.0) {
        let half_turns = f64::from(ray) / 6.0;
        let way = point(wave(half_turns), wave(half_turns + 0.5));
        pen.through([at + way * inner, at + way * outer]);
        pen.stroked("#8a2b12", 1.5 * width).stroked("#ffcf3f", width);
    }
}

pub fn mark(pen: &Pen, palette: &Palette, at: Point, radius: f64, mark: Mark) {
    let width = (0.11 * radius).max(2.0);
    let ring = |radius: f64, colour: &str, width: f64| {
        pen.circle(at, radius).stroked(HALO, width + 2.0).stroked(colour, width);
    };
    match mark {
        Mark::Movable => ring(1.06 * radius, palette.target, 0.7 * width),
        Mark::Selected => ring(1.1 * radius, palette.target, 1.7 * width),
        Mark::Hinted => ring(1.12 * radius, HINT, 1.3 * width),
        Mark::Star => {
            let corners = (0..=10).map(|index| {
                let half_turns = f64::from(index) / 5.0;
                let (sin, cos) = (wave(half_turns), wave(half_turns + 0.5));
                at + point(sin, -cos) * (radius * if index % 2 == 0 { 1.0 } else { 0.44 })
            });
            pen.through(corners).filled("#ffcf3fd9").stroked("#4a2f08", 1.5);
        }
        Mark::Stop => {
            ring(1.15 * radius, palette.danger, 2.0 * width);
            let sign = at + point(0.85, -0.85) * radius;
            let arm = point(0.3 * radius, 0.0);
            pen.circle(sign, 0.6 * radius).filled(palette.danger).stroked(PAPER, 1.5);
            pen.through([sign - arm, sign + arm]).stroked(PAPER, 0.22 * radius);
        }
        Mark::Dot => {
            pen.circle(at, 0.3 * radius).filled(palette.target);
        }
        Mark::Ring => ring(0.98 * radius, palette.target, width),
        Mark::Aim => {
            pen.circle(at, radius).filled(&format!("{}55", palette.target));
            ring(1.04 * radius, palette.target, 1.5 * width);
        }
        Mark::Doomed => {
            pen.circle(at, 1.12 * radius).stroked(HALO, 1.3 * width + 2.0);
            for dash in (0..10).map(|dash| f64::from(dash) / 10.0) {
                pen.curve(at, 1.12 * radius, dash, dash + 0.05)
                    .stroked(palette.danger, 1.3 * width);
            }
        }
        Mark::Lost => {
            let square = Rect::around(at, 2.3 * radius, 2.3 * radius);
            pen.rounded(square, 0.1 * radius).filled("#c4200c48");
            for share in [0.25, 0.75] {
                for ends in [[(0.0, share), (share, 0.0)], [(share, 1.0), (1.0, share)]] {
                    pen.through(ends.map(|(across, down)| square.at(across, down)));
                    pen.stroked(palette.danger, 0.5 * width);
                }
            }
        }
        Mark::Taken => {
            for arm in [point(0.42, 0.42), point(0.42, -0.42)].map(|arm| arm * radius) {
                pen.through([at - arm, at + arm]).stroked(palette.danger, 1.3 * width);
            }
        }
    }
}

/// The cage over a prisoner.
pub fn bars(pen: &Pen, at: Point, radius: f64) {
    let width = (0.13 * radius).max(1.5);
    for (colour, width) in [(PAPER, width + 2.0), (INK, width)] {
        pen.circle(at, 0.98 * radius).stroked(colour, width);
        for across in [-0.48_f64, 0.0, 0.48] {
            let half = (0.96 - across * across).sqrt();
            pen.through([-half, half].map(|down| at + point(across, down) * radius))
                .stroked(colour, width);
        }
    }
}

/// A chain from a ring on the guard to the prisoner's cage.
pub fn bond(pen: &Pen, radius: f64, [guard, prisoner]: [Point; 2]) {
    let way = (prisoner - guard) * (radius / (prisoner - guard).length());
    let width = (0.13 * radius).max(1.5);
    for (colour, width) in [(PAPER, width + 2.0), (INK, width)] {
        pen.circle(guard + way * 0.5, 0.27 * radius).stroked(colour, width);
        pen.through([guard + way * 0.78, prisoner - way]).stroked(colour, 1.3 * width);
    }
}

/// Dashed, like the line in the rules' picture.
pub fn frontier(pen: &Pen, palette: &Palette, radius: f64, [from, to]: [Point; 2]) {
    const DASHES: u8 = 16;
    let dash = (to - from) * f64::from(2 * DASHES - 1).recip();
    for index in 0..DASHES {
        let start = from + dash * f64::from(2 * index);
        pen.through([start, start + dash]).stroked(palette.danger, (0.22 * radius).max(3.0));
    }
}

/// A warning is dotted.
pub fn arrow(pen: &Pen, palette: &Palette, radius: f64, path: [Point; 3], is_warning: bool) {
    let [from, via, tip] = path;
    let colour = palette.signal(is_warning);
    let back = (via - tip) * (0.65 * radius / (via - tip).length());
    let width = (0.25 * radius).max(2.0);
    let neck = tip + back;
    let aside = point(back.y, -back.x) * 0.7;
    let along = |share| from.towards(via, share).towards(via.towards(neck, share), share);
    let dots = ((neck - from).length() / (1.6 * width)).ceil().max(1.0);
    let shaft = || (0..=dots as u32).map(|dot| along(f64::from(dot) / dots));
    pen.through(shaft()).stroked(HALO, width + 2.0);
    if is_warning {
        for dot in shaft() {
            pen.circle(dot, width / 2.0).filled(colour);
        }
    } else {
        pen.stroked(colour, width);
    }
    let base = tip + back * 1.25;
    pen.through([tip, base + aside, base - aside, tip]).filled(colour).stroked(PAPER, 1.0);
}

/// Draws around the origin.
pub fn badge(pen: &Pen, palette: &Palette, radius: f64, text: &str, is_warning: bool) {
    let size = badge_type(radius);
    let rect = badge_rect(Point::default(), radius, text);
    pen.rounded(rect, 0.35 * size).filled(palette.signal(is_warning));
    pen.write(text, Point::default(), size, PLAIN_FONT, PAPER, rect.width - 0.3 * size);
}
