//! Many big integers of one width, in one flat array of 64-bit limbs.

use crate::budget::{Budget, Reservation};
use crate::error::{Error, Result};
use dashu_int::UBig;
use dashu_int::ops::BitTest;
use memmap2::MmapMut;
use std::sync::{Arc, LazyLock};

const HUGE_PAGE: usize = 2 << 20;

/// How many limbs it takes to hold any weight up to `denominator`.
pub(crate) fn width_for(denominator: &UBig) -> usize {
    denominator.as_words().len().max(1)
}

/// The same for `base` to the power `exponent`, roughly and without computing it.
pub(crate) fn width_of_power(base: &UBig, exponent: u64) -> f64 {
    let bits = u64::try_from(base).map_or(base.bit_len() as f64, |small| (small as f64).log2());
    bits * exponent as f64 / 64.0 + 1.0
}

/// A denominator is refused before it is computed if fractions over it could not be reduced.
pub(crate) fn checked_power(base: &UBig, exponent: u64, budget: &Budget) -> Result<UBig> {
    let width = width_of_power(base, exponent);
    budget.charge(reduction_cost(width))?;
    Ok(if base.is_one() { UBig::ONE } else { base.pow(exponent as usize) })
}

/// What a few greatest common divisors cost.
pub(crate) fn reduction_cost(width: f64) -> f64 {
    50.0 + 8.0 * width * width
}

#[derive(Debug)]
enum Storage {
    Heap(Vec<u64>),
    /// Large arrays are bound by page faults, which huge pages make 512 times fewer.
    Mapped(MmapMut),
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
        let size = len as f64 * width as f64;
        let reservation = budget.reserve(8.0 * size + 200.0)?;
        budget.charge(size + 100.0)?;
        let storage = if 8 * len * width < HUGE_PAGE {
            Storage::Heap(vec![0; len * width])
        } else {
            let pages = MmapMut::map_anon((8 * len * width).next_multiple_of(HUGE_PAGE))
                .map_err(|_| Error::TooMuchMemory)?;
            #[cfg(target_os = "linux")]
            let _ = pages.advise(memmap2::Advice::HugePage);
            Storage::Mapped(pages)
        };
        Ok(Self { storage, len, width, reservation })
    }

    /// The single weight 1, shared by every constant and fair die.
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
        match &self.storage {
            Storage::Heap(limbs) => limbs,
            Storage::Mapped(pages) => &bytemuck::cast_slice(pages)[..self.len * self.width],
        }
    }

    #[inline]
    pub(crate) fn limbs_mut(&mut self) -> &mut [u64] {
        match &mut self.storage {
            Storage::Heap(limbs) => limbs,
            Storage::Mapped(pages) => &mut bytemuck::cast_slice_mut(pages)[..self.len * self.width],
        }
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

    /// Fills a weight that is still zero. `value` fits, but for zeros at its top.
    #[inline]
    pub(crate) fn set(&mut self, index: usize, value: &[u64]) {
        let used = value.len().min(self.width);
        self.get_mut(index)[..used].copy_from_slice(&value[..used]);
    }
}
