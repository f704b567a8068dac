//! New distributions from functions of old ones, and from choices between them.

use super::{Accumulator, Distribution, Layout, Values, common_multiple};
use crate::big::Limbs;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::kernels::limbs;
use crate::weights::{FACTOR_OVERHEAD_WORDS, gcd_cost, reduction_cost, width_for};
use dashu_int::UBig;
use dashu_int::ops::Gcd;

/// Combining two rolls costs this for each pair of values, beside the product of their weights.
const WORK_PER_PAIR: f64 = 10.0;
/// An entry is a value and a slice of words.
pub(super) const BYTES_PER_ENTRY: f64 = 24.0;
/// Each part of a mixture costs this, and as many products as if it had two more values.
const WORK_PER_PART: f64 = 100.0;
const EXTRA_PRODUCTS_PER_PART: f64 = 2.0;
/// Rounding a weight is a long division, which costs this for each word of the quotient.
const PASSES_PER_QUOTIENT_WORD: f64 = 3.0;

impl Distribution {
    /// Returns the distribution of a function of the value. The function is called several times
    /// for each value.
    pub fn map(&self, budget: &Budget, function: impl Fn(i64) -> Result<i64>) -> Result<Self> {
        self.map_by(budget, &function)
    }

    /// This is not generic, since a copy for each caller would weigh on the site's download.
    #[inline(never)]
    fn map_by(&self, budget: &Budget, function: &dyn Fn(i64) -> Result<i64>) -> Result<Self> {
        self.combine(&Self::constant(0), budget, |value, _| function(value))
    }

    /// Returns the distribution of a function of this roll and another, independent one. The
    /// function is called several times for each pair of values.
    pub fn combine(
        &self,
        other: &Self,
        budget: &Budget,
        function: impl Fn(i64, i64) -> Result<i64>,
    ) -> Result<Self> {
        let pairs = self.len as f64 * other.len as f64;
        budget.charge(self.cost_of_pairs(other))?;
        let _held = budget.reserve(BYTES_PER_ENTRY * other.len as f64)?;
        let others: Vec<_> = other.entries().collect();
        let mut sums =
            Accumulator::new(pairs, self.joint_denominator(other, budget)?, budget, |note| {
                self.entries().try_for_each(|(left, _)| {
                    budget.poll()?;
                    others.iter().try_for_each(|&(right, _)| function(left, right).map(&mut *note))
                })
            })?;
        for (left, weight) in self.entries() {
            budget.poll()?;
            for &(right, factor) in &others {
                match sums.at(function(left, right)?) {
                    [sum] => *sum += weight[0] * factor[0],
                    sum => limbs::add_times(sum, weight, factor),
                }
            }
        }
        sums.finish(budget)
    }

    pub(super) fn cost_of_pairs(&self, other: &Self) -> f64 {
        let pairs = self.len as f64 * other.len as f64;
        pairs * (WORK_PER_PAIR + self.width() as f64 * other.width() as f64)
    }

    /// Returns the distribution of `factor × value + offset`, which shares the weights where it
    /// can.
    pub(crate) fn scaled(&self, factor: i64, offset: i64, budget: &Budget) -> Result<Self> {
        let image = |value: i64| {
            i64::try_from(i128::from(value) * i128::from(factor) + i128::from(offset))
                .map_err(|_| Error::Overflow)
        };
        let first = image(self.min())?.min(image(self.max())?);
        match self.values {
            _ if factor == 0 || self.len == 1 => Ok(Self::constant(first)),
            Values::Listed(_) => self.map(budget, image),
            Values::Run { step, .. } => {
                let layout = match (self.layout, factor < 0) {
                    (Layout::Forwards, true) => Layout::Backwards,
                    (Layout::Backwards, true) => Layout::Forwards,
                    (layout, _) => layout,
                };
                Ok(Self {
                    values: Values::Run { first, step: step * factor.unsigned_abs() },
                    layout,
                    ..self.clone()
                })
            }
        }
    }

    /// Mixes the parts, each of which is picked with a chance in proportion to its weight.
    pub fn mixture(parts: &[(UBig, Self)], budget: &Budget) -> Result<Self> {
        let parts: Vec<_> = parts.iter().filter(|(weight, _)| !weight.is_zero()).collect();
        if let [(_, only)] = parts[..] {
            return Ok(only.clone());
        }
        let common = common_multiple(parts.iter().map(|(_, part)| &part.denominator), budget)?;
        let denominator = parts.iter().map(|(weight, _)| weight).sum::<UBig>() * &common;
        let width = width_for(&denominator) as f64;
        let products = |part: &Self| {
            let overhead = FACTOR_OVERHEAD_WORDS as f64;
            let factor_width = width - part.width() as f64 + 1.0;
            (part.len as f64 + EXTRA_PRODUCTS_PER_PART)
                * (part.width() as f64 + overhead)
                * (factor_width + overhead)
        };
        budget.foresee(reduction_cost(width))?;
        budget.charge(parts.iter().map(|(_, part)| products(part) + WORK_PER_PART).sum())?;
        let count = parts.iter().map(|(_, part)| part.len as f64).sum();
        let mut sums = Accumulator::new(count, denominator, budget, |note| {
            parts.iter().flat_map(|(_, part)| part.entries()).for_each(|(value, _)| note(value));
            Ok(())
        })?;
        for (weight, part) in parts {
            budget.poll()?;
            let factor = &common / &part.denominator * weight;
            part.entries()
                .for_each(|(value, weight)| limbs::add_times_big(sums.at(value), weight, &factor));
        }
        sums.finish(budget)
    }

    /// Returns the weight of the values that pass a test.
    pub(crate) fn weight_where(&self, test: impl Fn(i64) -> bool) -> UBig {
        let mut sum = vec![0; self.width()];
        self.entries()
            .filter(|&(value, _)| test(value))
            .for_each(|(_, weight)| limbs::add(&mut sum, weight));
        UBig::from_limbs(&sum)
    }

    /// Rolls again until the value passes `test`. The error is [`Error::NoFaces`] if no value does.
    pub fn given(&self, budget: &Budget, test: impl Fn(i64) -> bool) -> Result<Self> {
        budget.charge(self.size())?;
        let passing = self.entries().filter(|&(value, _)| test(value));
        Self::weighted(passing.map(|(value, weight)| (value, UBig::from_limbs(weight))), budget)?
            .reduced(budget)
    }

    /// Rolls a second time if the value passes `test`, and keeps the second value.
    #[doc(hidden)]
    pub fn rerolled_once(&self, budget: &Budget, test: impl Fn(i64) -> bool) -> Result<Self> {
        budget.foresee(reduction_cost(2.0 * self.width() as f64))?;
        budget.charge(self.size() * self.width() as f64)?;
        let rerolled = self.weight_where(&test);
        let standing = &rerolled + &self.denominator;
        let weigh = |(value, weight)| {
            (value, UBig::from_limbs(weight) * if test(value) { &rerolled } else { &standing })
        };
        Self::weighted(self.entries().map(weigh), budget)?.reduced(budget)
    }

    /// Returns nearly the same chances, over a denominator of about `bits` bits. Every value stays
    /// possible. With `n` values, no set of them has its chance moved by more than `2n / 2^bits`.
    #[doc(hidden)]
    pub fn rounded(&self, bits: usize, budget: &Budget) -> Result<Self> {
        let words = bits as f64 / 64.0 + FACTOR_OVERHEAD_WORDS as f64;
        budget.charge(PASSES_PER_QUOTIENT_WORD * self.size() * words)?;
        let weigh = |(value, weight)| {
            (value, ((UBig::from_limbs(weight) << bits) / &self.denominator).max(UBig::ONE))
        };
        Self::weighted(self.entries().map(weigh), budget)
    }

    /// Returns the same chances over the least denominator, which makes sums of it cheaper. A die
    /// that turns out to be fair is marked so.
    #[doc(hidden)]
    pub fn reduced(&self, budget: &Budget) -> Result<Self> {
        if self.layout == Layout::Flat {
            return Ok(self.clone());
        }
        let mut divisor = self.denominator.clone();
        for (_, weight) in self.entries() {
            if divisor.is_one() {
                break;
            }
            budget.charge(gcd_cost(self.width() as f64))?;
            divisor = divisor.gcd(UBig::from_limbs(weight));
        }
        if matches!(self.values, Values::Run { .. })
            && (1..self.len).all(|index| self.weight(index) == self.weight(0))
        {
            return Ok(Self { values: self.values.clone(), ..Self::flat(0, self.len) });
        }
        if divisor.is_one() {
            return Ok(self.clone());
        }
        Self::weighted(
            self.entries().map(|(value, weight)| (value, UBig::from_limbs(weight) / &divisor)),
            budget,
        )
    }
}
