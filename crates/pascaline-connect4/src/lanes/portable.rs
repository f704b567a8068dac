//! Lanes in an array, for any processor. The compiler vectorises what it can.

use super::{LaneSet, Lanes};
use crate::bits::{self, Cells};
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

#[derive(Clone, Copy)]
pub(crate) struct Portable([u64; 8]);

impl Portable {
    #[inline(always)]
    fn build(word: impl Fn(usize) -> u64) -> Self {
        let mut words = [0; 8];
        for (lane, slot) in words.iter_mut().enumerate() {
            *slot = word(lane);
        }
        Self(words)
    }
}

#[inline(always)]
fn lanes_where(holds: impl Fn(usize) -> bool) -> LaneSet {
    (0..8).fold(0, |set, lane| set | u8::from(holds(lane)) << lane)
}

macro_rules! operator {
    ($operator:ident, $name:ident, $on_words:ident) => {
        impl $operator for Portable {
            type Output = Self;
            #[inline(always)]
            fn $name(self, other: Self) -> Self {
                Self::build(|lane| self.0[lane].$on_words(other.0[lane]))
            }
        }
    };
}

operator!(BitAnd, bitand, bitand);
operator!(BitOr, bitor, bitor);
operator!(BitXor, bitxor, bitxor);
operator!(Add, add, wrapping_add);
operator!(Sub, sub, wrapping_sub);

impl Not for Portable {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self::build(|lane| !self.0[lane])
    }
}

impl Cells for Portable {
    #[inline(always)]
    fn splat(bits: u64) -> Self {
        Self([bits; 8])
    }
    #[inline(always)]
    fn up(self, bits: u32) -> Self {
        Self::build(|lane| self.0[lane] << bits)
    }
    #[inline(always)]
    fn down(self, bits: u32) -> Self {
        Self::build(|lane| self.0[lane] >> bits)
    }
}

impl Lanes for Portable {
    const IS_NARROW: bool = true;

    #[inline(always)]
    fn from_array(words: [u64; 8]) -> Self {
        Self(words)
    }
    #[inline(always)]
    fn to_array(self) -> [u64; 8] {
        self.0
    }
    #[inline(always)]
    fn equal(self, other: Self) -> LaneSet {
        lanes_where(|lane| self.0[lane] == other.0[lane])
    }
    #[inline(always)]
    fn greater(self, other: Self) -> LaneSet {
        lanes_where(|lane| self.0[lane] as i64 > other.0[lane] as i64)
    }
    #[inline(always)]
    fn where_else(self, lanes: LaneSet, other: Self) -> Self {
        let chosen = Self::build(|lane| u64::from(lanes >> lane & 1).wrapping_neg());
        (self & chosen) | (other & !chosen)
    }
    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self::build(|lane| (self.0[lane] as i64).min(other.0[lane] as i64) as u64)
    }
    #[inline(always)]
    fn count_ones(self) -> Self {
        Self::build(|lane| self.0[lane].count_ones().into())
    }
    #[inline(always)]
    fn mirror(self) -> Self {
        Self::build(|lane| bits::mirror(self.0[lane]))
    }
    #[inline(always)]
    fn wrapping_mul(self, factor: u64) -> Self {
        Self::build(|lane| self.0[lane].wrapping_mul(factor))
    }
    #[inline(always)]
    fn scale(self, factor: i32) -> Self {
        Self::build(|lane| (i64::from(self.0[lane] as i32) * i64::from(factor)) as u64)
    }
}
