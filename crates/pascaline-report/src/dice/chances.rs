//! The chances of a target, of rolls that are questions, and of conditions.

use super::labels::short_labels;
use crate::blocks::{Column, Document, TableRole};
use crate::i18n::Locale;
use crate::say;
use crate::text::distinct_within;
use pascaline_core::dice::{Report, RollReport};
use pascaline_dice::{Approx, Figure};
use std::io;

/// Says whether any fraction lost its middle.
pub fn write(report: &Report, doc: &mut Document<'_>) -> io::Result<bool> {
    let locale = doc.locale;
    let names = distinct_within(&report.labels(), doc.room_for_a_name(40));
    let short_names = short_labels(report, doc);
    let longest = short_names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let mut rows = Vec::new();
    for ((roll, name), short) in report.rolls.iter().zip(&names).zip(&short_names) {
        let named = |what: String| {
            if names.len() == 1 { what } else { format!("{short:longest$}  {what}") }
        };
        if let Some(target) = report.target {
            let keys = ["dice-target-equal", "dice-target-at-least", "dice-target-at-most"];
            rows.extend(keys.into_iter().zip(roll.against(target)).map(|(key, chance)| {
                (named(say!(locale, key, target = target.to_string())), chance, roll)
            }));
        } else if roll.is_question() {
            let label = if names.len() == 1 { say!(locale, "dice-chance") } else { name.clone() };
            rows.push((label, roll.chance(), roll));
        }
    }
    if rows.is_empty() {
        return Ok(false);
    }
    let columns = columns(&rows, report.has_counts, doc.detail.whole_fractions, locale);
    let is_shortened = columns[1].cells.iter().any(|cell| cell.contains('…'));
    let is_one_target = report.target.is_some() && report.rolls.len() == 1;
    doc.table(if is_one_target { TableRole::Target } else { TableRole::Chances }, columns.into())?;
    doc.gap().map(|()| is_shortened)
}

/// Writes the chance of each roll's condition. A page shows it as one more fact, and not as the answer.
pub fn write_conditions(report: &Report, doc: &mut Document<'_>) -> io::Result<()> {
    let locale = doc.locale;
    let (mut titles, mut figures) = (Vec::new(), Vec::new());
    for (roll, name) in report.rolls.iter().zip(short_labels(report, doc)) {
        let Some(given) = &roll.odds.given else { continue };
        let title = say!(locale, "dice-condition");
        titles.push(if report.rolls.len() == 1 { title } else { format!("{title} ({name})") });
        let percent = locale.percent_within((&given.value).into(), roll.error(given.is_exact));
        figures.push(match given.is_exact {
            true => {
                format!("{} ≈ {percent}", locale.fraction(&given.value, doc.detail.whole_fractions))
            }
            false => format!("≈ {percent}"),
        });
    }
    if titles.is_empty() {
        return Ok(());
    }
    doc.table(
        TableRole::Facts,
        [titles, figures].map(|cells| Column::left(String::new(), cells)).into(),
    )?;
    doc.gap()
}

fn columns(
    rows: &[(String, Figure, &RollReport)],
    has_counts: bool,
    whole_fractions: bool,
    locale: Locale,
) -> [Column; 4] {
    let column = |cell: &dyn Fn(&Figure, Approx, f64) -> String| -> Vec<String> {
        rows.iter()
            .map(|(_, chance, roll)| {
                cell(chance, Approx::from(&chance.value), roll.error(chance.is_exact))
            })
            .collect()
    };
    let fraction = |(_, chance, roll): &(String, Figure, &RollReport)| match has_counts
        .then(|| roll.ways(&chance.value))
        .flatten()
    {
        _ if !chance.is_exact => say!(locale, "dice-not-exact"),
        Some(ways) => locale.ways(&ways, roll.distribution().denominator(), whole_fractions),
        None => locale.fraction(&chance.value, whole_fractions),
    };
    let odds = column(&|chance, rounded, error| match locale.odds(rounded) {
        _ if chance.is_exact && chance.value.is_zero() => say!(locale, "dice-never"),
        _ if chance.is_exact && chance.value.is_one() => say!(locale, "dice-always"),
        _ if rounded.to_f64() < 100.0 * error => String::new(),
        odds if odds == "1" => say!(locale, "dice-nearly-always"),
        odds => say!(locale, "dice-one-in", odds = odds),
    });
    [
        Column::left(String::new(), rows.iter().map(|row| row.0.clone())),
        Column::left(String::new(), rows.iter().map(fraction)),
        Column::right(
            String::new(),
            column(&|_, rounded, error| locale.percent_within(rounded, error)),
        ),
        Column::left(String::new(), odds),
    ]
}
