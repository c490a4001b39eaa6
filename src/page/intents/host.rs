//! The element's attributes and members. See `docs/reference/element.md`.

use serde::Deserialize;
use tsify::Tsify;

use super::Refused;
use super::coach::open_game;
use crate::app::launch::{Attributes, Launch};
use crate::app::{State, opening, opponent};
use crate::page::{Effect, Presenter};
use crate::session::Session;
use crate::session::record::Record;

/// Its texts are the host's own, in the public notation.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum HostIntent {
    /// With the element's number among its twins.
    Configure(Box<Attributes>, u32),
    NewGame(Box<Attributes>),
    Load(String),
    Play(String),
    Undo,
    RollIfDue,
}

impl HostIntent {
    pub(super) fn apply(self, presenter: &mut Presenter) -> Result<(), Refused> {
        let state = &mut presenter.state;
        match self {
            HostIntent::Configure(attributes, twin) => {
                if state.reconfigure(*attributes, twin) {
                    presenter.effects.push(Effect::Restarted);
                }
            }
            HostIntent::NewGame(options) => {
                start_game(state, options.or(&state.attributes).check()?)
            }
            HostIntent::Load(text) => {
                let record: Record = text.parse()?;
                let launched = opponent::launched(state, state.launch.clone());
                let open = state.controller().map(|controller| controller.session().setup());
                let seats = &open.unwrap_or(&launched).seats;
                let session = Session::from_record(record, seats, state.seed())?;
                opening::open_new(state, session);
            }
            HostIntent::Play(text) => {
                let turn = text.parse()?;
                open_game(state)?.play(turn)?;
            }
            HostIntent::Undo => open_game(state)?.undo()?,
            HostIntent::RollIfDue => open_game(state)?.roll_if_due(),
        }
        Ok(())
    }
}

pub(super) fn start_game(state: &mut State, launch: Launch) {
    let seed = launch.seed.unwrap_or_else(|| state.seed());
    opening::open_new(state, Session::new(opponent::launched(state, launch), seed));
}
