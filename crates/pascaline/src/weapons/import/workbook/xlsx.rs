//! Excel's workbooks.

use super::{DATE, Meter, sheet};
use crate::weapons::import::{Fault, LONGEST_CELL, MOST_COLUMNS, Table};
use calamine::{DataRef, Reader, SheetType, Xlsx};
use std::io::Cursor;

pub fn tables(bytes: &[u8], meter: &mut Meter<'_>) -> Result<Vec<Table>, Fault> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(|_| Fault::BadWorkbook)?;
    let sheets = book.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let mut tables = Vec::new();
    for name in sheets.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        let (mut table, mut row) = (sheet(&name, &tables), (0, Vec::<String>::new()));
        let mut reader = book.worksheet_cells_reader(&name).map_err(|_| Fault::BadWorkbook)?;
        while let Some(cell) = reader.next_cell().map_err(|_| Fault::BadWorkbook)? {
            let (line, column) =
                (cell.get_position().0 as usize + 1, cell.get_position().1 as usize);
            if line != row.0 {
                table.push(std::mem::replace(&mut row.0, line), row.1.drain(..))?;
                meter.count(&table)?;
            }
            let start = |text: &str| text[..text.floor_char_boundary(8 * LONGEST_CELL)].to_owned();
            let text = match cell.get_value() {
                DataRef::Empty => continue,
                _ if column >= MOST_COLUMNS => continue,
                DataRef::SharedString(text) => start(text),
                DataRef::String(text) => start(text),
                DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => {
                    DATE.to_owned()
                }
                other => calamine::Data::from(other.clone()).to_string(),
            };
            row.1.resize(row.1.len().max(column + 1), String::new());
            row.1[column] = text;
        }
        table.push(row.0, row.1)?;
        tables.push(table);
    }
    Ok(tables)
}
