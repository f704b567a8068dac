//! The chevalier de Méré's two bets.

use super::{introduce, sample};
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
        json::write(out, &sample::with_json(self.sample.as_ref(), body), &[])
    }

    fn write_csv(&self, csv: &mut Csv<'_>) -> io::Result<()> {
        let more = self.sample.iter().flat_map(|_| ["count", "frequency"]).map(str::to_owned);
        csv.header("bet throws by_throw", more)?;
        for (dice, name, chances) in
            [(1, "one_six", &self.one_six), (2, "double_six", &self.double_six)]
        {
            for (throws, chance) in (1..).zip(chances) {
                let mut cells = vec![csv.word(name), (throws as i64).into(), chance.into()];
                if let Some(sample) = &self.sample {
                    let bet =
                        self.bets().iter().position(|it| (it.dice, it.throws) == (dice, throws));
                    cells.push(bet.map(|bet| sample.wins[bet] as i64).into());
                    let frequency = bet.and_then(|bet| sample.frequencies().nth(bet));
                    cells.push(frequency.map_or(Cell::Empty, Cell::from));
                }
                csv.row(cells)?;
            }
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
            targets: self.bets().map(|bet| bet.throws as f64).into(),
            level: Some(0.5),
            ..Chart::default()
        })
    }

    fn write_blocks(&self, doc: &mut Document<'_>) -> io::Result<()> {
        let locale = doc.locale;
        let enough = self.double_six.len();
        let chances = self.bets().map(|bet| self.chance(bet));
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
        let percent = |chance: &RBig| format!("≈ {}", locale.percent(Approx::from(chance)));
        let bets = Column::left(say!(locale, "classics-bet"), bets);
        let columns = vec![
            bets.clone(),
            Column::right(say!(locale, "dice-chance"), chances.map(percent)),
            Column::left(String::new(), chances.map(verdict)),
            Column::left(String::new(), formulas),
        ];
        doc.table(TableRole::Figures, columns)?;
        doc.gap()?;
        if let Some(sample) = &self.sample {
            let played = sample::columns(sample, "classics-won", locale);
            doc.table(TableRole::Figures, [bets].into_iter().chain(played).collect())?;
            doc.gap()?;
            sample::write_note(sample, "classics-played", doc)?;
        }
        doc.body(&say!(
            locale,
            "classics-mere-why",
            first = self.one_six[3].to_string(),
            enough = enough
        ))
    }
}
