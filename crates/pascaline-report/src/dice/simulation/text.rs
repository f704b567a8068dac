//! A simulation for people.

use super::labels;
use crate::blocks::{Column, Document, TableRole};
use crate::notation::reading;
use crate::say;
use crate::text::{printable, shortened};
use pascaline_core::dice::simulation::Report;
use std::io;

const MOST_ROWS: usize = 45;

pub fn write(report: &Report, doc: &mut Document<'_>) -> io::Result<()> {
    let locale = doc.locale;
    doc.heading(&printable(&report.name))?;
    doc.note(&shortened(
        &reading::of(&report.roll, report.explode_depth, locale),
        reading::LONGEST,
    ))?;
    doc.gap()?;
    verdict(report, doc)?;
    facts(report, doc)?;
    tally(report, doc)?;
    running(report, doc)?;
    let mut notes = vec![say!(locale, "simulation-note", seed = report.seed.to_string())];
    if report.error_bound() > 0.0 {
        let bound = locale.decimal(report.error_bound().into());
        notes.push(say!(locale, "simulation-error-bound", bound = bound));
    }
    doc.note(&notes.join(" "))
}

fn verdict(report: &Report, doc: &mut Document<'_>) -> io::Result<()> {
    let locale = doc.locale;
    let (count, probability) = report.followed();
    let exact = probability.map(|it| locale.percent_within(it, report.error_bound()));
    doc.verdict(&say!(
        locale,
        if probability.is_some() { "simulation-verdict" } else { "simulation-verdict-alone" },
        times = locale.count(report.times),
        result = labels::followed(report, locale),
        count = locale.count(count),
        frequency = locale.percent(report.frequency(count).into()),
        probability = exact.unwrap_or_default()
    ))?;
    doc.gap()
}

fn facts(report: &Report, doc: &mut Document<'_>) -> io::Result<()> {
    let locale = doc.locale;
    let last = report.course.last_results.iter().map(|it| labels::of_value(it, report, locale));
    let mut facts = vec![("simulation-last", Vec::from_iter(last).join("\u{a0}· "))];
    if report.gives_numbers() {
        facts.extend(report.mean().map(|mean| ("simulation-sample-mean", locale.rounded(&mean))));
        let exact = report.law.as_ref().map(|law| locale.figure(&law.odds.estimate.mean(), false));
        facts.extend(exact.map(|mean| ("simulation-mean", mean)));
    }
    let names = Column::left(String::new(), facts.iter().map(|fact| say!(locale, fact.0)));
    let values = Column::left(String::new(), facts.into_iter().map(|fact| fact.1));
    doc.table(TableRole::Facts, vec![names, values])?;
    doc.gap()
}

fn tally(report: &Report, doc: &mut Document<'_>) -> io::Result<()> {
    let locale = doc.locale;
    let (groups, _) = report.groups(if doc.detail.every_row { usize::MAX } else { MOST_ROWS });
    let names = groups.iter().map(|group| labels::of_results(&group.results, report, locale));
    let frequencies = Vec::from_iter(groups.iter().map(|group| report.frequency(group.count)));
    let mut columns = vec![
        Column::right(say!(locale, "dice-result"), names),
        Column::right(
            say!(locale, "simulation-count"),
            groups.iter().map(|it| locale.count(it.count)),
        ),
        Column::right(
            say!(locale, "simulation-frequency"),
            frequencies.iter().map(|&frequency| locale.percent(frequency.into())),
        ),
    ];
    let law: Vec<_> = groups.iter().filter_map(|group| group.probability).collect();
    let heights = law.iter().map(|probability| probability.to_f64());
    let full = heights.clone().chain(frequencies.iter().copied()).fold(0.0, f64::max);
    columns.push(Column::bars(frequencies, full));
    if !law.is_empty() {
        let cells = law.iter().map(|&it| locale.percent_within(it, report.error_bound()));
        columns.push(Column::right(say!(locale, "simulation-probability"), cells));
        columns.push(Column::bars(heights, full));
    }
    doc.table(TableRole::Distribution, columns)?;
    doc.gap()
}

/// There is a row for each power of ten, and one for the end.
fn running(report: &Report, doc: &mut Document<'_>) -> io::Result<()> {
    let locale = doc.locale;
    let is_listed =
        |times: u64| times == report.times || (times > 1 && times == 10_u64.pow(times.ilog10()));
    let rows: Vec<_> = report.course.running.iter().filter(|row| is_listed(row.0)).collect();
    let frequencies = Vec::from_iter(rows.iter().map(|row| row.1 as f64 / row.0 as f64));
    let columns = vec![
        Column::right(say!(locale, "game-throws"), rows.iter().map(|row| locale.count(row.0))),
        Column::right(say!(locale, "simulation-count"), rows.iter().map(|row| locale.count(row.1))),
        Column::right(
            say!(locale, "simulation-frequency"),
            frequencies.iter().map(|&frequency| locale.percent(frequency.into())),
        ),
    ];
    doc.heading(&say!(locale, "simulation-running", result = labels::followed(report, locale)))?;
    doc.table_with_bars(columns, frequencies)?;
    doc.gap()
}
