//! The memory behind an array of limbs.

use crate::error::{Error, Result};

const HUGE_PAGE: usize = 2 << 20;

#[derive(Debug)]
pub(crate) enum Storage {
    Heap(Vec<u64>),
    /// Page faults dominate the cost of a large array, and huge pages make them 512 times fewer.
    #[cfg(not(target_family = "wasm"))]
    Mapped {
        pages: memmap2::MmapMut,
        len: usize,
    },
}

impl Storage {
    #[inline]
    pub(crate) fn zeros(len: usize) -> Result<Self> {
        if len < HUGE_PAGE / size_of::<u64>() {
            Ok(Self::Heap(vec![0; len]))
        } else {
            Self::large(len).ok_or(Error::TooMuchMemory)
        }
    }

    #[cfg(not(target_family = "wasm"))]
    fn large(len: usize) -> Option<Self> {
        let bytes = len.checked_mul(size_of::<u64>())?.checked_next_multiple_of(HUGE_PAGE)?;
        let pages = memmap2::MmapMut::map_anon(bytes).ok()?;
        #[cfg(target_os = "linux")]
        let _ = pages.advise(memmap2::Advice::HugePage);
        Some(Self::Mapped { pages, len })
    }

    /// WebAssembly cannot map pages.
    #[cfg(target_family = "wasm")]
    fn large(len: usize) -> Option<Self> {
        let mut limbs = Vec::new();
        limbs.try_reserve_exact(len).ok()?;
        limbs.resize(len, 0);
        Some(Self::Heap(limbs))
    }

    #[inline]
    pub(crate) fn limbs(&self) -> &[u64] {
        match self {
            Self::Heap(limbs) => limbs,
            #[cfg(not(target_family = "wasm"))]
            Self::Mapped { pages, len } => &bytemuck::cast_slice(pages)[..*len],
        }
    }

    #[inline]
    pub(crate) fn limbs_mut(&mut self) -> &mut [u64] {
        match self {
            Self::Heap(limbs) => limbs,
            #[cfg(not(target_family = "wasm"))]
            Self::Mapped { pages, len } => &mut bytemuck::cast_slice_mut(pages)[..*len],
        }
    }
}
