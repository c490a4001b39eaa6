//! The puzzles that were made of a player's own mistakes.

use super::store::{Kind, Store};
use super::{State, class_state, progress, puzzles};
use crate::games::{Move, Rules, Side};
use crate::teach::curriculum::Task;
use crate::teach::goals::Goals;

/// Under each puzzle's name, when it was made and its line.
pub const MISTAKES: Kind = Kind::personal("mistakes");
/// Of both games together. The oldest make room.
pub const MOST_KEPT: usize = 60;

/// The latest first.
pub fn read(store: &Store) -> Vec<Task> {
    let mut puzzles = all(store);
    puzzles.truncate(MOST_KEPT);
    puzzles
}

/// A merge with a backup may have left more than are kept.
fn all(store: &Store) -> Vec<Task> {
    let dated = |text: &String| {
        let (date, line) = text.split_once(' ')?;
        Some((date.parse::<u64>().ok()?, checked(line)?))
    };
    let mut puzzles: Vec<_> = store.texts(&MISTAKES).values().filter_map(dated).collect();
    puzzles.sort_by_cached_key(|&(date, _)| u64::MAX - date);
    puzzles.into_iter().map(|(_, puzzle)| puzzle).collect()
}

/// A line that can be put on the board.
fn checked(line: &str) -> Option<Task> {
    let task = Task::read(line).filter(|task| task.name.contains("-mistake-"))?;
    let position = task.rules.parse::<Rules>().ok()?.parse_position(&task.position).ok()?;
    let is_legal = |turn: &Option<Move>| {
        turn.as_ref().is_some_and(|turn| turn.roll == task.dice && position.try_play(turn).is_ok())
    };
    let has_goals = task.goals.parse::<Goals>().is_ok();
    (has_goals && is_legal(&task.answer) && is_legal(&task.played)).then_some(task)
}

/// One that is here already stays as it is.
pub fn keep(store: &mut Store, line: &str, now: f64) {
    let is_new = |task: &Task| !store.texts(&MISTAKES).contains_key(&task.name);
    let Some(task) = checked(line).filter(is_new) else { return };
    store.put_text(&MISTAKES, &task.name, &format!("{} {line}", now as u64));
    for old in all(store).iter().skip(MOST_KEPT) {
        store.remove(&MISTAKES, &old.name);
        progress::forget_task(store, &old.name);
    }
}

/// The sides that this tab's player had in the open game. A pupil or a kiosk's visitor is someone else.
pub fn own_sides(state: &State) -> Vec<Side> {
    let Some(game) = &state.game else { return Vec::new() };
    let is_in_class = !state.class.table.is_empty()
        || class_state::pupils_games(&state.store).contains_key(&game.id);
    if is_in_class || state.launch.has_visitors() || !puzzles::are_kept(state) {
        return Vec::new();
    }
    let seated = game.labels.seated();
    let has_no_names = seated.light.is_none() && seated.dark.is_none();
    let is_own = |&side: &Side| has_no_names || seated[side].as_ref() == Some(&state.player);
    game.controller.session().setup().people().filter(is_own).collect()
}
