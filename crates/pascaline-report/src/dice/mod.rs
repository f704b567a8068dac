//! The odds of rolls and programs, and real throws, in each of their forms.

mod advice;
mod chances;
pub mod chart;
mod counting;
mod csv;
mod grid;
mod histogram;
pub mod json;
mod labels;
mod listed;
mod program_faults;
mod simulation;
mod statistics;
mod text;
mod throws;

use crate::blocks::Document;
use crate::csv::Csv;
use crate::i18n::Locale;
use crate::note::Note;
use crate::plot::Chart;
use crate::present::Present;
use crate::refusals::Allowance;
use crate::text::shortened;
use std::io::{self, Write};

use crate::notation::faults;
use crate::{note, say};
use pascaline_core::Form;
use pascaline_core::dice::{Fault, Report, Warning};

pub fn fault(fault: &Fault, allowance: Allowance, locale: Locale) -> Note {
    match fault {
        Fault::Roll(error, setting) => {
            faults::with_setting(faults::error(error, allowance, locale), setting, locale)
        }
        Fault::NoSuchResult(text) => {
            Note::new(say!(locale, "simulation-no-such-result", text = shortened(text, 40)))
        }
        Fault::SeveralRolls => Note::new(say!(locale, "simulation-one-roll")),
        Fault::Program(error) => program_faults::error(error, allowance, locale),
    }
}

impl Present for Report {
    fn write_blocks(&self, doc: &mut Document<'_>) -> io::Result<()> {
        text::write(self, doc)
    }

    fn write_json(&self, out: &mut dyn Write, locale: Locale) -> io::Result<()> {
        json::write(out, self, &self.warnings(locale))
    }

    fn write_csv(&self, csv: &mut Csv<'_>) -> io::Result<()> {
        if self.has_advice { advice::write_csv(csv, self) } else { csv::write(csv, self) }
    }

    fn chart(&self, locale: Locale) -> Option<Chart> {
        let chart = chart::of(self, locale)?;
        let target = self.target.filter(|_| chart.categories.is_empty());
        Some(Chart { targets: Vec::from_iter(target.map(|target| target as f64)), ..chart })
    }

    fn warnings(&self, locale: Locale) -> Vec<Note> {
        let notes = self.warnings.iter().map(|warning| match warning {
            Warning::Roll(warning) => faults::warning(warning, locale),
            Warning::UnusedName(name) => faults::unused_name(name, locale),
            Warning::NoChoice => Note::new(say!(locale, "dice-no-choice")),
            Warning::TargetOfQuestion => Note::new(say!(locale, "dice-target-of-question")),
            Warning::NoOrder => Note::new(say!(locale, "dice-no-order")),
            Warning::Program(warning) => program_faults::warning(
                warning,
                self.program.as_deref().unwrap_or_default(),
                locale,
            ),
        });
        // Each note of a program holds its whole source, so only the first are ever made.
        if self.program.is_some() { note::first(notes, locale) } else { note::distinct(notes) }
    }

    fn write_aside(&self, form: Form, doc: &mut Document<'_>) -> io::Result<()> {
        match text::error_note(self, doc.locale) {
            Some(note) if form == Form::Csv => doc.line(&note),
            _ => Ok(()),
        }
    }
}
