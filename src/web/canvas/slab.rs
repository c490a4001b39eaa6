//! The empty board.

use std::cell::RefCell;

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{ImageBitmap, ImageData};

use super::look::Look;
use super::look::Photo;
use super::palette::{INK, PAPER};
use super::pen::{PLAIN_FONT, Pen};
use crate::app::preferences::Material;
use crate::view::geometry::{Point, Rect, point};
use crate::view::layout::{Carving, Field, Layout, Stretch};
use crate::view::texture;
use crate::view::wording::terms;

const SURFACE_SIZE: u32 = 208;
const GRAIN_SIZE: u32 = 96;
const SMALLEST_LABEL: f64 = 10.0;
/// In letters, on one line.
const LONGEST_NUMERAL: usize = 4;
const ORIGIN: Point = Point { x: 0.0, y: 0.0 };

thread_local! {
    /// The surface and grain of the material last used, shared by every board on the page.
    static TEXTURES: RefCell<Option<(Material, Pen, Pen)>> = const { RefCell::new(None) };
}

pub fn draw(layout: &Layout, look: &Look, density: f64) -> Pen {
    let pen = Pen::off_screen(point(layout.room.width, layout.room.height), density);
    let palette = look.palette();
    let slab = layout.slab;
    let unit = layout.radius;
    let corner = 0.32 * unit;
    let thickness = slab.y.min(0.2 * unit);
    pen.turned(point(0.0, thickness), 0.0, || {
        if !palette.flat {
            pen.cast_shadow("#00000080", slab.y.min(slab.x).min(unit) * 0.6, 0.0);
        }
        pen.rounded(slab, corner).filled(palette.edge);
    });
    pen.turned(ORIGIN, 0.0, || {
        pen.rounded(slab, corner).clip();
        match &look.image {
            Some(image) => cover_with(&pen, slab, &image.0),
            None => cover(&pen, slab, look.material),
        }
        if let Some(photo) = &look.photo {
            lay_photo(&pen, layout.field, photo);
        } else if !palette.flat {
            let light = [(0.0, "#fff8e626"), (0.6, "#fff8e600"), (1.0, "#3a200e38")];
            let reach = point(slab.width, slab.height).length() * 0.56;
            pen.rounded(slab, corner).shaded(slab.at(0.38, 0.3), slab.centre(), reach, &light);
            pen.stroked("#fff6df70", 0.12 * unit);
        }
    });
    let chisel = Chisel { pen: &pen, look, width: (0.075 * unit).max(1.2) };
    chisel.pave(&layout.carvings);
    // Every lip first, so that none crosses the paint of another cut.
    for (shift, colour) in [(chisel.width * 0.5, palette.lip), (0.0, look.paint(palette.cut))] {
        pen.turned(pen.snap(point(shift, shift)), 0.0, || {
            for carving in &layout.carvings {
                chisel.cut(carving, colour);
            }
        });
    }
    let has_room_for_text = unit >= SMALLEST_LABEL;
    let is_text = |carving| {
        matches!(
            carving,
            &Carving::Label { .. } | &Carving::Number { .. } | &Carving::Caption { .. }
        )
    };
    let painted = layout.carvings.iter().filter(|&carving| has_room_for_text || !is_text(carving));
    for carving in painted {
        chisel.paint(carving);
    }
    pen
}

fn picture(size: u32, pixels: &[u8]) -> Pen {
    let pen = Pen::off_screen(point(size.into(), size.into()), 1.0);
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels), size).unwrap_throw();
    pen.put_image_data(&image, 0.0, 0.0).unwrap_throw();
    pen
}

fn cover(pen: &Pen, slab: Rect, material: Material) {
    TEXTURES.with_borrow_mut(|textures| {
        textures.take_if(|(made_of, ..)| *made_of != material);
        let (_, surface, grain) = textures.get_or_insert_with(|| {
            let surface = picture(SURFACE_SIZE, &texture::surface(material, SURFACE_SIZE));
            (material, surface, picture(GRAIN_SIZE, &texture::grain(GRAIN_SIZE)))
        });
        let side = slab.width.max(slab.height);
        pen.copy(surface, Rect::around(slab.centre(), side, side));
        let specks = pen.create_pattern_with_html_canvas_element(&grain.canvas, "repeat");
        if let (Ok(Some(specks)), false) = (specks, material == Material::Contrast) {
            pen.set_fill_style_canvas_pattern(&specks);
            pen.fill_rect(slab.x, slab.y, slab.width, slab.height);
        }
    });
}

/// Fills the slab, and leaves out what does not fit.
fn cover_with(pen: &Pen, slab: Rect, image: &ImageBitmap) {
    let size = point(image.width().into(), image.height().into());
    let size = size * (slab.width / size.x).max(slab.height / size.y);
    let Rect { x, y, width, height } = Rect::around(slab.centre(), size.x, size.y);
    pen.draw_image_with_image_bitmap_and_dw_and_dh(image, x, y, width, height).unwrap_throw();
}

fn lay_photo(pen: &Pen, Field { area, centre, unit, quarter_turns }: Field, photo: &Photo) {
    let image = &photo.image.0;
    let size = point(image.width().into(), image.height().into()) * (unit / photo.unit);
    pen.rounded(area, 0.0).clip();
    pen.turned(centre, f64::from(quarter_turns) * std::f64::consts::FRAC_PI_2, || {
        cover_with(pen, Rect::around(ORIGIN, size.x, size.y), image);
    });
}

struct Chisel<'a> {
    pen: &'a Pen,
    look: &'a Look,
    width: f64,
}

impl Chisel<'_> {
    /// Every kerb first, so that none crosses the paving where two stretches meet.
    fn pave(&self, carvings: &[Carving]) {
        let Chisel { pen, look, .. } = self;
        let palette = look.palette();
        for is_kerb in [true, false] {
            for carving in carvings {
                let Carving::Track { ref path, width, stretch } = *carving else { continue };
                pen.through(path.iter().copied());
                match is_kerb {
                    // A host's own picture shows through, and its own paint stays legible.
                    true if look.is_hosts_own() => pen.stroked(palette.worn, width),
                    true if stretch == Stretch::Whole => {
                        pen.stroked(palette.cut, width + 2.0 * self.width)
                    }
                    false if !look.is_hosts_own() => {
                        pen.stroked(palette.road[stretch as usize], width)
                    }
                    _ => pen,
                };
            }
        }
    }

    fn chequer(&self, line: Rect) {
        let side = line.width.min(line.height) / 2.0;
        self.pen.rounded(line, 0.0).filled(PAPER).stroked(INK, 1.0);
        self.pen.set_fill_style_str(INK);
        for (column, row) in (0..5u8).flat_map(|column| (0..5u8).map(move |row| (column, row))) {
            let corner = line.at(0.0, 0.0) + point(column.into(), row.into()) * side;
            if (column + row) % 2 == 0 && line.contains(corner + point(0.5, 0.5) * side) {
                self.pen.fill_rect(corner.x, corner.y, side, side);
            }
        }
    }

    fn cut(&self, carving: &Carving, colour: &str) {
        let Chisel { pen, .. } = self;
        // Whole device pixels, with the line's middle placed so that both its edges are sharp.
        let pixels = (self.width * pen.density).round().max(1.0);
        let width = pixels / pen.density;
        let half = pixels % 2.0 / 2.0 / pen.density;
        let sharp = |at| pen.snap(at) + point(half, half);
        match *carving {
            Carving::Line(from, to) => pen.through([from, to].map(sharp)),
            Carving::Frame(rect) => pen
                .rounded(Rect::spanning(sharp(rect.at(0.0, 0.0)), sharp(rect.at(1.0, 1.0))), width),
            Carving::Ring { at, radius } => {
                pen.set_global_alpha(0.45);
                pen.circle(at, radius).stroked(colour, 0.7 * width);
                return pen.set_global_alpha(1.0);
            }
            Carving::Arrow { at, radius, way } => {
                let back = at - way * (0.55 * radius);
                let side = point(way.y, way.x) * (0.9 * radius);
                let notch = at - way * (0.2 * radius);
                let outline = [at + way * (0.8 * radius), back + side, notch, back - side];
                pen.through(outline).filled(colour);
                return;
            }
            Carving::Letter { at, size, letter } => {
                return pen.write(
                    &letter.to_string(),
                    at,
                    size,
                    &self.look.font,
                    colour,
                    2.0 * size,
                );
            }
            _ => return,
        }
        .stroked(colour, width);
    }

    /// Narrowed to fit, XXXII would look like XXXIII. So a long numeral has its tens on a line above.
    fn number(&self, number: u8, at: Point, size: f64) {
        let is_roman = self.look.has_roman_numerals;
        let text = if is_roman { terms::roman(number.into()) } else { number.to_string() };
        let room = size * if is_roman { 2.1 } else { 1.3 };
        if text.len() <= LONGEST_NUMERAL {
            return self.label(&text, at, size, room);
        }
        let (tens, units) = text.split_at(usize::from(number / 10));
        self.label(tens, at - point(0.0, 0.3 * size), size, room);
        self.label(units, at + point(0.0, 0.6 * size), size, room);
    }

    /// A photograph may be of any colour, so there it gets a ground of its own.
    fn label(&self, text: &str, at: Point, size: f64, room: f64) {
        let mut colour = self.look.paint(self.look.palette().label);
        if self.look.photo.is_some() {
            self.pen
                .rounded(Rect::around(at, room + 0.1 * size, 1.15 * size), 0.4 * size)
                .filled(PAPER);
            colour = INK;
        }
        self.pen.write(text, at, size, PLAIN_FONT, colour, room);
    }

    fn paint(&self, carving: &Carving) {
        let pen = self.pen;
        let palette = self.look.palette();
        let label = self.look.paint(palette.label);
        match *carving {
            Carving::Finish(line) => self.chequer(line),
            Carving::Hollow(rect) => {
                pen.rounded(rect, rect.height.min(rect.width) / 2.0).filled(palette.worn);
                pen.stroked(palette.worn, self.width);
            }
            Carving::Label { at, size, ref text } => {
                let size = size.max(SMALLEST_LABEL);
                self.label(text, at, size, 1.3 * size);
            }
            Carving::Number { at, size, point } => {
                self.number(point, at, size.max(SMALLEST_LABEL));
            }
            Carving::Caption { at, size, width, place } => {
                let text = self.look.caption(place);
                pen.write(text, at, size.max(SMALLEST_LABEL), &self.look.font, label, width);
            }
            _ => {}
        }
    }
}
