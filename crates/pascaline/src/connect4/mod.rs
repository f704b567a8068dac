//! `pascaline connect4`: solving, analysing and playing.

mod analyze;
pub mod game;
mod plain;
mod play;
mod review;
mod screen;
mod solve;
pub mod words;

use crate::cli::values::whole;
use crate::cli::{Common, Threads};
use crate::failure::{Failure, Outcome};
use crate::say;
use crate::terminal::{Console, progress};
use pascaline_connect4::{Cancelled, Control, Options, Solver};
use std::io::Write;

const USUAL_TABLE_MB: usize = 128;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(alias = "jouer")]
    Play(play::Arguments),
    #[command(aliases = ["analyser", "conseil", "analyse"])]
    Analyze(analyze::Arguments),
    #[command(alias = "résoudre", alias = "resoudre")]
    Solve(solve::Arguments),
}

#[derive(clap::Args)]
struct Engine {
    #[arg(long)]
    no_book: bool,
    #[command(flatten)]
    threads: Threads,
    #[arg(long, value_name = "N", default_value_t = USUAL_TABLE_MB, value_parser = whole(1_usize, 1 << 20))]
    table_mb: usize,
}

impl Engine {
    fn usual() -> Self {
        Self { no_book: false, threads: Threads::default(), table_mb: USUAL_TABLE_MB }
    }

    fn solver(&self, console: &Console) -> Outcome<Solver> {
        let options = Options::default()
            .book(!self.no_book)
            .threads(self.threads.count())
            .table_bytes(self.table_mb << 20);
        Solver::new(&options).map_err(|_| {
            console.refuse(say!(console.language, "connect4-no-table", size = self.table_mb))
        })
    }
}

/// Runs a search, with progress on a terminal.
fn searching<T>(
    console: &Console,
    search: impl FnOnce(&Control) -> Result<T, Cancelled>,
) -> Outcome<T> {
    let (control, language) = (Control::new(), console.language);
    let status = || say!(language, "connect4-searching", nodes = language.count(control.nodes()));
    progress::watch(status, || control.cancel(), || search(&control))
        .map_err(|_| Failure::Broken(say!(language, "fault-cancelled")))
}

pub fn run(command: &Command, common: &Common, console: &Console, out: &mut dyn Write) -> Outcome {
    match command {
        Command::Play(arguments) => play::run(arguments, common, console, out),
        Command::Analyze(arguments) => analyze::run(arguments, common, console, out),
        Command::Solve(arguments) => solve::run(arguments, common, console, out),
    }
}
