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

mod memory;
mod pages;

pub(crate) use memory::TableMemory;

use crate::lanes::{LaneSet, Lanes};
use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// No score is this far from 0.
pub(crate) const OUT_OF_REACH: i32 = 21;
const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7d00;
const FEWEST_INDEX_BITS: u32 = 10;
const CHECK: u64 = !0 << 18;
const FIELD: u64 = 63;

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
pub(crate) struct ScoreBounds<L> {
    pub lower: L,
    pub upper: L,
}

/// Buckets of two entries: the costliest result, and the latest.
#[derive(Clone, Copy)]
pub(crate) struct TranspositionTable<'a> {
    buckets: &'a [[AtomicU64; 2]],
    shift: u32,
}

impl TranspositionTable<'_> {
    #[cfg(feature = "workshop")]
    pub(crate) fn clear(&self) {
        self.buckets.as_flattened().iter().for_each(|entry| entry.store(0, Relaxed));
    }

    /// Starts to fetch the buckets, while the search tries to do without them.
    #[inline(always)]
    pub(crate) fn prefetch<L: Lanes>(&self, hashes: L) {
        hashes.down(self.shift).prefetch(self.buckets);
    }

    /// Only the given lanes are meaningful; the others read one bucket, which stays in the cache.
    #[inline(always)]
    pub(crate) fn look_up<L: Lanes>(&self, hashes: L, lanes: LaneSet) -> ScoreBounds<L> {
        let [costliest, latest] = hashes.down(self.shift).only(lanes).load_pairs(self.buckets);
        let checks = hashes.up(FEWEST_INDEX_BITS);
        let latest = latest.only((latest & L::splat(CHECK)).equal(checks));
        let entries = costliest.where_else((costliest & L::splat(CHECK)).equal(checks), latest);
        ScoreBounds {
            lower: (entries & L::splat(FIELD)) - L::number(OUT_OF_REACH),
            upper: L::number(OUT_OF_REACH) - (entries.down(6) & L::splat(FIELD)),
        }
    }

    /// Works like [`look_up`](Self::look_up) on one position.
    #[inline(always)]
    pub(crate) fn look_up_one(&self, hash: Hash) -> ScoreBounds<i32> {
        let bucket = &self.buckets[(hash.0 >> self.shift) as usize];
        let (costliest, latest) = (bucket[0].load(Relaxed), bucket[1].load(Relaxed));
        let check = hash.0 << FEWEST_INDEX_BITS;
        let latest = select_unpredictable(latest & CHECK == check, latest, 0);
        let entry = select_unpredictable(costliest & CHECK == check, costliest, latest);
        ScoreBounds {
            lower: (entry & FIELD) as i32 - OUT_OF_REACH,
            upper: OUT_OF_REACH - (entry >> 6 & FIELD) as i32,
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
