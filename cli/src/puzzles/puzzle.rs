//! A puzzle, and its line in the files of `www/tasks`.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result};
use lusoria::games::{Move, Rules};
use lusoria::teach::curriculum::Task;
use lusoria::teach::goals::Goals;
use lusoria::teach::subject;

use super::Find;

#[derive(Clone)]
pub struct Puzzle {
    pub name: String,
    pub grade: u8,
    pub(super) find: Find,
    pub goals: Goals,
    pub answer: Move,
    pub themes: Vec<&'static str>,
    pub difficulty: u32,
}

impl Puzzle {
    /// It has no name or difficulty yet. `None` if the answer is not legal.
    pub(super) fn new(find: Find, grade: u8, goals: Goals, answer: Move) -> Option<Puzzle> {
        let themes = subject(&find.position).themes(&goals, &answer).ok()?;
        Some(Puzzle { name: String::new(), grade, find, goals, answer, themes, difficulty: 0 })
    }

    /// `None` for a line that is no puzzle.
    pub fn read(line: &str) -> Option<Puzzle> {
        let task = Task::read(line).filter(|task| task.kind == "puzzle")?;
        let position = task.rules.parse::<Rules>().ok()?.parse_position(&task.position).ok()?;
        let answer = task.answer.filter(|answer| answer.roll == task.dice)?;
        let find = Find { position, roll: task.dice };
        let grade = task.grade.try_into().ok()?;
        let puzzle = Puzzle::new(find, grade, task.goals.parse().ok()?, answer)?;
        Some(Puzzle { name: task.name, difficulty: task.difficulty, ..puzzle })
    }

    /// What its name ends in.
    pub fn number(&self) -> u32 {
        self.name.rsplit('-').next().and_then(|number| number.parse().ok()).unwrap_or(0)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Puzzle { name, grade, find: Find { position, roll }, goals, answer, .. } = self;
        write!(f, "{name} | {grade} | {} | {position} | {roll} | ", position.rules())?;
        write!(f, "{goals} | {answer} | {} | {}", self.themes.join(" "), self.difficulty)
    }
}

pub enum Line {
    /// Or an empty line.
    Comment(String),
    Puzzle(Box<Puzzle>),
}

pub fn read_lines(file: &Path) -> Result<Vec<Line>> {
    let name = file.display();
    let text = std::fs::read_to_string(file).with_context(|| format!("{name} cannot be read"))?;
    let read = |(line, number): (&str, u32)| {
        if line.trim().is_empty() || line.starts_with('#') {
            return Ok(Line::Comment(line.to_owned()));
        }
        let puzzle = Puzzle::read(line);
        let puzzle = puzzle.with_context(|| format!("line {number} of {name} is not a puzzle"))?;
        Ok(Line::Puzzle(Box::new(puzzle)))
    };
    text.lines().zip(1..).map(read).collect()
}

pub fn read_puzzles(file: &Path) -> Result<Vec<Puzzle>> {
    let puzzle = |line| if let Line::Puzzle(puzzle) = line { Some(*puzzle) } else { None };
    Ok(read_lines(file)?.into_iter().filter_map(puzzle).collect())
}
