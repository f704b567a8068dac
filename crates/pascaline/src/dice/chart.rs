//! What to draw for a report.

use super::report::{Layout, Report, RollReport, described};
use super::{View, grouping, histogram};
use crate::i18n::Language;
use crate::plot::{Chart, Marks, Series, Unit};
use crate::say;
use pascaline_dice::{Approx, Distribution, UBig};

/// More values than this would be thinner than a pixel, and are grouped.
const MOST_POINTS: u64 = 400;
/// Transposed, results are grouped into about so many lines.
const MOST_LINES: usize = 21;

/// `None` if no roll has any outcome.
pub fn of(report: &Report, language: Language) -> Option<Chart> {
    let (first, names) = (report.rolls.first()?, report.labels());
    let title = if report.rolls.iter().all(|roll| roll.name == first.name) {
        first.name.clone()
    } else {
        language.list(&names)
    };
    if report.rolls.iter().all(|roll| roll.is_question) || report.view == View::Summary {
        return Some(figures(report, title, language));
    }
    if report.layout == Layout::Transposed {
        return Some(transposed(report, title, language));
    }
    Some(Chart { title, ..of_distributions(&report.distributions(), names, report.view, language) })
}

/// One figure for each roll: a bar each, or a line for each of several sweeps.
fn figures(report: &Report, title: String, language: Language) -> Chart {
    let (y_title, unit) = match report.target {
        Some(target) => {
            (say!(language, "dice-target-at-least", target = target.to_string()), Unit::Percent)
        }
        None if report.rolls.iter().all(|roll| roll.is_question) => {
            (say!(language, "dice-chance"), Unit::Percent)
        }
        None => (say!(language, "dice-mean"), Unit::Plain),
    };
    let figure = |roll: &RollReport| {
        let estimate = &roll.odds.estimate;
        let figure =
            report.target.map_or_else(|| estimate.mean(), |target| estimate.chance(target..));
        Approx::from(&figure.value).to_f64()
    };
    let series = |rolls: &[RollReport]| Series {
        name: rolls[0].name.clone(),
        points: (0..).map(f64::from).zip(rolls.iter().map(figure)).collect(),
    };
    let (sweeps, chart): (Vec<_>, _) =
        (report.sweeps().collect(), Chart { title, y_title, unit, ..Chart::default() });
    match sweeps[..] {
        [first, _, ..]
            if first.len() > 1 && sweeps.iter().all(|other| other.len() == first.len()) =>
        {
            let (series, names): (Vec<_>, Vec<_>) =
                sweeps.iter().map(|rolls| (series(rolls), rolls[0].name.clone())).unzip();
            let categories = first.iter().filter_map(|roll| described(&roll.setting)).collect();
            Chart { title: language.list(&names), categories, series, ..chart }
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
fn transposed(report: &Report, title: String, language: Language) -> Chart {
    let bins = grouping::bins(report, MOST_LINES);
    let name = |bin| histogram::label(bin, report, [false; 2], language);
    let mut series: Vec<_> =
        bins.iter().map(|bin| Series { name: name(bin), points: Vec::new() }).collect();
    for (index, roll) in report.rolls.iter().enumerate() {
        for (line, chance) in series.iter_mut().zip(histogram::chances(roll, &bins, report.view)) {
            line.points.push((index as f64, chance.to_f64()));
        }
    }
    Chart {
        title,
        x_title: String::new(),
        y_title: chance_title(report.view, 1, language),
        unit: Unit::Percent,
        marks: Marks::Lines,
        categories: report.labels(),
        series,
        target: None,
    }
}

fn chance_title(view: View, step: i128, language: Language) -> String {
    match view {
        View::AtLeast => say!(language, "dice-chance-at-least"),
        View::AtMost => say!(language, "dice-chance-at-most"),
        _ if step > 1 => say!(language, "dice-chance-grouped", size = step.to_string()),
        _ => say!(language, "dice-chance"),
    }
}

pub fn of_distributions(
    distributions: &[&Distribution],
    names: Vec<String>,
    view: View,
    language: Language,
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
    let points = |roll: &Distribution| {
        let (all, mut passed) = (roll.denominator(), roll.weight_of(..low));
        let starts = (0..)
            .map(|index| i128::from(low) + index * step)
            .take_while(|&start| start <= high.into());
        let point = |start: i128| {
            let end = (start + step - 1).min(i64::MAX.into());
            let within = roll.weight_of(start as i64..=end as i64);
            passed += &within;
            let (x, weight): (f64, UBig) = match view {
                View::AtLeast => (start as f64, all - &passed + within),
                View::AtMost => (end as f64, passed.clone()),
                _ if end < roll.min().into() || start > roll.max().into() => return None,
                // A line through the gaps of a roll such as 3d6*10 would be a comb.
                _ if within.is_zero() && distributions.len() > 1 => return None,
                _ => ((start + end) as f64 / 2.0, within),
            };
            Some((x, Approx::ratio(&weight, all).to_f64()))
        };
        starts.filter_map(point).collect()
    };
    Chart {
        title: language.list(&names),
        x_title: say!(language, "dice-result"),
        y_title: chance_title(view, step, language),
        unit: Unit::Percent,
        marks: if distributions.len() == 1 { Marks::Bars(step as f64) } else { Marks::Lines },
        categories: Vec::new(),
        target: None,
        series: distributions
            .iter()
            .zip(names)
            .map(|(roll, name)| Series { name, points: points(roll) })
            .collect(),
    }
}
