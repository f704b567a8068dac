//! The questions about Yams, and its rules.

pub mod advise;
pub mod odds;
mod sheets;
pub mod solve;
mod spread;

pub(super) use advise::advice;
pub use sheets::{JokerRule, LARGEST_RULE_FILE, SheetRequest, Source, built_in};
pub use spread::Spread;
