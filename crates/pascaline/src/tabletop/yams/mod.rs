//! `pascaline yams`.

mod advise;
mod game;
pub mod odds;
pub mod sheets;
mod solve;
mod spread;

use super::play::game::Game;
use super::play::{self, Seating, Setup};
use crate::cli::{Common, Limits, Threads};
use crate::failure::{Failure, Outcome};
use crate::players::{Player, names};
use crate::say;
use crate::terminal::Console;
use pascaline_tabletop::yams::{Sheet, Solver};
use sheets::{Choice, Source};
use std::io::Write;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(alias = "chances")]
    Odds(odds::Arguments),
    #[command(alias = "résoudre", alias = "resoudre")]
    Solve(solve::Arguments),
    #[command(alias = "conseil")]
    Advise(advise::Arguments),
    #[command(alias = "jouer")]
    Play {
        #[command(flatten)]
        seating: Seating,
        #[arg(long)]
        real_dice: bool,
        #[command(flatten)]
        rules: Choice,
    },
    #[command(alias = "règles", alias = "regles")]
    Rules {
        #[arg(value_name = "RULES", default_value = "yams")]
        sheet: String,
    },
}

fn solve(sheet: Sheet, threads: Threads, limits: Limits, console: &Console) -> Outcome<Solver> {
    let budget = limits.budget();
    let solver = console.computing(&budget, || Solver::new(sheet, threads.count(), &budget));
    solver.map_err(|error| Failure::from(limits.refusal(error, console.language)))
}

/// A save holds the whole rule file, so it outlives that file.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Table {
    #[serde(flatten)]
    source: Source,
    real_dice: bool,
}

impl Setup for Table {
    const NAME: &'static str = "yams";

    fn game(&self, players: &[Player], console: &Console) -> Outcome<Box<dyn Game>> {
        let solver =
            solve(self.source.sheet(console)?, Threads::default(), Limits::default(), console)?;
        Ok(Box::new(game::Yams::new(
            solver,
            self.real_dice,
            names(players, console.language),
            console.language,
        )))
    }
}

pub fn run(command: &Command, common: &Common, console: &Console, out: &mut dyn Write) -> Outcome {
    match command {
        Command::Odds(arguments) => odds::run(arguments, common, console, out),
        Command::Solve(arguments) => solve::run(arguments, common, console, out),
        Command::Advise(arguments) => advise::run(arguments, common, console, out),
        Command::Play { seating, real_dice, rules } => {
            seating.refuse_new_rules(*real_dice || *rules != Choice::default(), console)?;
            let table = |_| Ok(Table { source: rules.source(console)?, real_dice: *real_dice });
            play::run(seating, table, !real_dice, common, console, out)
        }
        Command::Rules { sheet } => {
            common.refuse_json(console)?;
            let source = Choice::named(sheet).source(console)?;
            source.sheet(console)?;
            // The comments of a built-in sheet are in the reader's language.
            let guide =
                sheets::built_in(sheet).map(|_| say!(console.language, "yams-file-guide") + "\n\n");
            Ok((guide.unwrap_or_default() + &source.text)
                .lines()
                .try_for_each(|line| writeln!(out, "{}", crate::terminal::printable(line)))?)
        }
    }
}
