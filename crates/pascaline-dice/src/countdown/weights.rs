//! The steps of a countdown, as the amounts that its recurrences multiply by.

use super::Countdown;
use super::amount::Amount;
use crate::big::Limbs;
use crate::budget::{BYTES_PER_WORD, Budget, Reservation};
use crate::casts::to_usize;
use crate::distribution::Distribution;
use crate::error::Result;

/// What it costs to turn one weight into an amount, beside its words.
const WORK_PER_CONVERSION: f64 = 100.0;
/// Beside a product for each advance, one use of a step's weights takes about this many more.
const EXTRA_PRODUCTS_PER_STEP: usize = 3;

struct Advance<A> {
    length: usize,
    weight: A,
    /// The weight of this advance and all longer ones.
    at_least: A,
}

pub(super) struct StepWeights<'a, A> {
    countdown: &'a Countdown,
    pub total: A,
    pub still: A,
    /// The advances of each step, ascending.
    advances: Vec<Vec<Advance<A>>>,
    _held: Reservation,
}

impl Countdown {
    pub(super) fn weights<A: Amount>(&self, budget: &Budget) -> Result<StepWeights<'_, A>> {
        let total = A::weight(self.total.clone(), &self.total);
        let count = self.steps.iter().map(|step| step.slots() as f64).sum::<f64>();
        budget.charge(count * (WORK_PER_CONVERSION + self.total.limb_count() as f64))?;
        // An advance holds its length and two amounts.
        let held =
            budget.reserve(count * (BYTES_PER_WORD + 2.0 * BYTES_PER_WORD * total.words()))?;
        let advances_of = |step: &Distribution| {
            let scale = &self.total / step.denominator();
            let mut at_least = &self.total - self.still();
            let mut advances = Vec::new();
            for outcome in step.outcomes().filter(|outcome| outcome.value() > 0) {
                let weight = outcome.weight() * &scale;
                advances.push(Advance {
                    length: to_usize(outcome.value()),
                    weight: A::weight(weight.clone(), &self.total),
                    at_least: A::weight(at_least.clone(), &self.total),
                });
                at_least -= weight;
            }
            advances
        };
        Ok(StepWeights {
            countdown: self,
            total,
            still: A::weight(self.still(), &self.total),
            advances: self.steps.iter().map(advances_of).collect(),
            _held: held,
        })
    }

    /// Returns what one use of a step's weights costs, on amounts the size of `unit`.
    pub(super) fn cost<A: Amount>(&self, unit: &A) -> f64 {
        let advances = self.steps.iter().map(|step| step.outcomes().count()).max().unwrap_or(0);
        let total = A::weight(self.total.clone(), &self.total);
        (advances + EXTRA_PRODUCTS_PER_STEP) as f64 * unit.words() * (total.words() + 1.0)
    }
}

impl<A: Amount> StepWeights<'_, A> {
    fn at(&self, remaining: usize) -> &[Advance<A>] {
        &self.advances[self.countdown.step_at(remaining)]
    }

    /// Sums `weight × left(remaining - length)` over the advances that fall short of `remaining`.
    pub fn short_of<'b>(&self, remaining: usize, left: impl Fn(usize) -> &'b A) -> A
    where
        A: 'b,
    {
        let mut sum = A::default();
        for advance in self.at(remaining).iter().take_while(|advance| advance.length < remaining) {
            sum.add_product(&advance.weight, left(remaining - advance.length));
        }
        sum
    }

    /// Returns the weight of covering `remaining` in one roll, if that can be done.
    pub fn covering(&self, remaining: usize) -> Option<&A> {
        let advances = self.at(remaining);
        if advances.last()?.length < remaining {
            return None;
        }
        Some(&advances[advances.partition_point(|advance| advance.length < remaining)].at_least)
    }
}
