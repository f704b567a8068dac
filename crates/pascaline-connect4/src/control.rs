//! Watching and stopping a search from another thread.

use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

type Meter = dyn Fn(u64) -> bool + Send + Sync + UnwindSafe + RefUnwindSafe;

/// Shared between a search and whoever waits for it.
#[derive(Default)]
pub struct Control {
    cancelled: AtomicBool,
    nodes: AtomicU64,
    meter: Option<Box<Meter>>,
}

impl fmt::Debug for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control")
            .field("cancelled", &self.cancelled)
            .field("nodes", &self.nodes)
            .finish_non_exhaustive()
    }
}

impl Control {
    /// Not cancelled, and with nothing counted yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Tells `meter` of each batch of positions searched, and cancels as soon as it gives false.
    #[doc(hidden)]
    pub fn metered(
        meter: impl Fn(u64) -> bool + Send + Sync + UnwindSafe + RefUnwindSafe + 'static,
    ) -> Self {
        Self { meter: Some(Box::new(meter)), ..Self::default() }
    }

    /// Stops every search that was handed this control, within a millisecond or so.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) was called.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// How many positions have been searched so far. It grows while a search runs.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub(crate) fn count(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
        if self.meter.as_ref().is_some_and(|meter| !meter(nodes)) {
            self.cancel();
        }
    }
}

/// The search was stopped through its [`Control`]. The solver is still good to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cancelled;

impl fmt::Display for Cancelled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the search was cancelled")
    }
}

impl std::error::Error for Cancelled {}
