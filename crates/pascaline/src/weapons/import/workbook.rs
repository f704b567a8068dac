//! xlsx and ods, read cell by cell: a stray cell far from the others then costs nothing.

use super::{Fault, MOST_CELLS, MOST_COLUMNS, Table};
use calamine::{DataRef, Reader, SheetType, Xlsx};
use std::io::{self, Cursor, Read};

pub const LARGEST_UNPACKED_MB: u64 = 100;
/// Stands for a cell that the spreadsheet made into a date, as it does with `1-8`.
pub const DATE: &str = "\u{fffc}";
const MOST_XML_NODES: u32 = 5_000_000;

pub fn tables(bytes: &[u8]) -> Result<Vec<Table>, Fault> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| Fault::BadWorkbook)?;
    // Sizes are measured, since those that an archive declares can be false.
    let mut room = LARGEST_UNPACKED_MB << 20;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| Fault::BadWorkbook)?;
        let size =
            io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(|_| Fault::BadWorkbook)?;
        room = room.checked_sub(size).ok_or(Fault::UnpacksTooLarge)?;
    }
    let mut tables = match archive.by_name("content.xml") {
        Ok(content) => ods(&io::read_to_string(content).map_err(|_| Fault::BadWorkbook)?)?,
        Err(_) => xlsx(bytes)?,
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
        ..Table::default()
    }
}

fn xlsx(bytes: &[u8]) -> Result<Vec<Table>, Fault> {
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
            }
            let start =
                |text: &str| text[..text.floor_char_boundary(8 * super::LONGEST_CELL)].to_owned();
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

/// calamine spells out repeated cells, up to gigabytes, so this format is read here.
fn ods(content: &str) -> Result<Vec<Table>, Fault> {
    use roxmltree::{Document, Error, Node, ParsingOptions};
    let document = Document::parse_with_options(
        content,
        ParsingOptions { nodes_limit: MOST_XML_NODES, ..ParsingOptions::default() },
    );
    let document = document.map_err(|error| {
        if error == Error::NodesLimitReached { Fault::TooManyRows } else { Fault::BadWorkbook }
    })?;
    let attribute = |node: Node<'_, '_>, name: &str| {
        node.attributes()
            .find(|attribute| attribute.name() == name)
            .map(|attribute| attribute.value().to_owned())
    };
    let repeats = |node, name| {
        attribute(node, name)
            .and_then(|count| count.parse().ok())
            .unwrap_or(1_usize)
            .min(MOST_CELLS)
    };
    let text = |cell: Node<'_, '_>| match (
        attribute(cell, "value-type").as_deref(),
        attribute(cell, "value"),
    ) {
        (Some("date" | "time"), _) => DATE.to_owned(),
        (_, Some(value)) => value,
        _ => {
            let parts = cell
                .children()
                .filter(|child| child.has_tag_name("p"))
                .flat_map(|paragraph| paragraph.descendants());
            parts
                .map(|part| {
                    if part.is_text() {
                        part.text().unwrap_or_default()
                    } else if part.has_tag_name("span") {
                        ""
                    } else {
                        " "
                    }
                })
                .flat_map(str::chars)
                .take(2 * super::LONGEST_CELL)
                .collect()
        }
    };
    let mut tables = Vec::new();
    for node in document.descendants().filter(|node| node.has_tag_name("table")) {
        let (mut table, mut line) =
            (sheet(&attribute(node, "name").unwrap_or_default(), &tables), 1);
        for row in node.descendants().filter(|node| node.has_tag_name("table-row")) {
            let (mut cells, mut column) = (Vec::new(), 0);
            for cell in row.children().filter(Node::is_element) {
                let (text, end) = (
                    text(cell),
                    (column + repeats(cell, "number-columns-repeated")).min(MOST_COLUMNS),
                );
                if !text.trim().is_empty() {
                    cells.resize(column, String::new());
                    cells.resize(end, text);
                }
                column = end;
            }
            let next = line + repeats(row, "number-rows-repeated");
            (line..next)
                .take_while(|_| !cells.is_empty())
                .try_for_each(|line| table.push(line, &cells))?;
            line = next;
        }
        tables.push(table);
    }
    Ok(tables)
}
