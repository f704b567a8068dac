//! Why a rule file was refused.

use crate::yams::{Pad, Sheet};
use std::fmt;
use std::ops::Range;

/// Why a rule file was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BadSheet {
    /// What is wrong.
    pub fault: SheetFault,
    /// The place of the fault, in bytes.
    pub span: Range<usize>,
}

/// What is wrong with a rule file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SheetFault {
    /// It is not TOML, or a key is unknown, missing or of the wrong type. The text is the parser's
    /// message.
    Syntax(String),
    /// It is of a version that cannot be read.
    Version,
    /// It has no box, or more than [`Sheet::MOST_CATEGORIES`].
    BoxCount,
    /// A name is not a word, or is used twice.
    Name,
    /// A box has several needs, or one that five dice cannot meet.
    Needs,
    /// An upper box sets what it pays, or repeats a face; or a lower box pays nothing.
    Pays,
    /// The threshold is not within the reach of the upper boxes.
    Threshold,
    /// The repeat rule does not name a box for five alike.
    Repeat,
    /// A file of version 1 has a key or a value of version 2.
    NewerKey,
    /// A box is to be above one that does not exist, or above itself, directly or not.
    Above,
    /// Too many boxes are to be above another.
    BoundCount,
    /// It has too many columns.
    ColumnCount,
    /// The name of a column is not a word, or is used twice.
    ColumnName,
}

impl fmt::Display for BadSheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = match &self.fault {
            SheetFault::Syntax(message) => &format!("the file cannot be read ({message})"),
            SheetFault::Version => "the file is of an unknown version",
            SheetFault::BoxCount => {
                &format!("a sheet must have from 1 to {} boxes", Sheet::MOST_CATEGORIES)
            }
            SheetFault::Name => "the name of a box must be a word that no other box has",
            SheetFault::Needs => "the box has several needs, or one that five dice cannot meet",
            SheetFault::Pays => {
                "an upper box must pay only its own face, and a lower box must pay something"
            }
            SheetFault::Threshold => "the threshold is not within the reach of the upper boxes",
            SheetFault::Repeat => "the repeat rule does not name a box for five alike",
            SheetFault::NewerKey => "this needs a file of version 2",
            SheetFault::Above => "a box must be above another box, and never above itself",
            SheetFault::BoundCount => {
                &format!("at most {} boxes may be above another", Sheet::MOST_BOUNDS)
            }
            SheetFault::ColumnCount => &format!("a pad has {} columns at most", Pad::MOST_COLUMNS),
            SheetFault::ColumnName => "the name of a column must be a word that no other has",
        };
        let Range { start, end } = self.span;
        if self.span.is_empty() {
            write!(f, "{sentence}, at byte {start}")
        } else {
            write!(f, "{sentence}, at bytes {start}..{end}")
        }
    }
}

impl std::error::Error for BadSheet {}

impl SheetFault {
    pub(super) fn at(self, span: Range<usize>) -> BadSheet {
        BadSheet { fault: self, span }
    }
}

pub(super) fn syntax(error: &toml::de::Error) -> BadSheet {
    SheetFault::Syntax(error.message().to_owned()).at(error.span().unwrap_or_default())
}
