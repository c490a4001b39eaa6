//! Every lesson and puzzle that is shipped.

use std::collections::HashSet;

use lusoria::app::Cell;
use lusoria::app::controller::{Controller, Notice};
use lusoria::app::controller::{computer, demonstration, moving, task, typing};
use lusoria::app::preferences::Preferences;
use lusoria::games::{Move, Position, Refusal, Roll, Side};
use lusoria::session::{Seed, Session, Setup};
use lusoria::teach::analysis::Analysis;
use lusoria::teach::goals::{Goals, Verdict};
use lusoria::teach::proof::Claim;
use lusoria::teach::{curriculum, subject};

use super::{in_brief, position};

const LESSONS: &str = include_str!("../../../www/tasks/lessons.txt");
const PUZZLES: &str = include_str!("../../../www/tasks/puzzles.txt");
const DAILY: &str = include_str!("../../../www/tasks/daily.txt");

pub(super) struct Task {
    pub name: &'static str,
    pub position: Position,
    pub roll: Roll,
    pub goals: Goals,
    /// An answer, and in a lesson a wrong try.
    pub tries: Vec<Move>,
    themes: String,
}

/// Less the games that end the lessons.
pub(super) fn tasks(file: &'static str) -> Vec<Task> {
    let rows = file.lines().filter(|line| !line.starts_with('#'));
    let task = |line: &'static str| {
        let columns: Vec<_> = line.split('|').map(str::trim).collect();
        let [name, _, rules, start, dice, goals, ref tries @ ..] = columns[..] else { return None };
        let (tries, themes) = tries.split_at(if name.contains("puzzle") { 1 } else { tries.len() });
        let tries: Vec<Move> = tries.iter().map(|text| text.parse().unwrap()).collect();
        (!tries.is_empty()).then(|| Task {
            name,
            position: position(rules, start),
            roll: dice.parse().unwrap(),
            goals: goals.parse().unwrap(),
            tries,
            themes: themes.first().copied().unwrap_or_default().to_owned(),
        })
    };
    rows.filter_map(task).collect()
}

/// Enters a try step by step, as a pupil would.
pub(super) fn tried(task: &Task, turn: &Move) -> Controller {
    let mut controller =
        Controller::new(Session::new(Setup::default(), Seed(0)), Preferences::default(), true);
    task::begin(&mut controller, task.position, task.roll);
    controller.advance(0.0);
    assert!(controller.session().game().plies().is_empty(), "{} plays itself", task.name);
    turn.steps.iter().for_each(|step| typing::type_move(&mut controller, &step.to_string()));
    controller
}

#[test]
fn each_lesson_takes_its_answer_and_gives_a_reason_for_its_wrong_try() {
    let lessons = tasks(LESSONS);
    assert_eq!(lessons.len(), 22 + 19);
    for lesson in &lessons {
        let verdict = |controller: &Controller| {
            let ply = controller.session().game().plies().first()?;
            lesson.goals.judge(&lesson.position, &ply.turn).ok()
        };
        let [right, wrong] = [0, 1].map(|index| tried(lesson, &lesson.tries[index]));
        assert_eq!(verdict(&right), Some(Verdict::Solved), "{}", lesson.name);
        let is_refused = matches!(wrong.notice(), Some(Notice::Refused(_)));
        assert!(
            is_refused || matches!(verdict(&wrong), Some(Verdict::Wrong { .. })),
            "{}",
            lesson.name
        );
        assert_eq!(lesson.goals.to_string().parse().as_ref(), Ok(&lesson.goals));
    }
}

#[test]
fn a_task_waits_for_its_reply_and_can_be_closed() {
    let lesson = &tasks(LESSONS)[0];
    let mut controller = tried(lesson, &lesson.tries[1]);
    controller.advance(1e9);
    assert!(computer::question(&controller).is_none() && controller.undo().is_err());
    task::show_move(&mut controller, "a6-a5".parse().unwrap(), false);
    moving::tap(&mut controller, Cell::of(Side::Light, "b5".parse().unwrap()));
    assert_eq!((controller.session().game().plies().len(), controller.hand.selected()), (2, None));
}

#[test]
fn a_demonstration_changes_the_picture_only_and_ends_by_itself() {
    let lesson = &tasks(LESSONS)[0];
    let mut controller = tried(lesson, &Move::default());
    demonstration::demonstrate(&mut controller, lesson.position, vec![lesson.tries[0].clone()]);
    let (mut now, mut pictures) = (0.0, Vec::new());
    controller.advance(now);
    while let Some(then) = controller.next_change() {
        assert!(controller.is_demonstrating());
        pictures
            .extend(controller.animation_step(now).map(|(step, _)| step.snapshot.stacks.clone()));
        now = then;
        controller.advance(now);
    }
    assert_eq!(
        pictures.last(),
        Some(&lesson.position.try_play(&lesson.tries[0]).unwrap().stacks())
    );
    assert!(!controller.is_demonstrating() && controller.session().position() == &lesson.position);
}

#[test]
fn each_puzzle_is_solved_against_the_best_defence_and_has_wrong_answers() {
    let puzzles = tasks(PUZZLES);
    let of = |game| puzzles.iter().filter(|puzzle| puzzle.name.starts_with(game)).count();
    assert!(of("latrunculi") >= 60 && of("scripta") >= 30);
    assert_eq!(["piso", "seneca", "tabula"].map(of), [12; 3]);
    for Task { name, position, roll, goals, tries, .. } in puzzles {
        let answers = goals.answers(&position, roll);
        assert!(
            answers.contains(&tries[0]) && answers.len() < position.legal_moves(roll).len(),
            "{name}"
        );
        let (mut position, mut goals, mut turn) = (position, goals, tries[0].clone());
        while let Verdict::GoOn { reply, left } = goals.judge(&position, &turn).unwrap() {
            (position, goals) = (position.try_play(&turn).unwrap().try_play(&reply).unwrap(), left);
            turn = goals.answers(&position, roll).pop().expect(name);
        }
        assert_eq!(goals.judge(&position, &turn), Ok(Verdict::Solved), "{name}");
    }
}

#[test]
fn a_year_of_daily_puzzles_differ_and_each_puzzle_has_the_themes_that_are_proved_of_it() {
    let all: Vec<Task> = [DAILY, PUZZLES].into_iter().flat_map(tasks).collect();
    let positions: HashSet<_> =
        all.iter().map(|task| format!("{} {}", task.position, task.roll)).collect();
    assert_eq!((tasks(DAILY).len(), positions.len()), (367, all.len()));
    for Task { name, position, goals, tries, themes, .. } in all {
        assert_eq!(
            subject(&position).themes(&goals, &tries[0]).unwrap().join(" "),
            themes,
            "{name}"
        );
        assert!(!themes.is_empty(), "{name}");
    }
}

#[test]
fn the_daily_puzzles_take_their_answers() {
    // Those of three moves take long to prove again, so one in ten is.
    for (index, Task { name, position, goals, tries, .. }) in tasks(DAILY).into_iter().enumerate() {
        if !goals.to_string().ends_with("in 3") || index % 10 == 0 {
            assert!(
                !matches!(goals.judge(&position, &tries[0]).unwrap(), Verdict::Wrong { .. }),
                "{name}"
            );
        }
    }
}

#[test]
fn a_wrong_try_in_a_race_is_told_how_it_differs_from_the_best() {
    let (mut tries, mut unclear) = (0, 0);
    for Task { position, roll, goals, .. } in
        tasks(PUZZLES).into_iter().filter(|task| !task.roll.is_empty())
    {
        for turn in position.legal_moves(roll) {
            let Ok(Verdict::Wrong { why, .. }) = goals.judge(&position, &turn) else { continue };
            (tries, unclear) = (tries + 1, unclear + usize::from(why.id == "fault-unclear"));
        }
    }
    assert!(tries > 400 && 20 * unclear < tries, "{unclear} of {tries}");
}

/// The most that the side to move can be sure of, by trying every move and every reply.
pub(super) fn sure_gain(position: &Position, moves: u8) -> i32 {
    const WON: i32 = 99;
    let each = |position: &Position| -> Vec<(i32, Position)> {
        let lead = |later: &Position| -> i32 {
            let free = later.stacks().into_iter().filter(|stack| !stack.piece.held);
            free.map(|stack| if stack.piece.side == position.turn() { 1 } else { -1 }).sum()
        };
        let after = |turn: &Move| position.try_play(turn).unwrap();
        let moves = position.legal_moves(Roll::NONE);
        moves.iter().map(after).map(|after| (lead(&after) - lead(position), after)).collect()
    };
    let value = |(taken, after): (i32, Position)| {
        let replies = each(&after);
        let at_once = replies.iter().map(|(lost, _)| -lost).min();
        let later = replies
            .iter()
            .filter(|_| moves > 1)
            .map(|(lost, next)| sure_gain(next, moves - 1) - lost)
            .min();
        at_once.max(later).map_or(WON, |rest| taken + rest)
    };
    each(position).into_iter().map(value).max().unwrap_or(-WON)
}

#[test]
fn the_proof_agrees_with_a_search_that_takes_no_short_cuts() {
    let mut gains = Vec::new();
    for lesson in tasks(LESSONS).into_iter().filter(|lesson| lesson.position.chore().is_none()) {
        let Position::Latrunculi(board) = &lesson.position else { continue };
        for moves in [1, 2] {
            let most = sure_gain(&lesson.position, moves);
            (-1..4).for_each(|gain| {
                assert_eq!(Claim { gain, moves }.holds(board), gain <= most, "{}", lesson.name)
            });
            gains.push(most);
        }
    }
    assert!([0, 1, 2].iter().all(|gain| gains.contains(gain)));
}

#[test]
fn a_wrong_try_is_told_the_rule_that_it_overlooked() {
    let lessons = tasks(LESSONS);
    for (name, turn, expected) in [
        ("latrunculi-4", "d1-d5", "miss-pair c5"),
        ("latrunculi-5", "e1-e3", "miss-edge f3"),
        ("latrunculi-8", "d1-d5", "fault-taken d5"),
        ("latrunculi-10", "c1-c4", "miss-dux c5"),
        ("scripta-8", "642 6:20-26 4:22-26 2:25-27", "miss-block 25"),
        ("tabula-2", "521 1:20-21 2:21-23 5:23-off", "miss-bear-off"),
        ("piso-2", "a5-a4", "miss-in-corner"),
        ("kowalski-1", "b1-b5", "miss-in-corner"),
        ("bell-4", "a1-a2", "miss-by-corner"),
    ] {
        let lesson = lessons.iter().find(|lesson| lesson.name == name).unwrap();
        let verdict = lesson.goals.judge(&lesson.position, &turn.parse().unwrap());
        let Ok(Verdict::Wrong { why, .. }) = verdict else { panic!("{name} takes {turn}") };
        assert_eq!(in_brief(&why), expected.trim_end());
    }
}

#[test]
fn no_try_at_a_lesson_is_given_a_reason_from_other_rules() {
    for Task { name, position, roll, goals, .. } in tasks(LESSONS) {
        let foreign: &[&str] = match name {
            "piso-2" | "kowalski-1" => &["miss-capture", "miss-edge a6", "miss-by-corner"],
            "bell-4" => &["miss-capture", "miss-in-corner"],
            _ if roll.is_empty() => &["miss-bear-off", "miss-hit"],
            _ => &["miss-win", "miss-capture"],
        };
        for turn in position.legal_moves(roll) {
            let Ok(Verdict::Wrong { why, .. }) = goals.judge(&position, &turn) else { continue };
            assert!(!foreign.contains(&in_brief(&why).as_str()), "{name}: {turn} gets {why:?}");
        }
    }
}

#[test]
fn the_coach_ranks_an_answer_first_in_a_puzzle() {
    let disagrees = |task: &Task| {
        let lines = Analysis::new(&task.position, task.roll).finish();
        matches!(task.goals.judge(&task.position, &lines[0].moves[0]), Ok(Verdict::Wrong { .. }))
    };
    // Those of Latrunculi take longer, so one in six is tried.
    let is_tried = |(index, task): &(usize, Task)| !task.roll.is_empty() || index % 6 == 0;
    let tried = tasks(PUZZLES).into_iter().enumerate().filter(is_tried).map(|(_, task)| task);
    let names: Vec<_> = tried.filter(disagrees).map(|task| task.name).collect();
    // These ask for a safe play, which is exact, where the coach would rather take a risk.
    let scripta = [1, 5, 7, 8, 12].map(|number| format!("scripta-puzzle-{number}"));
    let tabula = [3, 4].map(|number| format!("tabula-puzzle-{number}"));
    assert_eq!(names, [&scripta[..], &tabula[..]].concat());
}

#[test]
fn a_second_tap_is_about_the_piece_that_was_refused_and_not_the_one_picked_up_for_the_player() {
    let lesson = tasks(LESSONS).into_iter().find(|lesson| lesson.name == "scripta-3").unwrap();
    let mut controller = tried(&lesson, &Move::default());
    for place in ["6", "8"] {
        moving::tap(&mut controller, Cell::of(Side::Light, place.parse().unwrap()));
    }
    assert_eq!(controller.notice(), Some(&Notice::Refused(Refusal::BlockInTheWay(7))));
}

#[test]
fn the_page_reads_every_task_and_finds_its_answer_among_the_solutions() {
    let lines = [LESSONS, PUZZLES].into_iter().flat_map(str::lines);
    let read: Vec<_> = lines.filter_map(curriculum::Task::read).collect();
    assert_eq!(read.len(), 24 + 19 + 108 + 36);
    let named = |name: &str| read.iter().find(|task| task.name == name).unwrap();
    assert_eq!(named("scripta-1").target, Some("16".parse().unwrap()));
    assert_eq!(named("latrunculi-12").opponent.as_deref(), Some("0"));
    for task in read.iter().filter(|task| task.opponent.is_none() && task.moves < 3) {
        let (start, goals) = (position(&task.rules, &task.position), task.goals.parse::<Goals>());
        let wanted = start.try_play(task.answer.as_ref().unwrap());
        let lines = goals.unwrap().solutions(&start, task.dice);
        assert!(lines.iter().any(|line| start.try_play(&line[0]) == wanted), "{}", task.name);
        assert!(lines.iter().all(|line| line.len() % 2 == 1), "{}", task.name);
    }
}
