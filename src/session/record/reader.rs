//! Reads a whole record. What can be read without doubt is accepted; no move is ever skipped.

use std::str::FromStr;

use super::line::{Header, Line, read_name, rules_text, tidy};
use super::typed::{mentions_move, with_dice};
use super::{Record, RecordedGame};
use crate::games::{
    BySide, Move, NotationError, Outcome, PositionError, Refusal, Rules, RulesError, excerpt,
};
use crate::session::{History, MatchTerms, MatchTermsError, ResultError};

/// In bytes.
pub const LONGEST_RECORD: usize = 4 << 20;
pub const MOST_MOVES: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct RecordError {
    /// Counted from one.
    pub line: usize,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("a record is at most 4 MB long")]
    TooLong,
    #[error("a record holds at most {MOST_MOVES} moves")]
    TooManyMoves,
    #[error("a record must name its rules before its moves, like `Rules: latrunculi`")]
    NoRules,
    #[error("this game already has a `{0}` line")]
    Repeated(&'static str),
    #[error("`{0}` is not a header that takes such a value; is it misspelt?")]
    Misspelt(String),
    #[error("a move needs a line of its own; a name that looks like one needs quotation marks")]
    StrayMove,
    #[error("move {expected} should come next, not move {found}")]
    Numbering { expected: usize, found: usize },
    #[error("`{turn}` cannot be played: {cause}")]
    Refused { turn: String, cause: Refusal },
    #[error("every game of a match must carry the same `Match` line")]
    MatchDiffers,
    #[error("the game before this one has no result, so the match cannot go on")]
    MatchGameUnfinished,
    #[error("the match was already won before this game")]
    MatchOver,
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Result(#[from] ResultError),
    #[error(transparent)]
    Match(#[from] MatchTermsError),
}

fn at<F: Into<Fault>>(line: usize) -> impl Fn(F) -> RecordError {
    move |fault| RecordError { line, fault: fault.into() }
}

/// One game's lines, sorted but not yet checked. Each keeps its line number.
#[derive(Default)]
struct Draft<'a> {
    headers: Vec<(usize, Header, &'a str)>,
    moves: Vec<(usize, Option<usize>, Move)>,
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        if text.len() > LONGEST_RECORD {
            return Err(at(1)(Fault::TooLong));
        }
        let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
        let mut record = Record { games: Vec::new(), terms: None };
        let mut score = BySide::default();
        for draft in split_into_games(&text)? {
            let (line, _) = draft.header(Header::Rules).ok_or(at(1)(Fault::NoRules))?;
            let terms = draft.terms()?;
            if let Some(previous) = record.games.last() {
                let line = draft.header(Header::Match).map_or(line, |(line, _)| line);
                check_match(record.terms, terms, &previous.history, &mut score)
                    .map_err(at(line))?;
            }
            record.terms = terms;
            record.games.push(draft.replay()?);
        }
        Ok(record)
    }
}

/// Checks that a game with `terms` may follow `previous`, whose points it adds to `score`.
fn check_match(
    agreed: Option<MatchTerms>,
    terms: Option<MatchTerms>,
    previous: &History,
    score: &mut BySide<u32>,
) -> Result<(), Fault> {
    if terms != agreed {
        return Err(Fault::MatchDiffers);
    }
    let Some(terms) = terms else { return Ok(()) };
    previous.outcome().ok_or(Fault::MatchGameUnfinished)?;
    let won = terms.score([previous]);
    *score = BySide::from_fn(|side| score[side] + won[side]);
    terms.winner(*score).map_or(Ok(()), |_| Err(Fault::MatchOver))
}

fn split_into_games(text: &str) -> Result<Vec<Draft<'_>>, RecordError> {
    let (mut games, mut game, mut moves) = (Vec::new(), Draft::default(), 0);
    // Words after a signature are passed over, but only if no move follows them.
    let (mut is_signed, mut passed_over) = (false, None);
    for (text, line) in text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']).zip(1..) {
        let has_rules = game.header(Header::Rules).is_some();
        match Line::read(text) {
            Line::Blank => {}
            Line::Signature => is_signed = true,
            Line::Header(header, value) => {
                if header == Header::Rules && has_rules {
                    games.push(std::mem::take(&mut game));
                } else if game.header(header).is_some() {
                    return Err(at(line)(Fault::Repeated(header.name())));
                }
                game.headers.push((line, header, value));
            }
            Line::OtherHeader { .. } if mentions_move(text) => {
                return Err(at(line)(Fault::StrayMove));
            }
            Line::OtherHeader { name, value } if looks_like_notation(value) => {
                return Err(at(line)(Fault::Misspelt(excerpt(name))));
            }
            Line::OtherHeader { .. } => {}
            Line::Moves(_) if !has_rules => return Err(at(line)(Fault::NoRules)),
            Line::Moves(found) => {
                passed_over.take().map_or(Ok(()), Err)?;
                moves += found.len();
                if moves > MOST_MOVES {
                    return Err(at(line)(Fault::TooManyMoves));
                }
                for (number, turn) in found {
                    game.add_move(line, number, turn).map_err(at(line))?;
                }
            }
            Line::Unreadable(error) if has_rules && is_signed && is_prose(text) => {
                passed_over.get_or_insert(at(line)(error));
            }
            Line::Unreadable(error) if has_rules => return Err(at(line)(error)),
            Line::Unreadable(_) if mentions_move(text) => return Err(at(line)(Fault::NoRules)),
            // A title.
            Line::Unreadable(_) => {}
        }
    }
    games.push(game);
    Ok(games)
}

fn is_prose(line: &str) -> bool {
    let has_square = line
        .as_bytes()
        .windows(2)
        .any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit());
    !has_square
        && !line.trim_start().starts_with(|c: char| c.is_ascii_digit())
        && !mentions_move(line)
}

/// Unknown headers are passed over, but not if that could lose a move, a position or a result.
fn looks_like_notation(value: &str) -> bool {
    let value = tidy(value).to_ascii_lowercase();
    let words: Vec<&str> = value.split(' ').collect();
    let names_side = |word: &&str| ["light", "dark"].contains(word);
    let is_position =
        words.len() == 3 && words[0].contains([':', '/']) && words.iter().any(names_side);
    is_position
        || value == "pass"
        || value.parse::<Outcome>().is_ok()
        || value.parse::<MatchTerms>().is_ok()
}

impl Draft<'_> {
    /// Steps with no roll before them are the rest of a move that mail has wrapped.
    fn add_move(
        &mut self,
        line: usize,
        number: Option<usize>,
        turn: Move,
    ) -> Result<(), NotationError> {
        let is_rest = number.is_none()
            && turn.roll.is_empty()
            && turn.steps.iter().all(|step| step.die.is_some());
        match self
            .moves
            .last_mut()
            .filter(|(_, _, last)| is_rest && !turn.is_pass() && !last.is_pass())
        {
            Some((_, _, last)) => last
                .steps
                .try_extend_from_slice(&turn.steps)
                .map_err(|_| NotationError::TooManySteps)?,
            None => self.moves.push((line, number, turn)),
        }
        Ok(())
    }

    fn name(&self, header: Header) -> Result<String, RecordError> {
        let (line, value) = self.header(header).unwrap_or_default();
        read_name(value).map(str::to_owned).ok_or(at(line)(Fault::StrayMove))
    }

    fn header(&self, wanted: Header) -> Option<(usize, &str)> {
        let mut headers = self.headers.iter();
        headers.find(|(_, header, _)| *header == wanted).map(|&(line, _, value)| (line, value))
    }

    /// A header that holds notation, if it is there and filled in.
    fn notation(&self, header: Header) -> Option<(usize, String)> {
        let filled = self.header(header).filter(|(_, value)| !value.is_empty());
        filled.map(|(line, value)| (line, tidy(value)))
    }

    fn terms(&self) -> Result<Option<MatchTerms>, RecordError> {
        self.notation(Header::Match).map(|(line, text)| text.parse().map_err(at(line))).transpose()
    }

    fn replay(self) -> Result<RecordedGame, RecordError> {
        let (line, rules) = self.header(Header::Rules).unwrap_or((1, ""));
        let rules: Rules = rules_text(rules).parse().map_err(at(line))?;
        let title = self.name(Header::Title)?;
        let names = BySide { light: self.name(Header::Light)?, dark: self.name(Header::Dark)? };
        let start = match self.notation(Header::Position) {
            Some((line, text)) => rules.parse_position(&text).map_err(at(line))?,
            None => rules.start(),
        };
        let mut history = History::new(start);
        let mut last_number = None;
        for (line, number, turn) in &self.moves {
            if let Some(found) = *number {
                check_number(found, last_number, history.plies().len()).map_err(at(*line))?;
                last_number = Some((found, history.plies().len()));
            }
            let refused = |cause| at(*line)(Fault::Refused { turn: turn.to_string(), cause });
            history.play(with_dice(turn, history.position())).map_err(refused)?;
        }
        let result = self.notation(Header::Result);
        if let Some((line, text)) = result.filter(|(_, text)| !text.eq_ignore_ascii_case("none")) {
            history.conclude(text.parse().map_err(at(line))?).map_err(at(line))?;
        }
        Ok(RecordedGame { title, names, history })
    }
}

/// Numbers may count moves or lines, and start anywhere. A gap means that a line was lost.
///
/// `last` is the previous number and the index of its move; `index` is this move's.
fn check_number(found: usize, last: Option<(usize, usize)>, index: usize) -> Result<(), Fault> {
    let Some((number, its_index)) = last else { return Ok(()) };
    let expected = number.saturating_add(index - its_index);
    if found == expected || found == number.saturating_add(1) {
        Ok(())
    } else {
        Err(Fault::Numbering { expected, found })
    }
}
