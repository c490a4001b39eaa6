//! Moves in a few bytes each, for saves and links. This is a stored format: see `docs/formats.md`.

use super::{Move, Place, Position, Roll, Square, Step, Steps};

const PASS: [u8; 2] = [0xff; 2];
/// A die's byte is its value less one, times this, plus where its step starts.
const STARTS: u8 = 40;
const UNUSED: u8 = 0;
const BAR: u8 = 37;
const WAIT: u8 = 38;

impl Move {
    /// The move must be legal.
    pub fn pack(&self, bytes: &mut Vec<u8>) {
        let mut unused = self.roll;
        for &Step { die, from, to } in &self.steps {
            match die {
                Some(die) => bytes.push((die - 1) * STARTS + code(from)),
                None => bytes.extend([code(from), code(to)]),
            }
            unused = die.and_then(|die| unused.without(die)).unwrap_or(unused);
        }
        bytes.extend(unused.dice().map(|die| (die - 1) * STARTS + UNUSED));
        if self.is_pass() && self.roll.is_empty() {
            bytes.extend(PASS);
        }
    }
}

impl Position {
    /// How many bytes each move of this game takes.
    pub fn packed_length(&self) -> usize {
        self.rules().dice().max(PASS.len())
    }

    /// The move may be illegal.
    pub fn unpack(&self, bytes: &[u8]) -> Option<Move> {
        let square = |code: u8| Place::Square(Square { file: code % 16, rank: code / 16 });
        match (self, bytes) {
            _ if bytes.len() != self.packed_length() => None,
            (Position::Scripta(position), _) => {
                let step = |byte: &u8| {
                    let (die, from) = (byte / STARTS + 1, start(byte % STARTS)?);
                    Some(Step { die: Some(die), from, to: position.destination(from, die) })
                };
                let roll = Roll::new(bytes.iter().map(|byte| byte / STARTS + 1))?;
                Some(Move { roll, steps: bytes.iter().filter_map(step).collect() })
            }
            (_, &[from, to]) if [from, to] != PASS => {
                let step = Step { die: None, from: square(from), to: square(to) };
                Some(Move { roll: Roll::NONE, steps: Steps::from_iter([step]) })
            }
            _ => Some(Move::default()),
        }
    }
}

fn code(place: Place) -> u8 {
    match place {
        Place::Square(Square { file, rank }) => 16 * rank + file,
        Place::Point(point) => point,
        Place::Bar => BAR,
        Place::Wait => WAIT,
        Place::Off => UNUSED,
    }
}

fn start(code: u8) -> Option<Place> {
    match code {
        UNUSED => None,
        BAR => Some(Place::Bar),
        WAIT => Some(Place::Wait),
        point => Some(Place::Point(point)),
    }
}
