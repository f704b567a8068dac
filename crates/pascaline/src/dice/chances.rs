//! The chances of a target, and of rolls that are questions.

use super::report::{Report, RollReport};
use super::text::{Detail, short_labels};
use crate::i18n::Language;
use crate::say;
use crate::terminal::table::Column;
use crate::terminal::{Console, shortened};
use pascaline_dice::{Approx, Figure};
use std::io::{self, Write};

/// Says whether any fraction lost its middle.
pub fn write(
    out: &mut dyn Write,
    report: &Report,
    detail: Detail,
    console: &Console,
) -> io::Result<bool> {
    let (language, names, short_names) =
        (console.language, report.labels(), short_labels(report, console));
    let longest = short_names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let mut rows = Vec::new();
    for ((roll, name), short) in report.rolls.iter().zip(&names).zip(&short_names) {
        let named = |what: String| {
            if names.len() == 1 { what } else { format!("{short:longest$}  {what}") }
        };
        if let Some(target) = report.target {
            let keys = ["dice-target-equal", "dice-target-at-least", "dice-target-at-most"];
            rows.extend(keys.into_iter().zip(roll.against(target)).map(|(key, chance)| {
                (named(say!(language, key, target = target.to_string())), chance, roll)
            }));
        } else if roll.is_question {
            let label =
                if names.len() == 1 { say!(language, "dice-chance") } else { shortened(name, 40) };
            rows.push((label, roll.odds.estimate.chance(1..), roll));
        }
    }
    if rows.is_empty() {
        return Ok(false);
    }
    let columns = columns(&rows, detail, language);
    let is_shortened = columns[1].cells.iter().any(|cell| cell.contains('…'));
    console.fitted(out, columns.into())?;
    writeln!(out).map(|()| is_shortened)
}

fn columns(
    rows: &[(String, Figure, &RollReport)],
    detail: Detail,
    language: Language,
) -> [Column; 4] {
    let column = |cell: &dyn Fn(&Figure, Approx, f64) -> String| -> Vec<String> {
        rows.iter()
            .map(|(_, chance, roll)| {
                cell(chance, Approx::from(&chance.value), roll.error(chance.is_exact))
            })
            .collect()
    };
    let fractions = column(&|chance, _, _| {
        if chance.is_exact {
            language.fraction(&chance.value, detail.whole_fractions)
        } else {
            say!(language, "dice-not-exact")
        }
    });
    let odds = column(&|chance, rounded, error| match language.odds(rounded) {
        _ if chance.is_exact && chance.value.is_zero() => say!(language, "dice-never"),
        _ if chance.is_exact && chance.value.is_one() => say!(language, "dice-always"),
        _ if rounded.to_f64() < 100.0 * error => String::new(),
        odds if odds == "1" => say!(language, "dice-nearly-always"),
        odds => say!(language, "dice-one-in", odds = odds),
    });
    [
        Column::left(String::new(), rows.iter().map(|row| row.0.clone())),
        Column::left(String::new(), fractions),
        Column::right(
            String::new(),
            column(&|_, rounded, error| language.percent_within(rounded, error)),
        ),
        Column::left(String::new(), odds),
    ]
}
