//! Up to eight 64-bit words handled as one, a word for each move.
//!
//! The search is written once against [`Lanes`], and compiled for each kind of [`Register`].

#[macro_use]
mod register;

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
mod neon;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(target_arch = "x86_64")]
mod x86;

#[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
pub(crate) use neon::Neon;
pub(crate) use portable::Portable;
pub(crate) use register::{BitWeights, Bucket, Register, WeightedTerm};
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(crate) use simd128::Simd128;
#[cfg(target_arch = "x86_64")]
pub(crate) use {avx2::Avx2, avx512::Avx512};

use crate::bits::Cells;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

/// A bit for each lane.
pub(crate) type LaneSet = u8;

/// The lanes of `N` registers.
#[derive(Clone, Copy)]
pub(crate) struct Lanes<R, const N: usize>([R; N]);

/// Applies a method of [`Register`] to each register of its arguments. A closure would not do, since
/// it may be compiled without the vector instructions.
macro_rules! each_register {
    ($lanes:ident.$method:ident($($other:ident),* $(; $plain:expr)?)) => {{
        let mut result = $lanes;
        for index in 0..N {
            result.0[index] = $lanes.0[index].$method($($other.0[index]),* $($plain)?);
        }
        result
    }};
}

macro_rules! operator {
    ($operator:ident, $name:ident $(, $other:ident)?) => {
        impl<R: Register, const N: usize> $operator for Lanes<R, N> {
            type Output = Self;
            #[inline(always)]
            fn $name(self $(, $other: Self)?) -> Self {
                each_register!(self.$name($($other)?))
            }
        }
    };
}

operator!(BitAnd, bitand, other);
operator!(BitOr, bitor, other);
operator!(BitXor, bitxor, other);
operator!(Add, add, other);
operator!(Sub, sub, other);
operator!(Not, not);

impl<R: Register, const N: usize> Cells for Lanes<R, N> {
    #[inline(always)]
    fn splat(bits: u64) -> Self {
        Self([R::splat(bits); N])
    }

    #[inline(always)]
    fn up(self, bits: u32) -> Self {
        each_register!(self.up(; bits))
    }

    #[inline(always)]
    fn down(self, bits: u32) -> Self {
        each_register!(self.down(; bits))
    }
}

/// The methods that a [`Register`] also has are described there.
impl<R: Register, const N: usize> Lanes<R, N> {
    pub(crate) const COUNT: usize = N * R::WIDTH;

    /// Takes as many of the words as there are lanes.
    #[inline(always)]
    pub(crate) fn from_array(words: [u64; 8]) -> Self {
        let (all, mut lanes) = (R::from_words(words), Self::splat(0));
        for index in 0..N {
            lanes.0[index] = all[index];
        }
        lanes
    }

    /// Fills eight lanes with these, and then with zeros.
    #[inline(always)]
    fn padded(self) -> R::All {
        let mut all = R::from_words([0; 8]);
        for index in 0..N {
            all[index] = self.0[index];
        }
        all
    }

    #[inline(always)]
    pub(crate) fn to_array(self) -> [u64; 8] {
        R::to_words(self.padded())
    }

    #[inline(always)]
    pub(crate) fn lane(&self, index: usize) -> u64 {
        R::lane(&self.0, index % Self::COUNT)
    }

    #[inline(always)]
    pub(crate) fn register(&self, index: usize) -> R {
        self.0[index]
    }

    #[inline(always)]
    pub(crate) fn set_register(&mut self, index: usize, register: R) {
        self.0[index] = register;
    }

    #[inline(always)]
    pub(crate) fn nonzero(self) -> LaneSet {
        R::nonzero(self.padded())
    }

    #[inline(always)]
    pub(crate) fn negative(self) -> LaneSet {
        R::negative(self.padded())
    }

    #[inline(always)]
    pub(crate) fn ranks(self) -> R::Ranks {
        R::ranks(self.padded())
    }

    #[inline(always)]
    pub(crate) fn unless(self, other: Self) -> Self {
        each_register!(self.unless(other))
    }

    #[inline(always)]
    pub(crate) fn min(self, other: Self) -> Self {
        each_register!(self.min(other))
    }

    #[inline(always)]
    pub(crate) fn mirror(self) -> Self {
        each_register!(self.mirror())
    }

    #[inline(always)]
    pub(crate) fn wrapping_mul(self, factor: u64) -> Self {
        each_register!(self.wrapping_mul(; factor))
    }

    #[inline(always)]
    pub(crate) fn load_pairs(self, buckets: &[Bucket]) -> [Self; 2] {
        let (mut first, mut second) = (self, self);
        for (index, indices) in self.to_array().chunks(R::WIDTH).take(N).enumerate() {
            [first.0[index], second.0[index]] = R::load_pairs(indices, buckets);
        }
        [first, second]
    }

    /// Takes `other` in the lanes where this is empty.
    #[inline(always)]
    pub(crate) fn or_else(self, other: Self) -> Self {
        self | other.unless(self)
    }

    #[inline(always)]
    pub(crate) fn lowest_bit(self) -> Self {
        self & (Self::splat(0) - self)
    }
}

/// Returns the index of each lane in the set, ascending.
#[inline(always)]
pub(crate) fn each(lanes: LaneSet) -> impl Iterator<Item = usize> {
    registers::<Portable>(lanes)
}

/// Returns the index of each register that holds a lane of the set, ascending.
#[inline(always)]
pub(crate) fn registers<R: Register>(mut lanes: LaneSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (lanes != 0).then(|| (lanes.trailing_zeros() as usize & 7) / R::WIDTH)?;
        lanes &= match R::WIDTH {
            1 => lanes - 1,
            _ => !(LaneSet::MAX >> (8 - R::WIDTH) << (index * R::WIDTH)),
        };
        Some(index)
    })
}
