//! OpenDocument spreadsheets.

use super::Selection;
use super::number_format::NumberFormat;
use super::xml::{Archive, Attributes, Xml};
use crate::weapons::cell::has_dice;
use crate::weapons::import::error::ImportError;
use crate::weapons::import::formats::rich_text::{Look, RichText};
use crate::weapons::import::formats::sheet::Sheet;
use crate::weapons::import::grid::{Cell, Document, Flaw};
use crate::weapons::import::meter::{MOST_COLUMNS, Meter};
use std::collections::HashMap;

const BYTES_PER_STYLE: u64 = 100;

type Read<T = ()> = Result<T, ImportError>;

#[derive(Clone, Copy, Default)]
struct Style {
    look: Look,
    is_hidden: bool,
}

struct OpenCell {
    text: RichText,
    /// The look of the cell, then that of each span that is open.
    looks: Vec<Look>,
    paragraphs_open: usize,
    kind: String,
    value: Option<String>,
    has_formula: bool,
    repeats: usize,
}

struct OpenSheet {
    sheet: Sheet,
    /// Both count from 0.
    row: usize,
    column: usize,
    /// How many columns have been described, which comes before the rows.
    described_columns: usize,
    row_repeats: usize,
    is_row_hidden: bool,
    cell: Option<OpenCell>,
}

struct Reader<'a, 'b> {
    selection: &'a mut Selection<'b>,
    document: Document,
    styles: HashMap<String, Style>,
    /// The name of the style that is being described.
    style: String,
    sheet: Option<OpenSheet>,
    /// How many elements are open inside one that is passed over, itself included.
    ignored_depth: usize,
}

pub(super) fn read(
    archive: &mut Archive<'_>,
    selection: &mut Selection<'_>,
    meter: &mut Meter<'_>,
) -> Read<Document> {
    let mut reader = Reader {
        selection,
        document: Document::default(),
        styles: HashMap::new(),
        style: String::new(),
        sheet: None,
        ignored_depth: 0,
    };
    archive.walk("content.xml", meter, |event, meter| reader.take(event, meter))?;
    Ok(reader.document)
}

fn times(attributes: Attributes<'_>, name: &str) -> usize {
    attributes.number(name).unwrap_or(1).max(1)
}

fn is_hidden(attributes: Attributes<'_>) -> bool {
    attributes.is_any("visibility", &["collapse", "filter"])
}

impl Reader<'_, '_> {
    fn take(&mut self, event: Xml<'_>, meter: &mut Meter<'_>) -> Read {
        match (event, &mut self.sheet) {
            (Xml::Open(..), _) if self.ignored_depth > 0 => self.ignored_depth += 1,
            (Xml::Close(_), _) if self.ignored_depth > 0 => self.ignored_depth -= 1,
            _ if self.ignored_depth > 0 => {}
            // Comments and drawings have paragraphs of their own.
            (
                Xml::Open("annotation" | "frame" | "custom-shape" | "shapes" | "table", _),
                Some(_),
            ) => {
                self.ignored_depth = 1;
            }
            (Xml::Open(name, attributes), None) => self.open_outside(name, attributes, meter)?,
            (Xml::Open(name, attributes), Some(sheet)) => {
                let style = self.styles.get(&*attributes.get("style-name").unwrap_or_default());
                sheet.open(
                    name,
                    attributes,
                    style.map_or(Look::default(), |style| style.look),
                    meter,
                )?;
            }
            (Xml::Close("table"), sheet) => {
                sheet.take().map_or(Ok(()), |open| open.sheet.finish(&mut self.document, meter))?;
            }
            (Xml::Close(name), Some(sheet)) => sheet.close(name, meter)?,
            (Xml::Text(text), Some(OpenSheet { cell: Some(cell), .. })) => cell.push(text),
            _ => {}
        }
        Ok(())
    }

    fn open_outside(
        &mut self,
        name: &str,
        attributes: Attributes<'_>,
        meter: &mut Meter<'_>,
    ) -> Read {
        match name {
            "style" => self.style = Cell::new(&attributes.text("name")).text().to_owned(),
            "text-properties" | "table-properties" => {
                meter.hold(BYTES_PER_STYLE + self.style.len() as u64)?;
                let position = attributes.text("text-position");
                let line = attributes.text("text-line-through-style");
                let look = Look {
                    is_raised: !position.is_empty() && !position.starts_with('0'),
                    is_struck: !line.is_empty() && line != "none",
                };
                let is_hidden = attributes.is_any("display", &["false"]);
                self.styles.insert(self.style.clone(), Style { look, is_hidden });
            }
            "table" => {
                let name = attributes.text("name");
                let style = self.styles.get(&attributes.text("style-name"));
                if !self.selection.wants(&name, style.is_some_and(|style| style.is_hidden))? {
                    self.ignored_depth = 1;
                    return Ok(());
                }
                self.sheet = Some(OpenSheet {
                    sheet: Sheet::named(&name),
                    row: 0,
                    column: 0,
                    described_columns: 0,
                    row_repeats: 1,
                    is_row_hidden: false,
                    cell: None,
                });
            }
            _ => {}
        }
        Ok(())
    }
}

impl OpenSheet {
    fn open(
        &mut self,
        name: &str,
        attributes: Attributes<'_>,
        look: Look,
        meter: &mut Meter<'_>,
    ) -> Read {
        match (name, &mut self.cell) {
            ("table-column", _) => {
                let first = self.described_columns;
                self.described_columns =
                    first.saturating_add(times(attributes, "number-columns-repeated"));
                if is_hidden(attributes) {
                    self.sheet.hide_columns(first..self.described_columns);
                }
            }
            ("table-row", _) => {
                self.column = 0;
                self.row_repeats = times(attributes, "number-rows-repeated");
                self.is_row_hidden = is_hidden(attributes);
            }
            ("table-cell" | "covered-table-cell", cell) => {
                let bottom = self.row.saturating_add(times(attributes, "number-rows-spanned"));
                let right = self.column.saturating_add(times(attributes, "number-columns-spanned"));
                self.sheet.merge(self.row..bottom, self.column..right, meter)?;
                *cell = Some(OpenCell {
                    text: RichText::default(),
                    looks: vec![Look { is_raised: false, ..look }],
                    paragraphs_open: 0,
                    kind: attributes.text("value-type"),
                    value: attributes
                        .get("value")
                        .or(attributes.get("string-value"))
                        .map(String::from),
                    has_formula: attributes.get("formula").is_some(),
                    repeats: times(attributes, "number-columns-repeated"),
                });
            }
            ("p", Some(cell)) => {
                cell.paragraphs_open += 1;
                cell.text.break_line();
            }
            ("line-break", Some(cell)) => cell.text.break_line(),
            ("s" | "tab", Some(cell)) => cell.push(" "),
            ("span", Some(cell)) => cell.looks.push(look.within(cell.look())),
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str, meter: &mut Meter<'_>) -> Read {
        match (name, &mut self.cell) {
            ("p", Some(cell)) => cell.paragraphs_open = cell.paragraphs_open.saturating_sub(1),
            ("span", Some(cell)) => drop(cell.looks.pop()),
            ("table-cell" | "covered-table-cell", open) => {
                let Some(open) = open.take() else { return Ok(()) };
                let columns = self.column..self.column.saturating_add(open.repeats);
                self.column = columns.end;
                let cell = open.finish();
                if !cell.is_empty() {
                    meter.spend(10 * columns.len().min(MOST_COLUMNS) as u64)?;
                    for column in columns.take(MOST_COLUMNS + 1) {
                        self.sheet.set(column, cell.clone(), meter);
                    }
                }
            }
            ("table-row", _) => {
                let rows = self.row..self.row.saturating_add(self.row_repeats);
                self.row = rows.end;
                self.sheet.end_row(
                    rows.clone(),
                    rows.start.saturating_add(1),
                    self.is_row_hidden,
                    meter,
                )?;
            }
            _ => {}
        }
        Ok(())
    }
}

impl OpenCell {
    fn look(&self) -> Look {
        self.looks.last().copied().unwrap_or_default()
    }

    fn push(&mut self, text: &str) {
        if self.paragraphs_open > 0 {
            self.text.push(text, self.look());
        }
    }

    /// A number is taken as it is stored, since what is shown may be rounded.
    fn finish(self) -> Cell {
        let shown = self.text.finish();
        match (self.kind.as_str(), self.value) {
            ("date" | "time", _) => shown.flawed(Flaw::Date),
            _ if shown.flaw.is_some() || has_dice(shown.text()) => shown,
            ("float", Some(number)) => NumberFormat::Plain.show(&number),
            ("percentage", Some(number)) => NumberFormat::Percent.show(&number),
            (_, Some(text)) if shown.is_empty() => Cell::new(&text),
            ("", None) if self.has_formula && shown.is_empty() => shown.flawed(Flaw::Formula),
            _ => shown,
        }
    }
}
