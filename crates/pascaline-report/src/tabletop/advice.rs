//! Every choice with its value, for people and for programs.

use super::words::{amount, chosen};
use crate::blocks::{Column, Document, TableRole};
use crate::i18n::Locale;
use crate::json::Quantity;
use crate::present::Present;
use crate::say;
use pascaline_core::tabletop::{Advice, Move, Unit};
use serde_json::{Value, json};
use std::io;

/// The best few, a line each.
pub fn best_few(advice: &Advice, locale: Locale) -> impl Iterator<Item = String> {
    advice.options.iter().take(4).map(move |(choice, value)| {
        format!("· {} ({})", chosen(choice, locale), amount(*value, advice.unit, locale))
    })
}

fn heading(advice: &Advice, locale: Locale) -> String {
    let key = match advice.unit {
        Unit::Chance => "tabletop-hint-chance",
        Unit::Points => "tabletop-hint-points",
        Unit::Tokens => "tabletop-hint-tokens",
        Unit::Estimate => "yams-hint-estimate",
    };
    say!(locale, key)
}

pub fn hint(advice: &Advice, locale: Locale) -> Vec<String> {
    [heading(advice, locale)].into_iter().chain(best_few(advice, locale)).collect()
}

/// This is the advice in a game that is played from code.
impl Present for Advice {
    fn write_blocks(&self, doc: &mut Document<'_>) -> io::Result<()> {
        doc.note(&heading(self, doc.locale))?;
        write(self, "", doc)
    }

    fn write_json(&self, out: &mut dyn io::Write, _: Locale) -> io::Result<()> {
        let mut body = to_json(self);
        body["estimated"] = self.unit.is_guess().into();
        body["are_chances"] = (self.unit == Unit::Chance).into();
        crate::json::write(out, &body, &[])
    }
}

pub fn to_json(advice: &Advice) -> Value {
    let option = |(index, (choice, value)): (usize, &(Move, f64))| {
        let value = advice.exact.get(index).map_or_else(|| Quantity::from(*value), Quantity::from);
        json!({ "action": choice, "value": value, "cost": advice.cost(choice) })
    };
    json!({ "options": Value::from_iter(advice.options.iter().enumerate().map(option)) })
}

/// `meaning` says what the values are.
pub fn write(advice: &Advice, meaning: &str, doc: &mut Document<'_>) -> io::Result<()> {
    let locale = doc.locale;
    let options = advice.options.iter();
    let best: Vec<_> = advice.best().map(|choice| chosen(choice, locale)).collect();
    let headline = match best.len() {
        count @ 2.. if count == advice.options.len() => say!(locale, "tabletop-all-equal"),
        _ if advice.unit.is_guess() => {
            say!(locale, "yams-probably-best", choices = locale.alternatives(&best))
        }
        _ => say!(locale, "tabletop-best", choices = locale.alternatives(&best)),
    };
    doc.verdict(&headline)?;
    doc.gap()?;
    let cost = |(choice, _): &(Move, f64)| {
        Some(advice.cost(choice))
            .filter(|&cost| cost > 0.0)
            .map_or_else(String::new, |cost| amount(cost, advice.unit, locale))
    };
    let title = say!(locale, if advice.unit == Unit::Chance { "dice-chance" } else { "dice-mean" });
    let mut columns = vec![
        Column::left(
            say!(locale, "tabletop-choice"),
            options.clone().map(|(choice, _)| chosen(choice, locale)),
        ),
        Column::right(title, options.clone().map(|&(_, value)| amount(value, advice.unit, locale))),
        Column::right(say!(locale, "tabletop-cost"), options.map(cost)),
    ];
    let mut notes = say!(locale, "tabletop-floating");
    if !advice.exact.is_empty() {
        columns.insert(
            2,
            Column::left(
                say!(locale, "dice-fraction"),
                advice
                    .exact
                    .iter()
                    .map(|chance| locale.fraction(chance, doc.detail.whole_fractions)),
            ),
        );
        notes = say!(locale, "dice-rounded");
    }
    doc.table(TableRole::Ranking, columns)?;
    doc.gap()?;
    doc.note(format!("{meaning} {notes}").trim_start())
}
