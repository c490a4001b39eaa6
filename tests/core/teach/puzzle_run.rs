//! The three-minute run.

use lusoria::games::GameKind::{Latrunculi, Scripta};
use lusoria::teach::puzzles::Entry;
use lusoria::teach::puzzles::run::RunEvent::{Miss, Pause, Resume, Solve, Start};
use lusoria::teach::puzzles::run::{Run, RunEvent, Runs};

use super::puzzle_log::{number, puzzles};

/// Reads what is stored afresh for every step, as after a reload.
struct Runner {
    stored: Vec<Entry>,
    now: i64,
}

impl Runner {
    fn start() -> Runner {
        let mut runner = Runner { stored: Vec::new(), now: 1_800_000_000_000 };
        runner.apply(Start);
        runner
    }

    fn runs(&self) -> Runs {
        Runs::read(Latrunculi, &self.stored)
    }

    fn run(&self) -> Run {
        self.runs().latest.unwrap()
    }

    fn apply(&mut self, event: RunEvent) {
        let entries = self.runs().apply(event, self.now);
        assert!(
            self.stored.iter().zip(&entries).all(|(old, new)| old <= new),
            "the later must win"
        );
        self.stored = entries;
    }

    fn puzzle(&self) -> Option<String> {
        self.run().puzzle(&puzzles(), self.now).map(str::to_owned)
    }

    fn answer(&mut self, seconds: i64, event: fn(String) -> RunEvent) -> String {
        let name = self.puzzle().unwrap();
        self.apply(Resume);
        self.now += 1000 * seconds;
        self.apply(event(name.clone()));
        name
    }

    fn seconds_left(&self) -> i64 {
        self.run().time_left(self.now) / 1000
    }
}

#[test]
fn each_solve_leads_to_a_harder_puzzle_and_none_comes_twice() {
    let mut runner = Runner::start();
    let mut numbers: Vec<_> = (0..40).map(|_| number(&runner.answer(1, Solve))).collect();
    assert!(numbers[0] < 8 && numbers[24] >= 192 && numbers[..25].is_sorted(), "{numbers:?}");
    numbers.sort();
    numbers.dedup();
    assert_eq!(numbers.len(), 40);
}

#[test]
fn a_miss_costs_ten_seconds_and_cannot_be_made_good() {
    let mut runner = Runner::start();
    let missed = runner.answer(5, Miss);
    runner.apply(Solve(missed.clone()));
    runner.apply(Miss(missed));
    assert_eq!((runner.run().score(), runner.seconds_left()), (0, 165));
    assert!(number(&runner.puzzle().unwrap()) < 9);
}

#[test]
fn the_clock_goes_only_while_a_puzzle_is_shown() {
    let mut runner = Runner::start();
    let first = runner.puzzle();
    runner.now += 60_000;
    runner.apply(Resume);
    runner.now += 20_000;
    runner.apply(Pause);
    runner.now += 3_600_000;
    assert_eq!((runner.puzzle(), runner.seconds_left()), (first, 160));
    runner.apply(Resume);
    runner.now -= 3_600_000;
    assert_eq!(runner.seconds_left(), 160, "a clock that is set back gives no time");
}

#[test]
fn a_late_answer_does_not_count_and_the_best_score_stays() {
    let mut runner = Runner::start();
    for seconds in [80, 80, 21] {
        runner.answer(seconds, Solve);
    }
    assert_eq!((runner.puzzle(), runner.run().score()), (None, 2));
    runner.apply(Start);
    runner.answer(1, Solve);
    assert_eq!((runner.run().score(), runner.run().to_beat, runner.runs().best), (1, 2, 2));
    assert_eq!(Runs::read(Scripta, &runner.stored).best, 0);
}
