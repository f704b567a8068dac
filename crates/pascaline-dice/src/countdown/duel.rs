//! Two countdowns against each other.

use super::amount::{Amount, exactly_or_nearly};
use super::{Countdown, at_most_certain};
use crate::budget::Budget;
use crate::error::Result;
use crate::estimate::Figure;
use dashu_int::UBig;
use dashu_ratio::RBig;
use std::collections::VecDeque;

impl Countdown {
    /// This and `rival` roll in turn, this one first. Gives the chance of each to reach its goal
    /// before the other; both are 0 if neither ever can.
    pub fn against(&self, rival: &Self, budget: &Budget) -> Result<[Figure; 2]> {
        let sure = |first: bool, second: bool| {
            [first, second].map(|wins| RBig::from(u8::from(wins)).into())
        };
        if self.step.max() == 0 || rival.step.max() == 0 {
            return Ok(sure(self.step.max() > 0, rival.step.max() > 0));
        }
        let first = exactly_or_nearly(
            budget,
            |budget| self.duel_in::<UBig>(rival, budget),
            |budget| self.duel_in::<f64>(rival, budget),
        )?;
        let first = at_most_certain(Figure { is_exact: first.is_exact && rival.is_exact, ..first });
        Ok([first.clone(), Figure { value: RBig::ONE - first.value, ..first }])
    }

    /// `f` and `g` are this side's chance with itself and with its rival to roll. With `A` and `B`
    /// the parts of them where the roll advances, `f = p(0)·g + A` and `g = q(0)·f + B`.
    fn duel_in<A: Amount>(&self, rival: &Self, budget: &Budget) -> Result<Figure> {
        let (own, other) = (self.weights::<A>(), rival.weights::<A>());
        let both = self.step.denominator() * rival.step.denominator();
        let moving = &both - self.step.weight_of(..1) * rival.step.weight_of(..1);
        let unit = A::unit(&moving, self.most_advances() + rival.most_advances(), budget)?;
        let (moving, reach) = (A::weight(moving, &both), rival.step.max() as usize);
        let _held = budget.reserve(8.0 * (reach + 2) as f64 * self.goal as f64 * unit.words())?;
        budget
            .charge(self.goal as f64 * rival.goal as f64 * (own.cost(&unit) + other.cost(&unit)))?;
        let outright = self.outright::<A>();
        let solve = |a: (&A, &A), b: (&A, &A)| {
            let mut sum = A::default();
            sum.add_product(a.0, a.1);
            sum.add_product(b.0, b.1);
            sum.over(&moving)
        };
        // Rows of `f` for what the rival has left, the latest first.
        let mut rows = VecDeque::<Vec<A>>::new();
        for theirs in 1..=rival.goal {
            let (mut f, mut g) = (vec![A::default()], vec![A::default()]);
            let earlier = |left: usize, mine: usize| &rows[theirs - left - 1][mine];
            for mine in 1..=self.goal {
                budget.poll()?;
                let mut a = own.after(mine, |left| &g[left]);
                outright.get(mine).inspect(|weight| a.add_product(weight, &unit));
                let b = other.after(theirs, |left| earlier(left, mine));
                f.push(solve((&other.total, &a), (&own.still, &b)));
                g.push(solve((&other.still, &a), (&own.total, &b)));
            }
            rows.push_front(f);
            rows.truncate(reach);
        }
        self.figure(rows[0].swap_remove(self.goal), unit)
    }
}
