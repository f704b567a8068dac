//! A report of rolls, in each of its forms.

use super::report::Report;
use super::text::{self, Detail};
use super::{Display, chart, csv, json};
use crate::i18n::Language;
use crate::output::{Answer, Csv};
use crate::plot::Chart;
use crate::terminal::{Console, Note};
use std::io::{self, Write};

pub struct Shown {
    report: Report,
    detail: Detail,
}

impl Shown {
    pub fn new(report: Report, display: &Display) -> Self {
        Self {
            report,
            detail: Detail {
                every_row: display.all || display.exact,
                whole_fractions: display.exact,
            },
        }
    }
}

impl Answer for Shown {
    fn write_text(&self, out: &mut dyn Write, console: &Console) -> io::Result<()> {
        text::write(out, &self.report, self.detail, console)
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        json::write(out, &self.report)
    }

    fn write_csv(&self, csv: &mut Csv<'_>) -> io::Result<()> {
        csv::write(csv, &self.report)
    }

    fn chart(&self, language: Language) -> Option<Chart> {
        let chart = chart::of(&self.report, language)?;
        let target = self.report.target.filter(|_| chart.categories.is_empty());
        Some(Chart { target: target.map(|target| target as f64), ..chart })
    }

    fn warnings(&self) -> &[Note] {
        &self.report.warnings
    }

    /// A program's list is already cut, and ends with the count of the rest.
    fn first_warnings(&self) -> &[Note] {
        self.warnings()
    }

    fn write_aside(&self, out: &mut dyn Write, console: &Console) -> io::Result<()> {
        text::error_note(&self.report, console.language)
            .map_or(Ok(()), |note| writeln!(out, "{note}"))
    }
}
