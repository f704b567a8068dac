//! Pools of identical dice: making them, adding them up, and picking from them by rank.

use super::ErrorKind;
use super::diagnostics::Fallible;
use super::precision::Precision;
use super::rounding::{self, Rounded};
use super::value::{BYTES_PER_WORD, Context, Value};
use pascaline_dice::{Budget, Distribution, Fact, Keep, Limbs, Measure, Operation, Pool, Rounder};
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

/// A pool is cached if its count times its sides is at most this. The cache also holds at most this
/// many pools.
const POOL_CACHE_LIMIT: u64 = 1000;
/// What handling a die costs, beyond what the engine charges.
const WORK_PER_DIE: u64 = 150;
/// Asking the engine for a sum, or for some ranks of a pool, costs this beyond what it charges.
const WORK_PER_SUM: u64 = 4 * WORK_PER_DIE;
const WORK_PER_KEEP: u64 = 10 * WORK_PER_DIE;
const WORK_PER_POSITION: u64 = 60;
/// What each value of a rolled count takes in a list, beside the words of its weight.
const BYTES_PER_COUNT: u64 = 300;

pub struct Dice {
    /// The number of dice is at least one.
    pub count: u64,
    pub die: Distribution,
    /// For a standard die, the number after the `d`.
    pub sides: Option<i64>,
    /// The precision of one die, not of the total.
    pub precision: Precision,
    total: OnceLock<Distribution>,
    /// This is set with the total, if a rounder gave one that is not exact.
    pub rounded: OnceLock<Box<Rounded>>,
}

/// Returns how many values a distribution has at most, and how many words each weight takes.
pub fn extent(die: &Distribution) -> (u64, u64) {
    (die.outcomes().size_hint().1.unwrap_or(0) as u64, die.denominator().limb_count() as u64)
}

fn negated(die: &Distribution, budget: &Budget) -> Fallible<Distribution> {
    Ok(die.apply(Operation::Multiply, &Distribution::constant(-1), budget)?)
}

impl Dice {
    pub fn new(count: u64, die: Distribution, sides: Option<i64>) -> Self {
        Self {
            count,
            die,
            sides,
            precision: Precision::default(),
            total: OnceLock::new(),
            rounded: OnceLock::new(),
        }
    }

    pub fn computed(die: Distribution) -> Self {
        Self::new(1, die, None)
    }

    fn standard(sides: i64, budget: &Budget) -> Fallible<Self> {
        let faces = sides.min(sides.signum())..=sides.max(sides.signum());
        Ok(Self::new(1, Distribution::uniform(faces, budget)?, Some(sides)))
    }

    pub fn total(&self, context: &mut Context<'_>) -> Fallible<&Distribution> {
        let total = match self.total.get() {
            _ if self.count == 1 => &self.die,
            Some(total) => total,
            None => {
                context.charge(WORK_PER_SUM)?;
                let total = match context.rounder {
                    Some(rounder) => self.rounded_total(rounder, context.budget)?,
                    None => self.die.sum_of(self.count, context.budget)?,
                };
                self.total.get_or_init(|| total)
            }
        };
        context.charge(WORK_PER_DIE + extent(total).1)?;
        Ok(total)
    }

    fn rounded_total(&self, rounder: &Rounder, budget: &Budget) -> Fallible<Distribution> {
        let total = rounder.measure(&self.doubted_pool()?, &Measure::Sum, budget)?;
        if let Some(rounded) = Rounded::of(&total, rounder) {
            self.rounded.get_or_init(|| Box::new(rounded));
        }
        Ok(total.distribution().clone())
    }

    pub fn negated(&self, context: &mut Context<'_>) -> Fallible<Self> {
        context.charge(WORK_PER_DIE + extent(&self.die).1)?;
        let die = negated(&self.die, context.budget)?;
        Ok(Self::new(self.count, die, self.sides.map(|sides| -sides)))
    }

    /// Returns a pool of `count` rolls of the total of this one.
    fn times(&self, count: i64, context: &mut Context<'_>) -> Fallible<Self> {
        if count == 0 {
            return Self::standard(0, context.budget);
        }
        let sides = self.sides.filter(|_| self.count == 1);
        let pool = Self::new(count.unsigned_abs(), self.total(context)?.clone(), sides);
        if count < 0 { pool.negated(context) } else { Ok(pool) }
    }

    pub fn pool(&self) -> Fallible<Pool> {
        let count = i64::try_from(self.count).map_err(|_| ErrorKind::OVERFLOW)?;
        Ok(Pool::of(count, self.die.clone()))
    }

    /// Works like [`pool`](Self::pool), for a rounder, which has to know if the die is exact.
    pub fn doubted_pool(&self) -> Fallible<Pool> {
        let count = i64::try_from(self.count).map_err(|_| ErrorKind::OVERFLOW)?;
        Ok(Pool::of(count, self.estimate_of_one()))
    }

    /// Returns the sum of the dice of some ranks, counted from 0 for the highest.
    pub fn window(&self, ranks: Range<u64>, context: &mut Context<'_>) -> Fallible<Distribution> {
        let ranks = ranks.start..ranks.end.min(self.count);
        if ranks.is_empty() {
            return Ok(Distribution::constant(0));
        }
        if ranks == (0..self.count) {
            return self.total(context).cloned();
        }
        context.charge(WORK_PER_KEEP)?;
        let kept = keeps(&ranks).into_iter().fold(self.pool()?, Pool::keep);
        Ok(kept.sum(context.budget)?.distribution().clone())
    }

    /// Works like [`window`](Self::window), and rounds the sum if it has to and may.
    pub fn kept(&self, ranks: Range<u64>, context: &mut Context<'_>) -> Fallible<Value> {
        let Some(rounder) = context.rounder else { return Ok(self.window(ranks, context)?.into()) };
        context.charge(WORK_PER_KEEP)?;
        let kept = keeps(&ranks).into_iter().fold(self.doubted_pool()?, Pool::keep);
        Ok(rounding::die_of(&rounder.measure(&kept, &Measure::Sum, context.budget)?, rounder))
    }

    /// Returns the sum of the dice at some positions, repeats included.
    pub fn at(&self, positions: &[i64], context: &mut Context<'_>) -> Fallible<Distribution> {
        context.charge(WORK_PER_DIE + WORK_PER_POSITION * positions.len() as u64)?;
        let mut repeats = BTreeMap::<u64, i64>::new();
        for &position in positions {
            if let Some(rank) = context.rank(position, self.count) {
                *repeats.entry(rank).or_default() += 1;
            }
        }
        let mut windows = Vec::<(Range<u64>, i64)>::new();
        for (rank, times) in repeats {
            match windows.last_mut() {
                Some((ranks, same)) if ranks.end == rank && *same == times => ranks.end += 1,
                _ => windows.push((rank..rank + 1, times)),
            }
        }
        let budget = context.budget;
        if windows.len() < 2 {
            let (ranks, times) = windows.pop().unwrap_or_default();
            let times = Distribution::constant(times);
            return Ok(self.window(ranks, context)?.apply(Operation::Multiply, &times, budget)?);
        }
        let fact = |(ranks, _): &(_, _)| Fact { keeps: keeps(ranks).into(), measure: Measure::Sum };
        let facts: Vec<_> = windows.iter().map(fact).collect();
        let mut outcomes = Vec::new();
        for (weight, sums) in self.pool()?.facts(&facts, budget)? {
            let terms = sums.iter().zip(&windows);
            let total: i128 = terms
                .map(|(sum, (_, times))| i128::from(sum.distribution().min()) * i128::from(*times))
                .sum();
            outcomes.push((total.try_into().map_err(|_| ErrorKind::OVERFLOW)?, weight));
        }
        Ok(Distribution::weighted(outcomes, budget)?)
    }

    pub fn describe(&self) -> String {
        let count = if self.count == 1 { String::new() } else { self.count.to_string() };
        match self.sides {
            None => format!("{count}d{{?}}"),
            Some(0) => format!("{count}d{{0..0}}"),
            Some(sides @ 1..) => format!("{count}d{sides}"),
            Some(sides) => format!("-{count}d{}", sides.unsigned_abs()),
        }
    }
}

fn keeps(ranks: &Range<u64>) -> [Keep; 2] {
    [Keep::Highest(ranks.end), Keep::DropHighest(ranks.start)]
}

impl Context<'_> {
    /// Returns which of `count` dice or digits is at a position, counted from 0 for the highest.
    #[inline]
    pub fn rank(&self, position: i64, count: u64) -> Option<u64> {
        let index = u64::try_from(position).ok()?.checked_sub(1).filter(|index| *index < count)?;
        Some(if self.settings.is_lowest_first { count - 1 - index } else { index })
    }
}

/// Evaluates `count d faces`.
pub fn roll(count: &Value, faces: &Value, context: &mut Context<'_>) -> Fallible<Value> {
    let cache_key = match (count, faces) {
        (&Value::Number(count), &Value::Number(sides)) => Some((count, sides)),
        _ => None,
    };
    if let Some(known) = cache_key.and_then(|key| context.pool_cache.get(&key)) {
        return Ok(Value::Dice(known.clone()));
    }
    context.charge(WORK_PER_DIE)?;
    let one = match faces {
        Value::Number(sides) => Arc::new(Dice::standard(*sides, context.budget)?),
        Value::Dice(dice) => dice.clone(),
        _ => match faces.faces(context)? {
            Some(die) => Arc::new(Dice::computed(die)),
            None => return Ok(Value::Empty),
        },
    };
    let pool = match count {
        Value::Empty => return Ok(Value::Empty),
        Value::Dice(counts) => {
            if let Some(rounder) = context.rounder
                && let Some(counts) = count.estimate(context)?.filter(|it| it.min() >= Some(0))
                && let Some(die) = Value::Dice(one.clone()).estimate(context)?
            {
                return Ok(rounding::die_of(
                    &rounder.sum_of(&die, &counts, context.budget)?,
                    rounder,
                ));
            }
            return rolled_count(counts.total(context)?, &one, context);
        }
        _ => match count.number(context)? {
            1 => one,
            count => Arc::new(one.times(count, context)?),
        },
    };
    let is_small =
        |(_, sides): &(_, i64)| pool.count.saturating_mul(sides.unsigned_abs()) <= POOL_CACHE_LIMIT;
    if let Some(key) = cache_key.filter(is_small) {
        if context.pool_cache.len() as u64 == POOL_CACHE_LIMIT {
            context.pool_cache.clear();
        }
        context.pool_cache.insert(key, pool.clone());
    }
    Ok(Value::Dice(pool))
}

fn rolled_count(counts: &Distribution, one: &Dice, context: &mut Context<'_>) -> Fallible<Value> {
    let die = one.total(context)?;
    let budget = context.budget;
    let (len, width) = extent(counts);
    let _held = budget.hold(len * (BYTES_PER_COUNT + BYTES_PER_WORD * width))?;
    let mut parts = Vec::new();
    for count in counts.outcomes() {
        context.charge(WORK_PER_SUM)?;
        let sum = die.sum_of(count.value().unsigned_abs(), budget)?;
        parts.push((count.weight(), if count.value() < 0 { negated(&sum, budget)? } else { sum }));
    }
    Ok(Distribution::mixture(&parts, budget)?.into())
}
