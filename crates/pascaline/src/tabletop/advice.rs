//! Every choice with its value, best first.

use super::moves::Move;
use crate::i18n::Language;
use crate::output::json::{self, Quantity, keyed};
use crate::say;
use crate::terminal::table::Column;
use crate::terminal::{BOLD, Console, DIM};
use pascaline_dice::{Approx, RBig};
use std::io::{self, Write};

/// Closer values are the same but for rounding.
const NOISE: f64 = 1e-10;

#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Chance,
    Points,
    /// Only a guess.
    Tokens,
}

impl Unit {
    pub fn show(self, value: f64, language: Language) -> String {
        if self == Self::Chance { language.percent(value.into()) } else { language.fixed(value, 2) }
    }
}

pub struct Advice {
    pub unit: Unit,
    pub options: Vec<(Move, f64)>,
    /// The same values, if they are known exactly.
    exact: Vec<RBig>,
}

impl Advice {
    pub fn new(unit: Unit, options: impl IntoIterator<Item = (impl Into<Move>, f64)>) -> Self {
        let options = options.into_iter().map(|(choice, value)| (choice.into(), value)).collect();
        Self { unit, options, exact: Vec::new() }
    }

    pub fn exact(chances: Vec<(impl Into<Move>, RBig)>) -> Self {
        let exact = chances.iter().map(|(_, chance)| chance.clone()).collect();
        let rounded =
            chances.into_iter().map(|(choice, chance)| (choice, Approx::from(&chance).to_f64()));
        Self { exact, ..Self::new(Unit::Chance, rounded) }
    }

    /// What a choice gives up beside the best one.
    pub fn cost(&self, choice: &Move) -> f64 {
        let value = self.options.iter().find(|(other, _)| other == choice).map(|option| option.1);
        value.map(|value| self.options[0].1 - value).filter(|&cost| cost > NOISE).unwrap_or(0.0)
    }

    /// The best few, a line each.
    pub fn hint(&self, language: Language) -> Vec<String> {
        let said = |(choice, value): &(Move, f64)| {
            format!("· {} ({})", choice.words(language), self.unit.show(*value, language))
        };
        let key = match self.unit {
            Unit::Chance => "tabletop-hint-chance",
            Unit::Points => "tabletop-hint-points",
            Unit::Tokens => "tabletop-hint-tokens",
        };
        [say!(language, key)].into_iter().chain(self.options.iter().take(4).map(said)).collect()
    }

    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let option = |(index, (choice, value)): (usize, &(Move, f64))| {
            let value =
                self.exact.get(index).map_or_else(|| Quantity::from(*value), Quantity::from);
            serde_json::json!({ "action": choice, "value": value, "cost": self.cost(choice) })
        };
        json::write(
            out,
            &keyed("options", self.options.iter().enumerate().map(option).collect::<Vec<_>>()),
            &[],
        )
    }

    /// `meaning` says what the values are.
    pub fn write(
        &self,
        out: &mut dyn Write,
        meaning: &str,
        whole_fractions: bool,
        console: &Console,
    ) -> io::Result<()> {
        let (language, options) = (console.language, self.options.iter());
        let best: Vec<_> = options
            .clone()
            .filter(|(choice, _)| self.cost(choice) == 0.0)
            .map(|(choice, _)| choice.words(language))
            .collect();
        let headline = match best.len() {
            count @ 2.. if count == self.options.len() => say!(language, "tabletop-all-equal"),
            _ => say!(language, "tabletop-best", choices = language.alternatives(&best)),
        };
        console.paragraph(out, &headline, BOLD)?;
        writeln!(out)?;
        let cost = |(choice, _): &(Move, f64)| {
            Some(self.cost(choice))
                .filter(|&cost| cost > 0.0)
                .map_or_else(String::new, |cost| self.unit.show(cost, language))
        };
        let title =
            say!(language, if self.unit == Unit::Chance { "dice-chance" } else { "dice-mean" });
        let mut columns = vec![
            Column::left(
                say!(language, "tabletop-choice"),
                options.clone().map(|(choice, _)| choice.words(language)),
            ),
            Column::right(
                title,
                options.clone().map(|&(_, value)| self.unit.show(value, language)),
            ),
            Column::right(say!(language, "tabletop-cost"), options.map(cost)),
        ];
        let mut notes = say!(language, "tabletop-floating");
        if !self.exact.is_empty() {
            columns.insert(
                2,
                Column::left(
                    say!(language, "dice-fraction"),
                    self.exact.iter().map(|chance| language.fraction(chance, whole_fractions)),
                ),
            );
            notes = say!(language, "dice-rounded");
        }
        console.fitted(out, columns)?;
        writeln!(out)?;
        console.paragraph(out, &format!("{meaning} {notes}"), DIM)
    }
}
