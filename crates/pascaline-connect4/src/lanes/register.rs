//! What an instruction set has to provide.
#![allow(unsafe_code)]

use super::LaneSet;
use crate::bits::Cells;
use std::mem::transmute_copy;
use std::ops::IndexMut;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Defines a method that is made of vector intrinsics.
#[allow(unused_macros, reason = "some targets only have plain words")]
macro_rules! method {
    ($name:ident($($argument:tt)*) -> $output:ty = $body:expr) => {
        #[inline(always)]
        #[allow(unused_unsafe, reason = "the intrinsics of some targets are safe")]
        fn $name($($argument)*) -> $output {
            // SAFETY: the processor has the instructions (see the type), which is all that the calls
            // ask, and any bits are valid in the types that are transmuted.
            unsafe { $body }
        }
    };
}

/// Gives a register its operators, from the intrinsics for `&`, `|`, `^`, `+` and `-`.
#[allow(unused_macros, reason = "some targets only have plain words")]
macro_rules! operators {
    ($register:ident, $and:ident, $or:ident, $xor:ident, $add:ident, $sub:ident) => {
        operators!($register: BitAnd bitand $and, BitOr bitor $or, BitXor bitxor $xor, Add add $add, Sub sub $sub);
        impl std::ops::Not for $register {
            type Output = Self;
            method!(not(self) -> Self = self ^ Self::splat(!0));
        }
    };
    ($register:ident: $($operator:ident $name:ident $intrinsic:ident),*) => {$(
        impl std::ops::$operator for $register {
            type Output = Self;
            method!($name(self, other: Self) -> Self = Self($intrinsic(self.0, other.0)));
        }
    )*};
}

/// Defines [`Register::weighted_sums`] from the intrinsics of one kind of vector.
#[allow(unused_macros, reason = "some targets only have plain words")]
macro_rules! weighted_sums {
    ($vector:ty, $splat:ident, $multiply_pairs:path, $add:ident) => {
        #[inline(always)]
        fn weighted_sums<'a>(terms: impl Iterator<Item = super::WeightedTerm<'a>>) -> [i32; 32] {
            use std::mem::transmute;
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

pub(crate) type Bucket = [AtomicU64; 2];

/// Two weights for each of 32 sums, and the two factors that they apply to.
pub(crate) type WeightedTerm<'a> = (&'a [[i16; 2]; 32], &'a [i16; 2]);

/// This byte shuffle reverses the seven columns of two lanes, and clears their eighth bytes.
#[allow(dead_code, reason = "some targets only have plain words")]
pub(super) const MIRROR: [u8; 16] = [6, 5, 4, 3, 2, 1, 0, 128, 14, 13, 12, 11, 10, 9, 8, 128];

/// What each bit of a byte is worth, as a table for the low half of the byte and one for the high.
pub(crate) struct BitWeights(pub(super) [[u8; 16]; 2]);

impl BitWeights {
    /// The entries of each table are all raised by the same amount, so that none is negative.
    pub(crate) const fn new(weights: [i32; 8]) -> Self {
        let mut tables = [[0; 16]; 2];
        let mut entry = 0;
        while entry < 32 {
            let (half, nibble) = (entry / 16, entry % 16);
            let (mut sum, mut bit) = (0, 0);
            while bit < 4 {
                let weight = weights[4 * half + bit];
                let is_set = nibble >> bit & 1 == 1;
                sum += if is_set == (weight > 0) { weight.abs() } else { 0 };
                bit += 1;
            }
            assert!(sum < 128, "two entries must add up within a byte");
            tables[half][nibble] = sum as u8;
            entry += 1;
        }
        Self(tables)
    }
}

/// One or more 64-bit lanes, as the processor holds them.
///
/// # Safety
///
/// `All` is an array of 64 bytes of the register, in which any bits are valid.
pub(crate) unsafe trait Register: Cells {
    /// The number of lanes in one register.
    const WIDTH: usize = size_of::<Self>() / size_of::<u64>();
    /// Enough registers for eight lanes.
    type All: Copy + IndexMut<usize, Output = Self>;
    /// The order of the merits of eight lanes.
    type Ranks: Copy;

    /// Takes `self` in the lanes where `other` is 0, and 0 in the rest.
    fn unless(self, other: Self) -> Self;
    /// Both must be under 2^63.
    fn min(self, other: Self) -> Self;
    fn mirror(self) -> Self;
    fn wrapping_mul(self, factor: u64) -> Self;
    /// Replaces each byte with the weight of its bits, plus a constant of the tables.
    fn weigh_bytes(self, weights: &BitWeights) -> Self;
    fn sum_bytes(self) -> Self;

    fn nonzero(all: Self::All) -> LaneSet;
    /// Returns the lanes whose top bit is set.
    fn negative(all: Self::All) -> LaneSet;
    /// Takes each lane as a signed merit of 32 bits. Merits beyond [`GREATEST_MERIT`] in size tie.
    fn ranks(all: Self::All) -> Self::Ranks;
    /// Returns the first lane of the highest merit among `lanes`, which is not empty.
    fn best(ranks: Self::Ranks, lanes: LaneSet) -> usize;
    /// Adds up the terms, wrapping on overflow. Compilers vectorise this poorly by themselves.
    fn weighted_sums<'a>(terms: impl Iterator<Item = WeightedTerm<'a>>) -> [i32; 32];

    #[inline(always)]
    fn from_words(words: [u64; 8]) -> Self::All {
        // SAFETY: the trait's contract.
        unsafe { transmute_copy(&words) }
    }

    #[inline(always)]
    fn to_words(all: Self::All) -> [u64; 8] {
        // SAFETY: the trait's contract.
        unsafe { transmute_copy(&all) }
    }

    #[inline(always)]
    fn lane(registers: &[Self], index: usize) -> u64 {
        let len = registers.len() * Self::WIDTH;
        // SAFETY: the trait's contract, and a register is at least as aligned as a word.
        let words = unsafe { std::slice::from_raw_parts(registers.as_ptr().cast::<u64>(), len) };
        words[index]
    }

    /// Makes relaxed loads of the two words of a bucket for each lane.
    #[inline(always)]
    fn load_pairs(indices: &[u64], buckets: &[Bucket]) -> [Self; 2] {
        let (mut first, mut second) = ([0; 8], [0; 8]);
        for (lane, &index) in indices.iter().enumerate() {
            let bucket = &buckets[index as usize];
            (first[lane], second[lane]) = (bucket[0].load(Relaxed), bucket[1].load(Relaxed));
        }
        [Self::from_words(first)[0], Self::from_words(second)[0]]
    }

    /// Hints that the bucket will be read.
    #[inline(always)]
    fn prefetch(_bucket: *const Bucket) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has the instruction, which reads nothing.
        unsafe {
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_bucket.cast());
        }
    }
}

/// A rank is this less a merit, so it fits in 16 bits and leaves the last value free.
pub(super) const GREATEST_MERIT: i16 = i16::MAX;
