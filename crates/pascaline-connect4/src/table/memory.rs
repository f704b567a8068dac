//! A table's pages, and how it grows into them.
//!
//! The system clears each page when it is first touched, and hashes touch them all at once. For
//! most searches that would take as long as the search, so the shared table starts small.

use super::{FEWEST_INDEX_BITS, Table};
use memmap2::MmapMut;
use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const BUCKET_BYTES: usize = 16;
const HUGE_PAGE: usize = 2 << 20;
/// A growing table starts with one huge page, and takes four times as much at each step.
const FIRST_INDEX_BITS: u32 = if cfg!(test) { FEWEST_INDEX_BITS } else { 17 };
const GROWTH_BITS: u32 = 2;

pub(crate) struct Memory {
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    pages: MmapMut,
    start: *const [AtomicU64; 2],
    index_bits: u32,
    most_index_bits: u32,
    stores: u64,
}

#[allow(unsafe_code)]
// SAFETY: `start` points into `pages`, which moves with it.
unsafe impl Send for Memory {}
#[allow(unsafe_code)]
// SAFETY: the pages are only ever reached as atomics.
unsafe impl Sync for Memory {}

impl Memory {
    /// The largest power of two within `bytes`, and 16 KiB at least.
    pub(crate) fn new(bytes: usize) -> io::Result<Self> {
        let index_bits = (bytes / BUCKET_BYTES).max(1 << FEWEST_INDEX_BITS).ilog2();
        let mut pages = MmapMut::map_anon((BUCKET_BYTES << index_bits) + HUGE_PAGE)?;
        let skipped = pages.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
        let start = pages.as_mut_ptr().wrapping_add(skipped).cast();
        let memory = Self { pages, start, index_bits, most_index_bits: index_bits, stores: 0 };
        memory.prefer_huge_pages();
        Ok(memory)
    }

    /// One that only reaches that size through [`account_for`](Self::account_for).
    pub(crate) fn growing(bytes: usize) -> io::Result<Self> {
        Self::new(bytes)
            .map(|whole| Self { index_bits: whole.index_bits.min(FIRST_INDEX_BITS), ..whole })
    }

    /// How many more stores it takes before it should grow: it is then half full at most.
    pub(crate) fn room(&self) -> u64 {
        if self.index_bits < self.most_index_bits {
            (1 << self.index_bits) - self.stores
        } else {
            u64::MAX
        }
    }

    /// Counts stores that were made, and grows if they leave no room.
    pub(crate) fn account_for(&mut self, stores: u64) {
        self.stores += stores;
        while self.index_bits < self.most_index_bits && self.stores >= 1 << self.index_bits {
            self.grow(GROWTH_BITS.min(self.most_index_bits - self.index_bits));
        }
    }

    /// An entry holds the next bits of its index. From the last bucket down, each one moves up to
    /// a bucket that has already been emptied.
    fn grow(&mut self, more: u32) {
        let bits = self.index_bits;
        self.index_bits += more;
        let buckets = self.table().buckets;
        for index in (0..1 << bits).rev() {
            for (place, old) in buckets[index].iter().enumerate() {
                let entry = old.load(Relaxed);
                old.store(0, Relaxed);
                let next_bits = entry << (bits - FEWEST_INDEX_BITS) >> (64 - more);
                buckets[index << more | next_bits as usize][place].store(entry, Relaxed);
            }
        }
    }

    /// Saves a page walk on nearly every probe. Only a hint: a refusal changes nothing else.
    fn prefer_huge_pages(&self) {
        #[cfg(target_os = "linux")]
        let _ = self.pages.advise(memmap2::Advice::HugePage);
    }

    #[allow(unsafe_code)]
    pub(crate) fn table(&self) -> Table<'_> {
        // SAFETY: `start` is aligned and followed by that many zero-initialised words of
        // `pages`, which live as long as the borrow and are never reached in another way.
        let buckets = unsafe { std::slice::from_raw_parts(self.start, 1 << self.index_bits) };
        Table { buckets, shift: 64 - self.index_bits }
    }
}
