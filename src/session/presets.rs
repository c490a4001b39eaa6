//! What a preset means for a setup.

use super::{MatchTerms, Setup};
use crate::games::{Preset, Rules, Setting};

/// The options that differ from the ruleset's own, with their values.
fn changes(rules: Rules) -> Vec<(&'static str, String)> {
    let changed = rules.settings().into_iter().filter(Setting::is_change);
    changed.map(|setting| (setting.key, setting.value)).collect()
}

impl Preset {
    /// The preset that a setup stands for. Any preset can also be played as a match.
    pub fn matching(setup: &Setup) -> Option<Preset> {
        let rules = setup.usual_rules();
        let same_rules = || Preset::of(rules.kind()).filter(|preset| preset.rules() == rules);
        same_rules().find(|preset| preset.terms() == setup.terms).or_else(|| same_rules().next())
    }

    /// Of the presets whose options these rules all keep, the one with the most. A plain ruleset is none.
    pub fn nearest(rules: Rules) -> Option<Preset> {
        let own = changes(rules);
        let is_kept = |preset: &Preset| {
            let its = changes(preset.rules());
            !its.is_empty() && its.iter().all(|change| own.contains(change))
        };
        Preset::offered(rules.kind())
            .filter(|preset| preset.rules().name() == rules.name())
            .filter(is_kept)
            .max_by_key(|preset| changes(preset.rules()).len())
    }

    pub fn terms(&self) -> Option<MatchTerms> {
        self.scored_to.map(|to| MatchTerms { to, double: true })
    }

    /// Gives a setup these rules. A match that was chosen by hand stays.
    pub fn apply(&self, setup: &mut Setup) {
        let is_scored_match = Preset::matching(setup).is_some_and(|now| now.terms().is_some());
        let has_doubles = self.rules().conventions().has_double_games;
        let chosen = setup.terms.filter(|_| !is_scored_match);
        let chosen =
            chosen.map(|terms| MatchTerms { double: terms.double && has_doubles, ..terms });
        if setup.rules.kind() != self.game {
            setup.starter = self.setup().starter;
        }
        (setup.rules, setup.terms) = (self.rules(), self.terms().or(chosen));
    }

    pub fn setup(&self) -> Setup {
        Setup { terms: self.terms(), ..Setup::new(self.rules()) }
    }
}
