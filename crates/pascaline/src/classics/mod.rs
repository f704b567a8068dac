//! `pascaline classics`: the two questions of 1654 from which probability theory grew.

mod mere;
mod points;

pub use mere::Bets;

use crate::cli::Common;
use crate::failure::Outcome;
use crate::output::Exports;
use crate::terminal::Console;
use anstyle::Style;
use std::io::{self, Write};

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(alias = "méré")]
    Mere(Exports),
    #[command(alias = "partis")]
    Points(points::Arguments),
}

pub fn run(command: &Command, common: &Common, console: &Console, out: &mut dyn Write) -> Outcome {
    match command {
        Command::Mere(exports) => exports.show(&Bets::new()?, common, console, out),
        Command::Points(arguments) => points::run(arguments, common, console, out),
    }
}

fn introduce(out: &mut dyn Write, title: &str, story: &str, console: &Console) -> io::Result<()> {
    console.heading(out, title)?;
    writeln!(out)?;
    console.paragraph(out, story, Style::new())?;
    writeln!(out)
}
