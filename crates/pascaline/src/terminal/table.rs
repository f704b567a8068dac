//! Tables as columns of text, with bars in the room that is left.

use super::console::{BOLD, Console};
use anstyle::{AnsiColor, Style};
use pascaline_report::blocks::{Column, GAP, width_of};
use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;

/// Bars are left out if they would be shorter than this.
const SHORTEST_BAR: usize = 4;
const LONGEST_BAR: usize = 60;

fn series_style(index: usize) -> Style {
    use AnsiColor::*;
    [Cyan, Yellow, Magenta, Green, Blue, Red][index % 6].on_default()
}

/// Draws a share of `width` characters, in eighths of a character.
fn bar(share: f64, width: usize) -> String {
    let eighths = (8.0 * width as f64 * share).round() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

/// Gives the columns of bars their cells, or takes them out if the screen has no room for them.
fn draw_bars(columns: &mut Vec<Column>, screen_width: usize) {
    let count = columns.iter().filter(|column| column.bars.is_some()).count();
    let text_width = width_of(columns) - count * GAP;
    let room = (screen_width.saturating_sub(text_width) / count.max(1)).saturating_sub(GAP);
    columns.retain(|column| column.bars.is_none() || room >= SHORTEST_BAR);
    for column in columns {
        if let Some(shares) = &column.bars {
            column.cells = shares.iter().map(|&share| bar(share, room.min(LONGEST_BAR))).collect();
        }
    }
}

impl Console {
    /// A table that does not fit the screen is split, and its first column labels each part.
    pub(super) fn table(&self, out: &mut dyn Write, mut columns: Vec<Column>) -> io::Result<()> {
        draw_bars(&mut columns, self.width);
        let Some((labels, rest)) = columns.split_first() else { return Ok(()) };
        let mut part = vec![labels];
        let labels_width = labels.width() + GAP;
        let mut width = labels_width;
        for group in rest.chunk_by(|_, next| next.joins_previous) {
            if part.len() > 1 && width + width_of(group) > self.width + GAP {
                self.rows(out, &part)?;
                writeln!(out)?;
                part.truncate(1);
                width = labels_width;
            }
            part.extend(group);
            width += width_of(group);
        }
        self.rows(out, &part)
    }

    /// The titles are left out if they are all empty.
    fn rows(&self, out: &mut dyn Write, columns: &[&Column]) -> io::Result<()> {
        let widths: Vec<_> = columns.iter().map(|column| column.width()).collect();
        let header = columns.iter().any(|column| !column.title.is_empty()).then_some(None);
        for row in header.into_iter().chain((0..columns[0].cells.len()).map(Some)) {
            let mut line = String::new();
            let mut bar_styles = (0..).map(series_style);
            for (column, width) in columns.iter().zip(&widths) {
                let style =
                    column.bars.as_ref().and_then(|_| bar_styles.next()).unwrap_or_default();
                let (cell, style) =
                    row.map_or((&column.title, BOLD), |row| (&column.cells[row], style));
                let padding = " ".repeat(width - cell.width());
                let cell = self.paint(cell, style);
                line.extend(if column.is_left { [cell, padding] } else { [padding, cell] });
                line.extend([" "; GAP]);
            }
            writeln!(out, "{}", line.trim_end())?;
        }
        Ok(())
    }
}
