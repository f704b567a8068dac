//! Splits a pool into cases, each with a fixed number of dice.

use super::fixed::FixedPool;
use super::sweep::{self, Fold};
use super::{Keep, Node, Pool, count_of};
use crate::big::Limbs;
use crate::budget::{BYTES_PER_WORD, Budget};
use crate::distribution::common_multiple;
use crate::error::{Error, Result};
use crate::estimate::Estimate;
use crate::weights::width_for;
use dashu_int::UBig;

/// What [`charge_for_list`] charges for each word of a list.
const WORK_PER_LISTED_WORD: f64 = 50.0;
/// What an item takes in a list, beside the words of its weight.
pub(super) const WORDS_PER_ITEM: f64 = 30.0;
/// What each pool adds to a case of several joined pools.
const WORDS_PER_JOINED_POOL: f64 = 80.0;
/// What each distinct face adds to a sorted roll.
const WORDS_PER_FACE_SHOWN: f64 = 60.0;

#[derive(Clone)]
pub(super) struct Case {
    /// The weight is relative to the other cases of the same list.
    pub weight: UBig,
    pub dice: FixedPool,
    pub cut: Cut,
}

/// How the real pool may differ from a case, beyond the doubt of each die.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cut {
    No,
    MoreDice,
    AnyWay,
}

/// Charges for a list that is about to be built. The caller may keep it, so its memory is paid
/// for as work, which is never given back, and at a rate that bounds it under the default budget.
pub(super) fn charge_for_list(items: f64, words_each: f64, budget: &Budget) -> Result<()> {
    // The reservation is dropped at once: it only checks that the list fits in memory now.
    budget.reserve(BYTES_PER_WORD * items * words_each)?;
    budget.charge(WORK_PER_LISTED_WORD * items * words_each)
}

/// Merges weighted lists of weighted items into one list, with all the weights on one scale.
pub(super) fn flatten<T>(
    mut lists: Vec<(UBig, Vec<T>)>,
    weight: impl Fn(&mut T) -> &mut UBig,
    budget: &Budget,
) -> Result<Vec<T>> {
    if lists.len() == 1 {
        return Ok(lists.remove(0).1);
    }
    let totals: Vec<UBig> = lists
        .iter_mut()
        .map(|(_, list)| list.iter_mut().map(|item| &*weight(item)).sum())
        .collect();
    let common = common_multiple(totals.iter(), budget)?;
    let mut all = Vec::new();
    for ((share, mut list), total) in lists.into_iter().zip(totals) {
        let factor = &common / total * share;
        charge_for_list(list.len() as f64, width_for(&factor) as f64, budget)?;
        list.iter_mut().for_each(|item| *weight(item) *= &factor);
        all.append(&mut list);
    }
    Ok(all)
}

/// Replaces each case by several.
fn refine(
    cases: Vec<Case>,
    budget: &Budget,
    split: impl Fn(FixedPool) -> Result<Vec<Case>>,
) -> Result<Vec<Case>> {
    let lists = cases.into_iter().map(|case| {
        let mut finer = split(case.dice)?;
        finer.iter_mut().for_each(|finer| finer.cut = finer.cut.max(case.cut));
        Ok((case.weight, finer))
    });
    flatten(lists.collect::<Result<_>>()?, |case| &mut case.weight, budget)
}

fn product(lists: impl Iterator<Item = Result<Vec<Case>>>, budget: &Budget) -> Result<Vec<Case>> {
    let mut joined = vec![(UBig::ONE, Vec::new(), Cut::No)];
    for (done, list) in lists.enumerate() {
        let list = list?;
        if let [only] = &list[..] {
            charge_for_list(joined.len() as f64, WORDS_PER_ITEM, budget)?;
            for (_, dice, cut) in &mut joined {
                dice.push(only.dice.clone());
                *cut = only.cut.max(*cut);
            }
            continue;
        }
        charge_for_list(
            joined.len() as f64 * list.len() as f64,
            WORDS_PER_JOINED_POOL * (done + 1) as f64,
            budget,
        )?;
        let pairs = joined.iter().flat_map(|left| list.iter().map(move |right| (left, right)));
        joined = pairs
            .map(|((weight, dice, cut), right)| {
                (
                    weight * &right.weight,
                    [&dice[..], std::slice::from_ref(&right.dice)].concat(),
                    right.cut.max(*cut),
                )
            })
            .collect();
    }
    let case = |(weight, mut dice, cut): (UBig, Vec<FixedPool>, Cut)| Case {
        weight,
        dice: if dice.len() == 1 { dice.remove(0) } else { FixedPool::Joined(dice) },
        cut,
    };
    Ok(joined.into_iter().map(case).collect())
}

pub(super) fn of(pool: &Pool, budget: &Budget) -> Result<Vec<Case>> {
    split(pool, None, budget)
}

/// If only so many of the `highest` dice will be kept, the cases may be wrong about the others.
fn split(pool: &Pool, highest: Option<u64>, budget: &Budget) -> Result<Vec<Case>> {
    match &*pool.0 {
        Node::Dice { count, .. } if count.range().low < 0 => Err(Error::NegativeCount),
        Node::Dice { count, die } => {
            charge_for_list(
                count.distribution().slots() as f64,
                WORDS_PER_ITEM + count.distribution().width() as f64,
                budget,
            )?;
            let case = |(weight, count): (UBig, Estimate)| {
                let cut = if count.is_exact() { Cut::No } else { Cut::AnyWay };
                Ok(Case {
                    weight,
                    dice: FixedPool::Dice(count_of(count.distribution().min())?, die.clone()),
                    cut,
                })
            };
            count.cases().map(case).collect()
        }
        Node::Joined(pools) => {
            product(pools.iter().map(|pool| split(pool, highest, budget)), budget)
        }
        Node::Mixed(parts) => {
            let lists = parts
                .iter()
                .map(|(weight, pool)| Ok((weight.clone(), split(pool, highest, budget)?)));
            flatten(lists.collect::<Result<_>>()?, |case| &mut case.weight, budget)
        }
        Node::Unsure(pool, _) => Ok(of(pool, budget)?
            .into_iter()
            .map(|case| Case { cut: Cut::AnyWay, ..case })
            .collect()),
        Node::Kept(pool, Keep::Only(faces)) => refine(of(pool, budget)?, budget, |dice| {
            let filter = |(weight, groups): SortedRoll| {
                let cut = cut_if_in_doubt(&groups);
                let passing =
                    groups.into_iter().filter(|(_, die)| faces.contains(die.distribution().min()));
                Case {
                    weight,
                    dice: FixedPool::Joined(
                        passing.map(|(count, die)| FixedPool::Dice(count, die)).collect(),
                    ),
                    cut,
                }
            };
            Ok(sorted_rolls(&dice, budget)?.into_iter().map(filter).collect())
        }),
        Node::Kept(pool, keep) => {
            let highest = if let Keep::Highest(kept) = keep { Some(*kept) } else { None };
            let kept = |case: Case| Case { dice: case.dice.keep(keep), ..case };
            Ok(split(pool, highest, budget)?.into_iter().map(kept).collect())
        }
        Node::Exploded(pool, explosion) => {
            let explode = |groups: &[(u64, Estimate)]| {
                let lists = groups
                    .iter()
                    .map(|(count, die)| explosion.cases(*count, die.distribution(), budget));
                let least_cut = cut_if_in_doubt(groups);
                let mut cases = product(lists, budget)?;
                for case in &mut cases {
                    case.cut = case.cut.max(least_cut);
                }
                Ok(cases)
            };
            refine(of(pool, budget)?, budget, |dice| match dice {
                FixedPool::Dice(count, die) => {
                    let capped = highest.filter(|_| die.is_exact()).map(|kept| {
                        explosion.cases_of_highest(count, die.distribution(), kept, budget)
                    });
                    capped.transpose()?.flatten().map_or_else(|| explode(&[(count, die)]), Ok)
                }
                dice => {
                    let lists = sorted_rolls(&dice, budget)?
                        .into_iter()
                        .map(|(weight, groups)| Ok((weight, explode(&groups)?)));
                    flatten(lists.collect::<Result<_>>()?, |case| &mut case.weight, budget)
                }
            })
        }
    }
}

/// The weight of a sorted roll, and how many of its dice show each face.
type SortedRoll = (UBig, Vec<(u64, Estimate)>);

fn cut_if_in_doubt(groups: &[(u64, Estimate)]) -> Cut {
    if groups.iter().all(|(_, die)| die.is_exact()) { Cut::No } else { Cut::AnyWay }
}

fn sorted_rolls(dice: &FixedPool, budget: &Budget) -> Result<Vec<SortedRoll>> {
    let list = |state: &mut sweep::State, face: i64, ranks: std::ops::Range<u64>| {
        if !ranks.is_empty() {
            state.extend([face, (ranks.end - ranks.start) as i64]);
        }
        Ok(())
    };
    let fold =
        Fold { start: sweep::State::new(), step: Some(&list), needs_ranks: false, total: None };
    let swept = sweep::sweep(dice, &fold, budget)?;
    let doubt = dice.doubt();
    let faces_shown: u64 = swept.outcomes().map(|(state, ..)| state.len() as u64 / 2 + 1).sum();
    charge_for_list(faces_shown as f64, WORDS_PER_FACE_SHOWN, budget)?;
    let roll = |(state, _, weight): (&[i64], i128, &[u64])| {
        let groups = state
            .as_chunks()
            .0
            .iter()
            .map(|&[face, count]| (count as u64, Estimate::value_within(face, doubt)));
        (UBig::from_limbs(weight), groups.collect())
    };
    Ok(swept.outcomes().map(roll).collect())
}

pub(super) fn rolls(pool: &Pool, budget: &Budget) -> Result<Vec<(UBig, Pool)>> {
    let shape = pool.shape();
    let lists = of(pool, budget)?.into_iter().map(|case| {
        let settled = |(weight, groups): SortedRoll| {
            let dice =
                Pool::joined(groups.into_iter().map(|(count, die)| Pool::of(count as i64, die)));
            (weight, if case.cut == Cut::No { dice } else { Pool::new(Node::Unsure(dice, shape)) })
        };
        Ok((case.weight, sorted_rolls(&case.dice, budget)?.into_iter().map(settled).collect()))
    });
    flatten(lists.collect::<Result<_>>()?, |roll| &mut roll.0, budget)
}
