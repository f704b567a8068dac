//! The comparison as JSON, CSV and a chart.

use super::report::{DETAILED, Rated, Report};
use crate::dice::{self, View};
use crate::i18n::Language;
use crate::output::csv_text;
use crate::output::json::{self, Lazy, Quantity};
use crate::plot::{Chart, Series, Unit};
use crate::say;
use crate::terminal::Note;
use pascaline_dice::{Approx, Figure};
use serde::Serialize;
use serde_json::{Value, json};
use std::io::{self, Write};

#[derive(Serialize)]
struct Document<T> {
    weapons: T,
    skipped: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    head_to_head: Option<Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    by_ac: Vec<Value>,
}

#[derive(Serialize)]
struct Weapon<'a, T> {
    name: &'a str,
    damage: T,
    per_round: Quantity,
    #[serde(skip_serializing_if = "Option::is_none")]
    kill_chance: Option<Quantity>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rounds_to_kill: Option<Option<Quantity>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kill_by_round: Option<Vec<Quantity>>,
}

fn weapon(rated: &Rated, by_round: bool) -> impl Serialize {
    let kill = rated.kill.as_ref();
    Weapon {
        name: &rated.forged.name,
        damage: dice::json::roll(rated.forged.notation.clone(), &rated.forged.damage, None, true),
        per_round: (&rated.per_round).into(),
        kill_chance: kill.map(|kill| (&kill.in_one_round).into()),
        rounds_to_kill: kill.map(|kill| kill.rounds.as_ref().map(Quantity::from)),
        kill_by_round: kill
            .filter(|_| by_round)
            .map(|kill| kill.by_round.iter().map(Quantity::from).collect()),
    }
}

pub fn write_json(
    out: &mut dyn Write,
    report: &Report,
    by_round: bool,
    warnings: &[Note],
) -> io::Result<()> {
    let names = |weapons: &[&Rated]| {
        weapons.iter().map(|weapon| weapon.forged.name.clone()).collect::<Vec<_>>()
    };
    let document = Document {
        weapons: Lazy(|| report.weapons.iter().map(|rated| weapon(rated, by_round))),
        skipped: report.skipped.iter().map(|(place, note)| json!({"line": place.line, "sheet": place.sheet, "name": place.name, "reason": note.sentence()})).collect(),
        head_to_head: (report.head_to_head.as_ref())
            .map(|(_, rolls)| json!({"win": Quantity::from(&rolls.win), "tie": Quantity::from(&rolls.tie), "lose": Quantity::from(&rolls.lose)})),
        by_ac: report.leaders().iter().map(|(class, mean, best)| json!({"ac": class, "best": names(best), "per_round": Quantity::from(*mean)})).collect(),
    };
    json::write(out, &document, &warnings.iter().map(Note::sentence).collect::<Vec<_>>())
}

fn decimal(figure: &Figure) -> Approx {
    Approx::from(&figure.value)
}

pub fn write_csv(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    write!(
        out,
        "name,damage,mean,most_likely,min,max,std_dev,per_round{}",
        if report.hit_points.is_some() { ",kill_chance,rounds_to_kill" } else { "" }
    )?;
    report.sweep.iter().try_for_each(|class| write!(out, ",per_round_ac_{class}"))?;
    for Rated { forged, per_round, kill, by_armor_class, .. } in &report.weapons {
        let (damage, text) = (&forged.damage.estimate, |number: Option<i64>| {
            number.map_or(String::new(), |number| number.to_string())
        });
        let [mode, min, max] =
            [damage.distribution().modes().next(), damage.min(), damage.max()].map(text);
        let (mean, deviation) =
            (decimal(&damage.mean()), damage.distribution().standard_deviation());
        write!(
            out,
            "\n{},{},{mean},{mode},{min},{max},{deviation},{}",
            csv_text(&forged.name),
            csv_text(&forged.notation),
            decimal(per_round)
        )?;
        if let Some(kill) = kill {
            write!(
                out,
                ",{},{}",
                decimal(&kill.in_one_round),
                kill.rounds.as_ref().map_or(String::new(), |rounds| decimal(rounds).to_string())
            )?;
        }
        by_armor_class.iter().try_for_each(|mean| write!(out, ",{}", decimal(mean)))?;
    }
    writeln!(out)
}

/// Against armour class if there is a sweep; else by round if there are hit points; else one round.
pub fn chart(report: &Report, language: Language) -> Chart {
    let best = &report.weapons[..report.weapons.len().min(DETAILED)];
    let lines = |points: &dyn Fn(&Rated) -> Vec<(f64, f64)>, titles: [String; 3], unit| {
        let [title, x_title, y_title] = titles;
        let series = best
            .iter()
            .map(|weapon| Series { name: weapon.forged.name.clone(), points: points(weapon) })
            .collect();
        Chart { title, x_title, y_title, unit, series, ..Chart::default() }
    };
    let mut chart = match report.hit_points.filter(|_| {
        best.iter().all(|weapon| weapon.kill.as_ref().is_some_and(|kill| !kill.by_round.is_empty()))
    }) {
        _ if !report.sweep.is_empty() => lines(
            &|weapon| {
                report
                    .sweep
                    .iter()
                    .zip(&weapon.by_armor_class)
                    .map(|(&class, mean)| (class as f64, decimal(mean).to_f64()))
                    .collect()
            },
            ["weapons-by-class", "weapons-armor-class", "weapons-mean-per-round"]
                .map(|key| say!(language, key)),
            Unit::Plain,
        ),
        Some(hit_points) => lines(
            &|weapon| {
                (1..)
                    .zip(weapon.kill.iter().flat_map(|kill| &kill.by_round))
                    .map(|(round, chance)| (f64::from(round), decimal(chance).to_f64()))
                    .collect()
            },
            ["weapons-by-round", "weapons-round", "dice-chance"]
                .map(|key| say!(language, key, points = hit_points.get())),
            Unit::Percent,
        ),
        None => {
            let rounds: Vec<_> = best.iter().map(|weapon| weapon.round.distribution()).collect();
            let chart = dice::chart::of_distributions(
                &rounds,
                best.iter().map(|weapon| weapon.forged.name.clone()).collect(),
                View::Normal,
                language,
            );
            Chart {
                title: say!(language, "weapons-one-round"),
                x_title: say!(language, "weapons-damage"),
                ..chart
            }
        }
    };
    if best.len() < report.weapons.len() {
        chart.title = say!(language, "weapons-only-best", title = chart.title, count = best.len());
    }
    chart
}
