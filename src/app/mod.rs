//! What the player is doing, and all that is stored of it. It knows no browser, no pixels and no
//! words.
//!
//! [`State`] holds the data. Each module of functions is one thing that can be done with it.

pub mod analysis;
pub mod animation;
mod backup;
mod cell;
pub mod class_state;
pub mod controller;
pub mod correspondence;
pub mod device;
pub mod drafts;
pub mod explanation;
pub mod import;
pub mod importing;
mod inscription;
pub mod ladder;
pub mod launch;
pub mod library;
pub mod lines;
pub mod location;
pub mod mistakes;
pub mod navigation;
pub mod new_game;
pub mod newcomer;
mod open_game;
pub mod opening;
pub mod opponent;
pub mod other_tabs;
pub mod players;
pub mod preferences;
pub mod progress;
pub mod puzzles;
pub mod rating;
pub mod roads;
pub mod route;
pub mod settings;
mod state;
pub mod store;
pub mod visitors;

pub use cell::Cell;
pub use inscription::{Inscription, WrongLength};
pub use open_game::OpenGame;
pub use route::Dialog;
pub use state::{Alert, Limits, State, Visit};
