//! What `lusoria/engine` exports: see `docs/reference/npm.md`.

use lusoria::ai::{self, Level, Request, Value};
use lusoria::border::Board;
use lusoria::games::{Move, Outcome, Position, Refusal, Roll, Stack};
use lusoria::opponents::Opponent;
use lusoria::session::Seed;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

type Answer = Result<JsValue, JsError>;

/// A few seconds of search.
const MOST_NODES: u64 = 20_000_000;
const MOST_LINES: usize = 20;

/// All that is read of a game's state.
#[derive(Deserialize)]
struct Start {
    rules: String,
    position: Option<String>,
}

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
    held: bool,
}

#[derive(Deserialize)]
struct Thinking {
    dice: Option<String>,
    level: Option<f64>,
    opponent: Option<String>,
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

/// With `null` for `None`.
fn write(value: &impl Serialize) -> Answer {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

fn read<T: DeserializeOwned>(value: JsValue, expected: &str) -> Result<T, JsError> {
    serde_wasm_bindgen::from_value(value).map_err(|_| JsError::new(expected))
}

fn read_position(state: JsValue) -> Result<Position, JsError> {
    let Start { rules, position } =
        read(state, "a state is an object whose `rules` and `position` are strings")?;
    Board { rules, position, dice: Roll::NONE }.position()
}

fn read_roll(position: &Position, dice: Option<String>) -> Result<Roll, JsError> {
    let roll = dice.unwrap_or_default().trim().parse()?;
    position.rules().check_roll(roll)?;
    Ok(roll)
}

fn read_opponent(id: &str) -> Result<Opponent, JsError> {
    let unknown = || JsError::new(&format!("`opponent` is one of {}", Opponent::list()));
    Opponent::named(id).ok_or_else(unknown)
}

pub fn kind_and_value(value: Value) -> (&'static str, f64) {
    match value {
        Value::Soldiers(hundredths) => ("soldiers", f64::from(hundredths) / 100.0),
        Value::Chance(thousandths) => ("chance", f64::from(thousandths) / 1000.0),
        Value::WinIn(moves) => ("win", moves.into()),
        Value::LossIn(moves) => ("loss", moves.into()),
    }
}

fn state(position: &Position) -> Answer {
    let pieces = |Stack { place, piece, count }| Pieces {
        place: place.to_string(),
        side: piece.side.name(),
        count,
        dux: piece.dux,
        held: piece.held,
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
    let expected = "`dice` and `opponent` are strings, `level` is a number, and `nodes`, `seed` and `lines` are whole numbers";
    let Thinking { dice, level, opponent, nodes, seed, lines } = read(options, expected)?;
    let opponent = opponent.as_deref().map(read_opponent).transpose()?;
    let level = match level.map(|value| (Level::around(value), value)) {
        None => opponent.map_or(Level::BEST, Opponent::level),
        Some(_) if opponent.is_some() => {
            return Err(JsError::new("give `level` or `opponent`, but not both"));
        }
        Some((level, value)) if level.value() == value => level,
        Some(_) => return Err(JsError::new("levels run from 0 to 6, in tenths")),
    };
    if position.outcome().is_some() {
        return Err(Refusal::GameOver.into());
    } else if nodes.is_some_and(|nodes| nodes > MOST_NODES) {
        return Err(JsError::new(&format!("`nodes` is at most {MOST_NODES}")));
    } else if lines.is_some_and(|lines| !(1..=MOST_LINES).contains(&lines)) {
        return Err(JsError::new(&format!("`lines` is from 1 to {MOST_LINES}")));
    }
    Ok(Request {
        roll: read_roll(position, dice)?,
        nodes: nodes.unwrap_or(level.nodes()),
        seed: seed.unwrap_or_default(),
        lines,
        style: opponent.map(Opponent::style),
        ..Request::new(level)
    })
}

#[wasm_bindgen]
pub fn describe(given: JsValue) -> Answer {
    state(&read_position(given)?)
}

#[wasm_bindgen]
pub fn roll(given: JsValue, seed: u64, turn: usize) -> Result<String, JsError> {
    Ok(Seed(seed).roll(0, turn, read_position(given)?.rules().dice()).to_string())
}

#[wasm_bindgen(js_name = legalMoves)]
pub fn legal_moves(given: JsValue, dice: Option<String>) -> Answer {
    let position = read_position(given)?;
    write(&texts(&position.legal_moves(read_roll(&position, dice)?)))
}

#[wasm_bindgen]
pub fn play(given: JsValue, turn: &str) -> Answer {
    state(&read_position(given)?.try_play(&turn.parse()?)?)
}

#[wasm_bindgen(js_name = bestMove)]
pub fn best_move(given: JsValue, options: JsValue) -> Result<String, JsError> {
    let position = read_position(given)?;
    Ok(ai::best_move(&position, request(&position, options)?).to_string())
}

#[wasm_bindgen]
pub fn analyse(given: JsValue, options: JsValue) -> Answer {
    let position = read_position(given)?;
    let line = |ai::Line { value, moves }| {
        let (kind, value) = kind_and_value(value);
        Line { moves: texts(&moves), kind, value }
    };
    let lines = ai::analyse(&position, request(&position, options)?);
    write(&lines.into_iter().map(line).collect::<Vec<_>>())
}
