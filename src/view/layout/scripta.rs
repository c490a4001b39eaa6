//! A lane for each row of the track, and one more for the dice and the places beside the board.
//! The unit is the distance between two points.

use super::{Carving, Field, Layout, Placement, Room, Shape, Spot, Stretch};
use crate::app::Cell;
use crate::games::scripta::{Row, Rules, Track};
use crate::games::{Place, Ruleset, Side};
use crate::view::geometry::{Point, Rect, point};

const END_MARGIN: f64 = 0.32;
/// Where the way is not a plain S, it is drawn round the ends of the rows, with an arrow at each bend.
const BEND_MARGIN: f64 = 0.7;
/// Between the two words of a row.
const GAP: f64 = 0.76;
const ROAD: f64 = 1.04;
const ARROW: f64 = 0.3;
/// How far beyond the last point the flag begins and ends. It keeps to its lane, as a caption comes next.
const FLAG: [f64; 2] = [0.44, 0.44 + 0.4 * ROAD];
/// The first lane needs room above it for the second colour on point 1.
const TOP_MARGIN: f64 = 0.55;
const BOTTOM_MARGIN: f64 = 0.2;
const NARROWEST_LANE: f64 = 1.75;
/// In CSS pixels. However small the board is, its numbers are drawn no lower.
const LEAST_DIGIT_HEIGHT: f64 = 8.0;
/// A pair of places beside the board, with its caption. It stays upright when the board turns.
const TRAY: Point = Point { x: 2.1, y: 1.56 };

struct Lanes {
    track: &'static Track,
    board: Placement,
    /// The width of a lane.
    lane: f64,
    gap: f64,
}

impl Shape for Rules {
    fn rows_and_columns(&self) -> [u8; 2] {
        [self.track().rows.len() as u8, Row::POINTS]
    }

    fn least_size(&self, room: Room) -> Point {
        let lane = room.photographed.map_or(NARROWEST_LANE, |spacing| spacing.lane);
        point(
            length(self.track(), gap(room)),
            lane_count(self.track()) * lane + TOP_MARGIN + BOTTOM_MARGIN,
        )
    }

    fn lay_out(&self, room: Room) -> Layout {
        let lanes = Lanes::fit(room, self.track());
        let Lanes { track, board, lane, gap } = &lanes;
        let (unit, shelf) = (board.unit, TOP_MARGIN + track.rows.len() as f64 * lane);
        let firsts = (1..=track.last_point()).step_by(Row::POINTS.into());
        let length = length(track, *gap);
        let mut carvings = lanes.way();
        carvings.push(Carving::Frame(board.slab.inset(0.16 * unit)));
        let mut rows = vec![Vec::new(); track.rows.len()];
        for (&row, first) in track.rows.iter().zip(firsts) {
            let way = board.way(if row.runs_rightwards { 1.0 } else { -1.0 }, 0.0);
            let at = board.at(length / 2.0, lanes.middle(row));
            carvings.push(Carving::Arrow { at, radius: ARROW * unit, way });
            let mut numbers: Vec<u8> = (first..first + Row::POINTS).collect();
            if !row.runs_rightwards {
                numbers.reverse();
            }
            let spots = numbers.into_iter().map(|number| lanes.point(room, number, &mut carvings));
            rows[usize::from(row.level)] = spots.collect();
        }

        let entries = [Place::Wait, Place::Bar].into_iter().filter(|&place| self.has_place(place));
        let first = END_MARGIN + TRAY.x / 2.0;
        let trays =
            entries.zip([first, first + TRAY.x + 0.1]).chain([(Place::Off, length - first)]);
        let shelf_middle = shelf + (lane + BOTTOM_MARGIN - 0.16) / 2.0;
        let mut beside = Vec::new();
        for (place, x) in trays {
            let outline = Rect::around(board.at(x, shelf_middle), TRAY.x * unit, TRAY.y * unit);
            beside.extend(tray(place, outline, unit, &mut carvings));
        }
        rows.push(beside);

        let dice = board.rect(length / 2.0 - 1.95, shelf_middle - 0.65, 3.9, 1.3);
        let aside = board.way(0.0, -0.82) * unit;
        let field = Field {
            area: board.rect(0.0, 0.0, length, shelf),
            centre: board.at(length / 2.0, (TOP_MARGIN + shelf) / 2.0),
            unit,
            quarter_turns: board.turned.into(),
        };
        Layout {
            room,
            slab: board.slab,
            field,
            rows,
            radius: 0.45 * unit,
            aside,
            queues: None,
            dice: Some(dice),
            carvings,
        }
    }
}

fn lane_count(track: &Track) -> f64 {
    track.rows.len() as f64 + 1.0
}

fn end_margin(track: &Track) -> f64 {
    let is_plain_s = track.rows.iter().zip(0..).all(|(row, level)| row.level == level)
        && track.rows[0].runs_rightwards;
    if is_plain_s { END_MARGIN } else { BEND_MARGIN }
}

fn gap(room: Room) -> f64 {
    room.photographed.map_or(GAP, |spacing| spacing.gap)
}

fn length(track: &Track, gap: f64) -> f64 {
    f64::from(Row::POINTS) + gap + 2.0 * end_margin(track)
}

impl Lanes {
    /// Lanes are as narrow as they must be for the points to be large, and then widen into any
    /// room that is left.
    fn fit(room: Room, track: &'static Track) -> Lanes {
        let (count, margins, gap) = (lane_count(track), TOP_MARGIN + BOTTOM_MARGIN, gap(room));
        let place = |lane: f64, turned| {
            Placement::fit(room, point(length(track, gap), count * lane + margins), turned)
        };
        let limits = |turned| match room.photographed {
            Some(spacing) => (spacing.lane, spacing.lane),
            None if turned => (2.3, 2.9),
            None => (NARROWEST_LANE, 2.05),
        };
        let tight = Placement::best(place(limits(false).0, false), place(limits(true).0, true));
        let across = if tight.turned { room.free().x } else { room.free().y };
        let (narrowest, widest) = limits(tight.turned);
        let lane = ((across / tight.unit - margins) / count).clamp(narrowest, widest);
        Lanes { track, board: place(lane, tight.turned), lane, gap }
    }

    fn middle(&self, row: Row) -> f64 {
        TOP_MARGIN + (f64::from(row.level) + 0.5) * self.lane
    }

    /// The road from its start to the flag at its end, with an arrow in each bend.
    fn way(&self) -> Vec<Carving> {
        let Lanes { track, board, .. } = self;
        let has_bends = end_margin(track) == BEND_MARGIN;
        let inset = if has_bends { 0.46 } else { END_MARGIN + 0.5 };
        let road =
            |path, width: f64, stretch| Carving::Track { path, width: width * board.unit, stretch };
        let mut carvings = Vec::new();
        let mut path = vec![self.centre(1)];
        for (pair, last) in track.rows.windows(2).zip((Row::POINTS..).step_by(Row::POINTS.into())) {
            let x = if pair[0].runs_rightwards { length(track, self.gap) - inset } else { inset };
            let [from, to] = [self.middle(pair[0]), self.middle(pair[1])];
            let bend =
                [self.centre(last), board.at(x, from), board.at(x, to), self.centre(last + 1)];
            // A bend that passes another row is narrow, so as not to join it.
            if has_bends {
                carvings.push(road(bend.into(), 0.36, Stretch::Whole));
                carvings.push(road(vec![path[0], bend[0]], ROAD, Stretch::Whole));
                path = vec![bend[3]];
            } else {
                path.extend(bend);
            }
            let onwards = (to - from).signum();
            let at = board.at(x, from + onwards * self.lane / 2.0);
            let radius = board.unit * if has_bends { 0.22 } else { ARROW };
            carvings.push(Carving::Arrow { at, radius, way: board.way(0.0, onwards) });
        }
        let (home, last) = (self.centre(track.first_home_point()), self.centre(track.last_point()));
        let beyond = |aside: f64, distance: f64| last + board.way(aside, distance) * board.unit;
        // The road's round end lies under the flag.
        path.extend([last, beyond(0.0, FLAG[1] - ROAD / 2.0)]);
        let finish = [beyond(-ROAD / 2.0, FLAG[0]), beyond(ROAD / 2.0, FLAG[1])];
        // Browsers do not draw a line that has no length.
        let start = self.centre(1);
        carvings.extend([
            road(path, ROAD, Stretch::Whole),
            road(vec![start, start + (self.centre(2) - start) * 0.01], ROAD, Stretch::Start),
            road(vec![home, last], ROAD, Stretch::Home),
            Carving::Finish(Rect::spanning(finish[0], finish[1])),
        ]);
        carvings
    }

    fn left_of(&self, column: u8) -> f64 {
        end_margin(self.track)
            + f64::from(column)
            + if column < Row::POINTS / 2 { 0.0 } else { self.gap }
    }

    fn centre(&self, number: u8) -> Point {
        let (row, column) = self.track.locate(number);
        self.board.at(self.left_of(column) + 0.5, self.middle(row))
    }

    fn point(&self, room: Room, number: u8, carvings: &mut Vec<Carving>) -> Spot {
        let (row, column) = self.track.locate(number);
        let (at, unit) = (self.centre(number), self.board.unit);
        let inscription =
            room.inscription.filter(|_| self.track.last_point() == Track::MOST_POINTS);
        let letter = inscription.map(|words| words.letter(row.level, column));
        carvings.push(Carving::Ring { at, radius: 0.41 * unit });
        carvings.extend(letter.map(|letter| Carving::Letter { at, size: 0.56 * unit, letter }));
        // Where the road itself turns that way, the number goes to the point's other side.
        let is_bend = number.is_multiple_of(Row::POINTS)
            && (end_margin(self.track) == END_MARGIN || number == self.track.last_point());
        let distance = if self.board.turned { 0.84 } else { 0.74 };
        let below = self.board.way(0.0, if is_bend { -distance } else { distance }) * unit;
        // There it shares a gap with a number of the row above, and gives way on a small board.
        let is_crowded =
            is_bend && row.level > 0 && (self.lane - 2.0 * distance) * unit < LEAST_DIGIT_HEIGHT;
        if !is_crowded {
            carvings.push(Carving::Number { at: at + below, size: 0.27 * unit, point: number });
        }
        let top = self.middle(row) - self.lane / 2.0;
        let rect = self.board.rect(self.left_of(column), top, 1.0, self.lane);
        Spot { cell: Cell::on_board(Place::Point(number)), rect }
    }
}

fn tray(place: Place, outline: Rect, unit: f64, carvings: &mut Vec<Carving>) -> [Spot; 2] {
    let height = 1.12 * unit;
    let hollow = Rect { y: outline.y + outline.height - height, height, ..outline };
    let at = outline.at(0.5, 0.12);
    carvings.push(Carving::Hollow(hollow));
    carvings.push(Carving::Caption { at, size: 0.3 * unit, width: outline.width, place });
    [(Side::Light, 0.25), (Side::Dark, 0.75)].map(|(side, across)| Spot {
        cell: Cell::of(side, place),
        rect: Rect::around(hollow.at(across, 0.5), hollow.width / 2.0, height),
    })
}
