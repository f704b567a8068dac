//! New distributions from functions of old ones, and from choices between them.

use super::{Accumulator, Distribution, Layout, Values, common_multiple};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::kernels::limbs;
use crate::weights::{reduction_cost, width_for};
use dashu_int::UBig;
use dashu_int::ops::Gcd;

impl Distribution {
    /// The distribution of a function of the value. It is called several times for each.
    pub fn map(&self, budget: &Budget, function: impl Fn(i64) -> Result<i64>) -> Result<Self> {
        self.combine(&Self::constant(0), budget, |value, _| function(value))
    }

    /// The distribution of a function of this roll and another, independent one. It is called
    /// several times for each pair of values.
    pub fn combine(
        &self,
        other: &Self,
        budget: &Budget,
        function: impl Fn(i64, i64) -> Result<i64>,
    ) -> Result<Self> {
        let pairs = self.len as f64 * other.len as f64;
        budget.charge(pairs * (10.0 + self.width() as f64 * other.width() as f64))?;
        let _held = budget.reserve(24.0 * other.len as f64)?;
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

    /// `factor × value + offset`, sharing the weights.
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

    /// One of the parts, picked with a chance in proportion to its weight.
    pub fn mixture(parts: &[(UBig, Self)], budget: &Budget) -> Result<Self> {
        let parts: Vec<_> = parts.iter().filter(|(weight, _)| !weight.is_zero()).collect();
        if let [(_, only)] = parts[..] {
            return Ok(only.clone());
        }
        let common = common_multiple(parts.iter().map(|(_, part)| &part.denominator), budget)?;
        let denominator = parts.iter().map(|(weight, _)| weight).sum::<UBig>() * &common;
        let width = width_for(&denominator) as f64;
        let products = |part: &Self| {
            (part.len as f64 + 2.0)
                * (part.width() as f64 + 2.0)
                * (width - part.width() as f64 + 3.0)
        };
        budget.foresee(reduction_cost(width))?;
        budget.charge(parts.iter().map(|(_, part)| products(part) + 100.0).sum())?;
        let count = parts.iter().map(|(_, part)| part.len as f64).sum();
        let mut sums = Accumulator::new(count, denominator, budget, |note| {
            parts.iter().flat_map(|(_, part)| part.entries()).for_each(|(value, _)| note(value));
            Ok(())
        })?;
        for (weight, part) in parts {
            budget.poll()?;
            let factor = &common / &part.denominator * weight;
            part.entries().for_each(|(value, weight)| {
                limbs::add_times(sums.at(value), weight, factor.as_words())
            });
        }
        sums.finish(budget)
    }

    /// The weight of the values that pass a test.
    pub(crate) fn weight_where(&self, test: impl Fn(i64) -> bool) -> UBig {
        let mut sum = vec![0; self.width()];
        self.entries()
            .filter(|&(value, _)| test(value))
            .for_each(|(_, weight)| limbs::add(&mut sum, weight));
        UBig::from_words(&sum)
    }

    /// The roll made again until it passes a test. [`Error::NoFaces`] if it never does.
    pub fn given(&self, budget: &Budget, test: impl Fn(i64) -> bool) -> Result<Self> {
        budget.charge(self.size())?;
        let passing = self.entries().filter(|&(value, _)| test(value));
        Self::weighted(passing.map(|(value, weight)| (value, UBig::from_words(weight))), budget)?
            .reduced(budget)
    }

    /// The roll made a second time if it passes a test; the second one stands.
    #[doc(hidden)]
    pub fn rerolled_once(&self, budget: &Budget, test: impl Fn(i64) -> bool) -> Result<Self> {
        budget.foresee(reduction_cost(2.0 * self.width() as f64))?;
        budget.charge(self.size() * self.width() as f64)?;
        let rerolled = self.weight_where(&test);
        let standing = &rerolled + &self.denominator;
        let weigh = |(value, weight)| {
            (value, UBig::from_words(weight) * if test(value) { &rerolled } else { &standing })
        };
        Self::weighted(self.entries().map(weigh), budget)?.reduced(budget)
    }

    /// Nearly the same chances, over a denominator of about `bits` bits. Every value stays possible.
    /// With `n` values, no set of them has its chance moved by more than `2n / 2^bits`.
    #[doc(hidden)]
    pub fn rounded(&self, bits: usize, budget: &Budget) -> Result<Self> {
        let words = bits as f64 / 64.0 + 2.0;
        budget.charge(3.0 * self.size() * words)?;
        let weigh = |(value, weight)| {
            (value, ((UBig::from_words(weight) << bits) / &self.denominator).max(UBig::ONE))
        };
        Self::weighted(self.entries().map(weigh), budget)
    }

    /// The same chances over the least denominator, which makes sums of it cheaper. A die that
    /// turns out to be fair is marked so.
    pub(crate) fn reduced(&self, budget: &Budget) -> Result<Self> {
        if self.layout == Layout::Flat {
            return Ok(self.clone());
        }
        let mut divisor = self.denominator.clone();
        for (_, weight) in self.entries() {
            if divisor.is_one() {
                break;
            }
            budget.charge(reduction_cost(self.width() as f64) / 4.0)?;
            divisor = divisor.gcd(UBig::from_words(weight));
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
            self.entries().map(|(value, weight)| (value, UBig::from_words(weight) / &divisor)),
            budget,
        )
    }
}
