//! What to draw for a report.

use super::report::{Layout, Report, RollReport};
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
    let are_questions = report.rolls.iter().all(|roll| roll.is_question);
    if are_questions || report.view == View::Summary {
        let point = |(index, roll): (usize, &RollReport)| {
            (index as f64, Approx::from(&roll.odds.estimate.mean().value).to_f64())
        };
        let series = vec![Series {
            name: String::new(),
            points: report.rolls.iter().enumerate().map(point).collect(),
        }];
        let (key, unit) =
            if are_questions { ("dice-chance", Unit::Percent) } else { ("dice-mean", Unit::Plain) };
        return Some(Chart {
            title,
            x_title: String::new(),
            y_title: say!(language, key),
            unit,
            marks: Marks::Bars(1.0),
            categories: names,
            series,
            target: None,
        });
    }
    if report.layout == Layout::Transposed {
        return Some(transposed(report, title, language));
    }
    Some(Chart { title, ..of_distributions(&report.distributions(), names, report.view, language) })
}

/// A line for each result, across the rolls.
fn transposed(report: &Report, title: String, language: Language) -> Chart {
    let bins = grouping::bins(&report.distributions(), MOST_LINES);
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
