//! The hint, the best moves and the review never contradict one another.

use lusoria::ai::{Line, Value};
use lusoria::games::{Move, Position};
use lusoria::teach::analysis::Analysis;
use lusoria::teach::hint::advise;
use lusoria::teach::review::{share, weigh};

use super::reasons::moves_of_games;
use super::{in_brief, position};
use crate::support::{rules, turn};

/// Returns whether the played move is marked.
fn check_agreement(position: &Position, played: &Move) -> bool {
    let lines = Analysis::new(position, played.roll).finish();
    let hinted = advise(position, &lines, "").unwrap().turn;
    let case = format!("{position}, hinted {hinted}, played {played}");
    let chance = |line: &Line| if let Value::Chance(chance) = line.value { chance } else { 0 };
    assert_eq!(hinted, lines[0].moves[0], "{case}");
    assert!(lines.iter().rev().map(chance).is_sorted(), "{case}");

    let followed = weigh(position, &hinted).unwrap();
    // No move has an accuracy once the game is decided.
    let accuracy = (21..980).contains(&followed.standing).then_some(100);
    assert_eq!((followed.grade, followed.loss, followed.accuracy), (None, 0, accuracy), "{case}");

    let weighed = weigh(position, played).unwrap();
    assert!(weighed.grade.is_none() || weighed.better[0] == hinted, "{case}");
    weighed.grade.is_some()
}

fn check_games(rulesets: &[&str], stride: usize) {
    let moves = moves_of_games(rulesets).into_iter().step_by(stride);
    let marked = moves.filter(|(position, played)| check_agreement(position, played)).count();
    assert!(marked >= 2, "only {marked} moves were marked");
}

#[test]
fn in_a_race_the_hinted_play_is_never_marked_and_is_the_one_that_a_review_offers() {
    check_agreement(&rules("scripta pieces=5").start(), &turn("421 4:1-5 2:1-3 1:1-2"));
    check_games(&["scripta pieces=5", "tabula pieces=4", "scripta dice=2", "ostia pieces=4"], 7);
}

#[test]
fn in_latrunculi_the_hinted_move_is_never_marked_and_is_the_one_that_a_review_offers() {
    check_games(&["latrunculi goal=6", "seneca pieces=8 board=6x6", "kowalski board=6x6"], 23);
}

#[test]
fn a_hint_does_not_say_to_keep_the_block_that_it_breaks() {
    let start = position("scripta pieces=5", "9:2,11:1,13:1,15:1 3:1,5:1,32:1,36:2 light");
    let roll = "432".parse().unwrap();
    let advice = advise(&start, &Analysis::new(&start, roll).finish(), "").unwrap();
    let breaks_it = advice.turn.steps.iter().any(|step| step.from.to_string() == "9");
    assert!(!breaks_it || in_brief(&advice.why) != "why-keeps-block 9");
}

#[test]
fn a_longer_look_at_a_race_values_the_same_plays_afresh() {
    let rules: lusoria::games::Rules = "scripta pieces=2".parse().unwrap();
    let position = rules.parse_position("5:1,20:1 8:1,30:1 light").unwrap();
    let [first, later] =
        [0, 1].map(|rounds| Analysis::deeper(&position, "631".parse().unwrap(), rounds).finish());
    assert_ne!(first, later);
    for line in first {
        let again = later.iter().find(|other| other.moves == line.moves).unwrap();
        assert!((share(again.value) - share(line.value)).abs() < 60, "{line:?} {again:?}");
    }
}
