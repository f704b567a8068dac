//! The one way in which a throw can be refused.

use std::fmt;

/// There are only three dice, and this many were asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyDice(pub usize);

impl fmt::Display for TooManyDice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} dice were asked for, and there are 3", self.0)
    }
}

impl std::error::Error for TooManyDice {}
