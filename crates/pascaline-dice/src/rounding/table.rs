//! Distributions with short weights, and how far each may be from the real one.

use crate::approx::Approx;
use crate::budget::Budget;
use crate::casts::to_usize;
use crate::distribution::Distribution;
use crate::error::Result;
use crate::kernels::convolution::kronecker_cost;
use crate::operation::Operation;
use dashu_int::UBig;
use dashu_int::ops::BitTest;
use std::collections::BTreeMap;

/// Weights of this many bits fit in a word, and their products in two.
pub(super) const BITS: usize = 63;
/// Rounding a weight costs this, and this for each word of its denominator.
const WORK_PER_WEIGHT: f64 = 100.0;
const WORK_PER_WEIGHT_WORD: f64 = 10.0;
/// The rounded table of a long sum spans about this many standard deviations.
const DEVIATIONS_KEPT: f64 = 16.0;
/// The words of a product's weights, times the cost of all the squarings over that of the last.
const WORDS_OF_ALL_SQUARINGS: f64 = 8.0;

#[derive(Clone)]
pub(super) struct Table {
    pub distribution: Distribution,
    /// No set of values has its chance off by more than this.
    pub error: f64,
}

impl Table {
    /// Rounds the chances down to multiples of `1 / 2^bits`. The error is the chance that is lost.
    pub(super) fn of(exact: &Distribution, bits: usize, budget: &Budget) -> Result<Self> {
        let all = exact.denominator();
        if all.bit_len() <= bits + 1 {
            return Ok(Self { distribution: exact.clone(), error: 0.0 });
        }
        let work = WORK_PER_WEIGHT + WORK_PER_WEIGHT_WORD * exact.width() as f64;
        budget.charge(work * exact.slots() as f64)?;
        let weights = exact.outcomes().map(|it| (it.value(), (it.weight() << bits) / all));
        let mut kept = UBig::ZERO;
        let weights = weights.inspect(|(_, weight)| kept += weight);
        let distribution = Distribution::weighted(weights, budget)?;
        let whole = UBig::ONE << bits;
        Ok(Self { distribution, error: Approx::ratio(&(&whole - kept), &whole).to_f64() })
    }

    pub(super) fn constant(value: i64) -> Self {
        Self { distribution: Distribution::constant(value), error: 0.0 }
    }

    pub(super) fn less_sure_by(self, error: f64) -> Self {
        Self { error: self.error + error, ..self }
    }

    pub(super) fn apply(
        &self,
        operation: Operation,
        other: &Self,
        bits: usize,
        budget: &Budget,
    ) -> Result<Self> {
        let result = self.distribution.apply(operation, &other.distribution, budget)?;
        Ok(Self::of(&result, bits, budget)?.less_sure_by(self.error + other.error))
    }

    pub(super) fn plus(&self, other: &Self, budget: &Budget) -> Result<Self> {
        self.apply(Operation::Add, other, BITS, budget)
    }

    pub(super) fn mixture(parts: Vec<(UBig, Self)>, budget: &Budget) -> Result<Self> {
        let error = parts.iter().map(|(_, part)| part.error).fold(0.0, f64::max);
        let parts = Vec::from_iter(parts.into_iter().map(|(weight, it)| (weight, it.distribution)));
        Ok(Self::of(&Distribution::mixture(&parts, budget)?, BITS, budget)?.less_sure_by(error))
    }
}

/// Sums `count` dice by repeated squaring. An error doubles with each squaring that follows it, so
/// each of those is allowed for with one more bit.
pub(super) fn power(die: &Distribution, count: u64, budget: &Budget) -> Result<Table> {
    let Some(squarings) = count.checked_ilog2() else { return Ok(Table::constant(0)) };
    let die = Table::of(die, BITS + to_usize(squarings), budget)?;
    foresee_power(&die.distribution, count, budget)?;
    (0..squarings).rev().try_fold(die.clone(), |sum, left| {
        let bits = BITS + to_usize(left);
        let doubled = sum.apply(Operation::Add, &sum, bits, budget)?;
        match count >> left & 1 {
            1 => doubled.apply(Operation::Add, &die, bits, budget),
            _ => Ok(doubled),
        }
    })
}

/// Refuses at once a sum whose table would be too long. A few faces far apart may have far fewer sums.
fn foresee_power(die: &Distribution, count: u64, budget: &Budget) -> Result<()> {
    let deviation = die.standard_deviation().to_f64() / die.step().max(1) as f64;
    let (faces, root) = (die.slots() as f64, (count as f64).sqrt());
    let len = (DEVIATIONS_KEPT * deviation * root).min(root.powf(faces - 1.0));
    budget.foresee(kronecker_cost(len.max(1.0), WORDS_OF_ALL_SQUARINGS))
}

/// Sums a rolled number of dice. No count is under 0.
pub(super) fn sum_of(die: &Distribution, counts: &Table, budget: &Budget) -> Result<Table> {
    let outcomes = counts.distribution.outcomes();
    let weights = Vec::from_iter(outcomes.map(|it| (it.value().unsigned_abs(), it.weight())));
    foresee_power(die, counts.distribution.max().unsigned_abs(), budget)?;
    let beyond = Sums { die, budget, powers: BTreeMap::new() }.beyond_first(&weights)?;
    Ok(power(die, weights[0].0, budget)?.plus(&beyond, budget)?.less_sure_by(counts.error))
}

struct Sums<'a> {
    die: &'a Distribution,
    budget: &'a Budget,
    powers: BTreeMap<u64, Table>,
}

impl Sums<'_> {
    /// Mixes the sums of as many dice as each count has more than the first. The upper half of the
    /// counts shares one addition of dice, and so on, so the work grows as `n log n`.
    fn beyond_first(&mut self, counts: &[(u64, UBig)]) -> Result<Table> {
        if counts.len() == 1 {
            return Ok(Table::constant(0));
        }
        let (lower, upper) = counts.split_at(counts.len().next_power_of_two() / 2);
        let (lower_sums, upper_sums) = (self.beyond_first(lower)?, self.beyond_first(upper)?);
        let gap = upper[0].0 - lower[0].0;
        if !self.powers.contains_key(&gap) {
            self.powers.insert(gap, power(self.die, gap, self.budget)?);
        }
        let upper_sums = upper_sums.plus(&self.powers[&gap], self.budget)?;
        let weight = |counts: &[(u64, UBig)]| counts.iter().map(|(_, weight)| weight).sum();
        Table::mixture(vec![(weight(lower), lower_sums), (weight(upper), upper_sums)], self.budget)
    }
}
