//! The limits on a file, and the account of what reading it costs.

use super::error::ImportError;
use super::grid::{Cell, Grid, Row};
use pascaline_dice::{Budget, Reservation};

pub const LARGEST_FILE_MB: u64 = 20;
pub const LARGEST_UNPACKED_MB: u64 = 100;
pub const MOST_ROWS: usize = 100_000;
pub const MOST_COLUMNS: usize = 500;
pub const MOST_CELLS: usize = 3_000_000;
/// The most levels of elements, lists or tables within one another.
pub const DEEPEST: usize = 100;

const WORK_PER_ROW: u64 = 300;
const WORK_PER_CELL: u64 = 100;
const BYTES_PER_ROW: u64 = 64;
const BYTES_PER_CELL: u64 = 48;

/// A small file can repeat a long text in millions of cells, so every cell is counted as it is made.
pub struct Meter<'a> {
    budget: &'a Budget,
    held: Reservation,
    held_bytes: u64,
    rows: usize,
    cells: usize,
    text_bytes: u64,
    /// Whether a cell past the last column was left out.
    pub is_too_wide: bool,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget) -> Result<Self, ImportError> {
        let held = budget.hold(0)?;
        Ok(Self {
            budget,
            held,
            held_bytes: 0,
            rows: 0,
            cells: 0,
            text_bytes: 0,
            is_too_wide: false,
        })
    }

    /// This is also where a request that was cancelled stops.
    pub fn spend(&self, work: u64) -> Result<(), ImportError> {
        Ok(self.budget.spend(work)?)
    }

    /// Counts memory that is kept until the file has been read.
    pub fn hold(&mut self, bytes: u64) -> Result<(), ImportError> {
        self.held_bytes += bytes;
        Ok(self.held.raise_to(self.held_bytes)?)
    }

    /// Counts memory that is given back when the result is dropped.
    pub fn borrow(&self, bytes: u64) -> Result<Reservation, ImportError> {
        Ok(self.budget.hold(bytes)?)
    }

    /// Counts so many cells, with so many bytes of text in all.
    pub fn count(&mut self, cells: usize, bytes: usize) -> Result<(), ImportError> {
        self.cells += cells;
        self.text_bytes += bytes as u64;
        if self.cells > MOST_CELLS {
            return Err(ImportError::TooManyRows);
        }
        if self.text_bytes > LARGEST_UNPACKED_MB << 20 {
            return Err(ImportError::UnpacksTooLarge);
        }
        self.spend(WORK_PER_CELL * cells as u64 + bytes as u64)?;
        self.hold(BYTES_PER_CELL * cells as u64 + bytes as u64)
    }

    /// Adds a row, unless it is empty.
    pub fn push(
        &mut self,
        grid: &mut Grid,
        line: usize,
        mut cells: Vec<Cell>,
    ) -> Result<(), ImportError> {
        self.spend(WORK_PER_ROW + cells.len() as u64)?;
        self.is_too_wide |= cells.iter().skip(MOST_COLUMNS).any(|cell| !cell.is_empty());
        cells.truncate(MOST_COLUMNS);
        if cells.iter().all(Cell::is_empty) {
            return Ok(());
        }
        // The first row of a table may be its header, which is no weapon.
        self.rows += usize::from(!grid.rows.is_empty());
        if self.rows > MOST_ROWS {
            return Err(ImportError::TooManyRows);
        }
        self.hold(BYTES_PER_ROW)?;
        self.count(cells.len(), cells.iter().map(|cell| cell.text().len()).sum())?;
        cells.shrink_to_fit();
        grid.rows.push(Row { line, cells });
        Ok(())
    }
}
