//! The report for people.

use super::{chances, histogram, statistics};
use crate::blocks::Document;
use crate::i18n::Locale;
use crate::i18n::Naming;
use crate::notation::reading;
use crate::say;
use crate::text::{printable, shortened};
use pascaline_core::dice::{Report, RollReport, View};
use pascaline_core::notation::sweep::described;
use std::io;

/// How far off the chances may be, unless they are exact.
pub fn error_note(report: &Report, locale: Locale) -> Option<String> {
    let bound = Some(report.error_bound()).filter(|bound| *bound > 0.0)?;
    let key = if report.program.is_some() { "anydice-error-bound" } else { "dice-cut" };
    Some(say!(locale, key, bound = locale.decimal(bound.into())))
}

pub fn write(report: &Report, doc: &mut Document<'_>) -> io::Result<()> {
    let locale = doc.locale;
    for (_, name) in &report.empty {
        doc.line(&say!(locale, "dice-empty", name = printable(name)))?;
    }
    if report.rolls.is_empty() {
        return Ok(());
    }
    if !report.empty.is_empty() {
        doc.gap()?;
    }
    let has_headings = report.rolls.len() == 1 || report.program.is_none();
    if has_headings {
        headings(report, doc)?;
        doc.gap()?;
    }
    let mut notes = vec![say!(locale, if report.is_cut { "anydice-cut" } else { "dice-rounded" })];
    let is_shortened = chances::write(report, doc)?;
    notes.extend(is_shortened.then(|| say!(locale, "dice-shortened")));
    let are_questions =
        report.rolls.iter().all(|roll| roll.is_question()) && report.target.is_none();
    if !are_questions {
        statistics::write(report, doc)?;
        doc.gap()?;
        if report.view != View::Summary {
            notes.extend(histogram::write(report, doc)?.then(|| say!(locale, "dice-grouped")));
            doc.gap()?;
        }
    }
    // The others name flags, for which the page has boxes to tick.
    if locale.naming != Naming::Flags {
        notes.truncate(1);
    }
    notes.extend(error_note(report, locale));
    doc.note(&notes.join(" "))
}

/// Writes each roll and its reading. Under `for`, the reading is that of the first value.
fn headings(report: &Report, doc: &mut Document<'_>) -> io::Result<()> {
    for same in report.sweeps() {
        let RollReport { name, notation, setting, roll, .. } = &same[0];
        let reading = roll
            .as_ref()
            .map_or_else(String::new, |roll| reading::of(roll, report.explode_depth, doc.locale));
        let title = notation.as_ref().map_or_else(
            || name.clone(),
            |notation| say!(doc.locale, "dice-named", name = name, notation = notation),
        );
        let reading = match described(setting) {
            Some(setting) => {
                say!(doc.locale, "dice-with-setting", setting = setting, reading = reading)
            }
            None => reading,
        };
        doc.heading(&printable(&title))?;
        if !reading.is_empty() {
            doc.note(&shortened(&reading, reading::LONGEST))?;
        }
    }
    Ok(())
}
