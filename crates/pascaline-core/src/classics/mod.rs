//! The questions from which probability theory grew.

pub mod mere;
pub mod points;
mod sample;
pub mod tuscany;

pub use sample::Sample;

#[derive(Debug, PartialEq)]
pub enum Fault {
    OnePlayer,
    SeveralWinners,
}
