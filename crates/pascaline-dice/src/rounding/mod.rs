//! Answers for rolls whose exact weights would pass the budget.
//!
//! Weights are cut to about 64 bits, and the values that are left without a weight are dropped. That
//! is one more way for the computed roll to differ from the real one, so the result is an
//! [`Estimate`] whose doubt is its whole range. Its mean and variance come from closed forms.

mod binomial;
mod kept;
mod kept_mean;
mod table;

use crate::budget::Budget;
use crate::distribution::Distribution;
use crate::error::{Error, Result};
use crate::estimate::{Bounds, Estimate, Moments};
use crate::operation::Operation;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use table::{BITS, Table};

/// Once a roll has to be rounded, each step may use one part in this many of the work that is left
/// to stay exact.
const SHARES_FOR_AN_EXACT_STEP: u64 = 25;

/// The least that a caller accepts when the exact answer is too large.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fallback {
    /// Nothing else will do.
    None,
    /// The chances may be rounded.
    Rounded,
    /// The exact mean and variance will do, without any chance.
    Moments,
}

/// Does the steps that may be too large: exactly if it can, and otherwise as its fallback allows.
#[derive(Debug)]
pub struct Rounder {
    fallback: Fallback,
    /// These are the bits of an `f64`. One thread rounds, but others may hold a reference.
    error: AtomicU64,
    has_tried: AtomicBool,
    has_lost_chances: AtomicBool,
}

impl Rounder {
    fn new(fallback: Fallback) -> Self {
        let (error, has_tried, has_lost_chances) = Default::default();
        Self { fallback, error, has_tried, has_lost_chances }
    }

    /// Returns one that never rounds.
    pub fn exact() -> Self {
        Self::new(Fallback::None)
    }

    /// Runs a job exactly. If that passes the budget, runs it again with the fallback.
    pub fn run<T, E>(
        fallback: Fallback,
        budget: &Budget,
        is_over_budget: impl Fn(&E) -> bool,
        job: impl Fn(&Self, &Budget) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        match job(&Self::exact(), budget) {
            Err(first) if fallback != Fallback::None && is_over_budget(&first) => {
                let rounder = Self::new(fallback);
                // If nothing could be rounded, the first run went further.
                job(&rounder, &budget.with_overtime())
                    .map_err(|second| if rounder.has_tried.load(Relaxed) { second } else { first })
            }
            result => result,
        }
    }

    /// Returns whether it has any fallback.
    pub fn may_round(&self) -> bool {
        self.fallback != Fallback::None
    }

    /// Returns whether any result has had moments alone. Its distribution is then a stand-in, and so
    /// is that of whatever is made from it.
    pub fn has_lost_chances(&self) -> bool {
        self.has_lost_chances.load(Relaxed)
    }

    /// Returns how far the steps since the last call may have moved the chance of any set of values.
    pub fn take_error(&self) -> f64 {
        f64::from_bits(self.error.swap(0, Relaxed))
    }

    pub(crate) fn add_error(&self, error: f64) {
        self.error.store((self.take_error() + error).to_bits(), Relaxed);
    }

    pub(crate) fn exact_or<T>(
        &self,
        budget: &Budget,
        exact: impl FnOnce(&Budget) -> Result<T>,
        rounded: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        if !self.may_round() {
            return exact(budget);
        }
        match exact(&budget.share(SHARES_FOR_AN_EXACT_STEP)) {
            Err(error) if error.is_over_budget() => {
                self.has_tried.store(true, Relaxed);
                rounded()
            }
            result => result,
        }
    }

    /// Builds the estimate of a roll that lies in `range`, from its table if that could be made.
    fn estimate(&self, table: Result<Table>, range: Bounds, moments: Moments) -> Result<Estimate> {
        let distribution = match table {
            Ok(Table { distribution, error }) => {
                // A table that happens to have lost nothing is in doubt all the same.
                self.add_error(error.max(f64::MIN_POSITIVE));
                distribution
            }
            Err(error) if error.is_over_budget() && self.fallback == Fallback::Moments => {
                let (Some(mean), Some(_)) = (&moments.mean, &moments.variance) else {
                    return Err(error);
                };
                self.has_lost_chances.store(true, Relaxed);
                Distribution::constant(mean.floor().try_into().or(Err(Error::Overflow))?)
            }
            Err(error) => return Err(error),
        };
        Ok(Estimate::with_moments(distribution, Some(range), || moments))
    }

    /// Works like [`Estimate::apply`].
    pub fn apply(
        &self,
        left: &Estimate,
        operation: Operation,
        right: &Estimate,
        budget: &Budget,
    ) -> Result<Estimate> {
        let rounded = || {
            let range = left.range().apply(operation, right.range());
            left.check(operation, right)?;
            let table = || {
                let [left, right] =
                    [left, right].map(|it| Table::of(it.distribution(), BITS, budget));
                left?.apply(operation, &right?, BITS, budget)
            };
            self.estimate(table(), range, Moments::of_operation(left, operation, right))
        };
        self.exact_or(budget, |budget| left.apply(operation, right, budget), rounded)
    }

    /// Works like [`Estimate::product_compared`].
    pub fn product_compared(
        &self,
        factors: [&Estimate; 2],
        comparison: crate::Comparison,
        number: i64,
        budget: &Budget,
    ) -> Result<Estimate> {
        let exact = |[left, right]: [&Estimate; 2], budget: &Budget| {
            left.product_compared(right, comparison, number, budget)
        };
        let rounded = || {
            let [left, right] = factors.map(|factor| {
                let table = Table::of(factor.distribution(), BITS, budget);
                let is_unchanged = table.as_ref().is_ok_and(|table| table.error == 0.0);
                match is_unchanged {
                    true => Ok(factor.clone()),
                    false => self.estimate(table, factor.range(), Moments::default()),
                }
            });
            exact([&left?, &right?], budget)
        };
        self.exact_or(budget, |budget| exact(factors, budget), rounded)
    }

    /// Works like [`Estimate::sum_of`].
    pub fn sum_of(&self, die: &Estimate, count: &Estimate, budget: &Budget) -> Result<Estimate> {
        let rounded = || {
            die.check(Operation::Multiply, count)?;
            let table = Table::of(count.distribution(), BITS, budget)
                .and_then(|counts| table::sum_of(die.distribution(), &counts, budget));
            self.estimate(table, count.range() * die.range(), Moments::of_sum(die, count))
        };
        self.exact_or(budget, |budget| die.sum_of(count, budget), rounded)
    }

    /// Rounds the total score of the dice of some ranks, counted from the lowest. It lies in `range`.
    /// The result is `None` if there is no method for these dice.
    pub(crate) fn kept(
        &self,
        (count, die): (u64, &Estimate),
        ranks: Range<u64>,
        score: &dyn Fn(i64) -> i64,
        range: Bounds,
        budget: &Budget,
    ) -> Result<Option<Estimate>> {
        let dice = kept::Dice { count, die: die.distribution().clone(), score };
        let Some(table) = dice.total(ranks.clone(), budget)? else { return Ok(None) };
        let mean = match die.is_exact().then(|| kept_mean::of(&dice, ranks, &budget.half())) {
            Some(Err(error)) if error.is_over_budget() => None,
            mean => mean.transpose()?,
        };
        self.estimate(Ok(table), range, Moments { mean, variance: None }).map(Some)
    }
}

#[cfg(test)]
mod tests;
