//! The table of chances, with its bars.

use super::View;
use super::grouping::{self, Bin};
use super::report::{Report, RollReport};
use super::text::{Detail, view_title};
use crate::i18n::Language;
use crate::say;
use crate::terminal::table::{Column, GAP, series_style, width_of};
use crate::terminal::{Console, shortened};
use pascaline_dice::{Approx, RBig, UBig};
use std::io::{self, Write};

const MOST_ROWS: usize = 45;
/// Fractions are shown unasked up to this denominator.
const FRIENDLY_DENOMINATOR: u32 = 100_000;
const LONGEST_BAR: usize = 60;
/// With every row asked for, the table is written so many rows at a time.
const PAGE: usize = 2000;

/// One roll's chance in one row.
struct Cell {
    weight: UBig,
    chance: Approx,
    is_exact: bool,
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

fn label(bin: &Bin, report: &Report, goes_on: [bool; 2], language: Language) -> String {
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
    let distributions: Vec<_> = report.rolls.iter().map(RollReport::distribution).collect();
    let mut passed = vec![UBig::ZERO; report.rolls.len()];
    if !detail.every_row {
        let bins = grouping::bins(&distributions, MOST_ROWS);
        page(out, report, &bins, &mut passed, None, detail, console)?;
        return Ok(bins.iter().any(|bin| bin.start() != bin.end()));
    }
    let highest = distributions
        .iter()
        .flat_map(|roll| roll.outcomes())
        .map(|outcome| outcome.probability().to_f64())
        .fold(0.0, f64::max);
    let mut rests: Vec<_> = distributions
        .iter()
        .map(|roll| roll.outcomes().map(|outcome| outcome.value()).peekable())
        .collect();
    let mut values = std::iter::from_fn(|| {
        let value = rests.iter_mut().filter_map(|rest| rest.peek().copied()).min()?;
        rests.iter_mut().for_each(|rest| _ = rest.next_if_eq(&value));
        Some(value..=value)
    });
    loop {
        let bins: Vec<_> = values.by_ref().take(PAGE).collect();
        if bins.is_empty() {
            return Ok(false);
        }
        page(out, report, &bins, &mut passed, Some(highest), detail, console)?;
    }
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

    let mut groups = Vec::new();
    for ((roll, cells), name) in rolls.iter().zip(&table).zip(report.labels()) {
        let percent =
            |cell: &Cell| match language.percent_within(cell.chance, roll.error(cell.is_exact)) {
                _ if cell.is_exact && cell.chance.is_zero() && report.view == View::Normal => {
                    String::new()
                }
                percent => percent,
            };
        let title = if is_alone { say!(language, "dice-chance") } else { shortened(&name, 20) };
        let mut group = vec![Column::right(title, cells.iter().map(percent))];
        let all = roll.distribution().denominator();
        if detail.whole_fractions || (is_alone && *all <= FRIENDLY_DENOMINATOR.into()) {
            let fraction = |cell: &Cell| match cell.is_exact {
                true => RBig::from_parts(cell.weight.clone().into(), all.clone()).to_string(),
                false => say!(language, "dice-not-exact"),
            };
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
