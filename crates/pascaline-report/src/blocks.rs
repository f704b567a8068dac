//! A report for people, as blocks that state their role. Each host decides how a role looks.

use crate::i18n::{Locale, Naming};
use crate::note::Note;
use serde::Serialize;
use std::io;
use unicode_width::UnicodeWidthStr;

/// A host that counts in characters leaves so many between two columns.
pub const GAP: usize = 2;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Block {
    Text {
        role: TextRole,
        text: String,
    },
    /// The first column labels the rows.
    Table {
        role: TableRole,
        columns: Vec<Column>,
    },
    Throw {
        total: String,
        terms: Vec<ThrownTerm>,
    },
    /// A Connect Four grid, the top row first. A cell is 0, or the number of a player.
    Board {
        rows: [[u8; 7]; 6],
    },
    Warning {
        note: Note,
    },
    /// It ends a group of blocks that belong together.
    Gap,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum TextRole {
    Heading,
    /// It is the answer in one sentence.
    Verdict,
    Body,
    /// It says how the question was read or how the figures were made.
    Note,
    /// It is a caption or an item of a list, and is not wrapped.
    Line,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum TableRole {
    /// One roll's three chances against its target: a name, a fraction, a percentage and odds.
    Target,
    /// The same columns, for questions or for several rolls.
    Chances,
    /// One roll's statistics: a name and a value.
    Facts,
    /// The statistics of several rolls, a row each.
    Statistics,
    Distribution,
    /// The rows are choices or weapons, the best first.
    Ranking,
    Figures,
}

#[derive(Clone, Debug, Serialize)]
pub struct Column {
    pub title: String,
    pub cells: Vec<String>,
    pub is_left: bool,
    /// A column of bars has their lengths, from 0 to 1, and no cells.
    pub bars: Option<Vec<f64>>,
    /// The rows are ranked by this column, so a host that is short of room shows it first.
    pub decides: bool,
    /// A host that splits a wide table keeps this column beside the one before it.
    #[serde(skip)]
    pub joins_previous: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct ThrownTerm {
    pub notation: String,
    pub dice: Vec<ThrownDie>,
}

#[derive(Clone, Debug, Serialize)]
pub struct ThrownDie {
    pub text: String,
    pub is_dropped: bool,
}

impl Column {
    pub fn left(title: String, cells: impl IntoIterator<Item = String>) -> Self {
        Self {
            title,
            cells: cells.into_iter().collect(),
            is_left: true,
            bars: None,
            decides: false,
            joins_previous: false,
        }
    }

    pub fn right(title: String, cells: impl IntoIterator<Item = String>) -> Self {
        Self { is_left: false, ..Self::left(title, cells) }
    }

    /// A bar is whole when its length is `full`.
    pub fn bars(lengths: impl IntoIterator<Item = f64>, full: f64) -> Self {
        let shares = lengths.into_iter().map(|length| if full > 0.0 { length / full } else { 0.0 });
        Self { bars: Some(shares.collect()), joins_previous: true, ..Self::left(String::new(), []) }
    }

    pub fn width(&self) -> usize {
        self.cells.iter().chain([&self.title]).map(|cell| cell.width()).max().unwrap_or(0)
    }
}

pub fn width_of(columns: &[Column]) -> usize {
    columns.iter().map(|column| column.width() + GAP).sum()
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Detail {
    pub every_row: bool,
    pub whole_fractions: bool,
}

/// Blocks go to the host as they are made, since a report can be far larger than memory.
pub struct Document<'a> {
    pub locale: Locale,
    /// The host has room for so many characters on a line. Names are shortened to suit it.
    pub width: usize,
    pub detail: Detail,
    pub sink: &'a mut dyn FnMut(Block) -> io::Result<()>,
}

impl Document<'_> {
    /// A page can wrap a name, so it has more room for one than a terminal has.
    pub(crate) fn room_for_a_name(&self, in_a_terminal: usize) -> usize {
        if self.locale.naming == Naming::Labels { 60 } else { in_a_terminal }
    }

    pub(crate) fn push(&mut self, block: Block) -> io::Result<()> {
        (self.sink)(block)
    }

    fn text(&mut self, role: TextRole, text: &str) -> io::Result<()> {
        self.push(Block::Text { role, text: text.to_owned() })
    }

    pub(crate) fn heading(&mut self, text: &str) -> io::Result<()> {
        self.text(TextRole::Heading, text)
    }

    pub(crate) fn verdict(&mut self, text: &str) -> io::Result<()> {
        self.text(TextRole::Verdict, text)
    }

    pub(crate) fn body(&mut self, text: &str) -> io::Result<()> {
        self.text(TextRole::Body, text)
    }

    pub(crate) fn note(&mut self, text: &str) -> io::Result<()> {
        self.text(TextRole::Note, text)
    }

    pub(crate) fn line(&mut self, text: &str) -> io::Result<()> {
        self.text(TextRole::Line, text)
    }

    pub(crate) fn gap(&mut self) -> io::Result<()> {
        self.push(Block::Gap)
    }

    pub(crate) fn table(&mut self, role: TableRole, columns: Vec<Column>) -> io::Result<()> {
        self.push(Block::Table { role, columns })
    }

    /// The columns of a group stay together if the host splits the table.
    pub(crate) fn grouped(
        &mut self,
        role: TableRole,
        labels: Column,
        groups: Vec<Vec<Column>>,
    ) -> io::Result<()> {
        let mut columns = vec![labels];
        for group in groups {
            let joined = |(index, column)| Column { joins_previous: index > 0, ..column };
            columns.extend(group.into_iter().enumerate().map(joined));
        }
        self.table(role, columns)
    }

    pub(crate) fn table_with_bars(
        &mut self,
        mut columns: Vec<Column>,
        lengths: Vec<f64>,
    ) -> io::Result<()> {
        let longest = lengths.iter().copied().fold(0.0, f64::max);
        columns.push(Column::bars(lengths, longest));
        self.table(TableRole::Distribution, columns)
    }
}
