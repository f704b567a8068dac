//! The product of two rolls: its table, or its comparison with a number, which needs no table.

use super::transform::BYTES_PER_ENTRY;
use super::{Accumulator, Distribution};
use crate::big::Limbs;
use crate::budget::{BYTES_PER_BIG_INTEGER, BYTES_PER_WORD, Budget};
use crate::error::Result;
use crate::kernels::limbs;
use crate::operation::{Comparison, Operation};
use crate::weights::FACTOR_OVERHEAD_WORDS;
use dashu_int::UBig;
use std::cmp::Ordering;

/// Each value costs this for its two searches, beside the products of its weight.
const WORK_PER_VALUE: f64 = 300.0;
const PRODUCTS_PER_VALUE: f64 = 2.0;

/// If either roll has fewer values than this, the order of the pairs matters little.
const FEWEST_VALUES_FOR_BANDS: usize = if cfg!(test) { 2 } else { 500 };
/// A band has about this many values of the longer roll for each value of the shorter one.
const VALUES_PER_BAND: u64 = if cfg!(test) { 2 } else { 16 };

type Entry<'a> = (i64, &'a [u64]);

/// Visits every pair of values, none of which is under 0, in bands of rising products.
fn each_pair<'a>(
    [short, long]: &[Vec<Entry<'a>>; 2],
    budget: &Budget,
    mut visit: impl FnMut(Entry<'a>, Entry<'a>),
) -> Result<()> {
    let lowest = short[0].0 * long[0].0;
    let highest = short[short.len() - 1].0 * long[long.len() - 1].0;
    let bands = (long.len() as u64).div_ceil(VALUES_PER_BAND);
    let mut rests = vec![&long[..]; short.len()];
    for band in 1..=bands {
        budget.poll()?;
        let end = lowest.saturating_add_unsigned(highest.abs_diff(lowest).div_ceil(bands) * band);
        for (&left, rest) in short.iter().zip(&mut rests) {
            while let [right, later @ ..] = rest
                && left.0 * right.0 <= end
            {
                visit(left, *right);
                *rest = later;
            }
        }
    }
    Ok(())
}

impl Distribution {
    /// A large table is filled band by band, since most of its time would go to waiting for memory.
    pub(super) fn times(&self, other: &Self, budget: &Budget) -> Result<Self> {
        let pairs = self.len as f64 * other.len as f64;
        if self.len.min(other.len) < FEWEST_VALUES_FOR_BANDS || self.min() < 0 || other.min() < 0 {
            return self.combine(other, budget, |left, right| Operation::Multiply.on(left, right));
        }
        Operation::Multiply.on(self.max(), other.max())?;
        budget.charge(self.cost_of_pairs(other))?;
        let _held = budget.reserve(BYTES_PER_ENTRY * (self.len + other.len) as f64)?;
        let rolls = if self.len < other.len { [self, other] } else { [other, self] };
        let rolls = rolls.map(|roll| Vec::from_iter(roll.entries()));
        let mut sums =
            Accumulator::new(pairs, self.joint_denominator(other, budget)?, budget, |note| {
                each_pair(&rolls, budget, |left, right| note(left.0 * right.0))
            })?;
        each_pair(&rolls, budget, |left, right| match sums.at(left.0 * right.0) {
            [sum] => *sum += left.1[0] * right.1[0],
            sum => limbs::add_times(sum, left.1, right.1),
        })?;
        sums.finish(budget)
    }

    /// Returns 1 where `self × other` compares so with `number`, and 0 elsewhere.
    pub(crate) fn product_compared(
        &self,
        other: &Self,
        comparison: Comparison,
        number: i64,
        budget: &Budget,
    ) -> Result<Self> {
        let [own, others] = [self, other].map(|it| (it.width() + FACTOR_OVERHEAD_WORDS) as f64);
        let work = WORK_PER_VALUE + PRODUCTS_PER_VALUE * own * others;
        budget.charge(self.len as f64 * work + other.size())?;
        let bytes = BYTES_PER_BIG_INTEGER + BYTES_PER_WORD * other.width() as f64;
        let _held = budget.reserve(bytes * other.len as f64)?;
        let all = self.joint_denominator(other, budget)?;
        let mut before = vec![UBig::ZERO];
        for index in 0..other.len {
            before.push(&before[index] + UBig::from_limbs(other.weight(index)));
        }
        let mut greater = UBig::ZERO;
        let mut equal = UBig::ZERO;
        for outcome in self.outcomes() {
            budget.poll()?;
            // The products rise with the other value, unless this one is negative.
            let first = if outcome.value() < 0 { Ordering::Greater } else { Ordering::Less };
            let order =
                |value: i64| (i128::from(outcome.value()) * i128::from(value)).cmp(&number.into());
            let start = &before[other.count_while(|value| order(value) == first)];
            let end = &before[other.count_while(|value| order(value) != first.reverse())];
            let weight = outcome.weight();
            equal += &weight * (end - start);
            greater += match first {
                Ordering::Greater => weight * start,
                _ => weight * (&other.denominator - end),
            };
        }
        Self::of_orders(comparison, [equal, greater, all], budget)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{Rng, SeedableRng};

    #[test]
    fn a_product_by_bands_agrees_with_one_made_pair_by_pair() {
        let (mut random, budget) = (rand_chacha::ChaCha8Rng::seed_from_u64(1), Budget::default());
        for _ in 0..200 {
            let [left, right] = [(); 2].map(|()| {
                let (faces, heaviest) =
                    (random.random_range(1..20), 1 << random.random_range(1..64));
                let face = |_| (random.random_range(0..60), random.random_range(1_u64..heaviest));
                Distribution::weighted((0..faces).map(face), &budget).unwrap()
            });
            assert_eq!(
                left.times(&right, &budget),
                left.combine(&right, &budget, |a, b| Ok(a * b))
            );
        }
    }
}
