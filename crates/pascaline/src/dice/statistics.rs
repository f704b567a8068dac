//! The mean, spread, median, modes and range of rolls.

use super::report::{Report, RollReport};
use super::text::{Detail, name_column};
use crate::i18n::Language;
use crate::say;
use crate::terminal::Console;
use crate::terminal::table::{Column, width_of};
use pascaline_dice::{Approx, Estimate, Figure, RBig};
use std::io::{self, Write};

pub fn range(estimate: &Estimate, language: Language) -> String {
    let end =
        |end: Option<i64>, infinite: &str| end.map_or(infinite.to_owned(), |end| end.to_string());
    let (low, high) = (end(estimate.min(), "-∞"), end(estimate.max(), "∞"));
    let range = language.span(low, high);
    // An end that a cut explosion touches is only a bound.
    let are_reached = [estimate.min(), estimate.max()]
        .into_iter()
        .flatten()
        .all(|end| estimate.is_exact_for(end..=end));
    if are_reached { range } else { say!(language, "dice-within", range = range) }
}

/// The square root of a variance, marked unless it is exact.
fn deviation(variance: &Figure, language: Language) -> String {
    let root = Approx::from(&variance.value).sqrt();
    let value =
        RBig::try_from((100.0 * root.to_f64()).round()).unwrap_or_default() / RBig::from(100);
    let is_exact = variance.is_exact && value.sqr() == variance.value;
    if is_exact {
        language.rounded(&value.into())
    } else {
        format!("≈ {}", language.decimal(root))
    }
}

pub fn most_likely(estimate: &Estimate, language: Language) -> String {
    let modes = estimate.distribution().modes();
    let first: Vec<_> = modes.clone().take(4).map(|mode| mode.to_string()).collect();
    let (count, span) = (modes.clone().count(), modes.clone().max().zip(modes.min()));
    match span {
        Some((high, low)) if count > 2 && high.abs_diff(low) + 1 == count as u64 => {
            say!(language, "dice-range", low = low.to_string(), high = high.to_string())
        }
        _ if count > 3 => format!("{}…", first.join(", ")),
        _ => language.list(&first),
    }
}

pub fn write(
    out: &mut dyn Write,
    report: &Report,
    detail: Detail,
    console: &Console,
) -> io::Result<()> {
    let (language, is_alone) = (console.language, report.rolls.len() == 1);
    let figure = |figure: &Figure| {
        if is_alone || detail.whole_fractions {
            language.figure(figure, detail.whole_fractions)
        } else {
            language.rounded(figure)
        }
    };
    let keys = [
        "dice-mean",
        "dice-deviation",
        "dice-variance",
        "dice-median",
        "dice-modes",
        "dice-extent",
    ];
    let of_roll = |roll: &RollReport| {
        let (estimate, variance) = (&roll.odds.estimate, roll.odds.estimate.variance());
        [
            figure(&estimate.mean()),
            deviation(&variance, language),
            figure(&variance),
            roll.distribution().median().to_string(),
            most_likely(estimate, language),
            range(estimate, language),
        ]
    };
    let (rows, titles): (Vec<_>, _) =
        (report.rolls.iter().map(of_roll).collect(), keys.map(|key| say!(language, key)));
    if let [only] = &rows[..] {
        return console.table(
            out,
            &[Column::left(String::new(), titles), Column::left(String::new(), only.clone())],
        );
    }
    let names = name_column(String::new(), report, console);
    let mut columns: Vec<_> = titles
        .into_iter()
        .enumerate()
        .map(|(index, title)| Column::right(title, rows.iter().map(|row| row[index].clone())))
        .collect();
    // The variance says the same as the deviation, so it is the one to go for want of room.
    if names.width() + width_of(&columns) > console.width && !detail.whole_fractions {
        columns.remove(2);
    }
    columns.insert(0, names);
    console.fitted(out, columns)
}
