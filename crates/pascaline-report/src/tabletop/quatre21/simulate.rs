//! Simulated games of 421: many beside the exact law, or one throw by throw.

use crate::blocks::{Column, Document};
use crate::csv::Csv;
use crate::i18n::Locale;
use crate::json;
use crate::plot::{Chart, Marks, Series};
use crate::present::Present;
use crate::say;
use pascaline_core::tabletop::quatre21::simulate::{Sample, Trace, TracedThrow};
use pascaline_dice::{Approx, RBig};
use std::io::{self, Write};

/// The last row holds the games that were lost, or won later than the others.
fn row_names(sample: &Sample, rows: usize, locale: Locale) -> Vec<String> {
    let rest = match sample.limit {
        Some(_) => say!(locale, "quatre21-lost-games"),
        None => format!(">{}", rows - 1),
    };
    (1..rows).map(|throws| throws.to_string()).chain([rest]).collect()
}

impl Present for Sample {
    fn write_csv(&self, csv: &mut Csv<'_>) -> io::Result<()> {
        csv.header("throws games share probability", [])?;
        let rows = self.rows();
        (1..).zip(&rows).try_for_each(|(throws, (games, chance))| {
            let throws = Some(throws).filter(|&throws| throws < rows.len() as i64);
            let share = self.share(*games);
            csv.row([throws.into(), (*games as i64).into(), share.into(), chance.into()])
        })
    }

    fn chart(&self, locale: Locale) -> Option<Chart> {
        let rows = self.rows();
        let series = |key, share: &dyn Fn(&(u64, RBig)) -> f64| Series {
            name: say!(locale, key),
            points: (0..).map(f64::from).zip(rows.iter().map(share)).collect(),
        };
        Some(Chart {
            marks: Marks::Groups,
            categories: row_names(self, rows.len(), locale),
            title: say!(locale, "quatre21-chart", games = locale.count(self.games)),
            x_title: say!(locale, "game-throws"),
            y_title: say!(locale, "quatre21-share"),
            series: vec![
                series("quatre21-simulated", &|row| self.share(row.0)),
                series("quatre21-exact", &|row| Approx::from(&row.1).to_f64()),
            ],
            ..Chart::default()
        })
    }

    fn write_json(&self, out: &mut dyn Write, _: Locale) -> io::Result<()> {
        let (mean, interval) = self.mean();
        let body = serde_json::json!({
            "games": self.games, "successes": self.successes(), "success_interval": self.success_interval(),
            "mean_throws": mean, "mean_throws_interval": interval,
            "won_on_throw": self.tally.won_on, "dice_thrown": self.tally.dice, "seed": self.seed,
        });
        json::write(out, &body, &[])
    }

    fn write_blocks(&self, doc: &mut Document<'_>) -> io::Result<()> {
        let locale = doc.locale;
        let rows = self.rows();
        let percent = |share: f64| locale.percent(share.into());
        let decimal = |value: f64| locale.fixed(value, 4);
        let (key, seen, interval, exact) = match (self.exact_chance(), self.mean()) {
            (Some(exact), _) => {
                let exact = Approx::from(&exact);
                (
                    "quatre21-seen-successes",
                    percent(self.share(self.successes())),
                    Some(self.success_interval().map(percent)),
                    locale.percent(exact),
                )
            }
            (None, (mean, interval)) => (
                "quatre21-seen-mean",
                decimal(mean),
                interval.map(|ends| ends.map(decimal)),
                decimal(Approx::from(&Sample::exact_mean()).to_f64()),
            ),
        };
        doc.verdict(&say!(
            locale,
            key,
            games = locale.count(self.games),
            seen = seen,
            exact = exact,
            throws = self.limit.unwrap_or(0)
        ))?;
        if let Some([low, high]) = interval {
            doc.body(&say!(locale, "quatre21-interval", low = low, high = high))?;
        }
        doc.gap()?;
        let shares: Vec<_> = rows.iter().map(|row| self.share(row.0)).collect();
        let columns = vec![
            Column::right(say!(locale, "game-throws"), row_names(self, rows.len(), locale)),
            Column::right(
                say!(locale, "quatre21-games"),
                rows.iter().map(|row| locale.count(row.0)),
            ),
            Column::right(say!(locale, "quatre21-simulated"), shares.iter().copied().map(percent)),
            Column::right(
                say!(locale, "quatre21-exact"),
                rows.iter().map(|row| locale.percent(Approx::from(&row.1))),
            ),
        ];

        doc.table_with_bars(columns, shares)?;
        doc.gap()?;
        doc.note(&say!(
            locale,
            "quatre21-simulation-note",
            dice = locale.count(self.tally.dice),
            seed = self.seed.to_string()
        ))
    }
}

impl Present for Trace {
    fn write_blocks(&self, doc: &mut Document<'_>) -> io::Result<()> {
        let locale = doc.locale;
        doc.line(&say!(locale, "quatre21-trace-legend"))?;
        for (number, TracedThrow { dice, missing }) in (1_usize..).zip(&self.throws) {
            let missing: Vec<_> = missing.iter().map(u8::to_string).collect();
            let key = if missing.is_empty() { "quatre21-trace-last" } else { "quatre21-trace" };
            doc.line(&say!(
                locale,
                key,
                number = number,
                dice = format!("{dice:?}"),
                missing = locale.list(&missing)
            ))?;
        }
        let key = if self.is_won { "quatre21-made" } else { "quatre21-missed" };
        doc.line(&say!(locale, key, throws = self.throws.len()))
    }

    fn write_json(&self, out: &mut dyn Write, _: Locale) -> io::Result<()> {
        let throw = |TracedThrow { dice, missing }: &TracedThrow| serde_json::json!({ "dice": dice, "missing": missing });
        let body = serde_json::json!({
            "games": 1,
            "successes": u8::from(self.is_won),
            "mean_throws": self.throws.len(),
            "trace": self.throws.iter().map(throw).collect::<Vec<_>>(),
            "seed": self.seed,
        });
        json::write(out, &body, &[])
    }
}
