//! Comparisons, minima and maxima of two rolls, in one walk through both.

use super::Distribution;
use crate::big::Limbs;
use crate::budget::Budget;
use crate::error::Result;
use crate::operation::Comparison;
use crate::weights::FACTOR_OVERHEAD_WORDS;
use dashu_int::UBig;
use std::cmp::Ordering;

/// Each value costs this, beside the products of its weights.
const WORK_PER_VALUE: f64 = 200.0;
const PRODUCTS_PER_VALUE: f64 = 2.0;

/// One roll's weights at a value that either roll can take.
struct Split {
    under: UBig,
    at: UBig,
}

impl Distribution {
    fn side_by_side<'a>(
        &'a self,
        other: &'a Self,
        budget: &Budget,
    ) -> Result<impl Iterator<Item = (i64, [Split; 2])> + 'a> {
        budget.charge(
            (self.len + other.len) as f64
                * (WORK_PER_VALUE
                    + PRODUCTS_PER_VALUE
                        * (self.width() + FACTOR_OVERHEAD_WORDS) as f64
                        * (other.width() + FACTOR_OVERHEAD_WORDS) as f64),
        )?;
        let mut rolls = [self, other].map(|roll| (roll.entries().peekable(), UBig::ZERO));
        Ok(std::iter::from_fn(move || {
            let value =
                rolls.iter_mut().filter_map(|(entries, _)| Some(entries.peek()?.0)).min()?;
            let splits = rolls.each_mut().map(|(entries, passed)| {
                let at = entries
                    .next_if(|entry| entry.0 == value)
                    .map_or(UBig::ZERO, |entry| UBig::from_limbs(entry.1));
                let through = &*passed + &at;
                Split { under: std::mem::replace(passed, through), at }
            });
            Some((value, splits))
        }))
    }

    pub(super) fn compared(
        &self,
        comparison: Comparison,
        other: &Self,
        budget: &Budget,
    ) -> Result<Self> {
        let all = self.joint_denominator(other, budget)?;
        let mut greater = UBig::ZERO;
        let mut equal = UBig::ZERO;
        for (_, [left, right]) in self.side_by_side(other, budget)? {
            budget.poll()?;
            greater += &left.at * right.under;
            equal += left.at * right.at;
        }
        Self::of_orders(comparison, [equal, greater, all], budget)
    }

    /// Returns the truth of a comparison, given the weights of a tie, of a greater left side and of
    /// all the cases.
    pub(super) fn of_orders(
        comparison: Comparison,
        [equal, greater, all]: [UBig; 3],
        budget: &Budget,
    ) -> Result<Self> {
        let cases = [
            (Ordering::Less, all - &greater - &equal),
            (Ordering::Equal, equal),
            (Ordering::Greater, greater),
        ];
        Self::weighted(
            cases.map(|(order, weight)| (comparison.holds(order).into(), weight)),
            budget,
        )
    }

    pub(super) fn extreme(&self, other: &Self, highest: bool, budget: &Budget) -> Result<Self> {
        // The result is over this denominator, so the budget has to admit it first.
        self.joint_denominator(other, budget)?;
        let beaten = |roll: &Self, split: &Split| {
            if highest { split.under.clone() } else { &roll.denominator - &split.under - &split.at }
        };
        let weigh = |(value, [left, right]): (i64, [Split; 2])| {
            (
                value,
                &left.at * (beaten(other, &right) + &right.at) + &right.at * beaten(self, &left),
            )
        };
        Self::weighted(self.side_by_side(other, budget)?.map(weigh), budget)
    }
}
