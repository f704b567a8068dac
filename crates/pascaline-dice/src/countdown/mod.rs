//! Rolling again and again until the results add up to a goal.
//!
//! Each recurrence runs on big integers, or, if that would take more than half of what is left of
//! the budget, on floating point.

mod amount;
mod apart;
mod duel;
mod mean;
mod weights;

use crate::budget::{BYTES_PER_WORD, Budget};
use crate::casts::to_usize;
use crate::distribution::Distribution;
use crate::error::{Error, Result};
use crate::estimate::{Estimate, Figure};
use crate::operation::Operation;
use amount::{Amount, exactly_or_nearly};
use dashu_int::UBig;
use dashu_int::ops::Gcd;
use dashu_ratio::RBig;
use std::num::NonZeroU32;

/// The work of making one chance into a fraction, beside the square of its words.
const WORK_PER_FRACTION: f64 = 300.0;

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
    /// Each step runs from 0 to the goal at most, and all have the same chance of 0.
    steps: Vec<Distribution>,
    /// A common multiple of the steps' denominators.
    total: UBig,
    /// The length of a stage. A plain countdown has one stage and one step.
    stage: usize,
    goal: usize,
    is_exact: bool,
}

impl Countdown {
    /// Results past the goal are as good as the goal, so an explosion far past it leaves all exact.
    pub fn new(step: &Estimate, goal: NonZeroU32, budget: &Budget) -> Result<Self> {
        Self::in_stages(std::slice::from_ref(step), goal, goal, budget)
    }

    /// A countdown whose goal is made of stages of one length, as a unit is made of models.
    ///
    /// `steps[i]` is rolled when `i + 1` remains of the current stage, and the last one also when
    /// more remains. They must all have the same chance of standing still.
    #[doc(hidden)]
    pub fn in_stages(
        steps: &[Estimate],
        stage: NonZeroU32,
        goal: NonZeroU32,
        budget: &Budget,
    ) -> Result<Self> {
        if steps.is_empty() {
            return Err(Error::NoFaces);
        }
        let mut countdown = Self {
            steps: Vec::new(),
            total: UBig::ONE,
            stage: stage.get() as usize,
            goal: goal.get() as usize,
            is_exact: true,
        };
        for step in steps {
            let step = step.apply(Operation::Max, &0.into(), budget)?;
            let step = step.apply(Operation::Min, &i64::from(goal.get()).into(), budget)?;
            let reduced = step.distribution().reduced(budget)?;
            countdown.total *=
                reduced.denominator() / (&countdown.total).gcd(reduced.denominator());
            countdown.is_exact &= step.is_exact();
            countdown.steps.push(reduced);
        }
        Ok(countdown)
    }

    /// Returns the index of the step that is rolled when `remaining` is left to cover.
    fn step_at(&self, remaining: usize) -> usize {
        match self.steps.len() {
            1 => 0,
            steps => ((remaining - 1) % self.stage).min(steps - 1),
        }
    }

    /// Returns the longest advance of one roll.
    fn reach(&self) -> usize {
        self.steps.iter().map(|step| to_usize(step.max())).max().unwrap_or(0)
    }

    /// Returns the weight of standing still, over `total`.
    fn still(&self) -> UBig {
        self.steps[0].weight_of(..1) * (&self.total / self.steps[0].denominator())
    }

    /// Returns the most rolls that can advance before the goal is reached.
    fn most_advances(&self) -> u64 {
        let shortest = |step: &Distribution| {
            step.outcomes().map(|outcome| outcome.value()).find(|&value| value > 0)
        };
        let least = self.steps.iter().filter_map(shortest).min();
        least.map_or(0, |least| (self.goal as u64).div_ceil(least.unsigned_abs()))
    }

    fn figure<A: Amount>(&self, amount: A, unit: A) -> Result<Figure> {
        Ok(Figure { value: amount.fraction_of(unit)?, is_exact: self.is_exact && A::IS_EXACT })
    }

    /// Returns the chance of having reached the goal after 1, 2, … up to `rolls` rolls.
    pub fn chances_by_roll(&self, rolls: usize, budget: &Budget) -> Result<Vec<Figure>> {
        exactly_or_nearly(
            budget,
            |budget| self.chances_in::<UBig>(rolls, budget),
            |budget| self.chances_in::<f64>(rolls, budget),
        )
    }

    /// `covered[r]` is the chance of covering `r` in the rolls made so far.
    fn chances_in<A: Amount>(&self, rolls: usize, budget: &Budget) -> Result<Vec<Figure>> {
        let largest = A::unit(&self.total, rolls as u64, budget)?;
        // Each chance is counted as a numerator and a denominator.
        let _held = budget
            .reserve(2.0 * BYTES_PER_WORD * (self.goal as f64 + rolls as f64) * largest.words())?;
        budget.charge(
            rolls as f64
                * (self.goal as f64 * self.cost(&largest)
                    + WORK_PER_FRACTION
                    + largest.words().powi(2)),
        )?;
        let weights = self.weights::<A>(budget)?;
        let mut covered = vec![A::default(); self.goal + 1];
        let mut unit = A::unit(&UBig::ONE, 0, budget)?;
        let next = |_| {
            for remaining in (1..=self.goal).rev() {
                budget.poll()?;
                let mut sum = weights.short_of(remaining, |left| &covered[left]);
                sum.add_product(&weights.still, &covered[remaining]);
                if let Some(weight) = weights.covering(remaining) {
                    sum.add_product(weight, &unit);
                }
                covered[remaining] = sum;
            }
            let before = std::mem::take(&mut unit);
            unit.add_product(&weights.total, &before);
            self.figure(covered[self.goal].clone(), unit.clone()).map(at_most_certain)
        };
        (0..rolls).map(next).collect()
    }
}

/// Caps a chance at 1, which rounding in floating point can slightly exceed.
fn at_most_certain(chance: Figure) -> Figure {
    Figure { value: chance.value.min(RBig::ONE), ..chance }
}
