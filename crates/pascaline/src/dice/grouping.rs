//! Chooses the rows of a table, so that a long distribution stays readable.

use super::report::{Report, RollReport};
use pascaline_dice::{Distribution, RBig};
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
    let (lows, highs) = (
        rolls.iter().map(|roll| roll.quantile(&tail)),
        rolls.iter().map(|roll| roll.quantile(&(RBig::ONE - &tail))),
    );
    lows.min().unwrap_or(0)..=highs.max().unwrap_or(0)
}

/// The least of 1, 2, 5, 10, 20… that cuts `span` into `most` parts or fewer.
pub fn round_step(span: u64, most: u64) -> i128 {
    let steps = (0..20).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i128.pow(power)));
    steps.into_iter().find(|step| i128::from(span) < step * i128::from(most)).unwrap_or(1 << 64)
}

/// Ascending ranges that cover every outcome, in about `most` rows or fewer.
pub fn bins(report: &Report, most: usize) -> Vec<Bin> {
    let rolls = &report.distributions();
    let (min, max) = rolls
        .iter()
        .fold((i64::MAX, i64::MIN), |(min, max), roll| (min.min(roll.min()), max.max(roll.max())));
    // The far tail of an explosion would only be rows of noise.
    let is_endless =
        |roll: &RollReport| roll.odds.estimate.min().and(roll.odds.estimate.max()).is_none();
    if let Some(all) =
        values_within(rolls, &(min..=max), most).filter(|_| !report.rolls.iter().any(is_endless))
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
    let (first, last) = (*bins[0].start(), *bins[bins.len() - 1].end());
    bins.splice(..0, (min < first).then(|| min..=first - 1));
    bins.extend((last < max).then(|| last + 1..=max));
    bins.retain(|bin| rolls.iter().any(|roll| !roll.weight_of(bin.clone()).is_zero()));
    bins
}
