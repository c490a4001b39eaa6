//! Rolls, steps and whole turns.

use std::ops::Range;

use super::joined;
use super::{Phrase, all_of, sentences};
use super::{players, terms};
use crate::games::{Effect, Move, Place, Position, Roll, Route, Side, Step};
use crate::session::{History, Ply, Setup};

/// One line of the move list.
#[derive(Clone, Debug, PartialEq, serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MoveRow {
    pub number: usize,
    pub side: Side,
    /// `6 5 3`, or empty.
    pub roll: String,
    pub text: Phrase,
    pub is_pass: bool,
}

/// "6, 5 and 3"
pub fn roll(roll: Roll) -> Phrase {
    all_of(roll.dice().map(|die| die.to_string().into()))
}

/// "the 6, the 5 and the 3"
pub(super) fn dice(dice: impl Iterator<Item = u8>) -> Phrase {
    all_of(dice.map(|die| say!("the-die", die = die)))
}

/// The rows of the move list for some plies. A run of one side's forfeits is a single row.
pub fn move_rows(game: &History, shown: Range<usize>) -> Vec<MoveRow> {
    let plies = game.plies();
    let passes = |index: usize| plies.get(index).is_some_and(|ply| ply.turn.is_pass());
    let continues_run = |index: usize| index >= 2 && passes(index) && passes(index - 2);
    let row = |index: usize| {
        let Ply { side, turn, .. } = &plies[index];
        let run = (index..).step_by(2).take_while(|&later| passes(later)).count();
        let dice: Vec<_> = turn.roll.dice().filter(|_| run < 2).map(|d| d.to_string()).collect();
        let text = match run {
            0 => steps_in_brief(game.before(index), turn),
            _ => say!("list-no-move", count = run),
        };
        MoveRow { number: index + 1, side: *side, roll: dice.join(" "), text, is_pass: run > 0 }
    };
    shown.filter(|&index| index < plies.len() && !continues_run(index)).map(row).collect()
}

fn short_place(place: Place) -> Phrase {
    match place {
        Place::Square(_) => place.to_string().into(),
        Place::Point(number) => terms::numeral(number),
        _ => say!(&format!("short-{place}")),
    }
}

/// A place where a piece was taken.
fn crossed(place: Place) -> Phrase {
    joined("", vec!["×".into(), short_place(place)])
}

/// `1-7`, `Waiting→3`, `d4` for a piece that is placed, or `×d4` for a prisoner that is taken.
fn short_step(&Step { from, to, .. }: &Step, hyphen: &'static str) -> Phrase {
    match (from, to) {
        (Place::Wait, Place::Square(_)) => short_place(to),
        (Place::Square(_), Place::Off) => crossed(from),
        _ => {
            // A hyphen would make a word and a number look like one name.
            let has_word = from.is_beside_board() || to.is_beside_board();
            joined(if has_word { "→" } else { hyphen }, vec![short_place(from), short_place(to)])
        }
    }
}

/// "Sent back→1, 1‑7", with hyphens that do not break
pub fn steps_for_a_sentence(turn: &Move) -> Phrase {
    let steps: Vec<_> = turn.steps.iter().map(|step| short_step(step, "‑")).collect();
    if steps.is_empty() { say!("ranking-pass") } else { joined(", ", steps) }
}

/// "From a2 to a5.", for a move that is yet to be made.
pub fn steps_in_full(turn: &Move) -> Phrase {
    sentences(turn.steps.iter().map(|step| match (step.from, step.to) {
        (Place::Wait, to @ Place::Square(_)) => {
            say!("step-to-place", to = terms::place(to))
        }
        (from @ Place::Square(_), Place::Off) => {
            say!("step-to-take", from = terms::place(from))
        }
        (from, to) => journey(from, to),
    }))
}

fn journey(from: Place, to: Place) -> Phrase {
    let id = match (from, to) {
        (Place::Wait, Place::Square(_)) => "step-place",
        (_, Place::Off) => "step-off",
        _ => "step",
    };
    say!(id, from = terms::place(from), to = terms::place(to))
}

/// `1-7, 7-12 ×12`
fn steps_in_brief(before: &Position, turn: &Move) -> Phrase {
    let steps = joined(", ", turn.steps.iter().map(|step| short_step(step, "-")).collect());
    let is_no_step = |&place: &Place| {
        turn.steps
            .iter()
            .all(|step| (step.from, step.to) != (place, Place::Off) || step.die.is_some())
    };
    let captures = before.captures(turn).into_iter().filter(is_no_step);
    sentences([steps, sentences(captures.map(crossed))])
}

/// "Point 7 to point 12.", for each of the mover's own pieces.
pub(super) fn journeys(effects: &[Effect]) -> Phrase {
    sentences(effects.iter().map(|effect| match *effect {
        Effect::Moved { ref path, .. } => journey(path[0], path[path.len() - 1]),
        Effect::Placed { from, to, .. } => journey(from, to),
        Effect::BorneOff { from, .. } => journey(from, Place::Off),
        _ => Phrase::none(),
    }))
}

/// "Miles captured the piece on d4.", and who was held or freed, or nothing.
pub(super) fn captured(setup: &Setup, position: &Position, effects: &[Effect]) -> Phrase {
    let news = |id: &str, places: Vec<Place>| {
        let values = [("count", places.len().into()), ("places", terms::places(&places))];
        if places.is_empty() {
            Phrase::none()
        } else {
            players::about(id, setup, position.turn(), &values)
        }
    };
    let mut held = Vec::new();
    let mut freed = Vec::new();
    for effect in effects {
        match *effect {
            Effect::Held(place) => held.push(place),
            Effect::Freed(place) => freed.push(place),
            _ => {}
        }
    }
    let captured = format!("{}-captured", position.rules().kind().name());
    sentences([
        news(&captured, Effect::captures(effects)),
        news("news-held", held),
        news("news-freed", freed),
    ])
}

/// One of several ways to the same place, as a button's text.
pub fn route(route: &Route) -> Phrase {
    let dice = route.steps.iter().filter_map(|step| step.die);
    let dice = dice.map(|die| say!("the-die", die = die));
    let dice = dice.reduce(|first, next| say!("route-then", first = first, next = next));
    let dice = dice.unwrap_or_default();
    let hits = terms::places(&route.captures);
    say!("route", dice = dice, count = route.captures.len(), places = hits)
}
