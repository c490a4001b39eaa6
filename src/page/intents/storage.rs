//! Changes to what is stored, and files that hold it.

use serde::Deserialize;
use tsify::Tsify;

use crate::app::class_state::{self, PupilProgress};
use crate::app::drafts::{DRAFTS, PLAN};
use crate::app::import::ImportError;
use crate::app::library::{self, Filter};
use crate::app::preferences::{LANGUAGE, OVERRULED, OWN_WORDS, Preference, SETTINGS};
use crate::app::store::{Entries, Kind};
use crate::app::{importing, mistakes, opening, progress, puzzles, roads, settings};
use crate::page::update::SavedFile;
use crate::page::{Effect, Presenter};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LibraryIntent {
    Filter(Filter),
    ShowMore,
    /// A game's id, and its new name.
    Rename(String, String),
    Delete(String),
    UndoDelete,
    CloseNews,
    EraseEverything,
    /// A text, and its size in bytes as the file had it.
    Import(String, usize),
    ImportFailed,
    SaveBackup,
    /// A backup of this game alone.
    SaveBackupOf(String),
    /// A backup of these documents alone.
    SaveDocuments(Vec<String>),
    /// Of the game that is being shared.
    SaveRecord,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum StoreIntent {
    Prefer(Preference, String),
    OwnWords(String),
    /// Puts words on the open game's board alone. They are a value of the setting `inscription`.
    InscribeGame(String),
    /// The player's choice, and any language that the page or a class had asked for.
    ChooseLanguage(String, Option<String>),
    /// The page has asked for this language afresh.
    ForgetOverruling(String),
    FinishTask(String),
    SolveDaily(String),
    /// An id and a text that the engine has given.
    PuzzleEntry(String, String),
    /// A line from the engine's `proveMistake`.
    KeepMistake(String),
    /// An entry's id and text. With no text, it is forgotten.
    Draft(DraftKind, String, Option<String>),
    /// The assignment's link, and the id of its pupil.
    JoinClass(String, String),
    PupilProgress(Box<PupilProgress>),
    Table(String),
    PutInDocument(String, #[tsify(type = "Record<string, unknown>")] Entries),
    RemoveFromDocument(String, Vec<String>),
    DeleteDocument(String),
    /// For a migration. With no text, the item is deleted.
    ReplaceItem(String, Option<String>),
}

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum DraftKind {
    Player,
    Teacher,
}

impl DraftKind {
    pub fn kind(self) -> &'static Kind {
        match self {
            DraftKind::Player => &DRAFTS,
            DraftKind::Teacher => &PLAN,
        }
    }
}

impl LibraryIntent {
    pub(super) fn apply(self, presenter: &mut Presenter) {
        let Presenter { state, effects, .. } = presenter;
        let mut save = |name, extension, text| {
            effects.push(Effect::SaveFile(SavedFile { name, extension, text }));
        };
        match self {
            LibraryIntent::Filter(filter) => {
                state.library.filter = filter;
                state.library.more_pages = 0;
            }
            LibraryIntent::ShowMore => state.library.more_pages += 1,
            LibraryIntent::Rename(id, title) => library::rename(state, &id, &title),
            LibraryIntent::Delete(id) => library::delete(state, &id),
            LibraryIntent::UndoDelete => library::undo_delete(state),
            LibraryIntent::CloseNews => state.library.news = None,
            LibraryIntent::EraseEverything => library::erase_everything(state),
            LibraryIntent::Import(text, size) => {
                importing::import_or_explain(state, Ok((text, size)))
            }
            LibraryIntent::ImportFailed => {
                importing::import_or_explain(state, Err(ImportError::UnreadableFile));
            }
            LibraryIntent::SaveBackup => save("lusoria-backup", "json", library::backup(state)),
            LibraryIntent::SaveBackupOf(id) => {
                save("lusoria-game", "json", library::backup_of(state, &id))
            }
            LibraryIntent::SaveDocuments(names) => {
                save("lusoria-classes", "json", library::back_up_documents(state, &names));
            }
            LibraryIntent::SaveRecord => {
                if let Some((whole, _)) = opening::to_share(state) {
                    save(whole.setup().rules.kind().name(), "txt", whole.record().to_string());
                }
            }
        }
    }
}

impl StoreIntent {
    pub(super) fn apply(self, presenter: &mut Presenter) {
        if matches!(self, StoreIntent::PupilProgress(_) | StoreIntent::PutInDocument(..)) {
            presenter.effects.push(Effect::Persist);
        }
        let state = &mut presenter.state;
        let now = state.date();
        let store = &mut state.store;
        match self {
            StoreIntent::Prefer(preference, value) => {
                return settings::put(state, preference.key(), &value);
            }
            StoreIntent::InscribeGame(choice) => {
                return settings::inscribe_game(state, Some(choice));
            }
            StoreIntent::OwnWords(words) => store.put_text(&SETTINGS, OWN_WORDS, &words),
            StoreIntent::ChooseLanguage(chosen, asked) => {
                store.put_text(&LANGUAGE, "", &chosen);
                if let Some(asked) = asked {
                    store.put_text(&SETTINGS, &format!("{OVERRULED}{asked}"), "yes");
                }
            }
            StoreIntent::ForgetOverruling(asked) => {
                store.remove(&SETTINGS, &format!("{OVERRULED}{asked}"))
            }
            StoreIntent::FinishTask(name) => {
                progress::finish_task(store, &name);
                roads::note_task(store, &name);
            }
            StoreIntent::SolveDaily(day) => progress::solve_daily(store, &day),
            StoreIntent::PuzzleEntry(id, text) => return puzzles::put(state, &id, &text),
            StoreIntent::KeepMistake(line) => mistakes::keep(store, &line, now),
            StoreIntent::Draft(kind, id, Some(text)) => store.put_text(kind.kind(), &id, &text),
            StoreIntent::Draft(kind, id, None) => store.remove(kind.kind(), &id),
            StoreIntent::JoinClass(link, pupil) => class_state::join(store, &link, &pupil),
            StoreIntent::PupilProgress(progress) => class_state::put_pupil(store, &progress),
            StoreIntent::Table(table) => class_state::put_table(store, &table),
            StoreIntent::PutInDocument(name, entries) => store.put_in_document(&name, entries, now),
            StoreIntent::RemoveFromDocument(name, ids) => store.remove_from_document(&name, &ids),
            StoreIntent::DeleteDocument(name) => store.delete_document(&name),
            StoreIntent::ReplaceItem(name, text) => store.replace_item(&name, text),
        }
        state.reread();
    }
}
