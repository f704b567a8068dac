//! Eight 64-bit words handled as one, a word for each column and one spare.
//!
//! The search is written once against [`Lanes`] and compiled for each instruction set.

/// A method made of vector intrinsics.
#[cfg(target_arch = "x86_64")]
macro_rules! method {
    ($name:ident($($argument:tt)*) -> $output:ty = $body:expr) => {
        #[inline(always)]
        fn $name($($argument)*) -> $output {
            // SAFETY: the processor has the instructions (see the type), and no memory is touched.
            unsafe { $body }
        }
    };
}

/// [`Lanes::weighted_sums`] in vectors of one width.
#[cfg(target_arch = "x86_64")]
macro_rules! weighted_sums {
    ($vector:ty, $splat:ident, $multiply_pairs:ident, $add:ident) => {
        #[inline(always)]
        fn weighted_sums<'a>(terms: impl Iterator<Item = WeightedTerm<'a>>) -> [i32; 32] {
            type Vectors = [$vector; size_of::<[i32; 32]>() / size_of::<$vector>()];
            // SAFETY: the processor has the instructions, and any bits are valid in these types.
            unsafe {
                let mut sums = transmute::<[i32; 32], Vectors>([0; 32]);
                for (&weights, &factors) in terms {
                    let factors = $splat(transmute::<[i16; 2], i32>(factors));
                    let weights = transmute::<[[i16; 2]; 32], Vectors>(weights);
                    for (sum, weights) in sums.iter_mut().zip(weights) {
                        *sum = $add(*sum, $multiply_pairs(weights, factors));
                    }
                }
                transmute::<Vectors, [i32; 32]>(sums)
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

pub(crate) use portable::Portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(crate) use simd128::Simd128;
#[cfg(target_arch = "x86_64")]
pub(crate) use {avx2::Avx2, avx512::Avx512};

use crate::bits::Cells;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Byte shuffle that reverses the seven columns of two lanes and clears their eighth bytes.
#[cfg(target_arch = "x86_64")]
const MIRROR_BYTES: [u64; 2] = [0x8000_0102_0304_0506, 0x8008_090a_0b0c_0d0e];

#[cfg(target_arch = "x86_64")]
fn has_bit_instructions() -> bool {
    is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
}

/// A bit for each lane.
pub(crate) type LaneSet = u8;

/// Two weights for each of 32 sums, and the two factors that they apply to.
pub(crate) type WeightedTerm<'a> = (&'a [[i16; 2]; 32], &'a [i16; 2]);

pub(crate) trait Lanes: Cells {
    /// Whether an instruction covers so few lanes that work on only some is quicker one by one.
    const IS_NARROW: bool = false;

    fn from_array(words: [u64; 8]) -> Self;
    fn to_array(self) -> [u64; 8];
    fn equal(self, other: Self) -> LaneSet;
    /// Compares as signed numbers.
    fn greater(self, other: Self) -> LaneSet;
    /// Takes `self` in the given lanes, and `other` in the rest.
    fn where_else(self, lanes: LaneSet, other: Self) -> Self;
    /// Compares as signed numbers.
    fn min(self, other: Self) -> Self;
    fn count_ones(self) -> Self;
    fn mirror(self) -> Self;
    fn wrapping_mul(self, factor: u64) -> Self;
    /// Returns the product of the signed low halves.
    fn scale(self, factor: i32) -> Self;

    /// Makes relaxed loads of the two words of the bucket that each lane names.
    #[inline(always)]
    fn load_pairs(self, buckets: &[[AtomicU64; 2]]) -> [Self; 2] {
        let (mut first, mut second) = ([0; 8], [0; 8]);
        for (lane, &index) in self.to_array()[..7].iter().enumerate() {
            let bucket = &buckets[index as usize];
            (first[lane], second[lane]) = (bucket[0].load(Relaxed), bucket[1].load(Relaxed));
        }
        [Self::from_array(first), Self::from_array(second)]
    }

    /// Adds up the terms, wrapping on overflow. Compilers vectorise this poorly, so each
    /// instruction set has its own version.
    #[inline(always)]
    fn weighted_sums<'a>(terms: impl Iterator<Item = WeightedTerm<'a>>) -> [i32; 32] {
        let mut sums = [0_i32; 32];
        for (weights, factors) in terms {
            for (sum, pair) in sums.iter_mut().zip(weights) {
                let product = |at: usize| i32::from(pair[at]) * i32::from(factors[at]);
                *sum = sum.wrapping_add(product(0)).wrapping_add(product(1));
            }
        }
        sums
    }

    /// A hint that [`load_pairs`](Self::load_pairs) may follow.
    #[inline(always)]
    fn prefetch(self, _buckets: &[[AtomicU64; 2]]) {
        #[cfg(target_arch = "x86_64")]
        for &index in &self.to_array()[..7] {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            let bucket = _buckets.as_ptr().wrapping_add(index as usize);
            #[allow(unsafe_code)]
            // SAFETY: every x86-64 processor has the instruction, which reads nothing.
            unsafe {
                _mm_prefetch::<_MM_HINT_T0>(bucket.cast())
            };
        }
    }

    #[inline(always)]
    fn lane(self, index: usize) -> u64 {
        self.to_array()[index]
    }

    /// Returns the index of the first of the least lanes. All lanes must be under 2^16.
    #[inline(always)]
    fn first_least(self) -> usize {
        let numbered = self.up(3) | Self::from_array([0, 1, 2, 3, 4, 5, 6, 7]);
        numbered.to_array().into_iter().fold(u64::MAX, u64::min) as usize & 7
    }

    #[inline(always)]
    fn nonzero(self) -> LaneSet {
        !self.equal(Self::splat(0))
    }

    /// Returns the greatest lane, as a signed number.
    #[inline(always)]
    fn greatest(self) -> i64 {
        self.to_array().iter().fold(i64::MIN, |most, &word| most.max(word as i64))
    }

    #[inline(always)]
    fn only(self, lanes: LaneSet) -> Self {
        self.where_else(lanes, Self::splat(0))
    }

    /// Takes `other` in the lanes where this is empty.
    #[inline(always)]
    fn or_else(self, other: Self) -> Self {
        self.where_else(self.nonzero(), other)
    }

    #[inline(always)]
    fn number(value: i32) -> Self {
        Self::splat(i64::from(value) as u64)
    }

    #[inline(always)]
    fn lowest_bit(self) -> Self {
        self & (Self::splat(0) - self)
    }
}

/// Returns the index of each lane in the set, ascending.
#[inline(always)]
pub(crate) fn each(mut lanes: LaneSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize & 7)?;
        lanes &= lanes - 1;
        Some(lane)
    })
}
