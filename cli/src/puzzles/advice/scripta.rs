//! The advice for a race, as tests of a position. A task asks for something that can be counted. Each
//! play that has it must be better than each that has not, and the answer must win more often.

use std::collections::BTreeMap;

use lusoria::ai::Value;
use lusoria::games::scripta::{Play, Points, Position};
use lusoria::games::{self, Game, Place, Roll, Rules, Side};
use lusoria::teach::danger::{risk, throws};
use lusoria::teach::goals::{Goal, Goals, RaceGoal, Verdict};
use lusoria::teach::rollout::{Contest, Margin, chance};
use lusoria::teach::subject;

use super::super::analyse;
use super::{Exercise, Find, Random};

const PLAYS: std::ops::RangeInclusive<usize> = 3..=14;
const MOST_ANSWERS: usize = 3;
/// So early in a game no single play decides much, and whole games would drown it in luck.
const OPENING_MARGIN: Margin = Margin { turns: 12, lead: 25 };
/// A piece that stops short of this point has not really left the start.
const UNDER_WAY: u8 = 4;
/// Good advice should not leave the player losing.
const FAIR_CHANCE: i32 = 400;
/// Before the roll, which adds to it.
const GOOD_LEAD_IN_STEPS: u32 = 8;
const TALL_STACK: u8 = 3;
const START: Place = Place::Point(1);
const US: Side = Side::Light;
const THEM: Side = Side::Dark;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Idea {
    /// A first block shuts the road, on a later row.
    Cut,
    /// A second block is put beside it.
    Wall,
    /// A blot in danger is covered.
    Cover,
    /// Some blot must be left, and one place for it is much safer than the others.
    FewHits,
    /// A tall stack leaves point 1.
    Stack,
    /// The whole stack does.
    WholeStack,
    /// The leader gives up its block, to get home.
    Run,
    /// Only a hit takes the lead.
    Behind,
    /// The leader passes up a hit, to stay safe.
    Ahead,
}

/// Both armies lie along one stretch of the road. `None` if they share a point that they cannot.
pub fn scatter(rules: &str, ideas: &[Idea], random: &mut Random) -> Option<Find> {
    let rules: Rules = rules.parse().ok()?;
    let Rules::Scripta(options) = rules else { return None };
    let has_stack = has_stack(ideas);
    let first = if has_stack { 1 } else { 2 + random.below(24) };
    let length = (10 + random.below(26)).min(37 - first);
    let stacks = if has_stack { [TALL_STACK, random.below(4)] } else { [0, 0] };
    let mut army = |at_start: u8| {
        let mut counts = BTreeMap::from_iter((at_start > 0).then_some((1, at_start)));
        let mut point = first + random.below(length);
        for _ in at_start..options.pieces() {
            // Often a piece joins the one before it, so that there are blocks.
            if random.below(3) > 0 {
                point = first + random.below(length);
            }
            *counts.entry(point).or_insert(0) += 1;
        }
        let stacks: Vec<_> =
            counts.iter().map(|(point, count)| format!("{point}:{count}")).collect();
        stacks.join(",")
    };
    let position =
        rules.parse_position(&format!("{} {} light", army(stacks[0]), army(stacks[1]))).ok()?;
    let roll = Roll::new((0..rules.dice()).map(|_| 1 + random.below(6)))?;
    Some(Find { position, roll })
}

pub fn examine(find: Find, ideas: &[Idea]) -> Option<Exercise> {
    let games::Position::Scripta(start) = &find.position else { return None };
    if !ideas.iter().all(|idea| idea.arises(start)) {
        return None;
    }
    let plays = start.plays(find.roll);
    let follows = |play: &Play| ideas.iter().all(|idea| idea.is_followed(start, &play.after));
    let is_plain = |play: &Play| {
        play.steps.len() == find.roll.len() && play.after.army(US).count(Place::Off) == 0
    };
    if !PLAYS.contains(&plays.len()) || !plays.iter().all(is_plain) {
        return None;
    }
    // A hit is so strong that it would hide any idea that is not about hitting.
    let has_hit = |play: &Play| has_hit(start, &play.after);
    let is_about_hits = ideas.iter().any(|idea| matches!(idea, Idea::Behind | Idea::Ahead));
    if plays.iter().any(has_hit) != is_about_hits || !plays.iter().any(follows) {
        return None;
    }
    let favourite = plays.iter().max_by_key(|play| chance(&play.after))?;
    if chance(&favourite.after) < FAIR_CHANCE || !follows(favourite) {
        return None;
    }

    let mut goals = Goals(Vec::new());
    for goal in ideas.iter().flat_map(|idea| idea.goals(&favourite.after)).map(Goal::Race) {
        if !goals.0.contains(&goal) {
            goals.0.push(goal);
        }
    }
    let verdict = |play: &Play| goals.judge(&find.position, &play.written(find.roll)).ok();
    let (answers, others): (Vec<&Play>, Vec<&Play>) =
        plays.iter().partition(|play| verdict(play) == Some(Verdict::Solved));
    // A mixed puzzle asks for the best play, so it has just one answer.
    let most = if ideas.len() > 1 { 1 } else { MOST_ANSWERS.min(others.len()) };
    let is_tight = |play: &&Play| {
        ideas.iter().all(|idea| idea.goals(&play.after) == idea.goals(&favourite.after))
    };
    if answers.len() > most || !answers.iter().all(|play| follows(play) && is_tight(play)) {
        return None;
    }
    let value = |play: &&Play| looking_ahead(find, play);
    let is_ahead = |value: &dyn Fn(&&Play) -> i32| {
        let gap = answers.iter().map(value).min()? - others.iter().map(value).max()?;
        (gap > margin(ideas).lead).then_some(())
    };
    is_ahead(&|play| chance(&play.after))?;
    is_ahead(&value)?;

    let is_punished =
        |play: &Play| matches!(verdict(play), Some(Verdict::Wrong { reply: Some(_), .. }));
    let tempts = |play: &&Play| ideas[0].is_ignored(start, &play.after, is_punished(play));
    let wrong = others.iter().copied().filter(tempts).max_by_key(value)?.written(find.roll);
    let answer = analyse(find, 1).pop()?.moves.swap_remove(0);
    let is_right = goals.judge(&find.position, &answer) == Ok(Verdict::Solved);
    is_right.then_some(Exercise { goals, answer, wrong })
}

/// Whether the answer beats every wrong play, as a puzzle's must.
pub fn holds_when_played_out(find: Find, ideas: &[Idea], exercise: &Exercise) -> bool {
    let Exercise { goals, answer, .. } = exercise;
    let games::Position::Scripta(start) = &find.position else { return false };
    let plays = start.plays(find.roll);
    let right = goals.answers(&find.position, find.roll);
    let mut rivals: Vec<&Play> =
        plays.iter().filter(|play| !right.contains(&play.written(find.roll))).collect();
    // The strongest is the likeliest to end the work early.
    rivals.sort_by_key(|play| -chance(&play.after));
    let own = plays.iter().find(|play| Ok(play.after) == start.after(answer));
    let rivals = rivals.into_iter().map(|rival: &Play| rival.after).collect();
    own.is_some_and(|own| Contest::new(own.after, rivals, margin(ideas)).finish())
}

/// Every answer must also look that far ahead of every other play.
fn margin(ideas: &[Idea]) -> Margin {
    if has_stack(ideas) { OPENING_MARGIN } else { Margin::WHOLE_GAMES }
}

/// The chance to win against the best reply to every throw.
fn looking_ahead(find: Find, play: &Play) -> i32 {
    match subject(&find.position).appraise(&play.written(find.roll)).map(|line| line.value) {
        Ok(Value::Chance(thousandths)) => thousandths,
        _ => unreachable!("a legal play of a race has a chance"),
    }
}

impl Idea {
    fn arises(self, start: &Position) -> bool {
        let [own, enemy] = [US, THEM].map(|side| start.steps_to_go(side));
        let blocks = start.blocks_ahead(US);
        let leads = own + GOOD_LEAD_IN_STEPS <= enemy;
        match self {
            Idea::Cut => start.army(US).blocks().is_empty(),
            Idea::Wall => !blocks.is_empty() && start.wall(US).is_empty(),
            Idea::Cover | Idea::FewHits => !start.army(US).blots().is_empty(),
            Idea::Stack | Idea::WholeStack => start.army(US).count(START) >= TALL_STACK,
            Idea::Run => {
                let first_home_point = start.options().track().first_home_point();
                leads && blocks.first().is_some_and(|point| point < first_home_point)
            }
            Idea::Behind => own >= enemy + GOOD_LEAD_IN_STEPS,
            Idea::Ahead => leads,
        }
    }

    /// Those that ask for as much as this play has.
    fn goals(self, after: &Position) -> Vec<RaceGoal> {
        let risk = || RaceGoal::Risk(hits(after));
        match self {
            Idea::Cut => vec![RaceGoal::Cut],
            Idea::Wall => vec![RaceGoal::Wall],
            Idea::Cover | Idea::FewHits => vec![risk()],
            Idea::Stack | Idea::WholeStack => vec![RaceGoal::Clear(after.army(US).count(START))],
            Idea::Run => vec![RaceGoal::Run, risk()],
            Idea::Behind | Idea::Ahead => vec![RaceGoal::Lead, risk()],
        }
    }

    fn is_followed(self, start: &Position, after: &Position) -> bool {
        let later_rows = Points::between(12, 34);
        let built = after.army(US).blocks().without(start.army(US).blocks());
        let is_quiet = !has_hit(start, after);
        match self {
            Idea::Cut => is_quiet && !after.blocks_ahead(US).within(later_rows).is_empty(),
            Idea::Wall => is_quiet && !after.wall(US).within(later_rows).is_empty(),
            Idea::Cover => {
                let covers = !built.within(start.army(US).blots()).is_empty();
                is_quiet && covers && hits(after) == 0 && hits(&start.passed()) > 0
            }
            Idea::FewHits => is_quiet && (1..=throws(&(*after).into()) / 5).contains(&hits(after)),
            Idea::Stack => {
                let lingers =
                    !after.army(US).occupied().within(Points::between(1, UNDER_WAY)).is_empty();
                !lingers && after.army(US).count(START) + 2 <= start.army(US).count(START)
            }
            Idea::Run => {
                is_quiet && after.is_home(US) && !keeps_its_block(start, after) && hits(after) == 0
            }
            Idea::WholeStack => after.army(US).count(START) == 0,
            Idea::Behind => !is_quiet && after.steps_to_go(US) < after.steps_to_go(THEM),
            Idea::Ahead => is_quiet && hits(after) == 0,
        }
    }

    /// By a play that would tempt a beginner.
    fn is_ignored(self, start: &Position, after: &Position, is_punished: bool) -> bool {
        match self {
            Idea::Cut | Idea::Wall | Idea::Cover | Idea::Stack => is_punished,
            Idea::WholeStack => is_punished && after.army(US).count(START) > 1,
            Idea::FewHits => hits(after) >= throws(&(*after).into()) / 3,
            Idea::Run => keeps_its_block(start, after),
            Idea::Behind => after.steps_to_go(US) > after.steps_to_go(THEM),
            Idea::Ahead => has_hit(start, after),
        }
    }
}

fn has_stack(ideas: &[Idea]) -> bool {
    ideas.iter().any(|idea| matches!(idea, Idea::Stack | Idea::WholeStack))
}

/// How many throws could hit us.
fn hits(position: &Position) -> u32 {
    risk(&position.with_turn(THEM), US)
}

fn has_hit(start: &Position, after: &Position) -> bool {
    after.steps_to_go(THEM) > start.steps_to_go(THEM)
}

/// The first one in the enemy's way.
fn keeps_its_block(start: &Position, after: &Position) -> bool {
    start.blocks_ahead(US).first().is_some_and(|point| after.army(US).blocks().has(point))
}
