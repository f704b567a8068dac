//! What playing the bets adds to a classic.

use crate::blocks::{Column, Document};
use crate::i18n::Locale;
use crate::say;
use pascaline_core::classics::Sample;
use serde_json::{Value, json};
use std::io;

pub fn columns(sample: &Sample, title: &str, locale: Locale) -> [Column; 2] {
    let frequencies = sample.frequencies().map(|frequency| locale.percent(frequency.into()));
    [
        Column::right(say!(locale, title), sample.wins.iter().map(|&wins| locale.count(wins))),
        Column::right(say!(locale, "simulation-frequency"), frequencies),
    ]
}

/// Says how many were played, in the sentence of this key.
pub fn write_note(sample: &Sample, key: &str, doc: &mut Document<'_>) -> io::Result<()> {
    let locale = doc.locale;
    let played = say!(locale, key, times = locale.count(sample.times));
    let note = say!(locale, "simulation-note", seed = sample.seed.to_string());
    doc.note(&format!("{played} {note}"))?;
    doc.gap()
}

pub fn with_json(sample: Option<&Sample>, mut body: Value) -> Value {
    if let Some(Sample { times, seed, wins }) = sample {
        body["simulation"] = json!({ "times": times, "seed": seed, "counts": wins });
    }
    body
}
