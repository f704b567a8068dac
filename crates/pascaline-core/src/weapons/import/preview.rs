//! The first rows of a table as they were read, so that a host can show them for correction.

use super::choices::Role;
use super::error::TablePlace;

#[derive(Debug)]
pub struct Preview {
    pub place: TablePlace,
    pub columns: Vec<PreviewColumn>,
    /// These are the lines of the rows that are shown.
    pub lines: Vec<usize>,
    /// The table has so many rows under its header.
    pub row_count: usize,
}

impl Preview {
    pub(super) const MOST_ROWS: usize = 6;
    pub(super) const MOST_COLUMNS: usize = 60;
}

#[derive(Debug)]
pub struct PreviewColumn {
    pub title: String,
    /// A request names the column by this.
    pub label: String,
    pub role: Option<Role>,
    pub cells: Vec<String>,
}
