//! One pool of an expansion: its current roll, and how much of a roll has been asked about.

use crate::distribution::Distribution;
use dashu_int::UBig;
use std::ops::Range;

/// Faces and dice are numbered from the highest.
#[derive(Clone)]
pub(super) struct Hand {
    pub faces: Vec<i64>,
    /// The weight of the faces before each one, and then of them all.
    above: Vec<UBig>,
    top: i64,
    are_consecutive: bool,
    /// Whether every face has the weight 1.
    is_fair: bool,
    pub dice: Vec<i64>,
    /// How many dice show each face.
    pub shown: Vec<usize>,
    sight: Sight,
    /// For each face, the first one past its band.
    band_ends: Vec<usize>,
    /// The sight has grown since the walk began, so the walk is too coarse.
    pub is_stale: bool,
}

/// What tells two rolls apart: so many dice at each end, and how many of the others fall between
/// one cut and the next.
#[derive(Clone)]
struct Sight {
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
pub(super) struct Rest {
    pub dice: Range<usize>,
    pub faces: Range<usize>,
}

/// How many sorted rolls there are.
fn multisets(dice: usize, faces: usize) -> f64 {
    let (few, many) = (dice.min(faces - 1).min(2000), dice.max(faces - 1) as f64);
    (1..=few).fold(1.0, |count, step| count * (many + step as f64) / step as f64)
}

impl Hand {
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
            sight: Sight {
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

    pub(super) fn everything(&self) -> Rest {
        Rest { dice: 0..self.dice.len(), faces: 0..self.faces.len() }
    }

    /// The faces on which dice are placed next, and whether they are at the low end.
    #[inline]
    pub(super) fn next_band(&self, Rest { dice, faces }: &Rest) -> (Range<usize>, bool) {
        if self.sight.is_whole || dice.start < self.sight.highest {
            (faces.start..faces.start + 1, false)
        } else if self.dice.len() - dice.end < self.sight.lowest {
            (faces.end - 1..faces.end, true)
        } else {
            (faces.start..self.band_ends[faces.start].min(faces.end), false)
        }
    }

    /// How many more of the highest dice are to be seen, if nothing else is.
    #[inline]
    pub(super) fn all_that_is_wanted(&self, rest: &Rest) -> Option<usize> {
        let Sight { highest, counts_ties, is_whole, .. } = self.sight;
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

    /// The sight tells at least so many rolls apart.
    pub(super) fn fewest_rolls(&self) -> f64 {
        let Sight { highest, lowest, bands, is_whole, .. } = self.sight;
        if is_whole {
            return self.all_rolls();
        }
        multisets(highest + lowest, self.faces.len()).max(multisets(self.dice.len(), bands))
    }

    /// Makes ready for a new walk, with the sight as it now is.
    pub(super) fn rewind(&mut self) {
        for face in (1..self.faces.len()).rev() {
            self.band_ends[face - 1] =
                if self.sight.cuts[face] { face } else { self.band_ends[face] };
        }
        self.shown.fill(0);
        self.is_stale = false;
    }

    #[inline]
    pub(super) fn see_all(&mut self) {
        self.is_stale |= !std::mem::replace(&mut self.sight.is_whole, true);
    }

    /// Takes in what a copy of this hand was asked.
    pub(super) fn see_as(&mut self, other: &Self) {
        self.sight.highest = self.sight.highest.max(other.sight.highest);
        self.sight.lowest = self.sight.lowest.max(other.sight.lowest);
        self.sight.cuts.iter_mut().zip(&other.sight.cuts).for_each(|(own, cut)| *own |= cut);
        self.sight.bands = self.sight.cuts.iter().filter(|cut| **cut).count() - 1;
        self.sight.counts_ties |= other.sight.counts_ties;
        self.sight.is_whole |= other.sight.is_whole;
        self.grown();
    }

    fn grown(&mut self) {
        let sight = &mut self.sight;
        sight.counts_ties |= sight.lowest > 0 || sight.bands > 1;
        sight.is_whole |=
            sight.highest + sight.lowest >= self.dice.len() || sight.bands == self.faces.len();
        self.is_stale = true;
    }

    #[inline(always)]
    pub(super) fn die(&mut self, rank: usize) -> Option<i64> {
        let face = *self.dice.get(rank)?;
        if !self.sight.is_whole && rank >= self.sight.highest {
            self.see_die(rank);
        }
        Some(face)
    }

    #[inline(never)]
    fn see_die(&mut self, rank: usize) {
        let (sight, from_lowest) = (&mut self.sight, self.dice.len() - 1 - rank);
        if from_lowest >= sight.lowest {
            if rank - sight.highest <= from_lowest - sight.lowest {
                sight.highest = rank + 1;
            } else {
                sight.lowest = from_lowest + 1;
            }
            self.grown();
        }
    }

    #[inline(always)]
    pub(super) fn count(&mut self, low: i64, high: i64) -> usize {
        if low == high && self.sight.is_whole && self.are_consecutive {
            let face = self.top.wrapping_sub(low) as usize;
            return self.shown.get(face).copied().unwrap_or(0);
        }
        self.count_and_see(low, high)
    }

    #[inline(never)]
    fn count_and_see(&mut self, low: i64, high: i64) -> usize {
        let (top, bottom) = (self.top, self.faces[self.faces.len() - 1]);
        let (low, high) = (low.max(bottom), high.min(top));
        if low > high {
            return 0;
        }
        let within = |sorted: &[i64]| {
            sorted.partition_point(|&face| face > high)..sorted.partition_point(|&face| face >= low)
        };
        let faces = match self.are_consecutive {
            true => (top - high) as usize..(top - low) as usize + 1,
            false => within(&self.faces),
        };
        if !self.sight.is_whole && !faces.is_empty() {
            self.cut_before(faces.start);
            self.cut_before(faces.end);
        }
        if faces.len() == 1 { self.shown[faces.start] } else { within(&self.dice).len() }
    }

    /// No cut is needed among the faces that the dice seen at either end have gone past.
    fn cut_before(&mut self, face: usize) {
        let Sight { highest, lowest, ref cuts, counts_ties, is_whole, .. } = self.sight;
        let is_known = is_whole
            || cuts[face]
            || (highest > 0 && self.faces[face - 1] >= self.dice[highest - 1])
            || (lowest > 0 && self.faces[face] <= self.dice[self.dice.len() - lowest]);
        if !is_known {
            self.sight.cuts[face] = true;
            self.sight.bands += 1;
            self.grown();
        } else if !(is_whole || counts_ties || cuts[face])
            && self.faces[face - 1] == self.dice[highest - 1]
        {
            self.sight.counts_ties = true;
            self.grown();
        }
    }
}
