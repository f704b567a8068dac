//! The roles that a table's columns were given, and what is said about them.

use super::Column;
use super::contents::Contents;
use crate::weapons::import::choices::Role;
use crate::weapons::import::findings::{Caution, Findings, Reading};
use crate::weapons::import::grid::Row;
use crate::weapons::import::sections::Section;
use crate::weapons::import::titles::Meaning;
use crate::weapons::settings::Key;

/// Where a row's damage is.
pub enum Amount {
    /// In whichever of these columns is filled.
    Rolls(Vec<usize>),
    Dice {
        /// Without it, there is one die.
        count: Option<usize>,
        sides: usize,
    },
    Range {
        min: usize,
        max: usize,
    },
    /// The one cell holds the name and the settings too.
    Line(usize),
}

impl Amount {
    pub fn columns(&self) -> Vec<usize> {
        match *self {
            Self::Rolls(ref columns) => columns.clone(),
            Self::Dice { count, sides } => count.into_iter().chain([sides]).collect(),
            Self::Range { min, max } => vec![min, max],
            Self::Line(column) => vec![column],
        }
    }
}

pub struct Layout {
    pub name: Option<usize>,
    pub amount: Amount,
    /// They are all added to the damage.
    pub bonuses: Vec<usize>,
    pub settings: Vec<(Key, usize)>,
    /// Whether the damage was found by its cells alone.
    pub is_guessed: bool,
    pub(super) unused: Vec<Column>,
}

impl Layout {
    pub fn role_of(&self, column: usize) -> Option<Role> {
        let mut roles = match self.amount {
            Amount::Rolls(ref columns) => columns.iter().map(|&at| (Role::Damage, at)).collect(),
            Amount::Line(at) => vec![(Role::Damage, at)],
            Amount::Dice { count: Some(count), sides } => {
                vec![(Role::Count, count), (Role::Sides, sides)]
            }
            Amount::Dice { count: None, sides } => vec![(Role::Sides, sides)],
            Amount::Range { min, max } => vec![(Role::Min, min), (Role::Max, max)],
        };
        roles.extend(self.name.map(|at| (Role::Name, at)));
        roles.extend(self.bonuses.iter().map(|&at| (Role::Bonus, at)));
        roles.extend(self.settings.iter().map(|&(key, at)| (Role::Setting(key), at)));
        roles.into_iter().find(|&(_, at)| at == column).map(|(role, _)| role)
    }

    pub fn report(&self, section: &Section<'_>, findings: &mut Findings) {
        if matches!(self.amount, Amount::Line(_)) {
            return;
        }
        let labels = |columns: Vec<usize>| -> Vec<String> {
            columns.into_iter().map(|column| section.label(column)).collect()
        };
        let settings = self.settings.iter().map(|&(_, column)| column);
        let unused = self.unused.iter().filter(|column| column.contents.filled > 0);
        findings.reading(Reading {
            damage: labels([self.amount.columns(), self.bonuses.clone()].concat()),
            others: labels(self.name.into_iter().chain(settings).collect()),
            unused: labels(unused.map(|column| column.index).collect()),
        });
        if self.is_guessed && section.has_titles() {
            findings.caution(Caution::GuessedDamage(labels(self.amount.columns()).concat()));
        }
        for &(key, column) in &self.settings {
            let is_filled = section.rows.iter().any(|row| !row.text(column).is_empty());
            if is_filled && Key::OF_THE_ATTACK_ROLL.contains(&key) {
                findings.attack_roll_column(section.label(column));
            }
        }
        self.report_unused(section, findings);
    }

    fn report_unused(&self, section: &Section<'_>, findings: &mut Findings) {
        let mut doubtful = Vec::new();
        let amounts = self.amount.columns();
        let has_damage = |row: &&Row| amounts.iter().any(|&column| !row.text(column).is_empty());
        let weapons: Vec<_> = section.rows.iter().filter(has_damage).collect();
        for Column { index, meaning, .. } in &self.unused {
            let contents = Contents::of(&weapons, *index);
            let label = section.label(*index);
            match meaning {
                Meaning::Rune if contents.filled > contents.zeros => doubtful.push(label),
                _ if !contents.has_effect() => {}
                // These number the rows.
                Meaning::Setting(Key::Roll) if !contents.is_most(contents.dice) => {}
                Meaning::Count if *index == section.columns.start => {}
                Meaning::Bonus => findings.caution(Caution::UnusedBonus(label)),
                Meaning::Setting(Key::Crit) if contents.is_most(contents.whole_numbers) => {
                    findings.caution(Caution::PlainCritical(label));
                }
                Meaning::Name | Meaning::Weapon | Meaning::OtherName => {}
                Meaning::Min | Meaning::Max => {}
                Meaning::Unknown if !contents.is_most(contents.dice + contents.signed) => {}
                _ => doubtful.push(label),
            }
        }
        if !doubtful.is_empty() {
            findings.caution(Caution::UnusedColumns(doubtful));
        }
    }
}
