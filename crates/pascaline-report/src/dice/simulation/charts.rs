//! The tally beside the law, and the running frequency beside its probability.

use super::labels;
use crate::i18n::Locale;
use crate::plot::{Chart, Marks, Series, height};
use crate::say;
use pascaline_core::dice::simulation::{Group, Report};

const MOST_NUMBERS: usize = 100;
const MOST_LABELS: usize = 20;

fn with_law(seen: Vec<(f64, f64)>, law: Option<Vec<(f64, f64)>>, locale: Locale) -> Vec<Series> {
    let series = |key, points| Series { name: say!(locale, key), points };
    let law = law.map(|points| series("simulation-probability", points));
    [series("simulation-frequency", seen)].into_iter().chain(law).collect()
}

pub fn tally(report: &Report, locale: Locale) -> Chart {
    let has_numbers = report.gives_numbers();
    let (groups, step) = report.groups(if has_numbers { MOST_NUMBERS } else { MOST_LABELS });
    let points = |height: &dyn Fn(&Group<'_>) -> Option<f64>| -> Option<Vec<_>> {
        let place =
            |index, group: &Group<'_>| if has_numbers { group.middle } else { index as f64 };
        groups
            .iter()
            .enumerate()
            .map(|(at, group)| Some((place(at, group), height(group)?)))
            .collect()
    };
    let seen = points(&|group| Some(report.frequency(group.count))).unwrap_or_default();
    let names = groups.iter().map(|group| labels::of_results(&group.results, report, locale));
    let times = locale.count(report.times);
    Chart {
        title: say!(locale, "simulation-tally-chart", name = &report.name, times = times),
        x_title: say!(locale, "dice-result"),
        y_title: say!(locale, "simulation-frequency"),
        marks: if has_numbers { Marks::Bars(step as f64) } else { Marks::Groups },
        categories: names.filter(|_| !has_numbers).collect(),
        group: (step > 1).then_some(step as f64),
        series: with_law(seen, points(&|group| group.probability.map(height)), locale),
        ..Chart::default()
    }
}

pub fn running(report: &Report, locale: Locale) -> Chart {
    let frequency = |&(times, count): &(u64, u64)| (times as f64, count as f64 / times as f64);
    let seen: Vec<_> = report.course.running.iter().map(frequency).collect();
    let (_, probability) = report.followed();
    let law = probability.map(|it| seen.iter().map(|point| (point.0, height(it))).collect());
    Chart {
        title: say!(locale, "simulation-running", result = labels::followed(report, locale)),
        x_title: say!(locale, "game-throws"),
        y_title: say!(locale, "simulation-frequency"),
        series: with_law(seen, law, locale),
        ..Chart::default()
    }
}
