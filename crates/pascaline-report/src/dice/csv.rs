//! The report for spreadsheets.

use crate::csv::{Cell, Csv};
use pascaline_core::dice::{Layout, Report, RollReport, View, grouping};
use pascaline_dice::{Approx, Outcome, Row};
use pascaline_lang::Value;
use std::io;

pub fn write(csv: &mut Csv<'_>, report: &Report) -> io::Result<()> {
    let has_numbers_only = report.rolls.iter().all(RollReport::gives_numbers);
    if report.view == View::Summary && has_numbers_only {
        return summaries(csv, report);
    }
    if report.layout == Layout::Transposed && has_numbers_only {
        return transposed(csv, report);
    }
    let parts = report.rolls.iter().map(|roll| roll.odds.parts.len()).max().unwrap_or(0);
    let part_titles = (0..parts).map(|part| part_title(report, part));
    let way_titles = ["ways", "out_of"].into_iter().filter(|_| report.has_counts);
    let more = sweep_titles(report).chain(part_titles).chain(way_titles.map(str::to_owned));
    csv.header("name value probability at_least at_most", more)?;
    for roll in &report.rolls {
        let name = roll.full_name();
        let no_parts = || std::iter::repeat_with(|| Cell::Empty);
        let ways = |outcome: Outcome<'_>| match roll.odds.estimate.is_exact() {
            _ if !report.has_counts => Vec::new(),
            true => {
                [outcome.weight(), roll.distribution().denominator().clone()].map(Cell::Ways).into()
            }
            false => vec![Cell::Empty, Cell::Empty],
        };
        for (value, outcome) in roll.listed() {
            let cells = [
                Cell::Text(&name),
                Cell::Value(value),
                outcome.probability().into(),
                Cell::Empty,
                Cell::Empty,
            ];
            let own = if let Value::Tuple(own) = value { &own[..] } else { &[] };
            let own = own.iter().map(Cell::Value).chain(no_parts()).take(parts);
            let more = own.chain(ways(outcome));
            csv.row(cells.into_iter().chain(sweep_cells(roll)).chain(more))?;
        }
        let rows = roll.distribution().rows().zip(roll.distribution().outcomes());
        for (row, outcome) in rows.filter(|_| roll.gives_numbers() && roll.odds.has_chances) {
            let Row { value, equal, at_least, at_most, .. } = row;
            let cells =
                [Cell::Text(&name), value.into(), equal.into(), at_least.into(), at_most.into()];
            let more = no_parts().take(parts).chain(ways(outcome));
            csv.row(cells.into_iter().chain(sweep_cells(roll)).chain(more))?;
        }
    }
    Ok(())
}

/// A part of a tuple is named as every roll names it, or else by its number.
fn part_title(report: &Report, part: usize) -> String {
    let mut names = report.rolls.iter().filter_map(|roll| roll.odds.parts.get(part));
    match names.next().filter(|first| !first.is_empty() && names.all(|other| other == *first)) {
        Some(name) => format!("part_{name}"),
        None => format!("part_{}", part + 1),
    }
}

fn sweep_titles(report: &Report) -> impl Iterator<Item = String> {
    let setting = report.rolls.first().into_iter().flat_map(|roll| &roll.setting);
    setting.map(|(name, _)| format!("for_{name}"))
}

fn sweep_cells(roll: &RollReport) -> impl Iterator<Item = Cell<'_>> {
    roll.setting.iter().map(|&(_, value)| value.into())
}

fn empty_row(csv: &mut Csv<'_>, name: &str, cells: usize) -> io::Result<()> {
    csv.row([Cell::Text(name)].into_iter().chain((0..cells).map(|_| Cell::Empty)))
}

/// A column for each value, which holds the chance that the view asks for.
fn transposed(csv: &mut Csv<'_>, report: &Report) -> io::Result<()> {
    let values: Vec<_> = grouping::values(&report.distributions()).collect();
    csv.titles([csv.word("name")].into_iter().chain(values.iter().map(|&value| value.into())))?;
    for (name, roll) in report.entries() {
        let Some(roll) = roll else {
            empty_row(csv, &name, values.len())?;
            continue;
        };
        let none = Approx::from(0.0);
        let mut rows = roll.distribution().rows().peekable();
        let mut at_most = none;
        let chance = |&value: &i64| {
            let at_least = rows.peek().map_or(none, |row| row.at_least);
            let own = rows.next_if(|row| row.value == value);
            at_most = own.map_or(at_most, |row| row.at_most);
            Cell::from(match report.view {
                View::AtLeast => at_least,
                View::AtMost => at_most,
                _ => own.map_or(none, |row| row.equal),
            })
        };
        csv.row([Cell::Text(&name)].into_iter().chain(values.iter().map(chance)))?;
    }
    Ok(())
}

fn summaries(csv: &mut Csv<'_>, report: &Report) -> io::Result<()> {
    let for_target = report.target.map_or(&[][..], |_| &["target", "equal", "at_least", "at_most"]);
    let more = for_target.iter().map(|&title| title.to_owned()).chain(sweep_titles(report));
    csv.header("name min max mean variance std_dev median error_bound", more)?;
    for (name, roll) in report.entries() {
        let Some(roll) = roll else {
            empty_row(csv, &name, 7 + for_target.len())?;
            continue;
        };
        let estimate = &roll.odds.estimate;
        let variance = roll.odds.estimate.variance();
        let mut cells = vec![
            Cell::Text(&name),
            estimate.min().into(),
            estimate.max().into(),
            (&estimate.mean()).into(),
            (&variance).into(),
            Approx::from(&variance.value).sqrt().into(),
            roll.median().into(),
            roll.odds.error_bound.into(),
        ];
        if let Some(target) = report.target {
            cells.push(target.into());
            cells.extend(roll.against(target).each_ref().map(Cell::from));
        }
        csv.row(cells.into_iter().chain(sweep_cells(roll)))?;
    }
    Ok(())
}
