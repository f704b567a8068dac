//! `pascaline dice`, `run`, `roll` and `simulate`.

use super::table_rules::TableRuleFlags;
use crate::failure::Outcome;
use crate::files;
use crate::flags::values::{choice, integer};
use crate::flags::{CsvFlags, Exports, LimitFlags, Threads};
use crate::host::Job;
use crate::terminal::Console;
use pascaline_core::Request;
use pascaline_core::dice::{Display, View, odds, program, simulation, throws};
use pascaline_core::notation::rejoined;
use pascaline_lang::anydice::Program;
use pascaline_report::blocks::Detail;
use pascaline_report::say;
use std::path::PathBuf;

/// A file of rolls has at most this many bytes.
const LARGEST_LIST: u64 = 1_000_000;

#[derive(clap::Args)]
pub struct Odds {
    #[command(flatten)]
    rolls: Rolls,
    #[arg(long)]
    advice: bool,
    #[command(flatten)]
    display: DisplayFlags,
    #[arg(long = "for", id = "for", value_name = "n=1..10")]
    sweeps: Vec<String>,
    #[command(flatten)]
    table_rules: TableRuleFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(clap::Args)]
pub struct Run {
    #[arg(value_name = "FILE")]
    file: PathBuf,
    #[command(flatten)]
    display: DisplayFlags,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(clap::Args)]
pub struct Roll {
    #[command(flatten)]
    rolls: Rolls,
    #[arg(long, short = 'n', value_name = "N", default_value_t = 1, value_parser = integer)]
    times: i64,
    #[command(flatten)]
    table_rules: TableRuleFlags,
    #[command(flatten)]
    csv: CsvFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(clap::Args)]
pub struct Simulate {
    #[command(flatten)]
    rolls: Rolls,
    #[arg(long, short = 'n', value_name = "N", value_parser = integer)]
    times: Option<i64>,
    #[arg(long, short, value_name = "RESULT")]
    target: Option<String>,
    #[arg(long)]
    running: bool,
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    table_rules: TableRuleFlags,
    #[command(flatten)]
    exports: Exports,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(clap::Args)]
struct Rolls {
    #[arg(required_unless_present_any = ["file", "list"], value_name = "ROLL")]
    rolls: Vec<String>,
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    #[arg(long, value_name = "ROLL", allow_hyphen_values = true, conflicts_with = "file")]
    list: Option<String>,
}

impl Rolls {
    /// Returns the rolls that are given one by one, and the text of the file.
    fn read(self, console: &Console) -> Outcome<(Vec<String>, Option<String>)> {
        let Some(file) = &self.file else { return Ok((rejoined(&self.rolls), self.list)) };
        let text = files::read_text(file, LARGEST_LIST)
            .map_err(|error| console.cannot_read(file, &error))?;
        let limit = console.locale.count(LARGEST_LIST);
        let text = text.ok_or_else(|| {
            console.refuse(say!(console.locale, "fault-list-too-long", limit = limit))
        })?;
        Ok((rejoined(&self.rolls), Some(text)))
    }
}

#[derive(clap::Args)]
struct DisplayFlags {
    #[arg(long, short, value_name = "N", value_parser = integer)]
    target: Option<i64>,
    #[arg(long, value_name = "VIEW", default_value = "normal", value_parser = choice::<View>())]
    view: View,
    #[arg(long)]
    all: bool,
    #[arg(long)]
    exact: bool,
    #[arg(long)]
    counts: bool,
    #[arg(long)]
    transposed: bool,
    #[command(flatten)]
    exports: Exports,
}

impl DisplayFlags {
    fn display(&self) -> Display {
        Display {
            target: self.target,
            view: Some(self.view),
            transposed: self.transposed,
            counts: self.counts,
            exact: self.exact,
        }
    }

    fn job(self, request: Request, limits: LimitFlags) -> Job {
        let detail = Detail { every_row: self.all || self.exact, whole_fractions: self.exact };
        Job { limits: limits.into(), detail, exports: self.exports, ..Job::new(request) }
    }
}

impl Odds {
    pub fn job(self, console: &Console) -> Outcome<Job> {
        let (rolls, list) = self.rolls.read(console)?;
        let request = odds::Request {
            rolls,
            list,
            advice: self.advice,
            display: self.display.display(),
            sweeps: self.sweeps,
            table_rules: self.table_rules.into(),
        };
        Ok(self.display.job(Request::Dice(request), self.limits))
    }
}

impl Run {
    pub fn job(self, console: &Console) -> Outcome<Job> {
        // UTF-16 takes twice the bytes.
        let source = files::read_text(&self.file, 2 * Program::LONGEST as u64 + 2)
            .map_err(|error| console.cannot_read(&self.file, &error))?;
        if source.is_none() {
            let limit = console.locale.count(Program::LONGEST as u64);
            return Err(console.refuse(say!(console.locale, "anydice-too-long", limit = limit)));
        }
        let request = program::Request { program: source, display: self.display.display() };
        Ok(Job {
            threads: self.threads.count(),
            ..self.display.job(Request::Run(request), self.limits)
        })
    }
}

impl Roll {
    pub fn job(self, console: &Console) -> Outcome<Job> {
        let (rolls, list) = self.rolls.read(console)?;
        let request = throws::Request {
            rolls,
            list,
            times: Some(self.times),
            table_rules: self.table_rules.into(),
            seed: None,
        };
        Ok(Job {
            limits: self.limits.into(),
            exports: Exports { csv: self.csv, plot: None },
            ..Job::new(Request::Roll(request))
        })
    }
}

impl Simulate {
    pub fn job(self, console: &Console) -> Outcome<Job> {
        let (rolls, list) = self.rolls.read(console)?;
        let request = simulation::Request {
            rolls,
            list,
            times: self.times,
            target: self.target,
            running: self.running,
            table_rules: self.table_rules.into(),
            seed: None,
        };
        Ok(Job {
            limits: self.limits.into(),
            detail: Detail { every_row: self.all, whole_fractions: false },
            exports: self.exports,
            ..Job::new(Request::Simulate(request))
        })
    }
}
