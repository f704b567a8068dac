//! The reports of Yams, and its rules in words.

mod advise;
mod odds;
pub mod rules;
mod solve;
