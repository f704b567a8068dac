//! `421 simulate`.

use super::MOST_THROWS;
use super::sample::Sample;
use super::trace::trace;
use crate::cli::values::whole;
use crate::cli::{Common, Threads};
use crate::failure::{Failure, Outcome};
use crate::output::Exports;
use crate::say;
use crate::terminal::{Console, progress};
use pascaline_dice::Budget;
use pascaline_tabletop::quatre21::simulate;
use std::io::Write;

const MOST_GAMES: u64 = 10_000_000_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, value_name = "N", value_parser = whole(1, MOST_GAMES))]
    games: Option<u64>,
    #[arg(long, value_name = "K", value_parser = whole(1, MOST_THROWS))]
    throws: Option<u8>,
    #[arg(long, conflicts_with_all = ["plot", "csv", "decimal_comma"])]
    trace: bool,
    #[command(flatten)]
    exports: Exports,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(
    arguments: &Arguments,
    common: &Common,
    console: &Console,
    out: &mut dyn Write,
) -> Outcome {
    let (language, seed, limit) =
        (console.language, common.seed(), arguments.throws.map(u64::from));
    if arguments.trace && arguments.games.is_some_and(|games| games > 1) {
        return Err(console.refuse(say!(language, "quatre21-trace-one")));
    } else if arguments.trace {
        return Ok(trace(limit, seed, common.json, language, out)?);
    }
    let (games, budget) = (arguments.games.unwrap_or(1_000_000), Budget::new(u64::MAX, 0));
    let status = || {
        say!(
            language,
            "quatre21-simulating",
            done = language.percent((budget.spent() as f64 / games as f64).into())
        )
    };
    let tally = progress::watch(
        status,
        || budget.cancel(),
        || simulate(games, limit, seed, arguments.threads.count(), &budget),
    );
    let report = Sample {
        games,
        limit: arguments.throws,
        seed,
        tally: tally.map_err(|_| Failure::Broken(say!(language, "fault-cancelled")))?,
    };
    arguments.exports.show(&report, common, console, out)
}
