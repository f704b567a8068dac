//! The questions about 421, and its rules.

pub mod advise;
mod aim;
mod intervals;
pub mod odds;
mod ranking;
mod rules;
pub mod simulate;

pub use aim::Aim;
pub use ranking::{Rank, ranking};
pub(super) use rules::Cafe;
pub use rules::{CafeRequest, MOST_THROWS, NenetteRule, USUAL_THROWS};
