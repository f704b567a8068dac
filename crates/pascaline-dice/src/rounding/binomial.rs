//! The number of dice that show some of the faces, in floating point.

use crate::approx::Approx;
use crate::budget::Budget;
use crate::casts::whole_part;
use crate::error::Result;
use dashu_int::UBig;
use std::ops::RangeInclusive;

/// A count leaves its likely range on one side with a chance under this, which is e^-46.
pub(super) const UNLIKELY: f64 = 1.1e-20;
const LOG_OF_UNLIKELY: f64 = 46.0;
const WORK_PER_COUNT: f64 = 8.0;
/// Each step away from the mode rounds this many times, with the division by the total.
const ROUNDINGS_PER_STEP: f64 = 8.0;

#[derive(Clone, Copy)]
pub(super) struct Binomial {
    pub dice: u64,
    hit: f64,
    miss: f64,
}

impl Binomial {
    /// Each die is a hit with a chance of `hits / all`.
    pub(super) fn new(dice: u64, hits: &UBig, all: &UBig) -> Self {
        let [hit, miss] = [hits, &(all - hits)].map(|ways| Approx::ratio(ways, all).to_f64());
        Self { dice, hit, miss }
    }

    pub(super) fn with_dice(self, dice: u64) -> Self {
        Self { dice, ..self }
    }

    /// Returns the counts that Bernstein's inequality does not make [`UNLIKELY`].
    pub(super) fn likely(self) -> RangeInclusive<u64> {
        let mean = self.dice as f64 * self.hit;
        let variance = mean * self.miss;
        if variance == 0.0 {
            let count = if self.hit == 0.0 { 0 } else { self.dice };
            return count..=count;
        }
        let reach = (2.0 * variance * LOG_OF_UNLIKELY).sqrt() + LOG_OF_UNLIKELY * 2.0 / 3.0;
        whole_part(mean - reach)..=whole_part(mean + reach + 1.0).min(self.dice)
    }

    /// Returns the chance of each likely count, from the ratios of neighbours.
    pub(super) fn chances(self, budget: &Budget) -> Result<Vec<(u64, f64)>> {
        let (first, last) = self.likely().into_inner();
        budget.charge(WORK_PER_COUNT * (last - first + 1) as f64)?;
        let _held = budget.reserve(size_of::<(u64, f64)>() as f64 * (last - first + 1) as f64)?;
        let mode = whole_part((self.dice as f64 + 1.0) * self.hit).clamp(first, last);
        let rise =
            |from: u64| (self.dice - from) as f64 * self.hit / ((from + 1) as f64 * self.miss);
        let mut chances = vec![(mode, 1.0)];
        for count in (first..mode).rev() {
            chances.push((count, chances[chances.len() - 1].1 / rise(count)));
        }
        chances.reverse();
        for count in mode..last {
            chances.push((count + 1, chances[chances.len() - 1].1 * rise(count)));
        }
        let total: f64 = chances.iter().map(|(_, chance)| chance).sum();
        chances.iter_mut().for_each(|(_, chance)| *chance /= total);
        Ok(chances)
    }

    pub(super) fn chance_of_at_most(self, most: u64, budget: &Budget) -> Result<f64> {
        Ok(match self.likely() {
            likely if most < *likely.start() => 0.0,
            likely if most >= *likely.end() => 1.0,
            _ => self.chances(budget)?.iter().filter(|it| it.0 <= most).map(|it| it.1).sum(),
        })
    }

    /// Bounds the error of any sum of its chances, and of those of fewer dice.
    pub(super) fn error(self) -> f64 {
        let steps = self.likely().end() - self.likely().start();
        ROUNDINGS_PER_STEP * f64::EPSILON * (steps + 1) as f64 + 2.0 * UNLIKELY
    }
}
