//! The lessons and puzzles of `www/tasks`, and the games that a teacher can set.

use super::goals::{Goal, Goals, RaceGoal};
use super::proof::Claim;
use crate::games::{GameKind, Move, Outcome, Place, Position, Preset, Reason, Roll, Rules, Side};
use crate::opponents::Opponent;

/// How a game's name ends, and who then plays Dark. Stored names have `0` for a second pupil.
const PLAYERS: [(&str, &str); 5] =
    [("00", "0"), ("1", "1"), ("2", "2"), ("3", "3"), ("0", "human")];
/// A name's second word, where that says what kind of task it is.
const NAMED_KINDS: [&str; 3] = ["puzzle", "advice", "practice"];
/// The puzzles of this idea mix the five others, and do not say which one is needed.
const MIXED: u32 = 6;
/// Of both sides.
const LEAST_MOVES: usize = 10;

/// A game that is resigned or agreed drawn after only a few moves was not really played.
pub fn is_given_up(outcome: Outcome, moves: usize) -> bool {
    let is_by_choice =
        matches!(outcome.reason, Reason::Resign | Reason::ResignDouble | Reason::Agreed);
    is_by_choice && moves < LEAST_MOVES
}

#[derive(Default)]
#[cfg_attr(feature = "border", derive(serde::Serialize, tsify::Tsify))]
pub struct Task {
    pub name: String,
    /// `advice` is a position of a lesson on how to win, and `practice` a puzzle on its idea.
    #[cfg_attr(
        feature = "border",
        tsify(type = "'lesson' | 'puzzle' | 'advice' | 'practice' | 'game' | 'page' | 'own'")
    )]
    pub kind: &'static str,
    #[cfg_attr(feature = "border", tsify(type = "GameKind"))]
    pub game: &'static str,
    /// The ruleset that a lesson or a puzzle teaches. For a whole game, the game.
    pub course: &'static str,
    /// Among its course's lessons or puzzles, or those of its idea.
    pub number: u32,
    /// Which piece of advice it is about, from 1. It is 0 for other kinds.
    pub idea: u32,
    pub grade: u32,
    /// Of a puzzle, on the scale of the ratings. It is 0 for other kinds.
    pub difficulty: u32,
    pub rules: String,
    pub position: String,
    pub dice: Roll,
    pub goals: String,
    /// The message that asks for a puzzle's goal, and the two numbers in it.
    pub demand: &'static str,
    pub gain: i32,
    pub moves: u8,
    /// Light's and dark's steps to go, where the task is about who leads.
    pub steps: Vec<u32>,
    /// Where a piece is to go.
    pub target: Option<Place>,
    pub answer: Option<Move>,
    /// Where the puzzle is a player's own mistake, what they played.
    pub played: Option<Move>,
    /// Of a puzzle, the most striking first.
    pub themes: Vec<String>,
    /// Whether the pieces that it leaves in danger are what it is about.
    #[cfg_attr(feature = "border", serde(rename = "showsDangers"))]
    pub shows_dangers: bool,
    /// These are for a whole game. One that is withdrawn only opens old class links.
    /// The opponent is a level, an id or `human`, like the attribute `dark`.
    pub opponent: Option<String>,
    pub preset: Option<&'static str>,
    #[cfg_attr(feature = "border", serde(rename = "isWithdrawn"))]
    pub is_withdrawn: bool,
    /// Whether ground decides between equal armies at a tournament's bell.
    #[cfg_attr(feature = "border", serde(rename = "hasGround"))]
    pub has_ground: bool,
}

impl Task {
    /// `None` for a comment.
    pub fn read(line: &str) -> Option<Task> {
        let mut columns = line.split('|').map(str::trim);
        let [name, grade, rules, position, dice, goals, answer, themes, difficulty, played] =
            std::array::from_fn(|_| columns.next().unwrap_or_default());
        let ruleset: Rules = rules.parse().ok()?;
        let mut parts = name.split('-').skip(1);
        let named_kind =
            parts.next().map(|word| if word == "mistake" { "puzzle" } else { word })?;
        let kind = NAMED_KINDS.into_iter().find(|&kind| kind == named_kind).unwrap_or("lesson");
        let is_puzzle = kind == "puzzle";
        let is_about_advice = matches!(kind, "advice" | "practice");
        let mut task = Task {
            name: name.to_owned(),
            kind,
            game: ruleset.kind().name(),
            course: ruleset.name(),
            number: name.rsplit('-').next()?.parse().ok()?,
            idea: if is_about_advice { parts.next()?.parse().ok()? } else { 0 },
            grade: grade.parse().unwrap_or_default(),
            difficulty: difficulty.parse().unwrap_or_default(),
            rules: rules.to_owned(),
            position: position.to_owned(),
            dice: dice.parse().ok()?,
            goals: goals.to_owned(),
            demand: "puzzle-best",
            answer: answer.parse().ok(),
            played: played.parse().ok(),
            themes: themes.split_whitespace().filter(|_| is_puzzle).map(str::to_owned).collect(),
            opponent: goals.strip_prefix("game ").map(str::to_owned),
            ..Task::default()
        };
        match goals.parse().as_ref().map(|Goals(goals)| &goals[0]) {
            Ok(&(Goal::Reach(place) | Goal::Block(place))) => task.target = Some(place),
            Ok(Goal::Win) if task.answer.as_ref()?.steps.last()?.to == Place::Off => {
                task.target = Some(Place::Off);
            }
            Ok(Goal::Blots(_)) => task.shows_dangers = true,
            Ok(Goal::Safe) if !ruleset.has_dice() => task.demand = "demand-save",
            Ok(Goal::Safe) => task.demand = "puzzle-safe",
            Ok(&Goal::Race(goal)) if task.idea != MIXED => {
                task.demand = demand(goal);
                if let (RaceGoal::Lead | RaceGoal::Run, Ok(Position::Scripta(start))) =
                    (goal, ruleset.parse_position(position))
                {
                    task.steps = Side::BOTH.map(|side| start.steps_to_go(side)).to_vec();
                }
            }
            Ok(Goal::Gain(claim)) => {
                task.demand = if claim.gain == Claim::WIN { "puzzle-win" } else { "puzzle-gain" };
                (task.gain, task.moves) = (claim.gain, claim.moves);
            }
            _ => {}
        }
        Some(task)
    }

    /// Each variant that is a single game, against each of [`PLAYERS`] and each opponent.
    pub fn games() -> impl Iterator<Item = Task> {
        let presets = GameKind::BOTH.into_iter().flat_map(Preset::of);
        presets.filter(|preset| preset.scored_to.is_none()).flat_map(|preset| {
            let opponents = Opponent::all().map(|opponent| (opponent.id(), opponent.id()));
            PLAYERS.into_iter().chain(opponents).map(move |(ending, opponent)| Task {
                name: format!("{}-game-{}-{ending}", preset.game.name(), preset.id),
                kind: "game",
                game: preset.game.name(),
                course: preset.game.name(),
                is_withdrawn: !preset.is_offered,
                has_ground: preset.rules().has_ground(),
                rules: preset.rules().to_string(),
                opponent: Some(opponent.to_owned()),
                preset: Some(preset.id),
                ..Task::default()
            })
        })
    }
}

fn demand(goal: RaceGoal) -> &'static str {
    match goal {
        RaceGoal::Cut => "demand-cut",
        RaceGoal::Wall => "demand-wall",
        RaceGoal::Risk(0) => "puzzle-safe",
        RaceGoal::Risk(_) => "demand-risk",
        RaceGoal::Clear(_) => "demand-clear",
        RaceGoal::Run => "demand-run",
        RaceGoal::Lead => "demand-lead",
    }
}
