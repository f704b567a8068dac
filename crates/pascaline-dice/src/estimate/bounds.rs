//! Intervals whose ends may be infinite.

use crate::operation::Operation;
use std::cmp::Ordering;
use std::ops::{Add, Mul};

/// This stands for any number beyond 64 bits, and stays beyond them when divided by a 64-bit
/// number.
const INFINITY: i128 = 1 << 126 | 1 << 125;

/// An interval that includes both of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Bounds {
    pub low: i128,
    pub high: i128,
}

impl Bounds {
    pub(crate) const ANY_COUNT: Self = Self { low: 0, high: INFINITY };

    pub(crate) fn new(low: impl Into<i128>, high: impl Into<i128>) -> Self {
        let end =
            |end: i128| if i64::try_from(end).is_ok() { end } else { end.signum() * INFINITY };
        Self { low: end(low.into()), high: end(high.into()) }
    }

    pub(crate) fn point(value: impl Into<i128> + Copy) -> Self {
        Self::new(value, value)
    }

    pub(crate) fn around(values: impl IntoIterator<Item = i128>) -> Self {
        let (low, high) = values
            .into_iter()
            .fold((INFINITY, -INFINITY), |(low, high), value| (low.min(value), high.max(value)));
        Self::new(low, high)
    }

    pub(crate) fn hull(self, other: Self) -> Self {
        Self::new(self.low.min(other.low), self.high.max(other.high))
    }

    pub(crate) fn contains(self, value: i64) -> bool {
        (self.low..=self.high).contains(&value.into())
    }

    /// Returns `None` for a single number, which leaves no room for doubt.
    pub(crate) fn if_wide(self) -> Option<Self> {
        (self.low < self.high).then_some(self)
    }

    /// Bounds the values of a function that is monotonic between one edge and the next.
    pub(crate) fn through(
        self,
        edges: impl Iterator<Item = i64>,
        function: impl Fn(i128) -> i128,
    ) -> Self {
        let inside = edges.filter(|&edge| self.contains(edge)).map(i128::from);
        Self::around(inside.chain([self.low, self.high]).map(function))
    }

    fn at_corners(self, other: Self, function: impl Fn(i128, i128) -> i128) -> Self {
        Self::around(
            [self.low, self.high]
                .into_iter()
                .flat_map(|left| [function(left, other.low), function(left, other.high)]),
        )
    }

    /// Returns an interval that holds every result of the operation. Zero is left out of a divisor.
    pub(crate) fn apply(self, operation: Operation, other: Self) -> Self {
        match operation {
            Operation::Add => self.at_corners(other, i128::saturating_add),
            Operation::Subtract => self.at_corners(other, i128::saturating_sub),
            Operation::Multiply => self.at_corners(other, i128::saturating_mul),
            Operation::Min => self.at_corners(other, i128::min),
            Operation::Max => self.at_corners(other, i128::max),
            Operation::Divide(rounding) => {
                let divisors = [other.low, other.high, -1, 1]
                    .into_iter()
                    .filter(|&end| end != 0 && other.low <= end && end <= other.high);
                Self::around(divisors.flat_map(|divisor| {
                    [self.low, self.high].map(|end| rounding.divide(end, divisor))
                }))
            }
            Operation::Compare(comparison) => {
                let orders = [
                    (Ordering::Less, self.low < other.high),
                    (Ordering::Equal, self.low <= other.high && other.low <= self.high),
                    (Ordering::Greater, self.high > other.low),
                ];
                Self::around(
                    orders
                        .into_iter()
                        .filter(|order| order.1)
                        .map(|order| comparison.holds(order.0).into()),
                )
            }
        }
    }
}

impl Add for Bounds {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        self.apply(Operation::Add, other)
    }
}

impl Mul for Bounds {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        self.apply(Operation::Multiply, other)
    }
}

/// Returns the hull of those that are there.
pub(crate) fn hull_of(all: impl IntoIterator<Item = Option<Bounds>>) -> Option<Bounds> {
    all.into_iter().flatten().reduce(Bounds::hull)
}
