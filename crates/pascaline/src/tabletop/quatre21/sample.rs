//! Many simulated games, beside the exact law.

use crate::i18n::Language;
use crate::output::{Answer, Csv, json};
use crate::plot::{Chart, Marks, Series};
use crate::say;
use crate::terminal::table::Column;
use crate::terminal::{BOLD, Console, DIM};
use anstyle::Style;
use pascaline_dice::{Approx, RBig};
use pascaline_tabletop::quatre21::{Goal, Hand, Law, Tally};
use std::io::{self, Write};

const MOST_ROWS: u8 = 20;
/// So many standard errors hold 95 % of a normal law.
const NINETY_FIVE: f64 = 1.959_963_984_540_054;

pub struct Sample {
    pub games: u64,
    pub limit: Option<u8>,
    pub seed: u64,
    pub tally: Tally,
}

impl Sample {
    fn successes(&self) -> u64 {
        self.games - self.tally.lost
    }

    /// The mean of the throws made, a lost game counting all of its own; and the 95 % interval.
    fn mean(&self) -> (f64, Option<[f64; 2]>) {
        let (games, lost) = (self.games as f64, (self.limit.unwrap_or(0).into(), &self.tally.lost));
        let counts = || {
            (1_u64..)
                .zip(&self.tally.won_on)
                .chain([lost])
                .map(|(throws, &count)| (throws as f64, count as f64))
        };
        let mean = counts().map(|(throws, count)| throws * count).sum::<f64>() / games;
        let squares: f64 = counts().map(|(throws, count)| (throws - mean).powi(2) * count).sum();
        let margin = NINETY_FIVE * (squares / (games - 1.0) / games).sqrt();
        (mean, (self.games > 1).then_some([(mean - margin).max(1.0), mean + margin]))
    }

    /// Wilson's interval for the share of successes, which holds for few games too.
    fn success_interval(&self) -> [f64; 2] {
        let (games, won, square) =
            (self.games as f64, self.successes() as f64, NINETY_FIVE * NINETY_FIVE);
        let margin = NINETY_FIVE * (won * (games - won) / games + square / 4.0).sqrt();
        [-margin, margin]
            .map(|margin| ((won + square / 2.0 + margin) / (games + square)).clamp(0.0, 1.0))
    }

    /// For 1, 2, … throws and then for all the rest: the games seen, and the exact chance.
    fn rows(&self) -> Vec<(u64, RBig)> {
        let law = Law::of(Hand::BEST).on_each_throw(self.limit.unwrap_or(MOST_ROWS));
        let rest = law.iter().fold(RBig::ONE, |rest, chance| rest - chance);
        let seen = self.tally.won_on.iter().copied().chain(std::iter::repeat(0));
        let mut rows: Vec<_> = seen.zip(law).collect();
        rows.push((self.games - rows.iter().map(|row| row.0).sum::<u64>(), rest));
        rows
    }
}

impl Answer for Sample {
    fn write_csv(&self, csv: &mut Csv<'_>) -> io::Result<()> {
        csv.header("throws games share probability", [])?;
        let rows = self.rows();
        (1..).zip(&rows).try_for_each(|(throws, (games, chance))| {
            let throws = Some(throws).filter(|&throws| throws < rows.len() as i64);
            let share = *games as f64 / self.games as f64;
            csv.row([throws.into(), (*games as i64).into(), share.into(), chance.into()])
        })
    }

    fn chart(&self, language: Language) -> Option<Chart> {
        let rows = self.rows();
        let series = |key, share: &dyn Fn(&(u64, RBig)) -> f64| Series {
            name: say!(language, key),
            points: (1..).map(f64::from).zip(rows[..rows.len() - 1].iter().map(share)).collect(),
        };
        Some(Chart {
            marks: Marks::Bars(1.0),
            title: say!(language, "quatre21-chart", games = language.count(self.games)),
            x_title: say!(language, "game-throws"),
            y_title: say!(language, "quatre21-share"),
            series: vec![
                series("quatre21-simulated", &|row| row.0 as f64 / self.games as f64),
                series("quatre21-exact", &|row| Approx::from(&row.1).to_f64()),
            ],
            ..Chart::default()
        })
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let (mean, interval) = self.mean();
        let body = serde_json::json!({
            "games": self.games, "successes": self.successes(), "success_interval": self.success_interval(),
            "mean_throws": mean, "mean_throws_interval": interval,
            "won_on_throw": self.tally.won_on, "dice_thrown": self.tally.dice, "seed": self.seed,
        });
        json::write(out, &body, &[])
    }

    fn write_text(&self, out: &mut dyn Write, console: &Console) -> io::Result<()> {
        let (language, rows, games) = (console.language, self.rows(), self.games as f64);
        let (percent, decimal) =
            (|share: f64| language.percent(share.into()), |value: f64| language.fixed(value, 4));
        let (key, seen, interval, exact) = match (self.limit, self.mean()) {
            (Some(limit), _) => {
                let exact = Approx::from(&Goal::Make(Hand::BEST).chance_within(limit));
                (
                    "quatre21-seen-successes",
                    percent(self.successes() as f64 / games),
                    Some(self.success_interval().map(percent)),
                    language.percent(exact),
                )
            }
            (None, (mean, interval)) => (
                "quatre21-seen-mean",
                decimal(mean),
                interval.map(|ends| ends.map(decimal)),
                decimal(Approx::from(&Law::of(Hand::BEST).mean).to_f64()),
            ),
        };
        console.paragraph(
            out,
            &say!(
                language,
                key,
                games = language.count(self.games),
                seen = seen,
                exact = exact,
                throws = self.limit.unwrap_or(0)
            ),
            BOLD,
        )?;
        if let Some([low, high]) = interval {
            console.paragraph(
                out,
                &say!(language, "quatre21-interval", low = low, high = high),
                Style::new(),
            )?;
        }
        writeln!(out)?;
        let rest = if self.limit.is_some() {
            say!(language, "quatre21-lost-games")
        } else {
            format!("> {MOST_ROWS}")
        };
        let shares: Vec<_> = rows.iter().map(|row| row.0 as f64 / games).collect();
        let columns = vec![
            Column::right(
                say!(language, "game-throws"),
                (1..rows.len()).map(|throws| throws.to_string()).chain([rest]),
            ),
            Column::right(
                say!(language, "quatre21-games"),
                rows.iter().map(|row| language.count(row.0)),
            ),
            Column::right(
                say!(language, "quatre21-simulated"),
                shares.iter().copied().map(percent),
            ),
            Column::right(
                say!(language, "quatre21-exact"),
                rows.iter().map(|row| language.percent(Approx::from(&row.1))),
            ),
        ];

        console.table_with_bars(out, columns, shares)?;
        writeln!(out)?;
        console.paragraph(
            out,
            &say!(
                language,
                "quatre21-simulation-note",
                dice = language.count(self.tally.dice),
                seed = self.seed.to_string()
            ),
            DIM,
        )
    }
}
