//! Two lanes in a NEON register. It is only compiled for targets that always have the instructions.
#![allow(unsafe_code)]

use super::register::{GREATEST_MERIT, MIRROR};
use super::{BitWeights, Bucket, LaneSet, Register};
use crate::bits::Cells;
use std::arch::aarch64::*;
use std::mem::transmute;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Neon(uint64x2_t);

impl Neon {
    method!(bytes(self) -> uint8x16_t = vreinterpretq_u8_u64(self.0));
    method!(table(bytes: [u8; 16]) -> uint8x16_t = transmute::<[u8; 16], uint8x16_t>(bytes));
    method!(lane_bits() -> uint16x8_t = transmute::<[u16; 8], uint16x8_t>([1, 2, 4, 8, 16, 32, 64, 128]));
    // Each lane is all ones or all zeros.
    method!(chosen(lanes: uint16x8_t) -> LaneSet = vaddvq_u16(vandq_u16(lanes, Self::lane_bits())) as LaneSet);
    method!(multiply_pairs(left: int32x4_t, right: int32x4_t) -> int32x4_t = {
        let (left, right) = (vreinterpretq_s16_s32(left), vreinterpretq_s16_s32(right));
        vpaddq_s32(vmull_s16(vget_low_s16(left), vget_low_s16(right)), vmull_high_s16(left, right))
    });
}

operators!(Neon, vandq_u64, vorrq_u64, veorq_u64, vaddq_u64, vsubq_u64);

impl Cells for Neon {
    method!(splat(bits: u64) -> Self = Self(vdupq_n_u64(bits)));
    method!(up(self, bits: u32) -> Self = Self(vshlq_u64(self.0, vdupq_n_s64(bits.into()))));
    method!(down(self, bits: u32) -> Self = Self(vshlq_u64(self.0, vdupq_n_s64(-i64::from(bits)))));
}

// SAFETY: `All` is four vectors of 16 bytes.
unsafe impl Register for Neon {
    type All = [Self; 4];
    type Ranks = uint16x8_t;

    method!(unless(self, other: Self) -> Self = self & Self(vceqzq_u64(other.0)));
    method!(min(self, other: Self) -> Self = Self(vbslq_u64(vcgtq_u64(self.0, other.0), other.0, self.0)));
    method!(mirror(self) -> Self = Self(vreinterpretq_u64_u8(vqtbl1q_u8(self.bytes(), Self::table(MIRROR)))));
    method!(wrapping_mul(self, factor: u64) -> Self = {
        let [low, high] = transmute::<Self, [u64; 2]>(self);
        transmute::<[u64; 2], Self>([low.wrapping_mul(factor), high.wrapping_mul(factor)])
    });
    method!(weigh_bytes(self, weights: &BitWeights) -> Self = {
        let low = vqtbl1q_u8(Self::table(weights.0[0]), vandq_u8(self.bytes(), vdupq_n_u8(15)));
        let high = vqtbl1q_u8(Self::table(weights.0[1]), vshrq_n_u8::<4>(self.bytes()));
        Self(vreinterpretq_u64_u8(vaddq_u8(low, high)))
    });
    method!(sum_bytes(self) -> Self = Self(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(self.bytes())))));

    method!(nonzero(all: Self::All) -> LaneSet = {
        // The greater half of a lane is 0 only if both are.
        let [a, b, c, d] = transmute::<Self::All, [uint32x4_t; 4]>(all);
        let words = vpmaxq_u16(vreinterpretq_u16_u32(vpmaxq_u32(a, b)), vreinterpretq_u16_u32(vpmaxq_u32(c, d)));
        Self::chosen(vtstq_u16(words, words))
    });
    method!(negative(all: Self::All) -> LaneSet = {
        let [a, b, c, d] = transmute::<Self::All, [int32x4_t; 4]>(all);
        let tops = vuzp2q_s16(vreinterpretq_s16_s32(vuzp2q_s32(a, b)), vreinterpretq_s16_s32(vuzp2q_s32(c, d)));
        Self::chosen(vcltzq_s16(tops))
    });
    method!(ranks(all: Self::All) -> uint16x8_t = {
        let [a, b, c, d] = transmute::<Self::All, [int32x4_t; 4]>(all);
        let merits = vqmovn_high_s32(vqmovn_s32(vuzp1q_s32(a, b)), vuzp1q_s32(c, d));
        let merits = vmaxq_s16(merits, vdupq_n_s16(-GREATEST_MERIT));
        vreinterpretq_u16_s16(vsubq_s16(vdupq_n_s16(GREATEST_MERIT), merits))
    });
    method!(best(ranks: uint16x8_t, lanes: LaneSet) -> usize = {
        let ranks = vornq_u16(ranks, vtstq_u16(vdupq_n_u16(lanes.into()), Self::lane_bits()));
        Self::chosen(vceqq_u16(ranks, vdupq_n_u16(vminvq_u16(ranks)))).trailing_zeros() as usize & 7
    });
    weighted_sums!(int32x4_t, vdupq_n_s32, Self::multiply_pairs, vaddq_s32);

    #[inline(always)]
    fn prefetch(bucket: *const Bucket) {
        // SAFETY: the instruction is only a hint, and reads nothing.
        unsafe {
            std::arch::asm!("prfm pldl1keep, [{}]", in(reg) bucket, options(nostack, readonly, preserves_flags))
        };
    }
}
