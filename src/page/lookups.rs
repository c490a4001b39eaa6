//! What the page can ask with no element: about rules, positions, moves, links and attributes.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::intents::Refused;
use super::picture::Picture;
use super::roads::{self, StopFacts};
use crate::app::import::LONGEST_BACKUP;
use crate::app::launch::Attributes;
use crate::app::roads::Stop;
use crate::games::{
    GameKind, Listing, Move, Piece, Place, Preset, RULESET, Rules, Setting, Stack, Values,
};
use crate::opponents::Opponent;
use crate::session::{Setup, class_links_in, is_link};
use crate::teach::curriculum::Task;
use crate::view::illustration::Illustration;
use crate::view::layout::rows_and_columns;
use crate::view::wording::rulebook::{self, Section};
use crate::view::wording::{Phrase, causes, moves, speech, terms};

/// Each has the [`Found`] of the same name.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Lookup {
    Launch(Box<Attributes>),
    /// Rules as an exhibit has them, which may be wrong.
    RulesForm(String),
    /// Rules, and an option's key and value.
    WithOption(Rules, String, String),
    Presets(()),
    Rulesets(()),
    Opponents(()),
    Rulebook(Rules),
    /// Without a position, the usual start.
    Description(Picture),
    Place(Place),
    Move(Move),
    /// The lines of the files in `www/tasks`.
    Tasks(String),
    /// Of both roads.
    Stops(()),
    Links(String),
    /// In bytes.
    LargestImport(()),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Found {
    Launch(LaunchFacts),
    RulesForm(CheckedRules),
    WithOption(Rules),
    Presets(Vec<NamedRules>),
    Rulesets(Vec<Ruleset>),
    /// Weakest first.
    Opponents(Vec<OpponentFacts>),
    Rulebook(Vec<Section>),
    Description(Description),
    Place(Phrase),
    Move(WordedMove),
    /// Those of the lines, and then the games that a teacher can set.
    Tasks(Vec<Task>),
    Stops(Vec<StopFacts>),
    Links(Links),
    LargestImport(usize),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LaunchFacts {
    /// Equal for attributes that lead to the same stored game. Faulty ones have none.
    identity: Option<String>,
    /// What a kiosk plays by itself, in turn.
    demonstrated: Vec<Rules>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum CheckedRules {
    Form(RulesForm),
    Fault(Phrase),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RulesForm {
    /// As they are written everywhere else.
    rules: Rules,
    game: GameKind,
    ruleset: &'static str,
    /// Of the preset that they are, or were changed from, or else of the ruleset.
    name: Phrase,
    rows: u8,
    columns: u8,
    is_race: bool,
    options: Vec<RulesOption>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RulesOption {
    key: &'static str,
    value: String,
    /// Empty for a long range of numbers, which is typed and not picked.
    values: Vec<String>,
    /// The least and the greatest, if it is a number.
    range: Option<[u16; 2]>,
    /// Whether each value has a message.
    is_worded: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NamedRules {
    name: Phrase,
    rules: Rules,
    /// Otherwise it only names what an older exhibit holds.
    is_offered: bool,
}

#[derive(Serialize, Tsify)]
pub struct Ruleset {
    name: &'static str,
    game: GameKind,
    rules: Rules,
    example: Picture,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Description {
    game: GameKind,
    ruleset: &'static str,
    dice_count: usize,
    /// Those of the ruleset's own board.
    letters: Option<&'static str>,
    /// Whose rules these are.
    provenance: Phrase,
    position: String,
    armies: Phrase,
    pieces: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct OpponentFacts {
    id: Opponent,
    name: &'static str,
    level: f64,
}

impl From<Opponent> for OpponentFacts {
    fn from(opponent: Opponent) -> OpponentFacts {
        OpponentFacts { id: opponent, name: opponent.name(), level: opponent.level().value() }
    }
}

#[derive(Serialize, Tsify)]
pub struct WordedMove {
    /// "bar-1, 1-7"
    brief: Phrase,
    /// "From a2 to a5."
    full: Phrase,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Links {
    has_game: bool,
    /// Those for the teacher's kit, mended, one on each line.
    for_class: String,
}

const LONGEST_LIST: usize = 40;

pub fn look_up(lookup: Lookup) -> Result<Found, Refused> {
    Ok(match lookup {
        Lookup::Launch(attributes) => Found::Launch(launch_facts(&attributes)),
        Lookup::RulesForm(text) => Found::RulesForm(match text.parse() {
            Ok(rules) => CheckedRules::Form(rules_form(rules)),
            Err(error) => CheckedRules::Fault(causes::bad_rules(&error)),
        }),
        Lookup::WithOption(rules, key, value) => Found::WithOption(rules.with(&key, &value)?),
        Lookup::Presets(()) => {
            let named = |preset: Preset| NamedRules {
                name: rulebook::preset(preset),
                rules: preset.rules(),
                is_offered: preset.is_offered,
            };
            let all = GameKind::BOTH.into_iter().flat_map(Preset::of);
            Found::Presets(all.filter(|preset| preset.scored_to.is_none()).map(named).collect())
        }
        Lookup::Rulesets(()) => Found::Rulesets(Listing::all().map(ruleset).collect()),
        Lookup::Opponents(()) => Found::Opponents(Opponent::all().map(Into::into).collect()),
        Lookup::Rulebook(rules) => Found::Rulebook(rulebook::sections(&Setup::new(rules))),
        Lookup::Description(picture) => Found::Description(describe(&picture)?),
        Lookup::Place(place) => Found::Place(terms::place(place)),
        Lookup::Move(turn) => Found::Move(WordedMove {
            brief: moves::steps_for_a_sentence(&turn),
            full: moves::steps_in_full(&turn),
        }),
        Lookup::Tasks(lines) => {
            Found::Tasks(lines.lines().filter_map(Task::read).chain(Task::games()).collect())
        }
        Lookup::Stops(()) => Found::Stops(Stop::all().map(roads::facts).collect()),
        Lookup::Links(text) => {
            Found::Links(Links { has_game: is_link(&text), for_class: class_links_in(&text) })
        }
        Lookup::LargestImport(()) => Found::LargestImport(LONGEST_BACKUP),
    })
}

pub(super) fn single_game_presets() -> impl Iterator<Item = Preset> {
    let offered = GameKind::BOTH.into_iter().flat_map(Preset::offered);
    offered.filter(|preset| preset.scored_to.is_none())
}

pub(super) fn options_of(rules: Rules) -> Vec<RulesOption> {
    let option = |Setting { key, value, values, .. }| {
        let range = if let Values::Number(range) = &values { Some(range.clone()) } else { None };
        let is_typed = range.as_ref().is_some_and(|range| range.len() > LONGEST_LIST);
        RulesOption {
            key,
            value,
            range: range.map(|range| [*range.start(), *range.end()]),
            is_worded: matches!(values, Values::Words(_)),
            values: if is_typed { Vec::new() } else { values.list() },
        }
    };
    rules.settings().into_iter().filter(|setting| setting.key != RULESET).map(option).collect()
}

fn launch_facts(attributes: &Attributes) -> LaunchFacts {
    let checked = attributes.check().ok();
    let identity = checked.as_ref().map(|launch| launch.identity());
    let launch = checked.unwrap_or_default();
    let lesson = attributes.lesson.as_deref().unwrap_or_default();
    let taught = Listing::all()
        .find(|listing| launch.offered.is_empty() && lesson.starts_with(listing.name));
    let demonstrated =
        taught.map_or_else(|| launch.first_choices(), |listing| vec![listing.first().rules()]);
    LaunchFacts { identity, demonstrated }
}

fn rules_form(rules: Rules) -> RulesForm {
    let [rows, columns] = rows_and_columns(&rules);
    RulesForm {
        rules,
        game: rules.kind(),
        ruleset: rules.name(),
        name: rulebook::usual_name(&Setup::new(rules)),
        rows,
        columns,
        is_race: rules.has_dice(),
        options: options_of(rules),
    }
}

fn ruleset(listing: &Listing) -> Ruleset {
    let rules = listing.full_game().rules();
    Ruleset {
        name: rules.name(),
        game: rules.kind(),
        rules,
        example: Illustration::lesson(listing).into(),
    }
}

fn describe(picture: &Picture) -> Result<Description, Refused> {
    let rules = picture.rules;
    let position = picture.illustration()?.map_or_else(|| rules.start(), |shown| shown.position);
    let stacks = position.stacks();
    let pieces = |&Stack { place, piece, count }: &Stack| {
        // A dux that is still to be placed is the last of those who wait.
        let has_dux = piece.dux || place == Place::Wait && rules.has_dux();
        (1..=count).map(move |number| Piece { dux: has_dux && number == count, ..piece })
    };
    Ok(Description {
        game: rules.kind(),
        ruleset: rules.name(),
        dice_count: rules.dice(),
        letters: rules.letters(),
        provenance: rulebook::provenance(rules),
        position: position.to_string(),
        armies: speech::armies(&stacks),
        pieces: stacks.iter().flat_map(pieces).collect(),
    })
}
