//! Columns of text, and bars.

use super::{BOLD, Console};
use anstyle::{AnsiColor, Style};
use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;

pub const GAP: usize = 2;

/// One for each roll or weapon, round and round.
pub fn series_style(index: usize) -> Style {
    use AnsiColor::*;
    [Cyan, Yellow, Magenta, Green, Blue, Red][index % 6].on_default()
}

#[derive(Clone, serde::Serialize)]
pub struct Column {
    pub title: String,
    pub cells: Vec<String>,
    is_left: bool,
    /// Their lengths, from 0 to 1, if the cells are bars.
    bars: Option<Vec<f32>>,
    #[serde(skip)]
    style: Style,
}

impl Column {
    pub fn left(title: String, cells: impl IntoIterator<Item = String>) -> Self {
        Self {
            title,
            cells: cells.into_iter().collect(),
            is_left: true,
            bars: None,
            style: Style::new(),
        }
    }

    pub fn right(title: String, cells: impl IntoIterator<Item = String>) -> Self {
        Self { is_left: false, ..Self::left(title, cells) }
    }

    /// Bars that reach `width` at `full`, in eighths of a character.
    pub fn bars(
        lengths: impl IntoIterator<Item = f64>,
        full: f64,
        width: usize,
        style: Style,
    ) -> Self {
        let bar = |length: f64| {
            let eighths = (8.0 * width as f64 * length / full).round() as usize;
            "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
        };
        let lengths: Vec<_> = lengths.into_iter().collect();
        let bars = Some(lengths.iter().map(|length| (length / full) as f32).collect());
        Self { style, bars, ..Self::left(String::new(), lengths.into_iter().map(bar)) }
    }

    pub fn width(&self) -> usize {
        self.cells.iter().chain([&self.title]).map(|cell| cell.width()).max().unwrap_or(0)
    }
}

/// With spaces added to take `width` columns.
pub fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(text.width()))
}

pub fn width_of(columns: &[Column]) -> usize {
    columns.iter().map(|column| column.width() + GAP).sum()
}

impl Console {
    /// The titles are left out if they are all empty.
    pub fn table(&self, out: &mut dyn Write, columns: &[Column]) -> io::Result<()> {
        if self.is_page {
            return super::blocks::table(out, columns);
        }
        let widths: Vec<_> = columns.iter().map(Column::width).collect();
        let header = columns.iter().any(|column| !column.title.is_empty()).then_some(None);
        let rows = (0..columns.first().map_or(0, |column| column.cells.len())).map(Some);
        for row in header.into_iter().chain(rows) {
            let mut line = String::new();
            for (column, width) in columns.iter().zip(&widths) {
                let (cell, style) =
                    row.map_or((&column.title, BOLD), |row| (&column.cells[row], column.style));
                let (padding, cell) = (" ".repeat(width - cell.width()), self.paint(cell, style));
                line.extend(
                    if column.is_left { [&cell, &padding] } else { [&padding, &cell] }
                        .map(String::as_str),
                );
                line.extend([" "; GAP]);
            }
            writeln!(out, "{}", line.trim_end())?;
        }
        Ok(())
    }

    /// A table with a bar for each row, in the room that is left.
    pub fn table_with_bars(
        &self,
        out: &mut dyn Write,
        mut columns: Vec<Column>,
        lengths: Vec<f64>,
    ) -> io::Result<()> {
        let room = self.width.saturating_sub(width_of(&columns) + 1).min(40);
        let longest = lengths.iter().copied().fold(0.0, f64::max);
        columns.push(Column::bars(lengths, longest, room, series_style(0)));
        self.table(out, &columns)
    }

    /// A table that is split if it does not fit the screen; its first column labels each part.
    pub fn fitted(&self, out: &mut dyn Write, mut columns: Vec<Column>) -> io::Result<()> {
        let labels = columns.remove(0);
        self.tables(out, &labels, columns.into_iter().map(|column| vec![column]).collect())
    }

    /// As many tables as it takes to fit the screen, each starting with `labels`.
    pub fn tables(
        &self,
        out: &mut dyn Write,
        labels: &Column,
        groups: Vec<Vec<Column>>,
    ) -> io::Result<()> {
        let mut columns = vec![labels.clone()];
        for group in groups {
            if columns.len() > 1 && width_of(&columns) + width_of(&group) > self.width + GAP {
                self.table(out, &columns)?;
                writeln!(out)?;
                columns.truncate(1);
            }
            columns.extend(group);
        }
        self.table(out, &columns)
    }
}
