//! Every choice with its value, for people and for programs.

use super::words::{amount, chosen};
use crate::blocks::{Column, Document, TableRole};
use crate::i18n::Locale;
use crate::json::{self, Quantity, keyed};
use crate::say;
use pascaline_core::tabletop::{Advice, Move, Unit};
use std::io::{self, Write};

/// The best few, a line each.
pub fn hint(advice: &Advice, locale: Locale) -> Vec<String> {
    let said = |(choice, value): &(Move, f64)| {
        format!("· {} ({})", chosen(choice, locale), amount(*value, advice.unit, locale))
    };
    let key = match advice.unit {
        Unit::Chance => "tabletop-hint-chance",
        Unit::Points => "tabletop-hint-points",
        Unit::Tokens => "tabletop-hint-tokens",
    };
    [say!(locale, key)].into_iter().chain(advice.options.iter().take(4).map(said)).collect()
}

pub fn write_json(advice: &Advice, out: &mut dyn Write) -> io::Result<()> {
    let option = |(index, (choice, value)): (usize, &(Move, f64))| {
        let value = advice.exact.get(index).map_or_else(|| Quantity::from(*value), Quantity::from);
        serde_json::json!({ "action": choice, "value": value, "cost": advice.cost(choice) })
    };
    json::write(
        out,
        &keyed("options", advice.options.iter().enumerate().map(option).collect::<Vec<_>>()),
        &[],
    )
}

/// `meaning` says what the values are.
pub fn write(advice: &Advice, meaning: &str, doc: &mut Document<'_>) -> io::Result<()> {
    let locale = doc.locale;
    let options = advice.options.iter();
    let best: Vec<_> = advice.best().map(|choice| chosen(choice, locale)).collect();
    let headline = match best.len() {
        count @ 2.. if count == advice.options.len() => say!(locale, "tabletop-all-equal"),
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
    doc.note(&format!("{meaning} {notes}"))
}
