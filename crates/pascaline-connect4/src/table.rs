//! Bounds on scores already proved, shared between threads without locks.
//!
//! A key has 56 bits. Multiplying it by an odd number modulo 2^56 is one-to-one. The top bits
//! of the product, ten at least, choose the bucket, and an entry holds all but the top ten:
//! together they give the whole key back, so two positions are never confused. An entry is one
//! atomic word, so it is never torn either.
//!
//! ```text
//! 63          18 17   12 11       6 5        0
//! |  key check  | effort | 21 - upper | 21 + lower |
//! ```
//!
//! A zero word says that the score is within -21..=21, which is true of any position.

use crate::lanes::{LaneSet, Lanes};
use memmap2::MmapMut;
use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Beyond any score.
pub(crate) const OUT_OF_REACH: i32 = 21;
const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7d00;
const FEWEST_INDEX_BITS: u32 = 10;
const CHECK: u64 = !0 << 18;
const FIELD: u64 = 63;
const BUCKET_BYTES: usize = 16;
const HUGE_PAGE: usize = 2 << 20;

/// A key made ready for any table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Hash(pub u64);

impl Hash {
    #[inline(always)]
    pub(crate) fn of_keys<L: Lanes>(keys: L) -> L {
        keys.min(keys.mirror()).wrapping_mul(SCRAMBLE)
    }
}

/// Bounds on eight scores, both included.
#[derive(Clone, Copy)]
pub(crate) struct Bounds<L> {
    pub lower: L,
    pub upper: L,
}

/// Owns a table's pages. The system hands them out, zeroed, when they are first touched.
pub(crate) struct Memory {
    pages: MmapMut,
    start: *const [AtomicU64; 2],
    index_bits: u32,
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
        let memory = Self { pages, start, index_bits };
        memory.prefer_huge_pages();
        Ok(memory)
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

/// Buckets of two entries: the costliest result, and the latest.
#[derive(Clone, Copy)]
pub(crate) struct Table<'a> {
    buckets: &'a [[AtomicU64; 2]],
    shift: u32,
}

impl Table<'_> {
    #[cfg(feature = "workshop")]
    pub(crate) fn clear(&self) {
        self.buckets.as_flattened().iter().for_each(|entry| entry.store(0, Relaxed));
    }

    /// Only the given lanes are meaningful; the others read one bucket, which stays in the cache.
    #[inline(always)]
    pub(crate) fn look_up<L: Lanes>(&self, hashes: L, lanes: LaneSet) -> Bounds<L> {
        let [costliest, latest] = hashes.down(self.shift).only(lanes).load_pairs(self.buckets);
        let checks = hashes.up(FEWEST_INDEX_BITS);
        let latest = latest.only((latest & L::splat(CHECK)).equal(checks));
        let entries = costliest.where_else((costliest & L::splat(CHECK)).equal(checks), latest);
        Bounds {
            lower: (entries & L::splat(FIELD)) - L::number(OUT_OF_REACH),
            upper: L::number(OUT_OF_REACH) - (entries.down(6) & L::splat(FIELD)),
        }
    }

    /// Records bounds that took `nodes` to prove, keeping what the entry already knew.
    #[inline(always)]
    pub(crate) fn store(&self, hash: Hash, lower: i32, upper: i32, nodes: u64) {
        let bucket = &self.buckets[(hash.0 >> self.shift) as usize];
        let (costliest, latest) = (bucket[0].load(Relaxed), bucket[1].load(Relaxed));
        let check = hash.0 << FEWEST_INDEX_BITS;
        let holds_costliest = costliest & CHECK == check;
        let known = match (holds_costliest, latest & CHECK == check) {
            (true, _) => costliest,
            (_, true) => latest,
            _ => 0,
        };
        let field = |value: u64, at: u32| (value << at).max(known & FIELD << at);
        let effort = field((nodes | 1).ilog2().into(), 12);
        let entry = check
            | effort
            | field((OUT_OF_REACH - upper) as u64, 6)
            | field((OUT_OF_REACH + lower) as u64, 0);
        let promoted = holds_costliest | (effort >= costliest & FIELD << 12);
        let demoted = if holds_costliest { latest } else { costliest };
        bucket[0].store(if promoted { entry } else { costliest }, Relaxed);
        bucket[1].store(if promoted { demoted } else { entry }, Relaxed);
    }
}
