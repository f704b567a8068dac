//! The mean, spread, median, modes and range of rolls.

use super::labels::name_column;
use crate::blocks::{Column, Document, TableRole, width_of};
use crate::i18n::Locale;
use crate::notation::figures::{most_likely, range};
use crate::say;
use pascaline_core::dice::{Report, RollReport};
use pascaline_dice::Figure;
use std::io;

/// The deviation is marked unless it is exact.
fn deviation(roll: &RollReport, locale: Locale) -> String {
    match roll.deviation() {
        (_, Some(exact)) => locale.rounded(&exact.into()),
        (rounded, None) => format!("≈ {}", locale.decimal(rounded)),
    }
}

/// A game that was cut, or a program that was rounded, may know nothing of its ends, and then shows those that it found.
fn extent(roll: &RollReport, locale: Locale) -> String {
    let estimate = &roll.odds.estimate;
    let is_plain = roll.roll.as_ref().is_some_and(|roll| !roll.expression().is_a_game);
    if is_plain || estimate.min().or(estimate.max()).is_some() {
        return range(estimate, locale);
    }
    let [low, high] =
        [roll.distribution().min(), roll.distribution().max()].map(|end| end.to_string());
    say!(locale, "dice-range-found", range = locale.span(low, high))
}

pub fn write(report: &Report, doc: &mut Document<'_>) -> io::Result<()> {
    let locale = doc.locale;
    let is_alone = report.rolls.len() == 1;
    let figure = |figure: &Figure| {
        if is_alone || doc.detail.whole_fractions {
            locale.figure(figure, doc.detail.whole_fractions)
        } else {
            locale.rounded(figure)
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
    let unknown = || say!(locale, "dice-not-computed");
    let of_roll = |roll: &RollReport| {
        let estimate = &roll.odds.estimate;
        let variance = roll.odds.estimate.variance();
        [
            figure(&estimate.mean()),
            deviation(roll, locale),
            figure(&variance),
            roll.median().map_or_else(unknown, |median| median.to_string()),
            if roll.odds.has_chances { most_likely(estimate, locale) } else { unknown() },
            extent(roll, locale),
        ]
    };
    let rows: Vec<_> = report.rolls.iter().map(of_roll).collect();
    let titles = keys.map(|key| say!(locale, key));
    if let [only] = &rows[..] {
        return doc.table(
            TableRole::Facts,
            vec![Column::left(String::new(), titles), Column::left(String::new(), only.clone())],
        );
    }
    let names = name_column(String::new(), report, doc);
    let mut columns: Vec<_> = titles
        .into_iter()
        .enumerate()
        .map(|(index, title)| Column::right(title, rows.iter().map(|row| row[index].clone())))
        .collect();
    // The variance says the same as the deviation, so it is the one to go for want of room.
    if names.width() + width_of(&columns) > doc.width && !doc.detail.whole_fractions {
        columns.remove(2);
    }
    columns.insert(0, names);
    doc.table(TableRole::Statistics, columns)
}
