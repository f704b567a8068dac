//! The border between `dashu`'s big integers and our 64-bit limbs.
//!
//! `dashu` has 32-bit words on a 32-bit target. Kernels, charges and roundings all go by 64-bit
//! limbs, so that every target gives the same digits and refuses the same requests.

use dashu_int::ops::Gcd;
use dashu_int::{UBig, Word};
use dashu_ratio::RBig;
use std::ops::Deref;

const WORDS_PER_LIMB: usize = size_of::<u64>() / size_of::<Word>();

/// A big integer seen as 64-bit limbs, the lowest first.
pub trait Limbs {
    /// Returns how many limbs it has. Zero has none.
    fn limb_count(&self) -> usize;

    /// Returns the limbs. This copies them on a 32-bit target, so keep it out of inner loops.
    fn limbs(&self) -> impl Deref<Target = [u64]>;

    /// Yields the limbs, and copies nothing.
    fn each_limb(&self) -> impl Iterator<Item = u64>;

    /// Returns the limb of a number that has exactly one.
    fn one_limb(&self) -> Option<u64>;

    /// Builds the number from limbs, which may end in zeros.
    fn from_limbs(limbs: &[u64]) -> Self;
}

impl Limbs for UBig {
    #[inline]
    fn limb_count(&self) -> usize {
        self.as_words().len().div_ceil(WORDS_PER_LIMB)
    }

    #[inline]
    fn limbs(&self) -> impl Deref<Target = [u64]> {
        #[cfg(target_pointer_width = "64")]
        return self.as_words();
        #[cfg(not(target_pointer_width = "64"))]
        return copied(self.as_words());
    }

    #[inline]
    fn each_limb(&self) -> impl Iterator<Item = u64> {
        #[cfg(target_pointer_width = "64")]
        return self.as_words().iter().copied();
        #[cfg(not(target_pointer_width = "64"))]
        return joined(self.as_words());
    }

    #[inline]
    fn one_limb(&self) -> Option<u64> {
        u64::try_from(self).ok().filter(|&limb| limb != 0)
    }

    #[inline]
    fn from_limbs(limbs: &[u64]) -> Self {
        Self::from_words(bytemuck::cast_slice(limbs))
    }
}

/// Returns the greatest common divisor of two numbers, which must not both be 0.
pub fn common_factor(first: &UBig, second: &UBig) -> UBig {
    first.gcd(second)
}

/// Returns how many limbs the numerator of a fraction has, whatever its sign.
pub fn numerator_limb_count(fraction: &RBig) -> usize {
    let (_sign, words) = fraction.numerator().as_sign_words();
    words.len().div_ceil(WORDS_PER_LIMB)
}

#[cfg(not(any(target_pointer_width = "64", target_endian = "little")))]
compile_error!("a 32-bit target must be little-endian, since a limb is read as two words");

#[cfg(any(test, not(target_pointer_width = "64")))]
#[inline]
fn joined(halves: &[u32]) -> impl Iterator<Item = u64> {
    let half = |index: usize| u64::from(halves.get(index).copied().unwrap_or(0));
    (0..halves.len().div_ceil(2)).map(move |limb| half(2 * limb) | half(2 * limb + 1) << 32)
}

#[cfg(any(test, not(target_pointer_width = "64")))]
#[inline]
fn copied(halves: &[u32]) -> smallvec::SmallVec<[u64; 4]> {
    let mut short = [0; 4];
    let len = halves.len().div_ceil(2);
    if len > short.len() {
        return smallvec::SmallVec::from_vec(joined(halves).collect());
    }
    short.iter_mut().zip(joined(halves)).for_each(|(slot, limb)| *slot = limb);
    smallvec::SmallVec::from_buf_and_len(short, len)
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{Rng, SeedableRng};

    #[test]
    fn limbs_are_the_digits_of_a_number_in_base_two_to_the_64() {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        for len in 0..40 {
            let halves: Vec<u32> = (0..len).map(|_| random.random_range(1..=u32::MAX)).collect();
            let number = halves.iter().rev().fold(UBig::ZERO, |high, &low| (high << 32) + low);
            let digit =
                |place: usize| u64::try_from(&(&number >> (64 * place) & UBig::from(u64::MAX)));
            let limbs: Vec<_> = (0..number.limb_count()).flat_map(digit).collect();
            assert_eq!(*number.limbs(), limbs);
            assert_eq!(*copied(&halves), limbs);
            assert_eq!(number.each_limb().collect::<Vec<_>>(), limbs);
            assert_eq!(UBig::from_limbs(&limbs), number);
        }
    }
}
