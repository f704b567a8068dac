//! The total of a pool that may be too large for exact weights.

use super::measure::Scoring;
use super::{Keep, Measure, Node, Pool, WORK_PER_NODE};
use crate::approx::Approx;
use crate::budget::Budget;
use crate::error::Result;
use crate::estimate::{Bounds, Estimate};
use crate::operation::Operation;
use crate::rounding::Rounder;

/// A dropped die is taken to show the pool's lowest or highest face if it fails to with no more than
/// this chance.
const NEGLIGIBLE: f64 = 1e-15;

impl Rounder {
    /// Works like [`Pool::measure`].
    pub fn measure(&self, pool: &Pool, measure: &Measure, budget: &Budget) -> Result<Estimate> {
        match measure.scoring() {
            Some(scoring) if self.may_round() => self.total(pool, &scoring, budget),
            _ => pool.measure(measure, budget),
        }
    }

    fn total(&self, pool: &Pool, scoring: &Scoring, budget: &Budget) -> Result<Estimate> {
        budget.spend(WORK_PER_NODE)?;
        match &*pool.0 {
            Node::Dice { count, die } => self.sum_of(&scoring.of_die(die, budget)?, count, budget),
            Node::Joined(pools) => pools.iter().try_fold(Estimate::from(0), |sum, pool| {
                self.apply(&sum, Operation::Add, &self.total(pool, scoring, budget)?, budget)
            }),
            Node::Mixed(parts) => {
                let totals = parts
                    .iter()
                    .map(|(weight, pool)| Ok((weight.clone(), self.total(pool, scoring, budget)?)));
                Estimate::mixture(&totals.collect::<Result<Vec<_>>>()?, budget)
            }
            Node::Kept(pool, Keep::Only(faces)) => self.total(pool, &scoring.only(faces), budget),
            Node::Kept(inner, keep) => {
                let rounded = || {
                    if let Some(total) = self.of_like_dice(pool, scoring, budget)? {
                        return Ok(total);
                    }
                    let total = self.without_an_end(inner, keep, scoring, budget)?;
                    total.map_or_else(|| pool.total(scoring, budget), Ok)
                };
                self.exact_or(budget, |budget| pool.total(scoring, budget), rounded)
            }
            Node::Exploded(..) => match pool.split_off_count() {
                Some((count, one)) => self.sum_of(&one.total(scoring, budget)?, count, budget),
                None => pool.total(scoring, budget),
            },
            Node::Unsure(..) => pool.total(scoring, budget),
        }
    }

    /// Rounds a pool that keeps by rank from a fixed number of like dice.
    fn of_like_dice(
        &self,
        pool: &Pool,
        scoring: &Scoring,
        budget: &Budget,
    ) -> Result<Option<Estimate>> {
        let mut keeps = Vec::new();
        let mut dice = pool;
        while let Node::Kept(inner, keep) = &*dice.0 {
            keeps.push(keep);
            dice = inner;
        }
        let goes_by_face = keeps.iter().any(|keep| matches!(keep, Keep::Only(_)));
        let stays_one_die = |one: &Pool| one.shape().size == Bounds::point(1);
        let split = dice.split_off_count().filter(|(_, one)| stays_one_die(one) && !goes_by_face);
        let Some((count, one)) = split else { return Ok(None) };
        let (true, Some(count @ 0..)) = (count.is_exact(), count.distribution().as_constant())
        else {
            return Ok(None);
        };
        let count = count.unsigned_abs();
        let ranks = keeps.iter().rev().fold(0..count, |ranks, keep| keep.ranks(ranks));
        if ranks.is_empty() {
            return Ok(Some(0.into()));
        }
        let die = one.sum(budget)?;
        budget.charge(scoring.cost() * die.distribution().slots() as f64)?;
        let range = Bounds::point(ranks.end - ranks.start) * scoring.bounds(die.range());
        self.kept((count, &die), ranks, &|face| scoring.of(face), range, budget)
    }

    /// Rounds any pool whose dropped dice all but surely show its lowest face, or its highest.
    fn without_an_end(
        &self,
        pool: &Pool,
        keep: &Keep,
        scoring: &Scoring,
        budget: &Budget,
    ) -> Result<Option<Estimate>> {
        let shape = pool.shape();
        let (dropped, face) = match *keep {
            Keep::DropLowest(dropped) => (dropped, shape.faces.low),
            Keep::DropHighest(dropped) => (dropped, shape.faces.high),
            _ => return Ok(None),
        };
        let (Ok(dropped), Ok(face)) = (i64::try_from(dropped), i64::try_from(face)) else {
            return Ok(None);
        };
        let showing =
            self.measure(pool, &Measure::Count(vec![((face..=face).into(), 1)]), budget)?;
        let too_few = Approx::from(&showing.distribution().chance(..dropped)).to_f64();
        if too_few > NEGLIGIBLE {
            return Ok(None);
        }
        self.add_error(too_few);
        let lost = Operation::Multiply.on(dropped, scoring.of(face))?;
        let total = self.total(pool, scoring, budget)?;
        let total = total.apply(Operation::Subtract, &lost.into(), budget)?;
        let range = shape.keep(keep).size * scoring.bounds(shape.faces);
        Ok(Some(Estimate::doubting(total.distribution().clone(), Some(range), || None)))
    }
}

impl Pool {
    /// Returns the number of dice and the pool of one of them, if they are alike and independent.
    fn split_off_count(&self) -> Option<(&Estimate, Self)> {
        match &*self.0 {
            Node::Dice { count, die } => Some((count, Self::of(1, die.clone()))),
            Node::Exploded(pool, explosion) => {
                pool.split_off_count().map(|(count, one)| (count, one.explode(explosion.clone())))
            }
            _ => None,
        }
    }
}
