//! Two lanes in a WebAssembly vector. A module either has these instructions or does not load, so
//! they are chosen when it is compiled.
#![allow(unsafe_code)]

use super::register::{GREATEST_MERIT, MIRROR};
use super::{BitWeights, LaneSet, Register};
use crate::bits::Cells;
use std::arch::wasm32::*;
use std::mem::transmute;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Simd128(v128);

impl Simd128 {
    method!(zeros(self) -> Self = Self(u64x2_eq(self.0, u64x2_splat(0))));
    method!(table(bytes: [u8; 16]) -> v128 = transmute::<[u8; 16], v128>(bytes));
}

operators!(Simd128, v128_and, v128_or, v128_xor, u64x2_add, u64x2_sub);

impl Cells for Simd128 {
    method!(splat(bits: u64) -> Self = Self(u64x2_splat(bits)));
    method!(up(self, bits: u32) -> Self = Self(u64x2_shl(self.0, bits)));
    method!(down(self, bits: u32) -> Self = Self(u64x2_shr(self.0, bits)));
}

// SAFETY: `All` is four vectors of 16 bytes.
unsafe impl Register for Simd128 {
    type All = [Self; 4];
    type Ranks = v128;

    method!(unless(self, other: Self) -> Self = self & other.zeros());
    method!(min(self, other: Self) -> Self = Self(v128_bitselect(other.0, self.0, i64x2_gt(self.0, other.0))));
    method!(mirror(self) -> Self = Self(u8x16_swizzle(self.0, Self::table(MIRROR))));
    method!(wrapping_mul(self, factor: u64) -> Self = Self(u64x2_mul(self.0, u64x2_splat(factor))));
    method!(weigh_bytes(self, weights: &BitWeights) -> Self = {
        let nibbles = Self(u8x16_splat(15));
        let low = u8x16_swizzle(Self::table(weights.0[0]), (self & nibbles).0);
        let high = u8x16_swizzle(Self::table(weights.0[1]), (self.down(4) & nibbles).0);
        Self(u8x16_add(low, high))
    });
    method!(sum_bytes(self) -> Self = {
        let halves = Self(i32x4_extadd_pairwise_i16x8(u16x8_extadd_pairwise_u8x16(self.0)));
        (halves + halves.up(32)).down(32)
    });

    method!(nonzero(all: Self::All) -> LaneSet = {
        !Self::negative([all[0].zeros(), all[1].zeros(), all[2].zeros(), all[3].zeros()])
    });
    method!(negative(all: Self::All) -> LaneSet = {
        // Narrowing keeps the sign of each half of a lane.
        let [low, high] = [i16x8_narrow_i32x4(all[0].0, all[1].0), i16x8_narrow_i32x4(all[2].0, all[3].0)];
        i16x8_bitmask(i16x8_narrow_i32x4(low, high))
    });
    method!(ranks(all: Self::All) -> v128 = {
        let low = i32x4_shuffle::<0, 2, 4, 6>(all[0].0, all[1].0);
        let high = i32x4_shuffle::<0, 2, 4, 6>(all[2].0, all[3].0);
        let merits = i16x8_max(i16x8_narrow_i32x4(low, high), i16x8_splat(-GREATEST_MERIT));
        i16x8_sub(i16x8_splat(GREATEST_MERIT), merits)
    });
    method!(best(ranks: v128, lanes: LaneSet) -> usize = {
        let own_bits = v128_and(u16x8_splat(lanes.into()), u16x8(1, 2, 4, 8, 16, 32, 64, 128));
        let ranks = v128_or(ranks, u16x8_eq(own_bits, u16x8_splat(0)));
        let least = u16x8_min(ranks, i32x4_shuffle::<2, 3, 0, 1>(ranks, ranks));
        let least = u16x8_min(least, i32x4_shuffle::<1, 0, 3, 2>(least, least));
        let least = u16x8_min(least, i16x8_shuffle::<1, 0, 3, 2, 5, 4, 7, 6>(least, least));
        i16x8_bitmask(u16x8_eq(ranks, least)).trailing_zeros() as usize & 7
    });
    weighted_sums!(v128, i32x4_splat, i32x4_dot_i16x8, i32x4_add);
}
