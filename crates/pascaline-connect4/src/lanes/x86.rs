//! What AVX2 and AVX-512 have in common.
#![allow(unsafe_code)]

use super::register::GREATEST_MERIT;
use super::{Bucket, LaneSet};
use std::arch::x86_64::*;

pub(super) fn has_bit_instructions() -> bool {
    is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
}

/// Takes eight merits of 16 bits, and gives the highest one the least rank.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn ranks(merits: __m128i) -> __m128i {
    let merits = _mm_max_epi16(merits, _mm_set1_epi16(-GREATEST_MERIT));
    _mm_sub_epi16(_mm_set1_epi16(GREATEST_MERIT), merits)
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn best(ranks: __m128i, lanes: LaneSet) -> usize {
    let bits = _mm_setr_epi16(1, 2, 4, 8, 16, 32, 64, 128);
    let own_bits = _mm_and_si128(_mm_set1_epi16(lanes.into()), bits);
    let others = _mm_cmpeq_epi16(own_bits, _mm_setzero_si128());
    _mm_cvtsi128_si32(_mm_minpos_epu16(_mm_or_si128(ranks, others))) as usize >> 16 & 7
}

/// Makes relaxed loads of four buckets, and returns their first words and their second ones. The
/// processor must have AVX2.
#[inline(always)]
pub(super) unsafe fn load_pairs(indices: &[u64], buckets: &[Bucket]) -> [__m256i; 2] {
    let last = buckets.len().checked_sub(1).expect("a table has buckets");
    let at = |lane: usize| buckets.as_ptr().wrapping_add(indices[lane] as usize & last);
    // SAFETY: the masked indices are in bounds, and the caller vouches for the instructions.
    unsafe {
        let (even, odd) = (load_two(at(0), at(2)), load_two(at(1), at(3)));
        [_mm256_unpacklo_epi64(even, odd), _mm256_unpackhi_epi64(even, odd)]
    }
}

/// Loads two buckets. This is assembly, because the intrinsics are plain reads and would race with
/// other threads' stores. No aligned word is torn by these loads, which is all that a relaxed load
/// promises.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn load_two(low: *const Bucket, high: *const Bucket) -> __m256i {
    let loaded;
    // SAFETY: it reads only the buckets that the caller vouches for.
    unsafe {
        std::arch::asm!(
            "vmovdqu {loaded:x}, [{low}]",
            "vinserti128 {loaded}, {loaded}, [{high}], 1",
            loaded = out(ymm_reg) loaded,
            low = in(reg) low,
            high = in(reg) high,
            options(nostack, readonly, preserves_flags),
        );
    }
    loaded
}
