//! Lanes in one AVX-512 register.
#![allow(unsafe_code)]

use super::{LaneSet, Lanes, WeightedTerm};
use crate::bits::Cells;
use std::arch::{asm, x86_64::*};
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};
use std::sync::atomic::AtomicU64;

/// This type is named only by code that runs after `is_available` said yes, which makes every
/// method sound.
#[derive(Clone, Copy)]
pub(crate) struct Avx512(__m512i);

impl Avx512 {
    pub(crate) fn is_available() -> bool {
        is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vpopcntdq")
            && super::has_bit_instructions()
    }
}

macro_rules! operator {
    ($operator:ident, $name:ident, $intrinsic:ident) => {
        impl $operator for Avx512 {
            type Output = Self;
            method!($name(self, other: Self) -> Self = Self($intrinsic(self.0, other.0)));
        }
    };
}

operator!(BitAnd, bitand, _mm512_and_si512);
operator!(BitOr, bitor, _mm512_or_si512);
operator!(BitXor, bitxor, _mm512_xor_si512);
operator!(Add, add, _mm512_add_epi64);
operator!(Sub, sub, _mm512_sub_epi64);

impl Not for Avx512 {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(!0)
    }
}

impl Cells for Avx512 {
    method!(splat(bits: u64) -> Self = Self(_mm512_set1_epi64(bits as i64)));
    method!(up(self, bits: u32) -> Self = Self(_mm512_sllv_epi64(self.0, Self::splat(bits.into()).0)));
    method!(down(self, bits: u32) -> Self = Self(_mm512_srlv_epi64(self.0, Self::splat(bits.into()).0)));
}

const MIRROR: [u64; 8] = {
    let [low, high] = super::MIRROR_BYTES;
    [low, high, low, high, low, high, low, high]
};

impl Lanes for Avx512 {
    method!(from_array(words: [u64; 8]) -> Self = Self(transmute::<[u64; 8], __m512i>(words)));
    method!(to_array(self) -> [u64; 8] = transmute::<__m512i, [u64; 8]>(self.0));
    // A word read back from a vector that was just stored waits for the store to finish.
    method!(lane(self, index: usize) -> u64 = {
        let index = _mm512_zextsi128_si512(_mm_cvtsi64_si128(index as i64));
        _mm_cvtsi128_si64(_mm512_castsi512_si128(_mm512_permutexvar_epi64(index, self.0))) as u64
    });
    method!(first_least(self) -> usize = {
        _mm_cvtsi128_si32(_mm_minpos_epu16(_mm512_cvtepi64_epi16(self.0))) as usize >> 16 & 7
    });
    method!(nonzero(self) -> LaneSet = _mm512_test_epi64_mask(self.0, self.0));
    method!(equal(self, other: Self) -> LaneSet = _mm512_cmpeq_epi64_mask(self.0, other.0));
    method!(greater(self, other: Self) -> LaneSet = _mm512_cmpgt_epi64_mask(self.0, other.0));
    method!(where_else(self, lanes: LaneSet, other: Self) -> Self = Self(_mm512_mask_blend_epi64(lanes, other.0, self.0)));
    method!(min(self, other: Self) -> Self = Self(_mm512_min_epi64(self.0, other.0)));
    method!(greatest(self) -> i64 = _mm512_reduce_max_epi64(self.0));
    method!(count_ones(self) -> Self = Self(_mm512_popcnt_epi64(self.0)));
    method!(mirror(self) -> Self = Self(_mm512_shuffle_epi8(self.0, Self::from_array(MIRROR).0)));
    method!(wrapping_mul(self, factor: u64) -> Self = Self(_mm512_mullo_epi64(self.0, Self::splat(factor).0)));
    method!(scale(self, factor: i32) -> Self = Self(_mm512_mul_epi32(self.0, _mm512_set1_epi32(factor))));
    weighted_sums!(__m512i, _mm512_set1_epi32, _mm512_madd_epi16, _mm512_add_epi32);

    #[inline(always)]
    fn load_pairs(self, buckets: &[[AtomicU64; 2]]) -> [Self; 2] {
        let indices = self.to_array();
        let last = buckets.len().checked_sub(1).expect("a table has buckets");
        let address = |lane: usize| buckets.as_ptr().wrapping_add(indices[lane] as usize & last);
        // SAFETY: the masked indices are in bounds, and the processor has AVX-512.
        unsafe {
            let even = load_four([address(0), address(2), address(4), address(6)]);
            let odd = load_four([address(1), address(3), address(5), address(5)]);
            [Self(_mm512_unpacklo_epi64(even, odd)), Self(_mm512_unpackhi_epi64(even, odd))]
        }
    }
}

/// This is assembly, because the intrinsics are plain reads and would race with other threads'
/// stores. No aligned 8-byte word is torn by these loads, which is all that a relaxed load
/// promises.
#[inline]
#[target_feature(enable = "avx512f,avx512dq,avx512vl")]
unsafe fn load_four(buckets: [*const [AtomicU64; 2]; 4]) -> __m512i {
    let loaded;
    // SAFETY: reads only the buckets that the caller vouches for.
    unsafe {
        asm!(
            "vmovdqu64 {loaded:x}, [{a}]",
            "vinserti64x2 {loaded:y}, {loaded:y}, [{b}], 1",
            "vinserti64x2 {loaded}, {loaded}, [{c}], 2",
            "vinserti64x2 {loaded}, {loaded}, [{d}], 3",
            loaded = out(zmm_reg) loaded,
            a = in(reg) buckets[0],
            b = in(reg) buckets[1],
            c = in(reg) buckets[2],
            d = in(reg) buckets[3],
            options(nostack, readonly, preserves_flags),
        );
    }
    loaded
}
