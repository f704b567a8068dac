//! Rolling again and again until the results add up to a goal.
//!
//! Each recurrence is written once and runs on big integers, or, if that would take more than half
//! of what is left of the budget, on floating point.

mod amount;
mod duel;

use crate::budget::Budget;
use crate::distribution::Distribution;
use crate::error::Result;
use crate::estimate::{Estimate, Figure};
use crate::operation::Operation;
use amount::{Amount, exactly_or_nearly};
use dashu_int::UBig;
use dashu_ratio::RBig;
use std::num::NonZeroU32;

/// A goal, and the roll that is repeated to reach it. A result under 0 counts as 0.
///
/// ```
/// use pascaline_dice::{Budget, Countdown, Distribution};
///
/// let budget = Budget::default();
/// let to_six = Countdown::new(&Distribution::die(6, &budget)?.into(), 6.try_into()?, &budget)?;
/// assert_eq!(to_six.mean_rolls(&budget)?.unwrap().value.to_string(), "16807/7776");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Countdown {
    /// From 0 to the goal.
    step: Distribution,
    goal: usize,
    is_exact: bool,
}

/// A step's weights: in all, of standing still, and of each advance, ascending.
struct Weights<A> {
    total: A,
    still: A,
    advances: Vec<(usize, A)>,
}

impl<A: Amount> Weights<A> {
    /// What one use of all of them costs, on amounts the size of `unit`.
    fn cost(&self, unit: &A) -> f64 {
        (self.advances.len() + 4) as f64 * unit.words() * (self.total.words() + 1.0)
    }

    /// The sum of each advance's weight times what `left` gives for what then remains, if any does.
    fn after<'a>(&'a self, remaining: usize, left: impl Fn(usize) -> &'a A) -> A {
        let mut sum = A::default();
        let short = self.advances.iter().take_while(|(advance, _)| *advance < remaining);
        short.for_each(|(advance, weight)| sum.add_product(weight, left(remaining - advance)));
        sum
    }
}

impl Countdown {
    /// Results past the goal are as good as the goal, so an explosion far past it leaves all exact.
    pub fn new(step: &Estimate, goal: NonZeroU32, budget: &Budget) -> Result<Self> {
        let step = step.apply(Operation::Max, &0.into(), budget)?.apply(
            Operation::Min,
            &i64::from(goal.get()).into(),
            budget,
        )?;
        Ok(Self {
            step: step.distribution().reduced(budget)?,
            goal: goal.get() as usize,
            is_exact: step.is_exact(),
        })
    }

    fn weights<A: Amount>(&self) -> Weights<A> {
        let total = self.step.denominator();
        let advances = self.step.outcomes().filter(|outcome| outcome.value() > 0);
        Weights {
            total: A::weight(total.clone(), total),
            still: A::weight(self.step.weight_of(..1), total),
            advances: advances
                .map(|outcome| (outcome.value() as usize, A::weight(outcome.weight(), total)))
                .collect(),
        }
    }

    /// The most rolls that can advance before the goal is reached.
    fn most_advances(&self) -> usize {
        self.step
            .outcomes()
            .find(|outcome| outcome.value() > 0)
            .map_or(0, |least| self.goal.div_ceil(least.value() as usize))
    }

    fn figure<A: Amount>(&self, amount: A, unit: A) -> Result<Figure> {
        Ok(Figure { value: amount.fraction_of(unit)?, is_exact: self.is_exact && A::IS_EXACT })
    }

    /// The mean number of rolls. `None` if the goal is never reached.
    pub fn mean_rolls(&self, budget: &Budget) -> Result<Option<Figure>> {
        let work_out = || {
            exactly_or_nearly(
                budget,
                |budget| self.mean_in::<UBig>(budget),
                |budget| self.mean_in::<f64>(budget),
            )
        };
        (self.step.max() > 0).then(work_out).transpose()
    }

    /// `mean[h] = (1 + Σ p(d)·mean[h − d]) / (1 − p(0))`
    fn mean_in<A: Amount>(&self, budget: &Budget) -> Result<Figure> {
        let (weights, moving) = (self.weights::<A>(), self.step.weight_of(1..));
        let unit = A::unit(&moving, self.most_advances(), budget)?;
        let (moving, reach) =
            (A::weight(moving, self.step.denominator()), self.step.max() as usize);
        let _held = budget.reserve(8.0 * reach as f64 * unit.words())?;
        budget.charge(self.goal as f64 * weights.cost(&unit))?;
        let mut means = vec![A::default(); (reach + 1).next_power_of_two()];
        let ring = means.len() - 1;
        for remaining in 1..=self.goal {
            budget.poll()?;
            let mut sum = weights.after(remaining, |left| &means[left & ring]);
            sum.add_product(&weights.total, &unit);
            means[remaining & ring] = sum.over(&moving);
        }
        self.figure(means.swap_remove(self.goal & ring), unit)
    }

    /// The chance of having reached the goal after 1, 2, … up to `rolls` rolls.
    pub fn chances_by_roll(&self, rolls: usize, budget: &Budget) -> Result<Vec<Figure>> {
        exactly_or_nearly(
            budget,
            |budget| self.chances_in::<UBig>(rolls, budget),
            |budget| self.chances_in::<f64>(rolls, budget),
        )
    }

    /// For each amount that remains, the chance of covering it in so many rolls.
    fn chances_in<A: Amount>(&self, rolls: usize, budget: &Budget) -> Result<Vec<Figure>> {
        let (weights, largest) =
            (self.weights::<A>(), A::unit(self.step.denominator(), rolls, budget)?);
        let _held = budget.reserve(16.0 * (self.goal + rolls) as f64 * largest.words())?;
        budget.charge(
            rolls as f64
                * (self.goal as f64 * weights.cost(&largest) + 300.0 + largest.words().powi(2)),
        )?;
        let outright = self.outright::<A>();
        let (mut covered, mut unit) =
            (vec![A::default(); self.goal + 1], A::unit(&UBig::ONE, 0, budget)?);
        let next = |_| {
            for remaining in (1..=self.goal).rev() {
                budget.poll()?;
                let mut sum = weights.after(remaining, |left| &covered[left]);
                sum.add_product(&weights.still, &covered[remaining]);
                outright.get(remaining).inspect(|weight| sum.add_product(weight, &unit));
                covered[remaining] = sum;
            }
            let before = std::mem::take(&mut unit);
            unit.add_product(&weights.total, &before);
            self.figure(covered[self.goal].clone(), unit.clone()).map(at_most_certain)
        };
        (0..rolls).map(next).collect()
    }

    /// For each amount up to the longest step, the weight of covering it in one roll.
    fn outright<A: Amount>(&self) -> Vec<A> {
        let (total, mut rest) = (self.step.denominator(), self.step.denominator().clone());
        let mut weights = Vec::new();
        for outcome in self.step.outcomes() {
            weights.resize(outcome.value() as usize + 1, A::weight(rest.clone(), total));
            rest -= outcome.weight();
        }
        weights
    }
}

/// Floating point can go a hair over.
fn at_most_certain(chance: Figure) -> Figure {
    Figure { value: chance.value.min(RBig::ONE), ..chance }
}
