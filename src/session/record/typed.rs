//! Moves as people type them.

use super::line::tidy;
use crate::games::{
    Move, NotationError, Place, Position, Step, is_letter, is_letter_or_digit, whole_number,
};

/// The moves on a line, each with its number if it has one.
pub fn read_moves(line: &str) -> Result<Vec<(Option<usize>, Move)>, NotationError> {
    let words = words_of(&with_plain_number(line));
    let mut words = words.iter().map(String::as_str).peekable();
    let mut moves = Vec::new();
    while words.peek().is_some() {
        let numbered = |word: &str| whole_number(word.strip_suffix('.')?);
        let number = words.next_if(|word| numbered(word).is_some()).and_then(numbered);
        let mut text = words.next().unwrap_or(line).trim_end_matches('.').to_owned();
        if is_roll_with_dashes(&text, words.peek().copied()) {
            text = text.replace('-', "");
        }
        // A roll gathers its other dice, and the steps or the pass that follow it.
        let is_roll = whole_number::<u32>(&text).is_some();
        while let Some(die) =
            words.next_if(|word| is_roll && matches!(word.as_bytes(), [b'1'..=b'6']))
        {
            text.push_str(die);
        }
        let belongs =
            |word: &&str| is_roll && (word.contains('-') || word.eq_ignore_ascii_case("pass"));
        while let Some(word) = words.next_if(belongs) {
            text.extend([" ", word.trim_end_matches('.')]);
        }
        moves.push((number, text.parse()?));
    }
    Ok(moves)
}

/// Whether there is a move of either game anywhere in a text.
pub fn mentions_move(text: &str) -> bool {
    let is_step = |word: &str| match word.trim_matches(|c: char| !is_letter_or_digit(c)).parse() {
        Ok(Step { from: Place::Square(_), to: Place::Square(_), .. }) => true,
        Ok(Step { die, .. }) => matches!(die, Some(1..=6)),
        Err(_) => false,
    };
    let words = words_of(text);
    words.iter().any(|word| is_step(word) || word.split(':').any(is_step))
        || words
            .windows(2)
            .any(|pair| pair.join(" ").parse::<Move>().is_ok_and(|turn| turn.roll.len() > 1))
}

/// Gives dice to steps that were written without, as the page's list has them, if some order fits.
pub fn with_dice(turn: &Move, position: &Position) -> Move {
    if turn.roll.is_empty() || turn.steps.iter().all(|step| step.die.is_some()) {
        return turn.clone();
    }
    let dice: Vec<u8> = turn.roll.dice().collect();
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let mut readings = orders.into_iter().map(|order| {
        let step = |(step, index): (&Step, usize)| Step {
            die: step.die.or(dice.get(index).copied()),
            ..*step
        };
        Move { roll: turn.roll, steps: turn.steps.iter().zip(order).map(step).collect() }
    });
    readings.find(|reading| position.try_play(reading).is_ok()).unwrap_or_else(|| turn.clone())
}

fn is_square(word: &str) -> bool {
    matches!(word.trim_end_matches('.').parse(), Ok(Place::Square(_)))
}

/// `6-5-3`, or `6-5` where it cannot be a step.
fn is_roll_with_dashes(word: &str, next: Option<&str>) -> bool {
    let names_die =
        next.is_some_and(|next| next.contains(':') || next.eq_ignore_ascii_case("pass"));
    matches!(word.as_bytes(), [_, b'-', _, b'-', _])
        || matches!(word.as_bytes(), [_, b'-', _]) && names_die
}

/// Takes off a bullet, and writes `Move 3:`, `(3)`, `#3`, `3 -` and a bare `3` as `3.`.
fn with_plain_number(line: &str) -> String {
    let is_filler = |c: char| c.is_whitespace() || "-–—*•·#(:".contains(c);
    let line = line.trim_start_matches(is_filler).to_ascii_lowercase();
    let line = ["move", "turn"].iter().find_map(|word| line.strip_prefix(word)).unwrap_or(&line);
    let line = line.trim_start_matches(is_filler);
    let (number, rest) = line.split_at(line.find(|c: char| !c.is_ascii_digit()).unwrap_or(0));
    let rest = rest.trim_start_matches(is_filler);
    // Only a square or a whole roll shows that the number is not itself a die or a roll.
    let starts_move = match rest.as_bytes() {
        [b'a'..=b'l', b'1'..=b'9', ..] => true,
        [b'1'..=b'6', b'1'..=b'6', b' ', ..]
        | [b'1'..=b'6', b'1'..=b'6', b'1'..=b'6', b' ', ..] => {
            rest.contains(':') || rest.contains("pass")
        }
        _ => false,
    };
    let is_step = line[number.len()..].starts_with('-') && !rest.starts_with(is_letter);
    if starts_move && !number.is_empty() && !is_step {
        format!("{number}. {rest}")
    } else {
        line.to_owned()
    }
}

/// Each way of writing a step becomes one word with a dash. Marks of praise and of capture go.
fn words_of(text: &str) -> Vec<String> {
    let plain =
        tidy(&text.to_ascii_lowercase().replace('→', "-")).replace("->", "-").replace(" to ", "-");
    let spaced = tidy(&plain).replace([',', ';', '!', '?'], " ").replace(['.', ')'], ". ");
    let is_capture =
        |word: &str| word.strip_prefix('×').is_some_and(|place| place.parse::<Place>().is_ok());
    let mut words: Vec<String> = Vec::new();
    for word in spaced.split_whitespace().filter(|&word| word != "." && !is_capture(word)) {
        let halves = (2..=3).filter_map(|at| word.split_at_checked(at));
        let mut halves = halves.map(|(from, to)| (from, to.trim_start_matches('x')));
        match (words.last_mut(), halves.find(|(from, to)| is_square(from) && is_square(to))) {
            (_, Some((from, to))) => words.push(format!("{from}-{to}")),
            (Some(from), _) if is_square(from) && is_square(word) => from.extend(["-", word]),
            _ => words.push(word.to_owned()),
        }
    }
    words
}
