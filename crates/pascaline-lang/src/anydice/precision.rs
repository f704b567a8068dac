//! Rounds the chances that no machine could keep exact, and bounds what that does to the outputs.
//!
//! A die that is fed back into itself, as in `X: [f X X]` in a loop, doubles the length of its
//! fractions each time. Once that has happened several times and they are long, they are rounded.
//! Rounding keeps every outcome, so it never changes what a program does, only the chances.

use super::diagnostics::Fallible;
use super::dice::{Dice, extent};
use super::value::Value;
use pascaline_dice::Budget;
use std::sync::Arc;

const KEPT_BITS: u16 = 960;
const MOST_DOUBLINGS: u32 = 3;
/// A denominator is rounded beyond this many words. A die that has been rounded before is rounded
/// again much sooner.
const LONGEST_EXACT: u64 = 128;
const LONGEST_ROUNDED: u64 = 48;

/// How exact a die is, and how fast its fractions have grown, given the dice that it was made from.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Precision {
    /// No set of outcomes has its chance off by more than this.
    pub error: f64,
    /// How many operations on the way made fractions nearly half as long again, or longer.
    doublings: u32,
    /// The number of words in the longest denominator.
    width: u64,
}

impl Precision {
    /// Returns the precision of a whole roll of the value. Call it after any use of the total,
    /// which may round it.
    #[inline]
    pub fn of(value: &Value) -> Self {
        let Value::Dice(dice) = value else { return Self::default() };
        let all = Self { width: extent(&dice.die).1, ..dice.precision }.times(dice.count as f64);
        Self { error: all.error + dice.rounded.get().map_or(0.0, |total| total.error), ..all }
    }

    /// Returns the precision of `rolls` independent rolls.
    pub fn times(self, rolls: f64) -> Self {
        Self { error: if self.error == 0.0 { 0.0 } else { (self.error * rolls).min(1.0) }, ..self }
    }

    /// Returns the precision of a result that is made from both rolls.
    pub fn and(self, other: Self) -> Self {
        Self { error: (self.error + other.error).min(1.0), ..self.or(other) }
    }

    /// Returns the precision of a result that is one roll or the other.
    pub fn or(self, other: Self) -> Self {
        Self {
            error: self.error.max(other.error),
            doublings: self.doublings.max(other.doublings),
            width: self.width.max(other.width),
        }
    }

    /// Gives this precision to a new value, rounding it if it is too long. Returns whether an exact
    /// value was rounded.
    #[inline]
    pub fn pass_to(self, result: &mut Value, budget: &Budget) -> Fallible<bool> {
        // Dice that are shared are an operand or standard dice, and already have their precision.
        match result {
            Value::Dice(dice) => Arc::get_mut(dice).map_or(Ok(false), |new| self.mark(new, budget)),
            _ => Ok(false),
        }
    }

    fn mark(mut self, dice: &mut Dice, budget: &Budget) -> Fallible<bool> {
        let (len, width) = extent(&dice.die);
        let was_exact = self.error == 0.0;
        self.doublings += u32::from(self.width > 0 && 5 * width > 7 * self.width.max(2));
        let is_too_long = if was_exact {
            self.doublings > MOST_DOUBLINGS && width > LONGEST_EXACT
        } else {
            width > LONGEST_ROUNDED
        };
        if is_too_long {
            self.error += dice.rounded.get().map_or(0.0, |total| total.error);
            *dice = Dice::new(dice.count, dice.die.rounded(KEPT_BITS.into(), budget)?, None);
            self.error += 2.0 * len as f64 * 0.5_f64.powi(KEPT_BITS.into());
        }
        dice.precision = self;
        Ok(is_too_long && was_exact)
    }
}
