//! The mean number of rolls: `mean[h] = (1 + Σ p(d)·mean[h − d]) / (1 − p(0))`.

use super::Countdown;
use super::amount::{Amount, exactly_or_nearly};
use crate::approx::Approx;
use crate::budget::{BYTES_PER_WORD, Budget};
use crate::casts::to_usize;
use crate::distribution::Distribution;
use crate::error::Result;
use crate::estimate::Figure;
use dashu_int::UBig;

/// One mean of the dense method costs this, plus its dot product.
const WORK_PER_DENSE_MEAN: f64 = 20.0;
/// A vectorised dot product does this many terms for one unit of work.
const DOT_TERMS_PER_WORK: f64 = 3.0;
/// The work of turning one weight into a floating-point chance.
const WORK_PER_CHANCE: f64 = 30.0;

/// A dot product keeps this many separate sums, which lets the compiler use vectors.
const LANES: usize = 8;
/// The window of means is moved back to the start of its buffer after at least this many steps.
const BLOCK: usize = 4096;

impl Countdown {
    /// Returns the mean number of rolls, or `None` if the goal is never reached.
    pub fn mean_rolls(&self, budget: &Budget) -> Result<Option<Figure>> {
        exactly_or_nearly(
            budget,
            |budget| self.mean_rolls_exactly(budget),
            |budget| self.mean_rolls_nearly(budget),
        )
    }

    /// Works like [`mean_rolls`](Self::mean_rolls), but never falls back on floating point.
    #[doc(hidden)]
    pub fn mean_rolls_exactly(&self, budget: &Budget) -> Result<Option<Figure>> {
        (self.reach() > 0).then(|| self.mean_in::<UBig>(budget)).transpose()
    }

    /// Works like [`mean_rolls`](Self::mean_rolls), but always uses floating point.
    #[doc(hidden)]
    pub fn mean_rolls_nearly(&self, budget: &Budget) -> Result<Option<Figure>> {
        let dense_cost = WORK_PER_DENSE_MEAN + self.reach() as f64 / DOT_TERMS_PER_WORK;
        if self.reach() == 0 {
            Ok(None)
        } else if dense_cost < self.cost(&1.0) {
            self.mean_dense(dense_cost, budget).map(Some)
        } else {
            self.mean_in::<f64>(budget).map(Some)
        }
    }

    fn mean_in<A: Amount>(&self, budget: &Budget) -> Result<Figure> {
        let moving = &self.total - self.still();
        budget.foresee(self.goal as f64 * self.cost(&A::default()))?;
        let unit = A::unit(&moving, self.most_advances(), budget)?;
        let moving = A::weight(moving, &self.total);
        let _held = budget.reserve(BYTES_PER_WORD * self.reach() as f64 * unit.words())?;
        budget.charge(self.goal as f64 * self.cost(&unit))?;
        let weights = self.weights::<A>(budget)?;
        let mut means = vec![A::default(); (self.reach() + 1).next_power_of_two()];
        let ring = means.len() - 1;
        for remaining in 1..=self.goal {
            budget.poll()?;
            let mut sum = weights.short_of(remaining, |left| &means[left & ring]);
            sum.add_product(&weights.total, &unit);
            means[remaining & ring] = sum.over(&moving);
        }
        self.figure(means.swap_remove(self.goal & ring), unit)
    }

    /// Each mean is one dot product of a step's chances with the latest means.
    fn mean_dense(&self, cost: f64, budget: &Budget) -> Result<Figure> {
        let width = self.reach().next_multiple_of(LANES);
        let capacity = width + width.max(BLOCK).min(self.goal);
        let chances = self.steps.len() as f64 * width as f64;
        let _held = budget.reserve(BYTES_PER_WORD * (chances + capacity as f64))?;
        budget.charge(self.goal as f64 * cost + WORK_PER_CHANCE * chances)?;
        let moving = Approx::ratio(&(&self.total - self.still()), &self.total).to_f64();
        let longest_first = |step: &Distribution| {
            let mut chances = vec![0.0; width];
            for outcome in step.outcomes().filter(|outcome| outcome.value() > 0) {
                let chance = outcome.probability().to_f64() / moving;
                // Subnormal numbers are a hundred times slower, and far under the rounding error.
                chances[width - to_usize(outcome.value())] =
                    if chance > 1e-150 { chance } else { 0.0 };
            }
            chances
        };
        let steps: Vec<_> = self.steps.iter().map(longest_first).collect();
        // These means count only the rolls that advance.
        let mut means = Vec::with_capacity(capacity);
        means.resize(width, 0.0);
        for remaining in 1..=self.goal {
            budget.poll()?;
            if means.len() == capacity {
                means.drain(..capacity - width);
            }
            means.push(1.0 + dot(&steps[self.step_at(remaining)], &means[means.len() - width..]));
        }
        self.figure(means[means.len() - 1], moving)
    }
}

fn dot(left: &[f64], right: &[f64]) -> f64 {
    let mut sums = [0.0; LANES];
    for (left, right) in left.as_chunks::<LANES>().0.iter().zip(right.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            sums[lane] += left[lane] * right[lane];
        }
    }
    sums.iter().sum()
}
