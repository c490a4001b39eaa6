//! Keeps the open game and its save in step, whatever other tabs do to that.

use std::cmp::Ordering;

use super::{State, Trouble, new_id};
use crate::session::{Kinship, Save, SavedSession};
use crate::view::library::Unreadable;
use crate::view::table::Table;
use crate::web::storage::{Change, read_save};

impl State {
    /// Stores the open game, if it has changed.
    pub fn save(&mut self) {
        let Some(game) = self.game.as_ref().filter(|game| game.table.is_live()) else { return };
        let session = SavedSession::from(game.table.session());
        if game.stored.as_ref().is_some_and(|stored| stored.session == session) {
            return;
        }
        match self.store.game(&game.id) {
            // This tab has missed a change, or shares the page with another element.
            Some(found) if found.as_ref().ok() != game.stored.as_ref() => self.reconcile(found),
            _ => {
                self.spare_finished_game(&session);
                self.write(session, 0);
            }
        }
    }

    /// A finished game that is taken back goes on as a copy. If the copy ends the same way, it goes.
    fn spare_finished_game(&mut self, now: &SavedSession) {
        let Some(game) = &mut self.game else { return };
        let original = game.undone_from.as_ref().and_then(|id| self.store.game(id)?.ok());
        if game.stored.as_ref().is_some_and(|s| s.session.summary.finished) && !now.summary.finished
        {
            (game.undone_from, game.stored) =
                (Some(std::mem::replace(&mut game.id, new_id())), None);
        } else if let Some(original) =
            original.filter(|original| original.session.tells_the_same(now))
        {
            self.store.delete(&game.id);
            (game.id, game.stored) =
                (game.undone_from.take().unwrap_or_else(new_id), Some(original));
        } else {
            return;
        }
        self.store.set_open_game(&self.launch.origin, Some(&game.id));
    }

    /// Takes news from another tab. No key means that all storage was cleared.
    pub fn hear_of_change(&mut self, key: Option<&str>, value: Option<&str>) {
        match key.map(|key| self.store.change(key)) {
            Some(None) => {}
            Some(Some(Change::Settings)) => self.preferences = self.store.preferences(),
            Some(Some(Change::Game(id))) => {
                if self.game.as_ref().is_some_and(|game| game.id == id && game.table.is_live()) {
                    self.hear_of_game(value.map(read_save));
                }
                self.reread_entry(id);
            }
            None => self.reread_library(),
        }
    }

    fn hear_of_game(&mut self, theirs: Option<Result<Save, Unreadable>>) {
        let Some((game, ours)) = self.game.as_ref().and_then(|g| Some((g, g.stored.as_ref()?)))
        else {
            return;
        };
        let current = self.store.game(&game.id);
        let Some(Ok(theirs)) = theirs else {
            // A game with no moves is deleted by whichever tab leaves it, and that means nothing.
            return match current {
                None if ours.session.summary.begun => {
                    self.go_home();
                    self.trouble = Some(Trouble::Deleted);
                }
                Some(Err(cause)) => self.reconcile(Err(cause)),
                _ => {}
            };
        };
        let kinship = ours.session.kinship(&theirs.session);
        let is_current = |save: &Save| matches!(&current, Some(Ok(current)) if current == save);
        match (kinship, theirs.revision.cmp(&ours.revision)) {
            // Both tabs hear of this, and the one whose move was overwritten makes the copy.
            (Kinship::Diverged, _) if is_current(ours) => {}
            (Kinship::Diverged, _) if ours.session.summary.begun => self.fork(),
            // It has seen all that this tab did, so fewer moves mean an undo.
            (_, Ordering::Greater) | (Kinship::Earlier, _) => self.follow(theirs),
            _ if !is_current(&theirs) => {}
            (Kinship::Same | Kinship::Diverged, Ordering::Equal) => self.follow(theirs),
            // It was written late, over something newer.
            _ => self.write(ours.session.clone(), theirs.revision),
        }
    }

    /// Settles between the open game and a save of it that this tab did not write.
    fn reconcile(&mut self, found: Result<Save, Unreadable>) {
        let (Some(table), Ok(theirs)) = (self.table(), found) else { return self.fork() };
        let ours = SavedSession::from(table.session());
        match ours.kinship(&theirs.session) {
            Kinship::Earlier => self.follow(theirs),
            Kinship::Diverged if theirs.session.summary.begun => self.fork(),
            _ => self.write(ours, theirs.revision),
        }
    }

    fn follow(&mut self, theirs: Save) {
        let Some(game) = &mut self.game else { return };
        if SavedSession::from(game.table.session()) != theirs.session {
            let Ok(session) = theirs.open() else { return self.fork() };
            game.table = Table::new(session, self.preferences.clone(), game.table.reduced_motion);
            game.table.hold_back();
        }
        game.stored = Some(theirs);
    }

    /// Leaves the save to whoever changed it, and goes on under a new id.
    fn fork(&mut self) {
        let Some(game) = &mut self.game else { return };
        (game.id, game.stored) = (new_id(), None);
        self.store.set_open_game(&self.launch.origin, Some(&game.id));
        self.trouble = Some(Trouble::Forked);
        self.save();
    }

    /// The new revision comes after both this tab's and `seen`.
    fn write(&mut self, session: SavedSession, seen: u32) {
        let Some(game) = &mut self.game else { return };
        let revision = game.stored.as_ref().map_or(0, |stored| stored.revision).max(seen);
        let save = Save {
            version: Save::VERSION,
            revision: revision.saturating_add(1),
            updated: js_sys::Date::now(),
            origin: game.origin.clone(),
            session,
        };
        self.store.save(&game.id, &save);
        game.stored = Some(save);
    }
}
