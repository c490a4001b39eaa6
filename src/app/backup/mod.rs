//! Everything that is stored, as one file.
//!
//! This is a stored format: see `docs/reference/formats.md`.

mod restoring;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::preferences::SETTINGS;
use super::store::{Entries, GAME, SCHOOL, Store, Unreadable, read_save};
use crate::json::{self, read_json, write_json};

const VERSION: u32 = 2;

/// Each text is exactly as it was stored, so that even one that cannot be read survives.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Backup {
    /// The version.
    lusoria_backup: u32,
    #[serde(default, deserialize_with = "json::object")]
    settings: Option<Entries>,
    games: Vec<StoredGame>,
    /// Everything else of this `storage` name.
    #[serde(default, deserialize_with = "json::object")]
    kept: IndexMap<String, String>,
    /// Everything of the site's other `storage` names, since erasing takes those too.
    #[serde(default, deserialize_with = "json::object")]
    elsewhere: IndexMap<String, String>,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    id: String,
    save: String,
}

/// All that a later version's backup is sure to have.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Head {
    lusoria_backup: u32,
}

impl Backup {
    pub fn of_everything(store: &Store) -> Backup {
        let is_begun = |save: &str| read_save(save).map_or(true, |save| save.session.summary.begun);
        let (games, kept): (IndexMap<_, _>, _) =
            store.own_items().into_iter().partition(|(name, _)| name.starts_with(GAME));
        let games = games.into_iter().filter(|(_, save)| is_begun(save));
        Backup {
            lusoria_backup: VERSION,
            settings: Some(store.entries(&SETTINGS)),
            games: games
                .map(|(name, save)| StoredGame { id: name[GAME.len()..].to_owned(), save })
                .collect(),
            kept,
            elsewhere: store.other_items(),
        }
    }

    pub fn of_game(store: &Store, id: &str) -> Backup {
        let game = store.game_text(id).map(|save| StoredGame { id: id.to_owned(), save });
        Backup { lusoria_backup: VERSION, games: Vec::from_iter(game), ..Backup::default() }
    }

    pub fn of_documents(store: &Store, names: &[String]) -> Backup {
        Backup { lusoria_backup: VERSION, kept: store.document_items(names), ..Backup::default() }
    }

    /// Whether it holds a teacher's documents, and nothing else.
    pub fn is_of_documents(&self) -> bool {
        let documents = self.kept.keys().filter(|name| name.starts_with(SCHOOL)).count();
        self.settings.is_none() && documents > 0 && documents == self.item_count()
    }

    pub fn read(json: &str) -> Result<Backup, Unreadable> {
        match read_json(json) {
            Some(Head { lusoria_backup: 1..=VERSION }) => {
                read_json(json).ok_or(Unreadable::Damaged)
            }
            Some(Head { lusoria_backup: 1.. }) => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }

    pub fn item_count(&self) -> usize {
        self.games.len() + self.kept.len() + self.elsewhere.len()
    }

    pub fn to_json(&self) -> String {
        write_json(self)
    }
}
