//! The chance of each combination in one turn.

use crate::blocks::{Column, Document, TableRole};
use crate::csv::{Cell, Csv};
use crate::i18n::Locale;
use crate::json::{self, Quantity, keyed};
use crate::plot::Chart;
use crate::present::Present;
use crate::say;
use crate::tabletop::words::{odds_footnote, spaced};
use pascaline_core::tabletop::boxes;
use pascaline_core::tabletop::yams::odds::Report;
use pascaline_dice::{Approx, RBig};
use pascaline_tabletop::Dice;
use std::io::{self, Write};

fn title(held: Dice, locale: Locale) -> String {
    let key = if held.is_empty() { "yams-odds-title" } else { "yams-odds-title-held" };
    say!(locale, key, dice = spaced(held))
}

impl Present for Report {
    fn write_csv(&self, csv: &mut Csv<'_>) -> io::Result<()> {
        csv.header("name throws by_throw", [])?;
        self.combinations.iter().try_for_each(|(name, chances)| {
            let mut rows = (1_i64..).zip(chances);
            rows.try_for_each(|(throws, chance)| {
                csv.row([Cell::Text(name), throws.into(), chance.into()])
            })
        })
    }

    fn chart(&self, locale: Locale) -> Option<Chart> {
        let bar = |(name, chances): &(String, Vec<RBig>)| {
            Some((boxes::label(name, locale.language), Approx::from(chances.last()?).to_f64()))
        };
        let bars: Vec<_> = self.combinations.iter().filter_map(bar).collect();
        (!bars.is_empty()).then(|| Chart::of_chances(title(self.held, locale), bars, locale))
    }

    fn write_json(&self, out: &mut dyn Write, _: Locale) -> io::Result<()> {
        let combination = |(name, chances): &(String, Vec<RBig>)| {
            let by_throw: Vec<_> = chances.iter().map(Quantity::from).collect();
            serde_json::json!({ "name": name, "chance": by_throw.last(), "by_throw": by_throw })
        };
        json::write(
            out,
            &keyed("combinations", self.combinations.iter().map(combination).collect::<Vec<_>>()),
            &[],
        )
    }

    fn write_blocks(&self, doc: &mut Document<'_>) -> io::Result<()> {
        let locale = doc.locale;
        let rows = &self.combinations;
        doc.verdict(&title(self.held, locale))?;
        doc.gap()?;
        let throws = rows.first().map_or(0, |row| row.1.len());
        let every_fraction = doc.detail.whole_fractions;
        let group = |throw: usize| {
            let chances = || rows.iter().map(|row| &row.1[throw]);
            let percents = Column::right(
                say!(locale, "yams-after-throws", throws = throw + 1),
                chances().map(|chance| locale.percent(Approx::from(chance))),
            );
            let fractions =
                Column::left(say!(locale, "dice-fraction"), chances().map(RBig::to_string));
            if every_fraction || throw + 1 == throws {
                vec![percents, fractions]
            } else {
                vec![percents]
            }
        };
        doc.grouped(
            TableRole::Figures,
            Column::left(
                String::new(),
                rows.iter().map(|row| boxes::label(&row.0, locale.language)),
            ),
            (0..throws).map(group).collect(),
        )?;
        doc.gap()?;
        doc.note(&odds_footnote(locale))
    }
}
