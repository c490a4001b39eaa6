//! Simulated players of fixed strength, at the puzzles that are shipped. With `--nocapture`, these
//! tests print the figures of `docs/contributing/puzzle-rating.md`.

use lusoria::games::GameKind;
use lusoria::teach::curriculum::Task;
use lusoria::teach::puzzles::{Attempt, Log, RatedPuzzle};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const PLAYERS: u64 = 30;
const PUZZLES: usize = 100;
/// The rating is still finding its place during so many.
const AT_FIRST: usize = 20;
const A_DAY: usize = 20;

fn shipped(game: GameKind) -> Vec<RatedPuzzle> {
    let read = |name| std::fs::read_to_string(format!("www/tasks/{name}.txt")).unwrap();
    let files = read("puzzles") + &read("more-puzzles");
    let tasks = files.lines().filter_map(Task::read);
    let rated = |task: Task| RatedPuzzle {
        has_usual_rules: task.course == task.game,
        name: task.name,
        grade: task.grade as i32,
        difficulty: task.difficulty as i32,
        themes: task.themes,
        is_done: false,
    };
    tasks.filter(|task| task.game == game.name()).map(rated).collect()
}

struct Career {
    /// Of each puzzle that was given: its difficulty, and whether it was solved.
    given: Vec<(i32, bool)>,
    rating: f64,
}

/// The player solves a puzzle with the chance that Elo's formula gives, and learns nothing.
fn career(puzzles: &[RatedPuzzle], strength: f64, seed: u64) -> Career {
    let mut random = ChaCha8Rng::seed_from_u64(seed + 1000 * strength as u64);
    let mut log = Log::read(puzzles.to_vec(), &[]);
    let mut given = Vec::new();
    for step in 0..PUZZLES {
        let now = 1_800_000_000 + seed as i64 + (86_400 * (step / A_DAY) + 60 * step) as i64;
        let name = log.next(None, now).unwrap();
        let puzzle = puzzles.iter().find(|puzzle| puzzle.name == name).unwrap();
        let chance = 1.0 / (1.0 + 10_f64.powf((f64::from(puzzle.difficulty) - strength) / 400.0));
        let is_solved = f64::from(random.next_u32()) < chance * f64::from(u32::MAX);
        log.add(&puzzle.name, if is_solved { Attempt::Solved } else { Attempt::Missed }, now);
        given.push((puzzle.difficulty, is_solved));
    }
    Career { given, rating: log.rating().rating() }
}

/// The mean, and the standard deviation.
fn spread(careers: &[Career], of: impl Fn(&Career) -> f64) -> (f64, f64) {
    let count = careers.len() as f64;
    let mean = careers.iter().map(&of).sum::<f64>() / count;
    let squares: f64 = careers.iter().map(|career| (of(career) - mean).powi(2)).sum();
    (mean, (squares / (count - 1.0)).sqrt())
}

fn check(game: GameKind, strengths: &[f64]) {
    let puzzles = shipped(game);
    for &strength in strengths {
        let careers: Vec<_> = (0..PLAYERS).map(|seed| career(&puzzles, strength, seed)).collect();
        let (share, deviation) = spread(&careers, |career| {
            let later = &career.given[AT_FIRST..];
            100.0 * later.iter().filter(|(_, is_solved)| *is_solved).count() as f64
                / later.len() as f64
        });
        let interval = 2.0 * deviation / (PLAYERS as f64).sqrt();
        let (rating, scatter) = spread(&careers, |career| career.rating);
        let [first, tenth] = [0, 9].map(|step| spread(&careers, |it| it.given[step].0.into()).0);
        println!(
            "{} {strength}: solved {share:.0}% ± {interval:.0}, rating {rating:.0} ± {scatter:.0}, \
             first puzzle {first:.0}, tenth {tenth:.0}",
            game.name()
        );
        assert!((64.0..78.0).contains(&share), "{strength} solved {share}%");
        assert!((rating - strength).abs() < 60.0 && scatter < 90.0, "{strength} is rated {rating}");
        assert!(tenth > strength - 450.0, "{strength} is still given {tenth}");
    }
}

#[test]
fn the_rating_settles_and_the_puzzles_fit_in_latrunculi() {
    check(GameKind::Latrunculi, &[900.0, 1300.0, 1700.0, 2100.0]);
}

#[test]
fn the_rating_settles_and_the_puzzles_fit_in_scripta() {
    check(GameKind::Scripta, &[1300.0, 1500.0, 1700.0]);
}

#[test]
fn a_child_who_takes_every_hint_does_not_get_one_theme_again_and_again() {
    let puzzles = shipped(GameKind::Latrunculi);
    for seed in 0..PLAYERS as i64 {
        let mut log = Log::read(puzzles.clone(), &[]);
        let mut themes = Vec::new();
        for step in 0..12 {
            let now = 1_800_000_000 + seed + 60 * step;
            let name = log.next(None, now).unwrap();
            let puzzle = puzzles.iter().find(|puzzle| puzzle.name == name).unwrap();
            log.add(&puzzle.name, Attempt::Hinted, now);
            themes.push(&puzzle.themes[0]);
        }
        let is_monotonous = |run: &[&String]| run.iter().all(|theme| *theme == run[0]);
        assert!(!themes.windows(5).any(is_monotonous), "{themes:?}");
    }
}
