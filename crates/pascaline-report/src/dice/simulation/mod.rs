//! A simulated roll beside its exact law, in each of its forms.

mod charts;
mod labels;
mod text;

use super::json::ValueJson;
use crate::blocks::Document;
use crate::csv::{Cell, Csv};
use crate::i18n::Locale;
use crate::json::{self, Lazy, Number, Quantity};
use crate::notation::faults;
use crate::note::{self, Note};
use crate::plot::Chart;
use crate::present::Present;
use crate::say;
use pascaline_core::dice::simulation::Report;
use serde::Serialize;
use std::io::{self, Write};

#[derive(Serialize)]
struct Body<'a, Outcomes> {
    name: &'a str,
    times: u64,
    seed: u64,
    sample_mean: Option<Quantity>,
    error_bound: f64,
    outcomes: Outcomes,
    followed: ValueJson<'a>,
    running: Vec<Running>,
}

#[derive(Serialize)]
struct Outcome<'a> {
    value: ValueJson<'a>,
    count: u64,
    probability: Option<Number>,
}

#[derive(Serialize)]
struct Running {
    times: u64,
    count: u64,
}

impl Present for Report {
    fn write_blocks(&self, doc: &mut Document<'_>) -> io::Result<()> {
        text::write(self, doc)
    }

    fn write_json(&self, out: &mut dyn Write, locale: Locale) -> io::Result<()> {
        let outcomes = Lazy(|| {
            self.outcomes.iter().map(|outcome| Outcome {
                value: ValueJson(&outcome.value),
                count: outcome.count,
                probability: outcome.probability.map(Number),
            })
        });
        let running = self.course.running.iter().map(|&(times, count)| Running { times, count });
        let body = Body {
            name: &self.name,
            times: self.times,
            seed: self.seed,
            sample_mean: self.mean().as_ref().map(Quantity::from),
            error_bound: self.error_bound(),
            outcomes,
            followed: ValueJson(&self.course.followed),
            running: running.collect(),
        };
        json::write(out, &body, &self.warnings(locale))
    }

    fn write_csv(&self, csv: &mut Csv<'_>) -> io::Result<()> {
        let figures = |count: u64, times: u64, probability: Option<_>| {
            let frequency = count as f64 / times as f64;
            [
                (count as i64).into(),
                frequency.into(),
                probability.map_or(Cell::Empty, Cell::Decimal),
            ]
        };
        if self.shows_running {
            csv.header("throws value count frequency probability", [])?;
            let (_, probability) = self.followed();
            return self.course.running.iter().try_for_each(|&(times, count)| {
                let first = [(times as i64).into(), Cell::Value(&self.course.followed)];
                csv.row(first.into_iter().chain(figures(count, times, probability)))
            });
        }
        csv.header("value count frequency probability", [])?;
        self.outcomes.iter().try_for_each(|outcome| {
            let figures = figures(outcome.count, self.times, outcome.probability);
            csv.row([Cell::Value(&outcome.value)].into_iter().chain(figures))
        })
    }

    fn chart(&self, locale: Locale) -> Option<Chart> {
        Some(if self.shows_running { charts::running } else { charts::tally }(self, locale))
    }

    fn second_chart(&self, locale: Locale) -> Option<Chart> {
        Some(if self.shows_running { charts::tally } else { charts::running }(self, locale))
    }

    fn warnings(&self, locale: Locale) -> Vec<Note> {
        let no_law = self.law.is_none().then(|| Note::new(say!(locale, "simulation-no-law")));
        note::distinct(self.warnings.iter().map(|it| faults::warning(it, locale)).chain(no_law))
    }
}
