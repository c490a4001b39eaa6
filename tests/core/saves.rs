use lusoria::games::Side;
use lusoria::session::{Kinship, Save, SaveError, SavedSession, Seed, Session};

use crate::support::{play_on, turn, two_people};

pub const VERSION_1: &str = include_str!("../data/stored/save-v1.json");

/// The session after a trip through JSON.
pub fn reopened(session: &Session) -> Session {
    let save = Save { session: session.into(), ..serde_json::from_str(VERSION_1).unwrap() };
    serde_json::from_str::<Save>(&serde_json::to_string(&save).unwrap()).unwrap().open().unwrap()
}

fn open(json: &str) -> Result<Session, SaveError> {
    serde_json::from_str::<Save>(json).unwrap().open()
}

/// What every sample of a stored format holds.
pub fn assert_is_the_sample(session: &Session) {
    assert_eq!(session.title, "Rainy Tuesday");
    assert_eq!(session.setup().seats.light.name, "Livia");
    assert_eq!(session.setup().seats.dark.level.unwrap().number(), 3);
    assert_eq!(session.score().unwrap()[Side::Dark], 2);
    assert_eq!(session.game().move_texts(), ["65 6:1-7 5:1-6", "43 4:1-5 3:1-4"]);
    assert_eq!(session.position().to_string(), "1:3,6:1,7:1 1:3,4:1,5:1 light");
}

#[test]
fn a_version_1_save_opens_whole() {
    let session = open(VERSION_1).unwrap();
    assert_is_the_sample(&session);
    assert_eq!(session.so_far().unwrap().to_string(), "21 2:6-8");
    assert!(session.can_redo());
}

#[test]
fn a_half_played_turn_and_the_dice_to_come_survive() {
    let mut session = Session::new(two_people("scripta blocks=open"), Seed(u64::MAX));
    play_on(&mut session, 3);
    session.roll();
    session.enter(&session.legal_moves()[0].steps[..1]).unwrap();
    let mut copy = reopened(&session);
    assert_eq!(copy.so_far(), session.so_far());
    play_on(&mut session, 5);
    play_on(&mut copy, 5);
    assert_eq!(SavedSession::from(&copy), SavedSession::from(&session));
}

#[test]
fn a_resignation_in_the_middle_of_a_turn_survives() {
    let mut session = Session::new(two_people("scripta"), Seed(5));
    session.roll();
    session.resign(Side::Light, false).unwrap();
    assert_eq!(reopened(&session).outcome(), session.outcome());
}

#[test]
fn a_damaged_or_newer_save_is_refused_whole() {
    let newer = VERSION_1.replace("\"version\": 1", "\"version\": 2");
    assert!(matches!(open(&newer), Err(SaveError::Version(2))));
    for (good, bad) in [
        ("yaF5UQ", "yaF5Ug"),
        ("yaF5UQ", "yaF5"),
        ("[\"2:6-8\"]", "[\"2:9-11\"]"),
        ("1:8-9", "1:8-10"),
        ("to=5", "to=2"),
        ("\"dark resign-double\"", "null"),
    ] {
        assert!(open(&VERSION_1.replace(good, bad)).is_err(), "{bad}");
    }
}

#[test]
fn saves_know_whether_one_holds_all_the_moves_of_another() {
    let after = |moves: &str| {
        let mut session = Session::new(two_people("latrunculi"), Seed(1));
        for text in moves.split(' ') {
            if text == "resign" {
                session.resign(Side::Dark, false)
            } else {
                session.play(turn(text))
            }
            .unwrap();
        }
        SavedSession::from(&session)
    };
    for (one, other, kinship) in [
        ("a2-a3", "a2-a3", Kinship::Same),
        ("a2-a3", "a2-a3 h7-h6", Kinship::Earlier),
        ("a2-a3 resign", "a2-a3", Kinship::Later),
        ("a2-a3 h7-h5", "a2-a3 h7-h6", Kinship::Diverged),
        ("a2-a3 resign", "a2-a3 h7-h6", Kinship::Diverged),
    ] {
        assert_eq!(after(one).kinship(&after(other)), kinship, "{one}, {other}");
    }
}

#[test]
fn a_save_keeps_its_opponent_and_what_they_have_said() {
    let save: Save =
        serde_json::from_str(include_str!("../data/stored/save-opponent.json")).unwrap();
    assert_eq!(save.labels.said.as_deref(), Some("/0:start-2"));
    assert_eq!(save.open().unwrap().setup().named_opponent().unwrap().id(), "hanno");
}

#[test]
fn a_save_keeps_a_teachers_ban_on_hints() {
    let save: Save =
        serde_json::from_str(include_str!("../data/stored/save-unaided.json")).unwrap();
    assert_eq!(save.labels.unaided, Some(true));
}
