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

impl Moments {
    /// Most estimates have none, and stay small without them.
    pub(super) fn if_any(self) -> Option<Box<Self>> {
        self.mean.is_some().then(|| Box::new(self))
    }

    /// The two rolls are independent.
    pub(crate) fn of_operation(left: &Estimate, operation: Operation, right: &Estimate) -> Self {
        let means = || left.exact_mean().zip(right.exact_mean());
        let sum_of_variances = || variances([left, right]).map(|[left, right]| left + right);
        match operation {
            Operation::Add => Self {
                mean: means().map(|(left, right)| left + right),
                variance: sum_of_variances(),
            },
            Operation::Subtract => Self {
                mean: means().map(|(left, right)| left - right),
                variance: sum_of_variances(),
            },
            Operation::Multiply => {
                let Some((left_mean, right_mean)) = means() else { return Self::default() };
                let variance = variances([left, right]).map(|[left, right]| {
                    &left * right_mean.sqr() + &right * left_mean.sqr() + left * right
                });
                Self { mean: Some(left_mean * right_mean), variance }
            }
            _ => Self::default(),
        }
    }

    /// The roll is a sum of independent dice, whose number is itself rolled.
    pub(crate) fn of_sum(die: &Estimate, count: &Estimate) -> Self {
        let Some((die_mean, count_mean)) = die.exact_mean().zip(count.exact_mean()) else {
            return Self::default();
        };
        let variance =
            variances([die, count]).map(|[die, count]| die * &count_mean + count * die_mean.sqr());
        Self { mean: Some(die_mean * count_mean), variance }
    }
}
