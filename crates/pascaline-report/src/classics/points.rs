//! The problem of points.

use super::introduce;
use crate::blocks::{Column, Document, TableRole};
use crate::csv::Csv;
use crate::i18n::Locale;
use crate::json::{self, Quantity, keyed};
use crate::present::Present;
use crate::say;
use pascaline_core::classics::points::Report;
use pascaline_dice::Approx;
use std::io::{self, Write};

impl Present for Report {
    fn write_json(&self, out: &mut dyn Write, _: Locale) -> io::Result<()> {
        let shares: Vec<_> = self.shares.iter().map(Quantity::from).collect();
        json::write(out, &keyed("shares", shares), &[])
    }

    fn write_csv(&self, csv: &mut Csv<'_>) -> io::Result<()> {
        csv.header("player needs share", [])?;
        let mut rows = (1_i64..).zip(&self.needs).zip(&self.shares);
        rows.try_for_each(|((player, &need), share)| {
            csv.row([player.into(), i64::from(need).into(), share.into()])
        })
    }

    fn write_blocks(&self, doc: &mut Document<'_>) -> io::Result<()> {
        let Self { needs, shares } = self;
        let whole_fractions = doc.detail.whole_fractions;
        let locale = doc.locale;
        introduce(
            &say!(locale, "classics-points-title"),
            &say!(locale, "classics-points-story"),
            doc,
        )?;
        doc.table(
            TableRole::Figures,
            vec![
                Column::right(
                    say!(locale, "classics-player"),
                    (1..=needs.len()).map(|player| player.to_string()),
                ),
                Column::right(say!(locale, "classics-needs"), needs.iter().map(u32::to_string)),
                Column::left(
                    say!(locale, "classics-share"),
                    shares.iter().map(|share| locale.fraction(share, whole_fractions)),
                ),
                Column::right(
                    String::new(),
                    shares.iter().map(|share| locale.percent(Approx::from(share))),
                ),
            ],
        )?;
        doc.gap()?;
        if let Some(rounds) = self.longest_game() {
            let futures = self.futures().map_or_else(
                || format!("{}^{rounds}", needs.len()),
                |futures| locale.count(futures),
            );
            doc.body(&say!(locale, "classics-points-why", rounds = rounds, futures = futures))?;
            doc.gap()?;
        }
        doc.note(&say!(locale, "dice-rounded"))
    }
}
