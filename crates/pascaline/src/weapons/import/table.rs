//! Rows of text, which every format becomes.

use super::Fault;
use crate::terminal::shortened;

pub const MOST_ROWS: usize = 100_000;
pub const MOST_COLUMNS: usize = 500;
pub const MOST_CELLS: usize = 3_000_000;
/// A longer cell is cut, with an ellipsis that no roll can hold.
pub const LONGEST_CELL: usize = 500;

pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

#[derive(Default)]
pub struct Table {
    pub sheet: Option<String>,
    pub rows: Vec<Row>,
    /// How many there are, and the bytes of their text.
    pub cells: usize,
    pub bytes: usize,
    /// Whether the first row is the header and each other one a record, with no titles.
    pub is_strict: bool,
}

impl Table {
    /// Rows with nothing in them are left out.
    pub fn push(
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
        self.bytes += cells.iter().map(String::len).sum::<usize>();
        self.rows.extend(cells.iter().any(|cell| !cell.is_empty()).then_some(Row { line, cells }));
        if self.rows.len() > MOST_ROWS + 1 || self.cells > MOST_CELLS {
            Err(Fault::TooManyRows)
        } else {
            Ok(())
        }
    }
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}
