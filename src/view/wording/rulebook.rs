//! The rules in force: named in a line, and written out in full.

use serde::Serialize;
use tsify::Tsify;

use super::{Phrase, message};
use super::{joined, own_text};
use crate::games::{GameKind, Rules, Setting, Side, Source, Standing};
use crate::session::{Preset, Setup};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Section {
    pub title: Phrase,
    pub clauses: Vec<Clause>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Clause {
    pub text: Phrase,
    pub source: Source,
}

/// Every option as a value for messages.
fn values(settings: &[Setting]) -> Vec<(&'static str, Phrase)> {
    let value =
        |text: &str| text.parse::<u32>().map_or_else(|_| text.replace('x', "×").into(), Into::into);
    settings.iter().map(|setting| (setting.key, value(&setting.value))).collect()
}

pub fn sections(setup: &Setup) -> Vec<Section> {
    let game = setup.rules.kind();
    let settings = setup.rules.settings();
    let values = values(&settings);
    let clause = |(id, source)| Clause { text: message(&format!("rule-{id}"), &values), source };
    let section = |&(title, entries)| Section {
        title: say!(&format!("rules-{title}")),
        clauses: setup.rules.clauses(entries).into_iter().map(clause).collect(),
    };
    let mut sections: Vec<Section> = setup.rules.chapters().iter().map(section).collect();
    if let Some(terms) = setup.terms {
        let double = if terms.double { "on" } else { "off" };
        let target = say!("rule-match", to = terms.to, double = double);
        let starts = say!(&format!("rule-{}-match", game.name()));
        let clauses = [(target, Source::Published), (starts, Source::Ruling)];
        let clauses = clauses.map(|(text, source)| Clause { text, source }).to_vec();
        sections.push(Section { title: say!("rules-match"), clauses });
    }
    sections
}

pub fn game_title(game: GameKind) -> Phrase {
    say!(&format!("{}-title", game.name()))
}

pub fn preset(preset: Preset) -> Phrase {
    say!(&format!("preset-{}-{}", preset.game.name(), preset.id))
}

/// "about 5 minutes"
pub fn duration(minutes: u32) -> Phrase {
    match minutes {
        ..90 => say!("duration-minutes", count = minutes),
        _ => say!("duration-hours", count = (minutes + 30) / 60),
    }
}

/// Whose rules these are, and how we know them.
pub fn provenance(rules: Rules) -> Phrase {
    match rules.is_standard() {
        true => say!("rules-intro"),
        false => {
            say!("rules-intro-scholars", after = say!(&format!("ruleset-{}-after", rules.name())))
        }
    }
}

fn named_after(setup: &Setup) -> Option<Preset> {
    Preset::matching(setup).or_else(|| Preset::nearest(setup.usual_rules()))
}

/// "Quick", or the ruleset's name where no preset is near.
pub fn usual_name(setup: &Setup) -> Phrase {
    let of_ruleset = || say!(&format!("ruleset-{}", setup.rules.name()));
    named_after(setup).map_or_else(of_ruleset, preset)
}

/// An exhibit may have its own name for the rules. It tells of a head start too.
pub fn variant(setup: &Setup, is_lesson: bool) -> Phrase {
    if is_lesson {
        return say!("preset-lesson");
    }
    let name = own_text("name", Some(setup.usual_rules()), usual_name(setup));
    match setup.head_start() {
        Some(_) => joined(" · ", vec![name, say!("head-start")]),
        None => name,
    }
}

/// How the game is won, in one sentence.
pub fn aim(rules: Rules) -> Phrase {
    let goal = match rules.start().standing(Side::Light) {
        Standing::Captured { goal: Some(goal), .. } => goal,
        _ => 0,
    };
    say!(&format!("aim-{}", rules.kind().name()), goal = goal)
}

/// An exhibit's caption and credit for the board of these rules.
pub fn caption(rules: Rules) -> Phrase {
    joined(
        " · ",
        ["caption", "credit"].map(|part| own_text(part, Some(rules), Phrase::none())).into(),
    )
}

/// "Quick", and "5 pieces each". The page leaves out a detail that the name has already said.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Brief {
    pub name: Phrase,
    pub details: Vec<Phrase>,
}

/// Beside the board, the two short games go by their names, and by what was changed in them.
/// Their own options would puzzle a child.
pub fn subtitle(setup: &Setup, is_lesson: bool) -> Brief {
    let short_games = [Preset::first, Preset::quick].map(|of| of(setup.rules.kind()));
    let short_game = named_after(setup).filter(|preset| short_games.contains(preset));
    match short_game.filter(|_| setup.terms.is_none()) {
        Some(preset) if preset.rules() == setup.usual_rules() => {
            Brief { name: variant(setup, is_lesson), details: Vec::new() }
        }
        Some(preset) => brief_beyond(&preset.rules().settings(), setup, is_lesson),
        None => brief(setup, is_lesson),
    }
}

pub fn brief(setup: &Setup, is_lesson: bool) -> Brief {
    brief_beyond(&[], setup, is_lesson)
}

/// Leaves out the settings that the name implies.
fn brief_beyond(implied: &[Setting], setup: &Setup, is_lesson: bool) -> Brief {
    let is_implied =
        |own: &Setting| implied.iter().any(|its| its.key == own.key && its.value == own.value);
    let is_named = Preset::matching(setup).is_some_and(|preset| preset.terms() == setup.terms);
    let target = setup.terms.filter(|_| !is_named).map(|terms| say!("new-match", to = terms.to));
    let settings = setup.rules.settings();
    let changed = settings.iter().filter(|setting| setting.is_change());
    let changes = changed.filter(|setting| !is_implied(setting)).map(|setting| {
        let id = if setting.value == "ground" { "ground" } else { setting.key };
        message(&format!("brief-{id}"), &values(&settings))
    });
    Brief { name: variant(setup, is_lesson), details: target.into_iter().chain(changes).collect() }
}
