//! The real mean and variance of a roll, which closed forms give even where its chances are in doubt.

use super::Estimate;
use crate::operation::Operation;
use dashu_ratio::RBig;

/// Each is `None` if it is not known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Moments {
    pub mean: Option<RBig>,
    pub variance: Option<RBig>,
}

/// Returns the exact variances of two rolls. Neither is computed unless both can be.
fn variances(rolls: [&Estimate; 2]) -> Option<[RBig; 2]> {
    let is_known = |roll: &Estimate| roll.is_exact() || roll.real_variance().is_some();
    rolls.into_iter().all(is_known).then(|| rolls.map(|roll| roll.variance().value))
}

/// Each operator on fractions is long once it is inlined, so the formulas share these two.
#[inline(never)]
fn sum_of_products(terms: &[&[&RBig]]) -> RBig {
    let product = |factors: &[&RBig]| factors.iter().fold(RBig::ONE, |product, &it| product * it);
    terms.iter().fold(RBig::ZERO, |sum, factors| sum + product(factors))
}

impl Moments {
    /// Most estimates have none, and stay small without them.
    pub(super) fn if_any(self) -> Option<Box<Self>> {
        self.mean.is_some().then(|| Box::new(self))
    }

    /// The two rolls are independent.
    pub(crate) fn of_operation(left: &Estimate, operation: Operation, right: &Estimate) -> Self {
        let is_known =
            matches!(operation, Operation::Add | Operation::Subtract | Operation::Multiply);
        let means = is_known.then(|| left.exact_mean().zip(right.exact_mean()));
        let Some((a, b)) = &means.flatten() else { return Self::default() };
        let mean = match operation {
            Operation::Multiply => sum_of_products(&[&[a, b]]),
            Operation::Subtract => sum_of_products(&[&[a], &[&RBig::NEG_ONE, b]]),
            _ => sum_of_products(&[&[a], &[b]]),
        };
        let variance = variances([left, right]).map(|[left, right]| match operation {
            Operation::Multiply => {
                sum_of_products(&[&[&left, b, b], &[&right, a, a], &[&left, &right]])
            }
            _ => sum_of_products(&[&[&left], &[&right]]),
        });
        Self { mean: Some(mean), variance }
    }

    /// The roll is a sum of independent dice, whose number is itself rolled.
    pub(crate) fn of_sum(die: &Estimate, count: &Estimate) -> Self {
        let Some((die_mean, count_mean)) = die.exact_mean().zip(count.exact_mean()) else {
            return Self::default();
        };
        let variance = variances([die, count]).map(|[die, count]| {
            sum_of_products(&[&[&die, &count_mean], &[&count, &die_mean, &die_mean]])
        });
        Self { mean: Some(sum_of_products(&[&[&die_mean, &count_mean]])), variance }
    }
}
