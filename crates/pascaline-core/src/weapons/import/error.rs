//! Why a file could not be read as a table of weapons.

use super::choices::{Format, Role};

#[derive(Debug)]
pub enum ImportError {
    TooLarge,
    UnpacksTooLarge,
    TooManyRows,
    TooDeep,
    OverBudget(pascaline_dice::Error),
    OldExcel,
    NotText,
    BadWorkbook,
    UnknownFormat,
    Syntax {
        format: Format,
        line: usize,
        column: usize,
    },
    Empty,
    /// The sheet that was asked for, and those that there are.
    NoSuchSheet(String, Vec<String>),
    NoSuchLine(usize),
    Columns(TablePlace, ColumnProblem),
}

impl From<pascaline_dice::Error> for ImportError {
    fn from(error: pascaline_dice::Error) -> Self {
        Self::OverBudget(error)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TablePlace {
    pub sheet: Option<String>,
    pub line: usize,
}

/// Why the columns of a table could not be given their roles. Columns are named by their labels.
#[derive(Clone, Debug, PartialEq)]
pub enum ColumnProblem {
    /// These columns could all have this role.
    Several(Role, Vec<String>),
    /// The column that was asked for, and those that there are.
    NoSuchColumn(String, Vec<String>),
    /// No column looks like damage, though these hold amounts.
    NoDamage(Vec<String>),
    /// A count was chosen without sides, a minimum without a maximum, or the other way round.
    HalfAPair,
    /// It has dice, but no title says that they are damage.
    Untitled,
}
