//! Plain objects, in and out.

use lusoria::games::{Position, Roll, Rules};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

pub type Answer = Result<JsValue, JsError>;

/// All that is read of a game's state.
#[derive(Deserialize)]
struct Texts {
    rules: String,
    position: Option<String>,
}

/// With `null` for `None`.
pub fn write(value: &impl Serialize) -> Answer {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

pub fn read<T: DeserializeOwned>(value: JsValue, expected: &str) -> Result<T, JsError> {
    serde_wasm_bindgen::from_value(value).map_err(|_| JsError::new(expected))
}

pub fn position(state: JsValue) -> Result<Position, JsError> {
    let Texts { rules, position } =
        read(state, "a state is an object whose `rules` and `position` are strings")?;
    let rules: Rules = rules.parse()?;
    Ok(position.map_or(Ok(rules.start()), |text| rules.parse_position(&text))?)
}

pub fn roll(position: &Position, dice: Option<String>) -> Result<Roll, JsError> {
    let roll = dice.unwrap_or_default().trim().parse()?;
    position.rules().check_roll(roll)?;
    Ok(roll)
}
