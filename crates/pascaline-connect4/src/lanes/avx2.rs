//! Four lanes in an AVX2 register.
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
pub(crate) struct Avx2(__m256i);

impl Avx2 {
    pub(crate) fn is_available() -> bool {
        is_x86_feature_detected!("avx2") && x86::has_bit_instructions()
    }

    method!(zeros(self) -> Self = Self(_mm256_cmpeq_epi64(self.0, _mm256_setzero_si256())));
    // Each half of a register is shuffled by itself, so a table is needed in both.
    method!(table(bytes: [u8; 16]) -> __m256i = _mm256_broadcastsi128_si256(transmute::<[u8; 16], __m128i>(bytes)));
}

operators!(
    Avx2,
    _mm256_and_si256,
    _mm256_or_si256,
    _mm256_xor_si256,
    _mm256_add_epi64,
    _mm256_sub_epi64
);

impl Cells for Avx2 {
    method!(splat(bits: u64) -> Self = Self(_mm256_set1_epi64x(bits as i64)));
    method!(up(self, bits: u32) -> Self = Self(_mm256_sllv_epi64(self.0, Self::splat(bits.into()).0)));
    method!(down(self, bits: u32) -> Self = Self(_mm256_srlv_epi64(self.0, Self::splat(bits.into()).0)));
}

// SAFETY: `All` is two vectors of 32 bytes.
unsafe impl Register for Avx2 {
    type All = [Self; 2];
    type Ranks = __m128i;

    method!(unless(self, other: Self) -> Self = self & other.zeros());
    method!(min(self, other: Self) -> Self = {
        Self(_mm256_blendv_epi8(self.0, other.0, _mm256_cmpgt_epi64(self.0, other.0)))
    });
    method!(mirror(self) -> Self = Self(_mm256_shuffle_epi8(self.0, Self::table(MIRROR))));
    method!(wrapping_mul(self, factor: u64) -> Self = {
        let factor = Self::splat(factor);
        let crossed = Self(_mm256_mul_epu32(self.down(32).0, factor.0))
            + Self(_mm256_mul_epu32(self.0, factor.down(32).0));
        Self(_mm256_mul_epu32(self.0, factor.0)) + crossed.up(32)
    });
    method!(weigh_bytes(self, weights: &BitWeights) -> Self = {
        let nibbles = Self(_mm256_set1_epi8(15));
        let low = _mm256_shuffle_epi8(Self::table(weights.0[0]), (self & nibbles).0);
        let high = _mm256_shuffle_epi8(Self::table(weights.0[1]), (self.down(4) & nibbles).0);
        Self(_mm256_add_epi8(low, high))
    });
    method!(sum_bytes(self) -> Self = Self(_mm256_sad_epu8(self.0, _mm256_setzero_si256())));

    method!(nonzero(all: Self::All) -> LaneSet = !Self::negative([all[0].zeros(), all[1].zeros()]));
    method!(negative(all: Self::All) -> LaneSet = {
        let [low, high] = transmute::<Self::All, [__m256d; 2]>(all);
        (_mm256_movemask_pd(low) | _mm256_movemask_pd(high) << 4) as LaneSet
    });
    method!(ranks(all: Self::All) -> __m128i = {
        let [low, high] = transmute::<Self::All, [__m256; 2]>(all);
        // The lanes come as 0, 1, 4, 5, 2, 3, 6, 7, and are then put in order by pairs.
        let merits = _mm256_castps_si256(_mm256_shuffle_ps::<0b10_00_10_00>(low, high));
        let merits = _mm_packs_epi32(_mm256_castsi256_si128(merits), _mm256_extracti128_si256::<1>(merits));
        x86::ranks(_mm_shuffle_epi32::<0b11_01_10_00>(merits))
    });
    method!(best(ranks: __m128i, lanes: LaneSet) -> usize = x86::best(ranks, lanes));
    weighted_sums!(__m256i, _mm256_set1_epi32, _mm256_madd_epi16, _mm256_add_epi32);
    method!(load_pairs(indices: &[u64], buckets: &[Bucket]) -> [Self; 2] = {
        let [first, second] = x86::load_pairs(indices, buckets);
        [Self(first), Self(second)]
    });
}
