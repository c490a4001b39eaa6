//! A player's settings. They are stored as names and values in text, so that a version which does
//! not know one can pass over it and keep the rest.

use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Inscription;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    Speed,
    Sound,
    Material,
    FaceToFace,
    Dangers,
    Numerals,
    Rolling,
    ForcedMoves,
    EndTurn,
    Inscription,
}

impl Preference {
    pub const GENERAL: [Preference; 6] = [
        Preference::Material,
        Preference::Speed,
        Preference::Sound,
        Preference::FaceToFace,
        Preference::Dangers,
        Preference::Numerals,
    ];
    pub const FOR_SCRIPTA: [Preference; 4] = [
        Preference::Rolling,
        Preference::ForcedMoves,
        Preference::EndTurn,
        Preference::Inscription,
    ];

    /// The name in storage and in the language files.
    pub fn key(self) -> &'static str {
        self.definition().0
    }

    pub fn default_value(self) -> &'static str {
        if self == Preference::Speed { "normal" } else { self.values()[0] }
    }

    pub fn values(self) -> &'static [&'static str] {
        self.definition().1
    }

    fn definition(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Preference::Speed => ("speed", &["slow", "normal", "fast"]),
            Preference::Sound => ("sound", &["on", "off"]),
            Preference::Material => ("material", &["stone", "wood", "contrast"]),
            Preference::FaceToFace => ("face-to-face", &["off", "on"]),
            Preference::Dangers => ("dangers", &["off", "on"]),
            Preference::Numerals => ("numerals", &["arabic", "roman"]),
            Preference::Rolling => ("rolling", &["automatic", "tap", "real"]),
            Preference::ForcedMoves => ("forced-moves", &["automatic", "by-hand"]),
            Preference::EndTurn => ("end-turn", &["by-hand", "automatic"]),
            Preference::Inscription => {
                ("inscription", &["venari", "levate", "parthi", "abemus", "plain", "own"])
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Stone,
    Wood,
    Contrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rolling {
    Automatic,
    OnTap,
    /// The players throw real dice and enter what they show.
    Real,
}

/// Stored as a map, and held as a list, since a map would add 2 KB to the download.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preferences(Vec<(String, String)>);

impl Preferences {
    pub fn get(&self, preference: Preference) -> &'static str {
        let stored = self.text(preference.key());
        let known = preference.values().iter().copied().find(|&value| stored == Some(value));
        known.unwrap_or(preference.default_value())
    }

    pub fn set(&mut self, preference: Preference, value: &str) {
        self.set_text(preference.key(), value);
    }

    /// Also for what is no choice from a list: lessons that are done, and a player's own words.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| known == key).map(|(_, value)| value.as_str())
    }

    pub fn set_text(&mut self, key: &str, value: &str) {
        match self.0.iter_mut().find(|(known, _)| known == key) {
            Some((_, old)) => *old = value.to_owned(),
            None => self.0.push((key.to_owned(), value.to_owned())),
        }
    }

    /// Keeps whatever the others do not speak of, so that a backup takes no progress away.
    pub fn take_over(&mut self, others: &Preferences) {
        others.0.iter().for_each(|(key, value)| self.set_text(key, value));
    }

    pub fn own_words(&self) -> Option<&str> {
        self.text("own-words")
    }

    pub fn roman_numerals(&self) -> bool {
        self.get(Preference::Numerals) == "roman"
    }

    /// How long motions and pauses last, as a factor.
    pub fn slowness(&self) -> f64 {
        match self.get(Preference::Speed) {
            "slow" => 1.8,
            "fast" => 0.35,
            _ => 1.0,
        }
    }

    pub fn sound(&self) -> bool {
        self.get(Preference::Sound) == "on"
    }

    pub fn material(&self) -> Material {
        match self.get(Preference::Material) {
            "wood" => Material::Wood,
            "contrast" => Material::Contrast,
            _ => Material::Stone,
        }
    }

    pub fn face_to_face(&self) -> bool {
        self.get(Preference::FaceToFace) == "on"
    }

    pub fn rolling(&self) -> Rolling {
        match self.get(Preference::Rolling) {
            "tap" => Rolling::OnTap,
            "real" => Rolling::Real,
            _ => Rolling::Automatic,
        }
    }

    pub fn plays_forced_moves(&self) -> bool {
        self.get(Preference::ForcedMoves) == "automatic"
    }

    pub fn ends_turns(&self) -> bool {
        self.get(Preference::EndTurn) == "automatic"
    }

    /// `None` for a plain board.
    pub fn inscription(&self) -> Option<Inscription> {
        let words = match self.get(Preference::Inscription) {
            "venari" => "VENARI LAVARI LVDERE RIDERE OCCEST VIVERE",
            "levate" => "LEVATE DALOCV LVDERE NESCIS IDIOTA RECEDE",
            "parthi" => "PARTHI OCCISI BRITTO VICTVS LVDITE ROMANI",
            "abemus" => "ABEMVS INCENA PVLLVM PISCEM PERNAM PAONEM",
            "own" => self.own_words()?,
            _ => return None,
        };
        words.parse().ok()
    }
}

impl Serialize for Preferences {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl<'de> Deserialize<'de> for Preferences {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Preferences, D::Error> {
        deserializer.deserialize_map(Preferences::default())
    }
}

impl<'de> Visitor<'de> for Preferences {
    type Value = Preferences;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("names and values")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Preferences, M::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}
