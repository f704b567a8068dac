//! Rows for spreadsheets.

mod french;

use crate::text::printable;
use pascaline_dice::{Approx, Figure, RBig, UBig};
use pascaline_lang::Value;
use std::io::{self, Write};

pub enum Cell<'a> {
    /// It may be a user's.
    Text(&'a str),
    Whole(i64),
    Ways(UBig),
    Decimal(Approx),
    Value(&'a Value),
    Empty,
}

macro_rules! cell_from {
    ($($from:ty => |$value:ident| $cell:expr),*) => {$(
        impl From<$from> for Cell<'_> {
            fn from($value: $from) -> Self {
                $cell
            }
        }
    )*};
}

cell_from! {
    i64 => |whole| Cell::Whole(whole),
    Option<i64> => |whole| whole.map_or(Cell::Empty, Cell::Whole),
    Approx => |decimal| Cell::Decimal(decimal),
    f64 => |decimal| Cell::Decimal(decimal.into()),
    &RBig => |fraction| Cell::Decimal(fraction.into()),
    &Figure => |figure| Cell::Decimal((&figure.value).into())
}

/// The default is the form that scripts rely on.
#[derive(Clone, Copy, Default, serde::Deserialize)]
pub struct Style {
    /// With it go semicolons, and the byte-order mark without which Excel misreads accents.
    pub decimal_comma: bool,
    pub french_titles: bool,
}

pub struct Csv<'a> {
    out: &'a mut dyn Write,
    style: Style,
}

impl<'a> Csv<'a> {
    pub fn new(out: &'a mut dyn Write, style: Style) -> Self {
        Self { out, style }
    }

    /// A cell for one of our own words, in the language of the titles.
    pub fn word(&self, english: &'static str) -> Cell<'static> {
        Cell::Text(french::word(english).filter(|_| self.style.french_titles).unwrap_or(english))
    }

    /// The first row: the words of `fixed`, then `more`.
    pub fn header(
        &mut self,
        fixed: &str,
        more: impl IntoIterator<Item = String>,
    ) -> io::Result<()> {
        let english = fixed.split(' ').map(str::to_owned).chain(more);
        let titles: Vec<_> = match self.style.french_titles {
            true => english.map(|title| french::title(&title)).collect(),
            false => english.collect(),
        };
        self.titles(titles.iter().map(|title| Cell::Text(title)))
    }

    /// The first row, from any cells.
    pub fn titles<'c>(&mut self, cells: impl IntoIterator<Item = Cell<'c>>) -> io::Result<()> {
        if self.style.decimal_comma || self.style.french_titles {
            write!(self.out, "\u{feff}")?;
        }
        self.row(cells)
    }

    pub fn row<'c>(&mut self, cells: impl IntoIterator<Item = Cell<'c>>) -> io::Result<()> {
        for (index, cell) in cells.into_iter().enumerate() {
            if index > 0 {
                self.out.write_all(if self.style.decimal_comma { b";" } else { b"," })?;
            }
            match cell {
                Cell::Text(text) => self.out.write_all(guarded(text).as_bytes()),
                Cell::Whole(whole) | Cell::Value(&Value::Number(whole)) => {
                    write!(self.out, "{whole}")
                }
                Cell::Ways(ways) => write!(self.out, "{ways}"),
                Cell::Value(other) => self.out.write_all(guarded(&other.to_string()).as_bytes()),
                Cell::Decimal(decimal) if self.style.decimal_comma => {
                    self.out.write_all(decimal.to_string().replace('.', ",").as_bytes())
                }
                Cell::Decimal(decimal) => write!(self.out, "{decimal}"),
                Cell::Empty => Ok(()),
            }?;
        }
        self.out.write_all(b"\n")
    }
}

/// Makes text that a spreadsheet will neither split nor run as a formula. A spreadsheet may guess
/// either separator, so both are quoted, which the `csv` crate cannot do and leave `3,5` bare.
fn guarded(text: &str) -> String {
    let mut text = printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        text.insert(0, '\'');
    }
    if text.contains([',', '"', ';']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
