//! The questions that lessons and the coach ask their worker. None is a public interface.

use lusoria::ai::Line;
use lusoria::border::Board;
use lusoria::games::{Move, Place, Position, Roll, Side};
use lusoria::teach::accuracy::Tally;
use lusoria::teach::analysis::Analysis;
use lusoria::teach::facts::{self, Fact};
use lusoria::teach::goals::{Goals, Verdict};
use lusoria::teach::hint;
use lusoria::teach::mistake::{Finding, Proving};
use lusoria::teach::reason::{self, Explanation};
use lusoria::teach::review::{self, Weighing};
use lusoria::teach::turning::{self, Reviewed, Story};
use lusoria::teach::{danger, subject};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::job::Job;
use crate::package::kind_and_value;
use crate::worker::{Engine, now};

/// A round of the best moves ends after so long, to spare a slow device's battery.
const LONGEST_MS: f64 = 15_000.0;

#[derive(Serialize, Tsify)]
pub struct Ranked {
    /// The move, and what is expected to follow.
    line: Vec<Move>,
    #[tsify(type = "'soldiers' | 'chance' | 'win' | 'loss'")]
    kind: &'static str,
    value: f64,
    /// Light's share of the game after it, in thousandths.
    light: i32,
}

#[derive(Default, Serialize, Tsify)]
pub struct Judgement {
    /// Why the move is wrong, if it is.
    fault: Option<Fact>,
    reply: Option<Move>,
    /// The goals that remain after the reply.
    left: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct Danger {
    place: Place,
    side: Side,
    ways: u32,
    throws: u32,
}

#[derive(Deserialize, Tsify)]
pub struct Winner(Side);

impl Engine {
    /// A board that the computer can think about.
    fn ready(&self, board: Ts<Board>) -> Result<(Position, Roll), JsError> {
        let board = board.to_rust()?;
        let position = board.position()?;
        self.check_net(&position).map(|()| (position, board.dice))
    }
}

#[wasm_bindgen]
impl Engine {
    /// `last_reason` is the id of the one that this player was given last, or empty.
    #[wasm_bindgen(unchecked_return_type = "Slow<Advice>")]
    pub fn hint(&self, board: Ts<Board>, last_reason: String) -> Result<Job, JsError> {
        let (position, roll) = self.ready(board)?;
        let mut analysis = Analysis::new(&position, roll);
        Ok(Job::new(move || {
            analysis.run_slice().then(|| hint::advise(&position, &analysis.lines(), &last_reason))
        }))
    }

    /// Each `round` after the first looks further.
    #[wasm_bindgen(unchecked_return_type = "Slow<Ranked[]>")]
    pub fn rank(&self, board: Ts<Board>, round: u32) -> Result<Job, JsError> {
        let (position, roll) = self.ready(board)?;
        let ranked = move |Line { value, moves }| {
            let share = review::share(value);
            let light = if position.turn() == Side::Light { share } else { 1000 - share };
            let (kind, value) = kind_and_value(value);
            Ranked { line: moves, kind, value, light }
        };
        let mut analysis = Analysis::deeper(&position, roll, round);
        let end = now() + LONGEST_MS;
        Ok(Job::new(move || {
            let is_over = analysis.run_slice() || round > 0 && now() > end;
            is_over.then(|| analysis.lines().into_iter().map(ranked).collect::<Vec<_>>())
        }))
    }

    /// `earlier` is the tally of the same side's move before, if it had one.
    #[wasm_bindgen(unchecked_return_type = "Slow<Weighed>")]
    pub fn weigh(
        &self,
        board: Ts<Board>,
        played: Ts<Move>,
        earlier: Option<Ts<Tally>>,
    ) -> Result<Job, JsError> {
        let earlier = earlier.as_ref().map(Ts::to_rust).transpose()?.unwrap_or_default();
        let mut weighing = Weighing::new(&self.ready(board)?.0, &played.to_rust()?, earlier)?;
        Ok(Job::fallible(move || Ok(weighing.run_slice()?)))
    }

    /// The same for a puzzle: always by the analysis, and with no regard to luck.
    #[wasm_bindgen(unchecked_return_type = "Slow<Weighed>")]
    pub fn compare(&self, board: Ts<Board>, played: Ts<Move>) -> Result<Job, JsError> {
        let (position, _) = self.ready(board)?;
        let played: Move = played.to_rust()?;
        position.try_play(&played)?;
        let mut analysis = Analysis::new(&position, played.roll);
        Ok(Job::fallible(move || match analysis.run_slice() {
            true => Ok(Some(review::against(&position, &played, &analysis.lines())?)),
            false => Ok(None),
        }))
    }

    /// The line of a puzzle that asks for the better move. It is empty if nothing can be proved.
    #[wasm_bindgen(js_name = proveMistake, unchecked_return_type = "Slow<string>")]
    pub fn prove_mistake(
        &self,
        board: Ts<Board>,
        played: Ts<Move>,
        best: Ts<Move>,
    ) -> Result<Job, JsError> {
        let mut proving = Proving::new(&self.ready(board)?.0, &played.to_rust()?, &best.to_rust()?);
        Ok(Job::new(move || {
            match proving.as_mut().map_or(Some(Finding::Nothing), Proving::run_slice)? {
                Finding::Puzzle(line) => Some(line),
                Finding::Nothing => Some(String::new()),
            }
        }))
    }

    pub fn explain(
        &self,
        board: Ts<Board>,
        better: Vec<Ts<Move>>,
        worse: Vec<Ts<Move>>,
    ) -> Result<Ts<Explanation>, JsError> {
        Ok(reason::explain(&board.to_rust()?.position()?, &moves(&better)?, &moves(&worse)?)
            .into_ts()?)
    }

    /// Where a game turned, from the board at its start and all of its weighed moves.
    pub fn story(
        &self,
        board: Ts<Board>,
        moves: Vec<Ts<Reviewed>>,
        winner: Option<Ts<Winner>>,
    ) -> Result<Ts<Story>, JsError> {
        let moves: Vec<Reviewed> = moves.iter().map(Ts::to_rust).collect::<Result<_, _>>()?;
        let winner = winner.as_ref().map(Ts::to_rust).transpose()?.map(|Winner(side)| side);
        Ok(turning::story(&board.to_rust()?.position()?, &moves, winner)?.into_ts()?)
    }

    /// The piece that a first hint points to. Empty if there is none.
    pub fn clue(&self, board: Ts<Board>, turn: Ts<Move>) -> Result<String, JsError> {
        let clue = reason::clue(&board.to_rust()?.position()?, &turn.to_rust()?);
        Ok(clue.map(|place| place.to_string()).unwrap_or_default())
    }

    pub fn judge(
        &self,
        board: Ts<Board>,
        goals: &str,
        turn: Ts<Move>,
    ) -> Result<Ts<Judgement>, JsError> {
        let judgement =
            match goals.parse::<Goals>()?.judge(&board.to_rust()?.position()?, &turn.to_rust()?)? {
                Verdict::Solved => Judgement::default(),
                Verdict::GoOn { reply, left } => {
                    Judgement { fault: None, reply: Some(reply), left: Some(left.to_string()) }
                }
                Verdict::Wrong { why, reply } => Judgement { fault: Some(why), reply, left: None },
            };
        Ok(judgement.into_ts()?)
    }

    /// Every right first move, each with one way that the two sides go on.
    #[wasm_bindgen(unchecked_return_type = "Move[][]")]
    pub fn solutions(&self, board: Ts<Board>, goals: &str) -> Result<JsValue, JsError> {
        let board = board.to_rust()?;
        let lines = goals.parse::<Goals>()?.solutions(&board.position()?, board.dice);
        Ok(serde_wasm_bindgen::to_value(&lines)?)
    }

    /// Of both sides, after any steps of a turn that is still being entered.
    pub fn dangers(
        &self,
        board: Ts<Board>,
        so_far: Option<Ts<Move>>,
    ) -> Result<Vec<Ts<Danger>>, JsError> {
        let mut position = board.to_rust()?.position()?;
        if let Some(so_far) = so_far {
            position = subject(&position).during(&so_far.to_rust()?).unwrap_or(position);
        }
        let (throws, mut found) = (danger::throws(&position), Vec::new());
        for side in Side::BOTH {
            for facts::Danger { place, ways } in danger::dangers(&position, side) {
                found.push(Danger { place, side, ways, throws }.into_ts()?);
            }
        }
        Ok(found)
    }
}

fn moves(line: &[Ts<Move>]) -> Result<Vec<Move>, JsError> {
    Ok(line.iter().map(Ts::to_rust).collect::<Result<_, _>>()?)
}
