//! What `lusoria/engine` exports: see `docs/embedding.md`.

use lusoria::ai::{self, Level, Request, Value};
use lusoria::games::{Move, Outcome, Position, Refusal, Stack};
use lusoria::session::Seed;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::plain::{self, Answer, write};

/// A few seconds of search.
const MOST_NODES: u64 = 20_000_000;
const MOST_LINES: usize = 20;

#[derive(Serialize)]
struct State {
    rules: String,
    position: String,
    turn: &'static str,
    result: String,
    winner: Option<&'static str>,
    pieces: Vec<Pieces>,
}

#[derive(Serialize)]
struct Pieces {
    place: String,
    side: &'static str,
    count: u8,
    dux: bool,
}

#[derive(Deserialize)]
struct Thinking {
    dice: Option<String>,
    level: Option<u8>,
    nodes: Option<u64>,
    seed: Option<u64>,
    lines: Option<usize>,
}

#[derive(Serialize)]
struct Line {
    moves: Vec<String>,
    kind: &'static str,
    value: f64,
}

fn state(position: &Position) -> Answer {
    let pieces = |Stack { place, piece, count }| Pieces {
        place: place.to_string(),
        side: piece.side.name(),
        count,
        dux: piece.dux,
    };
    write(&State {
        rules: position.rules().to_string(),
        position: position.to_string(),
        turn: position.turn().name(),
        result: Outcome::text(position.outcome()),
        winner: position.outcome().and_then(|outcome| outcome.winner).map(|side| side.name()),
        pieces: position.stacks().into_iter().map(pieces).collect(),
    })
}

fn texts(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

fn request(position: &Position, options: JsValue) -> Result<Request, JsError> {
    let expected = "`dice` is a string, and `level`, `nodes`, `seed` and `lines` are whole numbers";
    let Thinking { dice, level, nodes, seed, lines } = plain::read(options, expected)?;
    let level = level.map_or(Ok(Level::BEST), Level::try_from).map_err(JsError::new)?;
    if position.outcome().is_some() {
        return Err(Refusal::GameOver.into());
    } else if nodes.is_some_and(|nodes| nodes > MOST_NODES) {
        return Err(JsError::new(&format!("`nodes` is at most {MOST_NODES}")));
    } else if lines.is_some_and(|lines| !(1..=MOST_LINES).contains(&lines)) {
        return Err(JsError::new(&format!("`lines` is from 1 to {MOST_LINES}")));
    }
    Ok(Request {
        roll: plain::roll(position, dice)?,
        nodes: nodes.unwrap_or(level.nodes()),
        seed: seed.unwrap_or_default(),
        lines,
        ..Request::new(level)
    })
}

#[wasm_bindgen]
pub fn describe(given: JsValue) -> Answer {
    state(&plain::position(given)?)
}

#[wasm_bindgen]
pub fn roll(given: JsValue, seed: u64, turn: usize) -> Result<String, JsError> {
    Ok(Seed(seed).roll(0, turn, plain::position(given)?.rules().dice()).to_string())
}

#[wasm_bindgen(js_name = legalMoves)]
pub fn legal_moves(given: JsValue, dice: Option<String>) -> Answer {
    let position = plain::position(given)?;
    write(&texts(&position.legal_moves(plain::roll(&position, dice)?)))
}

#[wasm_bindgen]
pub fn play(given: JsValue, turn: &str) -> Answer {
    state(&plain::position(given)?.try_play(&turn.parse()?)?)
}

#[wasm_bindgen(js_name = bestMove)]
pub fn best_move(given: JsValue, options: JsValue) -> Result<String, JsError> {
    let position = plain::position(given)?;
    Ok(ai::best_move(&position, request(&position, options)?).to_string())
}

#[wasm_bindgen]
pub fn analyse(given: JsValue, options: JsValue) -> Answer {
    let position = plain::position(given)?;
    let line = |ai::Line { value, moves }| {
        let (kind, value) = match value {
            Value::Soldiers(hundredths) => ("soldiers", f64::from(hundredths) / 100.0),
            Value::Chance(thousandths) => ("chance", f64::from(thousandths) / 1000.0),
            Value::WinIn(moves) => ("win", moves.into()),
            Value::LossIn(moves) => ("loss", moves.into()),
        };
        Line { moves: texts(&moves), kind, value }
    };
    let lines = ai::analyse(&position, request(&position, options)?);
    write(&lines.into_iter().map(line).collect::<Vec<_>>())
}
