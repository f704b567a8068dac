//! A weapon as written: its name, its damage, and settings that are still text.

use super::cell;
use crate::i18n::{Language, english_flag, plain_words};
use crate::say;
use crate::terminal::{Note, shortened};
use pascaline_lang::Roll;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    ToHit,
    Roll,
    HitChance,
    CritRange,
    Crit,
    Miss,
    Attacks,
    Once,
    HitPoints,
    ArmorClass,
    Armor,
    Resist,
}

pub const ADVANTAGE: &str = "2d20kh1";
pub const DISADVANTAGE: &str = "2d20kl1";

/// The first spelling is the flag's, whose French name also does. The last four keys are for a
/// fighter in a duel.
const SPELLINGS: [(Key, &[&str]); 12] = [
    (
        Key::ToHit,
        &[
            "to-hit",
            "attack bonus",
            "hit bonus",
            "to-hit bonus",
            "bonus to hit",
            "bonus d'attaque",
            "bonus au toucher",
            "bonus de toucher",
            "bonus pour toucher",
        ],
    ),
    (Key::Roll, &["roll"]),
    (Key::HitChance, &["hit-chance"]),
    (Key::CritRange, &["crit-range"]),
    (Key::Crit, &["crit", "critical"]),
    (Key::Miss, &["miss"]),
    (Key::Attacks, &["attacks"]),
    (Key::Once, &["once"]),
    (Key::HitPoints, &["hp"]),
    (Key::ArmorClass, &["ac"]),
    (Key::Armor, &["armor", "armour"]),
    (Key::Resist, &["resist"]),
];

impl Key {
    /// These do nothing unless there is an armour class to reach.
    pub const OF_THE_ATTACK_ROLL: [Self; 4] =
        [Self::ToHit, Self::Roll, Self::CritRange, Self::Crit];

    pub fn name(self, language: Language) -> &'static str {
        language.flag_name(SPELLINGS[self as usize].1[0])
    }

    pub fn of_weapons() -> impl Iterator<Item = Self> {
        Self::of_fighters().filter(|&key| key < Self::HitPoints)
    }

    fn of_fighters() -> impl Iterator<Item = Self> {
        SPELLINGS.into_iter().map(|(key, _)| key)
    }

    pub fn is_spelled(self, text: &str) -> bool {
        let text = plain_words(text).concat();
        SPELLINGS[self as usize]
            .1
            .iter()
            .chain(&[self.name(Language::French)])
            .any(|spelling| plain_words(spelling).concat() == text)
    }
}

pub type Settings = BTreeMap<Key, String>;

#[derive(Clone)]
pub struct Written {
    pub name: String,
    pub damage: cell::Damage,
    pub settings: Settings,
}

impl Written {
    /// One for each alternative of `damage`, which then tells them apart.
    pub fn all(
        name: Option<&str>,
        damage: &str,
        settings: &Settings,
        values: &[(String, String)],
        language: Language,
    ) -> Result<Vec<Self>, Note> {
        let alternatives = cell::read(damage, values);
        if alternatives.is_empty() {
            let key =
                if damage.trim().is_empty() { "weapons-no-damage" } else { "weapons-not-damage" };
            return Err(Note::new(say!(language, key, text = shortened(damage.trim(), 40))));
        }
        let is_alone = alternatives.len() == 1;
        let written = |damage: cell::Damage| {
            let name = match name {
                Some(name) if is_alone => name.to_owned(),
                Some(name) => format!("{name} ({})", damage.notation),
                None => damage.notation.clone(),
            };
            Self { name, damage, settings: settings.clone() }
        };
        Ok(alternatives.into_iter().map(written).collect())
    }

    /// `Name: damage; key=value; …`
    pub fn parse(
        text: &str,
        is_fighter: bool,
        values: &[(String, String)],
        language: Language,
    ) -> Result<Vec<Self>, Note> {
        let keys: Vec<_> =
            if is_fighter { Key::of_fighters().collect() } else { Key::of_weapons().collect() };
        let (head, rest) = text.split_once(';').unwrap_or((text, ""));
        let (mut settings, mut start) = (Settings::new(), head.len() + 1);
        for part in rest.split(';') {
            let (word, value) = part.split_once('=').unwrap_or((part, ""));
            let at = start + word.len() - word.trim_start().len();
            let fault = |key| {
                Note::new(say!(language, key, text = shortened(word.trim(), 30)))
                    .at(text, at..at + word.trim().len())
            };
            start += part.len() + 1;
            let (word, value) = match english_flag(part.trim().to_lowercase().as_str()) {
                "advantage" => ("roll", ADVANTAGE),
                "disadvantage" => ("roll", DISADVANTAGE),
                _ => (word, value),
            };
            match keys.iter().find(|key| key.is_spelled(word)) {
                None if part.trim().is_empty() => {}
                None => {
                    let names: Vec<_> =
                        keys.iter().map(|key| key.name(language).to_owned()).collect();
                    return Err(fault("weapons-unknown-setting").hint(say!(
                        language,
                        "usage-choices",
                        choices = language.alternatives(&names)
                    )));
                }
                Some(&key) if value.trim().is_empty() && key != Key::Resist => {
                    return Err(fault("weapons-setting-without-value"));
                }
                Some(&key) if settings.insert(key, value.trim().to_owned()).is_some() => {
                    return Err(fault("weapons-setting-twice"));
                }
                Some(_) => {}
            }
        }
        let (name, damage) = Roll::split_name(head);
        if name.is_some() && damage.trim().is_empty() {
            let note =
                Note::new(say!(language, "weapons-no-damage")).at(text, head.len()..head.len());
            return Err(note.hint(say!(language, "weapons-quote-hint")));
        }
        let mut all = Self::all(name, damage, &settings, values, language).map_err(|note| {
            if name.is_none() {
                note.terminal_hint(say!(language, "weapons-quote-hint"))
            } else {
                note
            }
        })?;
        // Without a name, weapons may differ by their settings alone.
        if let ([only], None) = (&mut all[..], name) {
            only.name = text.trim().to_owned();
        }
        Ok(all)
    }
}
