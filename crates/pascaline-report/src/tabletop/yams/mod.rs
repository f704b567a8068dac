//! Yams, in words.

mod advise;
mod blank;
pub(super) mod file;
mod odds;
pub(super) mod rules;
pub(crate) mod score_sheet;
mod solve;

pub use blank::Blank;
pub use file::explained;
