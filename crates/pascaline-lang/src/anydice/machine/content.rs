//! What a slot holds, and how a roll under expansion is read.

use super::runs::ActiveExpansion;
use crate::anydice::ErrorKind;
use crate::anydice::diagnostics::Fallible;
use crate::anydice::value::{Context, Sequence, Value, sum};
use pascaline_dice::{Comparison, Expansion, to_usize};
use std::sync::Arc;

/// Copying a roll into a new sequence costs this, beside its numbers.
const WORK_PER_COPIED_ROLL: u64 = 50;

#[derive(Clone, Default)]
pub enum Content {
    #[default]
    Unset,
    Known(Value),
    /// A sequence that is the current roll of an expansion. It is read through the expansion, which
    /// has to observe what is asked of it.
    Roll(RollRef),
}

#[derive(Clone, Copy, PartialEq)]
pub struct RollRef {
    pub expansion: u32,
    pub pool: u32,
}

impl RollRef {
    #[inline]
    fn source(self, expansions: &mut [ActiveExpansion]) -> (&mut Expansion, usize) {
        (&mut expansions[self.expansion as usize].expansion, self.pool as usize)
    }

    #[inline]
    pub fn size(self, expansions: &[ActiveExpansion]) -> usize {
        expansions[self.expansion as usize].expansion.size(self.pool as usize)
    }

    #[inline]
    pub fn at(
        self,
        position: i64,
        expansions: &mut [ActiveExpansion],
        context: &Context<'_>,
    ) -> Option<i64> {
        let (expansion, pool) = self.source(expansions);
        // A position that is out of bounds wraps, in either order, to a rank that no die has.
        let rank = match context.settings.is_lowest_first {
            true => (expansion.size(pool) as u64).wrapping_sub(position.cast_unsigned()),
            false => position.cast_unsigned().wrapping_sub(1),
        };
        expansion.die(pool, to_usize(rank))
    }

    #[inline(always)]
    pub fn between(self, low: i64, high: i64, expansions: &mut [ActiveExpansion]) -> i64 {
        let (expansion, pool) = self.source(expansions);
        expansion.count(pool, low..=high) as i64
    }

    /// Counts the dice for which `die comparison number` holds.
    #[inline(always)]
    pub fn count(
        self,
        comparison: Comparison,
        number: i64,
        expansions: &mut [ActiveExpansion],
    ) -> i64 {
        if comparison == Comparison::Equal {
            return self.between(number, number, expansions);
        }
        self.count_any(comparison, number, expansions)
    }

    #[inline(never)]
    fn count_any(
        self,
        comparison: Comparison,
        number: i64,
        expansions: &mut [ActiveExpansion],
    ) -> i64 {
        use Comparison::*;
        let (low, high) = match comparison {
            Equal | NotEqual => (number, number),
            AtLeast | Less => (number, i64::MAX),
            AtMost | Greater => (i64::MIN, number),
        };
        let within = self.between(low, high, expansions);
        match comparison {
            Equal | AtLeast | AtMost => within,
            NotEqual | Less | Greater => self.size(expansions) as i64 - within,
        }
    }

    pub fn append_to(
        self,
        sequence: &mut Sequence,
        expansions: &mut [ActiveExpansion],
        context: &mut Context<'_>,
    ) -> Fallible<()> {
        let (expansion, pool) = self.source(expansions);
        let roll = expansion.roll(pool);
        sequence.make_room(roll.len(), context)?;
        if context.settings.is_lowest_first {
            sequence.numbers.extend(roll.iter().rev());
        } else {
            sequence.numbers.extend_from_slice(roll);
        }
        Ok(())
    }
}

impl Content {
    #[inline(always)]
    pub fn number(number: i64) -> Self {
        Self::Known(Value::Number(number))
    }

    #[inline(always)]
    pub fn set(&mut self, number: i64) {
        match self {
            Self::Known(Value::Number(old)) => *old = number,
            _ => self.replace_with(number),
        }
    }

    #[cold]
    fn replace_with(&mut self, number: i64) {
        *self = Self::number(number);
    }

    /// Returns the content as a value. A roll is copied whole into a sequence.
    #[inline]
    pub fn value(
        &self,
        expansions: &mut [ActiveExpansion],
        context: &mut Context<'_>,
    ) -> Fallible<Value> {
        match self {
            Self::Unset => Err(ErrorKind::UnknownVariable),
            Self::Known(value) => Ok(value.clone()),
            Self::Roll(roll) => {
                let mut sequence = Sequence::default();
                context.charge(WORK_PER_COPIED_ROLL)?;
                roll.append_to(&mut sequence, expansions, context)?;
                Ok(sequence.into())
            }
        }
    }

    /// Returns the content as a number. A sequence or a roll is summed, and dice are refused.
    #[inline]
    pub fn summed(
        &self,
        expansions: &mut [ActiveExpansion],
        context: &mut Context<'_>,
    ) -> Fallible<i64> {
        match self {
            Self::Unset => Err(ErrorKind::UnknownVariable),
            Self::Known(value) => value.number(context),
            Self::Roll(roll) => {
                let (expansion, pool) = roll.source(expansions);
                sum(expansion.roll(pool), context)
            }
        }
    }

    /// Returns whether it is the same number, or the very same sequence, dice or roll.
    pub fn is_identical(&self, other: &Self) -> bool {
        use Value::*;
        match (self, other) {
            (Self::Unset, Self::Unset) | (Self::Known(Empty), Self::Known(Empty)) => true,
            (Self::Known(Number(own)), Self::Known(Number(other))) => own == other,
            (Self::Known(Sequence(own)), Self::Known(Sequence(other))) => Arc::ptr_eq(own, other),
            (Self::Known(Dice(own)), Self::Known(Dice(other))) => Arc::ptr_eq(own, other),
            (Self::Roll(own), Self::Roll(other)) => own == other,
            _ => false,
        }
    }

    #[inline]
    pub fn is_dice(&self) -> bool {
        matches!(self, Self::Known(Value::Dice(_) | Value::Empty))
    }
}
