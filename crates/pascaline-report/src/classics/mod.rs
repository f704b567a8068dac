//! The questions from which probability theory grew, with their stories.

mod mere;
mod points;
mod sample;
mod tuscany;

use crate::blocks::Document;
use crate::i18n::Locale;
use crate::note::Note;
use crate::say;
use pascaline_core::classics::Fault;
use std::io;

pub fn fault(fault: &Fault, locale: Locale) -> Note {
    Note::new(match fault {
        Fault::OnePlayer => say!(locale, "classics-two-players"),
        Fault::SeveralWinners => say!(locale, "classics-one-winner"),
    })
}

fn introduce(title: &str, story: &str, doc: &mut Document<'_>) -> io::Result<()> {
    doc.heading(title)?;
    doc.gap()?;
    doc.body(story)?;
    doc.gap()
}
