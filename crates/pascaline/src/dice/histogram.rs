//! The table of chances, with its bars.

use super::View;
use super::grouping::{self, Bin};
use super::report::{Layout, Report, RollReport};
use super::text::{Detail, name_column, view_title};
use crate::i18n::Language;
use crate::say;
use crate::terminal::table::{Column, GAP, series_style, width_of};
use crate::terminal::{Console, printable, shortened};
use pascaline_dice::{Approx, RBig, UBig};
use std::io::{self, Write};

const MOST_ROWS: usize = 45;
/// Fractions are shown unasked up to this denominator.
const FRIENDLY_DENOMINATOR: u32 = 100_000;
const LONGEST_BAR: usize = 60;
/// With every row asked for, the table is written so many rows at a time.
const PAGE: usize = 2000;
/// Or fewer, if they would hold more cells than this.
const MOST_CELLS: usize = 2_000_000;

/// One roll's chance in one row.
struct Cell {
    weight: UBig,
    chance: Approx,
    is_exact: bool,
}

/// A roll's chances in these rows, for the view.
pub fn chances(roll: &RollReport, bins: &[Bin], view: View) -> impl Iterator<Item = Approx> {
    cells(roll, bins, view, &mut UBig::default()).into_iter().map(|cell| cell.chance)
}

/// `passed` is the weight of the rows before these, and is moved on.
fn cells(roll: &RollReport, bins: &[Bin], view: View, passed: &mut UBig) -> Vec<Cell> {
    let all = roll.distribution().denominator();
    let cell = |bin: &Bin| {
        let within = roll.distribution().weight_of(bin.clone());
        *passed += &within;
        let (weight, values) = match view {
            View::AtLeast => (all - &*passed + within, *bin.start()..=i64::MAX),
            View::AtMost => (passed.clone(), i64::MIN..=*bin.end()),
            _ => (within, bin.clone()),
        };
        Cell {
            chance: Approx::ratio(&weight, all),
            weight,
            is_exact: roll.odds.estimate.is_exact_for(values),
        }
    };
    bins.iter().map(cell).collect()
}

pub fn label(bin: &Bin, report: &Report, goes_on: [bool; 2], language: Language) -> String {
    let (low, high) = (bin.start().to_string(), bin.end().to_string());
    match (report.view, goes_on) {
        (View::AtLeast, _) => low,
        (View::AtMost, _) => high,
        _ if low == high => low,
        (_, [true, _]) => format!("≤ {high}"),
        (_, [_, true]) => format!("≥ {low}"),
        _ => say!(language, "dice-range", low = low, high = high),
    }
}

/// Says whether any row holds several values.
pub fn write(
    out: &mut dyn Write,
    report: &Report,
    detail: Detail,
    console: &Console,
) -> io::Result<bool> {
    if report.layout == Layout::Apart && report.rolls.len() > 1 {
        return apart(out, report, detail, console);
    }
    let distributions = report.distributions();
    let mut passed = vec![UBig::ZERO; report.rolls.len()];
    if !detail.every_row {
        let bins = grouping::bins(report, MOST_ROWS);
        page(out, report, &bins, &mut passed, None, detail, console)?;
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
        page(out, report, &bins, &mut passed, Some(highest), detail, console)?;
    }
    Ok(false)
}

fn apart(
    out: &mut dyn Write,
    report: &Report,
    detail: Detail,
    console: &Console,
) -> io::Result<bool> {
    let mut is_grouped = false;
    for (index, roll) in report.rolls.iter().enumerate() {
        write!(out, "{}", if index == 0 { "" } else { "\n" })?;
        console.heading(out, &printable(&roll.full_name()))?;
        let alone = Report::new(report.layout, report.view, None);
        is_grouped |= write(out, &Report { rolls: vec![roll.clone()], ..alone }, detail, console)?;
    }
    Ok(is_grouped)
}

impl Cell {
    fn percent(&self, roll: &RollReport, view: View, language: Language) -> String {
        if self.is_exact && self.chance.is_zero() && view == View::Normal {
            return String::new();
        }
        language.percent_within(self.chance, roll.error(self.is_exact))
    }

    fn fraction(&self, roll: &RollReport, language: Language) -> String {
        if !self.is_exact {
            return say!(language, "dice-not-exact");
        }
        let all = roll.distribution().denominator().clone();
        RBig::from_parts(self.weight.clone().into(), all).to_string()
    }
}

/// `table` has a row for each roll, and `labels` a cell for each of its columns.
fn transposed(
    out: &mut dyn Write,
    report: &Report,
    table: &[Vec<Cell>],
    labels: Column,
    detail: Detail,
    console: &Console,
) -> io::Result<()> {
    let mut columns = vec![name_column(labels.title, report, console)];
    for (index, label) in labels.cells.into_iter().enumerate() {
        let shown = |(roll, cells): (&RollReport, &Vec<Cell>)| match detail.whole_fractions {
            true => cells[index].fraction(roll, console.language),
            false => cells[index].percent(roll, report.view, console.language),
        };
        columns.push(Column::right(label, report.rolls.iter().zip(table).map(shown)));
    }
    console.fitted(out, columns)
}

fn page(
    out: &mut dyn Write,
    report: &Report,
    bins: &[Bin],
    passed: &mut [UBig],
    highest: Option<f64>,
    detail: Detail,
    console: &Console,
) -> io::Result<()> {
    let (language, rolls, is_alone) = (console.language, &report.rolls, report.rolls.len() == 1);
    let table: Vec<_> = rolls
        .iter()
        .zip(passed)
        .map(|(roll, passed)| cells(roll, bins, report.view, passed))
        .collect();
    let endless = [
        rolls.iter().any(|roll| roll.odds.estimate.min().is_none()),
        rolls.iter().any(|roll| roll.odds.estimate.max().is_none()),
    ];
    let labelled = |(row, bin)| {
        label(bin, report, [endless[0] && row == 0, endless[1] && row + 1 == bins.len()], language)
    };
    let labels = Column::right(
        say!(language, view_title(report.view)),
        bins.iter().enumerate().map(labelled),
    );
    if report.layout == Layout::Transposed {
        return transposed(out, report, &table, labels, detail, console);
    }

    let mut groups = Vec::new();
    for ((roll, cells), name) in rolls.iter().zip(&table).zip(report.labels()) {
        let percent = |cell: &Cell| cell.percent(roll, report.view, language);
        let title = if is_alone { say!(language, "dice-chance") } else { shortened(&name, 20) };
        let mut group = vec![Column::right(title, cells.iter().map(percent))];
        let all = roll.distribution().denominator();
        if detail.whole_fractions || (is_alone && *all <= FRIENDLY_DENOMINATOR.into()) {
            let fraction = |cell: &Cell| cell.fraction(roll, language);
            group.push(Column::left(say!(language, "dice-fraction"), cells.iter().map(fraction)));
        }
        groups.push(group);
    }

    let lengths = |index: usize| table[index].iter().map(|cell| cell.chance.to_f64());
    let full = if report.view == View::Normal {
        highest.unwrap_or_else(|| (0..rolls.len()).flat_map(lengths).fold(0.0, f64::max))
    } else {
        1.0
    };
    let spare = console.width.saturating_sub(
        labels.width() + GAP + groups.iter().map(|group| width_of(group)).sum::<usize>(),
    ) / rolls.len();
    for (index, group) in groups.iter_mut().enumerate().filter(|_| spare >= GAP + 4) {
        group.push(Column::bars(
            lengths(index),
            full,
            (spare - GAP).min(LONGEST_BAR),
            series_style(index),
        ));
    }
    console.tables(out, &labels, groups)
}
