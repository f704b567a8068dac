//! Distributions that know where an explosion cut short may have made them wrong.
//!
//! Picture the real roll and the computed one made with the same dice. They differ only when some
//! die is cut short. The *doubt* is an interval that holds both results whenever they differ, so a
//! range of values that holds all of the doubt, or none of it, has its exact chance. Each
//! operation carries the doubt along by interval arithmetic, and it vanishes if it shrinks to one
//! number: `d6! >= 6` is 1 whenever the die is cut, and so is exact.

mod bounds;
mod moments;

pub(crate) use bounds::{Bounds, hull_of};
pub(crate) use moments::Moments;

use crate::budget::Budget;
use crate::casts::nearest_i64;
use crate::distribution::Distribution;
use crate::error::{Error, Result};
use crate::operation::{Comparison, Operation};
use crate::weights::{gcd_cost, reduction_cost};
use dashu_int::UBig;
use dashu_ratio::RBig;
use std::ops::RangeBounds;

/// Carrying an exact mean through an operation costs this, beside its arithmetic.
const WORK_PER_MEAN: f64 = 500.0;
/// Each number of dice that a rolled count can give costs this, beside its sum.
const WORK_PER_COUNT: u64 = 200;
/// What one part of a mixture takes in a list, beside its weights.
const BYTES_PER_PART: f64 = 200.0;

/// A chance or a statistic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    /// This is the true figure if `is_exact`, and otherwise it is close to it.
    pub value: RBig,
    /// This is true if no cut explosion and no rounding can have moved the figure.
    pub is_exact: bool,
}

impl From<RBig> for Figure {
    fn from(value: RBig) -> Self {
        Self { value, is_exact: true }
    }
}

/// A distribution, and which of its figures are exact. All are, unless dice explode without limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Estimate {
    distribution: Distribution,
    doubt: Option<Bounds>,
    /// What is known of the real roll despite the doubt.
    moments: Option<Box<Moments>>,
}

impl From<Distribution> for Estimate {
    fn from(distribution: Distribution) -> Self {
        Self { distribution, doubt: None, moments: None }
    }
}

impl From<i64> for Estimate {
    fn from(value: i64) -> Self {
        Distribution::constant(value).into()
    }
}

impl Estimate {
    /// Builds an estimate with the given doubt. `real_mean` is only called if there is doubt.
    pub(crate) fn doubting(
        distribution: Distribution,
        doubt: Option<Bounds>,
        real_mean: impl FnOnce() -> Option<RBig>,
    ) -> Self {
        Self::with_moments(distribution, doubt, || Moments { mean: real_mean(), variance: None })
    }

    /// Works like [`doubting`](Self::doubting), for a roll whose variance may be known too.
    pub(crate) fn with_moments(
        distribution: Distribution,
        doubt: Option<Bounds>,
        moments: impl FnOnce() -> Moments,
    ) -> Self {
        let doubt = doubt.and_then(Bounds::if_wide);
        Self { distribution, doubt, moments: doubt.map(|_| moments()).and_then(Moments::if_any) }
    }

    /// Gives a roll that is in doubt its real variance.
    #[doc(hidden)]
    pub fn with_variance(self, variance: Option<RBig>) -> Self {
        Self { moments: Moments { mean: self.real_mean().cloned(), variance }.if_any(), ..self }
    }

    /// Builds a roll that was cut short. Its real value lies between `ends`, which may be unknown,
    /// and `distribution` stands in for it.
    #[doc(hidden)]
    pub fn cut(distribution: Distribution, ends: [Option<i64>; 2], mean: Option<RBig>) -> Self {
        let low = ends[0].map_or(i128::MIN, i128::from);
        let high = ends[1].map_or(i128::MAX, i128::from);
        Self::doubting(distribution, Some(Bounds::new(low, high)), || mean)
    }

    /// Builds the estimate for one value of a roll whose doubt is `doubt`.
    pub(crate) fn value_within(value: i64, doubt: Option<Bounds>) -> Self {
        Self::doubting(
            Distribution::constant(value),
            doubt.filter(|doubt| doubt.contains(value)),
            || None,
        )
    }

    /// Returns the ends that [`cut`](Self::cut) would need to build it again, unless it is exact.
    #[doc(hidden)]
    pub fn ends_of_doubt(&self) -> Option<[Option<i64>; 2]> {
        self.doubt.map(|doubt| [doubt.low, doubt.high].map(|end| end.try_into().ok()))
    }

    pub(crate) fn doubt(&self) -> Option<Bounds> {
        self.doubt
    }

    /// Returns an interval that holds every real and every computed value.
    pub(crate) fn range(&self) -> Bounds {
        let computed = Bounds::new(self.distribution.min(), self.distribution.max());
        self.doubt.map_or(computed, |doubt| doubt.hull(computed))
    }

    fn real_mean(&self) -> Option<&RBig> {
        self.moments.as_ref()?.mean.as_ref()
    }

    fn real_variance(&self) -> Option<&RBig> {
        self.moments.as_ref()?.variance.as_ref()
    }

    fn exact_mean(&self) -> Option<RBig> {
        if self.is_exact() { Some(self.distribution.mean()) } else { self.real_mean().cloned() }
    }

    /// Puts the whole range in doubt, so that only the chance of all of it is exact. This is for a
    /// roll that was mixed by inexact chances.
    #[doc(hidden)]
    pub fn in_doubt(self) -> Self {
        let range = self.range();
        Self::doubting(self.distribution, Some(range), || None)
    }

    /// Works like [`in_doubt`](Self::in_doubt), for a roll whose real value may also be any count
    /// that it does not list.
    #[doc(hidden)]
    pub fn in_doubt_as_a_count(self) -> Self {
        let range = self.range().hull(Bounds::ANY_COUNT);
        Self::doubting(self.distribution, Some(range), || None)
    }

    /// Returns the distribution as computed, where the last roll of a die cut short stands.
    pub fn distribution(&self) -> &Distribution {
        &self.distribution
    }

    /// Returns whether the whole distribution is exact.
    pub fn is_exact(&self) -> bool {
        self.doubt.is_none()
    }

    /// Returns a number that no value is under, or `None` if no such bound is known.
    pub fn min(&self) -> Option<i64> {
        self.range().low.try_into().ok()
    }

    /// Returns a number that no value is over, or `None` if no such bound is known.
    pub fn max(&self) -> Option<i64> {
        self.range().high.try_into().ok()
    }

    /// Returns the expected value.
    pub fn mean(&self) -> Figure {
        self.exact_mean().map_or_else(
            || Figure { value: self.distribution.mean(), is_exact: false },
            Figure::from,
        )
    }

    /// Returns the mean of the squared distance from the mean.
    pub fn variance(&self) -> Figure {
        self.real_variance().cloned().map_or_else(
            || Figure { value: self.distribution.variance(), is_exact: self.is_exact() },
            Figure::from,
        )
    }

    /// Returns the chance of a range of values.
    pub fn chance(&self, values: impl RangeBounds<i64>) -> Figure {
        Figure {
            is_exact: self.is_exact_for((values.start_bound(), values.end_bound())),
            value: self.distribution.chance(values),
        }
    }

    /// Returns whether the chance of a range of values is exact.
    pub fn is_exact_for(&self, values: impl RangeBounds<i64>) -> bool {
        let (Some(doubt), Some((low, high))) = (self.doubt, crate::faces::ends(&values)) else {
            return true;
        };
        let (first, last) = (nearest_i64(doubt.low), nearest_i64(doubt.high));
        last < low || high < first || (low <= first && last <= high)
    }

    /// Returns the result of an operation on this and another, independent roll.
    pub fn apply(&self, operation: Operation, other: &Self, budget: &Budget) -> Result<Self> {
        let distribution = self.distribution.apply(operation, &other.distribution, budget)?;
        if self.is_exact() && other.is_exact() {
            return Ok(distribution.into());
        }
        self.check(operation, other)?;
        budget.charge(self.mean_cost() + other.mean_cost())?;
        let doubt = self.doubt_of(operation, other);
        // A floor under the whole doubt changes no doubtful value, so it moves the real and the
        // computed mean by the same amount.
        let is_a_floor = operation == Operation::Max
            && other.is_exact()
            && self.doubt.is_some_and(|doubt| other.range().high <= doubt.low);
        if is_a_floor {
            return Ok(Self::doubting(distribution.clone(), doubt, || {
                Some(self.exact_mean()? - self.distribution.mean() + distribution.mean())
            }));
        }
        Ok(Self::with_moments(distribution, doubt, || {
            Moments::of_operation(self, operation, other)
        }))
    }

    /// Fails if an operation would at the ends of the two tables, or if its divisor can be zero.
    pub(crate) fn check(&self, operation: Operation, other: &Self) -> Result<()> {
        if matches!(operation, Operation::Divide(_)) {
            let has_zero = !other.distribution.weight_of(0..=0).is_zero();
            if has_zero || other.doubt.is_some_and(|doubt| doubt.contains(0)) {
                return Err(Error::DivisionByZero);
            }
        }
        for left in [self.distribution.min(), self.distribution.max()] {
            operation.on(left, other.distribution.min())?;
            operation.on(left, other.distribution.max())?;
        }
        Ok(())
    }

    fn doubt_of(&self, operation: Operation, other: &Self) -> Option<Bounds> {
        hull_of([
            self.doubt.and_then(|doubt| doubt.apply(operation, other.range()).if_wide()),
            other.doubt.and_then(|doubt| self.range().apply(operation, doubt).if_wide()),
        ])
    }

    /// Returns 1 where the product of this and another, independent roll compares so with `number`,
    /// and 0 elsewhere. Unlike [`apply`](Self::apply), it does not go through every pair of values.
    pub(crate) fn product_compared(
        &self,
        other: &Self,
        comparison: Comparison,
        number: i64,
        budget: &Budget,
    ) -> Result<Self> {
        self.check(Operation::Multiply, other)?;
        let truth =
            self.distribution.product_compared(&other.distribution, comparison, number, budget)?;
        let compare =
            |doubt: Bounds| doubt.apply(Operation::Compare(comparison), Bounds::point(number));
        Ok(Self::doubting(truth, self.doubt_of(Operation::Multiply, other).map(compare), || None))
    }

    fn mean_cost(&self) -> f64 {
        let walk = if self.is_exact() { self.distribution.size() } else { 0.0 };
        WORK_PER_MEAN + walk + gcd_cost(self.distribution.width() as f64)
    }

    /// Returns the distance from zero.
    #[doc(hidden)]
    pub fn abs(&self, budget: &Budget) -> Result<Self> {
        self.map(
            budget,
            |value| value.checked_abs().ok_or(Error::Overflow),
            |doubt| doubt.through([0].into_iter(), i128::abs),
        )
    }

    /// Applies `function` to the value. `on_bounds` must bound its results over an interval.
    pub(crate) fn map(
        &self,
        budget: &Budget,
        function: impl Fn(i64) -> Result<i64>,
        on_bounds: impl Fn(Bounds) -> Bounds,
    ) -> Result<Self> {
        Ok(Self::doubting(
            self.distribution.map(budget, function)?,
            self.doubt.map(on_bounds),
            || None,
        ))
    }

    /// Returns the sum of independent rolls of this one, whose number is itself rolled once.
    pub fn sum_of(&self, count: &Self, budget: &Budget) -> Result<Self> {
        let counts = count.range();
        if counts.low < 0 {
            return Err(Error::NegativeCount);
        }
        // The highest count goes first, so that a sum that is too large is refused first.
        let sums = count.distribution.outcomes().rev().map(|outcome| {
            budget.spend(WORK_PER_COUNT)?;
            Ok((outcome.weight(), self.distribution.sum_of(outcome.value() as u64, budget)?))
        });
        let _held = budget.reserve(BYTES_PER_PART * count.distribution.slots() as f64)?;
        let distribution = Distribution::mixture(&sums.collect::<Result<Vec<_>>>()?, budget)?;
        let doubt = hull_of([
            self.doubt.and_then(|doubt| doubt_of_sum(doubt, self.range(), counts)),
            count.doubt.and_then(|doubt| (doubt * self.range()).if_wide()),
        ]);
        Ok(Self::with_moments(distribution, doubt, || Moments::of_sum(self, count)))
    }

    /// Mixes the parts, each of which is picked with a chance in proportion to its weight.
    pub fn mixture(parts: &[(UBig, Self)], budget: &Budget) -> Result<Self> {
        let parts: Vec<_> = parts.iter().filter(|(weight, _)| !weight.is_zero()).collect();
        let _held = budget.reserve(BYTES_PER_PART * parts.len() as f64)?;
        let computed: Vec<_> = parts
            .iter()
            .map(|(weight, part)| (weight.clone(), part.distribution.clone()))
            .collect();
        let distribution = Distribution::mixture(&computed, budget)?;
        let doubt = hull_of(parts.iter().map(|(_, part)| part.doubt));
        let has_mean = doubt.is_some()
            && parts.iter().all(|(_, part)| part.is_exact() || part.real_mean().is_some());
        if has_mean {
            budget.charge(
                parts
                    .iter()
                    .map(|(_, part)| part.mean_cost() + reduction_cost(distribution.width() as f64))
                    .sum(),
            )?;
        }
        Ok(Self::doubting(distribution, doubt, || {
            if !has_mean {
                return None;
            }
            let sum = parts.iter().try_fold(RBig::ZERO, |sum, (weight, part)| {
                Some(sum + part.exact_mean()? * weight)
            })?;
            Some(sum / parts.iter().map(|(weight, _)| weight).sum::<UBig>())
        }))
    }

    /// Returns each value with its weight, so that the caller can compute a result for each and mix
    /// the results.
    #[doc(hidden)]
    pub fn cases(&self) -> impl Iterator<Item = (UBig, Self)> {
        self.distribution
            .outcomes()
            .map(|outcome| (outcome.weight(), Self::value_within(outcome.value(), self.doubt)))
    }

    /// Returns a roll that is 1 where this is not 0, and 0 where it is.
    #[doc(hidden)]
    pub fn truth(&self, budget: &Budget) -> Result<Self> {
        self.apply(Operation::Compare(Comparison::NotEqual), &0.into(), budget)
    }

    /// Returns a roll that is `then` where this is not 0, and `otherwise` where it is.
    #[doc(hidden)]
    pub fn choose(&self, then: Self, otherwise: Self, budget: &Budget) -> Result<Self> {
        let truth = self.truth(budget)?;
        let either = then.range().hull(otherwise.range());
        let parts = [
            (truth.distribution.weight_of(1..), then),
            (truth.distribution.weight_of(..1), otherwise),
        ];
        let mixed = Self::mixture(&parts, budget)?;
        Ok(if truth.is_exact() {
            mixed
        } else {
            Self::doubting(mixed.distribution, Some(either), || None)
        })
    }
}

/// If a sum of `count` terms is wrong, one of them is in doubt and the others are anywhere.
pub(crate) fn doubt_of_sum(doubt: Bounds, term: Bounds, count: Bounds) -> Option<Bounds> {
    let others = (count.high > 0).then(|| Bounds::new((count.low - 1).max(0), count.high - 1))?;
    Some(doubt.if_wide()? + others * term)
}
