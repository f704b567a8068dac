//! Counts many small steps and small lists against a budget.

use super::stop::Done;
use pascaline_dice::{Budget, Reservation};

/// The budget is charged once this much work, or this many bytes, have been counted.
const BATCH: u64 = 1 << 16;
/// What is kept is later looked for among much else, which is slow. This also makes a game that has
/// no end meet the default budget in a few seconds.
const WORK_PER_KEPT_BYTE: u64 = 6;

pub(crate) struct Meter {
    pub budget: Budget,
    uncharged: u64,
    /// The memory that is kept until the game is solved.
    kept: Reservation,
    kept_bytes: u64,
}

impl Meter {
    pub(super) fn new(budget: &Budget) -> Done<Self> {
        Ok(Self { budget: budget.clone(), uncharged: 0, kept: budget.hold(0)?, kept_bytes: 0 })
    }

    #[inline]
    pub(super) fn spend(&mut self, work: u64) -> Done {
        self.uncharged = self.uncharged.saturating_add(work);
        if self.uncharged < BATCH { Ok(()) } else { self.charge() }
    }

    /// Counts a little work, which a later step will charge.
    #[inline]
    pub(super) fn count(&mut self, work: u64) {
        self.uncharged += work;
    }

    /// Counts `work` for each of `count` things.
    #[inline]
    pub(super) fn spend_each(&mut self, count: usize, work: u64) -> Done {
        self.spend((count as u64).saturating_mul(work))
    }

    #[cold]
    pub(super) fn charge(&mut self) -> Done {
        Ok(self.budget.spend(std::mem::take(&mut self.uncharged))?)
    }

    pub(super) fn spent(&self) -> u64 {
        self.budget.spent() + self.uncharged
    }

    /// Counts memory that is never given back.
    #[inline]
    pub(super) fn keep(&mut self, bytes: usize) -> Done {
        self.kept_bytes = self.kept_bytes.saturating_add(bytes as u64);
        self.kept.raise_to(self.kept_bytes & !(BATCH - 1))?;
        self.spend_each(bytes, WORK_PER_KEPT_BYTE)
    }

    /// Counts the memory of `count` things, until the reservation is dropped.
    pub(super) fn hold(&self, count: usize, bytes_each: usize) -> Done<Reservation> {
        Ok(self.budget.hold((count as u64).saturating_mul(bytes_each as u64))?)
    }
}
