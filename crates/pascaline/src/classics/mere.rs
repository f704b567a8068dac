//! The chevalier de Méré's two bets.

use super::introduce;
use crate::failure::{Failure, Outcome};
use crate::i18n::Language;
use crate::output::json::{self, Quantity};
use crate::output::{Answer, Cell, Csv};
use crate::plot::{Chart, Series};
use crate::say;
use crate::terminal::Console;
use crate::terminal::table::Column;
use anstyle::Style;
use pascaline_dice::{Approx, Budget, Comparison, Distribution, Error, Operation, RBig};
use std::io::{self, Write};

pub struct Bets {
    /// Both within 1, 2, … throws, up to the first number that makes a double six a good bet.
    one_six: Vec<RBig>,
    double_six: Vec<RBig>,
}

fn all_sixes_within(dice: u64, throws: usize) -> Result<RBig, Error> {
    let (budget, sixes) = (Budget::default(), Distribution::constant(6 * dice as i64));
    let total = Distribution::die(6, &budget)?.sum_of(dice, &budget)?;
    let success = total.apply(Operation::Compare(Comparison::Equal), &sixes, &budget)?;
    Ok(success.sum_of(throws as u64, &budget)?.chance(1..))
}

impl Bets {
    pub fn new() -> Outcome<Self> {
        let broken = |error: Error| Failure::Broken(error.to_string());
        let mut double_six: Vec<RBig> = Vec::new();
        while double_six.last().is_none_or(|chance| chance + chance <= RBig::ONE) {
            double_six.push(all_sixes_within(2, double_six.len() + 1).map_err(broken)?);
        }
        let one_six =
            (1..=double_six.len()).map(|throws| all_sixes_within(1, throws).map_err(broken));
        Ok(Self { one_six: one_six.collect::<Outcome<_>>()?, double_six })
    }
}

impl Answer for Bets {
    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let body = serde_json::json!({
            "one_six_in_4": Quantity::from(&self.one_six[3]),
            "double_six_in_24": Quantity::from(&self.double_six[23]),
            "enough_throws": self.double_six.len(),
            "double_six_in_enough": self.double_six.last().map(Quantity::from),
        });
        json::write(out, &body, &[])
    }

    fn write_csv(&self, csv: &mut Csv<'_>) -> io::Result<()> {
        csv.header("bet throws by_throw", [])?;
        for (bet, chances) in [("one_six", &self.one_six), ("double_six", &self.double_six)] {
            let mut rows = (1_i64..).zip(chances);
            rows.try_for_each(|(throws, chance)| {
                csv.row([Cell::Text(bet), throws.into(), chance.into()])
            })?;
        }
        Ok(())
    }

    fn chart(&self, language: Language) -> Option<Chart> {
        let series = |key, chances: &[RBig]| Series {
            name: say!(language, key),
            points: (1..)
                .map(f64::from)
                .zip(chances.iter().map(|chance| Approx::from(chance).to_f64()))
                .collect(),
        };
        Some(Chart {
            title: say!(language, "classics-mere-title"),
            x_title: say!(language, "game-throws"),
            y_title: say!(language, "dice-chance"),
            series: vec![
                series("classics-a-six", &self.one_six),
                series("classics-a-double-six", &self.double_six),
            ],
            ..Chart::default()
        })
    }

    fn write_text(&self, out: &mut dyn Write, console: &Console) -> io::Result<()> {
        let (language, enough) = (console.language, self.double_six.len());
        let chances = [&self.one_six[3], &self.double_six[23], &self.double_six[enough - 1]];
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
                Column::right(
                    String::new(),
                    chances.map(|chance| format!("≈ {}", language.percent(Approx::from(chance)))),
                ),
                Column::left(String::new(), chances.map(verdict)),
                Column::left(String::new(), formulas),
            ],
        )?;
        writeln!(out)?;
        console.paragraph(
            out,
            &say!(
                language,
                "classics-mere-why",
                first = self.one_six[3].to_string(),
                enough = enough
            ),
            Style::new(),
        )
    }
}
