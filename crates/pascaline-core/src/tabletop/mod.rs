//! 421 and Yams: their questions, and the session in which either is played.

mod advice;
pub mod boxes;
mod dice;
mod faults;
mod moves;
pub mod play;
pub mod quatre21;
pub mod yams;

pub use advice::{Advice, Unit};
pub use dice::{DiceError, DiceProblem};
pub use faults::Fault;
pub use moves::Move;
