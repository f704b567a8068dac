//! One pool of an expansion: its current roll, and how much of a roll has been asked about.

use crate::casts::to_usize;
use crate::distribution::Distribution;
use dashu_int::UBig;
use std::ops::Range;

/// The current roll of a pool, and what the rule has observed of it. Faces and dice are numbered
/// from the highest.
#[derive(Clone)]
pub(super) struct ObservedPool {
    pub faces: Vec<i64>,
    /// `above[i]` is the total weight of the first `i` faces.
    above: Vec<UBig>,
    top: i64,
    are_consecutive: bool,
    /// Whether every face has the weight 1.
    is_fair: bool,
    pub dice: Vec<i64>,
    /// How many dice show each face.
    pub shown: Vec<usize>,
    observed: Observations,
    /// For each face, this is the first face past its band. A band is a run of faces that the rule
    /// has not told apart.
    band_ends: Vec<usize>,
    /// The rule has observed more since the walk began, so the classes of the walk are too coarse.
    pub is_stale: bool,
}

/// What the rule can tell two rolls apart by: the `highest` and `lowest` dice, and how many of the
/// others fall between one cut and the next.
#[derive(Clone)]
struct Observations {
    highest: usize,
    lowest: usize,
    /// Whether there is a cut before each face, and after the last.
    cuts: Vec<bool>,
    bands: usize,
    /// Whether the dice that tie with those at the ends are counted. They are as soon as anything
    /// but the highest dice is asked about.
    counts_ties: bool,
    is_whole: bool,
}

/// Dice that have yet to be placed, and the faces that they may show.
#[derive(Clone)]
pub(super) struct Unplaced {
    pub dice: Range<usize>,
    pub faces: Range<usize>,
}

/// Returns how many sorted rolls there are.
fn multisets(dice: usize, faces: usize) -> f64 {
    let (few, many) = (dice.min(faces - 1).min(2000), dice.max(faces - 1) as f64);
    (1..=few).fold(1.0, |count, step| count * (many + step as f64) / step as f64)
}

impl ObservedPool {
    pub(super) fn new(count: usize, die: &Distribution) -> Self {
        let (mut faces, mut above) = (Vec::with_capacity(die.slots()), vec![UBig::ZERO]);
        for outcome in die.outcomes().rev() {
            above.push(&above[faces.len()] + outcome.weight());
            faces.push(outcome.value());
        }
        let len = faces.len();
        let cuts = (0..=len).map(|face| face == 0 || face == len).collect();
        Self {
            are_consecutive: die.max().abs_diff(die.min()) == len as u64 - 1,
            is_fair: *die.denominator() == len.into(),
            top: die.max(),
            faces,
            above,
            dice: vec![0; count],
            shown: vec![0; len],
            observed: Observations {
                highest: 0,
                lowest: 0,
                cuts,
                bands: 1,
                counts_ties: false,
                is_whole: len == 1,
            },
            band_ends: vec![len; len],
            is_stale: false,
        }
    }

    pub(super) fn all_unplaced(&self) -> Unplaced {
        Unplaced { dice: 0..self.dice.len(), faces: 0..self.faces.len() }
    }

    /// Returns the faces on which dice are placed next, and whether they are at the low end.
    #[inline]
    pub(super) fn next_band(&self, Unplaced { dice, faces }: &Unplaced) -> (Range<usize>, bool) {
        if self.observed.is_whole || dice.start < self.observed.highest {
            (faces.start..faces.start + 1, false)
        } else if self.dice.len() - dice.end < self.observed.lowest {
            (faces.end - 1..faces.end, true)
        } else {
            (faces.start..self.band_ends[faces.start].min(faces.end), false)
        }
    }

    /// Returns how many more of the highest dice the rule observes, if it observes nothing else.
    #[inline]
    pub(super) fn highest_dice_wanted(&self, rest: &Unplaced) -> Option<usize> {
        let Observations { highest, counts_ties, is_whole, .. } = self.observed;
        let is_open =
            !is_whole && !counts_ties && rest.dice.start < highest && rest.faces.len() > 1;
        is_open.then(|| highest - rest.dice.start)
    }

    #[inline]
    pub(super) fn weight_of(&self, faces: &Range<usize>) -> UBig {
        if self.is_fair {
            faces.len().into()
        } else {
            &self.above[faces.end] - &self.above[faces.start]
        }
    }

    pub(super) fn all_rolls(&self) -> f64 {
        multisets(self.dice.len(), self.faces.len())
    }

    /// Returns a lower bound on the number of rolls that the observations tell apart.
    pub(super) fn fewest_rolls(&self) -> f64 {
        let Observations { highest, lowest, bands, is_whole, .. } = self.observed;
        if is_whole {
            return self.all_rolls();
        }
        multisets(highest + lowest, self.faces.len()).max(multisets(self.dice.len(), bands))
    }

    /// Prepares a new walk, with bands that match the observations so far.
    pub(super) fn rewind(&mut self) {
        for face in (1..self.faces.len()).rev() {
            self.band_ends[face - 1] =
                if self.observed.cuts[face] { face } else { self.band_ends[face] };
        }
        self.shown.fill(0);
        self.is_stale = false;
    }

    #[inline]
    pub(super) fn observe_all(&mut self) {
        self.is_stale |= !std::mem::replace(&mut self.observed.is_whole, true);
    }

    /// Adds the observations that were made on another thread's copy of this pool.
    pub(super) fn merge_observations(&mut self, other: &Self) {
        self.observed.highest = self.observed.highest.max(other.observed.highest);
        self.observed.lowest = self.observed.lowest.max(other.observed.lowest);
        self.observed.cuts.iter_mut().zip(&other.observed.cuts).for_each(|(own, cut)| *own |= cut);
        self.observed.bands = self.observed.cuts.iter().filter(|cut| **cut).count() - 1;
        self.observed.counts_ties |= other.observed.counts_ties;
        self.observed.is_whole |= other.observed.is_whole;
        self.mark_stale();
    }

    fn mark_stale(&mut self) {
        let observed = &mut self.observed;
        observed.counts_ties |= observed.lowest > 0 || observed.bands > 1;
        observed.is_whole |= observed.highest + observed.lowest >= self.dice.len()
            || observed.bands == self.faces.len();
        self.is_stale = true;
    }

    #[inline(always)]
    pub(super) fn die(&mut self, rank: usize) -> Option<i64> {
        let face = *self.dice.get(rank)?;
        if !self.observed.is_whole && rank >= self.observed.highest {
            self.observe_die(rank);
        }
        Some(face)
    }

    #[inline(never)]
    fn observe_die(&mut self, rank: usize) {
        let (observed, from_lowest) = (&mut self.observed, self.dice.len() - 1 - rank);
        if from_lowest >= observed.lowest {
            if rank - observed.highest <= from_lowest - observed.lowest {
                observed.highest = rank + 1;
            } else {
                observed.lowest = from_lowest + 1;
            }
            self.mark_stale();
        }
    }

    #[inline(always)]
    pub(super) fn count(&mut self, low: i64, high: i64) -> usize {
        if low == high && self.observed.is_whole && self.are_consecutive {
            let face = to_usize(self.top.wrapping_sub(low).cast_unsigned());
            return self.shown.get(face).copied().unwrap_or(0);
        }
        self.count_and_observe(low, high)
    }

    #[inline(never)]
    fn count_and_observe(&mut self, low: i64, high: i64) -> usize {
        let (top, bottom) = (self.top, self.faces[self.faces.len() - 1]);
        let (low, high) = (low.max(bottom), high.min(top));
        if low > high {
            return 0;
        }
        let within = |sorted: &[i64]| {
            sorted.partition_point(|&face| face > high)..sorted.partition_point(|&face| face >= low)
        };
        let faces = match self.are_consecutive {
            true => to_usize(top.abs_diff(high))..to_usize(top.abs_diff(low)) + 1,
            false => within(&self.faces),
        };
        if !self.observed.is_whole && !faces.is_empty() {
            self.cut_before(faces.start);
            self.cut_before(faces.end);
        }
        if faces.len() == 1 { self.shown[faces.start] } else { within(&self.dice).len() }
    }

    /// No cut is needed among the faces that the dice seen at either end have gone past.
    fn cut_before(&mut self, face: usize) {
        let Observations { highest, lowest, ref cuts, counts_ties, is_whole, .. } = self.observed;
        let is_known = is_whole
            || cuts[face]
            || (highest > 0 && self.faces[face - 1] >= self.dice[highest - 1])
            || (lowest > 0 && self.faces[face] <= self.dice[self.dice.len() - lowest]);
        if !is_known {
            self.observed.cuts[face] = true;
            self.observed.bands += 1;
            self.mark_stale();
        } else if !(is_whole || counts_ties || cuts[face])
            && self.faces[face - 1] == self.dice[highest - 1]
        {
            self.observed.counts_ties = true;
            self.mark_stale();
        }
    }
}
