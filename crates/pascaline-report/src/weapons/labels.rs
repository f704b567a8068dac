//! The names of weapons, short enough for a sentence or a column and still different.

use crate::i18n::Locale;
use crate::say;
use crate::text::shortened_apart;
use pascaline_core::weapons::{Rated, Report};

const LONGEST_LABEL: usize = 48;
const MOST_LISTED: usize = 4;

pub fn shortened_names<'a>(weapons: impl Iterator<Item = &'a Rated>, width: usize) -> Vec<String> {
    let names: Vec<_> = weapons.map(Rated::full_name).collect();
    shortened_apart(&names.iter().map(String::as_str).collect::<Vec<_>>(), width)
}

/// It holds each weapon's name for a sentence, by rank.
pub struct Labels(Vec<String>);

impl Labels {
    pub fn new(report: &Report) -> Self {
        Self(shortened_names(report.weapons.iter(), LONGEST_LABEL))
    }

    pub fn of(&self, weapon: &Rated) -> String {
        self.0[weapon.rank].clone()
    }

    pub fn list(&self, weapons: &[&Rated], locale: Locale) -> String {
        let mut names: Vec<_> =
            weapons.iter().take(MOST_LISTED).map(|weapon| self.of(weapon)).collect();
        if let others @ 1.. = weapons.len() - names.len() {
            names.push(say!(locale, "weapons-others", count = others));
        }
        locale.list(&names)
    }
}
