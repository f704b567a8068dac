//! Advice for a turn of Yams.

use crate::blocks::Document;
use crate::i18n::Locale;
use crate::present::Present;
use crate::say;
use crate::tabletop::advice;
use pascaline_core::tabletop::yams::advise::Report;
use std::io::{self, Write};

impl Present for Report {
    fn write_blocks(&self, doc: &mut Document<'_>) -> io::Result<()> {
        advice::write(&self.advice, &say!(doc.locale, "yams-meaning"), doc)
    }

    fn write_json(&self, out: &mut dyn Write, _: Locale) -> io::Result<()> {
        advice::write_json(&self.advice, out)
    }
}
