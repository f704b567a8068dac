//! A distribution: how it is stored, and how to make a die.

mod accumulator;
mod order;
mod product;
mod repeat;
mod statistics;
mod sum;
mod transform;

pub(crate) use accumulator::{Accumulator, common_multiple};
pub use statistics::{Outcome, Row};

use crate::big::Limbs;
use crate::budget::{BYTES_PER_WORD, Budget};
use crate::casts::to_usize;
use crate::error::{Error, Result};
use crate::kernels::limbs;
use crate::kernels::recurrence::FairDice;
use crate::operation::Operation;
use crate::weights::{Weights, reduction_cost, width_for};
use dashu_int::UBig;
use std::ops::RangeInclusive;
use std::sync::Arc;

const WORK_PER_FAIR_FACE: u64 = 100;
/// A face that is given with its weight costs this much work and memory, beside the weight's words.
const WORK_PER_WEIGHTED_FACE: u64 = 50;
const BYTES_PER_WEIGHTED_FACE: f64 = 64.0;
/// A pass over the weights costs this for each value, beside its words.
const WORK_PER_VALUE_VISITED: f64 = 5.0;

/// The exact chances of a whole number: integer weights over one denominator.
///
/// It is never empty and never changes, and a clone shares its memory. Two are equal when they
/// give every value the same chance.
///
/// ```
/// use pascaline_dice::{Budget, Comparison, Distribution, Operation};
///
/// let budget = Budget::default();
/// let loaded = Distribution::weighted([(1, 1_u8), (6, 3)], &budget)?;
/// let fair = Distribution::die(6, &budget)?;
/// let wins = loaded.apply(Operation::Compare(Comparison::Greater), &fair, &budget)?;
/// assert_eq!(wins.chance(1..).to_string(), "5/8");
/// assert_eq!(loaded.outcomes().map(|face| face.value()).collect::<Vec<_>>(), [1, 6]);
/// # Ok::<(), pascaline_dice::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Distribution {
    values: Values,
    len: usize,
    /// Some weights may be zero, but not the first or the last.
    weights: Arc<Weights>,
    layout: Layout,
    denominator: UBig,
    /// If this is not empty, the weights are those of the sum of these dice.
    fair_dice: Vec<FairDice>,
}

#[derive(Clone, Debug)]
enum Values {
    /// The values are evenly spaced, and `step` is at least 1.
    Run { first: i64, step: u64 },
    /// The values are listed in ascending order.
    Listed(Arc<[i64]>),
}

/// Which stored weight goes with which value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    Forwards,
    Backwards,
    /// The weights read the same both ways, and only the first half is stored.
    Palindrome,
    /// The weights are all the same, and one is stored.
    Flat,
}

impl Distribution {
    /// Returns the distribution that is always `value`.
    pub fn constant(value: i64) -> Self {
        Self::flat(value, 1)
    }

    /// Returns a fair die that shows 1 to `sides`.
    pub fn die(sides: i64, budget: &Budget) -> Result<Self> {
        Self::uniform(1..=sides, budget)
    }

    /// Returns a fair die with one face for each number of the range.
    pub fn uniform(faces: RangeInclusive<i64>, budget: &Budget) -> Result<Self> {
        if faces.is_empty() {
            return Err(Error::NoFaces);
        }
        // It takes no memory, but whoever made it will walk through its faces.
        let steps = faces.end().abs_diff(*faces.start());
        budget.spend(steps.saturating_mul(WORK_PER_FAIR_FACE))?;
        let len = to_usize(steps).checked_add(1).ok_or(Error::TooMuchMemory)?;
        Ok(Self::flat(*faces.start(), len))
    }

    fn flat(first: i64, len: usize) -> Self {
        let fair_dice =
            if len > 1 { vec![FairDice { count: 1, faces: len as u64 }] } else { Vec::new() };
        let values = Values::Run { first, step: 1 };
        Self {
            values,
            len,
            weights: Weights::one(),
            layout: Layout::Flat,
            denominator: len.into(),
            fair_dice,
        }
    }

    /// Returns a die with the given faces and weights, in any order. A face given twice adds up.
    pub fn weighted<W: Into<UBig>>(
        faces: impl IntoIterator<Item = (i64, W)>,
        budget: &Budget,
    ) -> Result<Self> {
        let mut listed = Vec::new();
        let mut total = UBig::ZERO;
        let mut held = budget.reserve(0.0)?;
        for (value, weight) in faces {
            let weight: UBig = weight.into();
            held.grow(BYTES_PER_WEIGHTED_FACE + BYTES_PER_WORD * weight.limb_count() as f64)?;
            budget.spend(WORK_PER_WEIGHTED_FACE + weight.limb_count() as u64)?;
            total += &weight;
            if !weight.is_zero() {
                listed.push((value, weight));
            }
        }
        Self::of_listed(&listed, total, budget)
    }

    #[inline(never)]
    fn of_listed(listed: &[(i64, UBig)], total: UBig, budget: &Budget) -> Result<Self> {
        let mut sums = Accumulator::new(listed.len() as f64, total, budget, |note| {
            listed.iter().for_each(|&(value, _)| note(value));
            Ok(())
        })?;
        listed.iter().for_each(|(value, weight)| limbs::add(sums.at(*value), &weight.limbs()));
        sums.finish(budget)
    }

    /// Builds the distribution of `first`, `first + step` and so on. The first and last weights
    /// must not be zero.
    pub(crate) fn run(
        first: i128,
        step: u64,
        len: usize,
        weights: Weights,
        layout: Layout,
        denominator: UBig,
    ) -> Result<Self> {
        let fits = |value: i128| i64::try_from(value).map_err(|_| Error::Overflow);
        fits(first + i128::from(step) * (len as i128 - 1))?;
        let values = Values::Run { first: fits(first)?, step };
        Ok(Self {
            values,
            len,
            weights: Arc::new(weights),
            layout,
            denominator,
            fair_dice: Vec::new(),
        })
    }

    /// Returns the result of an operation on this and another, independent roll.
    pub fn apply(&self, operation: Operation, other: &Self, budget: &Budget) -> Result<Self> {
        match (operation, self.as_constant(), other.as_constant()) {
            (_, Some(left), Some(right)) => operation.on(left, right).map(Self::constant),
            (Operation::Add, ..) => self.plus(other, budget),
            (Operation::Subtract, ..) if other.min() > i64::MIN => {
                self.plus(&other.scaled(-1, 0, budget)?, budget)
            }
            (Operation::Multiply, Some(factor), _) => other.scaled(factor, 0, budget),
            (Operation::Multiply, _, Some(factor)) => self.scaled(factor, 0, budget),
            (Operation::Multiply, ..) => self.times(other, budget),
            (Operation::Min, ..) => self.extreme(other, false, budget),
            (Operation::Max, ..) => self.extreme(other, true, budget),
            (Operation::Compare(comparison), ..) => self.compared(comparison, other, budget),
            _ => self.combine(other, budget, |left, right| operation.on(left, right)),
        }
    }

    /// Returns the sum of all the weights. It is not always the least common denominator.
    pub fn denominator(&self) -> &UBig {
        &self.denominator
    }

    /// Returns the lowest value that can come up.
    pub fn min(&self) -> i64 {
        self.value(0)
    }

    /// Returns the highest value that can come up.
    pub fn max(&self) -> i64 {
        self.value(self.len - 1)
    }

    /// Returns the value, if there is only one.
    pub fn as_constant(&self) -> Option<i64> {
        (self.len == 1).then(|| self.min())
    }

    /// Returns how many values are stored; a few may have no weight.
    pub(crate) fn slots(&self) -> usize {
        self.len
    }

    pub(crate) fn width(&self) -> usize {
        width_for(&self.denominator)
    }

    /// Returns a key that two distributions have in common only if they are equal and share their
    /// memory. It holds addresses, so it is valid only while one of them lives.
    pub(crate) fn identity(&self) -> [u64; 5] {
        let spacing = match &self.values {
            Values::Run { step, .. } => [*step, self.layout as u64],
            Values::Listed(values) => [values.as_ptr().addr() as u64, u64::MAX],
        };
        let weights = Arc::as_ptr(&self.weights).addr() as u64;
        [weights, self.min() as u64, self.len as u64, spacing[0], spacing[1]]
    }

    /// Returns the fair dice whose sum this is, up to a constant, or an empty slice if they are not
    /// known.
    pub(crate) fn fair_dice(&self) -> &[FairDice] {
        if matches!(self.values, Values::Run { step: 1, .. }) { &self.fair_dice } else { &[] }
    }

    #[inline]
    fn value(&self, index: usize) -> i64 {
        match &self.values {
            Values::Run { first, step } => first.wrapping_add_unsigned(step * index as u64),
            Values::Listed(values) => values[index],
        }
    }

    #[inline]
    fn weight(&self, index: usize) -> &[u64] {
        self.weights.get(match self.layout {
            Layout::Forwards => index,
            Layout::Backwards => self.len - 1 - index,
            Layout::Palindrome => index.min(self.len - 1 - index),
            Layout::Flat => 0,
        })
    }

    /// Returns the values that can come up, ascending, with their weights.
    pub(crate) fn entries(&self) -> impl DoubleEndedIterator<Item = (i64, &[u64])> + Clone {
        (0..self.len)
            .map(|index| (self.value(index), limbs::trimmed(self.weight(index))))
            .filter(|(_, weight)| !weight.is_empty())
    }

    /// Returns what one pass over the weights costs.
    pub(crate) fn size(&self) -> f64 {
        self.len as f64 * (self.width() as f64 + WORK_PER_VALUE_VISITED)
    }

    /// Returns the denominator of two independent rolls. It fails if the budget could not pay for
    /// reducing fractions over it.
    fn joint_denominator(&self, other: &Self, budget: &Budget) -> Result<UBig> {
        let width = (self.width() + other.width()) as f64;
        budget.foresee(reduction_cost(width))?;
        budget.charge(width * width.sqrt())?;
        Ok(&self.denominator * &other.denominator)
    }
}

impl PartialEq for Distribution {
    fn eq(&self, other: &Self) -> bool {
        let over = |(value, weight): (i64, &[u64]), denominator: &UBig| {
            (value, UBig::from_limbs(weight) * denominator)
        };
        let own = self.entries().map(|entry| over(entry, &other.denominator));
        own.eq(other.entries().map(|entry| over(entry, &self.denominator)))
    }
}

impl Eq for Distribution {}
