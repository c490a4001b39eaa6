//! A search in progress, and its answer.

use std::marker::PhantomData;

use crate::ai::{self, Line, Repertoire, Report, Request, Search, Value};
use crate::games::{Move, Position};

pub struct Thinking<R> {
    position: Position,
    request: Request,
    search: Box<dyn Search>,
    started: f64,
    time_cap: Option<f64>,
    /// The time taken before this slice.
    elapsed: f64,
    repertoire: PhantomData<R>,
}

impl<R: Repertoire> Thinking<R> {
    pub fn new(position: Position, request: Request, ms: Option<u32>, started: f64) -> Self {
        let search = R::strategy(&position).search(request);
        let time_cap = ms.map(f64::from);
        Thinking {
            position,
            request,
            search,
            started,
            time_cap,
            elapsed: 0.0,
            repertoire: PhantomData,
        }
    }

    /// Runs one slice, and answers unless there is work and time for another.
    pub fn resume(&mut self, clock: super::Clock) -> Option<String> {
        let finished = self.search.run_slice();
        let before = std::mem::replace(&mut self.elapsed, clock() - self.started);
        let after_next = 2.0 * self.elapsed - before;
        (finished || self.time_cap.is_some_and(|cap| after_next >= cap)).then(|| self.answer())
    }

    fn answer(&self) -> String {
        let Report { best, nodes, depth } = self.search.report();
        let figures = format!("nodes={nodes} depth={depth} ms={}", self.elapsed as u64);
        if self.request.lines.is_some() {
            let lines: Vec<_> = self.search.lines().iter().map(line_text).collect();
            return format!("{} | {figures}", lines.join("; "));
        }
        let after = R::game(&self.position).try_play(&best).ok();
        match after.and_then(|after| ai::proposal::<R>(&after, &self.request)) {
            Some(proposal) => format!("{best} | {figures} offer={}", proposal.name()),
            None => format!("{best} | {figures}"),
        }
    }
}

fn line_text(Line { value, moves }: &Line) -> String {
    let decimal = |number: i32, one: u32| {
        let (size, digits) = (number.unsigned_abs(), one.ilog10() as usize);
        format!("{}{}.{:0digits$}", if number < 0 { "-" } else { "" }, size / one, size % one)
    };
    let value = match *value {
        Value::Soldiers(hundredths @ 0..) => format!("+{}", decimal(hundredths, 100)),
        Value::Soldiers(hundredths) => decimal(hundredths, 100),
        Value::Chance(thousandths) => format!("{}%", decimal(thousandths, 10)),
        Value::WinIn(moves) => format!("win-{moves}"),
        Value::LossIn(moves) => format!("loss-{moves}"),
    };
    format!("{value} {}", moves.iter().map(Move::to_string).collect::<Vec<_>>().join(", "))
}
