//! Readings to check, and settings that do less than the user may think.

use super::builder::{Built, WeaponBuilder};
use super::cell::Doubt;
use super::import::{Entry, Source};
use super::settings::{Key, Settings};
use super::spec::WeaponSpec;
use crate::notation::{RollWarning, Setting};
use std::collections::{BTreeSet, HashSet};

#[derive(Clone, Debug)]
pub enum Warning {
    Roll(RollWarning),
    Doubt {
        doubt: Doubt,
        name: String,
        notation: String,
    },
    /// `crit` is this plain number, which is read as damage and may be meant as a factor.
    CriticalIsANumber(String),
    /// A chance to hit replaces the attack roll, whose settings were given too.
    IdleWithChance,
    /// The attack roll has settings, and no armour class to reach.
    IdleWithoutClass,
    /// This bonus or value, such as `1-4`, is a subtraction and may be meant as a range.
    Subtraction(String),
    /// These weapons have their own value for a setting of the request, and only theirs counts.
    OwnSetting(Key, Vec<String>),
    /// Nothing uses this name of `for`.
    UnusedName(String),
}

pub fn of_roll(built: &Built) -> impl Iterator<Item = Warning> {
    RollWarning::all(&built.damage.warnings, &built.notation).map(Warning::Roll)
}

pub fn of_reading(spec: &WeaponSpec) -> impl Iterator<Item = Warning> {
    spec.damage.doubts.iter().map(|doubt| Warning::Doubt {
        doubt: doubt.clone(),
        name: spec.name.clone(),
        notation: spec.damage.notation.clone(),
    })
}

pub fn of_settings(weapons: &[&Built], defaults: &Settings, has_armor_class: bool) -> Vec<Warning> {
    let mut criticals = weapons.iter().filter_map(|built| built.settings.get(&Key::Crit));
    let number = criticals.find(|text| text.parse::<u8>().is_ok());
    let are_given = Key::OF_THE_ATTACK_ROLL.iter().any(|key| defaults.contains_key(key));
    let idle = match weapons.iter().all(|built| built.weapon.hit_chance.is_some()) {
        true => (are_given || has_armor_class).then_some(Warning::IdleWithChance),
        false => (are_given && !has_armor_class).then_some(Warning::IdleWithoutClass),
    };
    number.cloned().map(Warning::CriticalIsANumber).into_iter().chain(idle).collect()
}

/// Finds the bonuses to hit and the values of names that look like a range.
pub fn subtractions(weapons: &[&Built], builder: &WeaponBuilder) -> Vec<Warning> {
    let rises = |text: &str| {
        let (low, high) = text.trim_matches(['(', ')']).split_once(['-', '–', '−'])?;
        Some(low.trim().parse::<u32>().ok()? < high.trim().parse().ok()?)
    };
    let bonuses = weapons.iter().filter_map(|built| built.settings.get(&Key::ToHit));
    let texts = bonuses.chain(builder.vocabulary.values.iter().map(|(_, value)| value));
    let ranges: BTreeSet<_> = texts.filter(|text| rises(text) == Some(true)).collect();
    ranges.into_iter().cloned().map(Warning::Subtraction).collect()
}

/// Finds the settings of the request that some weapons replace.
pub fn own_settings(weapons: &[(&str, &Built)], defaults: &Settings) -> Vec<Warning> {
    let replaced = |(&key, shared): (&Key, &String)| {
        let mut seen = HashSet::new();
        let names: Vec<_> = weapons
            .iter()
            .filter(|(_, built)| built.settings.get(&key).is_some_and(|own| own != shared))
            .filter(|(name, _)| seen.insert(*name))
            .map(|&(name, _)| name.to_owned())
            .collect();
        (!names.is_empty()).then_some(Warning::OwnSetting(key, names))
    };
    defaults.iter().filter_map(replaced).collect()
}

/// Finds the names of `for` that no weapon and no setting mentions.
pub fn unused_names(
    setting: &Setting,
    texts: &[String],
    entries: &[Entry],
    builder: &WeaponBuilder,
) -> Vec<Warning> {
    if setting.is_empty() {
        return Vec::new();
    }
    let of_rows = entries.iter().flat_map(|entry| &entry.source).flat_map(|source| match source {
        Source::Line(text) => vec![text],
        Source::Cells { damage, bonuses, settings } => {
            [damage].into_iter().chain(bonuses).chain(settings.values()).collect()
        }
    });
    let values = builder.vocabulary.values.iter().map(|(_, value)| value);
    let all = texts.iter().chain(builder.defaults.values()).chain(values).chain(of_rows);
    let mut unused: HashSet<_> = setting.iter().map(|(name, _)| name.to_lowercase()).collect();
    for word in all.flat_map(|text| text.split(|sign: char| !sign.is_alphanumeric() && sign != '_'))
    {
        unused.remove(&word.to_lowercase());
    }
    let unused = setting.iter().filter(|(name, _)| unused.contains(&name.to_lowercase()));
    unused.map(|(name, _)| Warning::UnusedName(name.clone())).collect()
}
