//! `pascaline weapons` and `pascaline duel`.

mod arguments;
mod asking;
mod assumptions;
mod cell;
mod chart;
mod data;
pub mod duel;
mod forge;
mod import;
mod remarks;
mod report;
mod sentences;
mod settings;
mod text;
mod values;

pub use arguments::Arguments;

use crate::cli::Common;
use crate::failure::Outcome;
use crate::i18n::Language;
use crate::output::{Answer, Csv};
use crate::plot::Chart;
use crate::say;
use crate::terminal::{Console, Note};
use asking::ask;
use pascaline_dice::Budget;
use report::{Entry, Report};
use settings::Written;
use std::io::{self, Write};
use std::path::PathBuf;

pub struct Comparison {
    report: Report,
    /// How the table was read.
    remarks: Vec<String>,
    warnings: Vec<Note>,
    lists_rounds: bool,
}

impl Answer for Comparison {
    fn write_text(&self, out: &mut dyn Write, console: &Console) -> io::Result<()> {
        text::write(out, &self.report, &self.remarks, console)
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        data::write_json(out, &self.report, self.lists_rounds, &self.warnings)
    }

    fn write_csv(&self, csv: &mut Csv<'_>) -> io::Result<()> {
        data::write_csv(csv, &self.report, self.lists_rounds)
    }

    fn chart(&self, language: Language) -> Option<Chart> {
        Some(chart::of(&self.report, language))
    }

    fn warnings(&self) -> &[Note] {
        &self.warnings
    }

    fn write_aside(&self, out: &mut dyn Write, console: &Console) -> io::Result<()> {
        remarks::write_skipped(out, &self.report, console)
    }
}

/// `table` is what the file holds. Text and plots want the chance to kill by each round.
pub fn answer(
    arguments: &Arguments,
    texts: &[String],
    table: Option<&[u8]>,
    wants_rounds: bool,
    budget: &Budget,
    console: &Console,
) -> Outcome<Comparison> {
    let (forge, language, mut entries) =
        (arguments.shared.forge(console), console.language, Vec::new());
    for text in texts {
        let all = Written::parse(text, false, &forge.values, language)?;
        entries.extend(all.into_iter().map(|written| Entry { place: None, written: Ok(written) }));
    }
    let read = |(bytes, path): (&[u8], &PathBuf)| {
        import::read(bytes, path, &arguments.columns, &forge, budget, console)
    };
    let mut imported =
        table.zip(arguments.file.as_ref()).map(read).transpose()?.unwrap_or_default();
    entries.append(&mut imported.entries);
    let report = console
        .computing(budget, || Report::compute(entries, arguments, wants_rounds, &forge, budget))?;
    if report.weapons.is_empty() {
        let none = Note {
            trail: remarks::skipped(&report, language),
            ..Note::new(say!(language, "weapons-none"))
        };
        return Err(none.terminal_hint(say!(language, "weapons-none-hint")).into());
    }
    imported.warnings.extend(report.warnings(language));
    Ok(Comparison {
        report,
        remarks: imported.remarks,
        warnings: imported.warnings,
        lists_rounds: arguments.rounds.is_some(),
    })
}

pub fn run(
    arguments: &Arguments,
    common: &Common,
    console: &Console,
    out: &mut dyn Write,
) -> Outcome {
    let Arguments { weapons, file, shared, exports, .. } = arguments;
    let is_interactive = weapons.is_empty() && file.is_none() && crate::terminal::is_interactive();
    let texts =
        if is_interactive { ask(&shared.forge(console), console, out)? } else { weapons.clone() };
    let table = file.as_ref().map(|file| import::contents(file, console)).transpose()?;
    let wants_rounds = !(common.json || exports.csv.is_asked()) || exports.plot.is_some();
    let comparison = answer(
        arguments,
        &texts,
        table.as_deref(),
        wants_rounds,
        &shared.limits.budget(),
        console,
    )?;
    if common.json {
        comparison.write_aside(&mut io::stderr(), console).unwrap_or_default();
    }
    exports.show(&comparison, common, console, out)
}
