//! xlsx and ods, read cell by cell: a stray cell far from the others then costs nothing.

mod ods;
mod xlsx;

use super::{Fault, Table};
use pascaline_dice::{Budget, Reservation};
use std::io::{self, Cursor, Read};

pub const LARGEST_UNPACKED_MB: u64 = 100;
/// Stands for a cell that the spreadsheet made into a date, as it does with `1-8`.
pub const DATE: &str = "\u{fffc}";
const WORK_PER_BYTE: u64 = 5;
const WORK_PER_ROW: u64 = 500;
const BYTES_PER_CELL: usize = 40;

/// A small file can repeat a long text in millions of cells, so what they take is counted.
pub struct Meter<'a> {
    budget: &'a Budget,
    cells: Reservation,
}

impl Meter<'_> {
    fn count(&mut self, table: &Table) -> Result<(), Fault> {
        if table.bytes as u64 > LARGEST_UNPACKED_MB << 20 {
            return Err(Fault::UnpacksTooLarge);
        }
        self.budget.spend(WORK_PER_ROW)?;
        Ok(self.cells.raise_to((BYTES_PER_CELL * table.cells + table.bytes) as u64)?)
    }
}

pub fn tables(bytes: &[u8], budget: &Budget) -> Result<Vec<Table>, Fault> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| Fault::BadWorkbook)?;
    // Sizes are measured, since those that an archive declares can be false.
    let mut room = LARGEST_UNPACKED_MB << 20;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| Fault::BadWorkbook)?;
        let size =
            io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(|_| Fault::BadWorkbook)?;
        room = room.checked_sub(size).ok_or(Fault::UnpacksTooLarge)?;
        budget.spend(WORK_PER_BYTE * size)?;
    }
    let _text = budget.hold(2 * ((LARGEST_UNPACKED_MB << 20) - room))?;
    let mut meter = Meter { budget, cells: budget.hold(0)? };
    let mut tables = match archive.by_name("content.xml") {
        Ok(content) => {
            ods::tables(&io::read_to_string(content).map_err(|_| Fault::BadWorkbook)?, &mut meter)?
        }
        Err(_) => xlsx::tables(bytes, &mut meter)?,
    };
    tables.retain(|table| !table.rows.is_empty());
    if let [only] = &mut tables[..] {
        only.sheet = None;
    }
    Ok(tables)
}

/// A sheet that counts on from the cells of those before it.
fn sheet(name: &str, earlier: &[Table]) -> Table {
    Table {
        sheet: Some(name.to_owned()),
        cells: earlier.last().map_or(0, |table| table.cells),
        bytes: earlier.last().map_or(0, |table| table.bytes),
        ..Table::default()
    }
}
