//! Numbers, sides and places.

use super::{Phrase, all_of};
use crate::games::{Place, Side};

/// The Romans had no numeral for nothing.
pub fn roman(number: u32) -> String {
    const UNITS: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    const TENS: [&str; 11] = ["", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC", "C"];
    match number as usize {
        number @ 1..110 => [TENS[number / 10], UNITS[number % 10]].concat(),
        number => number.to_string(),
    }
}

/// The number of a point, or a score.
pub fn numeral(number: impl Into<u32>) -> Phrase {
    let arabic = number.into();
    Phrase::Numeral { arabic, roman: roman(arabic) }
}

pub fn side(side: Side) -> Phrase {
    say!(&format!("side-{side}"))
}

/// "d4", "point 8", "the waiting place"
pub fn place(place: Place) -> Phrase {
    match place {
        Place::Square(_) => place.to_string().into(),
        Place::Point(number) => say!("place-point", point = numeral(number)),
        _ => say!(&format!("place-{place}")),
    }
}

pub fn places(places: &[Place]) -> Phrase {
    all_of(places.iter().copied().map(place))
}
