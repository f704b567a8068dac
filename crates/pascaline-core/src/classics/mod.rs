//! The two questions of 1654 from which probability theory grew.

pub mod mere;
pub mod points;

#[derive(Debug, PartialEq)]
pub enum Fault {
    OnePlayer,
    SeveralWinners,
}
