//! Rows of cells as the eye sees them, which every format becomes.

use super::findings::Caution;
use std::rc::Rc;

/// A longer cell is cut, and is not read as damage.
const LONGEST_CELL: usize = 500;

/// It stands for a picture after a number, which could be a die.
pub const PICTURE: &str = "\u{fffc}";

/// Why a cell's text cannot be trusted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    /// The spreadsheet made it a date, as it does with `1-8`.
    Date,
    /// It is a formula whose value was not saved.
    Formula,
    /// All of it is struck through.
    Struck,
    TooLong,
    /// Its quote is not closed, so it holds the rows that follow.
    RunsOn,
    /// The file says that this item is something else.
    NotAWeapon,
}

/// Copies share their text.
#[derive(Clone, Default)]
pub struct Cell {
    text: Option<Rc<str>>,
    pub flaw: Option<Flaw>,
}

fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}

impl Cell {
    pub fn new(text: &str) -> Self {
        let text = text.trim_matches(|end: char| end.is_whitespace() || is_invisible(end));
        if let Some((cut, _)) = text.char_indices().nth(LONGEST_CELL) {
            return Self::new(&text[..cut]).flawed(Flaw::TooLong);
        }
        // Exports write whole numbers as `3.0`.
        let whole = text.strip_suffix(".0").filter(|whole| whole.parse::<i64>().is_ok());
        let text = whole.unwrap_or(text);
        let text = match text.is_ascii() {
            true => text.into(),
            false => text.replace(is_invisible, "").into(),
        };
        Self { text: Some(text).filter(|text: &Rc<str>| !text.is_empty()), flaw: None }
    }

    pub fn flawed(self, flaw: Flaw) -> Self {
        Self { flaw: Some(flaw), ..self }
    }

    pub fn text(&self) -> &str {
        self.text.as_deref().unwrap_or_default()
    }

    /// The text with its line breaks and runs of spaces made single spaces.
    pub fn one_line(&self) -> String {
        self.text().replace(PICTURE, "").split_ascii_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_none() && self.flaw.is_none()
    }
}

pub struct Row {
    pub line: usize,
    pub cells: Vec<Cell>,
}

impl Row {
    pub fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", Cell::text)
    }

    pub fn flaw(&self, column: usize) -> Option<Flaw> {
        self.cells.get(column)?.flaw
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(Cell::text).filter(|text| !text.is_empty())
    }

    /// Whether it has one text only, perhaps in cells that were merged.
    pub fn is_lone(&self) -> bool {
        let mut cells = self.cells.iter().filter(|cell| !cell.is_empty());
        cells.next().is_some_and(|first| cells.all(|other| other.text == first.text))
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shape {
    /// Titles, notes and headers may be anywhere.
    #[default]
    Free,
    /// The same, and a gap in the lines is a blank row.
    Sheet,
    /// The same, and a separator inside a text may have pushed a row's cells to the right.
    Delimited,
    /// The first row is the header, and each other row is a record.
    Records,
}

#[derive(Default)]
pub struct Grid {
    pub sheet: Option<String>,
    pub shape: Shape,
    pub rows: Vec<Row>,
}

impl Grid {
    pub fn of_shape(shape: Shape) -> Self {
        Self { shape, ..Self::default() }
    }
}

/// All that a file holds.
#[derive(Default)]
pub struct Document {
    pub grids: Vec<Grid>,
    pub left_out: Vec<Caution>,
}

impl From<Grid> for Document {
    fn from(grid: Grid) -> Self {
        Self { grids: vec![grid], left_out: Vec::new() }
    }
}
