//! What the operators do to values.

use super::ErrorKind;
use super::diagnostics::Fallible;
use super::syntax::{Arithmetic, Operator, Prefix};
use super::value::{Context, Value, sum};
use super::{dice, rounding};
use pascaline_dice::{Comparison, Error, Operation, to_usize};
use std::sync::Arc;

const WORK_PER_POSITION: u64 = 8;

impl Arithmetic {
    /// Returns `None` if it overflows. A negative power is truncated, as it is among dice.
    #[inline(always)]
    pub fn on(self, left: i64, right: i64) -> Option<i64> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide if right == 0 => Some(0),
            Self::Divide => left.checked_div(right),
            Self::And => Some(((left != 0) & (right != 0)).into()),
            Self::Or => Some(((left != 0) | (right != 0)).into()),
            Self::Power => power(left, right),
        }
    }
}

fn power(base: i64, exponent: i64) -> Option<i64> {
    match (base, exponent) {
        (_, 0) | (1, _) => Some(1),
        (-1, _) => Some(if exponent % 2 == 0 { 1 } else { -1 }),
        (0, ..0) => Some(i64::MIN),
        (0, _) | (_, ..0) => Some(0),
        _ => base.checked_pow(exponent.try_into().ok()?),
    }
}

fn digits(number: i64) -> u32 {
    number.unsigned_abs().checked_ilog10().unwrap_or(0) + 1
}

pub fn prefix(prefix: Prefix, value: &Value, context: &mut Context<'_>) -> Fallible<Value> {
    let length = |length: u64| length.try_into().map_err(|_| ErrorKind::OVERFLOW);
    Ok(match (prefix, value) {
        (Prefix::Die, _) => dice::roll(&Value::Number(1), value, context)?,
        (Prefix::Length, Value::Number(number)) => Value::Number(digits(*number).into()),
        (Prefix::Length, Value::Sequence(sequence)) => Value::Number(sequence.numbers.len() as i64),
        (Prefix::Length, Value::Dice(dice)) => Value::Number(length(dice.count)?),
        (Prefix::Length, Value::Empty) => Value::Number(0),
        (_, Value::Empty) => Value::Empty,
        (Prefix::Negate, Value::Dice(dice)) => Value::Dice(Arc::new(dice.negated(context)?)),
        (Prefix::Negate, _) => {
            Value::Number(value.number(context)?.checked_neg().ok_or(ErrorKind::OVERFLOW)?)
        }
        (Prefix::Not, Value::Dice(_)) => {
            compare(Comparison::Equal, value, &Value::Number(0), context)?
        }
        (Prefix::Not, _) => Value::Number((value.number(context)? == 0).into()),
    })
}

pub fn binary(
    operator: Operator,
    left: &Value,
    right: &Value,
    context: &mut Context<'_>,
) -> Fallible<Value> {
    match operator {
        Operator::Roll => dice::roll(left, right, context),
        Operator::At => at(left.numbers().ok_or(ErrorKind::DiceAsNumber)?, right, context),
        Operator::Arithmetic(operator) => arithmetic(operator, left, right, context),
        Operator::Compare(comparison) => compare(comparison, left, right, context),
    }
}

/// Returns the sum of what `pick` finds at each position.
pub fn picked(positions: &[i64], mut pick: impl FnMut(i64) -> Option<i64>) -> Fallible<i64> {
    let sum: i128 = positions.iter().filter_map(|&position| pick(position)).map(i128::from).sum();
    sum.try_into().map_err(|_| ErrorKind::OVERFLOW)
}

#[inline]
pub fn element(numbers: &[i64], position: i64) -> Option<i64> {
    numbers.get(to_usize(position.cast_unsigned().wrapping_sub(1))).copied()
}

fn at(positions: &[i64], value: &Value, context: &mut Context<'_>) -> Fallible<Value> {
    context.charge(WORK_PER_POSITION * positions.len() as u64)?;
    Ok(match value {
        Value::Number(number) => Value::Number(picked(positions, |position| {
            let before = u32::try_from(context.rank(position, digits(*number).into())?).ok()?;
            Some(number / 10_i64.pow(digits(*number) - 1 - before) % 10)
        })?),
        Value::Sequence(sequence) => {
            Value::Number(picked(positions, |position| element(&sequence.numbers, position))?)
        }
        Value::Dice(dice) => dice.at(positions, context)?.into(),
        Value::Empty => Value::Empty,
    })
}

fn arithmetic(
    operator: Arithmetic,
    left: &Value,
    right: &Value,
    context: &mut Context<'_>,
) -> Fallible<Value> {
    if let (Some(left), Some(right)) = (left.numbers(), right.numbers()) {
        let (left, right) = (sum(left, context)?, sum(right, context)?);
        if operator == Arithmetic::Power && right < 0 {
            return Err(ErrorKind::NegativePower);
        }
        return operator.on(left, right).map(Value::Number).ok_or(ErrorKind::OVERFLOW);
    }
    if matches!(left, Value::Empty) || matches!(right, Value::Empty) {
        return with_the_empty_die(operator, left, right, context);
    }
    let operation = match operator {
        Arithmetic::Add => Operation::Add,
        Arithmetic::Subtract => Operation::Subtract,
        Arithmetic::Multiply => Operation::Multiply,
        _ => {
            let (Some(left), Some(right)) = (left.total(context)?, right.total(context)?) else {
                return Ok(Value::Empty);
            };
            let on = |left, right| operator.on(left, right).ok_or(Error::Overflow);
            return Ok(left.combine(&right, context.budget, on)?.into());
        }
    };
    on_totals(operation, left, right, context)
}

fn with_the_empty_die(
    operator: Arithmetic,
    left: &Value,
    right: &Value,
    context: &mut Context<'_>,
) -> Fallible<Value> {
    use Arithmetic::{Add, Or, Subtract};
    match (operator, left, right) {
        (Add | Or, Value::Empty, _) if right.numbers().is_some_and(<[_]>::is_empty) => {
            Ok(Value::Empty)
        }
        (Add | Or, Value::Empty, _) => Ok(right.clone()),
        (Subtract, Value::Empty, _) => prefix(Prefix::Negate, right, context),
        (Add | Or | Subtract, Value::Sequence(_), _) => left.number(context).map(Value::Number),
        (Add | Or | Subtract, ..) => Ok(left.clone()),
        _ => Ok(Value::Empty),
    }
}

/// Applies an operation to the totals of two values. The result is a die, even if both are numbers.
pub fn on_totals(
    operation: Operation,
    left: &Value,
    right: &Value,
    context: &mut Context<'_>,
) -> Fallible<Value> {
    if let Some(rounder) = context.rounder
        && let (Some(left), Some(right)) = (left.estimate(context)?, right.estimate(context)?)
    {
        let result = rounder.apply(&left, operation, &right, context.budget)?;
        return Ok(rounding::die_of(&result, rounder));
    }
    Ok(match (left.total(context)?, right.total(context)?) {
        (Some(left), Some(right)) => left.apply(operation, &right, context.budget)?.into(),
        _ => Value::Empty,
    })
}

fn compare(
    comparison: Comparison,
    left: &Value,
    right: &Value,
    context: &mut Context<'_>,
) -> Fallible<Value> {
    let (Some(lefts), Some(rights)) = (left.numbers(), right.numbers()) else {
        return on_totals(Operation::Compare(comparison), left, right, context);
    };
    context.charge((lefts.len() + rights.len()) as u64)?;
    let count = match (left, right) {
        (_, Value::Number(right)) => {
            lefts.iter().filter(|&left| comparison.holds(left.cmp(right))).count()
        }
        (Value::Number(left), _) => {
            rights.iter().filter(|right| comparison.holds(left.cmp(right))).count()
        }
        _ => comparison.holds(lefts.cmp(rights)).into(),
    };
    Ok(Value::Number(count as i64))
}
