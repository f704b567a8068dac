//! `yams solve`: the best mean score and, on request, how the final score is spread.

use super::sheets::Choice;
use crate::cli::values::whole;
use crate::cli::{Common, Limits, Threads};
use crate::dice::faults;
use crate::failure::{Failure, Outcome};
use crate::i18n::Language;
use crate::output::json::{self, Quantity};
use crate::plot::{Chart, Marks, PlotFile, Series};
use crate::say;
use crate::terminal::table::Column;
use crate::terminal::{BOLD, Console, DIM};
use anstyle::Style;
use pascaline_tabletop::yams::Card;
use std::io::{self, Write};

const MOST_ROWS: usize = 30;
/// Tables and plots leave out each tail that is rarer than this.
const TAIL: f64 = 5e-4;
/// What rounding can add to the chance that was dropped.
const ROUNDING: f64 = 1e-12;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    rules: Choice,
    #[arg(long, alias = "répartition", alias = "repartition")]
    distribution: bool,
    #[arg(long, value_name = "N", alias = "cible", value_parser = whole(0_usize, 100_000))]
    target: Option<usize>,
    #[arg(long, value_name = "FILE", alias = "graphique", value_parser = PlotFile::parse)]
    plot: Option<PlotFile>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    limits: Limits,
}

/// The chance of each final score, from 0 up.
struct Spread(Vec<f64>);

impl Spread {
    fn at_least(&self, score: usize) -> f64 {
        self.0.iter().skip(score).rev().fold(0.0, |sum, chance| sum + chance).min(1.0)
    }

    fn error_bound(&self) -> f64 {
        1.0 - self.at_least(0) + ROUNDING
    }

    fn quantile(&self, share: f64) -> usize {
        self.0
            .iter()
            .scan(0.0, |sum, chance| Some(std::mem::replace(sum, *sum + chance) + chance))
            .take_while(|&sum| sum < share)
            .count()
    }

    fn deviation(&self, mean: f64) -> f64 {
        self.0
            .iter()
            .zip(0..)
            .map(|(chance, score)| chance * (f64::from(score) - mean).powi(2))
            .sum::<f64>()
            .sqrt()
    }

    fn chart(&self, title: String, language: Language) -> Chart {
        let points = (self.quantile(TAIL)..=self.quantile(1.0 - TAIL))
            .map(|score| (score as f64, self.0[score]))
            .collect();
        Chart {
            series: vec![Series { name: title.clone(), points }],
            title,
            x_title: say!(language, "yams-final-score"),
            y_title: say!(language, "dice-chance"),
            marks: Marks::Bars(1.0),
            ..Chart::default()
        }
    }

    fn write_table(&self, out: &mut dyn Write, console: &Console) -> io::Result<()> {
        let (language, low, high) =
            (console.language, self.quantile(TAIL), self.quantile(1.0 - TAIL));
        let step = [1, 2, 5, 10, 20, 50, 100]
            .into_iter()
            .find(|step| (high - low) / step < MOST_ROWS)
            .unwrap_or(500);
        let starts: Vec<_> = (low / step..=high / step).map(|row| row * step).collect();
        let chances: Vec<f64> =
            starts.iter().map(|&start| self.0.iter().skip(start).take(step).sum()).collect();
        let percent = |chance: f64| language.percent_within(chance.into(), self.error_bound());
        let label = |&start: &usize| {
            if step == 1 {
                start.to_string()
            } else {
                say!(language, "dice-range", low = start, high = start + step - 1)
            }
        };
        let columns = vec![
            Column::right(say!(language, "yams-final-score"), starts.iter().map(label)),
            Column::right(say!(language, "dice-chance"), chances.iter().copied().map(percent)),
            Column::right(
                say!(language, "dice-at-least"),
                starts.iter().map(|&start| percent(self.at_least(start))),
            ),
        ];

        writeln!(out)?;
        console.table_with_bars(out, columns, chances)
    }
}

pub fn run(
    arguments: &Arguments,
    common: &Common,
    console: &Console,
    out: &mut dyn Write,
) -> Outcome {
    let (language, limits, budget) =
        (console.language, arguments.limits, arguments.limits.budget());
    let solver = super::solve(arguments.rules.sheet(console)?, arguments.threads, limits, console)?;
    let (mean, name) = (solver.mean(Card::EMPTY), super::game::title(solver.sheet(), language));
    let is_asked = arguments.distribution || arguments.target.is_some() || arguments.plot.is_some();
    let spread = is_asked
        .then(|| console.computing(&budget, || solver.final_scores(&budget)).map(Spread))
        .transpose();
    let spread = spread.map_err(|error| Failure::from(faults::engine(error, limits, language)))?;
    if let Some((file, spread)) = arguments.plot.as_ref().zip(spread.as_ref()) {
        file.save(
            Some(Chart {
                target: arguments.target.map(|target| target as f64),
                ..spread.chart(name.clone(), language)
            }),
            console,
        )?;
    }
    if common.json {
        return Ok(json::write(out, &to_json(mean, spread.as_ref(), arguments.target), &[])?);
    }
    console.paragraph(
        out,
        &say!(language, "yams-mean", name = name, mean = language.fixed(mean, 4)),
        BOLD,
    )?;
    let mut notes = say!(language, "tabletop-floating");
    if let Some(spread) = &spread {
        let [low, median, high] = [0.05, 0.5, 0.95].map(|share| spread.quantile(share));
        let deviation = language.fixed(spread.deviation(mean), 2);
        console.paragraph(
            out,
            &say!(
                language,
                "yams-spread",
                deviation = deviation,
                median = median,
                low = low,
                high = high
            ),
            Style::new(),
        )?;
        if let Some(target) = arguments.target {
            let chance =
                language.percent_within(spread.at_least(target).into(), spread.error_bound());
            console.paragraph(
                out,
                &say!(language, "yams-target", target = target, chance = chance),
                BOLD,
            )?;
        }
        if arguments.distribution {
            spread.write_table(out, console)?;
        }
        notes += &format!(
            " {}",
            say!(
                language,
                "yams-spread-note",
                bound = language.decimal(spread.error_bound().into())
            )
        );
    }
    writeln!(out)?;
    Ok(console.paragraph(out, &notes, DIM)?)
}

fn to_json(mean: f64, spread: Option<&Spread>, target: Option<usize>) -> serde_json::Value {
    let mut body = serde_json::json!({ "mean": Quantity::from(mean) });
    if let Some(spread) = spread {
        let scores = spread.0.iter().enumerate().filter(|(_, chance)| **chance > 0.0);
        body["outcomes"] = scores
            .map(|(value, chance)| serde_json::json!({ "value": value, "probability": chance }))
            .collect();
        (body["std_dev"], body["median"], body["error_bound"]) = (
            spread.deviation(mean).into(),
            spread.quantile(0.5).into(),
            spread.error_bound().into(),
        );
        if let Some(value) = target {
            body["target"] = serde_json::json!({ "value": value, "at_least": Quantity::from(spread.at_least(value)) });
        }
    }
    body
}
