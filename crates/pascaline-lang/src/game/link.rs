//! A reference to a result that is not solved yet.

use super::stop::{Done, Retry, Stop};
use super::store::{Store, Value};
use crate::syntax::Operator;
use pascaline_dice::{Error, Operation};

/// The result of a node of the graph, which a sum may have shifted to `offset + sign * result`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Link {
    pub node: u32,
    /// This is 0 if the result is taken as it is, and so need not be a number.
    pub sign: i32,
    pub offset: i64,
}

impl Link {
    /// The first node of every graph is the number 0.
    pub(super) const ZERO: u32 = 0;

    pub(super) fn to(node: u32) -> Self {
        Self { node, sign: 0, offset: 0 }
    }

    pub(super) fn number(number: i64) -> Self {
        Self { node: Self::ZERO, sign: 1, offset: number }
    }

    pub(super) fn index(self) -> usize {
        self.node as usize
    }

    /// Returns the link to `offset + sign * self`.
    #[inline]
    pub(super) fn shifted(self, sign: i32, offset: i64) -> Done<Self> {
        if sign == 0 {
            return Ok(self);
        }
        let moved = if sign < 0 {
            offset.checked_sub(self.offset)
        } else {
            offset.checked_add(self.offset)
        };
        let is_negated = (sign < 0) != (self.sign < 0) && self.node != Self::ZERO;
        let sign = if is_negated { -1 } else { 1 };
        Ok(Self { node: self.node, sign, offset: moved.ok_or(Error::Overflow)? })
    }

    /// Returns what the link makes of one result of its node.
    #[inline]
    pub(super) fn applied(self, value: Value, store: &mut Store) -> Done<Value> {
        if self.sign == 0 {
            return Ok(value);
        }
        let operation = if self.sign < 0 { Operation::Subtract } else { Operation::Add };
        match value {
            Value::Number(number) => Ok(Value::Number(operation.on(self.offset, number)?)),
            Value::Tail(_) | Value::Unknown => {
                store.apply(Operator::Plain(operation), Value::Number(self.offset), value)
            }
            // The sum's place is not kept here, and the other way of solving finds it.
            _ => Err(Stop::Retry(Retry::WithoutShifts)),
        }
    }
}
