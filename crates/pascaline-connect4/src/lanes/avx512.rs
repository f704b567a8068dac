//! Eight lanes in an AVX-512 register. It needs no population count, so any such processor has it.
#![allow(unsafe_code)]

use super::register::MIRROR;
use super::{BitWeights, Bucket, LaneSet, Register, x86};
use crate::bits::Cells;
use std::arch::x86_64::*;
use std::mem::transmute;

/// This type is named only by code that runs after `is_available` said yes, which makes every
/// method sound.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Avx512(__m512i);

impl Avx512 {
    pub(crate) fn is_available() -> bool {
        is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl")
            && super::Avx2::is_available()
    }

    // Each quarter of a register is shuffled by itself, so a table is needed in all.
    method!(table(bytes: [u8; 16]) -> __m512i = _mm512_broadcast_i32x4(transmute::<[u8; 16], __m128i>(bytes)));
    method!(joined(low: __m256i, high: __m256i) -> __m512i = _mm512_inserti64x4::<1>(_mm512_castsi256_si512(low), high));
}

operators!(
    Avx512,
    _mm512_and_si512,
    _mm512_or_si512,
    _mm512_xor_si512,
    _mm512_add_epi64,
    _mm512_sub_epi64
);

impl Cells for Avx512 {
    method!(splat(bits: u64) -> Self = Self(_mm512_set1_epi64(bits as i64)));
    method!(up(self, bits: u32) -> Self = Self(_mm512_sllv_epi64(self.0, Self::splat(bits.into()).0)));
    method!(down(self, bits: u32) -> Self = Self(_mm512_srlv_epi64(self.0, Self::splat(bits.into()).0)));
}

// SAFETY: `All` is one vector of 64 bytes.
unsafe impl Register for Avx512 {
    type All = [Self; 1];
    type Ranks = __m128i;

    method!(unless(self, other: Self) -> Self = {
        Self(_mm512_maskz_mov_epi64(_mm512_testn_epi64_mask(other.0, other.0), self.0))
    });
    method!(min(self, other: Self) -> Self = Self(_mm512_min_epi64(self.0, other.0)));
    method!(mirror(self) -> Self = Self(_mm512_shuffle_epi8(self.0, Self::table(MIRROR))));
    method!(wrapping_mul(self, factor: u64) -> Self = Self(_mm512_mullo_epi64(self.0, Self::splat(factor).0)));
    method!(weigh_bytes(self, weights: &BitWeights) -> Self = {
        let nibbles = Self(_mm512_set1_epi8(15));
        let low = _mm512_shuffle_epi8(Self::table(weights.0[0]), (self & nibbles).0);
        let high = _mm512_shuffle_epi8(Self::table(weights.0[1]), (self.down(4) & nibbles).0);
        Self(_mm512_add_epi8(low, high))
    });
    method!(sum_bytes(self) -> Self = Self(_mm512_sad_epu8(self.0, _mm512_setzero_si512())));

    method!(nonzero(all: Self::All) -> LaneSet = _mm512_test_epi64_mask(all[0].0, all[0].0));
    method!(negative(all: Self::All) -> LaneSet = _mm512_movepi64_mask(all[0].0));
    method!(ranks(all: Self::All) -> __m128i = x86::ranks(_mm256_cvtsepi32_epi16(_mm512_cvtepi64_epi32(all[0].0))));
    method!(best(ranks: __m128i, lanes: LaneSet) -> usize = x86::best(ranks, lanes));
    // A word that is read back from a vector just stored waits for the store to finish.
    method!(lane(all: &[Self], index: usize) -> u64 = {
        let index = _mm512_zextsi128_si512(_mm_cvtsi64_si128(index as i64));
        _mm_cvtsi128_si64(_mm512_castsi512_si128(_mm512_permutexvar_epi64(index, all[0].0))) as u64
    });
    weighted_sums!(__m512i, _mm512_set1_epi32, _mm512_madd_epi16, _mm512_add_epi32);
    method!(load_pairs(indices: &[u64], buckets: &[Bucket]) -> [Self; 2] = {
        let (low, high) = (x86::load_pairs(indices, buckets), x86::load_pairs(&indices[4..], buckets));
        [Self(Self::joined(low[0], high[0])), Self(Self::joined(low[1], high[1]))]
    });
}
