//! Excel's workbooks.

use super::Selection;
use super::xlsx_styles::{self, Style, is_on};
use super::xml::{Archive, Attributes, Xml};
use crate::weapons::import::error::ImportError;
use crate::weapons::import::formats::rich_text::{Look, RichText};
use crate::weapons::import::formats::sheet::Sheet;
use crate::weapons::import::grid::{Cell, Document, Flaw};
use crate::weapons::import::meter::Meter;
use std::collections::HashMap;

type Read<T = ()> = Result<T, ImportError>;

/// The parts that another one refers to, by identifier and by kind, such as `styles`.
fn relations(
    archive: &mut Archive<'_>,
    part: &str,
    meter: &mut Meter<'_>,
) -> Read<HashMap<String, String>> {
    let (folder, file) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
    let mut relations = HashMap::new();
    archive.walk(&format!("{folder}_rels/{file}.rels"), meter, |event, meter| {
        if let Xml::Open("Relationship", attributes) = event {
            let target = attributes.text("Target");
            let target =
                target.strip_prefix('/').map_or_else(|| format!("{folder}{target}"), str::to_owned);
            let kind = attributes.text("Type").rsplit('/').next().unwrap_or_default().to_owned();
            meter.hold(200 + 2 * target.len() as u64)?;
            relations.insert(kind, target.clone());
            relations.insert(attributes.text("Id"), target);
        }
        Ok(())
    })?;
    Ok(relations)
}

pub(super) fn read(
    archive: &mut Archive<'_>,
    selection: &mut Selection<'_>,
    meter: &mut Meter<'_>,
) -> Read<Document> {
    let workbook = relations(archive, "", meter)?.remove("officeDocument");
    let workbook = workbook.ok_or(ImportError::BadWorkbook)?;
    let parts = relations(archive, &workbook, meter)?;
    let mut sheets = Vec::new();
    let mut is_a_workbook = false;
    archive.walk(&workbook, meter, |event, _| {
        is_a_workbook |= matches!(event, Xml::Open("workbook", _));
        if let Xml::Open("sheet", attributes) = event {
            let name = attributes.text("name");
            if selection.wants(&name, attributes.is_any("state", &["hidden", "veryHidden"]))? {
                sheets.push((
                    name,
                    parts.get(&attributes.text("id")).ok_or(ImportError::BadWorkbook)?,
                ));
            }
        }
        Ok(())
    })?;
    if !is_a_workbook {
        return Err(ImportError::BadWorkbook);
    }
    let part = |kind: &str| parts.get(kind).cloned().unwrap_or_else(|| format!("xl/{kind}.xml"));
    let mut styles = Vec::new();
    let mut strings = Vec::new();
    if archive.has(&part("styles")) {
        styles = xlsx_styles::read(archive, &part("styles"), meter)?;
    }
    if archive.has(&part("sharedStrings")) {
        strings = shared_strings(archive, &part("sharedStrings"), meter)?;
    }
    let mut document = Document::default();
    for (name, part) in sheets {
        let mut reader = SheetReader::new(Sheet::named(&name), &styles, &strings);
        archive.walk(part, meter, |event, meter| reader.take(event, meter))?;
        reader.sheet.finish(&mut document, meter)?;
    }
    Ok(document)
}

/// A text in runs, each with its own look.
#[derive(Default)]
struct Runs {
    text: RichText,
    look: Look,
    is_in_text: bool,
    /// A guide to pronunciation is no part of the text.
    is_in_guide: bool,
}

impl Runs {
    fn take(&mut self, event: &Xml<'_>) {
        match *event {
            Xml::Open("r", _) => self.look = Look::default(),
            Xml::Open("vertAlign", attributes) => self.look.is_raised = is_on(attributes),
            Xml::Open("strike", attributes) => self.look.is_struck = is_on(attributes),
            Xml::Open("t", _) => self.is_in_text = true,
            Xml::Close("t") => self.is_in_text = false,
            Xml::Open("rPh", _) => self.is_in_guide = true,
            Xml::Close("rPh") => self.is_in_guide = false,
            Xml::Text(text) if self.is_in_text && !self.is_in_guide => {
                self.text.push(&text.replace("_x000D_", ""), self.look);
            }
            _ => {}
        }
    }
}

/// Each text, and whether any of its runs has a look of its own.
type Strings = Vec<(Cell, bool)>;

fn shared_strings(archive: &mut Archive<'_>, part: &str, meter: &mut Meter<'_>) -> Read<Strings> {
    let mut strings = Vec::new();
    let mut runs = Runs::default();
    let mut has_runs = false;
    archive.walk(part, meter, |event, meter| {
        runs.take(&event);
        has_runs |= matches!(event, Xml::Open("rPr", _));
        if let Xml::Close("si") = event {
            let cell = std::mem::take(&mut runs).text.finish();
            meter.count(1, cell.text().len())?;
            strings.push((cell, std::mem::take(&mut has_runs)));
        }
        Ok(())
    })?;
    Ok(strings)
}

/// The row and the column of `C12`, both from 0.
fn position(reference: &str) -> Option<(usize, usize)> {
    let (letters, digits) = reference.split_at(reference.find(|sign: char| sign.is_ascii_digit())?);
    let column = letters.bytes().try_fold(0_usize, |column, letter| {
        let rank = letter.to_ascii_uppercase().checked_sub(b'A' - 1)?;
        column.checked_mul(26)?.checked_add(rank.into())
    })?;
    Some((digits.parse::<usize>().ok()?.checked_sub(1)?, column.checked_sub(1)?))
}

#[derive(Default)]
struct OpenCell {
    kind: String,
    style: usize,
    value: Option<String>,
    is_in_value: bool,
    has_formula: bool,
    has_runs: bool,
    inline: Runs,
}

struct SheetReader<'a> {
    sheet: Sheet,
    styles: &'a [Style],
    strings: &'a Strings,
    /// Both count from 0, and name what comes next if the file does not.
    row: usize,
    column: usize,
    is_row_hidden: bool,
    cell: OpenCell,
}

impl<'a> SheetReader<'a> {
    fn new(sheet: Sheet, styles: &'a [Style], strings: &'a Strings) -> Self {
        Self {
            sheet,
            styles,
            strings,
            row: 0,
            column: 0,
            is_row_hidden: false,
            cell: OpenCell::default(),
        }
    }

    fn take(&mut self, event: Xml<'_>, meter: &mut Meter<'_>) -> Read {
        self.cell.inline.take(&event);
        match event {
            Xml::Open(name, attributes) => return self.open(name, attributes, meter),
            Xml::Text(text) if self.cell.is_in_value => {
                *self.cell.value.get_or_insert_default() += text
            }
            Xml::Close("v") => self.cell.is_in_value = false,
            Xml::Close("c") => {
                let cell = self.finished_cell()?;
                self.sheet.set(self.column, cell, meter);
                self.column = self.column.saturating_add(1);
            }
            Xml::Close("row") => {
                let next = self.row.saturating_add(1);
                self.sheet.end_row(self.row..next, next, self.is_row_hidden, meter)?;
                self.row = next;
            }
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, name: &str, attributes: Attributes<'_>, meter: &mut Meter<'_>) -> Read {
        let is_hidden = || attributes.is_any("hidden", &["1", "true"]);
        match name {
            "col" if is_hidden() => {
                let [first, last] =
                    ["min", "max"].map(|bound| attributes.number(bound).unwrap_or(0));
                meter.spend(500)?;
                self.sheet.hide_columns(first.saturating_sub(1)..last);
            }
            "row" => {
                self.row = attributes.number("r").map_or(self.row, |row| row.saturating_sub(1));
                self.column = 0;
                self.is_row_hidden = is_hidden();
            }
            "c" => {
                let place = attributes.get("r").and_then(|reference| position(&reference));
                self.column = place.map_or(self.column, |(_, column)| column);
                let style = attributes.number("s").unwrap_or(0);
                self.cell = OpenCell { kind: attributes.text("t"), style, ..OpenCell::default() };
            }
            "v" => self.cell.is_in_value = true,
            "f" => self.cell.has_formula = true,
            "rPr" => self.cell.has_runs = true,
            "mergeCell" => {
                let corners = attributes.text("ref");
                let (first, last) = corners.split_once(':').unwrap_or_default();
                if let Some(((top, left), (bottom, right))) = position(first).zip(position(last)) {
                    self.sheet.merge(top..bottom + 1, left..right + 1, meter)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn finished_cell(&mut self) -> Read<Cell> {
        let open = std::mem::take(&mut self.cell);
        let plain = Style::default();
        let style = self.styles.get(open.style).unwrap_or(&plain);
        let mut has_runs = open.has_runs;
        let cell = match (open.kind.as_str(), open.value) {
            ("inlineStr", _) => open.inline.text.finish(),
            // A formula may well give an empty text.
            (kind, None) if open.has_formula && kind != "str" => {
                Cell::default().flawed(Flaw::Formula)
            }
            (_, None) => Cell::default(),
            ("s", Some(index)) => {
                let string =
                    index.trim().parse().ok().and_then(|index: usize| self.strings.get(index));
                let (cell, has_its_own_runs) = string.ok_or(ImportError::BadWorkbook)?;
                has_runs = *has_its_own_runs;
                cell.clone()
            }
            ("b", Some(value)) => Cell::new(if value == "0" { "false" } else { "true" }),
            ("d", Some(date)) => Cell::new(&date).flawed(Flaw::Date),
            ("str" | "e", Some(text)) => Cell::new(&text),
            (_, Some(number)) => style.format.show(&number),
        };
        let is_struck = style.is_struck && !has_runs && !cell.is_empty();
        Ok(if is_struck { cell.flawed(Flaw::Struck) } else { cell })
    }
}
