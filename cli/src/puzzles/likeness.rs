//! Tells when two puzzles of one game are near copies. Either of two things makes them so:
//!
//! - Most of their pieces stand alike, once one board is turned, mirrored or has its colours swapped.
//!   That also holds of neighbouring positions of one game.
//! - Their answers meet the same pattern of pieces, wherever on the board that is.

use lusoria::games::{GameKind, Place, Side, Square, Stack};

use super::Puzzle;

/// The percentage of the pieces that near copies have in common. In a race, pieces gather on the
/// last points in every game.
const SHARED_ON_SQUARES: u32 = 60;
const SHARED_ON_POINTS: u32 = 80;
/// A pattern of Latrunculi reaches so many squares each way from where the answer ends.
const REACH: i8 = 2;
/// No board has more, and no stack is higher.
const ROWS: usize = 16;

/// A piece. In a race, its column is its point and its row is its place in the stack.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Spot {
    is_movers: bool,
    column: i8,
    row: i8,
}

/// For each side and row, a bit for each column.
type Image = [[u64; ROWS]; 2];

pub struct Likeness {
    game: GameKind,
    pieces: u32,
    /// The position itself comes first.
    images: Vec<Image>,
    /// The roll, and the pieces near the answer.
    pattern: (String, Vec<Spot>),
}

impl Likeness {
    pub fn of(puzzle: &Puzzle) -> Likeness {
        let position = puzzle.find.position;
        let game = position.rules().kind();
        let spots = spots(&position.stacks(), position.turn());
        let steps = puzzle.answer.steps.iter();
        let path: Vec<_> = steps.flat_map(|step| [step.from, step.to]).map(coordinates).collect();
        let (views, pattern) = match game {
            GameKind::Latrunculi => (on_each_side(&spots), around_the_end(&spots, &path)),
            GameKind::Scripta => (vec![spots.clone()], along_the_way(&spots, &path)),
        };
        let both_colours = |view: &Vec<Spot>| {
            let [movers, others] = image(view);
            [[movers, others], [others, movers]]
        };
        Likeness {
            game,
            pieces: spots.len() as u32,
            images: views.iter().flat_map(both_colours).collect(),
            pattern: (puzzle.find.roll.to_string(), pattern),
        }
    }

    pub fn is_near(&self, other: &Likeness) -> bool {
        let percent = match self.game {
            GameKind::Latrunculi => SHARED_ON_SQUARES,
            GameKind::Scripta => SHARED_ON_POINTS,
        };
        let needed = percent * self.pieces.max(other.pieces);
        let is_alike = |image| 100 * shared(image, &other.images[0]) >= needed;
        self.game == other.game
            && (self.pattern == other.pattern || self.images.iter().any(is_alike))
    }
}

/// The column and the row.
fn coordinates(place: Place) -> (i8, i8) {
    match place {
        Place::Square(Square { file, rank }) => (file as i8, rank as i8),
        Place::Point(point) => (point as i8, 0),
        Place::Wait | Place::Bar => (0, 0),
        Place::Off => (63, 0),
    }
}

fn spots(stacks: &[Stack], mover: Side) -> Vec<Spot> {
    let pieces = |stack: &Stack| {
        let (column, row) = coordinates(stack.place);
        let is_movers = stack.piece.side == mover;
        (0..stack.count as i8).map(move |height| Spot { is_movers, column, row: row + height })
    };
    stacks.iter().flat_map(pieces).collect()
}

/// The eight ways to turn and mirror them, about the middle of a board with these last column and row.
fn symmetries(spots: &[Spot], last: i8) -> impl Iterator<Item = Vec<Spot>> {
    (0..8).map(move |way| {
        let turned = |&Spot { is_movers, column, row }: &Spot| {
            let column = if way & 1 == 0 { column } else { last - column };
            let row = if way & 2 == 0 { row } else { last - row };
            let (column, row) = if way & 4 == 0 { (column, row) } else { (row, column) };
            Spot { is_movers, column, row }
        };
        spots.iter().map(turned).collect()
    })
}

/// Puzzles are mined on boards of eight by eight.
fn on_each_side(spots: &[Spot]) -> Vec<Vec<Spot>> {
    let last = spots.iter().map(|spot| spot.column.max(spot.row)).fold(7, i8::max);
    symmetries(spots, last).collect()
}

/// The other pieces near the answer's last square, in the one of their symmetries that sorts first.
fn around_the_end(spots: &[Spot], path: &[(i8, i8)]) -> Vec<Spot> {
    let (column, row) = path.last().copied().unwrap_or_default();
    let near: Vec<Spot> = spots
        .iter()
        .filter(|spot| path.first() != Some(&(spot.column, spot.row)))
        .map(|spot| Spot { column: spot.column - column, row: spot.row - row, ..*spot })
        .filter(|spot| spot.column.abs() <= REACH && spot.row.abs() <= REACH)
        .collect();
    symmetries(&near, 0).map(sorted).min().unwrap_or_default()
}

/// The pieces from the first point that the answer touches to the last.
fn along_the_way(spots: &[Spot], path: &[(i8, i8)]) -> Vec<Spot> {
    let points = || path.iter().map(|&(point, _)| point);
    let first = points().min().unwrap_or_default();
    let last = points().max().unwrap_or_default();
    let passed = spots.iter().filter(|spot| (first..=last).contains(&spot.column));
    sorted(passed.map(|spot| Spot { column: spot.column - first, ..*spot }).collect())
}

fn sorted(mut spots: Vec<Spot>) -> Vec<Spot> {
    spots.sort();
    spots
}

fn image(spots: &[Spot]) -> Image {
    let mut image = Image::default();
    for spot in spots {
        image[usize::from(spot.is_movers)][spot.row as usize % ROWS] |= 1 << spot.column;
    }
    image
}

fn shared(a: &Image, b: &Image) -> u32 {
    a.as_flattened().iter().zip(b.as_flattened()).map(|(a, b)| (a & b).count_ones()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fight(rows: &str, answer: &str) -> Likeness {
        let line = format!("x-puzzle-1 | 1 | latrunculi | {rows} light 0 | | safe | {answer}");
        Likeness::of(&Puzzle::read(&line).unwrap())
    }

    fn race(position: &str, answer: &str) -> Likeness {
        let roll = &answer[..3];
        let line =
            format!("x-puzzle-1 | 1 | scripta pieces=5 | {position} | {roll} | safe | {answer}");
        Likeness::of(&Puzzle::read(&line).unwrap())
    }

    #[test]
    fn a_fight_is_known_again_in_each_disguise() {
        let rows = "x......x/......../...x..../..ox..../......../.....x../o...o.../o......o";
        let original = fight(rows, "e2-e5");
        // Each has another answer, so that only the board can match.
        for (rows, answer) in [
            ("x......x/......../....x.../....xo../......../..x...../...o...o/o......o", "a1-b1"),
            ("oo.....x/......../....o.../....xx../.o....../..x...../......../o......x", "a1-b1"),
            ("o......o/......../...o..../..xo..../......../.....o../x...x.../x......x", "a8-b8"),
            (".x.....x/......../...x..../..ox..../......../......x./.o..o.../o......o", "a1-b1"),
        ] {
            assert!(original.is_near(&fight(rows, answer)), "{rows}");
        }
        let shifted = "..x.x.../o......./......../......../..x...../.ox....o/......../....x..o";
        let other = "..x.x.../o......./......../......../...x..../.ox....o/......../....x..o";
        assert!(original.is_near(&fight(shifted, "h3-d3")));
        assert!(!original.is_near(&fight(other, "h3-d3")));
    }

    #[test]
    fn a_race_is_known_again_when_it_is_shifted_or_a_turn_later() {
        let original = race("5:1,30:2,34:2 8:1,19:1,23:1,36:2 light", "531 3:5-8 5:8-13 1:13-14");
        let shifted = race("7:1,28:2,33:2 10:1,20:2,35:2 light", "531 3:7-10 5:10-15 1:15-16");
        let later = race("9:1,30:2,34:2 11:1,19:1,23:1,36:2 light", "111 1:9-10 1:10-11 1:11-12");
        let other = race("7:1,28:2,33:2 12:1,20:2,35:2 light", "531 5:7-12 3:12-15 1:15-16");
        assert_eq!(
            [shifted, later, other].map(|each| original.is_near(&each)),
            [true, true, false]
        );
    }
}
