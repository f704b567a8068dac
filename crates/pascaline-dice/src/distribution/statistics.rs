//! Reading a distribution: its outcomes, chances and summary figures.

use super::{Distribution, Layout};
use crate::approx::Approx;
use crate::big::Limbs;
use crate::casts::two_limbs;
use crate::kernels::limbs;
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;
use std::ops::RangeBounds;

/// A value that can come up.
#[derive(Clone, Copy, Debug)]
pub struct Outcome<'a> {
    value: i64,
    weight: &'a [u64],
    denominator: &'a UBig,
}

impl Outcome<'_> {
    /// Returns the value.
    pub fn value(&self) -> i64 {
        self.value
    }

    /// Returns the numerator of its chance, over the distribution's denominator.
    pub fn weight(&self) -> UBig {
        UBig::from_limbs(self.weight)
    }

    /// Returns its chance in lowest terms.
    pub fn chance(&self) -> RBig {
        RBig::from_parts(self.weight().into(), self.denominator.clone())
    }

    /// Returns its chance rounded, which is much quicker than [`chance`](Self::chance).
    pub fn probability(&self) -> Approx {
        Approx::of_limbs(self.weight, &self.denominator.limbs())
    }
}

/// A value with its rounded chances. Each is rounded from the exact sum, so errors do not add up.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Row {
    /// The value.
    pub value: i64,
    /// The chance of exactly this value.
    pub equal: Approx,
    /// The chance of this value or more.
    pub at_least: Approx,
    /// The chance of this value or less.
    pub at_most: Approx,
}

impl Distribution {
    /// Returns the values that can come up, ascending.
    pub fn outcomes(&self) -> impl DoubleEndedIterator<Item = Outcome<'_>> + Clone {
        self.entries().map(|(value, weight)| Outcome {
            value,
            weight,
            denominator: &self.denominator,
        })
    }

    /// Returns the values that can come up with their cumulative chances, for a table or a plot.
    #[doc(hidden)]
    pub fn rows(&self) -> impl Iterator<Item = Row> {
        let all = self.denominator.limbs();
        let mut passed = vec![0; all.len()];
        let mut to_come = all.to_vec();
        self.entries().map(move |(value, weight)| {
            let at_least = Approx::of_limbs(&to_come, &all);
            limbs::add(&mut passed, weight);
            limbs::subtract(&mut to_come, weight);
            Row {
                value,
                equal: Approx::of_limbs(weight, &all),
                at_least,
                at_most: Approx::of_limbs(&passed, &all),
            }
        })
    }

    /// Returns the weight of a range of values.
    pub fn weight_of(&self, values: impl RangeBounds<i64>) -> UBig {
        let Some((low, high)) = crate::faces::ends(&values) else { return UBig::ZERO };
        let mut sum = vec![0; self.width()];
        let indices =
            self.count_while(|value| value < low)..self.count_while(|value| value <= high);
        indices.for_each(|index| limbs::add(&mut sum, self.weight(index)));
        UBig::from_limbs(&sum)
    }

    pub(super) fn count_while(&self, is_low: impl Fn(i64) -> bool) -> usize {
        let (mut low, mut high) = (0, self.len);
        while low < high {
            let middle = low.midpoint(high);
            if is_low(self.value(middle)) { low = middle + 1 } else { high = middle }
        }
        low
    }

    /// Returns the chance of a range of values: `7..=7`, `7..` or `..=7`.
    pub fn chance(&self, values: impl RangeBounds<i64>) -> RBig {
        RBig::from_parts(self.weight_of(values).into(), self.denominator.clone())
    }

    /// Returns the sum of the weights times a power, 1 or 2, of the distance from the lowest value.
    fn moment(&self, power: u32) -> IBig {
        let mut sum = vec![0; self.width() + 2];
        let min = self.min();
        for (value, weight) in self.entries() {
            let factor = u128::from(value.abs_diff(min)).pow(power);
            limbs::add_times(&mut sum, weight, &two_limbs(factor));
        }
        UBig::from_limbs(&sum).into()
    }

    /// Returns the expected value.
    pub fn mean(&self) -> RBig {
        match self.layout {
            Layout::Palindrome | Layout::Flat => {
                RBig::from_parts(IBig::from(self.min()) + self.max(), 2_u8.into())
            }
            _ => RBig::from_parts(
                self.moment(1) + IBig::from(self.min()) * &self.denominator,
                self.denominator.clone(),
            ),
        }
    }

    /// Returns the mean of the squared distance from the mean.
    pub fn variance(&self) -> RBig {
        if self.fair_dice.is_empty() {
            return RBig::from_parts(
                self.moment(2) * &self.denominator - self.moment(1).sqr(),
                self.denominator.sqr(),
            );
        }
        let twelfths: UBig = self
            .fair_dice
            .iter()
            .map(|kind| (UBig::from(kind.faces).sqr() - 1_u8) * kind.count)
            .sum();
        RBig::from_parts((twelfths * self.step() * self.step()).into(), 12_u8.into())
    }

    /// Returns the square root of the variance, rounded.
    pub fn standard_deviation(&self) -> Approx {
        Approx::from(&self.variance()).sqrt()
    }

    /// Returns the lowest value whose chance of being reached or undershot is `share` or more.
    pub fn quantile(&self, share: &RBig) -> i64 {
        let needed = UBig::try_from((share * &self.denominator).ceil())
            .unwrap_or_default()
            .min(self.denominator.clone());
        let mut passed = vec![0; self.width()];
        let mut goal = vec![0; self.width()];
        limbs::add(&mut goal, &needed.limbs());
        let reached = self.entries().find(|(_, weight)| {
            limbs::add(&mut passed, weight);
            limbs::compare(&passed, &goal).is_ge()
        });
        reached.map_or(self.max(), |(value, _)| value)
    }

    /// Returns the quantile at one half.
    pub fn median(&self) -> i64 {
        self.quantile(&RBig::from_parts(IBig::ONE, 2_u8.into()))
    }

    /// Returns the most likely values, ascending.
    pub fn modes(&self) -> impl Iterator<Item = i64> + Clone {
        let heaviest = (0..self.weights.len())
            .map(|index| self.weights.get(index))
            .max_by(|a, b| limbs::compare(a, b));
        (0..self.len)
            .filter(move |&index| Some(self.weight(index)) == heaviest)
            .map(|index| self.value(index))
    }
}
