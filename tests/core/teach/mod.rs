mod advice;
mod agreement;
mod coach;
mod counting;
mod feats;
mod hints;
mod mistakes;
mod puzzle_log;
mod puzzle_run;
mod reasons;
mod solvers;
mod summary;
mod tasks;
mod turning;

use lusoria::games::{Position, Rules};

fn position(rules: &str, text: &str) -> Position {
    rules.parse::<Rules>().unwrap().parse_position(text).unwrap()
}

fn in_brief(fact: &lusoria::teach::facts::Fact) -> String {
    fact.places.iter().fold(fact.id.to_owned(), |text, place| format!("{text} {place}"))
}
