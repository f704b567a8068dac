//! OpenDocument's workbooks. calamine spells out repeated cells, up to gigabytes, so they are read here.

use super::{DATE, Meter, sheet};
use crate::weapons::import::{Fault, LONGEST_CELL, MOST_CELLS, MOST_COLUMNS, Table};
use roxmltree::{Document, Error, Node, ParsingOptions};

const MOST_XML_NODES: u32 = 5_000_000;
/// What the parser keeps for a tag, a text or an attribute.
const BYTES_PER_NODE: usize = 80;

pub fn tables(content: &str, meter: &mut Meter<'_>) -> Result<Vec<Table>, Fault> {
    let nodes = content.bytes().filter(|byte| matches!(byte, b'<' | b'=')).count();
    let _tree = meter.budget.hold((BYTES_PER_NODE * nodes) as u64)?;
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
                .take(2 * LONGEST_CELL)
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
                .try_for_each(|line| table.push(line, &cells).and_then(|()| meter.count(&table)))?;
            line = next;
        }
        tables.push(table);
    }
    Ok(tables)
}
