//! Why a file could not be read as a table.

use super::{LARGEST_FILE_MB, MOST_CELLS, MOST_ROWS, workbook};
use crate::say;
use crate::terminal::Note;
use crate::weapons::forge::Forge;

pub enum Fault {
    TooLarge,
    UnpacksTooLarge,
    TooManyRows,
    OldExcel,
    NotText,
    BadWorkbook,
    OverBudget(pascaline_dice::Error),
    BadJson { line: usize, column: usize },
}

impl From<pascaline_dice::Error> for Fault {
    fn from(error: pascaline_dice::Error) -> Self {
        Self::OverBudget(error)
    }
}

impl Fault {
    pub fn note(self, file: &str, forge: &Forge) -> Note {
        let language = forge.language;
        let cause = match self {
            Self::OverBudget(error) => return forge.engine(error),
            Self::TooLarge => say!(language, "weapons-file-too-large", limit = LARGEST_FILE_MB),
            Self::UnpacksTooLarge => {
                say!(language, "weapons-file-unpacks", limit = workbook::LARGEST_UNPACKED_MB)
            }
            Self::TooManyRows => say!(
                language,
                "weapons-file-too-many",
                rows = language.count(MOST_ROWS as u64),
                cells = language.count(MOST_CELLS as u64)
            ),
            Self::OldExcel => say!(language, "weapons-file-old-excel"),
            Self::NotText => say!(language, "weapons-file-not-text"),
            Self::BadWorkbook => say!(language, "weapons-file-bad-workbook"),
            Self::BadJson { line, column } => {
                say!(language, "weapons-file-bad-json", line = line, column = column)
            }
        };
        Note::new(say!(language, "error-cannot-read", file = file, cause = cause))
    }
}
