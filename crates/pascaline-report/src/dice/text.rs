//! The report for people.

use super::grid::Grid;
use super::{advice, chances, counting, histogram, listed, statistics};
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
    let has_functions =
        |roll: &RollReport| roll.roll.as_ref().is_some_and(|it| !it.definitions().0.is_empty());
    let mut inexact = report.rolls.iter().filter(|roll| roll.odds.error_bound > 0.0);
    let rounded =
        || report.rolls.iter().filter(|roll| roll.odds.is_rounded && roll.odds.has_chances);
    let key = match &report.program {
        _ if rounded().any(|roll| !has_functions(roll)) => "dice-too-large",
        Some(_) => "anydice-error-bound",
        None if rounded().any(has_functions) => "dice-floating",
        None if inexact.any(has_functions) => "dice-cut-game",
        None => "dice-cut",
    };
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
    let first_note = match report.is_cut {
        true => "anydice-cut",
        false if report.rolls.iter().all(|roll| roll.odds.is_rounded) => "dice-percent-rounded",
        false => "dice-rounded",
    };
    let mut notes = vec![say!(locale, first_note)];
    chances::write_conditions(report, doc)?;
    let grids = Grid::all(report).unwrap_or_default();
    grids.iter().try_for_each(|grid| grid.write(grids.len() == 1, doc))?;
    if !grids.is_empty() && !doc.detail.every_row {
        notes.push(say!(locale, "dice-grid-only"));
    } else if report.rolls.iter().all(RollReport::gives_numbers) {
        numbers(report, &mut notes, doc)?;
    } else {
        let of_numbers = report.only(RollReport::gives_numbers);
        if let [only] = &of_numbers.rolls[..] {
            doc.heading(&printable(&only.full_name()))?;
        }
        numbers(&of_numbers, &mut notes, doc)?;
        notes.extend(listed::write(report, doc)?.then(|| say!(locale, "dice-grouped")));
    }
    if let ([only], true) = (&report.rolls[..], report.has_counts) {
        counting::write(only, report.target, doc)?;
    }
    notes.extend(advice::write(report, doc)?.then(|| say!(locale, "dice-advice-all")));
    notes.dedup();
    // The others name flags, for which the page has boxes to tick.
    if locale.naming != Naming::Flags {
        notes.truncate(1);
    }
    notes.extend(error_note(report, locale));
    let has_moments_only = report.rolls.iter().any(|roll| !roll.odds.has_chances);
    notes.extend(has_moments_only.then(|| say!(locale, "dice-moments-only")));
    doc.note(&notes.join(" "))
}

/// Writes rolls that all give numbers, and adds to the notes what was left out.
fn numbers(report: &Report, notes: &mut Vec<String>, doc: &mut Document<'_>) -> io::Result<()> {
    let locale = doc.locale;
    notes.extend(chances::write(report, doc)?.then(|| say!(locale, "dice-shortened")));
    let are_questions = report.rolls.iter().all(|roll| roll.is_question());
    if report.rolls.is_empty() || (are_questions && report.target.is_none()) {
        return Ok(());
    }
    statistics::write(report, doc)?;
    doc.gap()?;
    if report.view != View::Summary {
        notes.extend(histogram::write(report, doc)?.then(|| say!(locale, "dice-grouped")));
        doc.gap()?;
    }
    Ok(())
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
