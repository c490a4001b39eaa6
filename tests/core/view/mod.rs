mod layout;
mod studio;
mod table;
mod wording;

use lusoria::games::Rules;
use lusoria::session::Session;
use lusoria::view::layout::{Layout, Room};
use lusoria::view::preferences::Preferences;
use lusoria::view::table::Table;
use lusoria::view::wording::Words;

const ENGLISH: &str = include_str!("../../../www/texts/en.ftl");

pub fn words() -> Words {
    Words::new("en", ENGLISH.to_owned())
}

fn table(session: Session) -> Table {
    Table::new(session, Preferences::default(), false)
}

fn layout(rules: Rules, width: f64, height: f64) -> Layout {
    Layout::new(Room { rules, width, height, flipped: false, inscription: None })
}

/// Lets time pass until the table waits for a person or for the computer's answer.
fn settle(table: &mut Table) {
    table.advance(0.0);
    while let Some(then) = table.next_change() {
        table.advance(then);
    }
}
