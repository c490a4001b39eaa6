//! The puzzle rating, the choice of the next puzzle, and the daily puzzle's result.

use lusoria::teach::puzzles::Attempt::{Hinted, Missed, Solved};
use lusoria::teach::puzzles::{Attempt, Entry, Log, RatedPuzzle, Standing, Theme, daily};

const NOW: i64 = 1_800_000_000;
const DAY: i64 = 24 * 60 * 60;

/// `p0` to `p199`, from 500 up in steps of 10. Their themes are `even` and `odd`.
pub fn puzzles() -> Vec<RatedPuzzle> {
    let puzzle = |number: i32| RatedPuzzle {
        name: format!("p{number}"),
        grade: 1,
        difficulty: 500 + 10 * number,
        themes: vec![if number % 2 == 0 { "even" } else { "odd" }.to_owned()],
        has_usual_rules: true,
        is_done: false,
    };
    (0..200).map(puzzle).collect()
}

pub fn number(name: &str) -> usize {
    name[1..].parse().unwrap()
}

fn newcomer() -> Log {
    Log::read(puzzles(), &[])
}

/// Gives the puzzle's name.
fn try_next(log: &mut Log, attempt: Attempt) -> String {
    let name = log.next(None, NOW).unwrap().to_owned();
    log.add(&name, attempt, NOW).unwrap();
    name
}

#[test]
fn only_a_first_try_is_rated_and_a_hint_is_a_miss() {
    let after = |attempts: &[Attempt]| {
        let mut log = newcomer();
        for (days, &attempt) in (0..).zip(attempts) {
            log.add("p50", attempt, NOW + days * DAY);
        }
        log.rating().history
    };
    assert!(after(&[Solved])[1] > 900 && after(&[Missed])[1] < 900);
    assert_eq!(after(&[Hinted, Solved]), after(&[Missed]));
    assert_eq!(after(&[Solved, Solved, Missed]), after(&[Solved]));
}

#[test]
fn a_newcomer_starts_with_the_simplest_kind_and_ten_solves_lead_to_hard_ones() {
    let mut all = puzzles();
    all.iter_mut().skip(20).for_each(|puzzle| puzzle.grade = 2);
    let mut log = Log::read(all, &[]);
    let given: Vec<_> = (0..11).map(|_| number(&try_next(&mut log, Solved))).collect();
    assert!(given[..3].iter().all(|&number| number < 20) && given[10] > 170, "{given:?}");
}

#[test]
fn a_puzzle_that_an_earlier_release_ticked_is_neither_new_nor_rated() {
    let first = newcomer().next(None, NOW).unwrap().to_owned();
    let mut all = puzzles();
    all[number(&first)].is_done = true;
    let mut log = Log::read(all, &[]);
    assert_ne!(log.next(None, NOW).unwrap(), first);
    log.add(&first, Solved, NOW);
    assert_eq!(log.rating().results(), 0);
}

#[test]
fn the_stored_entries_give_the_same_rating_and_choice_even_with_the_clock_set_back() {
    let mut log = newcomer();
    let mut entries = Vec::new();
    for (step, attempt) in (0..).zip([Solved, Missed, Solved, Solved, Hinted]) {
        let name = log.next(None, NOW).unwrap().to_owned();
        entries.insert(0, log.add(&name, attempt, NOW - step * DAY).unwrap());
    }
    let again = Log::read(puzzles(), &entries);
    assert_eq!(again.rating(), log.rating());
    assert_eq!(again.next(None, NOW), log.next(None, NOW));
    assert!(log.rating().history[1] > 900, "the solve stays first");
}

#[test]
fn a_missed_puzzle_comes_back_after_six_others_until_it_is_solved() {
    let mut log = newcomer();
    let missed = try_next(&mut log, Missed);
    assert_eq!(log.add(&missed, Solved, NOW + 60), None, "a reload does not undo the miss");
    assert_eq!(log.next_due(NOW + DAY), Some(missed.as_str()));
    for _ in 0..6 {
        assert_ne!(try_next(&mut log, Solved), missed);
    }
    assert_eq!(try_next(&mut log, Hinted), missed);
    for _ in 0..30 {
        assert_ne!(try_next(&mut log, Solved), missed);
    }
    assert_eq!(log.next_due(NOW), Some(missed.as_str()));
    log.add(&missed, Solved, NOW);
    assert_eq!(log.due_count(NOW + 100 * DAY), 0);
}

#[test]
fn a_heap_of_missed_puzzles_leaves_room_for_new_ones() {
    let mut log = newcomer();
    for number in 180..200 {
        log.add(&format!("p{number}"), Missed, NOW - 2 * DAY);
    }
    let returned = (0..6).filter(|_| number(&try_next(&mut log, Solved)) >= 180).count();
    assert_eq!(returned, 2);
}

#[test]
fn other_rulesets_and_other_themes_are_never_chosen() {
    let mut all = puzzles();
    all.iter_mut().take(100).for_each(|puzzle| puzzle.has_usual_rules = false);
    let mut log = Log::read(all, &[]);
    let mut last = String::new();
    for step in 0..120 {
        let name = log.next(Some("odd"), NOW).unwrap().to_owned();
        assert!(number(&name) >= 100 && number(&name) % 2 == 1 && name != last, "{name}");
        log.add(&name, if step % 3 == 0 { Missed } else { Solved }, NOW);
        last = name;
    }
    assert_eq!(log.next(Some("unheard-of"), NOW), None);
}

#[test]
fn a_weak_theme_shows_and_practice_mends_it() {
    let mut log = newcomer();
    let standing = |log: &Log| Theme::all(log).iter().find(|it| it.name == "odd").unwrap().standing;
    for number in 30..50 {
        log.add(&format!("p{number}"), if number % 2 == 0 { Solved } else { Missed }, NOW);
    }
    assert_eq!(standing(&log), Standing::Weak);
    for _ in 0..30 {
        let name = log.next(Some("odd"), NOW).unwrap().to_owned();
        log.add(&name, Solved, NOW);
    }
    assert_eq!(standing(&log), Standing::Strong);
}

#[test]
fn a_low_rating_neither_makes_a_strength_nor_hides_a_weakness() {
    // The puzzles are so hard that any solve is more than the rating promises.
    let standing = |solves: usize| {
        let mut log = newcomer();
        for index in 0..6 {
            let attempt = if index < solves { Solved } else { Missed };
            log.add(&format!("p{}", 180 + 2 * index), attempt, NOW);
        }
        for number in (1..40).step_by(2) {
            log.add(&format!("p{number}"), Missed, NOW);
        }
        Theme::all(&log).iter().find(|it| it.name == "even").unwrap().standing
    };
    assert_eq!([2, 3, 5].map(standing), [Standing::Weak, Standing::Usual, Standing::Strong]);
}

#[test]
fn damaged_entries_are_passed_over() {
    let texts = ["", "soon s 900", "1800000000 x 900", "9223372036854775807 s 900", "1 s 99999"];
    let entries: Vec<Entry> =
        (0..).zip(texts).map(|(number, text)| (format!("first/p{number}"), text.into())).collect();
    let log = Log::read(puzzles(), &entries);
    assert_eq!(log.rating().results(), 0);
    assert_eq!(log.next(None, NOW), newcomer().next(None, NOW));
}

#[test]
fn the_daily_result_ends_with_the_solve_and_starts_afresh_each_day() {
    let mut stored = Vec::new();
    for attempt in [Missed, Hinted, Solved, Missed] {
        if let Some(entry) = daily::add(&stored, "2027-01-31", attempt) {
            assert!(stored.iter().all(|earlier| *earlier < entry), "the later copy must win");
            stored = vec![entry];
        }
    }
    assert_eq!(daily::attempts(&stored, "2027-01-31"), [Missed, Hinted, Solved]);
    assert_eq!(daily::add(&stored, "2027-02-01", Solved).unwrap().1, "2027-02-01 s");
}
