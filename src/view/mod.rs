//! Everything about showing and playing a game that needs no browser.

pub mod animation;
mod cell;
pub mod geometry;
pub mod illustration;
pub mod import;
pub mod input;
mod inscription;
pub mod launch;
pub mod layout;
pub mod library;
pub mod preferences;
pub mod scene;
pub mod table;
pub mod texture;
pub mod wording;

pub use cell::Cell;
pub use inscription::{Inscription, WrongLength};
