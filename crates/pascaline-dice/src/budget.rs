//! Limits on work and memory, and a way to cancel.

use crate::casts::whole_part;
use crate::error::{Error, Result};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

/// The size of one word of a big number, for estimates of memory.
pub(crate) const BYTES_PER_WORD: f64 = 8.0;
/// What a big integer takes in a list, beside its words.
pub(crate) const BYTES_PER_BIG_INTEGER: f64 = 32.0;
/// No limit allows more than this, so the size of whatever was reserved fits in a `usize`.
const ADDRESSABLE_BYTES: u64 = isize::MAX as u64;
/// A watcher is told whenever the work passes a multiple of this power of two.
const WORK_BETWEEN_REPORTS: u64 = 1 << 24;

/// What a computation may use. Clones share one account, so another thread can watch or cancel.
///
/// A unit of work is about one operation on a machine word, or a nanosecond. It is counted, not
/// timed, so the same request is admitted or refused on every machine. Large steps are charged
/// before they start. Memory is given back when the distribution that holds it is dropped.
///
/// ```
/// use pascaline_dice::{Budget, Distribution, Error};
///
/// let budget = Budget::new(1_000_000, 1 << 20);
/// let die = Distribution::die(100, &budget)?;
/// assert_eq!(die.sum_of(1000, &budget), Err(Error::TooMuchWork));
/// budget.cancel();
/// assert_eq!(die.sum_of(2, &budget), Err(Error::Cancelled));
/// # Ok::<(), pascaline_dice::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Budget {
    work_limit: u64,
    memory_limit: u64,
    account: Arc<Account>,
}

#[derive(Debug, Default)]
struct Account {
    work: AtomicU64,
    memory: AtomicU64,
    cancelled: AtomicBool,
    /// What the last refusal of each kind would have needed.
    work_needed: AtomicU64,
    memory_needed: AtomicU64,
    watcher: OnceLock<fn(u64)>,
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(Self::DEFAULT_WORK, Self::DEFAULT_MEMORY)
    }
}

impl Budget {
    /// The default limit on work, which takes a few seconds to reach.
    pub const DEFAULT_WORK: u64 = 5_000_000_000;
    /// The default limit on memory, in bytes.
    pub const DEFAULT_MEMORY: u64 = 1 << 30;

    /// Allows `work` units of work in all, and `memory` bytes at any one time.
    pub fn new(work: u64, memory: u64) -> Self {
        Self { work_limit: work, memory_limit: memory, account: Arc::default() }
    }

    /// Has `watcher` told the work charged so far, about every 17 million units, by the thread that
    /// charges it. A large step is one charge, so it makes one call, before it starts. An account
    /// keeps its first watcher.
    #[doc(hidden)]
    pub fn watched(self, watcher: fn(spent: u64)) -> Self {
        self.account.watcher.get_or_init(|| watcher);
        self
    }

    /// Returns a budget on the same account that allows only half of the work that is left, so that
    /// a job which turns out too large leaves something for the others.
    #[doc(hidden)]
    pub fn half(&self) -> Self {
        self.share(2)
    }

    /// Returns a budget on the same account that allows only `1 / parts` of the work that is left.
    #[doc(hidden)]
    pub fn share(&self, parts: u64) -> Self {
        let spent = self.spent().min(self.work_limit);
        Self { work_limit: spent + (self.work_limit - spent) / parts.max(1), ..self.clone() }
    }

    /// The same account, but allowed so much more work.
    #[doc(hidden)]
    pub fn extended(&self, work: u64) -> Self {
        Self { work_limit: self.work_limit.saturating_add(work), ..self.clone() }
    }

    /// The same account with a fifth more work, so that a failed attempt leaves some for another.
    pub(crate) fn with_overtime(&self) -> Self {
        self.extended(self.work_limit / 5)
    }

    /// Makes every computation on this budget end soon with [`Error::Cancelled`].
    pub fn cancel(&self) {
        self.account.cancelled.store(true, Relaxed);
    }

    /// Returns the most bytes that may be held at one time.
    #[doc(hidden)]
    pub fn memory_limit(&self) -> u64 {
        self.memory_limit
    }

    /// Returns the work that can still be charged.
    #[doc(hidden)]
    pub fn left(&self) -> u64 {
        self.work_limit.saturating_sub(self.spent())
    }

    /// Returns whether more than half of the memory is held.
    #[doc(hidden)]
    pub fn is_half_full(&self) -> bool {
        self.account.memory.load(Relaxed) > self.memory_limit / 2
    }

    /// Returns the work charged so far.
    pub fn spent(&self) -> u64 {
        self.account.work.load(Relaxed)
    }

    /// Charges for work about to be done. A refused charge is not counted.
    #[doc(hidden)]
    pub fn spend(&self, work: u64) -> Result<()> {
        self.poll()?;
        let before =
            take(&self.account.work, work, self.work_limit).ok_or_else(|| self.refuse(work))?;
        if before / WORK_BETWEEN_REPORTS != (before + work) / WORK_BETWEEN_REPORTS {
            self.report(before + work);
        }
        Ok(())
    }

    #[cold]
    fn report(&self, spent: u64) {
        if let Some(watcher) = self.account.watcher.get() {
            watcher(spent);
        }
    }

    #[cold]
    fn refuse(&self, work: u64) -> Error {
        self.account.work_needed.store(self.spent().saturating_add(work), Relaxed);
        Error::TooMuchWork
    }

    /// Returns the limits on work and memory that would have let the last refused steps through.
    #[doc(hidden)]
    pub fn needed(&self) -> (u64, u64) {
        (self.account.work_needed.load(Relaxed), self.account.memory_needed.load(Relaxed))
    }

    /// Counts memory that the caller is about to take.
    #[doc(hidden)]
    pub fn hold(&self, bytes: u64) -> Result<Reservation> {
        self.reserve(bytes as f64)
    }

    /// Works like [`spend`](Self::spend), for a cost in floating point, where products of sizes
    /// cannot overflow.
    pub(crate) fn charge(&self, work: f64) -> Result<()> {
        self.spend(whole_part(work))
    }

    /// Fails at once if `work` would be refused later, and charges nothing.
    #[doc(hidden)]
    pub fn foresee(&self, work: f64) -> Result<()> {
        if work > self.left() as f64 { Err(self.refuse(whole_part(work))) } else { Ok(()) }
    }

    pub(crate) fn poll(&self) -> Result<()> {
        if self.account.cancelled.load(Relaxed) { Err(Error::Cancelled) } else { Ok(()) }
    }

    pub(crate) fn reserve(&self, bytes: f64) -> Result<Reservation> {
        let mut reservation = Reservation { budget: self.clone(), bytes: 0 };
        reservation.grow(bytes)?;
        Ok(reservation)
    }
}

/// Returns what was used before, or `None` if the amount would pass the limit.
fn take(used: &AtomicU64, amount: u64, limit: u64) -> Option<u64> {
    let within_limit = |used: u64| used.checked_add(amount).filter(|&total| total <= limit);
    used.fetch_update(Relaxed, Relaxed, within_limit).ok()
}

/// Memory counted against a budget until this is dropped.
#[derive(Debug)]
pub struct Reservation {
    budget: Budget,
    bytes: u64,
}

impl Reservation {
    /// Grows the reservation to `bytes`, unless it is already larger.
    pub fn raise_to(&mut self, bytes: u64) -> Result<()> {
        if bytes > self.bytes { self.grow((bytes - self.bytes) as f64) } else { Ok(()) }
    }

    /// Adds `bytes` to the reservation.
    pub fn grow_by(&mut self, bytes: u64) -> Result<()> {
        self.grow(bytes as f64)
    }

    pub(crate) fn grow(&mut self, bytes: f64) -> Result<()> {
        let Budget { account, memory_limit, .. } = &self.budget;
        let bytes = whole_part(bytes);
        if take(&account.memory, bytes, ADDRESSABLE_BYTES.min(*memory_limit)).is_none() {
            let needed = account.memory.load(Relaxed).saturating_add(bytes);
            account.memory_needed.store(needed, Relaxed);
            return Err(Error::TooMuchMemory);
        }
        self.bytes += bytes;
        Ok(())
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.budget.account.memory.fetch_sub(self.bytes, Relaxed);
    }
}
