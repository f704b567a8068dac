//! `for` over two names: one figure for each pair of values.

use crate::blocks::{Column, Document, TableRole};
use crate::i18n::Locale;
use crate::plot::{Chart, Series, Unit, height};
use crate::say;
use crate::text::printable;
use pascaline_core::dice::{Report, RollReport};
use pascaline_dice::{Approx, Figure};
use std::io;

/// One roll under every setting. The first name makes the rows, and the second the columns.
pub struct Grid<'a> {
    rows: Vec<&'a [RollReport]>,
    target: Option<i64>,
}

impl<'a> Grid<'a> {
    /// Returns a grid for each roll, if two names have several values each and all results are numbers.
    pub fn all(report: &'a Report) -> Option<Vec<Self>> {
        let grid = |rolls: &'a [RollReport]| {
            let is_fit = rolls[0].setting.len() == 2 && rolls.iter().all(RollReport::gives_numbers);
            let rows: Vec<_> =
                is_fit.then(|| rolls.chunk_by(|a, b| a.setting[0] == b.setting[0]))?.collect();
            let is_full = rows.iter().all(|row| row.len() == rows[0].len() && row.len() > 1);
            (is_full && rows.len() > 1).then_some(Self { rows, target: report.target })
        };
        report.sweeps().map(grid).collect()
    }

    fn first(&self) -> &RollReport {
        &self.rows[0][0]
    }

    fn holds_chances(&self) -> bool {
        self.target.is_some() || self.first().is_question()
    }

    fn figure(&self, roll: &RollReport) -> Figure {
        let estimate = &roll.odds.estimate;
        match self.target {
            Some(target) => estimate.chance(target..),
            None if self.holds_chances() => roll.chance(),
            None => estimate.mean(),
        }
    }

    fn subject(&self, locale: Locale) -> String {
        match self.target {
            Some(target) => say!(locale, "dice-target-at-least", target = target.to_string()),
            None => say!(locale, if self.holds_chances() { "dice-chance" } else { "dice-mean" }),
        }
    }

    pub fn write(&self, is_alone: bool, doc: &mut Document<'_>) -> io::Result<()> {
        let locale = doc.locale;
        let cell = |roll: &RollReport| match self.figure(roll) {
            figure if doc.detail.whole_fractions && figure.is_exact => figure.value.to_string(),
            figure if self.holds_chances() => {
                locale.percent_within((&figure.value).into(), roll.error(figure.is_exact))
            }
            figure => locale.rounded(&figure),
        };
        let mut columns =
            vec![Column::right(String::new(), self.rows.iter().map(|row| label(&row[0], 0)))];
        for (index, top) in self.rows[0].iter().enumerate() {
            columns
                .push(Column::right(label(top, 1), self.rows.iter().map(|row| cell(&row[index]))));
        }
        let (name, subject) = (printable(&self.first().name), self.subject(locale));
        doc.heading(&if is_alone {
            subject
        } else {
            say!(locale, "dice-named", name = name, notation = subject)
        })?;
        doc.table(TableRole::Figures, columns)?;
        doc.gap()
    }

    /// A line for each row.
    pub fn chart(&self, title: String, locale: Locale) -> Chart {
        let line = |row: &&[RollReport]| Series {
            name: label(&row[0], 0),
            points: (0..)
                .map(f64::from)
                .zip(row.iter().map(|it| height(Approx::from(&self.figure(it).value))))
                .collect(),
        };
        Chart {
            title,
            y_title: self.subject(locale),
            unit: if self.holds_chances() { Unit::Percent } else { Unit::Plain },
            categories: self.rows[0].iter().map(|top| label(top, 1)).collect(),
            series: self.rows.iter().map(line).collect(),
            ..Chart::default()
        }
    }
}

fn label(roll: &RollReport, name: usize) -> String {
    let (name, value) = &roll.setting[name];
    printable(&format!("{name}={value}"))
}
