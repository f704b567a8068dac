//! Chooses the rows of a table, so that a long distribution stays readable, and gives their chances.

use super::report::{RollReport, View};
use pascaline_dice::{Approx, Distribution, RBig, UBig};
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::ops::RangeInclusive;

pub type Bin = RangeInclusive<i64>;

/// Each tail that is merged into one row has less than this chance.
const TAIL: u32 = 100_000;

/// The values that any of the rolls can take, ascending.
pub fn values<'a>(rolls: &[&'a Distribution]) -> impl Iterator<Item = i64> + use<'a> {
    let mut rests: Vec<_> = rolls.iter().map(|roll| roll.outcomes().skip(1)).collect();
    let mut nexts: BinaryHeap<_> =
        rolls.iter().map(|roll| roll.min()).zip(0..).map(Reverse).collect();
    let merged = std::iter::from_fn(move || {
        let Reverse((value, roll)): Reverse<(i64, usize)> = nexts.pop()?;
        nexts.extend(rests[roll].next().map(|outcome| Reverse((outcome.value(), roll))));
        Some(value)
    });
    let mut last = None;
    merged.filter(move |&value| last.replace(value) != Some(value))
}

/// The values that any of the rolls can take within `range`, unless there are more than `most`.
fn values_within(rolls: &[&Distribution], range: &Bin, most: usize) -> Option<Vec<Bin>> {
    let mut values = BTreeSet::new();
    for outcome in rolls
        .iter()
        .flat_map(|roll| roll.outcomes())
        .filter(|outcome| range.contains(&outcome.value()))
    {
        values.insert(outcome.value());
        if values.len() > most {
            return None;
        }
    }
    Some(values.into_iter().map(|value| value..=value).collect())
}

/// The range that holds all but the thin tails of every roll.
pub fn core(rolls: &[&Distribution]) -> Bin {
    let tail = RBig::from_parts(1.into(), TAIL.into());
    let lows = rolls.iter().map(|roll| roll.quantile(&tail));
    let highs = rolls.iter().map(|roll| roll.quantile(&(RBig::ONE - &tail)));
    lows.min().unwrap_or(0)..=highs.max().unwrap_or(0)
}

/// The least of 1, 2, 5, 10, 20… that cuts `span` into `most` parts or fewer.
pub fn round_step(span: u64, most: u64) -> i128 {
    let steps = (0..20).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i128.pow(power)));
    steps.into_iter().find(|step| i128::from(span) < step * i128::from(most)).unwrap_or(1 << 64)
}

/// Ascending ranges that cover every outcome, in about `most` rows or fewer.
pub fn bins(reports: &[RollReport], most: usize) -> Vec<Bin> {
    let rolls: &Vec<_> = &reports.iter().map(RollReport::distribution).collect();
    let (min, max) = rolls
        .iter()
        .fold((i64::MAX, i64::MIN), |(min, max), roll| (min.min(roll.min()), max.max(roll.max())));
    // The far tail of an explosion would only be rows of noise.
    let is_endless = |roll: &RollReport| roll.goes_on().contains(&true);
    if let Some(all) =
        values_within(rolls, &(min..=max), most).filter(|_| !reports.iter().any(is_endless))
    {
        return all;
    }
    let core = core(rolls);
    let mut bins = values_within(rolls, &core, most).unwrap_or_else(|| {
        let step = round_step(core.end().abs_diff(*core.start()), most as u64 * 2 / 3);
        // Rows such as 1–5 and 6–10 suit dice, which start at 1.
        let first = (i128::from(*core.start()) - 1).div_euclid(step) * step + 1;
        let starts = (0..)
            .map(|index| first + index * step)
            .take_while(|&start| start <= (*core.end()).into());
        starts
            .map(|start| start.max(min.into()) as i64..=(start + step - 1).min(max.into()) as i64)
            .collect()
    });
    let first = *bins[0].start();
    let last = *bins[bins.len() - 1].end();
    bins.splice(..0, (min < first).then(|| min..=first - 1));
    bins.extend((last < max).then(|| last + 1..=max));
    bins.retain(|bin| rolls.iter().any(|roll| !roll.weight_of(bin.clone()).is_zero()));
    bins
}

/// One roll's chance in one row.
pub struct BinChance {
    pub weight: UBig,
    pub chance: Approx,
    pub is_exact: bool,
}

/// Gives a roll's chances in these rows, for the view.
/// `passed` is the weight of the rows before these, and is moved on.
pub fn chances(roll: &RollReport, bins: &[Bin], view: View, passed: &mut UBig) -> Vec<BinChance> {
    let all = roll.distribution().denominator();
    let cell = |bin: &Bin| {
        let within = roll.distribution().weight_of(bin.clone());
        *passed += &within;
        let (weight, values) = match view {
            View::AtLeast => (all - &*passed + within, *bin.start()..=i64::MAX),
            View::AtMost => (passed.clone(), i64::MIN..=*bin.end()),
            _ => (within, bin.clone()),
        };
        BinChance {
            chance: Approx::ratio(&weight, all),
            weight,
            is_exact: roll.odds.estimate.is_exact_for(values),
        }
    };
    bins.iter().map(cell).collect()
}

/// The largest step that leads from the lowest result to every other, in any of the rolls.
fn stride(rolls: &[&Distribution], lowest: i64) -> u64 {
    let mut stride = 0;
    for outcome in rolls.iter().flat_map(|roll| roll.outcomes()) {
        let mut rest = outcome.value().abs_diff(lowest);
        while rest != 0 {
            (stride, rest) = (rest, stride % rest);
        }
        if stride == 1 {
            break;
        }
    }
    stride.max(1)
}

/// Gives the points of each roll's curve over `range`, each point for `step` values.
///
/// A gap in a roll has points of no chance. Rolls such as `3d6*10` and `2d10*10` share a stride, and
/// what lies between its steps is no gap.
pub fn curves(
    rolls: &[&Distribution],
    range: &Bin,
    step: i128,
    view: View,
) -> Vec<Vec<(f64, Approx)>> {
    let (low, high) = range.clone().into_inner();
    let lowest = rolls.iter().map(|roll| roll.min()).min().unwrap_or(0);
    let stride = i128::from(stride(rolls, lowest));
    let curve = |roll: &&Distribution| {
        let all = roll.denominator();
        let mut passed = roll.weight_of(..low);
        let starts = (0..)
            .map(|index| i128::from(low) + index * step)
            .take_while(|&start| start <= high.into());
        let point = |start: i128| {
            let end = (start + step - 1).min(i64::MAX.into());
            let within = roll.weight_of(start as i64..=end as i64);
            passed += &within;
            let (x, weight): (f64, UBig) = match view {
                View::AtLeast => (start as f64, all - &passed + within),
                View::AtMost => (end as f64, passed.clone()),
                _ if end < roll.min().into() || start > roll.max().into() => return None,
                _ if (i128::from(lowest) - start).rem_euclid(stride) >= step => return None,
                _ => ((start + end) as f64 / 2.0, within),
            };
            Some((x, Approx::ratio(&weight, all)))
        };
        starts.filter_map(point).collect()
    };
    rolls.iter().map(curve).collect()
}
