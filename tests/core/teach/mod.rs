mod coach;
mod tasks;

use lusoria::games::{Position, Rules};

fn position(rules: &str, text: &str) -> Position {
    rules.parse::<Rules>().unwrap().parse_position(text).unwrap()
}
