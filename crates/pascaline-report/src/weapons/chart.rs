//! What to draw for a comparison.

use super::sentences::by_round_title;
use crate::dice;
use crate::i18n::Locale;
use crate::plot::Unit;
use crate::plot::{Chart, Series, height};
use crate::say;
use pascaline_core::dice::View;
use pascaline_core::weapons::{DETAILED, Rated, Report};
use pascaline_dice::Approx;

/// Against armour class if there is a sweep; else by round if there are hit points; else one round.
pub fn of(report: &Report, locale: Locale) -> Chart {
    let best = &report.weapons[..report.weapons.len().min(DETAILED)];
    let lines = |points: &dyn Fn(&Rated) -> Vec<(f64, f64)>, titles: [String; 3], unit| {
        let [title, x_title, y_title] = titles;
        let series = best
            .iter()
            .map(|weapon| Series { name: weapon.full_name(), points: points(weapon) })
            .collect();
        Chart { title, x_title, y_title, unit, series, ..Chart::default() }
    };
    let mut chart = match report.hit_points.filter(|_| {
        best.iter().all(|weapon| {
            weapon.profile.kill.as_ref().is_some_and(|kill| !kill.by_round.is_empty())
        })
    }) {
        _ if !report.sweep.is_empty() => lines(
            &|weapon| {
                report
                    .sweep
                    .iter()
                    .zip(&weapon.profile.by_armor_class)
                    .map(|(&class, mean)| {
                        (class as f64, Approx::from(&mean.score().value).to_f64())
                    })
                    .collect()
            },
            match report.models {
                Some(_) => ["weapons-slain-by-class", "weapons-armor-class", "weapons-slain"],
                None => ["weapons-by-class", "weapons-armor-class", "weapons-mean-per-round"],
            }
            .map(|key| say!(locale, key)),
            Unit::Plain,
        ),
        Some(hit_points) => lines(
            &|weapon| {
                (1..)
                    .zip(weapon.profile.kill.iter().flat_map(|kill| &kill.by_round))
                    .map(|(round, chance)| (f64::from(round), height(Approx::from(&chance.value))))
                    .collect()
            },
            [
                by_round_title(report, hit_points, locale),
                say!(locale, "weapons-round"),
                say!(locale, "dice-chance"),
            ],
            Unit::Percent,
        ),
        None => {
            let rounds: Vec<_> =
                report.best_rounds.iter().map(|round| round.distribution()).collect();
            let chart = dice::chart::of_distributions(
                &rounds,
                best.iter().map(|weapon| weapon.full_name()).collect(),
                View::Normal,
                locale,
            );
            Chart {
                title: say!(locale, "weapons-one-round"),
                x_title: say!(locale, "weapons-damage"),
                ..chart
            }
        }
    };
    if best.len() < report.weapons.len() {
        chart.title = say!(locale, "weapons-only-best", title = chart.title, count = best.len());
    }
    chart
}
