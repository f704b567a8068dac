//! How a table grows into its pages.
//!
//! The system clears each page when it is first touched, and hashes touch them all at once. For
//! most searches that would take as long as the search, so the shared table starts small.

use super::pages::Pages;
use super::{FEWEST_INDEX_BITS, TranspositionTable};
use crate::lanes::Bucket;
use std::io;
use std::sync::atomic::Ordering::Relaxed;

/// A growing table starts with one huge page, and takes four times as much at each step.
const FIRST_INDEX_BITS: u32 = if cfg!(test) { FEWEST_INDEX_BITS } else { 17 };
const GROWTH_BITS: u32 = 2;

pub(crate) struct TableMemory {
    pages: Pages,
    index_bits: u32,
    most_index_bits: u32,
    stores: u64,
}

impl TableMemory {
    /// Makes a table whose size is the largest power of two within `bytes`, and at least 16 KiB.
    pub(crate) fn new(bytes: usize) -> io::Result<Self> {
        Self::starting_with(u32::MAX, bytes)
    }

    /// Works like [`new`](Self::new), but the table starts small and grows through
    /// [`account_for`](Self::account_for).
    pub(crate) fn growing(bytes: usize) -> io::Result<Self> {
        Self::starting_with(FIRST_INDEX_BITS, bytes)
    }

    fn starting_with(index_bits: u32, bytes: usize) -> io::Result<Self> {
        let most_index_bits = (bytes / size_of::<Bucket>()).max(1 << FEWEST_INDEX_BITS).ilog2();
        let index_bits = index_bits.min(most_index_bits);
        let mut pages = Pages::reserve(1 << most_index_bits)?;
        pages.extend_to(1 << index_bits);
        Ok(Self { pages, index_bits, most_index_bits, stores: 0 })
    }

    /// Returns how many more stores it takes before it should grow: it is then half full at most.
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
        self.pages.extend_to(1 << self.index_bits);
        let buckets = self.pages.buckets();
        for index in (0..1 << bits).rev() {
            for (place, old) in buckets[index].iter().enumerate() {
                let entry = old.load(Relaxed);
                old.store(0, Relaxed);
                let next_bits = entry << (bits - FEWEST_INDEX_BITS) >> (64 - more);
                buckets[index << more | next_bits as usize][place].store(entry, Relaxed);
            }
        }
    }

    pub(crate) fn table(&self) -> TranspositionTable<'_> {
        TranspositionTable { buckets: self.pages.buckets(), shift: 64 - self.index_bits }
    }
}
