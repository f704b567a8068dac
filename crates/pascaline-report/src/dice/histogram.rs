//! The table of chances, with its bars.

use super::labels::{self, bin_label, fraction_title, name_column, view_title};
use crate::blocks::{Column, Document, TableRole};
use crate::i18n::Locale;
use crate::say;
use crate::text::{distinct_within, printable};
use pascaline_core::dice::grouping::{self, Bin, BinChance};
use pascaline_core::dice::{Display, Layout, Report, RollReport, View};
use pascaline_dice::UBig;
use std::io;

const MOST_ROWS: usize = 45;
/// Fractions are shown unasked up to this denominator.
pub(super) const FRIENDLY_DENOMINATOR: u32 = 100_000;
/// With every row asked for, the table is written so many rows at a time.
const PAGE: usize = 2000;
/// Or fewer, if they would hold more cells than this.
const MOST_CELLS: usize = 2_000_000;

/// Says whether any row holds several values.
pub fn write(report: &Report, doc: &mut Document<'_>) -> io::Result<bool> {
    if report.layout == Layout::Apart && report.rolls.len() > 1 {
        return apart(report, doc);
    }
    let distributions = report.distributions();
    let mut passed = vec![UBig::ZERO; report.rolls.len()];
    if !doc.detail.every_row {
        let bins = grouping::bins(&report.rolls, MOST_ROWS);
        page(report, &bins, &mut passed, None, doc)?;
        return Ok(bins.iter().any(|bin| bin.start() != bin.end()));
    }
    let highest = distributions
        .iter()
        .flat_map(|roll| roll.outcomes())
        .map(|outcome| outcome.probability().to_f64())
        .fold(0.0, f64::max);
    let mut values = grouping::values(&distributions).map(|value| value..=value).peekable();
    let length = PAGE.min(MOST_CELLS / report.rolls.len());
    while values.peek().is_some() {
        let bins: Vec<_> = values.by_ref().take(length).collect();
        page(report, &bins, &mut passed, Some(highest), doc)?;
    }
    Ok(false)
}

fn apart(report: &Report, doc: &mut Document<'_>) -> io::Result<bool> {
    let mut is_grouped = false;
    for (index, roll) in report.rolls.iter().enumerate() {
        if index > 0 {
            doc.gap()?;
        }
        doc.heading(&printable(&roll.full_name()))?;
        let alone = Report::new(Display { target: None, ..report.display() }, report.layout);
        is_grouped |= write(&Report { rolls: vec![roll.clone()], ..alone }, doc)?;
    }
    Ok(is_grouped)
}

fn percent(cell: &BinChance, roll: &RollReport, view: View, locale: Locale) -> String {
    if cell.is_exact && cell.chance.is_zero() && view == View::Normal {
        return String::new();
    }
    locale.percent_within(cell.chance, roll.error(cell.is_exact))
}

fn fraction(cell: &BinChance, roll: &RollReport, report: &Report, doc: &Document<'_>) -> String {
    match cell.is_exact {
        true => labels::fraction(&cell.weight, roll, report, doc),
        false => say!(doc.locale, "dice-not-exact"),
    }
}

/// `table` has a row for each roll, and `labels` a cell for each of its columns.
fn transposed(
    report: &Report,
    table: &[Vec<BinChance>],
    labels: Column,
    doc: &mut Document<'_>,
) -> io::Result<()> {
    let has_fractions = doc.detail.whole_fractions || report.has_counts;
    let mut columns = vec![name_column(labels.title, report, doc)];
    for (index, label) in labels.cells.into_iter().enumerate() {
        let shown = |(roll, cells): (&RollReport, &Vec<BinChance>)| match has_fractions {
            true => fraction(&cells[index], roll, report, doc),
            false => percent(&cells[index], roll, report.view, doc.locale),
        };
        columns.push(Column::right(label, report.rolls.iter().zip(table).map(shown)));
    }
    doc.table(TableRole::Distribution, columns)
}

fn page(
    report: &Report,
    bins: &[Bin],
    passed: &mut [UBig],
    highest: Option<f64>,
    doc: &mut Document<'_>,
) -> io::Result<()> {
    let locale = doc.locale;
    let rolls = &report.rolls;
    let is_alone = report.rolls.len() == 1;
    let table: Vec<_> = rolls
        .iter()
        .zip(passed)
        .map(|(roll, passed)| grouping::chances(roll, bins, report.view, passed))
        .collect();
    let endless = [0, 1].map(|end| rolls.iter().any(|roll| roll.goes_on()[end]));
    let labelled = |(row, bin)| {
        bin_label(
            bin,
            report,
            [endless[0] && row == 0, endless[1] && row + 1 == bins.len()],
            locale,
        )
    };
    let labels =
        Column::right(say!(locale, view_title(report.view)), bins.iter().enumerate().map(labelled));
    if report.layout == Layout::Transposed {
        return transposed(report, &table, labels, doc);
    }

    let mut groups = Vec::new();
    let names = distinct_within(&report.labels(), doc.room_for_a_name(20));
    for ((roll, cells), name) in rolls.iter().zip(&table).zip(names) {
        let percent = |cell: &BinChance| percent(cell, roll, report.view, locale);
        let title = if is_alone { say!(locale, "dice-chance") } else { name };
        let mut group = vec![Column::right(title, cells.iter().map(percent))];
        let all = roll.distribution().denominator();
        let is_friendly = is_alone && *all <= FRIENDLY_DENOMINATOR.into();
        if doc.detail.whole_fractions || report.has_counts || is_friendly {
            let fraction = |cell: &BinChance| fraction(cell, roll, report, doc);
            let column = Column::left(fraction_title(report, locale), cells.iter().map(fraction));
            group.push(Column { is_left: !report.has_counts, ..column });
        }
        groups.push(group);
    }

    let lengths = |index: usize| table[index].iter().map(|cell| cell.chance.to_f64());
    let full = if report.view == View::Normal {
        highest.unwrap_or_else(|| (0..rolls.len()).flat_map(lengths).fold(0.0, f64::max))
    } else {
        1.0
    };

    for (index, group) in groups.iter_mut().enumerate() {
        group.push(Column::bars(lengths(index), full));
    }
    doc.grouped(TableRole::Distribution, labels, groups)
}
