//! `pascaline classics`: the two questions of 1654 from which probability theory grew.

mod mere;

pub use mere::Bets;

use crate::cli::values::whole;
use crate::cli::{Common, Limits};
use crate::dice::faults;
use crate::failure::{Failure, Outcome};
use crate::output::Exports;
use crate::output::json::{self, Quantity, keyed};
use crate::say;
use crate::terminal::table::Column;
use crate::terminal::{Console, DIM};
use anstyle::Style;
use pascaline_dice::{Approx, RBig};
use std::io::{self, Write};
use std::num::NonZeroU32;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(visible_alias = "méré")]
    Mere(Exports),
    #[command(visible_alias = "partis")]
    Points {
        #[arg(required = true, value_name = "NEEDED", value_parser = whole(0_u32, 1_000_000))]
        needs: Vec<u32>,
        #[arg(long)]
        exact: bool,
        #[command(flatten)]
        limits: Limits,
    },
}

pub fn run(command: &Command, common: &Common, console: &Console, out: &mut dyn Write) -> Outcome {
    match command {
        Command::Mere(exports) => exports.show(&Bets::new()?, common, console, out),
        Command::Points { needs, exact, limits } => {
            let shares = shares(needs, *limits, console)?;
            if common.json {
                return Ok(json::write(
                    out,
                    &keyed("shares", shares.iter().map(Quantity::from).collect::<Vec<_>>()),
                    &[],
                )?);
            }
            Ok(write_shares(out, needs, &shares, *exact, console)?)
        }
    }
}

fn introduce(out: &mut dyn Write, title: &str, story: &str, console: &Console) -> io::Result<()> {
    console.heading(out, title)?;
    writeln!(out)?;
    console.paragraph(out, story, Style::new())?;
    writeln!(out)
}

fn shares(needs: &[u32], limits: Limits, console: &Console) -> Outcome<Vec<RBig>> {
    let (unfinished, budget): (Vec<_>, _) =
        (needs.iter().copied().filter_map(NonZeroU32::new).collect(), limits.budget());
    match needs.len() - unfinished.len() {
        _ if needs.len() < 2 => Err(console.refuse(say!(console.language, "classics-two-players"))),
        0 => (console.computing(&budget, || pascaline_dice::race(&unfinished, &budget)))
            .map_err(|error| Failure::from(faults::engine(error, limits, console.language))),
        1 => Ok(needs.iter().map(|&need| RBig::from(u8::from(need == 0))).collect()),
        _ => Err(console.refuse(say!(console.language, "classics-one-winner"))),
    }
}

fn write_shares(
    out: &mut dyn Write,
    needs: &[u32],
    shares: &[RBig],
    whole_fractions: bool,
    console: &Console,
) -> io::Result<()> {
    let language = console.language;
    introduce(
        out,
        &say!(language, "classics-points-title"),
        &say!(language, "classics-points-story"),
        console,
    )?;
    console.fitted(
        out,
        vec![
            Column::right(
                say!(language, "classics-player"),
                (1..=needs.len()).map(|player| player.to_string()),
            ),
            Column::right(say!(language, "classics-needs"), needs.iter().map(u32::to_string)),
            Column::left(
                say!(language, "classics-share"),
                shares.iter().map(|share| language.fraction(share, whole_fractions)),
            ),
            Column::right(
                String::new(),
                shares.iter().map(|share| language.percent(Approx::from(share))),
            ),
        ],
    )?;
    writeln!(out)?;
    if !needs.contains(&0) {
        let rounds = needs.iter().map(|&need| u64::from(need) - 1).sum::<u64>() + 1;
        let futures = (needs.len() as u64).checked_pow(rounds.try_into().unwrap_or(u32::MAX));
        let futures = futures
            .map_or_else(|| format!("{}^{rounds}", needs.len()), |futures| language.count(futures));
        console.paragraph(
            out,
            &say!(language, "classics-points-why", rounds = rounds, futures = futures),
            Style::new(),
        )?;
        writeln!(out)?;
    }
    console.paragraph(out, &say!(language, "dice-rounded"), DIM)
}
