//! `yams solve`: the best mean score and, on request, how the final score is spread.

use super::sheets::Choice;
use super::spread::Spread;
use crate::cli::values::whole;
use crate::cli::{Common, Limits, Threads};
use crate::failure::Outcome;
use crate::i18n::Language;
use crate::output::json::{self, Quantity};
use crate::output::{Answer, Csv, Exports};
use crate::plot::Chart;
use crate::say;
use crate::terminal::{BOLD, Console, DIM};
use anstyle::Style;
use pascaline_tabletop::yams::Card;
use serde_json::json;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    rules: Choice,
    #[arg(long)]
    distribution: bool,
    #[arg(short, long, value_name = "N", value_parser = whole(0_usize, 100_000))]
    target: Option<usize>,
    #[command(flatten)]
    exports: Exports,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(
    arguments: &Arguments,
    common: &Common,
    console: &Console,
    out: &mut dyn Write,
) -> Outcome {
    let &Arguments { distribution, target, threads, limits, ref rules, ref exports } = arguments;
    let (solver, budget) =
        (super::solve(rules.sheet(console)?, threads, limits, console)?, limits.budget());
    let is_asked =
        distribution || target.is_some() || exports.plot.is_some() || exports.csv.is_asked();
    let spread =
        is_asked.then(|| console.computing(&budget, || solver.final_scores(&budget)).map(Spread));
    let solution = Solution {
        name: super::game::title(solver.sheet(), console.language),
        mean: solver.mean(Card::EMPTY),
        spread: spread.transpose().map_err(|error| limits.refusal(error, console.language))?,
        target,
        has_table: distribution,
    };
    exports.show(&solution, common, console, out)
}

struct Solution {
    name: String,
    mean: f64,
    spread: Option<Spread>,
    target: Option<usize>,
    has_table: bool,
}

impl Answer for Solution {
    fn write_text(&self, out: &mut dyn Write, console: &Console) -> io::Result<()> {
        let (language, mean) = (console.language, console.language.fixed(self.mean, 4));
        console.paragraph(
            out,
            &say!(language, "yams-mean", name = &self.name, mean = mean),
            BOLD,
        )?;
        let mut notes = vec![say!(language, "tabletop-floating")];
        if let Some(spread) = &self.spread {
            let [low, median, high] = [0.05, 0.5, 0.95].map(|share| spread.quantile(share));
            let deviation = language.fixed(spread.deviation(self.mean), 2);
            let figures = say!(
                language,
                "yams-spread",
                deviation = deviation,
                median = median,
                low = low,
                high = high
            );
            console.paragraph(out, &figures, Style::new())?;
            if let Some(target) = self.target {
                let chance =
                    language.percent_within(spread.at_least(target).into(), spread.error_bound());
                console.paragraph(
                    out,
                    &say!(language, "yams-target", target = target, chance = chance),
                    BOLD,
                )?;
            }
            if self.has_table {
                spread.write_table(out, console)?;
            }
            let bound = language.decimal(spread.error_bound().into());
            notes.push(say!(language, "yams-spread-note", bound = bound));
        }
        writeln!(out)?;
        console.paragraph(out, &notes.join(" "), DIM)
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut body = json!({ "mean": Quantity::from(self.mean) });
        if let Some(spread) = &self.spread {
            let outcome = |(value, chance)| json!({ "value": value, "probability": chance });
            body["outcomes"] = spread.outcomes().map(outcome).collect();
            body["std_dev"] = spread.deviation(self.mean).into();
            body["median"] = spread.quantile(0.5).into();
            body["error_bound"] = spread.error_bound().into();
            if let Some(value) = self.target {
                body["target"] =
                    json!({ "value": value, "at_least": Quantity::from(spread.at_least(value)) });
            }
        }
        json::write(out, &body, &[])
    }

    fn write_csv(&self, csv: &mut Csv<'_>) -> io::Result<()> {
        csv.header("value probability at_least", [])?;
        let Some(spread) = &self.spread else { return Ok(()) };
        spread.outcomes().try_for_each(|(score, chance)| {
            csv.row([(score as i64).into(), chance.into(), spread.at_least(score).into()])
        })
    }

    fn chart(&self, language: Language) -> Option<Chart> {
        let chart = self.spread.as_ref()?.chart(self.name.clone(), language);
        Some(Chart { target: self.target.map(|target| target as f64), ..chart })
    }
}
