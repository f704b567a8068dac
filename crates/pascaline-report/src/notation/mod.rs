//! Rolls in words: how one was read, what is wrong with it, and its figures.

pub mod faults;
pub mod figures;
pub mod reading;
