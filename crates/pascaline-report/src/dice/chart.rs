//! What to draw for a report.

use super::grid::Grid;
use super::labels::bin_label;
use super::listed;
use crate::i18n::Locale;
use crate::plot::Unit;
use crate::plot::{Chart, Marks, Series, height, svg};
use crate::say;
use pascaline_core::dice::{Layout, Report, RollReport, View, grouping};
use pascaline_core::notation::sweep::described;
use pascaline_dice::Approx;
use pascaline_dice::{Distribution, UBig};

/// More values than this would be thinner than a pixel, and are grouped.
const MOST_POINTS: u64 = 400;
/// Transposed, results are grouped into about so many lines.
const MOST_LINES: usize = 21;

/// `None` if no roll has any outcome.
pub fn of(report: &Report, locale: Locale) -> Option<Chart> {
    let first = report.rolls.first()?;
    let names = report.labels();
    let title = if report.rolls.iter().all(|roll| roll.name == first.name) {
        first.name.clone()
    } else {
        locale.list(&names)
    };
    if !report.rolls.iter().all(RollReport::gives_numbers) {
        return listed::chart(report, title, locale);
    }
    if let Some([grid]) = Grid::all(report).as_deref() {
        let chart = grid.chart(title.clone(), locale);
        if chart.series.len() <= svg::MOST_SERIES {
            return Some(chart);
        }
    }
    if report.rolls.iter().all(|roll| roll.is_question()) || report.view == View::Summary {
        return Some(figures(report, title, locale));
    }
    if report.layout == Layout::Transposed {
        return Some(transposed(report, title, locale));
    }
    Some(Chart { title, ..of_distributions(&report.distributions(), names, report.view, locale) })
}

/// One figure for each roll: a bar each, or a line for each of several sweeps.
fn figures(report: &Report, title: String, locale: Locale) -> Chart {
    let (y_title, unit) = match report.target {
        Some(target) => {
            (say!(locale, "dice-target-at-least", target = target.to_string()), Unit::Percent)
        }
        None if report.rolls.iter().all(|roll| roll.is_question()) => {
            (say!(locale, "dice-chance"), Unit::Percent)
        }
        None => (say!(locale, "dice-mean"), Unit::Plain),
    };
    let figure = |roll: &RollReport| {
        let estimate = &roll.odds.estimate;
        let figure =
            report.target.map_or_else(|| estimate.mean(), |target| estimate.chance(target..));
        height(Approx::from(&figure.value))
    };
    let series = |rolls: &[RollReport]| Series {
        name: rolls[0].name.clone(),
        points: (0..).map(f64::from).zip(rolls.iter().map(figure)).collect(),
    };
    let sweeps: Vec<_> = report.sweeps().collect();
    let chart = Chart { title, y_title, unit, ..Chart::default() };
    match sweeps[..] {
        [first, _, ..]
            if first.len() > 1 && sweeps.iter().all(|other| other.len() == first.len()) =>
        {
            let (series, names): (Vec<_>, Vec<_>) =
                sweeps.iter().map(|rolls| (series(rolls), rolls[0].name.clone())).unzip();
            let categories = first.iter().filter_map(|roll| described(&roll.setting)).collect();
            Chart { title: locale.list(&names), categories, series, ..chart }
        }
        _ => Chart {
            marks: Marks::Bars(1.0),
            categories: report.labels(),
            series: vec![series(&report.rolls)],
            ..chart
        },
    }
}

/// A line for each result, across the rolls.
fn transposed(report: &Report, title: String, locale: Locale) -> Chart {
    let bins = grouping::bins(&report.rolls, MOST_LINES);
    let name = |bin| bin_label(bin, report, [false; 2], locale);
    let mut series: Vec<_> =
        bins.iter().map(|bin| Series { name: name(bin), points: Vec::new() }).collect();
    for (index, roll) in report.rolls.iter().enumerate() {
        let chances = grouping::chances(roll, &bins, report.view, &mut UBig::default());
        for (line, cell) in series.iter_mut().zip(chances) {
            line.points.push((index as f64, height(cell.chance)));
        }
    }
    Chart {
        title,
        x_title: String::new(),
        y_title: chance_title(report.view, 1, locale),
        unit: Unit::Percent,
        marks: Marks::Lines,
        categories: report.labels(),
        series,
        ..Chart::default()
    }
}

fn chance_title(view: View, step: i128, locale: Locale) -> String {
    match view {
        View::AtLeast => say!(locale, "dice-chance-at-least"),
        View::AtMost => say!(locale, "dice-chance-at-most"),
        _ if step > 1 => say!(locale, "dice-chance-grouped", size = step.to_string()),
        _ => say!(locale, "dice-chance"),
    }
}

pub fn of_distributions(
    distributions: &[&Distribution],
    names: Vec<String>,
    view: View,
    locale: Locale,
) -> Chart {
    let whole = distributions
        .iter()
        .fold((i64::MAX, i64::MIN), |(min, max), roll| (min.min(roll.min()), max.max(roll.max())));
    let (low, high) = if whole.1.abs_diff(whole.0) <= 60 {
        whole
    } else {
        grouping::core(distributions).into_inner()
    };
    let step = grouping::round_step(high.abs_diff(low), MOST_POINTS);
    let curves = grouping::curves(distributions, &(low..=high), step, view);
    let series = |(curve, name): (Vec<(f64, Approx)>, String)| Series {
        name,
        points: curve.into_iter().map(|(x, chance)| (x, height(chance))).collect(),
    };
    let is_cumulative = view.is_cumulative();
    Chart {
        title: locale.list(&names),
        x_title: say!(locale, "dice-result"),
        y_title: chance_title(view, step, locale),
        unit: Unit::Percent,
        marks: if distributions.len() == 1 { Marks::Bars(step as f64) } else { Marks::Lines },
        group: (step > 1 && !is_cumulative).then_some(step as f64),
        series: curves.into_iter().zip(names).map(series).collect(),
        ..Chart::default()
    }
}
