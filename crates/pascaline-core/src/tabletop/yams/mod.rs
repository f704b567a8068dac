//! The questions about Yams, and its rules.

pub mod advise;
mod aim;
pub mod odds;
mod position;
mod sheets;
pub mod solve;
mod spread;

pub use position::PositionRequest;
pub use sheets::{BUILT_IN_NAMES, JokerRule, LARGEST_RULE_FILE, SheetRequest, Source, built_in};
pub use spread::Spread;
