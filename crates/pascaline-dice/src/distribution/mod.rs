//! A distribution: how it is stored, and how to make a die.

mod accumulator;
mod order;
mod repeat;
mod statistics;
mod sum;
mod transform;

pub(crate) use accumulator::{Accumulator, common_multiple};
pub use statistics::{Outcome, Row};

use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::kernels::limbs;
use crate::kernels::recurrence::FairDice;
use crate::operation::Operation;
use crate::weights::{Weights, reduction_cost, width_for};
use dashu_int::UBig;
use std::ops::RangeInclusive;
use std::sync::Arc;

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
    /// Some may be zero, but not the first or the last.
    weights: Arc<Weights>,
    layout: Layout,
    denominator: UBig,
    /// If not empty, the weights are those of the sum of these dice.
    fair_dice: Vec<FairDice>,
}

#[derive(Clone, Debug)]
enum Values {
    /// Evenly spaced; `step` is 1 at least.
    Run { first: i64, step: u64 },
    /// Ascending.
    Listed(Arc<[i64]>),
}

/// Which stored weight goes with which value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    Forwards,
    Backwards,
    /// They read the same both ways, and only the first half is stored.
    Palindrome,
    /// They are all the same, and one is stored.
    Flat,
}

impl Distribution {
    /// Always `value`.
    pub fn constant(value: i64) -> Self {
        Self::flat(value, 1)
    }

    /// A fair die that shows 1 to `sides`.
    pub fn die(sides: i64, budget: &Budget) -> Result<Self> {
        Self::uniform(1..=sides, budget)
    }

    /// A fair die with one face for each number of the range.
    pub fn uniform(faces: RangeInclusive<i64>, budget: &Budget) -> Result<Self> {
        if faces.is_empty() {
            return Err(Error::NoFaces);
        }
        // It takes no memory, but whoever made it will walk through its faces.
        let steps = faces.end().abs_diff(*faces.start());
        budget.spend(steps.saturating_mul(100))?;
        Ok(Self::flat(*faces.start(), steps as usize + 1))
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

    /// A die with the given faces and weights, in any order. A face given twice adds up.
    pub fn weighted<W: Into<UBig>>(
        faces: impl IntoIterator<Item = (i64, W)>,
        budget: &Budget,
    ) -> Result<Self> {
        let (mut listed, mut total, mut held) = (Vec::new(), UBig::ZERO, budget.reserve(0.0)?);
        for (value, weight) in faces {
            let weight: UBig = weight.into();
            held.grow(64.0 + 8.0 * weight.as_words().len() as f64)?;
            budget.spend(50 + weight.as_words().len() as u64)?;
            total += &weight;
            listed.extend((!weight.is_zero()).then_some((value, weight)));
        }
        let mut sums = Accumulator::new(listed.len() as f64, total, budget, |note| {
            listed.iter().for_each(|&(value, _)| note(value));
            Ok(())
        })?;
        listed.iter().for_each(|(value, weight)| limbs::add(sums.at(*value), weight.as_words()));
        sums.finish(budget)
    }

    /// Values `first`, `first + step` and so on. Zero weights at the ends are not allowed.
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

    /// The result of an operation on this and another, independent roll.
    pub fn apply(&self, operation: Operation, other: &Self, budget: &Budget) -> Result<Self> {
        match (operation, self.as_constant(), other.as_constant()) {
            (_, Some(left), Some(right)) => operation.on(left, right).map(Self::constant),
            (Operation::Add, ..) => self.plus(other, budget),
            (Operation::Subtract, ..) if other.min() > i64::MIN => {
                self.plus(&other.scaled(-1, 0, budget)?, budget)
            }
            (Operation::Multiply, Some(factor), _) => other.scaled(factor, 0, budget),
            (Operation::Multiply, _, Some(factor)) => self.scaled(factor, 0, budget),
            (Operation::Multiply, ..) => {
                self.combine(other, budget, |left, right| Operation::Multiply.on(left, right))
            }
            (Operation::Min, ..) => self.extreme(other, false, budget),
            (Operation::Max, ..) => self.extreme(other, true, budget),
            (Operation::Compare(comparison), ..) => self.compared(comparison, other, budget),
            _ => self.combine(other, budget, |left, right| operation.on(left, right)),
        }
    }

    /// The sum of all the weights. It is not always the least that would do.
    pub fn denominator(&self) -> &UBig {
        &self.denominator
    }

    /// The lowest value that can come up.
    pub fn min(&self) -> i64 {
        self.value(0)
    }

    /// The highest value that can come up.
    pub fn max(&self) -> i64 {
        self.value(self.len - 1)
    }

    /// The value, if there is only one.
    pub fn as_constant(&self) -> Option<i64> {
        (self.len == 1).then(|| self.min())
    }

    /// How many values are stored; a few may have no weight.
    pub(crate) fn slots(&self) -> usize {
        self.len
    }

    pub(crate) fn width(&self) -> usize {
        width_for(&self.denominator)
    }

    /// The same for two that are alike and share their memory, for as long as one of them lives.
    pub(crate) fn identity(&self) -> [u64; 5] {
        let spacing = match &self.values {
            Values::Run { step, .. } => [*step, self.layout as u64],
            Values::Listed(values) => [values.as_ptr().addr() as u64, u64::MAX],
        };
        let weights = Arc::as_ptr(&self.weights).addr() as u64;
        [weights, self.min() as u64, self.len as u64, spacing[0], spacing[1]]
    }

    /// Fair dice of consecutive faces whose sum this is, shifted; empty if not known.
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

    /// The values that can come up, ascending, with their weights.
    pub(crate) fn entries(&self) -> impl DoubleEndedIterator<Item = (i64, &[u64])> + Clone {
        (0..self.len)
            .map(|index| (self.value(index), limbs::trimmed(self.weight(index))))
            .filter(|(_, weight)| !weight.is_empty())
    }

    /// What one pass over the weights costs.
    pub(crate) fn size(&self) -> f64 {
        self.len as f64 * (self.width() as f64 + 5.0)
    }

    /// The denominator of two independent rolls, unless fractions over it could not be reduced.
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
            (value, UBig::from_words(weight) * denominator)
        };
        let own = self.entries().map(|entry| over(entry, &other.denominator));
        own.eq(other.entries().map(|entry| over(entry, &self.denominator)))
    }
}

impl Eq for Distribution {}
