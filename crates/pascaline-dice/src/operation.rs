//! What can be done with two numbers.

use crate::error::{Error, Result};
use std::cmp::Ordering;

/// Where a quotient goes when it is not whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rounding {
    /// Towards minus infinity.
    Down,
    /// Towards plus infinity.
    Up,
    /// To the nearest, and halves up.
    Nearest,
}

impl Rounding {
    pub(crate) fn divide(self, dividend: i128, divisor: i128) -> i128 {
        let (dividend, divisor) =
            if divisor < 0 { (-dividend, -divisor) } else { (dividend, divisor) };
        let remainder = dividend.rem_euclid(divisor);
        let goes_up = match self {
            Self::Down => false,
            Self::Up => remainder > 0,
            Self::Nearest => remainder >= divisor - remainder,
        };
        dividend.div_euclid(divisor) + i128::from(goes_up)
    }
}

/// A test on two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Comparison {
    /// Returns whether the comparison holds when the left number is in this `order` to the right
    /// one.
    #[doc(hidden)]
    pub fn holds(self, order: Ordering) -> bool {
        match self {
            Self::Equal => order.is_eq(),
            Self::NotEqual => order.is_ne(),
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Greater => order.is_gt(),
            Self::AtLeast => order.is_ge(),
        }
    }
}

/// A way to make one number of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Operation {
    /// The sum.
    Add,
    /// The left minus the right.
    Subtract,
    /// The product.
    Multiply,
    /// The left over the right.
    Divide(Rounding),
    /// The lower of the two.
    Min,
    /// The higher of the two.
    Max,
    /// The result is 1 if the comparison holds, and 0 otherwise.
    Compare(Comparison),
}

impl Operation {
    /// Returns the result for two plain numbers.
    #[inline]
    #[doc(hidden)]
    pub fn on(self, left: i64, right: i64) -> Result<i64> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide(_) if right == 0 => return Err(Error::DivisionByZero),
            Self::Divide(rounding) => rounding.divide(left.into(), right.into()).try_into().ok(),
            Self::Min => Some(left.min(right)),
            Self::Max => Some(left.max(right)),
            Self::Compare(comparison) => Some(comparison.holds(left.cmp(&right)).into()),
        }
        .ok_or(Error::Overflow)
    }
}
