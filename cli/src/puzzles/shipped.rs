//! Tests of the puzzles in `www/tasks`. `lusoria prove-puzzles` gives every one the costly proofs.

use std::collections::HashSet;

use super::difficulty::{Tries, estimate};
use super::likeness::Likeness;
use super::proving::{coach_agrees, holds_in_depth, is_right};
use super::puzzle::{Puzzle, read_puzzles};

fn read(name: &str) -> Vec<Puzzle> {
    let file = format!("{}/../www/tasks/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    read_puzzles(file.as_ref()).unwrap()
}

fn of_game(game: &str) -> Vec<Puzzle> {
    read("more-puzzles").into_iter().filter(|puzzle| puzzle.name.starts_with(game)).collect()
}

#[test]
fn their_numbers_go_on_from_the_first_puzzles() {
    for (game, numbers) in [("latrunculi", 73..=472), ("scripta", 37..=186)] {
        assert!(of_game(game).iter().map(Puzzle::number).eq(numbers), "{game}");
    }
}

#[test]
fn none_is_a_near_copy_of_any_other_puzzle() {
    let earlier = [read("puzzles"), read("daily")].concat();
    let mut seen: Vec<_> = earlier.iter().map(Likeness::of).collect();
    for puzzle in read("more-puzzles") {
        let likeness = Likeness::of(&puzzle);
        assert!(!seen.iter().any(|other| likeness.is_near(other)), "{puzzle}");
        seen.push(likeness);
    }
}

#[test]
fn each_has_its_proved_themes_and_an_answer_that_meets_its_goal() {
    let file = include_str!("../../../www/tasks/more-puzzles.txt");
    let lines: HashSet<_> = file.lines().collect();
    for puzzle in read("more-puzzles") {
        // Reading works the themes out afresh.
        assert!(lines.contains(puzzle.to_string().as_str()), "{puzzle}");
        assert!(!puzzle.themes.is_empty(), "{puzzle}");
        assert!(puzzle.goals.accepts(&puzzle.find.position, &puzzle.answer), "{puzzle}");
    }
}

#[test]
fn the_coach_finds_each_answer_in_a_race() {
    let disputed = of_game("scripta").into_iter().filter(|puzzle| !coach_agrees(puzzle));
    assert_eq!(disputed.map(|puzzle| puzzle.name).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_sample_passes_the_costly_proofs() {
    let fights = of_game("latrunculi");
    for puzzle in fights.iter().step_by(50) {
        assert!(is_right(puzzle, &puzzle.answer) && coach_agrees(puzzle), "{puzzle}");
    }
    let plays = |puzzle: &Puzzle| puzzle.find.position.legal_moves(puzzle.find.roll).len();
    let played_out = of_game("scripta").into_iter().filter(|puzzle| puzzle.grade > 1);
    for puzzle in [&fights[0], &played_out.min_by_key(plays).unwrap()] {
        assert!(holds_in_depth(puzzle), "{puzzle}");
    }
}

#[test]
fn difficulties_and_themes_are_spread_widely() {
    for (game, bands, themes) in [("latrunculi", 400..2200, 8), ("scripta", 1000..1600, 6)] {
        let puzzles = of_game(game);
        for band in bands.step_by(200) {
            let inside =
                puzzles.iter().filter(|each| (band..band + 200).contains(&each.difficulty));
            assert!(inside.count() >= 15, "{game} from {band}");
        }
        let found: HashSet<_> = puzzles.iter().flat_map(|puzzle| &puzzle.themes).collect();
        assert_eq!(found.len(), themes, "{game}");
    }
}

#[test]
fn every_puzzle_has_a_difficulty_and_the_levels_still_find_the_easy_ones_easier() {
    let all = ["puzzles", "daily", "more-puzzles"].map(read).concat();
    assert!(all.iter().all(|puzzle| (400..=2600).contains(&puzzle.difficulty)));
    for game in ["latrunculi", "scripta"] {
        let mut puzzles = of_game(game);
        puzzles.sort_by_key(|puzzle| puzzle.difficulty);
        let afresh = |puzzle: &Puzzle| estimate(puzzle, Tries::FEW);
        let easiest = puzzles.iter().take(3).map(afresh).max();
        assert!(easiest < puzzles.iter().rev().take(3).map(afresh).min(), "{game}");
    }
}
