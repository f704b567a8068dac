//! The settings of a weapon or a fighter, while their values are still text.

use super::cell::critical::{self, Threat};
use crate::input::{Field, plain_words};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    ToHit,
    Roll,
    HitChance,
    CritRange,
    CritMargin,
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

/// The first spelling is the field's key, and the second is its French name. The last four keys
/// are for a fighter in a duel.
const SPELLINGS: [(Key, &[&str]); 13] = [
    (
        Key::ToHit,
        &[
            "to_hit",
            "toucher",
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
    (Key::Roll, &["roll", "jet"]),
    (Key::HitChance, &["hit_chance", "chance-de-toucher"]),
    (Key::CritRange, &["crit_range", "seuil-critique"]),
    (Key::CritMargin, &["crit_margin", "marge-critique"]),
    (Key::Crit, &["crit", "critique", "critical"]),
    (Key::Miss, &["miss", "raté"]),
    (Key::Attacks, &["attacks", "attaques"]),
    (Key::Once, &["once", "une-fois"]),
    (Key::HitPoints, &["hp", "pv"]),
    (Key::ArmorClass, &["ac", "ca"]),
    (Key::Armor, &["armor", "armure", "armour"]),
    (Key::Resist, &["resist", "résistance"]),
];

impl Key {
    /// These do nothing unless there is an armour class to reach.
    pub const OF_THE_ATTACK_ROLL: [Self; 5] =
        [Self::ToHit, Self::Roll, Self::CritRange, Self::CritMargin, Self::Crit];

    pub fn needs_an_armor_class(self) -> bool {
        Self::OF_THE_ATTACK_ROLL.contains(&self)
    }

    pub fn field(self) -> Field {
        Field(self.spellings()[0])
    }

    fn spellings(self) -> &'static [&'static str] {
        SPELLINGS.iter().find(|(key, _)| *key == self).map_or(&[""], |(_, spellings)| spellings)
    }

    pub fn of_weapons() -> impl Iterator<Item = Self> {
        Self::of_fighters().filter(|&key| key < Self::HitPoints)
    }

    pub fn of_fighters() -> impl Iterator<Item = Self> {
        SPELLINGS.into_iter().map(|(key, _)| key)
    }

    pub fn is_spelled(self, text: &str) -> bool {
        let text = plain_words(text).concat();
        self.spellings().iter().any(|spelling| plain_words(spelling).concat() == text)
    }
}

pub type Settings = BTreeMap<Key, String>;

/// Gives the settings what the threat says, unless they say it already.
pub(super) fn add_threat(settings: &mut Settings, Threat { from, factor }: Threat) {
    if let Some(from) = from {
        settings.entry(Key::CritRange).or_insert(from.to_string());
    }
    if let Some(factor) = factor {
        settings.entry(Key::Crit).or_insert(format!("x{factor}"));
    }
}

/// Spreads a `crit` such as `19-20/x3` over the two settings that it stands for. One such as
/// `x3/x4` has a threat for each of a weapon's alternatives, and `index` says which is meant.
pub(super) fn spread_threat(settings: &mut Settings, index: usize, alternatives: usize) {
    let threats = settings.get(&Key::Crit).and_then(|text| critical::threats(text));
    let threat = match threats.as_deref() {
        Some(&[only]) => only,
        Some(threats) if threats.len() == alternatives => threats[index],
        _ => return,
    };
    settings.remove(&Key::Crit);
    if threat.from.is_some() {
        settings.remove(&Key::CritRange);
    }
    add_threat(settings, threat);
}
