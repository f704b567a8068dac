//! Rerolls and explosions that are limited for a whole term.
//!
//! Dice are looked at in turn, and each is a *hit*, which meets the condition, or a *miss*. Given
//! how many there are of each, the dice are independent again, so the pool is a mixture of plain
//! pools with binomial weights.

use super::Evaluated;
use super::dice::{ends, half};
use crate::diagnostics::{Error, ErrorKind, WithSpan};
use crate::syntax::Capped;
use pascaline_dice::{Budget, Distribution, Estimate, Limbs, Pool, UBig, to_usize};

const WORK_PER_CASE: u64 = 3000;
/// The width of a case's weight is estimated as if this many small denominators filled a word.
const DENOMINATORS_PER_WORD: u64 = 8;

/// One way for the term to go.
struct Case {
    /// The number of orders in which these hits and misses can come.
    orders: UBig,
    hits: u64,
    misses: u64,
    /// The dice that were never looked at.
    unseen: u64,
}

/// Lists the cases when each of the first dice is looked at, and no new die is.
fn cases_without_repeats(dice: u64, most: u64) -> impl Iterator<Item = Case> {
    (0..=dice).scan(UBig::ONE, move |orders, hits| {
        let case =
            Case { orders: orders.clone(), hits, misses: dice - hits, unseen: hits.min(most) };
        *orders = &*orders * (dice - hits) / (hits + 1);
        Some(case)
    })
}

/// Lists the cases when new dice are looked at too. That goes on until there are as many misses as
/// first dice, or until the last allowed hit.
fn cases_with_repeats(dice: u64, most: u64) -> impl Iterator<Item = Case> {
    // Gives C(fixed - 1 + k, k) for each k under `end`.
    let orders = |fixed: u64, end: u64| {
        (0..end).scan(UBig::ONE, move |orders, others| {
            let these = orders.clone();
            *orders = &*orders * (fixed + others) / (others + 1);
            Some((others, these))
        })
    };
    let ended = orders(dice, most).map(move |(hits, orders)| Case {
        orders,
        hits,
        misses: dice,
        unseen: 0,
    });
    let stopped = orders(most, dice).map(move |(misses, orders)| Case {
        orders,
        hits: most,
        misses,
        unseen: dice - misses,
    });
    ended.chain(stopped)
}

/// Builds the pool of a capped term. The first dice are like `die` and the others like `new_die`;
/// the two are the same if new dice can bring others.
pub(super) fn pool(
    capped: &Capped,
    count: &Estimate,
    [die, new_die]: [&Distribution; 2],
    budget: &Budget,
) -> Evaluated<Pool> {
    let Capped { most, condition, replaces, repeats } = capped;
    let span = &condition.span;
    if !count.is_exact() {
        return Err(Error::new(ErrorKind::SecondExplosion, span.clone()));
    }
    let faces = condition.test.faces(ends(new_die));
    let (hit_weight, hit) = half(die, &faces, true, budget).at(span)?;
    let (miss_weight, miss) = half(die, &faces, false, budget).at(span)?;
    let of_count = |dice: u64| {
        if dice == 0 || *most == 0 {
            return Ok(Pool::of(dice as i64, die.clone()));
        }
        let longest = if *repeats { dice.saturating_add(*most) } else { dice };
        let words = longest.saturating_mul(die.denominator().limb_count() as u64)
            / DENOMINATORS_PER_WORD
            + 1;
        budget
            .spend(
                longest.saturating_mul(WORK_PER_CASE.saturating_add(words.saturating_mul(words))),
            )
            .at(span)?;
        let part = |Case { orders, hits, misses, unseen }: Case| {
            let weight = orders
                * hit_weight.pow(to_usize(hits))
                * miss_weight.pow(to_usize(misses))
                * die.denominator().pow(to_usize(longest - hits - misses));
            let kept_hits = if *replaces { hits.saturating_sub(*most) } else { hits };
            let groups = [(kept_hits, &hit), (misses, &miss), (unseen, new_die)];
            let groups = groups.into_iter().filter(|&(dice, _)| dice > 0);
            (weight, Pool::joined(groups.map(|(dice, die)| Pool::of(dice as i64, die.clone()))))
        };
        Ok(if *repeats {
            Pool::mixed(cases_with_repeats(dice, *most).map(part))
        } else {
            Pool::mixed(cases_without_repeats(dice, *most).map(part))
        })
    };
    let counts = count.distribution().outcomes();
    let parts = counts.map(|dice| Ok((dice.weight(), of_count(dice.value() as u64)?)));
    Ok(Pool::mixed(parts.collect::<Evaluated<Vec<_>>>()?))
}
