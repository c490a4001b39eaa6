//! Going to another screen, and opening dialogs.

use serde::Deserialize;
use tsify::Tsify;

use crate::app::route::{Location, Page};
use crate::app::{
    Dialog, State, library, location, navigation, new_game, opening, opponent, visitors,
};
use crate::games::Rules;
use crate::session::Setup;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum NavigationIntent {
    Home,
    Library,
    Page(Page),
    /// To where the user has been before.
    Back(Box<Location>),
    /// From a replay, the editor or a page, to where it was opened.
    Leave,
    CloseDialog,
    CloseAlert,
    /// The aim of the game, which a visitor is shown first.
    CloseAim,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum DialogRequest {
    /// Like the open game, or else the usual one.
    NewGame,
    NewGameOf(Rules),
    NewCorrespondenceGame,
    /// Asks who is to play from the editor's position.
    PlayFromEditor,
    /// Of the open game.
    Rules,
    RulesOf(Rules),
    Entry(String),
    /// A stored game, or else what is on the board.
    Share(Option<String>),
    Import,
    Erase,
    Menu,
    Settings,
    Moves,
    Dice,
    Keys,
    /// With what has been typed so far.
    TypeMove(String),
    Resign,
    Seat,
    Staff,
}

impl NavigationIntent {
    pub(super) fn apply(self, state: &mut State) {
        match self {
            NavigationIntent::Home => navigation::go_home(state),
            NavigationIntent::Library => navigation::show_library(state),
            NavigationIntent::Page(page) => navigation::show_page(state, page),
            NavigationIntent::Back(earlier) => location::go_to(state, *earlier),
            NavigationIntent::Leave => navigation::leave(state),
            NavigationIntent::CloseDialog => state.navigation.dialog = None,
            NavigationIntent::CloseAlert => state.alert = None,
            NavigationIntent::CloseAim => visitors::dismiss_aim(state),
        }
    }
}

impl DialogRequest {
    pub(super) fn apply(self, state: &mut State) {
        let dialog = match self {
            DialogRequest::NewGame => return new_game::ask_for_another(state),
            DialogRequest::NewGameOf(rules) => {
                return new_game::ask(state, opponent::game_of(state, rules));
            }
            DialogRequest::NewCorrespondenceGame => return new_game::ask_for_correspondence(state),
            DialogRequest::PlayFromEditor => {
                let Some(setup) = opening::edited_setup(state) else { return };
                return new_game::ask(state, setup);
            }
            DialogRequest::Rules => {
                let Some(controller) = state.controller() else { return };
                Dialog::Rules(controller.session().setup().clone().into())
            }
            DialogRequest::RulesOf(rules) => Dialog::Rules(Setup::new(rules).into()),
            DialogRequest::Entry(id) => Dialog::Entry(id),
            DialogRequest::Share(id) => {
                let is_sound = match &id {
                    Some(id) => library::stored_game(state, id).is_some(),
                    None => state
                        .controller()
                        .and_then(|it| it.editor())
                        .is_none_or(|editor| editor.position().is_ok()),
                };
                if !is_sound {
                    return;
                }
                Dialog::Share { id, seed: state.seed() }
            }
            DialogRequest::Import => Dialog::Import(None),
            DialogRequest::Erase => Dialog::Erase,
            DialogRequest::Menu => Dialog::Menu,
            DialogRequest::Settings => Dialog::Settings,
            DialogRequest::Moves => Dialog::Moves,
            DialogRequest::Dice => Dialog::Dice,
            DialogRequest::Keys => Dialog::Keys,
            DialogRequest::TypeMove(typed) => Dialog::TypeMove(typed),
            DialogRequest::Resign => Dialog::Resign,
            DialogRequest::Seat => Dialog::Seat(None),
            DialogRequest::Staff => Dialog::Staff,
        };
        state.navigation.dialog = Some(dialog);
    }
}
