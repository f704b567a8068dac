//! The kinds of number that a recurrence can run on.

use crate::approx::Approx;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::weights::{checked_power, width_for};
use dashu_int::UBig;
use dashu_int::ops::BitTest;
use dashu_ratio::RBig;

/// An operation on a big integer costs as much as if it had this many more words.
const BIG_INTEGER_OVERHEAD_WORDS: f64 = 4.0;

/// A number that a recurrence runs on. It is either floating point, or an integer over an implicit
/// denominator that is chosen so that every division is exact.
pub(super) trait Amount: Clone + Default {
    const IS_EXACT: bool;
    /// Converts the chance `weight / total`. An integer leaves `total` implicit.
    fn weight(weight: UBig, total: &UBig) -> Self;
    /// Returns the amount that stands for 1, given that there are at most `times` divisions by
    /// `divisor` in a row.
    fn unit(divisor: &UBig, times: u64, budget: &Budget) -> Result<Self>;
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
    fn unit(divisor: &UBig, times: u64, budget: &Budget) -> Result<Self> {
        checked_power(divisor, times, budget)
    }
    fn words(&self) -> f64 {
        width_for(self) as f64 + BIG_INTEGER_OVERHEAD_WORDS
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
    fn unit(_: &UBig, _: u64, _: &Budget) -> Result<Self> {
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
    fn fraction_of(self, unit: Self) -> Result<RBig> {
        RBig::try_from(self / unit).map_err(|_| Error::Overflow)
    }
}

/// Floating point for chances too small for an `f64`: `mantissa × SCALE^-shifts`.
///
/// The mantissa is 0, or between `1 / SCALE` and 1, so a product of two never underflows.
#[derive(Clone, Copy, Default)]
pub(super) struct Scaled {
    mantissa: f64,
    shifts: i32,
}

impl Scaled {
    const BITS: usize = 400;
    const SCALE: f64 = f64::from_bits((1023 + Self::BITS as u64) << 52);

    fn new(mut mantissa: f64, mut shifts: i32) -> Self {
        while mantissa > 1.0 {
            (mantissa, shifts) = (mantissa / Self::SCALE, shifts - 1);
        }
        while mantissa > 0.0 && mantissa < 1.0 / Self::SCALE {
            (mantissa, shifts) = (mantissa * Self::SCALE, shifts + 1);
        }
        Self { mantissa, shifts }
    }
}

impl Amount for Scaled {
    const IS_EXACT: bool = false;
    fn weight(weight: UBig, total: &UBig) -> Self {
        let shifts = (total.bit_len() - weight.bit_len()) / Self::BITS;
        Self::new(
            f64::weight(weight << (shifts * Self::BITS), total),
            shifts.try_into().unwrap_or(i32::MAX),
        )
    }
    fn unit(_: &UBig, _: u64, _: &Budget) -> Result<Self> {
        Ok(Self::new(1.0, 0))
    }
    fn words(&self) -> f64 {
        2.0
    }
    fn add_product(&mut self, left: &Self, right: &Self) {
        let product = Self::new(left.mantissa * right.mantissa, left.shifts + right.shifts);
        let is_larger =
            self.mantissa == 0.0 || (product.mantissa > 0.0 && product.shifts < self.shifts);
        let (larger, smaller) = if is_larger { (product, *self) } else { (*self, product) };
        let added = match smaller.shifts - larger.shifts {
            0 => smaller.mantissa,
            1 => smaller.mantissa / Self::SCALE,
            _ => 0.0,
        };
        *self = Self::new(larger.mantissa + added, larger.shifts);
    }
    fn over(self, divisor: &Self) -> Self {
        Self::new(self.mantissa / divisor.mantissa, self.shifts - divisor.shifts)
    }
    fn fraction_of(self, _: Self) -> Result<RBig> {
        let scale = RBig::from(UBig::ONE << (self.shifts.unsigned_abs() as usize * Self::BITS));
        let mantissa = self.mantissa.fraction_of(1.0)?;
        Ok(if self.shifts < 0 { mantissa * scale } else { mantissa / scale })
    }
}

pub(super) fn exactly_or_nearly<T>(
    budget: &Budget,
    exactly: impl FnOnce(&Budget) -> Result<T>,
    nearly: impl FnOnce(&Budget) -> Result<T>,
) -> Result<T> {
    match exactly(&budget.half()) {
        Err(error) if error.is_over_budget() => nearly(budget),
        result => result,
    }
}
