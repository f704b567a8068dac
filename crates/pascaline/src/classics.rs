//! `pascaline classics`: the two questions of 1654 from which probability theory grew.

use crate::cli::values::whole;
use crate::cli::{Common, Limits};
use crate::dice::faults;
use crate::failure::{Failure, Outcome};
use crate::output::json::{self, Quantity, keyed};
use crate::say;
use crate::terminal::table::Column;
use crate::terminal::{BOLD, Console, DIM};
use anstyle::Style;
use pascaline_dice::{Approx, Budget, Comparison, Distribution, Error, Operation, RBig};
use std::io::{self, Write};
use std::num::NonZeroU32;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(visible_alias = "méré")]
    Mere,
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
        Command::Mere => {
            let bets = Bets::compute(&Budget::default())
                .map_err(|error| Failure::Broken(error.to_string()))?;
            Ok(if common.json {
                json::write(out, &bets.to_json(), &[])
            } else {
                bets.write(out, console)
            }?)
        }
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

struct Bets {
    one_six_in_4: RBig,
    double_six_in_24: RBig,
    /// The fewest throws that make the second bet a good one, and its chance then.
    enough: (u64, RBig),
}

impl Bets {
    fn compute(budget: &Budget) -> Result<Self, Error> {
        let all_sixes_within = |dice: u64, throws: u64| {
            let sixes = Distribution::constant(6 * dice as i64);
            let success = Distribution::die(6, budget)?.sum_of(dice, budget)?.apply(
                Operation::Compare(Comparison::Equal),
                &sixes,
                budget,
            )?;
            Ok::<_, Error>(success.sum_of(throws, budget)?.chance(1..))
        };
        let mut enough = (0, RBig::ZERO);
        while &enough.1 + &enough.1 <= RBig::ONE {
            enough = (enough.0 + 1, all_sixes_within(2, enough.0 + 1)?);
        }
        Ok(Self {
            one_six_in_4: all_sixes_within(1, 4)?,
            double_six_in_24: all_sixes_within(2, 24)?,
            enough,
        })
    }

    fn to_json(&self) -> serde_json::Value {
        serde_json::json!({
            "one_six_in_4": Quantity::from(&self.one_six_in_4),
            "double_six_in_24": Quantity::from(&self.double_six_in_24),
            "enough_throws": self.enough.0,
            "double_six_in_enough": Quantity::from(&self.enough.1),
        })
    }

    fn write(&self, out: &mut dyn Write, console: &Console) -> io::Result<()> {
        let (language, (enough, chance)) = (console.language, &self.enough);
        let chances = [&self.one_six_in_4, &self.double_six_in_24, chance];
        let bets = [
            say!(language, "classics-one-six"),
            say!(language, "classics-double-six", throws = 24),
            say!(language, "classics-double-six", throws = enough),
        ];
        let formulas = [
            "1 − (5/6)^4".to_owned(),
            "1 − (35/36)^24".to_owned(),
            format!("1 − (35/36)^{enough}"),
        ];
        let verdict = |chance: &RBig| {
            say!(
                language,
                if chance + chance > RBig::ONE { "classics-good-bet" } else { "classics-bad-bet" }
            )
        };
        introduce(
            out,
            &say!(language, "classics-mere-title"),
            &say!(language, "classics-mere-story"),
            console,
        )?;
        console.fitted(
            out,
            vec![
                Column::left(String::new(), bets),
                Column::left(String::new(), formulas),
                Column::right(
                    String::new(),
                    chances.map(|chance| format!("≈ {}", language.percent(Approx::from(chance)))),
                ),
                Column::left(String::new(), chances.map(verdict)),
            ],
        )?;
        writeln!(out)?;
        console.paragraph(
            out,
            &say!(
                language,
                "classics-mere-why",
                first = self.one_six_in_4.to_string(),
                enough = enough
            ),
            Style::new(),
        )
    }
}

fn introduce(out: &mut dyn Write, title: &str, story: &str, console: &Console) -> io::Result<()> {
    writeln!(out, "{}\n", console.paint(title, BOLD))?;
    console.paragraph(out, story, Style::new())?;
    writeln!(out)
}

fn shares(needs: &[u32], limits: Limits, console: &Console) -> Outcome<Vec<RBig>> {
    let (unfinished, budget): (Vec<_>, _) =
        (needs.iter().copied().filter_map(NonZeroU32::new).collect(), limits.budget());
    match needs.len() - unfinished.len() {
        _ if needs.len() < 2 => Err(console.refuse(say!(console.language, "classics-two-players"))),
        0 => (console.computing(&budget, || pascaline_dice::race(&unfinished, &budget))).map_err(
            |error| {
                Failure::Refused(console.error(&faults::engine(error, limits, console.language)))
            },
        ),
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
