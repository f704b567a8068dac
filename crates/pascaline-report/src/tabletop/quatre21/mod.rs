//! The reports of 421, and its rules in words.

mod advise;
mod odds;
pub mod rules;
mod simulate;
