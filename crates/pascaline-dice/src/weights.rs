//! Many big integers of one width, in one flat array of 64-bit limbs.

use crate::big::Limbs;
use crate::budget::{BYTES_PER_WORD, Budget, Reservation};
use crate::casts::to_usize;
use crate::error::{Error, Result};
use crate::storage::Storage;
use dashu_int::UBig;
use dashu_int::ops::BitTest;
use std::sync::{Arc, LazyLock};

/// An array costs this much work and memory, beside its limbs.
const WORK_PER_ARRAY: f64 = 100.0;
const BYTES_PER_ARRAY: f64 = 200.0;
/// A product costs as much as if each factor had this many more words.
pub(crate) const FACTOR_OVERHEAD_WORDS: usize = 2;
/// Reducing a few fractions costs a fixed part, and a part that grows as the square of their width.
const WORK_PER_REDUCTION: f64 = 50.0;
const REDUCTION_WORK_PER_SQUARED_WORD: f64 = 8.0;
const GCDS_PER_REDUCTION: f64 = 4.0;

/// Returns how many limbs it takes to hold any weight up to `denominator`.
pub(crate) fn width_for(denominator: &UBig) -> usize {
    denominator.limb_count().max(1)
}

/// Estimates the width of `base` to the power `exponent`, without computing it.
pub(crate) fn width_of_power(base: &UBig, exponent: u64) -> f64 {
    let bits = u64::try_from(base).map_or(base.bit_len() as f64, |small| (small as f64).log2());
    bits * exponent as f64 / 64.0 + 1.0
}

/// Computes a denominator as a power. It is refused first if the budget could not pay for reducing
/// fractions over it.
pub(crate) fn checked_power(base: &UBig, exponent: u64, budget: &Budget) -> Result<UBig> {
    let width = width_of_power(base, exponent);
    budget.charge(reduction_cost(width))?;
    if base.is_one() {
        return Ok(UBig::ONE);
    }
    Ok(base.pow(exponent.try_into().map_err(|_| Error::TooMuchMemory)?))
}

/// Returns what a few greatest common divisors cost.
pub(crate) fn reduction_cost(width: f64) -> f64 {
    WORK_PER_REDUCTION + REDUCTION_WORK_PER_SQUARED_WORD * width * width
}

/// Returns what one greatest common divisor costs.
pub(crate) fn gcd_cost(width: f64) -> f64 {
    reduction_cost(width) / GCDS_PER_REDUCTION
}

/// Each weight is `width` limbs, the lowest first.
#[derive(Debug)]
pub(crate) struct Weights {
    storage: Storage,
    len: usize,
    width: usize,
    pub(crate) reservation: Reservation,
}

impl Weights {
    pub(crate) fn zeros(len: usize, width: usize, budget: &Budget) -> Result<Self> {
        Self::long_zeros(len as u64, width, budget)
    }

    /// Takes a length that may not fit in a `usize`, so that a refusal says what it would need.
    pub(crate) fn long_zeros(len: u64, width: usize, budget: &Budget) -> Result<Self> {
        let size = len as f64 * width as f64;
        let reservation = budget.reserve(BYTES_PER_WORD * size + BYTES_PER_ARRAY)?;
        budget.charge(size + WORK_PER_ARRAY)?;
        // The reservation was granted, so the size fits.
        let len = to_usize(len);
        let storage = Storage::zeros(len * width)?;
        Ok(Self { storage, len, width, reservation })
    }

    /// Returns the single weight 1, shared by every constant and fair die.
    pub(crate) fn one() -> Arc<Self> {
        static ONE: LazyLock<Arc<Weights>> = LazyLock::new(|| {
            let mut one =
                Weights::zeros(1, 1, &Budget::default()).expect("a budget has room for one word");
            one.set(0, &[1]);
            Arc::new(one)
        });
        ONE.clone()
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    pub(crate) fn width(&self) -> usize {
        self.width
    }

    #[inline]
    pub(crate) fn limbs(&self) -> &[u64] {
        self.storage.limbs()
    }

    #[inline]
    pub(crate) fn limbs_mut(&mut self) -> &mut [u64] {
        self.storage.limbs_mut()
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> &[u64] {
        &self.limbs()[index * self.width..][..self.width]
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, index: usize) -> &mut [u64] {
        let width = self.width;
        &mut self.limbs_mut()[index * width..][..width]
    }

    /// Fills a weight that is still zero. Any limbs of `value` beyond the width must be zero.
    #[inline]
    pub(crate) fn set(&mut self, index: usize, value: &[u64]) {
        let used = value.len().min(self.width);
        self.get_mut(index)[..used].copy_from_slice(&value[..used]);
    }
}
