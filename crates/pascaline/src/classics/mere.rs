//! The chevalier de Méré's two bets.

use super::introduce;
use crate::failure::{Failure, Outcome};
use crate::i18n::Language;
use crate::output::Answer;
use crate::output::json::{self, Quantity};
use crate::plot::Chart;
use crate::say;
use crate::terminal::Console;
use crate::terminal::table::Column;
use anstyle::Style;
use pascaline_dice::{Approx, Budget, Comparison, Distribution, Error, Operation, RBig};
use std::io::{self, Write};

pub struct Bets {
    one_six_in_4: RBig,
    /// Within 1, 2, … throws, up to the first number that makes it a good bet.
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
        Ok(Self { one_six_in_4: all_sixes_within(1, 4).map_err(broken)?, double_six })
    }
}

impl Answer for Bets {
    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let body = serde_json::json!({
            "one_six_in_4": Quantity::from(&self.one_six_in_4),
            "double_six_in_24": Quantity::from(&self.double_six[23]),
            "enough_throws": self.double_six.len(),
            "double_six_in_enough": self.double_six.last().map(Quantity::from),
        });
        json::write(out, &body, &[])
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "bet,throws,probability\none_six,4,{}", Approx::from(&self.one_six_in_4))?;
        (1..).zip(&self.double_six).try_for_each(|(throws, chance)| {
            writeln!(out, "double_six,{throws},{}", Approx::from(chance))
        })
    }

    fn chart(&self, language: Language) -> Option<Chart> {
        let bars = (1..)
            .zip(&self.double_six)
            .map(|(throws, chance)| (format!("{throws}"), Approx::from(chance).to_f64()));
        let chart =
            Chart::of_chances(say!(language, "classics-mere-chart"), bars.collect(), language);
        Some(Chart { x_title: say!(language, "quatre21-throws"), ..chart })
    }

    fn write_text(&self, out: &mut dyn Write, console: &Console) -> io::Result<()> {
        let (language, enough) = (console.language, self.double_six.len());
        let chances = [&self.one_six_in_4, &self.double_six[23], &self.double_six[enough - 1]];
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
                first = self.one_six_in_4.to_string(),
                enough = enough
            ),
            Style::new(),
        )
    }
}
