//! Damage as tables write it, turned into plain notation.
//!
//! Only what [`words`] lists is ever left out. Any other word stays in the notation, whose parser
//! refuses it.

mod asides;
mod checks;
pub mod critical;
mod reader;
#[cfg(test)]
mod tests;
mod tokens;
mod words;

use critical::Threat;
use std::ops::Range;
use tokens::Kind;
pub use tokens::{has_dice, starts_with_dice, starts_with_range};
pub use words::{changes_the_amount, is_said_of_weapons};

/// The work of reading one byte of a cell.
pub const WORK_PER_BYTE: u64 = 200;

/// The words that the user has given a meaning.
#[derive(Clone, Default)]
pub struct Vocabulary {
    /// Names in lower case, and the rolls that they stand for.
    pub values: Vec<(String, String)>,
    /// Words that do not change the damage, without capitals, accents or spaces.
    pub ignored: Vec<String>,
}

/// Where a text comes from, which decides how much of the notation it may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// It was written for this program.
    Typed,
    /// It was written for people, who do not mean `4/6` as a division.
    Table,
}

/// One reading of a cell.
#[derive(Clone, Debug, Default)]
pub struct Damage {
    pub notation: String,
    pub threat: Option<Threat>,
    pub doubts: Vec<Doubt>,
}

/// A reading that the user should check.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// A range such as `2-12` was taken for dice.
    Range(String),
    /// This distance was left aside.
    Distance(String),
    /// A sign that tables also use between two facts was taken for an operation.
    Arithmetic(String),
    /// The number before a bracket was taken for its mean, and not for a factor.
    Mean(String),
    /// A factor in brackets was taken for that of a critical hit.
    Critical(i64),
    /// The lines of the cell were taken for alternatives.
    Lines,
    /// A `p` stuck to dice was taken for piercing damage, though HackMaster means penetrating dice.
    Piercing,
    /// A capital stuck to dice was taken for a type of damage, and not for a reroll or an explosion.
    Capital(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct CellError {
    pub kind: CellErrorKind,
    /// In bytes of the cell.
    pub span: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CellErrorKind {
    Blank,
    NoAmount,
    Date,
    BackwardsRange,
    /// The number before a bracket is not the mean of the roll inside.
    NotTheMean,
    /// Two amounts stand together, and nothing says whether they add up.
    SeveralAmounts,
    /// A signed number is added to something that the table does not give.
    BonusAlone,
    FactorOrCritical,
    /// A name such as `@mod` has no value.
    UnsetName,
    Unexpected,
}

/// Whether a cell is one of the ways in which tables say "nothing".
pub fn is_blank(text: &str) -> bool {
    text.chars().all(|character| character.is_whitespace() || "-–—−/".contains(character))
        || ["n/a", "na", "n.a.", "s/o", "null"].iter().any(|word| text.eq_ignore_ascii_case(word))
}

/// Whether a cell starts as damage does.
pub fn looks_like_damage(text: &str) -> bool {
    starts_with_dice(text) || starts_with_range(text)
}

/// Gives each alternative of a cell.
pub fn read(text: &str, origin: Origin, vocabulary: &Vocabulary) -> Result<Vec<Damage>, CellError> {
    let refuse = |kind| Err(CellError { kind, span: 0..text.len() });
    let tokens = tokens::split(text, vocabulary);
    if tokens.is_empty() {
        return refuse(CellErrorKind::Blank);
    }
    let is_amount = |kind| matches!(kind, Kind::Dice | Kind::Number | Kind::Name);
    if !tokens.iter().any(|token| is_amount(token.kind)) && !has_dice(text) {
        return refuse(CellErrorKind::NoAmount);
    }
    if checks::is_date(&tokens, origin) {
        return refuse(CellErrorKind::Date);
    }
    if tokens.iter().any(|token| token.is_any(&["let", "if"])) {
        return Ok(vec![Damage { notation: tokens::joined(&tokens), ..Damage::default() }]);
    }
    let parts = reader::alternatives(&tokens, origin, vocabulary)?;
    parts.into_iter().map(|part| checks::damage(part, origin)).collect()
}

/// The text with each name replaced by its value, and nothing left out.
pub fn substituted(text: &str, vocabulary: &Vocabulary) -> String {
    tokens::joined(&tokens::split(text, vocabulary))
}
