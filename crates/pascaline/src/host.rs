//! Hands a request to the core, and shows its report in the form that was asked for.

use crate::failure::Outcome;
use crate::flags::{Common, Exports};
use crate::picture;
use crate::terminal::progress::watch;
use crate::terminal::{Console, tell};
use pascaline_core::tabletop::quatre21::simulate::USUAL_GAMES;
use pascaline_core::{Engine, Limits, Request};
use pascaline_core::{Error, Form, SearchOptions, WORK_PER_NODE};
use pascaline_dice::Budget;
use pascaline_report::blocks::Detail;
use pascaline_report::csv::Csv;
use pascaline_report::say;
use pascaline_report::{Allowance, Locale};
use pascaline_report::{Present, presented};
use std::io::{self, Write};

pub struct Host<'a> {
    pub common: Common,
    pub console: &'a Console,
    pub out: &'a mut dyn Write,
}

/// A request, with the flags that say how to run it and how to show it.
pub struct Job {
    pub request: Request,
    pub limits: Limits,
    pub threads: usize,
    pub search: SearchOptions,
    pub detail: Detail,
    pub exports: Exports,
}

impl Job {
    pub fn new(request: Request) -> Self {
        Self {
            request,
            limits: Limits::USUAL,
            threads: 1,
            search: SearchOptions::default(),
            detail: Detail::default(),
            exports: Exports::default(),
        }
    }

    pub fn with_whole_fractions(self, whole_fractions: bool) -> Self {
        Self { detail: Detail { whole_fractions, ..self.detail }, ..self }
    }
}

/// How long work is counted on a terminal.
#[derive(Clone, Copy)]
pub enum Progress {
    Steps,
    Positions,
    /// So many games are simulated in all.
    Games(u64),
}

impl Progress {
    fn of(request: &Request) -> Self {
        match request {
            Request::Simulate421(request) => {
                Self::Games(request.games.map_or(USUAL_GAMES, i64::unsigned_abs))
            }
            Request::Connect4Analyze(_)
            | Request::Connect4Solve(_)
            | Request::Connect4Review(_)
            | Request::Connect4Puzzle(_) => Self::Positions,
            _ => Self::Steps,
        }
    }

    fn status(self, spent: u64, locale: Locale) -> String {
        match self {
            Self::Steps => say!(locale, "dice-computing", steps = locale.count(spent / 1_000_000)),
            Self::Positions => {
                say!(locale, "connect4-searching", nodes = locale.count(spent / WORK_PER_NODE))
            }
            Self::Games(games) => say!(
                locale,
                "quatre21-simulating",
                done = locale.percent((spent as f64 / games as f64).into())
            ),
        }
    }
}

impl Host<'_> {
    pub fn engine(&self, threads: usize) -> Engine {
        Engine::new(threads, self.console.locale.language)
    }

    pub fn refuse_json(&self) -> Outcome {
        if self.common.json {
            Err(self.console.refuse(say!(self.console.locale, "usage-no-json")))
        } else {
            Ok(())
        }
    }

    /// Runs `work` on a new budget, shows its progress if it lasts, and words its error.
    pub fn compute<T>(
        &self,
        limits: Limits,
        progress: Progress,
        work: impl FnOnce(&Budget) -> Result<T, Error>,
    ) -> Outcome<T> {
        let locale = self.console.locale;
        let budget = limits.budget();
        let result =
            watch(|| progress.status(budget.spent(), locale), || budget.cancel(), || work(&budget));
        Ok(result.map_err(|error| {
            pascaline_report::error(&error, Allowance::after(limits, &budget), locale)
        })?)
    }

    pub fn ask(&mut self, job: Job) -> Outcome {
        let Job { mut request, limits, threads, search, detail, exports } = job;
        let form = match (exports.csv.is_asked(), self.common.json) {
            (true, _) => Form::Csv,
            (false, true) => Form::Json,
            (false, false) => Form::Blocks,
        };
        request.prepare_for(form);
        if exports.plot.is_some() {
            request.prepare_for(Form::Chart);
        }
        request.fill_seed(|| self.common.seed());
        let mut engine = self.engine(threads).with_search(search);
        let report =
            self.compute(limits, Progress::of(&request), |budget| engine.answer(&request, budget))?;
        self.show(presented(&report), form, detail, &exports)
    }

    fn show(
        &mut self,
        report: &dyn Present,
        form: Form,
        detail: Detail,
        exports: &Exports,
    ) -> Outcome {
        let console = self.console;
        report
            .first_warnings(console.locale)
            .iter()
            .for_each(|warning| tell(&console.warning(warning)));
        if let Some(path) = &exports.plot {
            picture::save(report.chart(console.locale), path, console)?;
        }
        if form != Form::Blocks {
            // If standard error is closed, there is nobody left to tell.
            let _ = console.show(&mut io::stderr(), detail, |doc| report.write_aside(form, doc));
        }
        Ok(match form {
            Form::Csv => report.write_csv(&mut Csv::new(self.out, exports.csv.style())),
            Form::Json => report.write_json(self.out, console.locale),
            Form::Blocks | Form::Chart => {
                console.show(self.out, detail, |doc| report.write_blocks(doc))
            }
        }?)
    }
}
