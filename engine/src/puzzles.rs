//! What the screens of the puzzles ask their worker. None of it is a public interface.

use lusoria::games::GameKind;
use lusoria::glicko::SETTLED;
use lusoria::teach::puzzles::run::{LENGTH_MS, MISS_MS, RunEvent, Runs};
use lusoria::teach::puzzles::{Attempt, Entry, FIRST_TRY, Log, RatedPuzzle, Theme, daily};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::worker::Engine;

/// The puzzles of one game, and what is stored of a player.
#[derive(Deserialize, Tsify)]
pub struct PuzzleData {
    game: GameKind,
    puzzles: Vec<RatedPuzzle>,
    #[tsify(type = "[string, string][]")]
    entries: Vec<Entry>,
    /// Milliseconds since 1970.
    now: f64,
}

impl PuzzleData {
    fn seconds(&self) -> i64 {
        self.now as i64 / 1000
    }

    fn runs(&self) -> Runs {
        Runs::read(self.game, &self.entries)
    }

    fn into_log(mut self) -> Log {
        // The latest run lists its puzzles, and a second look at one is no first try.
        if let Some(run) = self.runs().latest {
            for puzzle in &mut self.puzzles {
                puzzle.is_done |= run.has_had(&puzzle.name);
            }
        }
        Log::read(self.puzzles, &self.entries)
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleReport {
    /// To be stored.
    #[tsify(type = "[string, string][]")]
    entries: Vec<Entry>,
    /// At the start, and after each first try.
    ratings: Vec<i32>,
    /// The rating is a first guess until so many puzzles have been tried.
    settles_after: usize,
    /// Whether the try that was just made has moved the rating.
    is_rated: bool,
    /// The names of the puzzles whose latest try failed.
    missed: Vec<String>,
    /// How many of those have come back.
    due: usize,
    has_new: bool,
    themes: Vec<Theme>,
    /// Of the runs.
    best: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RunReport {
    /// To be stored.
    #[tsify(type = "[string, string][]")]
    entries: Vec<Entry>,
    /// The one to solve now. There is none before the first run, or when the latest is over.
    puzzle: Option<String>,
    /// Each puzzle's name, and whether it was solved.
    answers: Vec<(String, bool)>,
    score: usize,
    best: usize,
    is_new_best: bool,
    left_ms: f64,
    length_ms: f64,
    /// What a miss costs.
    miss_ms: f64,
}

#[derive(Serialize, Tsify)]
pub struct DailyReport {
    /// To be stored.
    #[tsify(type = "[string, string][]")]
    entries: Vec<Entry>,
    attempts: Vec<Attempt>,
}

fn report(data: PuzzleData, attempt: Option<(&str, Attempt)>) -> PuzzleReport {
    let now = data.seconds();
    let best = data.runs().best;
    let mut log = data.into_log();
    let entry = attempt.and_then(|(name, attempt)| log.add(name, attempt, now));
    let rating = log.rating();
    PuzzleReport {
        is_rated: entry.as_ref().is_some_and(|(id, _)| id.starts_with(FIRST_TRY)),
        entries: Vec::from_iter(entry),
        missed: log.missed(),
        settles_after: SETTLED,
        ratings: rating.history,
        due: log.due_count(now),
        has_new: log.has_new(),
        themes: Theme::all(&log),
        best,
    }
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(js_name = puzzleReport)]
    pub fn puzzle_report(&self, data: Ts<PuzzleData>) -> Result<Ts<PuzzleReport>, JsError> {
        Ok(report(data.to_rust()?, None).into_ts()?)
    }

    #[wasm_bindgen(js_name = tryPuzzle)]
    pub fn try_puzzle(
        &self,
        data: Ts<PuzzleData>,
        name: &str,
        attempt: Ts<Attempt>,
    ) -> Result<Ts<PuzzleReport>, JsError> {
        Ok(report(data.to_rust()?, Some((name, attempt.to_rust()?))).into_ts()?)
    }

    /// Its name. Empty if no puzzle has that theme.
    #[wasm_bindgen(js_name = nextPuzzle)]
    pub fn next_puzzle(
        &self,
        data: Ts<PuzzleData>,
        theme: Option<String>,
    ) -> Result<String, JsError> {
        let data = data.to_rust()?;
        let now = data.seconds();
        Ok(data.into_log().next(theme.as_deref(), now).unwrap_or_default().to_owned())
    }

    /// Its name. Empty if none has come back.
    #[wasm_bindgen(js_name = nextMissedPuzzle)]
    pub fn next_missed_puzzle(&self, data: Ts<PuzzleData>) -> Result<String, JsError> {
        let data = data.to_rust()?;
        let now = data.seconds();
        Ok(data.into_log().next_due(now).unwrap_or_default().to_owned())
    }

    /// The latest run, after any event.
    #[wasm_bindgen(js_name = puzzleRun)]
    pub fn puzzle_run(
        &self,
        data: Ts<PuzzleData>,
        event: Option<Ts<RunEvent>>,
    ) -> Result<Ts<RunReport>, JsError> {
        let data = data.to_rust()?;
        let now = data.now as i64;
        let mut runs = data.runs();
        let entries = match event {
            Some(event) => runs.apply(event.to_rust()?, now),
            None => Vec::new(),
        };
        let puzzle = runs.latest.as_ref().and_then(|run| run.puzzle(&data.puzzles, now));
        let run = runs.latest.unwrap_or_default();
        let report = RunReport {
            entries,
            puzzle: puzzle.map(str::to_owned),
            score: run.score(),
            best: runs.best,
            is_new_best: run.score() > run.to_beat && run.score() == runs.best,
            left_ms: run.time_left(now) as f64,
            length_ms: LENGTH_MS as f64,
            miss_ms: MISS_MS as f64,
            answers: run.answers,
        };
        Ok(report.into_ts()?)
    }

    /// How the puzzle of this day went, with any further attempt.
    #[wasm_bindgen(js_name = dailyPuzzle)]
    pub fn daily_puzzle(
        &self,
        data: Ts<PuzzleData>,
        day: &str,
        attempt: Option<Ts<Attempt>>,
    ) -> Result<Ts<DailyReport>, JsError> {
        let stored = data.to_rust()?.entries;
        let entries = match attempt {
            Some(attempt) => Vec::from_iter(daily::add(&stored, day, attempt.to_rust()?)),
            None => Vec::new(),
        };
        let attempts = daily::attempts(if entries.is_empty() { &stored } else { &entries }, day);
        Ok(DailyReport { entries, attempts }.into_ts()?)
    }
}
