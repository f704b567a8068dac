//! The forms that a report can take.

use crate::blocks::Document;
use crate::csv::Csv;
use crate::i18n::Locale;
use crate::note::{self, Note};
use crate::plot::Chart;
use pascaline_core::Form;
use std::io::{self, Write};

pub trait Present {
    fn write_blocks(&self, doc: &mut Document<'_>) -> io::Result<()>;

    /// Only its sentences depend on the locale. Its keys and numbers never do.
    fn write_json(&self, out: &mut dyn Write, locale: Locale) -> io::Result<()>;

    /// A report that has no rows writes nothing, and gives [`io::ErrorKind::Unsupported`].
    fn write_csv(&self, _csv: &mut Csv<'_>) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn has_csv(&self) -> bool {
        // A report that has rows fails here for want of room, at its first byte.
        let written = self.write_csv(&mut Csv::new(&mut &mut [0_u8; 0][..], Default::default()));
        written.err().is_none_or(|error| error.kind() != io::ErrorKind::Unsupported)
    }

    /// It is `None` if there is nothing to draw.
    fn chart(&self, _locale: Locale) -> Option<Chart> {
        None
    }

    /// A page has room for this one too, right under the first.
    fn second_chart(&self, _locale: Locale) -> Option<Chart> {
        None
    }

    fn warnings(&self, _locale: Locale) -> Vec<Note> {
        Vec::new()
    }

    /// Writes what the blocks say and someone who asked for another form should not miss.
    fn write_aside(&self, _form: Form, _doc: &mut Document<'_>) -> io::Result<()> {
        Ok(())
    }

    /// People are shown only the first warnings, and how many more there are.
    fn first_warnings(&self, locale: Locale) -> Vec<Note> {
        note::first(self.warnings(locale).into_iter(), locale)
    }
}
