//! A pool whose number of dice is known.

use super::Keep;
use super::measure::Scoring;
use crate::budget::Budget;
use crate::casts::to_usize;
use crate::distribution::{Distribution, Layout};
use crate::error::Result;
use crate::estimate::{Bounds, Estimate, hull_of};
use crate::kernels::keep_fair;
use crate::kernels::recurrence::FairDice;
use crate::weights::{checked_power, width_for};
use std::ops::Range;

#[derive(Clone)]
pub(super) enum FixedPool {
    Dice(u64, Estimate),
    Joined(Vec<FixedPool>),
    /// The dice of these ranks, counted from the lowest. The range is neither empty nor all of the
    /// dice.
    Window(Box<FixedPool>, Range<u64>),
}

impl FixedPool {
    pub(super) fn size(&self) -> u64 {
        match self {
            Self::Dice(count, _) => *count,
            Self::Joined(parts) => parts.iter().map(Self::size).fold(0, u64::saturating_add),
            Self::Window(_, ranks) => ranks.end - ranks.start,
        }
    }

    /// Applies a keep, which must go by rank.
    pub(super) fn keep(self, keep: &Keep) -> Self {
        let (dice, ranks) = match self {
            Self::Window(dice, ranks) => (*dice, keep.ranks(ranks)),
            dice => {
                let ranks = keep.ranks(0..dice.size());
                (dice, ranks)
            }
        };
        match ranks.end - ranks.start {
            0 => Self::Joined(Vec::new()),
            all if all == dice.size() => dice,
            _ => Self::Window(Box::new(dice), ranks),
        }
    }

    /// Returns the groups of dice that are rolled, kept or not.
    pub(super) fn groups(&self) -> Vec<(u64, &Estimate)> {
        match self {
            Self::Dice(0, _) => Vec::new(),
            Self::Dice(count, die) => vec![(*count, die)],
            Self::Joined(parts) => parts.iter().flat_map(Self::groups).collect(),
            Self::Window(dice, _) => dice.groups(),
        }
    }

    /// Returns an interval that holds both the real and the computed value of any die that is
    /// wrong. Sorting and keeping by rank preserve that, since the dice outside it are the same in
    /// both rolls.
    pub(super) fn doubt(&self) -> Option<Bounds> {
        hull_of(self.groups().iter().map(|(_, die)| die.doubt()))
    }

    /// Returns the total by a closed form, if there is one.
    pub(super) fn closed_total(
        &self,
        scoring: &Scoring,
        budget: &Budget,
    ) -> Result<Option<Distribution>> {
        match self {
            Self::Dice(count, die) => {
                scoring.of_die(die, budget)?.distribution().sum_of(*count, budget).map(Some)
            }
            Self::Window(dice, ranks) if scoring.is_the_face() => match &**dice {
                Self::Dice(count, die) if ranks.start == 0 || ranks.end == *count => {
                    fair_keep(*count, die.distribution(), ranks, budget)
                }
                Self::Joined(groups) if ranks.end == dice.size() => {
                    highest_under_tops(groups, ranks.end - ranks.start, budget)
                }
                _ => Ok(None),
            },
            _ => Ok(None),
        }
    }
}

/// Sums the highest dice of two groups, if the second is of constants that the first cannot beat.
fn highest_under_tops(
    groups: &[FixedPool],
    kept: u64,
    budget: &Budget,
) -> Result<Option<Distribution>> {
    let [others @ FixedPool::Dice(_, die), FixedPool::Dice(tops, top)] = groups else {
        return Ok(None);
    };
    let top = top.distribution();
    if top.min() != top.max() || top.min() < die.distribution().max() {
        return Ok(None);
    }
    let tops = kept.min(*tops);
    let sure = top.sum_of(tops, budget)?;
    if tops == kept {
        return Ok(Some(sure));
    }
    let rest = others.clone().keep(&Keep::Highest(kept - tops));
    let rest = rest.closed_total(&Scoring::default(), budget)?;
    rest.map(|rest| rest.plus(&sure, budget)).transpose()
}

/// Sums the highest or lowest of fair dice in closed form, or returns `None` for another die. The
/// lowest dice have the weights of the highest, read backwards.
fn fair_keep(
    count: u64,
    die: &Distribution,
    ranks: &Range<u64>,
    budget: &Budget,
) -> Result<Option<Distribution>> {
    let die = die.reduced(budget)?;
    let &[FairDice { count: 1, faces }] = die.fair_dice() else { return Ok(None) };
    let kept = ranks.end - ranks.start;
    let denominator = checked_power(die.denominator(), count, budget)?;
    let weights = keep_fair::highest(
        FairDice { count, faces },
        to_usize(kept),
        width_for(&denominator),
        budget,
    )?;
    let layout = if ranks.start == 0 { Layout::Backwards } else { Layout::Forwards };
    Distribution::run(
        i128::from(die.min()) * i128::from(kept),
        1,
        weights.len(),
        weights,
        layout,
        denominator,
    )
    .map(Some)
}
