//! Tells what a player has brought: a link, a record or a backup.

use super::library::LONGEST_BACKUP;
use crate::games::BySide;
use crate::session::record::{Fault, LONGEST_RECORD, Record, RecordError};
use crate::session::{LinkError, Seed, Session, is_link};

pub enum Import<'a> {
    Link(Box<Session>),
    Games(Vec<Session>),
    /// JSON, still to be read.
    Backup(&'a str),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    Empty,
    TooLarge,
    UnreadableFile,
    DamagedBackup,
    NewerBackup,
    Link(LinkError),
    Record(RecordError),
}

impl Import<'_> {
    /// `size` is in bytes, as the file had it. Each game of a record gets a new seed.
    pub fn of(text: &str, size: usize, seed: impl Fn() -> Seed) -> Result<Import<'_>, ImportError> {
        let trimmed = text.trim_start_matches('\u{feff}').trim();
        if size > LONGEST_BACKUP {
            return Err(ImportError::TooLarge);
        } else if trimmed.is_empty() {
            return Err(ImportError::Empty);
        } else if trimmed.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"')) {
            return Ok(Import::Backup(trimmed));
        } else if size > LONGEST_RECORD {
            return Err(ImportError::Record(RecordError { line: 1, fault: Fault::TooLong }));
        }
        // A record comes first, since a name in it may look like anything.
        match text.parse::<Record>() {
            Ok(record) => {
                let open = |record| Session::from_record(record, &BySide::default(), seed()).ok();
                Ok(Import::Games(record.split().into_iter().filter_map(open).collect()))
            }
            Err(_) if is_link(text) => {
                Ok(Import::Link(Session::from_link(text).map_err(ImportError::Link)?.into()))
            }
            Err(error) => Err(ImportError::Record(error)),
        }
    }
}
