//! Starting games, and going from one use of the board to another.

use serde::Deserialize;
use tsify::Tsify;

use crate::app::analysis::{self, Tool};
use crate::app::controller::{Offer, Question, computer};
use crate::app::opponent::NextGame;
use crate::app::roads::{self, Stop};
use crate::app::{Alert, Dialog, State, correspondence, new_game, opening, opponent};
use crate::games::{Draft, Rules, Side};
use crate::session::Doubt;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum GameIntent {
    StartAgainstComputer(Rules),
    StartForTwo(Rules),
    /// As the form for a new game has it.
    StartAsChosen,
    /// One of those that are offered after a game against the computer.
    StartNext(NextGame),
    /// A stop's id, and whether to take the head start that is on offer.
    StartAtStop(String, bool),
    Resume(String),
    /// A stored game, or else the open one.
    Replay(Option<String>),
    /// Switches a tool of the analysis board on or off, and opens that on what is shown.
    Analyse(Tool, bool),
    /// A new game from the move that the analysis board shows.
    Branch,
    /// Opens the editor on the position that is shown.
    Edit,
    /// Opens the editor as it was last left.
    EditAgain,
    Flip,
    Offer(Offer),
    /// The worker's reply to a question, or none if it has failed.
    ComputerAnswered(Question, Option<String>),
    AskComputerAgain,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum CorrespondenceIntent {
    ShowLink,
    /// The share sheet has taken this link.
    Shared(String),
    /// The answers to a doubt about a link.
    Trust,
    Distrust,
    /// The player says which side is theirs.
    TakeSeat(Side),
}

impl GameIntent {
    pub(super) fn apply(self, state: &mut State) {
        match self {
            GameIntent::StartAgainstComputer(rules) => {
                opening::start(state, opponent::from_first_screen(state, rules))
            }
            GameIntent::StartForTwo(rules) => new_game::start_for_two(state, rules),
            GameIntent::StartAsChosen => {
                if let Some(Dialog::NewGame(form)) = state.navigation.dialog.take() {
                    new_game::start(state, *form);
                }
            }
            GameIntent::StartNext(next) => opponent::play_next(state, next),
            GameIntent::StartAtStop(id, wants_head_start) => {
                if let Some(stop) = Stop::named(&id).filter(|it| roads::is_offered(state, it.game))
                {
                    roads::play(state, stop, wants_head_start);
                }
            }
            GameIntent::Resume(id) => opening::resume(state, &id),
            GameIntent::Replay(id) => {
                if let Some(id) = id {
                    opening::resume(state, &id);
                }
                analysis::replay(state);
            }
            GameIntent::Analyse(tool, is_on) => analysis::show(state, tool, is_on),
            GameIntent::Branch => opening::branch(state),
            GameIntent::Edit if !analysis::allows_coach(state) => {}
            GameIntent::Edit => {
                if let Some(controller) = state.controller() {
                    let draft = Draft::of(controller.session().position());
                    opening::edit(state, draft);
                }
            }
            GameIntent::EditAgain => opening::edit_again(state),
            GameIntent::Flip => {
                state.navigation.dialog = None;
                if let Some(far) = state.game.as_ref().map(|game| !game.near_side()) {
                    opening::turn_board_to(state, far);
                }
            }
            GameIntent::Offer(offer) => opening::offer(state, offer),
            GameIntent::ComputerAnswered(question, reply) => {
                let Some(controller) = state.controller_mut() else { return };
                if !computer::answer(controller, question, &reply.unwrap_or_default()) {
                    state.alert = Some(Alert::Computer);
                }
            }
            GameIntent::AskComputerAgain => {
                state.alert = None;
                if let Some(game) = &mut state.game {
                    game.asked = None;
                }
            }
        }
    }
}

impl CorrespondenceIntent {
    pub(super) fn apply(self, state: &mut State) {
        match (self, state.navigation.dialog.clone()) {
            (CorrespondenceIntent::ShowLink, _) => correspondence::show_link(state),
            (CorrespondenceIntent::Shared(link), _) => {
                // The game may have gone on while the sheet was open.
                if state.controller().is_some_and(|controller| controller.session().link() == link)
                {
                    correspondence::mark_as_sent(state);
                }
            }
            (CorrespondenceIntent::Trust, Some(Dialog::Doubt(_, received))) => {
                correspondence::trust(state, &received);
            }
            (CorrespondenceIntent::Distrust, Some(Dialog::Doubt(doubt, _))) => match doubt {
                Doubt::Refused(_) => correspondence::insist(state),
                _ => correspondence::distrust(state),
            },
            (
                CorrespondenceIntent::TakeSeat(side),
                Some(Dialog::Doubt(_, received) | Dialog::Seat(Some(received))),
            ) => {
                correspondence::open_received_as(state, side, &received);
            }
            (CorrespondenceIntent::TakeSeat(side), _) => {
                correspondence::take_seat(state, side);
            }
            (CorrespondenceIntent::Trust | CorrespondenceIntent::Distrust, _) => {}
        }
    }
}
