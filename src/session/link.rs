//! A whole game or match in the fragment of an address. This is a stored format: see
//! `docs/reference/formats.md`.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use serde::{Deserialize, Serialize};

use super::address::{Fragment, GAME};
pub use super::record::is_link;
use super::record::{MOST_MOVES, is_too_long};
use super::save::{CompactGame, SavedGame};
use super::{LinkHeader, Occasion, SaveError, Seat, Seed, Session, Setup};
use crate::games::{BySide, Side};

/// The first byte says which of these follows.
const CONTENTS: u8 = 1;
const CORRESPONDENCE: u8 = 2;
/// A higher first byte comes of damage, such as the `=3D` of raw mail.
const LAST_VERSION: u8 = 31;
/// The version, and four bytes each for the length and the checksum of what follows.
const HEADER: usize = 9;
pub const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

#[derive(Serialize, Deserialize)]
struct Contents {
    /// So that both ends of a game by links see the same dice.
    seed: u64,
    title: String,
    seats: BySide<Seat>,
    terms: Option<String>,
    games: Vec<SavedGame>,
}

/// Of a correspondence game.
#[derive(Serialize, Deserialize)]
struct CorrespondenceLink {
    /// It tells one game from another, and no roll that matters follows from it.
    seed: u64,
    names: BySide<String>,
    game: CompactGame,
    header: LinkHeader,
}

pub struct Link {
    /// With all its players at one device.
    pub session: Session,
    pub header: Option<LinkHeader>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("the link has been cut short")]
    CutShort,
    #[error("the link is damaged")]
    Damaged,
    #[error("the link was made by a newer version")]
    Newer,
    #[error("a link holds at most 4 MB and {MOST_MOVES} moves")]
    TooLong,
}

impl Session {
    /// The fragment, with its `#`. It leaves out undone moves and a half-played turn.
    pub fn link(&self) -> String {
        let (version, body) = match self.header() {
            Some(mark) => {
                (CORRESPONDENCE, postcard::to_allocvec(&(self.to_send(mark), mark.occasion)))
            }
            None => (CONTENTS, postcard::to_allocvec(&self.contents())),
        };
        let body = body.expect("a vector has room");
        let [length, checksum] =
            [body.len() as u32, CHECKSUM.checksum(&body)].map(u32::to_be_bytes);
        let mut bytes = [&[version], &length[..], &checksum, &body].concat();
        // So the text never ends in `-` or `_`, which chat programs take for punctuation.
        bytes.resize((bytes.len() + 1).next_multiple_of(3), 0);
        Fragment { kind: GAME, letters: BASE64.encode(bytes) }.to_string()
    }

    /// For anyone to look at: of a correspondence game, it gives no seat.
    pub fn link_to_copy(&self) -> String {
        Session { correspondence: None, ..self.clone() }.link()
    }

    fn contents(&self) -> Contents {
        Contents {
            seed: self.seed.0,
            title: self.title.clone(),
            seats: self.setup.seats.clone(),
            terms: self.setup.terms.map(|terms| terms.to_string()),
            games: self.games().map(SavedGame::from).collect(),
        }
    }

    fn to_send(&self, header: LinkHeader) -> CorrespondenceLink {
        let names = BySide::from_fn(|side| self.setup.seats[side].name.clone());
        CorrespondenceLink {
            seed: self.seed.0,
            names,
            game: SavedGame::from(&self.game).compact(),
            header,
        }
    }
}

impl Link {
    /// Finds the link in a text, where mail may have broken it into lines or put words after it.
    pub fn read(text: &str) -> Result<Link, LinkError> {
        if is_too_long(text) {
            return Err(LinkError::TooLong);
        }
        let letters = Fragment::of_game_in(text).ok_or(LinkError::CutShort)?.letters;
        let bytes = BASE64.decode(&letters[..letters.len() / 4 * 4]).unwrap_or_default();
        let (header, rest) = bytes.split_at_checked(HEADER).ok_or(LinkError::CutShort)?;
        let number = |at: usize| u32::from_be_bytes([0, 1, 2, 3].map(|byte| header[at + byte]));
        match header[0] {
            CONTENTS | CORRESPONDENCE => {}
            1..=LAST_VERSION => return Err(LinkError::Newer),
            _ => return Err(LinkError::Damaged),
        }
        let body = rest.get(..number(1) as usize).ok_or(LinkError::CutShort)?;
        let sound = Some(body).filter(|body| CHECKSUM.checksum(body) == number(5));
        let read = sound.and_then(|body| match header[0] {
            CORRESPONDENCE => CorrespondenceLink::read(body).map(CorrespondenceLink::unfold),
            _ => postcard::from_bytes(body).ok().map(|contents| (contents, None)),
        });
        let (contents, header) = read.ok_or(LinkError::Damaged)?;
        if contents.games.iter().map(SavedGame::length).sum::<usize>() > MOST_MOVES {
            return Err(LinkError::TooLong);
        }
        Ok(Link { session: contents.open().map_err(|_| LinkError::Damaged)?, header })
    }
}

impl CorrespondenceLink {
    fn read(body: &[u8]) -> Option<CorrespondenceLink> {
        let (mut contents, rest): (CorrespondenceLink, _) = postcard::take_from_bytes(body).ok()?;
        // Whoever invites has Light, unless they chose otherwise.
        let is_first = contents.header.sender() == Side::Light && contents.moves() < 2;
        let likely = if is_first { Occasion::Invitation } else { Occasion::Reply };
        contents.header.occasion = postcard::from_bytes(rest).unwrap_or(likely);
        Some(contents)
    }

    fn moves(&self) -> usize {
        SavedGame::from(self.game.clone()).length()
    }

    fn unfold(self) -> (Contents, Option<LinkHeader>) {
        let seats = BySide::from_fn(|side| Seat { name: self.names[side].clone(), level: None });
        let (title, games) = (String::new(), vec![self.game.into()]);
        (Contents { seed: self.seed, title, seats, terms: None, games }, Some(self.header))
    }
}

impl Contents {
    fn open(self) -> Result<Session, SaveError> {
        let terms = self.terms.map(|terms| terms.parse()).transpose()?;
        let setup = Setup { seats: self.seats, terms, ..Setup::default() };
        let mut session = Session::replaying(setup, Seed(self.seed), &self.games)?;
        session.setup.starter = Some(session.game.start().turn());
        session.title = self.title;
        Ok(session)
    }
}
