//! Advice for a turn of Yams.

use crate::blocks::Document;
use crate::i18n::Locale;
use crate::json;
use crate::present::Present;
use crate::say;
use crate::tabletop::advice;
use pascaline_core::tabletop::yams::advise::Report;
use std::io::{self, Write};

impl Present for Report {
    fn write_blocks(&self, doc: &mut Document<'_>) -> io::Result<()> {
        let locale = doc.locale;
        let mut notes = vec![match self.aim {
            Some(aim) => say!(locale, "yams-meaning-aim", aim = aim),
            None if self.advice.unit.is_guess() => say!(locale, "yams-meaning-estimate"),
            None => say!(locale, "yams-meaning"),
        }];
        notes.extend(self.misses_dry_column.then(|| say!(locale, "yams-not-dry")));
        advice::write(&self.advice, &notes.join(" "), doc)
    }

    fn write_json(&self, out: &mut dyn Write, _: Locale) -> io::Result<()> {
        let mut body = advice::to_json(&self.advice);
        body["estimated"] = self.advice.unit.is_guess().into();
        if self.aim.is_some() {
            body["chance"] = body["options"][0]["value"].clone();
        }
        json::write(out, &body, &[])
    }
}
