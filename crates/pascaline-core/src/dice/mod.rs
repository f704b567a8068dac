//! The odds of rolls and of AnyDice programs, and real throws.

pub mod convolution;
mod faults;
pub mod grouping;
pub mod odds;
pub mod program;
mod report;
pub mod simulation;
mod spellings;
pub mod throws;

pub use faults::{Fault, ProgramAdvice, ProgramError};
pub use report::{Display, Layout, Report, RollReport, View, Warning};
