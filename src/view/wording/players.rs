//! What the players are called.

use super::{Phrase, message, terms};
use crate::ai::Level;
use crate::games::Side;
use crate::opponents::Opponent;
use crate::session::Setup;
use crate::session::record::on_one_line;

/// In a sentence.
pub fn name(setup: &Setup, side: Side) -> Phrase {
    let seat = &setup.seats[side];
    let is_shared =
        !seat.name.is_empty() && seat.name.eq_ignore_ascii_case(&setup.seats[!side].name);
    match seat.level {
        _ if is_shared => {
            say!("name-shared", name = isolated(&seat.name), side = terms::side(side))
        }
        _ if !seat.name.is_empty() => isolated(&seat.name),
        Some(level) if setup.seats[!side].level != Some(level) => level.title().into(),
        None if setup.distant == Some(side) => say!("name-friend"),
        None if setup.lone_person().is_some() => say!("name-you"),
        _ => terms::side(side),
    }
}

/// Beside the board.
pub fn title(setup: &Setup, side: Side) -> Phrase {
    let seat = &setup.seats[side];
    let Some(level) = seat.level.filter(|_| seat.opponent().is_none()) else {
        return name(setup, side);
    };
    let name = match isolated(&seat.name) {
        given if !given.is_empty() => given,
        _ if level.is_whole() => level.title().into(),
        _ => say!("name-between", title = level.title(), number = level.value()),
    };
    say!("name-computer", name = name)
}

/// "Computer 3: Optio"
pub fn level(level: Level) -> Phrase {
    say!("new-level", number = level.value(), title = level.title())
}

/// "Hanno, level 1"
pub fn opponent(opponent: Opponent) -> Phrase {
    say!("name-with-level", name = opponent.name(), number = opponent.level().value())
}

/// A message about a player. It gets their `$name`, and `$who` is `you` for the person who
/// plays against the computer or a distant friend.
pub fn about(id: &str, setup: &Setup, side: Side, values: &[(&'static str, Phrase)]) -> Phrase {
    let who = if setup.lone_person() == Some(side) { "you" } else { "other" };
    let player = [("who", who.into()), ("name", name(setup, side))];
    message(id, &[&player, values].concat())
}

/// The same, about a side whoever plays it.
pub fn about_colour(id: &str, side: Side, values: &[(&'static str, Phrase)]) -> Phrase {
    let player = [("who", "other".into()), ("name", terms::side(side))];
    message(id, &[&player, values].concat())
}

/// Someone's own text, made unable to change the direction of the sentence around it.
pub fn isolated(text: &str) -> Phrase {
    let runs_leftwards =
        |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fefc}');
    let plain = on_one_line(text);
    Phrase::Text(if plain.contains(runs_leftwards) {
        format!("\u{2068}{plain}\u{2069}")
    } else {
        plain
    })
}
