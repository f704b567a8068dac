//! Follows the tables of a page through its tags, with the end tags that HTML lets one leave out.

use crate::weapons::cell::has_dice;
use crate::weapons::import::error::ImportError;
use crate::weapons::import::formats::rich_text::{Look, RichText};
use crate::weapons::import::formats::sheet::Sheet;
use crate::weapons::import::grid::{Document, PICTURE};
use crate::weapons::import::meter::{DEEPEST, MOST_COLUMNS, Meter};
use html5ever::LocalName;
use html5ever::tokenizer::Tag;

const WORK_PER_TAG: u64 = 300;

/// An element that is open inside a cell, with what it inherits.
#[derive(Clone, Default)]
struct Element {
    name: LocalName,
    look: Look,
    is_hidden: bool,
    is_bold: bool,
}

struct OpenCell {
    column: usize,
    text: RichText,
    /// The cell itself comes first.
    elements: Vec<Element>,
    /// What its images stand for, which is its text if it has no other.
    images: String,
}

struct OpenRow {
    line: usize,
    element: Element,
    next_column: usize,
    has_plain_text: bool,
}

#[derive(Default)]
struct Table {
    sheet: Sheet,
    is_hidden: bool,
    rows_read: usize,
    row: Option<OpenRow>,
    cell: Option<OpenCell>,
    /// By column, the number of the first row that no cell above reaches into.
    covered_until: Vec<usize>,
}

pub struct Tables<'a, 'b> {
    pub meter: &'a mut Meter<'b>,
    pub line: usize,
    /// The innermost comes last.
    open: Vec<Table>,
    document: Document,
}

fn attribute<'a>(tag: &'a Tag, name: &str) -> Option<&'a str> {
    tag.attrs.iter().find(|attribute| &*attribute.name.local == name).map(|found| &*found.value)
}

fn element(tag: &Tag, outer: &Element) -> Element {
    let style = attribute(tag, "style").unwrap_or_default().to_lowercase().replace(' ', "");
    let class = attribute(tag, "class").unwrap_or_default();
    let name = &*tag.name;
    let look = Look {
        is_raised: matches!(name, "sup" | "sub") || style.contains("vertical-align:su"),
        is_struck: matches!(name, "s" | "del" | "strike") || style.contains("line-through"),
    };
    let is_hidden = attribute(tag, "hidden").is_some()
        || style.contains("display:none")
        || class.split(' ').any(|class| matches!(class, "hidden" | "sortkey"));
    Element {
        name: tag.name.clone(),
        look: look.within(outer.look),
        is_hidden: is_hidden || outer.is_hidden,
        is_bold: matches!(name, "b" | "strong" | "th") || outer.is_bold,
    }
}

fn breaks_the_line(name: &str) -> bool {
    matches!(name, "br" | "hr" | "p" | "div" | "li" | "dt" | "dd" | "table")
}

fn has_no_end_tag(name: &str) -> bool {
    matches!(name, "br" | "hr" | "img" | "wbr" | "input" | "meta" | "link" | "source" | "col")
}

impl Table {
    fn open_row(&mut self, element: Element, line: usize) -> &mut OpenRow {
        self.row.get_or_insert(OpenRow { line, element, next_column: 0, has_plain_text: false })
    }

    fn open_cell(
        &mut self,
        tag: &Tag,
        line: usize,
        meter: &mut Meter<'_>,
    ) -> Result<(), ImportError> {
        let span = |name| attribute(tag, name).and_then(|span| span.trim().parse::<usize>().ok());
        let width = span("colspan").unwrap_or(1).clamp(1, MOST_COLUMNS);
        let height = match span("rowspan") {
            Some(0) => usize::MAX,
            height => height.unwrap_or(1),
        };
        let rows = self.rows_read..self.rows_read.saturating_add(height);
        let mut column = self.open_row(Element::default(), line).next_column;
        while self.covered_until.get(column).is_some_and(|&until| until > rows.start) {
            column += 1;
        }
        let end = (column + width).min(MOST_COLUMNS);
        self.covered_until.resize(self.covered_until.len().max(end), 0);
        self.covered_until.iter_mut().take(end).skip(column).for_each(|until| *until = rows.end);
        self.sheet.merge(rows, column..column + width, meter)?;
        let row = self.open_row(Element::default(), line);
        row.next_column = column + width;
        // A hidden cell keeps its place, or the cells after it would leave their titles.
        let outer = Element { is_hidden: false, ..row.element.clone() };
        let elements = vec![element(tag, &outer)];
        self.cell =
            Some(OpenCell { column, text: RichText::default(), elements, images: String::new() });
        Ok(())
    }

    fn close_cell(&mut self, meter: &mut Meter<'_>) {
        let Some(open) = self.cell.take() else { return };
        let mut cell = open.text.finish();
        if cell.is_empty() {
            let mut text = RichText::default();
            text.push(&open.images, Look::default());
            cell = text.finish();
        }
        self.sheet.set(open.column, cell, meter);
    }

    fn close_row(&mut self, meter: &mut Meter<'_>) -> Result<(), ImportError> {
        self.close_cell(meter);
        let Some(row) = self.row.take() else { return Ok(()) };
        // Bold words alone make a title, which has no empty cells beside it.
        if row.has_plain_text {
            self.sheet.widen(row.next_column);
        }
        self.rows_read += 1;
        let is_hidden = self.is_hidden || row.element.is_hidden;
        self.sheet.end_row(self.rows_read - 1..self.rows_read, row.line, is_hidden, meter)
    }
}

impl<'a, 'b> Tables<'a, 'b> {
    pub fn new(meter: &'a mut Meter<'b>) -> Self {
        Self { meter, line: 1, open: Vec::new(), document: Document::default() }
    }

    pub fn open(&mut self, tag: &Tag) -> Result<(), ImportError> {
        self.meter.spend(WORK_PER_TAG)?;
        let name = &*tag.name;
        if name == "table" {
            if self.open.last().is_some_and(|table| table.cell.is_none()) {
                self.close("table")?;
            }
            let is_hidden = element(tag, &Element::default()).is_hidden;
            self.open.push(Table { is_hidden, ..Table::default() });
            return if self.open.len() > DEEPEST { Err(ImportError::TooDeep) } else { Ok(()) };
        }
        let Some(table) = self.open.last_mut() else { return Ok(()) };
        match (name, &mut table.cell) {
            ("thead" | "tbody" | "tfoot" | "caption", _) => table.close_row(self.meter)?,
            ("tr", _) => {
                table.close_row(self.meter)?;
                table.open_row(element(tag, &Element::default()), self.line);
            }
            ("td" | "th", _) => {
                table.close_cell(self.meter);
                table.open_cell(tag, self.line, self.meter)?;
            }
            (_, Some(cell)) => cell.open(tag)?,
            (_, None) => {}
        }
        Ok(())
    }

    pub fn close(&mut self, name: &str) -> Result<(), ImportError> {
        let Some(table) = self.open.last_mut() else { return Ok(()) };
        match (name, &mut table.cell) {
            ("td" | "th", _) => table.close_cell(self.meter),
            ("tr" | "thead" | "tbody" | "tfoot" | "table", _) => table.close_row(self.meter)?,
            (_, Some(cell)) => cell.close(name),
            (_, None) => {}
        }
        match self.open.pop_if(|_| name == "table") {
            Some(table) => table.sheet.finish(&mut self.document, self.meter),
            None => Ok(()),
        }
    }

    pub fn text(&mut self, text: &str) {
        let Some(Table { cell: Some(cell), row: Some(row), .. }) = self.open.last_mut() else {
            return;
        };
        let Some(element) = cell.elements.last().filter(|element| !element.is_hidden) else {
            return;
        };
        row.has_plain_text |= !element.is_bold && !text.trim().is_empty();
        // A run of white space in the source shows as one space.
        for (index, word) in text.split(|blank: char| blank.is_ascii_whitespace()).enumerate() {
            if index > 0 {
                cell.text.space(element.look);
            }
            cell.text.push(word, element.look);
        }
    }

    pub fn finish(mut self) -> Result<Document, ImportError> {
        while !self.open.is_empty() {
            self.close("table")?;
        }
        self.document.grids.sort_by_key(|grid| grid.rows[0].line);
        Ok(self.document)
    }
}

impl OpenCell {
    fn open(&mut self, tag: &Tag) -> Result<(), ImportError> {
        let name = &*tag.name;
        if matches!(name, "p" | "li") {
            self.close(name);
        }
        if breaks_the_line(name) {
            self.text.break_line();
        }
        let class = attribute(tag, "class").unwrap_or_default();
        let is_an_icon =
            name == "svg" || (matches!(name, "i" | "span") && class.contains("fa-dice"));
        if name == "img" || is_an_icon {
            self.picture(attribute(tag, "alt").unwrap_or_default());
        }
        if !has_no_end_tag(name) && !tag.self_closing {
            let inner = self.elements.last().map(|outer| element(tag, outer));
            self.elements.extend(inner);
        }
        if self.elements.len() > DEEPEST { Err(ImportError::TooDeep) } else { Ok(()) }
    }

    /// After a number, a picture may be its dice, and so is never left out.
    fn picture(&mut self, description: &str) {
        if self.text.ends_with_a_count() {
            self.text.push(" ", Look::default());
            self.text
                .push(if description.is_empty() { PICTURE } else { description }, Look::default());
        } else if has_dice(description) {
            self.text.push(description, Look::default());
        } else if self.images.is_empty() {
            self.images = description.to_owned();
        }
    }

    fn close(&mut self, name: &str) {
        if let Some(index) = self.elements.iter().rposition(|element| &*element.name == name) {
            self.elements.truncate(index);
        }
        if breaks_the_line(name) {
            self.text.break_line();
        }
    }
}
