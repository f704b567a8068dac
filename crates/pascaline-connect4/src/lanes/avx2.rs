//! Lanes in two AVX2 registers.
#![allow(unsafe_code)]

use super::{LaneSet, Lanes, WeightedTerm};
use crate::bits::Cells;
use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

/// This type is named only by code that runs after `is_available` said yes, which makes every
/// method sound.
#[derive(Clone, Copy)]
pub(crate) struct Avx2([__m256i; 2]);

/// Applies an intrinsic to both halves of its arguments.
macro_rules! halves {
    ($intrinsic:ident($($lanes:expr),*)) => {
        Self([$intrinsic($($lanes.0[0]),*), $intrinsic($($lanes.0[1]),*)])
    };
}

impl Avx2 {
    pub(crate) fn is_available() -> bool {
        is_x86_feature_detected!("avx2") && super::has_bit_instructions()
    }

    method!(signs(self) -> LaneSet = {
        let [low, high] = transmute::<[__m256i; 2], [__m256d; 2]>(self.0);
        (_mm256_movemask_pd(low) | _mm256_movemask_pd(high) << 4) as LaneSet
    });

    /// Returns the same sixteen bytes four times, as byte shuffles want them.
    #[inline(always)]
    fn repeated([low, high]: [u64; 2]) -> Self {
        Self::from_array([low, high, low, high, low, high, low, high])
    }
}

macro_rules! operator {
    ($operator:ident, $name:ident, $intrinsic:ident) => {
        impl $operator for Avx2 {
            type Output = Self;
            method!($name(self, other: Self) -> Self = halves!($intrinsic(self, other)));
        }
    };
}

operator!(BitAnd, bitand, _mm256_and_si256);
operator!(BitOr, bitor, _mm256_or_si256);
operator!(BitXor, bitxor, _mm256_xor_si256);
operator!(Add, add, _mm256_add_epi64);
operator!(Sub, sub, _mm256_sub_epi64);

impl Not for Avx2 {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(!0)
    }
}

impl Cells for Avx2 {
    method!(splat(bits: u64) -> Self = Self([_mm256_set1_epi64x(bits as i64); 2]));
    method!(up(self, bits: u32) -> Self = halves!(_mm256_sllv_epi64(self, Self::splat(bits.into()))));
    method!(down(self, bits: u32) -> Self = halves!(_mm256_srlv_epi64(self, Self::splat(bits.into()))));
}

/// How many bits each value from 0 to 15 has set.
const ONES_IN_NIBBLE: [u64; 2] = [0x0302_0201_0201_0100, 0x0403_0302_0302_0201];

impl Lanes for Avx2 {
    method!(from_array(words: [u64; 8]) -> Self = Self(transmute::<[u64; 8], [__m256i; 2]>(words)));
    method!(to_array(self) -> [u64; 8] = transmute::<[__m256i; 2], [u64; 8]>(self.0));
    method!(equal(self, other: Self) -> LaneSet = halves!(_mm256_cmpeq_epi64(self, other)).signs());
    method!(greater(self, other: Self) -> LaneSet = halves!(_mm256_cmpgt_epi64(self, other)).signs());
    method!(where_else(self, lanes: LaneSet, other: Self) -> Self = {
        let bits = Self::from_array([1, 2, 4, 8, 16, 32, 64, 128]);
        let chosen = halves!(_mm256_cmpeq_epi64(Self::splat(lanes.into()) & bits, bits));
        halves!(_mm256_blendv_epi8(other, self, chosen))
    });
    method!(min(self, other: Self) -> Self = {
        let is_greater = halves!(_mm256_cmpgt_epi64(self, other));
        halves!(_mm256_blendv_epi8(self, other, is_greater))
    });
    method!(count_ones(self) -> Self = {
        let (ones, nibbles) = (Self::repeated(ONES_IN_NIBBLE), Self::splat(0x0f0f_0f0f_0f0f_0f0f));
        let low = halves!(_mm256_shuffle_epi8(ones, self & nibbles));
        let high = halves!(_mm256_shuffle_epi8(ones, self.down(4) & nibbles));
        halves!(_mm256_sad_epu8(low + high, Self::splat(0)))
    });
    method!(mirror(self) -> Self = halves!(_mm256_shuffle_epi8(self, Self::repeated(super::MIRROR_BYTES))));
    method!(wrapping_mul(self, factor: u64) -> Self = {
        let factor = Self::splat(factor);
        let crossed = halves!(_mm256_mul_epu32(self.down(32), factor))
            + halves!(_mm256_mul_epu32(self, factor.down(32)));
        halves!(_mm256_mul_epu32(self, factor)) + crossed.up(32)
    });
    method!(scale(self, factor: i32) -> Self = halves!(_mm256_mul_epi32(self, Self::number(factor))));
    weighted_sums!(__m256i, _mm256_set1_epi32, _mm256_madd_epi16, _mm256_add_epi32);
}
