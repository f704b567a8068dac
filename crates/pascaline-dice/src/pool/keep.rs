//! Which dice of a pool stay.

use crate::faces::Faces;
use std::ops::Range;

/// Which dice of a pool stay. Asking for more than there are takes them all.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Keep {
    /// Keeps this many of the highest dice.
    Highest(u64),
    /// Keeps this many of the lowest dice.
    Lowest(u64),
    /// Drops this many of the highest dice.
    DropHighest(u64),
    /// Drops this many of the lowest dice.
    DropLowest(u64),
    /// Keeps the dice that show one of these faces.
    Only(Faces),
}

impl Keep {
    /// Returns which of `ranks`, counted from the lowest die, stay. [`Only`](Self::Only) does not
    /// go by rank, and leaves them all.
    #[doc(hidden)]
    pub fn ranks(&self, ranks: Range<u64>) -> Range<u64> {
        let Range { start, end } = ranks;
        let capped = |count: &u64| (end - start).min(*count);
        match self {
            Self::Highest(count) => end - capped(count)..end,
            Self::Lowest(count) => start..start + capped(count),
            Self::DropHighest(count) => start..end - capped(count),
            Self::DropLowest(count) => start + capped(count)..end,
            Self::Only(_) => start..end,
        }
    }
}
