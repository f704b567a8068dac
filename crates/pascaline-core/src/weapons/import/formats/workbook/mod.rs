//! xlsx and ods, read as streams: a stray cell far from the others then costs nothing.

mod number_format;
mod ods;
mod xlsx;
mod xlsx_styles;
mod xml;

use crate::input::plain_words;
use crate::weapons::import::error::ImportError;
use crate::weapons::import::findings::Caution;
use crate::weapons::import::grid::{Cell, Document};
use crate::weapons::import::meter::Meter;
use xml::Archive;

/// No workbook that people keep has more.
const MOST_SHEETS: usize = 10_000;

/// Decides which sheets are read, and remembers the others.
struct Selection<'a> {
    asked: Option<&'a str>,
    names: Vec<String>,
    hidden: Vec<String>,
    is_found: bool,
}

impl Selection<'_> {
    /// A hidden sheet is only read if it is asked for, by name or by number.
    fn wants(&mut self, name: &str, is_hidden: bool) -> Result<bool, ImportError> {
        let name = Cell::new(name).one_line();
        self.names.push(name.clone());
        if self.names.len() > MOST_SHEETS {
            return Err(ImportError::TooManyRows);
        }
        let Some(asked) = self.asked else {
            self.hidden.extend(is_hidden.then_some(name));
            return Ok(!is_hidden);
        };
        let is_asked =
            plain_words(asked) == plain_words(&name) || asked.parse() == Ok(self.names.len());
        self.is_found |= is_asked;
        Ok(is_asked)
    }
}

pub fn read(
    bytes: &[u8],
    sheet: Option<&str>,
    meter: &mut Meter<'_>,
) -> Result<Document, ImportError> {
    let mut archive = Archive::open(bytes, meter)?;
    let mut selection =
        Selection { asked: sheet, names: Vec::new(), hidden: Vec::new(), is_found: false };
    let mut document = match archive.has("content.xml") {
        true => ods::read(&mut archive, &mut selection, meter)?,
        false => xlsx::read(&mut archive, &mut selection, meter)?,
    };
    if let Some(asked) = sheet.filter(|_| !selection.is_found) {
        return Err(ImportError::NoSuchSheet(asked.to_owned(), selection.names));
    }
    if !selection.hidden.is_empty() {
        document.left_out.push(Caution::HiddenSheets(selection.hidden));
    }
    if let [only] = &mut document.grids[..] {
        only.sheet = None;
    }
    Ok(document)
}
