use lusoria::games::Side;
use lusoria::session::{Save, SaveError, SavedSession, Seed, Session};

use crate::support::{play_on, two_people};

const VERSION_1: &str = include_str!("../data/save-v1.json");

/// The session after a trip through JSON.
pub fn reopened(session: &Session) -> Session {
    let save = Save { session: session.into(), ..serde_json::from_str(VERSION_1).unwrap() };
    serde_json::from_str::<Save>(&serde_json::to_string(&save).unwrap()).unwrap().open().unwrap()
}

fn open(json: &str) -> Result<Session, SaveError> {
    serde_json::from_str::<Save>(json).unwrap().open()
}

#[test]
fn a_version_1_save_opens_whole() {
    let session = open(VERSION_1).unwrap();
    assert_eq!(session.setup().seats.light.name, "Livia");
    assert_eq!(session.setup().seats.dark.level.unwrap().number(), 3);
    assert_eq!(session.score().unwrap()[Side::Dark], 2);
    assert_eq!(session.position().to_string(), "1:3,6:1,7:1 1:3,4:1,5:1 light");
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
    for (good, bad) in [("4:1-5", "4:1-6"), ("[\"2:6-8\"]", "[\"2:9-11\"]"), ("1:8-9", "1:8-10")] {
        assert!(matches!(open(&VERSION_1.replace(good, bad)), Err(SaveError::Refused(_))), "{bad}");
    }
}
