//! Mines the lessons on how to win, and their puzzles. Each must show its idea: every right move
//! follows the advice, and a tempting move that goes against it fails.

mod latrunculi;
mod recipes;
mod scripta;

use std::io::{self, Write};

use anyhow::{Result, ensure};
use lusoria::games::Move;
use lusoria::teach::goals::Goals;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::Find;
use recipes::{Recipe, named_recipes};

#[derive(clap::Args)]
pub struct Mining {
    /// Only the tasks whose names begin like one of these, such as scripta-advice-2
    names: Vec<String>,
    /// Chooses the positions
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// How many random positions to look through for each task
    #[arg(long, default_value_t = 3_000_000)]
    tries: u32,
}

struct Exercise {
    goals: Goals,
    answer: Move,
    wrong: Move,
}

struct Random(ChaCha8Rng);

impl Random {
    fn below(&mut self, count: u8) -> u8 {
        (self.0.next_u32() % u32::from(count)) as u8
    }
}

impl Mining {
    pub fn run(&self) -> Result<()> {
        let is_wanted = |name: &str| {
            self.names.is_empty() || self.names.iter().any(|start| name.starts_with(start))
        };
        let wanted: Vec<_> =
            (0..).zip(named_recipes()).filter(|(_, (name, _))| is_wanted(name)).collect();
        ensure!(!wanted.is_empty(), "no task has such a name");
        for (index, (name, recipe)) in wanted {
            let first = u64::from(self.seed) << 40 | index << 32;
            let mut seeds = (0..self.tries).map(|number| first | u64::from(number));
            let line = match seeds.find_map(|seed| recipe.mine(seed)) {
                Some((Find { position, roll }, Exercise { goals, answer, wrong })) => {
                    let rules = position.rules();
                    format!(
                        "{name} |  | {rules} | {position} | {roll} | {goals} | {answer} | {wrong}"
                    )
                }
                None => format!("# {name}: none was found"),
            };
            writeln!(io::stdout(), "{line}")?;
        }
        Ok(())
    }
}

impl Recipe {
    fn mine(&self, seed: u64) -> Option<(Find, Exercise)> {
        let mut random = Random(ChaCha8Rng::seed_from_u64(seed));
        let find = match *self {
            Recipe::Fight { size, soldiers, .. } => {
                latrunculi::scatter(size, soldiers, &mut random)
            }
            Recipe::Race { ideas, rules } => scripta::scatter(rules, ideas, &mut random),
        }?;
        let exercise = self.examine(find)?;
        let is_proved = match *self {
            Recipe::Fight { .. } => true,
            Recipe::Race { ideas, .. } => scripta::holds_when_played_out(find, ideas, &exercise),
        };
        is_proved.then_some((find, exercise))
    }

    fn examine(&self, find: Find) -> Option<Exercise> {
        match *self {
            Recipe::Fight { ideas, .. } => latrunculi::examine(find, ideas),
            Recipe::Race { ideas, .. } => scripta::examine(find, ideas),
        }
    }
}

#[cfg(test)]
mod tests {
    use lusoria::games::Rules;
    use lusoria::teach::curriculum::Task;

    use super::*;

    const SHIPPED: &str = include_str!("../../../../www/tasks/advice.txt");

    fn shipped() -> impl Iterator<Item = (Task, Find)> {
        SHIPPED.lines().filter_map(Task::read).map(|task| {
            let rules: Rules = task.rules.parse().unwrap();
            let position = rules.parse_position(&task.position).unwrap();
            let roll = task.dice;
            (task, Find { position, roll })
        })
    }

    #[test]
    fn each_shipped_position_shows_the_idea_that_its_name_promises() {
        assert_eq!(shipped().count(), named_recipes().count());
        let mut failing = Vec::new();
        for ((task, find), (name, recipe)) in shipped().zip(named_recipes()) {
            assert_eq!(task.name, name);
            let goals = recipe.examine(find).map(|exercise| exercise.goals.to_string());
            if goals != Some(task.goals) {
                failing.push(name);
            }
        }
        assert_eq!(failing, [""; 0]);
    }

    #[test]
    fn a_position_does_not_pass_for_another_idea() {
        let named = |wanted: &str| named_recipes().find(|(name, _)| name == wanted).unwrap().1;
        for (shown, other) in [
            ("latrunculi-advice-1-1", "latrunculi-advice-5-2"),
            ("latrunculi-advice-2-2", "latrunculi-advice-4-1"),
            ("latrunculi-advice-5-1", "latrunculi-advice-5-2"),
            ("scripta-advice-4-1", "scripta-advice-3-1"),
            ("scripta-advice-5-1", "scripta-advice-5-2"),
        ] {
            let (_, find) = shipped().find(|(task, _)| task.name == shown).unwrap();
            assert!(named(other).examine(find).is_none(), "{shown} passes for {other}");
        }
    }
}
