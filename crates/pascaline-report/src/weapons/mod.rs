//! Comparisons of weapons and duels, in each of their forms.

mod assumptions;
mod chart;
mod data;
mod duel;
mod faults;
mod files;
mod labels;
mod remarks;
mod sentences;
mod text;
mod warnings;

pub use files::table_caption;
pub use remarks::skipped_row;

use crate::blocks::Block;
use crate::blocks::Document;
use crate::csv::Csv;
use crate::i18n::Locale;
use crate::notation::faults::with_setting;
use crate::note::Note;
use crate::plot::Chart;
use crate::present::Present;
use crate::refusals::Allowance;
use crate::say;
use crate::text::shortened;
use pascaline_core::Form;
use pascaline_core::weapons::{Fault, Report};
use std::io::{self, Write};

pub fn fault(fault: &Fault, allowance: Allowance, locale: Locale) -> Note {
    match fault {
        Fault::Weapon { error, row, setting } => {
            let mut note = faults::error(error, allowance, locale);
            if let Some(place) = row {
                note.trail.push(say!(
                    locale,
                    "weapons-stopped-at",
                    line = files::line(place),
                    name = shortened(&place.name, 30)
                ));
            }
            with_setting(note, setting, locale)
        }
        Fault::Table(rejected, name) => {
            files::refusal(rejected, name.as_deref(), allowance, locale)
        }
        Fault::NoWeapons { skipped, findings } => {
            let trail =
                [remarks::skipped(skipped, locale), files::remarks(findings, locale)].concat();
            let note = Note { trail, ..Note::new(say!(locale, "weapons-none")) };
            note.command_line_hint(say!(locale, "import-none-hint"), locale)
        }
    }
}

impl Present for Report {
    fn write_blocks(&self, doc: &mut Document<'_>) -> io::Result<()> {
        text::write(self, doc)
    }

    fn write_json(&self, out: &mut dyn Write, locale: Locale) -> io::Result<()> {
        let warnings = [remarks::cautions(self, locale), self.warnings(locale)].concat();
        data::write_json(out, self, &warnings, locale)
    }

    fn write_csv(&self, csv: &mut Csv<'_>) -> io::Result<()> {
        data::write_csv(csv, self)
    }

    fn chart(&self, locale: Locale) -> Option<Chart> {
        Some(chart::of(self, locale))
    }

    fn warnings(&self, locale: Locale) -> Vec<Note> {
        warnings::all(&self.warnings, locale)
    }

    fn write_aside(&self, _: Form, doc: &mut Document<'_>) -> io::Result<()> {
        for note in remarks::cautions(self, doc.locale) {
            doc.push(Block::Warning { note })?;
        }
        remarks::write_skipped(self, doc)
    }
}
