//! What the guide asks on the main thread. It is described in `www/js/built.d.ts`.

use lusoria::games::{GameKind, Move, Position, Side};
use lusoria::session::Preset;
use lusoria::teach::reason::Fact;
use lusoria::teach::task::{Goals, Verdict};
use lusoria::teach::{danger, reason};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::plain::{self, Answer, write};

#[derive(Default, Serialize)]
struct Judged {
    why: Option<Fact>,
    reply: Option<String>,
    left: Option<String>,
}

#[derive(Serialize)]
struct Danger {
    place: String,
    side: &'static str,
    ways: u32,
    throws: u32,
}

#[wasm_bindgen]
pub fn judge(given: JsValue, goals: &str, turn: &str) -> Answer {
    write(&match goals.parse::<Goals>()?.judge(&plain::position(given)?, &turn.parse()?)? {
        Verdict::Solved => Judged::default(),
        Verdict::GoOn { reply, left } => {
            Judged { why: None, reply: Some(reply.to_string()), left: Some(left.to_string()) }
        }
        Verdict::Wrong { why, reply } => {
            Judged { why: Some(why), reply: reply.as_ref().map(Move::to_string), left: None }
        }
    })
}

#[wasm_bindgen]
pub fn answers(given: JsValue, goals: &str, dice: Option<String>) -> Result<Vec<String>, JsError> {
    let position = plain::position(given)?;
    let answers = goals.parse::<Goals>()?.answers(&position, plain::roll(&position, dice)?);
    Ok(answers.iter().map(Move::to_string).collect())
}

#[wasm_bindgen]
pub fn reason(given: JsValue, turn: &str) -> Answer {
    write(&reason::reason(&plain::position(given)?, &turn.parse()?)?)
}

/// Of both sides, after any steps of a turn that is still being entered.
#[wasm_bindgen]
pub fn dangers(given: JsValue, so_far: Option<String>) -> Answer {
    let position = match (plain::position(given)?, so_far) {
        (Position::Scripta(position), Some(steps)) => position.after_steps(&steps.parse()?)?.into(),
        (position, _) => position,
    };
    let throws = danger::throws(&position);
    let of = |side: Side| {
        let worded = move |danger::Danger { place, ways }| Danger {
            place: place.to_string(),
            side: side.name(),
            ways,
            throws,
        };
        danger::dangers(&position, side).into_iter().map(worded)
    };
    write(&Side::BOTH.into_iter().flat_map(of).collect::<Vec<_>>())
}

/// The game, name and rules of each that is a single game.
#[wasm_bindgen]
pub fn presets() -> Answer {
    let single = GameKind::BOTH.into_iter().flat_map(Preset::of).filter(|p| p.terms().is_none());
    write(&single.map(|p| (p.game.name(), p.id, p.rules().to_string())).collect::<Vec<_>>())
}
