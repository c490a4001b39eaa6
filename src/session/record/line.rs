//! One line of a record, as people type it.

use super::typed::{mentions_move, read_moves};
use crate::games::{Move, NotationError, Rules, is_letter, is_letter_or_digit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Header {
    Rules,
    Position,
    Title,
    Light,
    Dark,
    Result,
    Match,
}

impl Header {
    const ALL: [Header; 7] = {
        use Header::*;
        [Rules, Position, Title, Light, Dark, Result, Match]
    };

    pub fn name(self) -> &'static str {
        match self {
            Header::Rules => "Rules",
            Header::Position => "Position",
            Header::Title => "Title",
            Header::Light => "Light",
            Header::Dark => "Dark",
            Header::Result => "Result",
            Header::Match => "Match",
        }
    }
}

pub enum Line<'a> {
    /// Empty, a rule of dashes, or a `#` comment.
    Blank,
    /// What mail programs put after the message.
    Signature,
    Header(Header, &'a str),
    /// `Date: …` and the like.
    OtherHeader {
        name: &'a str,
        value: &'a str,
    },
    /// Moves, each with its number if it has one.
    Moves(Vec<(Option<usize>, Move)>),
    Unreadable(NotationError),
}

impl Line<'_> {
    pub fn read(line: &str) -> Line<'_> {
        // Mail puts `>` before the lines that it quotes.
        let line = line.trim_start_matches(|c| is_blank(c) || c == '>').trim_end_matches(is_blank);
        let is_numbered = |rest: &str| rest.trim_start().starts_with(|c: char| c.is_ascii_digit());
        let is_comment =
            line.strip_prefix('#').is_some_and(|rest| !(is_numbered(rest) && mentions_move(rest)));
        if line == "--" || line.starts_with("Sent from ") && !mentions_move(line) {
            return Line::Signature;
        } else if is_comment || !line.contains(is_letter_or_digit) {
            return Line::Blank;
        } else if let Some((word, rules)) = line.split_once(' ')
            && word.eq_ignore_ascii_case("rules")
            && rules.parse::<Rules>().is_ok()
        {
            return Line::Header(Header::Rules, rules);
        }
        if let Some((name, value)) = line.split_once([':', '：']) {
            let (name, value) = (name.trim_matches(is_blank), value.trim_matches(is_blank));
            if let Some(&header) = Header::ALL.iter().find(|h| h.name().eq_ignore_ascii_case(name))
            {
                return Line::Header(header, value);
            }
            if name.starts_with(is_letter) && !name.contains(|c: char| c.is_ascii_digit()) {
                return Line::OtherHeader { name, value };
            }
        }
        read_moves(line).map_or_else(Line::Unreadable, Line::Moves)
    }
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() || is_invisible(character)
}

fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}')
}

/// Undoes what word processors and fingers do to notation: any dash becomes `-`, any space one
/// space, and the spaces around `-`, `:`, `=`, `/` and `,` go.
pub fn tidy(text: &str) -> String {
    let plain = text.chars().filter(|&c| !is_invisible(c)).map(|character| match character {
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{ad}' => '-',
        // Full-width forms, from East Asian keyboards.
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
        other => other,
    });
    let plain = plain.collect::<String>().replace('…', "...");
    let joins = ['-', ':', '=', '/', ','];
    let mut tidied = String::with_capacity(text.len());
    for word in plain.split_whitespace() {
        if !tidied.is_empty() && !tidied.ends_with(joins) && !word.starts_with(joins) {
            tidied.push(' ');
        }
        tidied.push_str(word);
    }
    tidied
}

/// A name as a header's value: a line break in it would start another header.
pub fn on_one_line(name: &str) -> String {
    let words = name.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A name that could be taken for a move is written in quotation marks.
pub fn written_name(name: &str) -> String {
    let name = on_one_line(name);
    if mentions_move(&name) { format!("\"{name}\"") } else { name }
}

/// `None` if it may be a move that has strayed into the header.
pub fn read_name(value: &str) -> Option<&str> {
    let quoted = value.strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”']));
    if mentions_move(value) { quoted } else { Some(value) }
}

/// Also takes the names that the page shows, and a full stop.
pub fn rules_text(value: &str) -> String {
    let names = [
        ("ludus ", ""),
        ("duodecim ", ""),
        ("latrunculorum", "latrunculi"),
        ("scriptorum", "scripta"),
    ];
    let text = tidy(value.trim_end_matches('.')).to_ascii_lowercase();
    names.iter().fold(text, |text, (long, short)| text.replace(long, short))
}
