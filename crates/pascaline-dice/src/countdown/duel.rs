//! Two countdowns against each other.

use super::amount::{Amount, Scaled, exactly_or_nearly};
use super::apart::{self, Precision};
use super::{Countdown, at_most_certain};
use crate::approx::Approx;
use crate::budget::{BYTES_PER_WORD, Budget};
use crate::error::Result;
use crate::estimate::Figure;
use dashu_int::UBig;
use dashu_ratio::RBig;
use std::collections::VecDeque;

/// One minus a chance over this would lose too many of its digits.
const NEARLY_CERTAIN: f64 = 0.99;
/// Plain floating point drops terms that could matter to a chance under this.
const SMALLEST_PLAIN: f64 = 1e-130;
/// From this goal on, it is quicker to follow the two sides apart, unless they seldom advance.
const LONG_GOAL: usize = 400;
const MOST_ROLLS_PER_UNIT: usize = 4;

impl Countdown {
    /// This and `rival` roll in turn, this one first. Gives the chance of each to reach its goal
    /// before the other; both are 0 if neither ever can.
    pub fn against(&self, rival: &Self, budget: &Budget) -> Result<[Figure; 2]> {
        let sides = [self, rival];
        if sides.iter().any(|side| side.reach() == 0) {
            // A side that never advances as computed might advance once a cut explosion goes on.
            let is_exact = sides.iter().all(|side| side.reach() > 0 || side.is_exact);
            return Ok(
                sides.map(|side| Figure { value: u8::from(side.reach() > 0).into(), is_exact })
            );
        }
        let (side, chance) = exactly_or_nearly(
            budget,
            |budget| Ok((0, chance_of::<UBig>(sides, 0, budget)?)),
            |budget| nearly(sides, budget),
        )?;
        let mut chances = [chance.clone(), Figure { value: RBig::ONE - chance.value, ..chance }];
        chances.rotate_left(side);
        Ok(chances)
    }

    /// Estimates how many rolls it takes to reach the goal.
    fn rough_rolls(&self) -> RBig {
        RBig::from(self.goal) / self.steps[self.steps.len() - 1].mean()
    }

    /// Gives this side's chance with itself to roll, `f`, and with its rival to roll, `g`. With `A`
    /// and `B` the parts of them where the roll advances, `f = p(0)·g + A` and `g = q(0)·f + B`.
    fn duel_in<A: Amount>(&self, rival: &Self, budget: &Budget) -> Result<([A; 2], A)> {
        let both = &self.total * &rival.total;
        let moving = &both - self.still() * rival.still();
        let unit = A::unit(&moving, self.most_advances() + rival.most_advances(), budget)?;
        let moving = A::weight(moving, &both);
        let reach = rival.reach();
        // The rows in reach are kept, as well as the new `f` and `g`.
        let _held = budget
            .reserve(BYTES_PER_WORD * (reach as f64 + 2.0) * self.goal as f64 * unit.words())?;
        let cost = self.cost(&unit) + rival.cost(&unit);
        budget.charge(self.goal as f64 * rival.goal as f64 * cost)?;
        let (own, other) = (self.weights::<A>(budget)?, rival.weights::<A>(budget)?);
        let solve = |a: (&A, &A), b: (&A, &A)| {
            let mut sum = A::default();
            sum.add_product(a.0, a.1);
            sum.add_product(b.0, b.1);
            sum.over(&moving)
        };
        // These are the rows of `f` for what the rival has left, the latest first.
        let mut rows = VecDeque::<Vec<A>>::new();
        let mut g = Vec::new();
        for theirs in 1..=rival.goal {
            let mut f = vec![A::default()];
            g = f.clone();
            let row_of = |left: usize| &rows[theirs - left - 1];
            for mine in 1..=self.goal {
                budget.poll()?;
                let mut a = own.short_of(mine, |left| &g[left]);
                if let Some(weight) = own.covering(mine) {
                    a.add_product(weight, &unit);
                }
                let b = other.short_of(theirs, |left| &row_of(left)[mine]);
                f.push(solve((&other.total, &a), (&own.still, &b)));
                g.push(solve((&other.still, &a), (&own.total, &b)));
            }
            rows.push_front(f);
            rows.truncate(reach);
        }
        Ok(([rows[0].swap_remove(self.goal), g.swap_remove(self.goal)], unit))
    }
}

/// Returns the chance that `sides[side]` wins, when `sides[0]` rolls first.
fn chance_of<A: Amount>(sides: [&Countdown; 2], side: usize, budget: &Budget) -> Result<Figure> {
    let (chances, unit) = sides[side].duel_in::<A>(sides[1 - side], budget)?;
    let is_exact = A::IS_EXACT && sides.iter().all(|side| side.is_exact);
    Ok(at_most_certain(Figure { value: chances[side].clone().fraction_of(unit)?, is_exact }))
}

/// Works like [`underdog`], by the quickest method that keeps the digits of that chance. If the
/// budget allows none, a chance that is all but 0 keeps fewer.
fn nearly(sides: [&Countdown; 2], budget: &Budget) -> Result<(usize, Figure)> {
    let shortest = sides[0].goal.min(sides[1].goal);
    let advances = |side: &&Countdown| {
        side.steps.len() == 1 && side.rough_rolls() <= (MOST_ROLLS_PER_UNIT * side.goal).into()
    };
    let mut coarse = None;
    for precision in
        Precision::ALL.into_iter().filter(|_| shortest >= LONG_GOAL && sides.iter().all(advances))
    {
        let chances = match apart::chances(sides, precision, budget) {
            Err(error) if error.is_over_budget() && coarse.is_some() => break,
            chances => chances?,
        };
        let side = usize::from(chances[1] < chances[0]);
        let value = chances[side].fraction_of(1.0)?;
        let found = (side, Figure { value, is_exact: false });
        if chances[side] >= precision.smallest_result() {
            return Ok(found);
        }
        coarse = Some(found);
    }
    match (underdog(sides, budget), coarse) {
        (Err(error), Some(coarse)) if error.is_over_budget() => Ok(coarse),
        (finest, _) => finest,
    }
}

/// Returns a side that is not nearly certain to win, and its chance in floating point. The
/// recurrence only adds and multiplies, so that chance keeps its digits however small it is.
fn underdog(sides: [&Countdown; 2], budget: &Budget) -> Result<(usize, Figure)> {
    let size = |chance: &Figure| Approx::from(&chance.value).to_f64();
    let mut side = usize::from(sides[1].rough_rolls() > sides[0].rough_rolls());
    let mut chance = chance_of::<f64>(sides, side, budget)?;
    if size(&chance) > NEARLY_CERTAIN {
        side = 1 - side;
        chance = chance_of::<f64>(sides, side, budget)?;
    }
    if size(&chance) < SMALLEST_PLAIN {
        match chance_of::<Scaled>(sides, side, budget) {
            Err(error) if error.is_over_budget() => {}
            finer => chance = finer?,
        }
    }
    Ok((side, chance))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Distribution;
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    #[test]
    fn the_sides_followed_apart_agree_with_the_recurrence_over_both() {
        let (mut random, budget) = (ChaCha8Rng::seed_from_u64(1), Budget::default());
        for case in 0..60 {
            let goal = if case % 6 == 0 { 400 } else { random.random_range(1..40) };
            let [first, second] = [(); 2].map(|()| {
                let faces =
                    [0, 1, 2, 5].map(|face| (face, random.random_range(u8::from(face == 2)..6)));
                let step = Distribution::weighted(faces, &budget).unwrap().into();
                Countdown::new(&step, goal.try_into().unwrap(), &budget).unwrap()
            });
            for precision in Precision::ALL {
                let found = apart::chances([&first, &second], precision, &budget).unwrap();
                for (side, found) in found.into_iter().enumerate() {
                    let expected = chance_of::<f64>([&first, &second], side, &budget).unwrap();
                    let expected = Approx::from(&expected.value).to_f64();
                    let margin = 1e-11 * expected.max(precision.smallest_result());
                    assert!((found - expected).abs() <= margin, "{case}: {found} for {expected}");
                }
            }
        }
    }
}
