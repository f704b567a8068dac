//! The chance of a hand of 421, throw by throw.

use super::rules::goal_in_words;
use crate::blocks::{Column, Document, TableRole};
use crate::csv::Csv;
use crate::i18n::Locale;
use crate::json::{self, Quantity};
use crate::plot::Chart;
use crate::present::Present;
use crate::say;
use crate::tabletop::words::odds_footnote;
use pascaline_core::tabletop::quatre21::odds::Report;
use pascaline_dice::{Approx, RBig};
use std::io::{self, Write};

impl Present for Report {
    fn write_csv(&self, csv: &mut Csv<'_>) -> io::Result<()> {
        let exactly = self.first_success.as_ref().map(|law| &law.on_throw);
        csv.header("throws by_throw", exactly.as_ref().map(|_| "on_throw".to_owned()))?;
        self.within.iter().enumerate().try_for_each(|(index, chance)| {
            let exactly = exactly.as_ref().map(|chances| (&chances[index]).into());
            csv.row([(index as i64 + 1).into(), chance.into()].into_iter().chain(exactly))
        })
    }

    fn chart(&self, locale: Locale) -> Option<Chart> {
        let bars = (1..)
            .zip(&self.within)
            .map(|(throws, chance)| (format!("{throws}"), Approx::from(chance).to_f64()));
        let title = say!(locale, "quatre21-odds-chart", goal = goal_in_words(self.goal, locale));
        Some(Chart {
            x_title: say!(locale, "game-throws"),
            ..Chart::of_chances(title, bars.collect(), locale)
        })
    }

    fn write_json(&self, out: &mut dyn Write, _: Locale) -> io::Result<()> {
        let mut body = serde_json::json!({
            "chance": self.within.last().map(Quantity::from),
            "by_throw": self.within.iter().map(Quantity::from).collect::<Vec<_>>(),
        });
        if let Some(law) = &self.first_success {
            body["on_throw"] =
                serde_json::to_value(law.on_throw.iter().map(Quantity::from).collect::<Vec<_>>())?;
            body["mean_throws"] = serde_json::to_value(Quantity::from(&law.mean))?;
            body["variance_throws"] = serde_json::to_value(Quantity::from(&law.variance))?;
        }
        json::write(out, &body, &[])
    }

    fn write_blocks(&self, doc: &mut Document<'_>) -> io::Result<()> {
        let locale = doc.locale;
        let throws = self.within.len();
        let percent = |chance: &RBig| locale.percent(Approx::from(chance));
        let whole_fractions = doc.detail.whole_fractions;
        let fraction = |chance: &RBig| locale.fraction(chance, whole_fractions);
        let goal = goal_in_words(self.goal, locale);
        let chance = &self.within[throws - 1];
        doc.verdict(&say!(
            locale,
            "quatre21-chance",
            goal = goal,
            throws = throws,
            chance = percent(chance)
        ))?;
        doc.gap()?;
        let mut groups = vec![vec![
            Column::right(say!(locale, "quatre21-within"), self.within.iter().map(percent)),
            Column::left(String::new(), self.within.iter().map(fraction)),
        ]];
        if let Some(law) = &self.first_success {
            let each = &law.on_throw;
            groups.push(vec![
                Column::right(say!(locale, "quatre21-exactly"), each.iter().map(percent)),
                Column::left(String::new(), each.iter().map(fraction)),
            ]);
        }
        doc.grouped(
            TableRole::Figures,
            Column::right(
                say!(locale, "game-throws"),
                (1..=throws).map(|throws| throws.to_string()),
            ),
            groups,
        )?;
        doc.gap()?;
        if let Some(law) = &self.first_success {
            let [mean, variance] = [&law.mean, &law.variance]
                .map(|figure| locale.figure(&figure.clone().into(), true));
            doc.body(&say!(locale, "quatre21-law", mean = mean, variance = variance))?;
            doc.gap()?;
        }
        doc.note(&odds_footnote(locale))
    }
}
