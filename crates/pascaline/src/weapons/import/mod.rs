//! Weapon tables as people keep them. Each format becomes rows of text, read by the same rules.

mod angband;
mod columns;
mod delimited;
mod fault;
mod formats;
mod json;
mod layout;
mod markdown;
mod table;
mod titles;
mod trouble;
mod workbook;

use super::forge::Forge;
use super::report::{Entry, Place};
use super::settings::Written;
use crate::failure::{Failure, Outcome};
use crate::say;
use crate::terminal::{Console, Note, input, shortened};
use fault::Fault;
use layout::Layout;
use pascaline_dice::Budget;
use std::io::Read;
use std::path::Path;
use table::{LONGEST_CELL, MOST_CELLS, MOST_COLUMNS, MOST_ROWS, Row, Table};
use trouble::Trouble;

const LARGEST_FILE_MB: u64 = 20;

#[derive(clap::Args)]
pub struct Choices {
    #[arg(long, value_name = "COLUMN", requires = "file")]
    name_column: Option<String>,
    #[arg(long, value_name = "COLUMN", requires = "file")]
    damage_column: Option<String>,
}

#[derive(Default)]
pub struct Imported {
    pub entries: Vec<Entry>,
    pub warnings: Vec<Note>,
    /// How the file was read.
    pub remarks: Vec<String>,
}

/// Of a file that is too large, only enough for it to be refused.
pub fn contents(path: &Path, console: &Console) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    input::open(path)
        .and_then(|file| file.take((LARGEST_FILE_MB << 20) + 1).read_to_end(&mut bytes))
        .map_err(|error| console.cannot_read(path, &error))?;
    Ok(bytes)
}

pub fn read(
    bytes: &[u8],
    path: &Path,
    choices: &Choices,
    forge: &Forge,
    budget: &Budget,
    console: &Console,
) -> Outcome<Imported> {
    let language = console.language;
    let file = if path == Path::new("-") {
        say!(language, "weapons-the-table")
    } else {
        path.display().to_string()
    };
    let tables = formats::tables(bytes, path, budget).map_err(|fault| fault.note(&file, forge))?;
    if tables.iter().map(|table| table.rows.len().saturating_sub(1)).sum::<usize>() > MOST_ROWS {
        return Err(Fault::TooManyRows.note(&file, forge).into());
    }
    let (mut imported, mut passed_over) = (Imported::default(), Vec::new());
    for table in tables.iter().filter(|table| !table.rows.is_empty()) {
        match columns::layout(table, choices) {
            Ok(layout) => imported.add(table, &layout, forge),
            Err(trouble @ Trouble::Ambiguous(..)) => {
                return Err(Failure::from(trouble.note(table, language)));
            }
            Err(trouble) => passed_over.push(trouble.note(table, language)),
        }
    }
    match passed_over.first() {
        Some(note) if imported.entries.is_empty() => {
            return Err(Failure::from(note.clone()));
        }
        _ => imported.remarks.extend(
            passed_over
                .into_iter()
                .take(5)
                .map(|note| say!(language, "weapons-passed-over", reason = note.message)),
        ),
    }
    imported.remarks.dedup();
    Ok(imported)
}

impl Imported {
    fn add(&mut self, table: &Table, layout: &Layout, forge: &Forge) {
        let (language, mut titles) = (forge.language, Vec::new());
        for row in &table.rows[layout.first_row..] {
            if layout.is_title(row, table) {
                titles.push(row.line.to_string());
                continue;
            }
            let name = layout.name(row);
            let place = Place {
                sheet: table.sheet.clone(),
                line: row.line,
                name: name.unwrap_or_default().to_owned(),
            };
            let all = layout.damage(row, language).and_then(|damage| match layout.is_list() {
                true => Written::parse(&damage, false, &forge.values, language),
                false => {
                    Written::all(name, &damage, &layout.settings(row), &forge.values, language)
                }
            });
            let written =
                all.map_or_else(|note| vec![Err(note)], |all| all.into_iter().map(Ok).collect());
            self.entries.extend(
                written.into_iter().map(|written| Entry { place: Some(place.clone()), written }),
            );
        }
        self.remarks.extend(layout.description(language));
        self.warnings.extend(layout.doubt(language));
        self.remarks.extend(
            (!titles.is_empty()).then(|| {
                say!(language, "weapons-titles", lines = shortened(&titles.join(", "), 60))
            }),
        );
    }
}
