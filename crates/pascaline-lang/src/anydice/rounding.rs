//! Dice that are too large to be exact, in a run that may round them.
//!
//! Such dice lose their rarest outcomes. That only moves chances, as long as the program does not
//! ask which outcomes there are.

use super::diagnostics::Fallible;
use super::dice::Dice;
use super::precision::Precision;
use super::value::{Context, Value};
use pascaline_dice::{Distribution, Error, Estimate, Rounder};
use std::sync::Arc;

/// A total that was rounded, or made from dice that were.
pub struct Rounded {
    pub estimate: Estimate,
    /// This is the error of its last step. That of the operands is in its precision.
    pub error: f64,
}

impl Rounded {
    /// Takes the result of the rounder's last step, unless it is exact.
    pub fn of(estimate: &Estimate, rounder: &Rounder) -> Option<Self> {
        let error = rounder.take_error();
        (!estimate.is_exact()).then(|| Self { estimate: estimate.clone(), error })
    }
}

/// Makes a die of the result of the rounder's last step.
pub fn die_of(estimate: &Estimate, rounder: &Rounder) -> Value {
    let dice = Dice::computed(estimate.distribution().clone());
    if let Some(rounded) = Rounded::of(estimate, rounder) {
        dice.rounded.get_or_init(|| Box::new(rounded));
    }
    Value::Dice(Arc::new(dice))
}

/// Nothing is known of the real ends of a distribution that has an error.
fn doubted(distribution: &Distribution, error: f64) -> Estimate {
    match error > 0.0 {
        true => Estimate::cut(distribution.clone(), [None, None], None),
        false => distribution.clone().into(),
    }
}

impl Dice {
    /// Returns what is known of one die.
    pub fn estimate_of_one(&self) -> Estimate {
        match self.rounded.get() {
            Some(rounded) if self.count == 1 => rounded.estimate.clone(),
            _ => doubted(&self.die, self.precision.error),
        }
    }
}

impl Value {
    /// Returns what is known of the total, or `None` for the empty die.
    pub fn estimate(&self, context: &mut Context<'_>) -> Fallible<Option<Estimate>> {
        let Some(total) = self.total(context)? else { return Ok(None) };
        let rounded = if let Self::Dice(dice) = self { dice.rounded.get() } else { None };
        Ok(Some(rounded.map_or_else(
            || doubted(&total, Precision::of(self).error),
            |rounded| rounded.estimate.clone(),
        )))
    }

    /// Fails if the total, which must have been computed, may have lost outcomes.
    pub fn check_outcomes(&self, context: &Context<'_>) -> Fallible<()> {
        match context.rounder.is_some() && Precision::of(self).error > 0.0 {
            true => Err(Error::TooMuchWork.into()),
            false => Ok(()),
        }
    }
}
