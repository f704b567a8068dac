//! Weapon tables as people keep them. Each format becomes rows of text, read by the same rules.

mod angband;
mod columns;
mod delimited;
mod json;
mod markdown;
mod titles;
mod trouble;
mod workbook;

use super::forge::Forge;
use super::report::{Entry, Place};
use super::settings::Written;
use crate::failure::{Failure, Outcome};
use crate::say;
use crate::terminal::{Console, Note, input, shortened};
use columns::Layout;
use std::io::Read;
use std::path::Path;
use trouble::Trouble;

const LARGEST_FILE_MB: u64 = 20;
const MOST_ROWS: usize = 100_000;
const MOST_COLUMNS: usize = 500;
const MOST_CELLS: usize = 3_000_000;
/// A longer cell is cut, with an ellipsis that no roll can hold.
const LONGEST_CELL: usize = 500;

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

struct Row {
    line: usize,
    cells: Vec<String>,
}

#[derive(Default)]
struct Table {
    sheet: Option<String>,
    rows: Vec<Row>,
    cells: usize,
    /// Whether the first row is the header and each other one a record, with no titles.
    is_strict: bool,
}

enum Fault {
    TooLarge,
    UnpacksTooLarge,
    TooManyRows,
    OldExcel,
    NotText,
    BadWorkbook,
    BadJson { line: usize, column: usize },
}

impl Table {
    /// Rows with nothing in them are left out.
    fn push(
        &mut self,
        line: usize,
        cells: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<(), Fault> {
        let tidy = |cell: &str| {
            let cell = cell.trim_matches(|character: char| {
                character.is_whitespace() || "\u{feff}\u{200b}".contains(character)
            });
            // Exports write whole numbers as `3.0`.
            let cell = cell
                .strip_suffix(".0")
                .filter(|whole| whole.parse::<i64>().is_ok())
                .unwrap_or(cell);
            if cell.len() > LONGEST_CELL {
                shortened(cell, LONGEST_CELL)
            } else {
                cell.replace('\n', " ")
            }
        };
        let cells: Vec<_> =
            cells.into_iter().take(MOST_COLUMNS).map(|cell| tidy(cell.as_ref())).collect();
        self.cells += cells.len();
        self.rows.extend(cells.iter().any(|cell| !cell.is_empty()).then_some(Row { line, cells }));
        if self.rows.len() > MOST_ROWS + 1 || self.cells > MOST_CELLS {
            Err(Fault::TooManyRows)
        } else {
            Ok(())
        }
    }
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

/// UTF-8, UTF-16 with or without its mark, or else Windows-1252; with any line ends.
fn decode(bytes: &[u8]) -> Result<String, Fault> {
    use encoding_rs::{UTF_16BE, UTF_16LE};
    let zeros = |parity: usize| {
        4 * bytes.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count() > bytes.len()
    };
    let encoding = match () {
        () if zeros(1) => UTF_16LE,
        () if zeros(0) => UTF_16BE,
        () => input::likely_encoding(bytes),
    };
    let text = input::decoded(bytes, encoding);
    let controls = text.bytes().filter(|byte| matches!(byte, 1..=8 | 14..=25)).count();
    if 50 * controls > text.len() {
        Err(Fault::NotText)
    } else {
        Ok(text.replace(['\0', '\x1a'], ""))
    }
}

/// The contents decide the format; the name only settles whether broken JSON is JSON.
fn tables(bytes: &[u8], path: &Path) -> Result<Vec<Table>, Fault> {
    match bytes {
        _ if bytes.len() as u64 > LARGEST_FILE_MB << 20 => return Err(Fault::TooLarge),
        [b'P', b'K', 3, 4, ..] => return workbook::tables(bytes),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(Fault::OldExcel),
        _ => {}
    }
    let text = decode(bytes)?;
    let is_named_json =
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    if is_named_json || json::is_likely(&text) {
        return json::table(&text).map(|table| vec![table]);
    }
    if angband::is_likely(&text) {
        return angband::table(&text).map(|table| vec![table]);
    }
    let tables = markdown::tables(&text)?;
    if tables.is_empty() { delimited::table(&text).map(|table| vec![table]) } else { Ok(tables) }
}

fn unreadable(fault: Fault, file: &str, console: &Console) -> Failure {
    let language = console.language;
    let cause = match fault {
        Fault::TooLarge => say!(language, "weapons-file-too-large", limit = LARGEST_FILE_MB),
        Fault::UnpacksTooLarge => {
            say!(language, "weapons-file-unpacks", limit = workbook::LARGEST_UNPACKED_MB)
        }
        Fault::TooManyRows => say!(
            language,
            "weapons-file-too-many",
            rows = language.count(MOST_ROWS as u64),
            cells = language.count(MOST_CELLS as u64)
        ),
        Fault::OldExcel => say!(language, "weapons-file-old-excel"),
        Fault::NotText => say!(language, "weapons-file-not-text"),
        Fault::BadWorkbook => say!(language, "weapons-file-bad-workbook"),
        Fault::BadJson { line, column } => {
            say!(language, "weapons-file-bad-json", line = line, column = column)
        }
    };
    console.refuse(say!(language, "error-cannot-read", file = file, cause = cause))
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
    console: &Console,
) -> Outcome<Imported> {
    let language = console.language;
    let file = if path == Path::new("-") {
        say!(language, "weapons-the-table")
    } else {
        path.display().to_string()
    };
    let tables = tables(bytes, path).map_err(|fault| unreadable(fault, &file, console))?;
    if tables.iter().map(|table| table.rows.len().saturating_sub(1)).sum::<usize>() > MOST_ROWS {
        return Err(unreadable(Fault::TooManyRows, &file, console));
    }
    let (mut imported, mut passed_over) = (Imported::default(), Vec::new());
    for table in tables.iter().filter(|table| !table.rows.is_empty()) {
        match Layout::find(table, choices) {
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
            let all = layout.damage(row, language).and_then(|damage| match layout.is_list {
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
