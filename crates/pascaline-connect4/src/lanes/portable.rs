//! Lanes in plain words, for any processor. The compiler vectorises what it can.
#![allow(unsafe_code)]

use super::register::GREATEST_MERIT;
use super::{BitWeights, LaneSet, Register, WeightedTerm};
use crate::bits::{self, Cells};
use std::hint::select_unpredictable;
use std::num::Wrapping;

pub(crate) type Portable = Wrapping<u64>;

impl Cells for Portable {
    #[inline(always)]
    fn splat(bits: u64) -> Self {
        Self(bits)
    }
    #[inline(always)]
    fn up(self, bits: u32) -> Self {
        Self(self.0 << bits)
    }
    #[inline(always)]
    fn down(self, bits: u32) -> Self {
        Self(self.0 >> bits)
    }
}

#[inline(always)]
fn lanes_where(all: [Portable; 8], holds: impl Fn(u64) -> bool) -> LaneSet {
    (0..8).fold(0, |set, lane| set | u8::from(holds(all[lane].0)) << lane)
}

// SAFETY: `All` is eight words.
unsafe impl Register for Portable {
    type All = [Self; 8];
    type Ranks = [Self; 8];

    #[inline(always)]
    fn unless(self, other: Self) -> Self {
        select_unpredictable(other.0 == 0, self, Self(0))
    }
    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }
    #[inline(always)]
    fn mirror(self) -> Self {
        Self(bits::mirror(self.0))
    }
    #[inline(always)]
    fn wrapping_mul(self, factor: u64) -> Self {
        self * Self(factor)
    }
    #[inline(always)]
    fn weigh_bytes(self, BitWeights([low, high]): &BitWeights) -> Self {
        let weight = |byte: u8| low[usize::from(byte & 15)] + high[usize::from(byte >> 4)];
        Self(u64::from_le_bytes(self.0.to_le_bytes().map(weight)))
    }
    #[inline(always)]
    fn sum_bytes(self) -> Self {
        const PAIRS: Portable = Wrapping(0x0001_0001_0001_0001);
        let even_bytes = PAIRS * Self(255);
        (((self & even_bytes) + (self.down(8) & even_bytes)) * PAIRS).down(48)
    }
    #[inline(always)]
    fn nonzero(all: Self::All) -> LaneSet {
        lanes_where(all, |word| word != 0)
    }
    #[inline(always)]
    fn negative(all: Self::All) -> LaneSet {
        lanes_where(all, |word| word.cast_signed() < 0)
    }
    #[inline(always)]
    fn ranks(all: Self::All) -> Self::Ranks {
        all
    }
    #[inline(always)]
    fn best(merits: Self::Ranks, lanes: LaneSet) -> usize {
        let most = i32::from(GREATEST_MERIT);
        let rank = |lane: usize| most - (merits[lane].0 as i32).clamp(-most, most);
        super::each(lanes).map(|lane| rank(lane) << 3 | lane as i32).fold(i32::MAX, i32::min)
            as usize
            & 7
    }
    #[inline(always)]
    fn weighted_sums<'a>(terms: impl Iterator<Item = WeightedTerm<'a>>) -> [i32; 32] {
        let mut sums = [0_i32; 32];
        for (weights, factors) in terms {
            for (sum, pair) in sums.iter_mut().zip(weights) {
                let product = |at: usize| i32::from(pair[at]) * i32::from(factors[at]);
                *sum = sum.wrapping_add(product(0)).wrapping_add(product(1));
            }
        }
        sums
    }
}
