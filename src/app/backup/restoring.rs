//! Merges a backup with what is stored, so that each player gets their own things and no other's.

use indexmap::IndexMap;

use super::{Backup, StoredGame};
use crate::app::players::{self, PLAYERS, Roster, roster};
use crate::app::preferences::{Preference, SETTINGS};
use crate::app::store::{Store, moved_to_owner, read_save};
use crate::json::{to_json, write_json};

impl Backup {
    /// Whether it is of a whole device, which had no list of players.
    pub fn is_anonymous(&self) -> bool {
        self.settings.is_some() && self.roster().all.is_empty()
    }

    /// `owner` says whose an anonymous backup is. `spare_id` is for a player here who has no id yet.
    /// Returns for each of its games whether that was new.
    pub fn restore(mut self, store: &mut Store, owner: Option<&str>, spare_id: &str) -> Vec<bool> {
        for (name, part) in self.take_other_names() {
            store.under_name(&name, |store| drop(part.restore(store, None, spare_id)));
        }
        let brought = self.roster();
        let mut here = Roster::read(store);
        if here.all.is_empty() && !brought.all.is_empty() && self.is_a_strangers(store, &brought) {
            players::begin_roster(store, spare_id);
            here = Roster::read(store);
        }
        let first_there = owner.unwrap_or(&brought.first);
        let differs =
            !first_there.is_empty() && !here.first.is_empty() && first_there != here.first;
        let backup = if differs { self.rearranged(first_there, &here.first) } else { self };
        let were_added = backup.merge_into(store);
        // Whoever is present in either stays so.
        for profile in here.present().chain(brought.present()) {
            roster::bring_back(store, &profile.id);
        }
        were_added
    }

    fn take_other_names(&mut self) -> IndexMap<String, Backup> {
        let mut parts = IndexMap::<String, Backup>::new();
        for (key, text) in std::mem::take(&mut self.elsewhere) {
            let (name, item) = key.split_once('/').unwrap_or((&key, ""));
            parts.entry(name.to_owned()).or_default().kept.insert(item.to_owned(), text);
        }
        parts
    }

    pub fn roster(&self) -> Roster {
        let mut copy = Store::in_memory();
        for (name, text) in self.kept.iter().filter(|(name, _)| name.starts_with(PLAYERS.name)) {
            copy.restore(name, text.clone());
        }
        Roster::read(&copy)
    }

    /// Whether somebody other than its first player may have used a device that has no players.
    fn is_a_strangers(&self, store: &Store, brought: &Roster) -> bool {
        let is_shared = |game: &StoredGame| {
            let is_firsts = |id: String| id == brought.first;
            store.game_text(&game.id).is_some()
                && read_save(&game.save).is_ok_and(|save| save.labels.player.is_none_or(is_firsts))
        };
        players::has_been_used(store) && !self.games.iter().any(is_shared)
    }

    /// As it would be if it had been made on a device with this one's first player.
    fn rearranged(self, first_there: &str, first_here: &str) -> Backup {
        // That migrates whatever an earlier release kept in the settings.
        let mut copy = Store::in_memory();
        self.merge_into(&mut copy);
        let Backup { kept, mut games, .. } = Backup::of_everything(&copy);
        for game in &mut games {
            if let Ok(mut save) = read_save(&game.save) {
                save.labels.player.get_or_insert_with(|| first_there.to_owned());
                game.save = write_json(&save);
            }
        }
        let moved =
            |(name, text): (String, String)| (moved_to_owner(&name, first_there, first_here), text);
        Backup { games, kept: kept.into_iter().map(moved).collect(), ..Backup::default() }
    }

    fn merge_into(self, store: &mut Store) -> Vec<bool> {
        // Otherwise what an earlier release has left in the settings would count as the later copy.
        store.migrate();
        for (name, text) in self.kept {
            store.restore(&name, text);
        }
        if let Some(settings) = self.settings {
            // A choice that the backup does not name was at its default.
            let defaults =
                Preference::all().map(|p| (p.key().to_owned(), to_json(&p.default_value())));
            store.put(&SETTINGS, defaults.chain(settings));
        }
        store.migrate();
        self.games.into_iter().map(|game| store.restore_game(&game.id, game.save)).collect()
    }
}
