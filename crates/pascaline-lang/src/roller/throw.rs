//! What a real throw shows.

use crate::{Span, Value};

/// What came up.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Throw {
    /// The result of the whole roll, or 0 if that is not a number.
    pub total: i64,
    /// The result of the whole roll, whatever it is.
    pub value: Value,
    /// The dice, in the order that they were read.
    pub handfuls: Vec<Handful>,
}

impl Throw {
    /// The most dice in one throw, rerolls and explosions included.
    pub const MOST_DICE: u64 = 1_000_000;
}

/// The dice of one term or pool.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Handful {
    /// Where it is written.
    pub span: Span,
    /// The dice are in the order rolled, except that an extra die follows the one that exploded.
    pub dice: Vec<Die>,
    /// The number read from them.
    pub result: i64,
    /// In place of dice: the cards or symbols that came up, the successes of a chance, or the text
    /// of the option that was chosen.
    #[doc(hidden)]
    pub shown: Option<Value>,
    /// Whether it is a choice.
    #[doc(hidden)]
    pub is_a_choice: bool,
}

/// One die of a throw.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Die {
    /// What it counts as.
    pub value: i64,
    /// The faces that it showed before, and that were rerolled or clamped.
    pub replaced: Vec<i64>,
    /// The rolls that a compounding die adds up; otherwise empty.
    pub compounded: Vec<i64>,
    /// Whether it brought another roll.
    pub exploded: bool,
    /// Whether it is left out of the result.
    pub dropped: bool,
}
