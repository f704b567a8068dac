//! Two rolls side by side: which comes out higher, and which is likelier to reach each threshold.

use pascaline_dice::{Budget, Comparison, Error, Estimate, Figure, Operation, UBig};
use std::cmp::Ordering;
use std::ops::RangeInclusive;

/// How the first of two independent rolls does against the second.
///
/// ```
/// use pascaline_combat::HeadToHead;
/// use pascaline_dice::{Budget, Distribution};
///
/// let budget = Budget::default();
/// let sword = Distribution::die(6, &budget)?.sum_of(2, &budget)?;
/// let rolls = HeadToHead::new(&sword.into(), &Distribution::die(12, &budget)?.into(), &budget)?;
/// assert_eq!(rolls.win.value.to_string(), "1/2");
/// assert!(rolls.leads[0].is_first && !rolls.leads[1].is_first);
/// # Ok::<(), pascaline_dice::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct HeadToHead {
    /// The chance that it is higher.
    pub win: Figure,
    /// The chance that they are equal.
    pub tie: Figure,
    /// The chance that it is lower.
    pub lose: Figure,
    /// The leads are in ascending order. There is none if the two rolls have the same chances, and
    /// one if a roll is better at every threshold where they differ. Thresholds that a cut
    /// explosion may touch are left out.
    pub leads: Vec<Lead>,
}

/// Thresholds that one roll is at least as likely to reach as the other, and likelier at both ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lead {
    /// Whether that roll is the first.
    pub is_first: bool,
    /// The thresholds.
    pub thresholds: RangeInclusive<i64>,
}

impl HeadToHead {
    /// Compares the two rolls.
    pub fn new(first: &Estimate, second: &Estimate, budget: &Budget) -> Result<Self, Error> {
        let chance = |comparison| {
            Ok(first.apply(Operation::Compare(comparison), second, budget)?.chance(1..))
        };
        // These three comparisons also pay for `leads`, which makes the same walk through both
        // rolls.
        let win = chance(Comparison::Greater)?;
        let tie = chance(Comparison::Equal)?;
        let lose = chance(Comparison::Less)?;
        Ok(Self { win, tie, lose, leads: leads(first, second) })
    }
}

fn leads(first: &Estimate, second: &Estimate) -> Vec<Lead> {
    let rolls = [first.distribution(), second.distribution()];
    let mut rests = rolls.map(|roll| roll.outcomes().peekable());
    let mut passed = [UBig::ZERO, UBig::ZERO];
    let mut leads = Vec::<Lead>::new();
    let mut previous = None;
    while let Some(value) = rests.iter_mut().filter_map(|rest| Some(rest.peek()?.value())).min() {
        let order =
            (&passed[1] * rolls[0].denominator()).cmp(&(&passed[0] * rolls[1].denominator()));
        if order != Ordering::Equal && first.is_exact_for(value..) && second.is_exact_for(value..) {
            let start = leads
                .pop_if(|lead| lead.is_first == order.is_gt())
                .map(|lead| *lead.thresholds.start());
            leads.push(Lead {
                is_first: order.is_gt(),
                thresholds: start.or(previous.map(|previous| previous + 1)).unwrap_or(value)
                    ..=value,
            });
        }
        for (rest, passed) in rests.iter_mut().zip(&mut passed) {
            *passed += rest
                .next_if(|outcome| outcome.value() == value)
                .map_or(UBig::ZERO, |outcome| outcome.weight());
        }
        previous = Some(value);
    }
    leads
}
