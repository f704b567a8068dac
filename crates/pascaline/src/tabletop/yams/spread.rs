//! How the final score is spread.

use crate::i18n::Language;
use crate::plot::{Chart, Marks, Series};
use crate::say;
use crate::terminal::Console;
use crate::terminal::table::Column;
use std::io::{self, Write};

const MOST_ROWS: usize = 30;
/// Tables and plots leave out each tail that is rarer than this.
const TAIL: f64 = 5e-4;
/// What rounding can add to the chance that was dropped.
const ROUNDING: f64 = 1e-12;

/// The chance of each final score, from 0 up.
pub struct Spread(pub Vec<f64>);

impl Spread {
    pub fn at_least(&self, score: usize) -> f64 {
        self.0.iter().skip(score).rev().fold(0.0, |sum, chance| sum + chance).min(1.0)
    }

    pub fn error_bound(&self) -> f64 {
        1.0 - self.at_least(0) + ROUNDING
    }

    pub fn quantile(&self, share: f64) -> usize {
        let mut passed = 0.0;
        let is_reached = |chance: &f64| {
            passed += chance;
            passed >= share
        };
        self.0.iter().position(is_reached).unwrap_or(self.0.len() - 1)
    }

    pub fn deviation(&self, mean: f64) -> f64 {
        self.0
            .iter()
            .zip(0..)
            .map(|(chance, score)| chance * (f64::from(score) - mean).powi(2))
            .sum::<f64>()
            .sqrt()
    }

    pub fn chart(&self, title: String, language: Language) -> Chart {
        let points = (self.quantile(TAIL)..=self.quantile(1.0 - TAIL))
            .map(|score| (score as f64, self.0[score]))
            .collect();
        Chart {
            series: vec![Series { name: title.clone(), points }],
            title,
            x_title: say!(language, "yams-final-score"),
            y_title: say!(language, "dice-chance"),
            marks: Marks::Bars(1.0),
            ..Chart::default()
        }
    }

    pub fn write_table(&self, out: &mut dyn Write, console: &Console) -> io::Result<()> {
        let (language, low, high) =
            (console.language, self.quantile(TAIL), self.quantile(1.0 - TAIL));
        let step = [1, 2, 5, 10, 20, 50, 100]
            .into_iter()
            .find(|step| (high - low) / step < MOST_ROWS)
            .unwrap_or(500);
        let starts: Vec<_> = (low / step..=high / step).map(|row| row * step).collect();
        let chances: Vec<f64> =
            starts.iter().map(|&start| self.0.iter().skip(start).take(step).sum()).collect();
        let percent = |chance: f64| language.percent_within(chance.into(), self.error_bound());
        let label = |&start: &usize| {
            if step == 1 {
                start.to_string()
            } else {
                say!(language, "dice-range", low = start, high = start + step - 1)
            }
        };
        let columns = vec![
            Column::right(say!(language, "yams-final-score"), starts.iter().map(label)),
            Column::right(say!(language, "dice-chance"), chances.iter().copied().map(percent)),
            Column::right(
                say!(language, "dice-at-least"),
                starts.iter().map(|&start| percent(self.at_least(start))),
            ),
        ];

        writeln!(out)?;
        console.table_with_bars(out, columns, chances)
    }

    /// Each score that can be made, with its chance.
    pub fn outcomes(&self) -> impl Iterator<Item = (usize, f64)> {
        self.0.iter().copied().enumerate().filter(|&(_, chance)| chance > 0.0)
    }
}
