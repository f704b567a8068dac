//! How threads share one position (simplified ABDADA).
//!
//! Every thread runs the same search on the same table. A thread marks the position that it is
//! in, and the others put that move off until they have tried the rest, by which time the table
//! often has its answer. Marks are hints: a lost or stale one costs time, never a wrong score.

use crate::table::Hash;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

const MARK_BITS: u32 = 12;

pub(crate) struct SearchThreads {
    marks: Box<[AtomicU64]>,
    finished: AtomicBool,
}

impl SearchThreads {
    pub(crate) fn new() -> Self {
        let marks = (0..1 << MARK_BITS).map(|_| AtomicU64::new(0)).collect();
        Self { marks, finished: AtomicBool::new(false) }
    }

    fn slot(&self, hash: Hash) -> &AtomicU64 {
        &self.marks[(hash.0 >> (64 - MARK_BITS)) as usize]
    }

    pub(super) fn is_busy_with(&self, hash: Hash) -> bool {
        self.slot(hash).load(Relaxed) == hash.0
    }

    pub(super) fn enter(&self, hash: Hash) {
        self.slot(hash).store(hash.0, Relaxed);
    }

    pub(super) fn leave(&self, hash: Hash) {
        self.slot(hash).store(0, Relaxed);
    }

    /// One thread has the answer, so the others can stop.
    pub(crate) fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    pub(super) fn is_finished(&self) -> bool {
        self.finished.load(Relaxed)
    }
}
