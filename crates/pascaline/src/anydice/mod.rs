//! `pascaline run`: programs written for AnyDice.

mod faults;
mod source;

use crate::cli::values::whole;
use crate::cli::{Common, Limits};
use crate::dice::report::{Layout, Report, RollReport};
use crate::dice::{Display, View};
use crate::failure::{Failure, Outcome};
use crate::i18n::Language;
use crate::terminal::{Console, Note};
use pascaline_dice::Budget;
use pascaline_lang::Odds;
use pascaline_lang::anydice::Program;
use std::io::Write;
use std::path::PathBuf;

const USUAL_THREADS: usize = 8;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "FILE")]
    file: PathBuf,
    #[command(flatten)]
    display: Display,
    #[arg(long, aliases = ["transposé", "transpose"])]
    transposed: bool,
    #[arg(long, value_name = "N", value_parser = whole(1_usize, 256))]
    threads: Option<usize>,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Clone, Copy)]
pub struct Options {
    pub view: View,
    pub target: Option<i64>,
    pub transposed: bool,
    pub threads: usize,
    /// Only to name the limit in a refusal: it is the budget that enforces it.
    pub limits: Limits,
}

/// Runs a program. The place of a note holds the whole of `source`, with a span in it.
pub fn report(
    source: &str,
    options: Options,
    budget: &Budget,
    language: Language,
) -> Result<Report, Box<Note>> {
    let run = Program::parse(source)
        .and_then(|program| program.run(budget, options.threads))
        .map_err(|error| faults::error(&error, source, options.limits, language))?;
    let layout = if options.transposed { Layout::Transposed } else { Layout::Apart };
    let mut report = Report::new(layout, options.view, options.target);
    report.error_key = "anydice-error-bound";
    report.warnings = faults::warnings(&run.warnings, source, language);
    for output in run.outputs {
        let Some(mut odds) = output.distribution.map(Odds::from) else {
            report.empty.push((report.rolls.len(), output.name));
            continue;
        };
        if output.error_bound > 0.0 {
            (odds.estimate, odds.error_bound) = (odds.estimate.in_doubt(), output.error_bound);
        }
        report.rolls.push(RollReport::named(output.name, odds));
    }
    Ok(report)
}

pub fn run(
    arguments: &Arguments,
    common: &Common,
    console: &Console,
    out: &mut dyn Write,
) -> Outcome {
    let Arguments { ref file, ref display, transposed, threads, limits } = *arguments;
    let source = source::read(file).map_err(|error| console.cannot_read(file, &error))?;
    let threads = threads.unwrap_or_else(|| {
        std::thread::available_parallelism().map_or(1, |cores| cores.get().min(USUAL_THREADS))
    });
    let options =
        Options { view: display.view, target: display.target, transposed, threads, limits };
    let budget = limits.budget();
    let report = console
        .computing(&budget, || report(&source, options, &budget, console.language))
        .map_err(|note| Failure::Refused(console.error(&note)))?;
    display.show(&report, common, console, out)
}
