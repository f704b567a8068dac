//! The problem of points.

use super::introduce;
use crate::cli::values::whole;
use crate::cli::{Common, Limits};
use crate::failure::{Failure, Outcome};
use crate::output::json::{self, Quantity, keyed};
use crate::output::{Answer, Csv, CsvFlags};
use crate::say;
use crate::terminal::table::Column;
use crate::terminal::{Console, DIM};
use anstyle::Style;
use pascaline_dice::{Approx, RBig};
use std::io::{self, Write};
use std::num::NonZeroU32;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true, value_name = "NEEDED", value_parser = whole(0_u32, 1_000_000))]
    needs: Vec<u32>,
    #[arg(long)]
    exact: bool,
    #[command(flatten)]
    csv: CsvFlags,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(
    arguments: &Arguments,
    common: &Common,
    console: &Console,
    out: &mut dyn Write,
) -> Outcome {
    let Arguments { needs, exact, csv, limits } = arguments;
    let shares = shares(needs, *limits, console)?;
    csv.write(&Shares { needs, shares, whole_fractions: *exact }, common, console, out)
}

fn shares(needs: &[u32], limits: Limits, console: &Console) -> Outcome<Vec<RBig>> {
    let (unfinished, budget): (Vec<_>, _) =
        (needs.iter().copied().filter_map(NonZeroU32::new).collect(), limits.budget());
    match needs.len() - unfinished.len() {
        _ if needs.len() < 2 => Err(console.refuse(say!(console.language, "classics-two-players"))),
        0 => (console.computing(&budget, || pascaline_dice::race(&unfinished, &budget)))
            .map_err(|error| Failure::from(limits.refusal(error, console.language))),
        1 => Ok(needs.iter().map(|&need| RBig::from(u8::from(need == 0))).collect()),
        _ => Err(console.refuse(say!(console.language, "classics-one-winner"))),
    }
}

struct Shares<'a> {
    needs: &'a [u32],
    shares: Vec<RBig>,
    whole_fractions: bool,
}

impl Answer for Shares<'_> {
    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let shares: Vec<_> = self.shares.iter().map(Quantity::from).collect();
        json::write(out, &keyed("shares", shares), &[])
    }

    fn write_csv(&self, csv: &mut Csv<'_>) -> io::Result<()> {
        csv.header("player needs share", [])?;
        let mut rows = (1_i64..).zip(self.needs).zip(&self.shares);
        rows.try_for_each(|((player, &need), share)| {
            csv.row([player.into(), i64::from(need).into(), share.into()])
        })
    }

    fn write_text(&self, out: &mut dyn Write, console: &Console) -> io::Result<()> {
        let &Self { needs, ref shares, whole_fractions } = self;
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
            let futures = futures.map_or_else(
                || format!("{}^{rounds}", needs.len()),
                |futures| language.count(futures),
            );
            console.paragraph(
                out,
                &say!(language, "classics-points-why", rounds = rounds, futures = futures),
                Style::new(),
            )?;
            writeln!(out)?;
        }
        console.paragraph(out, &say!(language, "dice-rounded"), DIM)
    }
}
