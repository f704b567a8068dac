//! A blank pad to print, as lines of text.

use super::rules::{scoring, title};
use super::score_sheet::{column_labels, rows};
use crate::i18n::Locale;
use crate::say;
use crate::text::{padded, shortened};
use pascaline_tabletop::yams::{Game, Pad};
use unicode_width::UnicodeWidthStr;

/// The table fits a sheet of paper of 80 characters.
const PAGE_WIDTH: usize = 80;
const WIDEST_LABEL: usize = 20;
/// A pad of one column has room for so many players.
const PLAYERS: usize = 6;

/// A pad of several columns is for one player.
#[derive(serde::Serialize)]
pub struct Blank {
    title: String,
    /// There is an empty one for each player of a pad of one column.
    headings: Vec<String>,
    /// Each label comes with whether it is that of a sum.
    rows: Vec<(String, bool)>,
    /// These are the lines to fill in around the table.
    blanks: Vec<String>,
    pub rules: Vec<String>,
}

impl Blank {
    pub fn new(pad: &Pad, locale: Locale) -> Self {
        let labels = column_labels(pad, locale);
        let blanks = ["yams-blank-name", "yams-grand-total"].iter().filter(|_| !labels.is_empty());
        let rows = rows(&Game::new(pad.clone(), 1), false, locale);
        Self {
            title: title(pad.sheet().name(), locale),
            blanks: blanks.map(|key| say!(locale, key)).collect(),
            headings: if labels.is_empty() { vec![String::new(); PLAYERS] } else { labels },
            rows: rows.into_iter().map(|row| (row.label, row.is_sum)).collect(),
            rules: scoring(pad, locale),
        }
    }

    pub fn lines(&self) -> Vec<String> {
        let labels = self.rows.iter().map(|row| &row.0).chain([&self.title]);
        let first = labels.map(|label| label.width()).max().unwrap_or(0).min(WIDEST_LABEL);
        let cell = (PAGE_WIDTH - first - 4) / self.headings.len() - 1;
        let rule = |[left, middle, right]: [&str; 3]| {
            let cells = format!("{middle}{}", "─".repeat(cell)).repeat(self.headings.len());
            format!("{left}{}{cells}{right}", "─".repeat(first + 2))
        };
        let row = |label: &str, texts: &[String]| {
            let text =
                |text: &String| padded(&format!(" {}", shortened(text, cell - 1)), cell) + "│";
            let cells: String = texts.iter().map(text).collect();
            format!("│ {} │{cells}", padded(&shortened(label, first), first))
        };
        let mut lines = vec![rule(["┌", "┬", "┐"]), row(&self.title, &self.headings)];
        for (label, _) in &self.rows {
            lines.push(rule(["├", "┼", "┤"]));
            lines.push(row(label, &vec![String::new(); self.headings.len()]));
        }
        lines.push(rule(["└", "┴", "┘"]));
        let blanks =
            self.blanks.iter().map(|label| format!("{label} {}", "_".repeat(WIDEST_LABEL)));
        lines.extend(blanks.flat_map(|blank| [String::new(), blank]));
        lines.push(String::new());
        lines
    }
}
