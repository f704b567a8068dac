//! The chevalier de Méré's two bets.

use super::introduce;
use crate::blocks::{Column, Document, TableRole};
use crate::csv::{Cell, Csv};
use crate::i18n::Locale;
use crate::json::{self, Quantity};
use crate::plot::{Chart, Series};
use crate::present::Present;
use crate::say;
use pascaline_core::classics::mere::{Report, is_a_good_bet};
use pascaline_dice::{Approx, RBig};
use std::io::{self, Write};

impl Present for Report {
    fn write_json(&self, out: &mut dyn Write, _: Locale) -> io::Result<()> {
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

    fn chart(&self, locale: Locale) -> Option<Chart> {
        let series = |key, chances: &[RBig]| Series {
            name: say!(locale, key),
            points: (1..)
                .map(f64::from)
                .zip(chances.iter().map(|chance| Approx::from(chance).to_f64()))
                .collect(),
        };
        Some(Chart {
            title: say!(locale, "classics-mere-title"),
            x_title: say!(locale, "game-throws"),
            y_title: say!(locale, "dice-chance"),
            series: vec![
                series("classics-a-six", &self.one_six),
                series("classics-a-double-six", &self.double_six),
            ],
            ..Chart::default()
        })
    }

    fn write_blocks(&self, doc: &mut Document<'_>) -> io::Result<()> {
        let locale = doc.locale;
        let enough = self.double_six.len();
        let chances = [&self.one_six[3], &self.double_six[23], &self.double_six[enough - 1]];
        let bets = [
            say!(locale, "classics-one-six"),
            say!(locale, "classics-double-six", throws = 24),
            say!(locale, "classics-double-six", throws = enough),
        ];
        let formulas = [
            "1 − (5/6)^4".to_owned(),
            "1 − (35/36)^24".to_owned(),
            format!("1 − (35/36)^{enough}"),
        ];
        let verdict = |chance: &RBig| {
            say!(
                locale,
                if is_a_good_bet(chance) { "classics-good-bet" } else { "classics-bad-bet" }
            )
        };
        introduce(&say!(locale, "classics-mere-title"), &say!(locale, "classics-mere-story"), doc)?;
        doc.table(
            TableRole::Figures,
            vec![
                Column::left(String::new(), bets),
                Column::right(
                    String::new(),
                    chances.map(|chance| format!("≈ {}", locale.percent(Approx::from(chance)))),
                ),
                Column::left(String::new(), chances.map(verdict)),
                Column::left(String::new(), formulas),
            ],
        )?;
        doc.gap()?;
        doc.body(&say!(
            locale,
            "classics-mere-why",
            first = self.one_six[3].to_string(),
            enough = enough
        ))
    }
}
