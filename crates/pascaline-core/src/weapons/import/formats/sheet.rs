//! A grid whose cells may be merged or hidden, as in a workbook or on a web page.

use crate::weapons::import::error::ImportError;
use crate::weapons::import::findings::Caution;
use crate::weapons::import::grid::{Cell, Document, Grid, Shape};
use crate::weapons::import::meter::{MOST_COLUMNS, Meter};
use std::ops::Range;

const BYTES_PER_MERGE: u64 = 64;

struct RowFacts {
    /// Rows are numbered from 0, the empty ones too.
    number: usize,
    is_hidden: bool,
}

#[derive(Default)]
pub struct Sheet {
    grid: Grid,
    /// One for each row of the grid.
    facts: Vec<RowFacts>,
    /// The rows and the columns of each merged cell.
    merges: Vec<(Range<usize>, Range<usize>)>,
    /// By column.
    hidden_columns: Vec<bool>,
    /// The cells of the row that is being read.
    cells: Vec<Cell>,
}

impl Sheet {
    pub fn named(name: &str) -> Self {
        let grid = Grid { sheet: Some(Cell::new(name).one_line()), ..Grid::of_shape(Shape::Sheet) };
        Self { grid, ..Self::default() }
    }

    /// Puts a cell in the row that is being read.
    pub fn set(&mut self, column: usize, cell: Cell, meter: &mut Meter<'_>) {
        if column >= MOST_COLUMNS {
            meter.is_too_wide |= !cell.is_empty();
        } else if !cell.is_empty() {
            self.widen(column + 1);
            self.cells[column] = cell;
        }
    }

    /// Gives the row that is being read at least so many cells.
    pub fn widen(&mut self, width: usize) {
        self.cells.resize(self.cells.len().max(width.min(MOST_COLUMNS)), Cell::default());
    }

    /// Ends the row that is being read, which stands for each of these row numbers. The first is
    /// at `line` of the file.
    pub fn end_row(
        &mut self,
        numbers: Range<usize>,
        line: usize,
        is_hidden: bool,
        meter: &mut Meter<'_>,
    ) -> Result<(), ImportError> {
        let cells = std::mem::take(&mut self.cells);
        if cells.iter().all(Cell::is_empty) {
            return Ok(());
        }
        for (offset, number) in numbers.enumerate() {
            meter.push(&mut self.grid, line.saturating_add(offset), cells.clone())?;
            self.facts.push(RowFacts { number, is_hidden });
        }
        Ok(())
    }

    pub fn merge(
        &mut self,
        rows: Range<usize>,
        columns: Range<usize>,
        meter: &mut Meter<'_>,
    ) -> Result<(), ImportError> {
        if (rows.len() > 1 || columns.len() > 1) && columns.start < MOST_COLUMNS {
            meter.hold(BYTES_PER_MERGE)?;
            self.merges.push((rows, columns.start..columns.end.min(MOST_COLUMNS)));
        }
        Ok(())
    }

    pub fn hide_columns(&mut self, columns: Range<usize>) {
        self.hidden_columns.resize(MOST_COLUMNS, false);
        let hidden = self.hidden_columns.iter_mut().take(columns.end).skip(columns.start);
        hidden.for_each(|is_hidden| *is_hidden = true);
    }

    /// A merged cell holds for all of its columns, in those of its rows that have anything else.
    fn spread_merged_cells(&mut self, meter: &mut Meter<'_>) -> Result<(), ImportError> {
        for (numbers, columns) in &self.merges {
            let first = self.facts.partition_point(|row| row.number < numbers.start);
            let end = self.facts.partition_point(|row| row.number < numbers.end);
            let starts_here = self.facts.get(first).is_some_and(|row| row.number == numbers.start);
            let cell = self.grid.rows.get(first).and_then(|row| row.cells.get(columns.start));
            let Some(cell) = cell.filter(|_| starts_here).cloned() else { continue };
            for row in self.grid.rows.iter_mut().take(end).skip(first) {
                let added = columns.end.saturating_sub(row.cells.len()).max(columns.len());
                meter.count(added, cell.text().len() * columns.len())?;
                row.cells.resize(row.cells.len().max(columns.end), Cell::default());
                row.cells.iter_mut().take(columns.end).skip(columns.start).for_each(|covered| {
                    *covered = cell.clone();
                });
            }
        }
        Ok(())
    }

    pub fn finish(
        mut self,
        document: &mut Document,
        meter: &mut Meter<'_>,
    ) -> Result<(), ImportError> {
        self.spread_merged_cells(meter)?;
        let mut grid = self.grid;
        let mut hidden_lines = Vec::new();
        let mut hidden_columns = std::collections::BTreeSet::new();
        for (row, facts) in grid.rows.iter_mut().zip(&self.facts) {
            if facts.is_hidden {
                hidden_lines.push(row.line);
                row.cells.clear();
            }
            for (column, (cell, _)) in row
                .cells
                .iter_mut()
                .zip(&self.hidden_columns)
                .enumerate()
                .filter(|(_, (_, is))| **is)
            {
                hidden_columns.extend((!std::mem::take(cell).is_empty()).then_some(column + 1));
            }
        }
        grid.rows.retain(|row| !row.cells.iter().all(Cell::is_empty));
        if !hidden_lines.is_empty() {
            document.left_out.push(Caution::HiddenRows(grid.sheet.clone(), hidden_lines));
        }
        if !hidden_columns.is_empty() {
            let columns = hidden_columns.into_iter().collect();
            document.left_out.push(Caution::HiddenColumns(grid.sheet.clone(), columns));
        }
        if !grid.rows.is_empty() {
            meter.hold(200)?;
            document.grids.push(grid);
        }
        Ok(())
    }
}
