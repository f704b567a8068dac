//! The sum of many rolls of one die.

use super::{Distribution, Layout};
use crate::big::Limbs;
use crate::budget::Budget;
use crate::casts::{to_usize, whole_part};
use crate::error::{Error, Result};
use crate::kernels::convolution;
use crate::kernels::recurrence::{FairDice, Recurrence, WORK_PER_TERM};
use crate::weights::{Weights, checked_power, width_for, width_of_power};
use dashu_int::UBig;

/// A die is sparse if it has fewer faces than this, and its sums fill less than one place in
/// [`SPARSE_SPAN_PER_SUM`] of their span.
const SPARSE_FACES: usize = 30;
const SPARSE_SPAN_PER_SUM: f64 = 50.0;
/// Repeated squaring costs about this many times its last product.
const SQUARING_COST_FACTOR: f64 = 2.0;
/// Miller's recurrence is only used under this many outcomes, so that its factors cannot overflow.
const MOST_RECURRENCE_OUTCOMES: f64 = 1e12;

impl Distribution {
    /// Returns the sum of `count` independent rolls of this one.
    pub fn sum_of(&self, count: u64, budget: &Budget) -> Result<Self> {
        let times = |value: i64| {
            i64::try_from(i128::from(value) * i128::from(count)).map_err(|_| Error::Overflow)
        };
        if count == 1 {
            return Ok(self.clone());
        }
        if count == 0 || self.len == 1 {
            return times(self.min()).map(Self::constant);
        }
        let die = self.reduced(budget)?;
        let step = die.step();
        let width = width_of_power(&die.denominator, count);
        let len = (die.spread(step) - 1.0) * count as f64 + 1.0;
        // Few faces far apart reach fewer sums than their span holds.
        let sums = (1..die.len.min(SPARSE_FACES))
            .fold(1.0, |sums, face| sums * (count as f64 + face as f64) / face as f64);
        let is_sparse = die.len < SPARSE_FACES && SPARSE_SPAN_PER_SUM * sums < len;
        budget.foresee(if is_sparse { sums } else { len.min(sums) } * width)?;
        // Every total fits in 64 bits if the highest and the lowest do.
        times(self.max())?;
        let first = times(self.min())?;
        if !die.fair_dice.is_empty() {
            let dice = die
                .fair_dice
                .iter()
                .map(|kind| FairDice { count: kind.count * count, ..*kind })
                .collect();
            return Self::of_fair_dice(
                dice,
                first.into(),
                step,
                checked_power(&die.denominator, count, budget)?,
                budget,
            );
        }
        let by_recurrence = len * die.len as f64 * (width + WORK_PER_TERM);
        if !is_sparse
            && die.width() == 1
            && len < MOST_RECURRENCE_OUTCOMES
            && by_recurrence < SQUARING_COST_FACTOR * convolution::kronecker_cost(len, width)
        {
            return die.by_miller(count, first, step, whole_part(len), budget);
        }
        if is_sparse {
            return (1..count).try_fold(die.clone(), |sum, _| sum.plus(&die, budget));
        }
        (0..count.ilog2()).rev().try_fold(die.clone(), |sum, bit| {
            let doubled = sum.plus(&sum, budget)?;
            if count >> bit & 1 == 1 { doubled.plus(&die, budget) } else { Ok(doubled) }
        })
    }

    /// Starts from the lighter end, whose weight is often 1, which saves a division.
    fn by_miller(
        &self,
        count: u64,
        first: i64,
        step: u64,
        len: u64,
        budget: &Budget,
    ) -> Result<Self> {
        let mut die: Vec<_> = self.placed(step).map(|(index, weight)| (index, weight[0])).collect();
        let (last, last_weight) = die[die.len() - 1];
        let flipped: Vec<_> =
            die.iter().rev().map(|&(index, weight)| (last - index, weight)).collect();
        let mut layout = Layout::Forwards;
        let mut stored = len;
        if flipped == die {
            layout = Layout::Palindrome;
            stored = len.div_ceil(2);
        } else if last_weight < die[0].1 {
            layout = Layout::Backwards;
            die = flipped;
        }
        let denominator = checked_power(&self.denominator, count, budget)?;
        let mut weights = Weights::long_zeros(stored, width_for(&denominator), budget)?;
        weights.set(0, &UBig::from(die[0].1).pow(to_usize(count)).limbs());
        Recurrence::of_power(&die, count).extend(&mut weights, budget)?;
        Self::run(first.into(), step, to_usize(len), weights, layout, denominator)
    }
}
