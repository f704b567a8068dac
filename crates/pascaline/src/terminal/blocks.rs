//! Paragraphs and tables as data, so that the web page shows the very text of the command line.
//!
//! A block is a line of JSON after a control character, which users' text never holds.

use super::table::Column;
use super::{BOLD, DIM};
use anstyle::Style;
use serde_json::{Value, json};
use std::io::{self, Write};

const MARK: char = '\u{1e}';

pub fn paragraph(out: &mut dyn Write, text: &str, style: Style) -> io::Result<()> {
    let look = [(BOLD, "strong"), (DIM, "faint")].into_iter().find(|look| look.0 == style);
    writeln!(out, "{MARK}{}", json!({ "text": text, "look": look.map_or("plain", |look| look.1) }))
}

pub fn table(out: &mut dyn Write, columns: &[Column]) -> io::Result<()> {
    writeln!(out, "{MARK}{}", json!({ "columns": columns }))
}

/// Any other line is a plain paragraph.
pub fn read(text: &str) -> Vec<Value> {
    let block = |line: &str| {
        line.strip_prefix(MARK)
            .and_then(|block| serde_json::from_str(block).ok())
            .unwrap_or_else(|| json!({ "text": line }))
    };
    text.lines().filter(|line| !line.is_empty()).map(block).collect()
}
