//! 421 and Yams in words: their reports, their faults, and what is said during a game.

mod advice;
mod faults;
pub mod play;
mod quatre21;
mod words;
pub mod yams;

pub(crate) use faults::fault;
