//! Where the user is, and what every screen has around it.

use serde::Serialize;
use tsify::Tsify;

use crate::app::device::StorageError;
use crate::app::launch::Ui;
use crate::app::library::News;
use crate::app::navigation::{self, Lobby};
use crate::app::route::Location;
use crate::app::{Alert, State, analysis, location, roads, visitors};
use crate::games::{GameKind, Rules};
use crate::view::layout::rows_and_columns;
use crate::view::wording::{Phrase, causes, correspondence, own_text, rulebook, say};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Route {
    location: Location,
    /// The view `dialog` says what is in it.
    has_dialog: bool,
    focus: Focus,
}

/// Where the focus goes when the user's own action has taken away what had it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Focus {
    Heading,
    Board,
    /// The button under the aim of the game.
    Aim,
    /// The button that plays a replay.
    Replay,
    /// The button that brings a deleted game back.
    UndoDelete,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FrameView {
    ui: Ui,
    /// Shown in place of everything else.
    fault: Option<Phrase>,
    alerts: Vec<AlertView>,
    /// The host's own title, which may be empty.
    heading: Phrase,
    /// An exhibit's, for the board that is shown.
    caption: Phrase,
    /// Present in a kiosk.
    idle_seconds: Option<u32>,
    is_exhibit: bool,
    /// The only rules that are offered. If it is empty, all are.
    offered: Vec<OfferedRules>,
    /// The games whose road to Rome is offered.
    roads: Vec<GameKind>,
    /// The one that is being played or read about.
    game_at_hand: GameKind,
    /// The player is between things. A game, a task and a pupil's pages have the screen to themselves.
    is_browsing: bool,
    is_over: bool,
    is_oblong: bool,
    /// A teacher's limits hold.
    is_limited: bool,
    allows_hints: bool,
    /// Whether leaving a page leads to a game.
    has_game_waiting: bool,
    /// Whether it began where the tab was before a reload.
    has_returned: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct OfferedRules {
    rules: Rules,
    game: GameKind,
    ruleset: &'static str,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct AlertView {
    text: Phrase,
    /// Left out where room is short.
    aside: Option<Phrase>,
    button: AlertButton,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum AlertButton {
    Close,
    SaveBackup,
    /// Only the whole product can take a backup in again.
    ShareGame,
    AskComputerAgain,
    Rules,
}

pub fn route(state: &State, has_dialog: bool) -> Route {
    let can_undo_delete = matches!(state.library.news, Some(News::Deleted(_)));
    let focus = match state.controller() {
        Some(_) if visitors::aim_to_tell(state).is_some() => Focus::Aim,
        Some(controller) if controller.replay().is_some() => Focus::Replay,
        Some(_) => Focus::Board,
        None if can_undo_delete && state.navigation.lobby == Lobby::Library => Focus::UndoDelete,
        None => Focus::Heading,
    };
    Route { location: location::current(state), has_dialog, focus }
}

pub fn view(state: &State) -> FrameView {
    let controller = state.controller();
    let rules = controller.map(|controller| controller.session().setup().rules);
    let page = if let Lobby::Page(page) = &state.navigation.lobby { Some(page) } else { None };
    let game_at_hand = rules.map(|rules| rules.kind()).or_else(|| page?.game());
    let offered =
        |&rules: &Rules| OfferedRules { rules, game: rules.kind(), ruleset: rules.name() };
    FrameView {
        ui: state.launch.ui,
        fault: state.fault.as_ref().map(causes::bad_attribute),
        alerts: state.alerts().into_iter().map(|each| alert(state, each)).collect(),
        heading: heading(state, Phrase::none()),
        caption: rules.map(rulebook::caption).unwrap_or_default(),
        idle_seconds: state.launch.kiosk,
        is_exhibit: state.launch.is_exhibit,
        offered: state.launch.offered.iter().map(offered).collect(),
        roads: roads::offered(state),
        game_at_hand: game_at_hand.unwrap_or_else(|| state.launch.first_choices()[0].kind()),
        is_browsing: controller.is_none() && !page.is_some_and(|page| page.is_for_pupils()),
        is_over: controller.is_some_and(|it| it.is_live() && it.session().is_finished()),
        is_oblong: rules
            .as_ref()
            .map(rows_and_columns)
            .is_some_and(|[rows, columns]| rows != columns),
        is_limited: state.limits.is_some(),
        allows_hints: analysis::allows_coach(state),
        has_game_waiting: navigation::has_game_waiting(state),
        has_returned: state.navigation.has_returned,
    }
}

/// The host's own title.
pub(super) fn heading(state: &State, otherwise: Phrase) -> Phrase {
    state.launch.heading.as_ref().map_or_else(|| own_text("heading", None, otherwise), Phrase::from)
}

fn alert(state: &State, alert: Alert) -> AlertView {
    let export =
        if state.launch.ui == Ui::Full { AlertButton::SaveBackup } else { AlertButton::ShareGame };
    let (id, button) = match alert {
        Alert::Storage(StorageError::Blocked) => ("trouble-blocked", export),
        Alert::Storage(StorageError::Full) => ("trouble-full", export),
        Alert::Computer => ("trouble-computer", AlertButton::AskComputerAgain),
        Alert::Save => ("trouble-save", AlertButton::Close),
        Alert::Unreadable => ("trouble-unreadable", AlertButton::Close),
        Alert::Deleted => ("trouble-deleted", AlertButton::Close),
        Alert::OldLink => ("trouble-old-link", AlertButton::Close),
        Alert::ChangedLink => ("trouble-changed-link", AlertButton::Close),
        Alert::FriendBehind => ("trouble-friend-behind", AlertButton::Close),
        Alert::KeptGame => ("trouble-kept-game", AlertButton::Close),
        Alert::OwnLink => ("trouble-own-link", AlertButton::Close),
        Alert::OtherBrowser => ("trouble-other-browser", AlertButton::Close),
        Alert::Forked => ("trouble-forked", AlertButton::Close),
        Alert::Invited => {
            let setup = state.controller().map(|controller| controller.session().setup());
            return AlertView {
                text: setup.map(correspondence::invitation).unwrap_or_default(),
                aside: setup.map(|setup| rulebook::aim(setup.rules)),
                button: AlertButton::Rules,
            };
        }
    };
    AlertView { text: say!(id), aside: None, button }
}
