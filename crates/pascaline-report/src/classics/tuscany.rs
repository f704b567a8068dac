//! The Grand Duke of Tuscany's 9 and 10.

use super::{introduce, sample};
use crate::blocks::{Column, Document, TableRole};
use crate::csv::{Cell, Csv};
use crate::dice::chart::of_distributions;
use crate::i18n::Locale;
use crate::json::{self, Quantity};
use crate::plot::Chart;
use crate::present::Present;
use crate::say;
use pascaline_core::classics::tuscany::{Report, TOTALS};
use pascaline_core::dice::View;
use pascaline_dice::Approx;
use std::io::{self, Write};

fn written([a, b, c]: &[i64; 3]) -> String {
    format!("{a}+{b}+{c}")
}

impl Present for Report {
    fn write_json(&self, out: &mut dyn Write, _: Locale) -> io::Result<()> {
        let [nine, ten] = TOTALS.map(|total| Quantity::from(&self.law.chance(total..=total)));
        let body = serde_json::json!({ "nine": nine, "ten": ten });
        json::write(out, &sample::with_json(self.sample.as_ref(), body), &[])
    }

    fn write_csv(&self, csv: &mut Csv<'_>) -> io::Result<()> {
        let more = self.sample.iter().flat_map(|_| ["count", "frequency"]).map(str::to_owned);
        csv.header("total ways probability", more)?;
        for (index, (total, sums)) in TOTALS.into_iter().zip(&self.sums).enumerate() {
            let ways = sums.values().sum::<u64>() as i64;
            let mut cells =
                vec![total.into(), ways.into(), (&self.law.chance(total..=total)).into()];
            if let Some(sample) = &self.sample {
                cells.push((sample.wins[index] as i64).into());
                cells.extend(sample.frequencies().nth(index).map(Cell::from));
            }
            csv.row(cells)?;
        }
        Ok(())
    }

    fn chart(&self, locale: Locale) -> Option<Chart> {
        let names = vec![say!(locale, "classics-three-dice")];
        let chart = of_distributions(&[&self.law], names, View::Normal, locale);
        Some(Chart { targets: TOTALS.map(|total| total as f64).into(), ..chart })
    }

    fn write_blocks(&self, doc: &mut Document<'_>) -> io::Result<()> {
        let locale = doc.locale;
        let title = say!(locale, "classics-tuscany-title");
        introduce(&title, &say!(locale, "classics-tuscany-story"), doc)?;
        let all = self.law.denominator();
        let weights = TOTALS.map(|total| self.law.weight_of(total..=total));
        let percent = |weight| locale.percent(Approx::ratio(weight, all));
        let mut columns = vec![
            Column::right(say!(locale, "dice-total"), TOTALS.map(|total| total.to_string())),
            Column::right(
                say!(locale, "counting-ways"),
                weights.iter().map(|weight| locale.ways(weight, all, true)),
            ),
            Column::right(say!(locale, "dice-chance"), weights.iter().map(percent)),
        ];
        columns.extend(
            self.sample.iter().flat_map(|it| sample::columns(it, "simulation-count", locale)),
        );
        doc.table(TableRole::Figures, columns)?;
        doc.gap()?;
        self.sample.iter().try_for_each(|it| sample::write_note(it, "classics-thrown", doc))?;

        let [nine, ten] = weights.map(|weight| weight.to_string());
        doc.body(&say!(locale, "classics-tuscany-why", nine = nine, ten = ten))?;
        doc.gap()?;
        let columns = TOTALS.iter().zip(&self.sums).flat_map(|(total, sums)| {
            let title = say!(locale, "classics-sums-to", total = total.to_string());
            let orders = sums.values().map(u64::to_string);
            [
                Column::right(title, sums.keys().map(written)),
                Column::right(say!(locale, "classics-orders"), orders),
            ]
        });
        doc.table(TableRole::Figures, columns.collect())
    }
}
