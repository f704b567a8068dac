//! A weapon as written: its name, its damage in plain notation, and its settings.

use super::cell::{self, CellErrorKind, Damage, Origin, Vocabulary};
use super::faults::{SettingProblem, WeaponError};
use super::import::Source;
use super::settings::{self, ADVANTAGE, DISADVANTAGE, Key, Settings};
use crate::input::plain_words;
use pascaline_lang::Roll;

#[derive(Clone)]
pub struct WeaponSpec {
    pub name: String,
    pub damage: Damage,
    pub settings: Settings,
    pub origin: Origin,
}

/// Reads weapons from arguments and from rows. Each alternative of the damage is a weapon.
#[derive(Clone, Copy)]
pub struct SpecReader<'a> {
    pub vocabulary: &'a Vocabulary,
}

impl SpecReader<'_> {
    /// Reads `Name: damage; key=value; …`.
    pub fn typed(self, text: &str, is_fighter: bool) -> Result<Vec<WeaponSpec>, WeaponError> {
        let (head, settings) = head_and_settings(text, is_fighter)?;
        let (name, damage) = Roll::split_name(head);
        if name.is_some() && damage.trim().is_empty() {
            return Err(WeaponError::NoDamage { text: text.to_owned(), at: head.len() });
        }
        let alternatives = cell::read(damage, Origin::Typed, self.vocabulary).map_err(|error| {
            let has_no_amount =
                matches!(error.kind, CellErrorKind::Blank | CellErrorKind::NoAmount);
            WeaponError::Cell {
                error,
                text: damage.to_owned(),
                is_a_bare_word: name.is_none() && has_no_amount,
            }
        })?;
        // Without a name, weapons may differ by their settings alone.
        let name = name.or((alternatives.len() == 1).then_some(text.trim()));
        Ok(named(name, alternatives, &settings, Origin::Typed))
    }

    pub fn row(self, name: &str, source: &Source) -> Result<Vec<WeaponSpec>, WeaponError> {
        let (damage, bonuses, settings) = match source {
            Source::Line(text) => return self.typed(text, false),
            Source::Cells { damage, bonuses, settings } => (damage, bonuses, settings),
        };
        let mut alternatives = self.alternatives(damage)?;
        for bonus in bonuses {
            let term = self.term(bonus)?;
            for damage in &mut alternatives {
                damage.notation += &term.notation;
                damage.doubts.extend(term.doubts.clone());
            }
        }
        let name = Some(name).filter(|name| !name.is_empty());
        Ok(named(name, alternatives, settings, Origin::Table))
    }

    fn alternatives(self, text: &str) -> Result<Vec<Damage>, WeaponError> {
        cell::read(text, Origin::Table, self.vocabulary).map_err(|error| WeaponError::Cell {
            error,
            text: text.to_owned(),
            is_a_bare_word: false,
        })
    }

    /// A cell of bonus as the end of a sum, with its sign.
    fn term(self, text: &str) -> Result<Damage, WeaponError> {
        let is_negative = text.starts_with(['-', '−', '–']);
        let amount = text.strip_prefix(['+', '-', '−', '–']).unwrap_or(text);
        let Ok([term]) = <[Damage; 1]>::try_from(self.alternatives(amount)?) else {
            return Err(WeaponError::Alternatives(text.to_owned()));
        };
        let sign = if is_negative { '-' } else { '+' };
        Ok(Damage { notation: format!("{sign}{}", term.notation), ..term })
    }
}

/// Alternatives are told apart by their damage.
fn named(
    name: Option<&str>,
    alternatives: Vec<Damage>,
    settings: &Settings,
    origin: Origin,
) -> Vec<WeaponSpec> {
    let count = alternatives.len();
    let spec = |(index, damage): (usize, Damage)| {
        let name = match name {
            Some(name) if count == 1 => name.to_owned(),
            Some(name) => format!("{name} ({})", damage.notation),
            None => damage.notation.clone(),
        };
        let mut settings = settings.clone();
        settings::spread_threat(&mut settings, index, count);
        if let Some(threat) = damage.threat {
            settings::add_threat(&mut settings, threat);
        }
        WeaponSpec { name, damage, settings, origin }
    };
    alternatives.into_iter().enumerate().map(spec).collect()
}

/// Gives what comes before the first `;`, and the settings after it.
fn head_and_settings(text: &str, is_fighter: bool) -> Result<(&str, Settings), WeaponError> {
    let keys: Vec<_> =
        if is_fighter { Key::of_fighters().collect() } else { Key::of_weapons().collect() };
    let (head, rest) = text.split_once(';').unwrap_or((text, ""));
    let mut settings = Settings::new();
    let mut start = head.len() + 1;
    for part in rest.split(';') {
        let (word, value) = part.split_once('=').unwrap_or((part, ""));
        let at = start + word.len() - word.trim_start().len();
        let fault = |problem| WeaponError::Setting {
            problem,
            text: text.to_owned(),
            span: at..at + word.trim().len(),
        };
        start += part.len() + 1;
        let (word, value) = match plain_words(part).join(" ").as_str() {
            "advantage" | "avantage" => ("roll", ADVANTAGE),
            "disadvantage" | "desavantage" => ("roll", DISADVANTAGE),
            _ => (word, value),
        };
        match keys.iter().find(|key| key.is_spelled(word)) {
            None if part.trim().is_empty() => {}
            None => return Err(fault(SettingProblem::Unknown(keys))),
            Some(&key) if value.trim().is_empty() && key != Key::Resist => {
                return Err(fault(SettingProblem::NoValue));
            }
            Some(&key) if settings.insert(key, value.trim().to_owned()).is_some() => {
                return Err(fault(SettingProblem::GivenTwice));
            }
            Some(_) => {}
        }
    }
    Ok((head, settings))
}
