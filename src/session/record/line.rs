//! One line of a record, as people type it.

use crate::games::{Move, NotationError, whole_number};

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
        if line.starts_with('#') || !line.contains(char::is_alphanumeric) {
            return Line::Blank;
        }
        if let Some((name, value)) = line.split_once([':', '：']) {
            let (name, value) = (name.trim_matches(is_blank), value.trim_matches(is_blank));
            if let Some(&header) = Header::ALL.iter().find(|h| h.name().eq_ignore_ascii_case(name))
            {
                return Line::Header(header, value);
            }
            if name.starts_with(char::is_alphabetic) && !name.contains(char::is_numeric) {
                return Line::OtherHeader { name, value };
            }
        }
        read_moves(&tidy(line)).map_or_else(Line::Unreadable, Line::Moves)
    }
}

fn read_moves(line: &str) -> Result<Vec<(Option<usize>, Move)>, NotationError> {
    let spaced = line.replace([',', ';'], " ").replace(['.', ')'], ". ");
    let mut words = spaced.split_whitespace().filter(|&word| word != ".").peekable();
    let mut moves = Vec::new();
    while words.peek().is_some() {
        let numbered = |word: &str| whole_number(word.strip_suffix('.')?);
        let number = words.next_if(|word| numbered(word).is_some()).and_then(numbered);
        let mut text = words.next().unwrap_or(line).trim_end_matches('.').to_owned();
        // A roll gathers the steps or the pass that follow it.
        if whole_number::<u32>(&text).is_some() {
            let belongs = |word: &&str| word.contains('-') || word.eq_ignore_ascii_case("pass");
            while let Some(word) = words.next_if(belongs) {
                text.extend([" ", word.trim_end_matches('.')]);
            }
        }
        moves.push((number, text.parse()?));
    }
    Ok(moves)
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
