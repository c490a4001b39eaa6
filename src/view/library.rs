//! The stored games as a list, and as one file.

use serde::{Deserialize, Serialize};

use super::import::ImportError;
use super::preferences::Preferences;
use crate::ai::Level;
use crate::games::GameKind;
use crate::session::{CHECKSUM, Outline, Save, SaveError};

/// In bytes.
pub const LONGEST_BACKUP: usize = 20 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub id: String,
    /// Milliseconds since 1970.
    pub updated: f64,
    pub outline: Result<Outline, Unreadable>,
}

/// Why a save is only kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

impl From<SaveError> for Unreadable {
    fn from(error: SaveError) -> Unreadable {
        match error {
            SaveError::Version(version) if version > Save::VERSION => Unreadable::Newer,
            _ => Unreadable::Damaged,
        }
    }
}

impl Entry {
    /// A game in which nothing has been played has none.
    pub fn of(id: String, save: Result<Save, Unreadable>) -> Option<Entry> {
        let updated = save.as_ref().map_or(0.0, |save| save.updated);
        let is_begun = save.as_ref().map_or(true, |save| save.session.summary.begun);
        is_begun.then(|| Entry {
            id,
            updated,
            outline: save.and_then(|s| Ok(s.session.outline()?)),
        })
    }
}

/// Which games the library shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shelf {
    #[default]
    All,
    Unfinished,
    Finished,
}

impl Shelf {
    pub const EACH: [Shelf; 3] = [Shelf::All, Shelf::Unfinished, Shelf::Finished];

    pub fn name(self) -> &'static str {
        ["all", "unfinished", "finished"][self as usize]
    }

    pub fn holds(self, entry: &Entry) -> bool {
        let is_finished = entry.outline.as_ref().ok().map(|outline| outline.is_finished);
        self == Shelf::All || is_finished == Some(self == Shelf::Finished)
    }
}

/// A person's games against one level. Each game of a match counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Tally {
    pub fn against(level: Level, game: GameKind, entries: &[Entry]) -> Tally {
        let mut tally = Tally::default();
        for Outline { setup, outcomes, .. } in entries.iter().flat_map(|entry| &entry.outline) {
            let person =
                setup.lone_person().filter(|&side| setup.seats[!side].level == Some(level));
            for outcome in
                outcomes.iter().filter(|_| person.is_some() && setup.rules.kind() == game)
            {
                *match outcome.winner {
                    None => &mut tally.drawn,
                    winner if winner == person => &mut tally.won,
                    Some(_) => &mut tally.lost,
                } += 1;
            }
        }
        tally
    }
}

/// A stored format: see `docs/formats.md`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Backup {
    /// The version.
    pub lusoria_backup: u32,
    pub settings: Option<Preferences>,
    pub games: Vec<KeptGame>,
}

/// All that a later version's backup is sure to have.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct BackupHead {
    lusoria_backup: u32,
}

/// A save exactly as it was stored, so that even one that cannot be read survives.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptGame {
    pub id: String,
    pub save: String,
}

impl Backup {
    pub const VERSION: u32 = 1;

    pub fn new(games: Vec<KeptGame>, settings: Option<Preferences>) -> Backup {
        Backup { lusoria_backup: Backup::VERSION, settings, games }
    }

    /// Takes the file as read whole, and as read for its version alone.
    pub fn check(
        whole: Option<Backup>,
        head: impl FnOnce() -> Option<BackupHead>,
    ) -> Result<Backup, ImportError> {
        whole.filter(|backup| backup.lusoria_backup == Backup::VERSION).ok_or_else(|| {
            let is_newer = head().is_some_and(|head| head.lusoria_backup > Backup::VERSION);
            if is_newer { ImportError::NewerBackup } else { ImportError::DamagedBackup }
        })
    }
}

impl KeptGame {
    /// Where it goes if its own id holds another game. The same every time, to make no duplicates.
    pub fn spare_id(&self) -> String {
        format!("{}-{:08x}", self.id, CHECKSUM.checksum(self.save.as_bytes()))
    }
}
