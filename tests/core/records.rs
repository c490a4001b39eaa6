use lusoria::games::Outcome;
use lusoria::session::record::{Fault, LONGEST_RECORD, MOST_MOVES, Record};
use lusoria::session::{Seed, Session};

use crate::support::two_people;

pub const LATRUNCULI: &str = include_str!("../data/records/latrunculi.txt");
pub const SCRIPTA: &str = include_str!("../data/records/scripta.txt");
pub const MATCH: &str = include_str!("../data/records/match.txt");

fn read(text: &str) -> Record {
    text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"))
}

#[test]
fn a_clean_record_is_written_back_as_it_was() {
    for text in [LATRUNCULI, SCRIPTA, MATCH] {
        assert_eq!(read(text).to_string(), text);
    }
}

#[test]
fn a_record_as_people_type_it_reads_like_the_clean_one() {
    let changes: [fn(&str) -> String; 13] = [
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| text.replace('\n', " \t\n\n"),
        |text| format!("\u{feff}{text}"),
        |text| format!("Class 5: our best game\nPlayed on 3 May\n=====\n{text}"),
        |text| format!("On Monday, Livia wrote:\n> {}", text.replace('\n', "\n> ")),
        |text| text.replace('-', " – "),
        |text| text.replace(' ', "\u{a0}"),
        |text| text.replace(". ", ")"),
        |text| text.replace('=', " = ").replace(':', " : "),
        |text| text.replace("Rules:", "RULES:").replace("e2-e4", "E2-E4").replace("pass", "Pass"),
        |text| (1..5).fold(text.to_owned(), |text, n| text.replace(&format!("\n{n}. "), "\n")),
        |text| text.replace("\n2. ", " ").replace("\n4. ", " ").replace("\n3. ", "\n2. "),
    ];
    for clean in [LATRUNCULI, SCRIPTA, MATCH] {
        for change in changes {
            assert_eq!(read(&change(clean)), read(clean), "{}", change(clean));
        }
    }
}

#[test]
fn moves_numbers_and_rules_are_read_in_every_usual_spelling() {
    let numbers = ["2: ", "2 - ", "(2) ", "#2 ", "Move 2: ", "2 ", "- ", "• ", "* 2. "];
    let slides =
        ["f7f4", "F7 F4", "f7 to f4", "f7->f4", "f7 → f4", "f7-f4!?", "f7xf4", "f7-f4 ×f4"];
    let plays = [
        "4 3 4:1-5 3:1-4",
        "4-3 4:1-5 3:1-4",
        "3,4 1-5 1-4",
        "43 4:1-5\n3:1-4",
        "43 1 to 5, 1 to 4",
    ];
    let rules = ["Rules: Ludus Latrunculorum dux=on.", "rules latrunculi dux=on"];
    let endings = ["a7-a5\n\nSent from my iPhone", "a7-a5\n-- \nMarcus\nClass 5, Hill School"];
    for (clean, usual, others) in [
        (LATRUNCULI, "2. ", &numbers[..]),
        (SCRIPTA, "2. ", &numbers),
        (LATRUNCULI, "f7-f4", &slides),
        (SCRIPTA, "43 4:1-5 3:1-4", &plays),
        (LATRUNCULI, "Rules: latrunculi dux=on", &rules),
        (LATRUNCULI, "a7-a5", &endings),
    ] {
        for other in others {
            assert_eq!(read(&clean.replace(usual, other)), read(clean), "{other}");
        }
    }
}

#[test]
fn a_faulty_record_names_its_line_and_cause() {
    for (text, good, bad, message) in [
        (LATRUNCULI, "g2-g4", "g2-h4", "line 8: `g2-h4` cannot be played: a piece moves along"),
        (LATRUNCULI, "g2-g4", "g2", "line 8: `g2` is not a move"),
        (LATRUNCULI, "Zoë", "a2-a4", "line 2: a move needs a line of its own"),
        (LATRUNCULI, "Marcus", "Marcus 1. a2a4", "line 3: a move needs a line of its own"),
        (LATRUNCULI, "4. a7-a5", "Bob: a7 to a5", "line 9: a move needs a line of its own"),
        (LATRUNCULI, "Rules", "We began a2-a4\nRules", "line 1: a record must name its rules"),
        (LATRUNCULI, "3. g2", "--\nthen the same again\ng2", "line 9: `then` is not a move"),
        (SCRIPTA, "2. 43", "Date: today 43", "line 7: a move needs a line of its own"),
        (SCRIPTA, "43 4:1-5 3:1-4", "4 3 1-5 1-6", "line 7: `43 1-5 1-6` cannot be played"),
        (LATRUNCULI, "3. g2", "5. g2", "line 8: move 3 should come next, not move 5"),
        (LATRUNCULI, "4. a7", "Then: a7", "line 9: a move needs a line of its own"),
        (LATRUNCULI, "Result", "Reslut", "line 4: `Reslut` is not a header"),
        (LATRUNCULI, "resign", "capture", "line 4: the result is given as `light capture`, but"),
        (LATRUNCULI, "resign", "resign-double", "line 4: `resign-double` is only for"),
        (LATRUNCULI, "light resign", "1-0", "line 4: `1-0` is not a result"),
        (LATRUNCULI, "Dark:", "Light:", "line 3: this game already has a `Light` line"),
        (LATRUNCULI, "dux=on", "dux=yes", "line 1: `dux` cannot be `yes`"),
        (LATRUNCULI, "Rules: latrunculi dux=on", "", "line 6: a record must name its rules"),
        (SCRIPTA, "1:15 dark", "1:14 dark", "line 2: dark has 14 pieces"),
        (SCRIPTA, "Position", "Postion", "line 2: `Postion` is not a header"),
        (MATCH, "light double", "dark single", "line 4: the result is given as `dark single`"),
        (MATCH, "to=3", "to=2", "line 9: the match was already won"),
        (MATCH, "on\nPosition: 5", "off\nPosition: 5", "line 9: every game of a match must"),
        (MATCH, "Result: light double\n\n1. 611 6:36-off", "\n\n", "line 9: the game before"),
        ("", "", "", "line 1: a record must name its rules"),
    ] {
        let error = text.replace(good, bad).parse::<Record>().unwrap_err().to_string();
        assert!(error.starts_with(message), "{bad}: {error}");
    }
}

#[test]
fn records_past_the_limits_are_refused() {
    let fault = |text: String| text.parse::<Record>().err().map(|error| error.fault);
    assert_eq!(fault(" ".repeat(LONGEST_RECORD + 1)), Some(Fault::TooLong));
    let shuffle = "a2-a3 a7-a6 a3-a2 a6-a7\n".repeat(MOST_MOVES / 4);
    assert_eq!(fault(format!("Rules: latrunculi limit=0\n{shuffle}")), None);
    let one_more = format!("Rules: latrunculi limit=0\n{shuffle}a2-a3");
    assert_eq!(fault(one_more), Some(Fault::TooManyMoves));
}

#[test]
fn a_name_cannot_become_a_header() {
    let mut setup = two_people("latrunculi");
    setup.seats.light.name = "Eve\nResult: light resign\u{2028}1. a2-a3".to_owned();
    let record = read(&Session::new(setup, Seed(1)).record().to_string());
    assert_eq!(record.games[0].names.light, "Eve Result: light resign 1. a2-a3");
    assert_eq!(Outcome::text(record.games[0].history.outcome()), "none");
}

#[test]
fn a_match_record_opens_as_a_match_in_progress() {
    let seats = two_people("scripta").seats;
    let session = Session::from_record(read(MATCH), &seats, Seed(1)).unwrap();
    let score = session.score().unwrap();
    assert_eq!((score.light, score.dark, session.is_finished()), (2, 1, false));
    assert_eq!(session.record().to_string(), MATCH);
    let unrelated = read(&format!("{LATRUNCULI}{SCRIPTA}"));
    assert!(Session::from_record(unrelated, &seats, Seed(1)).is_err());
}
