//! What each game offers to someone who is choosing one: named variants, and pictures.

use super::{GameKind, Place, Position, RULESET, Roll, Rules, valid};

const VALID: &str = "the catalogues are tested";

pub struct Catalogue {
    /// In the order of the `ruleset` option's values.
    pub rulesets: &'static [Listing],
    /// The first game, then the Quick one, then the rest.
    pub presets: &'static [Preset],
    /// A game in full swing.
    pub cover: Example,
}

/// A ruleset, as it is offered.
pub struct Listing {
    pub name: &'static str,
    /// What is special about it, about to happen.
    pub example: Example,
}

impl Listing {
    pub fn all() -> impl Iterator<Item = &'static Listing> {
        GameKind::BOTH.into_iter().flat_map(|game| game.catalogue().rulesets)
    }

    pub fn of(rules: Rules) -> &'static Listing {
        Listing::named(rules.name()).expect(VALID)
    }

    pub fn named(name: &str) -> Option<&'static Listing> {
        Listing::all().find(|listing| listing.name == name)
    }

    /// The ways of playing it that are offered, the shortest first.
    pub fn presets(&self) -> impl Iterator<Item = Preset> {
        let all = GameKind::BOTH.into_iter().flat_map(Preset::offered);
        all.filter(|preset| preset.rules().name() == self.name)
    }

    pub fn first(&self) -> Preset {
        self.presets().next().expect(VALID)
    }

    /// The way of playing it with no option changed.
    pub fn full_game(&self) -> Preset {
        let is_full = |preset: &Preset| {
            preset.options.split(' ').all(|o| o.is_empty() || o.starts_with(RULESET))
        };
        self.presets().find(is_full).expect(VALID)
    }
}

/// A named variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    /// Names the preset in the language files and in class links, so its options never change.
    pub id: &'static str,
    pub game: GameKind,
    options: &'static str,
    /// The target of a match in which double games count.
    pub scored_to: Option<u32>,
    /// Roughly how long it takes against level 2: see `docs/contributing/game-length.md`.
    pub minutes: u32,
    /// Otherwise it only names stored games and class tasks.
    pub is_offered: bool,
}

impl Preset {
    pub(super) const fn new(
        game: GameKind,
        id: &'static str,
        options: &'static str,
        minutes: u32,
    ) -> Preset {
        Preset { id, game, options, scored_to: None, minutes, is_offered: true }
    }

    pub(super) const fn scored_to(self, target: u32) -> Preset {
        Preset { scored_to: Some(target), ..self }
    }

    pub(super) const fn withdrawn(self) -> Preset {
        Preset { is_offered: false, ..self }
    }

    pub fn offered(game: GameKind) -> impl Iterator<Item = Preset> {
        Preset::of(game).filter(|preset| preset.is_offered)
    }

    pub fn of(game: GameKind) -> impl Iterator<Item = Preset> {
        game.catalogue().presets.iter().copied()
    }

    /// For someone who has never played.
    pub fn first(game: GameKind) -> Preset {
        game.catalogue().presets[0]
    }

    pub fn quick(game: GameKind) -> Preset {
        game.catalogue().presets[1]
    }

    pub fn rules(&self) -> Rules {
        valid(format!("{} {}", self.game.name(), self.options).parse())
    }
}

/// A moment of a game, in notation.
pub struct Example {
    pub(super) rules: &'static str,
    pub(super) position: &'static str,
    pub(super) roll: &'static str,
    pub(super) hand: Option<[&'static str; 2]>,
}

impl Example {
    /// Equal armies, of which light has more ground.
    pub const GROUND: Example = Example {
        rules: "latrunculi board=6x6",
        position: "x..x.x/.o..xx/.o.o../....x./o...../o.o... light 0",
        roll: "",
        hand: None,
    };

    pub fn position(&self) -> Position {
        let rules: Rules = valid(self.rules.parse());
        valid(rules.parse_position(self.position))
    }

    pub fn roll(&self) -> Roll {
        valid(self.roll.parse())
    }

    /// The piece in the hand, and where it is about to go.
    pub fn hand(&self) -> Option<[Place; 2]> {
        self.hand.map(|ends| ends.map(|place| valid(place.parse())))
    }
}
