//! The two kinds of number that a recurrence can run on.

use crate::approx::Approx;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::weights::{checked_power, width_for};
use dashu_int::UBig;
use dashu_ratio::RBig;

/// Integers over a denominator that every division leaves whole, or plain floating point.
pub(super) trait Amount: Clone + Default {
    const IS_EXACT: bool;
    /// A weight over `total`, which integers keep implicit.
    fn weight(weight: UBig, total: &UBig) -> Self;
    /// What stands for 1, if there are at most `times` divisions by `divisor` in a row.
    fn unit(divisor: &UBig, times: usize, budget: &Budget) -> Result<Self>;
    fn words(&self) -> f64;
    fn add_product(&mut self, left: &Self, right: &Self);
    fn over(self, divisor: &Self) -> Self;
    fn fraction_of(self, unit: Self) -> Result<RBig>;
}

impl Amount for UBig {
    const IS_EXACT: bool = true;
    fn weight(weight: UBig, _: &UBig) -> Self {
        weight
    }
    fn unit(divisor: &UBig, times: usize, budget: &Budget) -> Result<Self> {
        checked_power(divisor, times as u64, budget)
    }
    fn words(&self) -> f64 {
        width_for(self) as f64 + 4.0
    }
    fn add_product(&mut self, left: &Self, right: &Self) {
        *self += left * right;
    }
    fn over(self, divisor: &Self) -> Self {
        self / divisor
    }
    fn fraction_of(self, unit: Self) -> Result<RBig> {
        Ok(RBig::from_parts(self.into(), unit))
    }
}

impl Amount for f64 {
    const IS_EXACT: bool = false;
    fn weight(weight: UBig, total: &UBig) -> Self {
        Approx::ratio(&weight, total).to_f64()
    }
    fn unit(_: &UBig, _: usize, _: &Budget) -> Result<Self> {
        Ok(1.0)
    }
    fn words(&self) -> f64 {
        1.0
    }
    fn add_product(&mut self, left: &Self, right: &Self) {
        // Subnormal numbers are a hundred times slower, and far under the rounding error.
        *self += if *right > 1e-150 { left * right } else { 0.0 };
    }
    fn over(self, divisor: &Self) -> Self {
        self / divisor
    }
    fn fraction_of(self, _: Self) -> Result<RBig> {
        RBig::try_from(self).map_err(|_| Error::Overflow)
    }
}

pub(super) fn exactly_or_nearly<T>(
    budget: &Budget,
    exactly: impl FnOnce(&Budget) -> Result<T>,
    nearly: impl FnOnce(&Budget) -> Result<T>,
) -> Result<T> {
    match exactly(&budget.half()) {
        Err(Error::TooMuchWork | Error::TooMuchMemory) => nearly(budget),
        result => result,
    }
}
