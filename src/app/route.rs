//! Where the user can be: a screen, and any dialog over it. [`super::navigation`] owns the present one.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::controller::Offer;
use super::correspondence::ReceivedLink;
use super::import::ImportError;
use super::library::Filter;
use super::new_game::NewGameForm;
use super::roads::Stop;
use crate::games::{GameKind, Move, Roll};
use crate::session::{Doubt, Seed, Setup};

/// All that a reload or Back needs to come to the same place.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Location {
    pub screen: Screen,
    /// The game that is being played, or has been stepped away from.
    pub game: Option<String>,
    pub flipped: bool,
    /// The library's filter and how far its list was unrolled, if that is open or is being returned to.
    pub in_library: Option<(Filter, usize)>,
    /// The real dice that have been entered of a throw.
    pub throw: Vec<u8>,
    #[tsify(optional)]
    pub analysis: Option<Analysis>,
}

/// The rest of a [`Screen::Replay`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Analysis {
    /// Whether the best moves are shown, and the review.
    pub tools: [bool; 2],
    /// The game of the match that the side line leaves, and after how many moves.
    pub fork: [usize; 2],
    pub side_line: Vec<Move>,
    /// Those that the player has chosen at the end of the side line.
    #[serde(default)]
    pub side_line_dice: Roll,
    pub dice: Roll,
    /// The editor or a task, with its session as a save would hold it.
    pub opened_from: Option<(Screen, String)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Screen {
    #[default]
    Home,
    Library,
    Game,
    /// A game's id, which game of its match is shown, and after how many moves.
    Replay(String, usize, usize),
    /// With its draft, as Rust wrote it.
    Editor(String),
    Page(Page),
    /// The board, with a task that this page has set.
    Task(Page),
}

/// A place in a feature that is loaded when it is first used.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Page {
    Lessons(GameKind),
    /// These two may keep to a theme.
    Puzzles(GameKind, Option<String>),
    /// A lesson or a puzzle, by its name.
    Task(String, Option<String>),
    /// Whatever the `lesson` attribute names.
    NamedLesson(String),
    Daily,
    /// A puzzle that was chosen to fit the player, by its name, and the theme that the next keeps to.
    Practice(String, Option<String>),
    /// Three minutes of puzzles.
    Run(GameKind),
    History(GameKind),
    Comparison(GameKind),
    /// The map.
    Road(GameKind),
    /// By its id.
    Stop(String),
    /// A stop's lesson or puzzle, by its name.
    StopTask(String),
    /// In Rome, with the certificate.
    Arrival(GameKind),
    Offline,
    Players,
    NewPlayer,
    /// Without an id, it is the player of a device that has no list yet.
    EditPlayer(Option<String>),
    Teacher(TeacherRoute),
    /// The form that makes a task of these rules and this position.
    OwnTask(String, String),
    /// Asks which pupil has the tablet.
    WhoIsThere,
    /// These three have the id of a pupil.
    PupilTasks(String),
    PupilTask(String, usize),
    PupilCard(String),
    /// A pair's place in a tournament.
    Table,
    /// Why a class's link was refused.
    BrokenLink,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct TeacherRoute {
    pub page: TeacherPage,
    /// Of the class, assignment or tournament.
    #[tsify(optional)]
    pub id: Option<String>,
    /// Which part of that is shown.
    #[tsify(optional)]
    pub detail: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum TeacherPage {
    Teachers,
    Planner,
    Code,
    Results,
    Roster,
    Names,
    Assignment,
    Correct,
    Year,
    Tournaments,
    Tournament,
    Print,
    Plan,
    Lab,
    Compose,
}

impl Page {
    /// The one that it is about.
    pub fn game(&self) -> Option<GameKind> {
        match *self {
            Page::Lessons(game)
            | Page::Puzzles(game, _)
            | Page::Run(game)
            | Page::History(game)
            | Page::Comparison(game)
            | Page::Road(game)
            | Page::Arrival(game) => Some(game),
            _ => Some(self.stop()?.game),
        }
    }

    /// The one whose own page it is.
    pub fn stop(&self) -> Option<&'static Stop> {
        if let Page::Stop(id) = self { Stop::named(id) } else { None }
    }

    /// These have the screen to themselves.
    pub fn is_for_pupils(&self) -> bool {
        matches!(
            self,
            Page::WhoIsThere
                | Page::PupilTasks(_)
                | Page::PupilTask(..)
                | Page::PupilCard(_)
                | Page::Table
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    NewGame(Box<NewGameForm>),
    Rules(Box<Setup>),
    /// What can be done with the stored game of this id.
    Entry(String),
    /// Without an id, it is what is on the board. The seed is for the editor's position.
    Share {
        id: Option<String>,
        seed: Seed,
    },
    Import(Option<ImportError>),
    /// Asks which player a backup belongs to, if its text names none.
    WhoseBackup(Rc<str>),
    Erase,
    Menu,
    Settings,
    Moves,
    Dice,
    Keys,
    /// With what has been typed so far.
    TypeMove(String),
    Resign,
    /// Asks a person to accept.
    Offer(Offer),
    /// The link of a correspondence game.
    Send,
    /// Asks whether to go on from this link.
    Doubt(Doubt, ReceivedLink),
    /// Asks which of the two players this is: for a link, or else in the open game.
    Seat(Option<ReceivedLink>),
    /// A kiosk's counts.
    Staff,
}
