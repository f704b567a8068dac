//! Lanes in four WebAssembly vectors. A module either has these instructions or does not load, so
//! they are chosen when it is compiled, and are safe to call.

use super::{LaneSet, Lanes, WeightedTerm};
use crate::bits::Cells;
use std::arch::wasm32::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

#[derive(Clone, Copy)]
pub(crate) struct Simd128([v128; 4]);

/// Applies a function to each quarter of its arguments.
macro_rules! quarters {
    ($function:expr, $($lanes:expr),*) => {{
        let function = $function;
        Simd128([
            function($($lanes.0[0]),*),
            function($($lanes.0[1]),*),
            function($($lanes.0[2]),*),
            function($($lanes.0[3]),*),
        ])
    }};
}

impl Simd128 {
    /// Returns the lanes that are all ones, when the others are all zeros.
    #[inline(always)]
    fn chosen(self) -> LaneSet {
        let [a, b, c, d] = self.0;
        let (low, high) = (i32x4_shuffle::<0, 2, 4, 6>(a, b), i32x4_shuffle::<0, 2, 4, 6>(c, d));
        i16x8_bitmask(i16x8_narrow_i32x4(low, high))
    }
}

macro_rules! operator {
    ($operator:ident, $name:ident, $intrinsic:ident) => {
        impl $operator for Simd128 {
            type Output = Self;
            #[inline(always)]
            fn $name(self, other: Self) -> Self {
                quarters!($intrinsic, self, other)
            }
        }
    };
}

operator!(BitAnd, bitand, v128_and);
operator!(BitOr, bitor, v128_or);
operator!(BitXor, bitxor, v128_xor);
operator!(Add, add, u64x2_add);
operator!(Sub, sub, u64x2_sub);

impl Not for Simd128 {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        quarters!(v128_not, self)
    }
}

impl Cells for Simd128 {
    #[inline(always)]
    fn splat(bits: u64) -> Self {
        Self([u64x2_splat(bits); 4])
    }
    #[inline(always)]
    fn up(self, bits: u32) -> Self {
        quarters!(|pair| u64x2_shl(pair, bits), self)
    }
    #[inline(always)]
    fn down(self, bits: u32) -> Self {
        quarters!(|pair| u64x2_shr(pair, bits), self)
    }
}

impl Lanes for Simd128 {
    const IS_NARROW: bool = true;

    #[inline(always)]
    fn from_array([a, b, c, d, e, f, g, h]: [u64; 8]) -> Self {
        Self([u64x2(a, b), u64x2(c, d), u64x2(e, f), u64x2(g, h)])
    }
    #[inline(always)]
    #[allow(unsafe_code)]
    fn to_array(self) -> [u64; 8] {
        // SAFETY: the two types have one size, and any bits are valid in both.
        unsafe { std::mem::transmute::<[v128; 4], [u64; 8]>(self.0) }
    }
    #[inline(always)]
    fn equal(self, other: Self) -> LaneSet {
        quarters!(u64x2_eq, self, other).chosen()
    }
    #[inline(always)]
    fn greater(self, other: Self) -> LaneSet {
        quarters!(i64x2_gt, self, other).chosen()
    }
    #[inline(always)]
    fn where_else(self, lanes: LaneSet, other: Self) -> Self {
        let bits = Self::from_array([1, 2, 4, 8, 16, 32, 64, 128]);
        let chosen = quarters!(u64x2_eq, Self::splat(lanes.into()) & bits, bits);
        quarters!(v128_bitselect, self, other, chosen)
    }
    #[inline(always)]
    fn or_else(self, other: Self) -> Self {
        self | (other & quarters!(u64x2_eq, self, Self::splat(0)))
    }
    #[inline(always)]
    fn min(self, other: Self) -> Self {
        quarters!(|own, other| v128_bitselect(other, own, i64x2_gt(own, other)), self, other)
    }
    #[inline(always)]
    fn count_ones(self) -> Self {
        // Vectors only count by bytes, and adding those up was measured to be no faster.
        Self::from_array(self.to_array().map(|word| word.count_ones().into()))
    }
    #[inline(always)]
    fn mirror(self) -> Self {
        // An index that is out of range gives a zero byte.
        let order = u8x16(6, 5, 4, 3, 2, 1, 0, 128, 14, 13, 12, 11, 10, 9, 8, 128);
        quarters!(|pair| u8x16_swizzle(pair, order), self)
    }
    #[inline(always)]
    fn wrapping_mul(self, factor: u64) -> Self {
        quarters!(u64x2_mul, self, Self::splat(factor))
    }
    #[inline(always)]
    fn scale(self, factor: i32) -> Self {
        let low_halves = |pair| i32x4_shuffle::<0, 2, 0, 2>(pair, pair);
        quarters!(|pair| i64x2_extmul_low_i32x4(low_halves(pair), i32x4_splat(factor)), self)
    }

    #[inline(always)]
    #[allow(unsafe_code)]
    fn weighted_sums<'a>(terms: impl Iterator<Item = WeightedTerm<'a>>) -> [i32; 32] {
        use std::mem::transmute;
        let mut sums = [i32x4_splat(0); 8];
        // SAFETY: each pair of types has one size, and any bits are valid in them.
        unsafe {
            for (&weights, &factors) in terms {
                let factors = i32x4_splat(transmute::<[i16; 2], i32>(factors));
                let weights = transmute::<[[i16; 2]; 32], [v128; 8]>(weights);
                for (sum, weights) in sums.iter_mut().zip(weights) {
                    *sum = i32x4_add(*sum, i32x4_dot_i16x8(weights, factors));
                }
            }
            transmute::<[v128; 8], [i32; 32]>(sums)
        }
    }
}
