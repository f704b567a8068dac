//! A long duel, in floating point, from each side's own law of the rolls that it needs.
//!
//! Only the totals that are not negligible are kept, and they span the square root of the goal. So
//! do the rolls on which the goal can be reached, and squaring leaps over those before them. The
//! work then grows as the goal does.

use super::Countdown;
use crate::approx::Approx;
use crate::budget::{BYTES_PER_WORD, Budget};
use crate::casts::to_usize;
use crate::error::Result;

/// A chance under `negligible` is dropped. Its natural logarithm is over `-depth`.
#[derive(Clone, Copy)]
pub(super) struct Precision {
    negligible: f64,
    depth: f64,
}

impl Precision {
    /// The product of two chances that are kept never leaves the range of a double.
    pub(super) const ALL: [Self; 2] =
        [Self { negligible: 1e-30, depth: 70.0 }, Self { negligible: 1e-140, depth: 323.0 }];

    /// A result over this has lost none of its first twelve digits to what was dropped.
    pub(super) fn smallest_result(self) -> f64 {
        1e18 * self.negligible
    }
}

/// The chances of consecutive whole numbers.
struct Band {
    lowest: usize,
    chances: Vec<f64>,
}

impl Band {
    fn plus(&self, other: &Self, precision: Precision, budget: &Budget) -> Result<Self> {
        let length = self.chances.len() + other.chances.len();
        budget.reserve(2.0 * BYTES_PER_WORD * length as f64)?;
        budget.charge((self.chances.len() as f64 + 10.0) * (other.chances.len() as f64 + 10.0))?;
        let mut sums = vec![0.0; length];
        for (shift, chance) in other.chances.iter().enumerate().filter(|(_, it)| **it > 0.0) {
            budget.poll()?;
            sums[shift..].iter_mut().zip(&self.chances).for_each(|(sum, own)| *sum += chance * own);
        }
        sums.iter_mut().filter(|sum| **sum < precision.negligible).for_each(|sum| *sum = 0.0);
        sums.truncate(sums.iter().rposition(|&sum| sum > 0.0).map_or(0, |last| last + 1));
        let first = sums.iter().position(|&sum| sum > 0.0).unwrap_or(0);
        Ok(Self { lowest: self.lowest + other.lowest + first, chances: sums.split_off(first) })
    }

    fn times(&self, count: usize, precision: Precision, budget: &Budget) -> Result<Self> {
        if count == 0 {
            return Ok(Self { lowest: 0, chances: vec![1.0] });
        }
        let half = self.times(count / 2, precision, budget)?;
        let even = half.plus(&half, precision, budget)?;
        if count.is_multiple_of(2) { Ok(even) } else { even.plus(self, precision, budget) }
    }

    /// Returns the chance that this is under another, which is independent, or also equal to it.
    fn is_under(&self, other: &Self, or_equal: bool) -> f64 {
        let mut from_here_on = other.chances.clone();
        for index in (1..from_here_on.len()).rev() {
            from_here_on[index - 1] += from_here_on[index];
        }
        let at_least = |value: usize| from_here_on.get(value.saturating_sub(other.lowest));
        let values = self.lowest + usize::from(!or_equal)..;
        values.zip(&self.chances).filter_map(|(value, own)| Some(own * at_least(value)?)).sum()
    }
}

impl Countdown {
    /// Returns how many rolls are all but sure to fall short, by Bernstein's inequality.
    fn rolls_in_vain(&self, precision: Precision) -> usize {
        let step = &self.steps[0];
        let [mean, variance] = [step.mean(), step.variance()].map(|it| Approx::from(&it).to_f64());
        let falls_short = |rolls: usize| {
            let gap = self.goal as f64 - rolls as f64 * mean;
            let spread = 2.0 * (rolls as f64 * variance + self.reach() as f64 * gap / 3.0);
            gap > 0.0 && gap * gap > precision.depth * spread
        };
        let with_bit = |rolls: usize, bit: u32| {
            if falls_short(rolls | 1_usize << bit) { rolls | 1_usize << bit } else { rolls }
        };
        (0..30).rev().fold(0, with_bit)
    }

    fn rolls_needed(&self, precision: Precision, budget: &Budget) -> Result<Band> {
        let mut step = Band { lowest: 0, chances: vec![0.0; self.reach() + 1] };
        for outcome in self.steps[0].outcomes() {
            step.chances[to_usize(outcome.value())] = outcome.probability().to_f64();
        }
        let in_vain = self.rolls_in_vain(precision);
        let mut totals = step.times(in_vain, precision, budget)?;
        let mut needed = Band { lowest: in_vain + 1, chances: Vec::new() };
        while !totals.chances.is_empty() {
            totals = totals.plus(&step, precision, budget)?;
            let short = self.goal.saturating_sub(totals.lowest).min(totals.chances.len());
            needed.chances.push(totals.chances.drain(short..).sum());
        }
        Ok(needed)
    }
}

/// Returns each side's chance of winning, when the first rolls first. Each must have a single step.
pub(super) fn chances(
    sides: [&Countdown; 2],
    precision: Precision,
    budget: &Budget,
) -> Result<[f64; 2]> {
    let first = sides[0].rolls_needed(precision, budget)?;
    let second = sides[1].rolls_needed(precision, budget)?;
    let wins = [first.is_under(&second, true), second.is_under(&first, false)];
    // This takes out the rounding of a step's chances, which all the rolls have repeated. The sum
    // of no chance is a negative zero.
    Ok(wins.map(|chance| 0.0 + chance / (wins[0] + wins[1])))
}
