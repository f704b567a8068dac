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

use crate::bits::Cells;
use crate::lanes::{Bucket, LaneSet, Lanes, Register};
use std::hint::select_unpredictable;
use std::sync::atomic::Ordering::Relaxed;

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
    pub(crate) fn of_keys<R: Register, const N: usize>(keys: Lanes<R, N>) -> Lanes<R, N> {
        keys.min(keys.mirror()).wrapping_mul(SCRAMBLE)
    }
}

/// Bounds on a score, both included.
#[derive(Clone, Copy)]
pub(crate) struct ScoreBounds {
    pub lower: i32,
    pub upper: i32,
}

impl ScoreBounds {
    #[inline(always)]
    fn of(entry: u64) -> Self {
        Self {
            lower: (entry & FIELD) as i32 - OUT_OF_REACH,
            upper: OUT_OF_REACH - (entry >> 6 & FIELD) as i32,
        }
    }
}

/// What a table holds for the position of each lane.
pub(crate) struct Entries<R: Register, const N: usize>(Lanes<R, N>);

impl<R: Register, const N: usize> Entries<R, N> {
    /// Returns the lanes whose score is known to be `score` or less.
    #[inline(always)]
    pub(crate) fn at_most(&self, score: i32) -> LaneSet {
        let field = self.0.down(6) & Lanes::splat(FIELD);
        (Lanes::splat(i64::from(OUT_OF_REACH - score - 1) as u64) - field).negative()
    }

    /// Returns the lanes whose score is known to be `score` or more.
    #[inline(always)]
    pub(crate) fn at_least(&self, score: i32) -> LaneSet {
        let field = self.0 & Lanes::splat(FIELD);
        (Lanes::splat(i64::from(OUT_OF_REACH + score - 1) as u64) - field).negative()
    }

    #[inline(always)]
    pub(crate) fn bounds(&self, lane: usize) -> ScoreBounds {
        ScoreBounds::of(self.0.lane(lane))
    }

    #[inline(always)]
    pub(crate) fn set_score(&mut self, lane: usize, score: i32) {
        let mut entries = self.0.to_array();
        entries[lane] = ((OUT_OF_REACH - score) << 6 | (OUT_OF_REACH + score)) as u64;
        self.0 = Lanes::from_array(entries);
    }
}

/// Buckets of two entries: the costliest result, and the latest.
#[derive(Clone, Copy)]
pub(crate) struct TranspositionTable<'a> {
    buckets: &'a [Bucket],
    shift: u32,
}

impl TranspositionTable<'_> {
    #[cfg(feature = "workshop")]
    pub(crate) fn clear(&self) {
        self.buckets.as_flattened().iter().for_each(|entry| entry.store(0, Relaxed));
    }

    /// Starts to fetch the buckets, while the search tries to do without them.
    #[inline(always)]
    pub(crate) fn prefetch<R: Register, const N: usize>(&self, hashes: Lanes<R, N>) {
        for &index in &hashes.down(self.shift).to_array()[..Lanes::<R, N>::COUNT.min(7)] {
            R::prefetch(self.buckets.as_ptr().wrapping_add(index as usize));
        }
    }

    #[inline(always)]
    pub(crate) fn look_up<R: Register, const N: usize>(
        &self,
        hashes: Lanes<R, N>,
    ) -> Entries<R, N> {
        let [costliest, latest] = hashes.down(self.shift).load_pairs(self.buckets);
        let (checks, mask) = (hashes.up(FEWEST_INDEX_BITS), Lanes::splat(CHECK));
        let latest = latest.unless((latest & mask) ^ checks);
        Entries(costliest.unless((costliest & mask) ^ checks).or_else(latest))
    }

    /// Works like [`look_up`](Self::look_up) on one position.
    #[inline(always)]
    pub(crate) fn look_up_one(&self, hash: Hash) -> ScoreBounds {
        let bucket = &self.buckets[(hash.0 >> self.shift) as usize];
        let (costliest, latest) = (bucket[0].load(Relaxed), bucket[1].load(Relaxed));
        let check = hash.0 << FEWEST_INDEX_BITS;
        let latest = select_unpredictable(latest & CHECK == check, latest, 0);
        ScoreBounds::of(select_unpredictable(costliest & CHECK == check, costliest, latest))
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
