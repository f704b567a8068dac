//! Why a position or a game was refused.

use super::moves::BadMoves;
use crate::refusal::Refusal;
use pascaline_connect4::Cancelled;
use pascaline_dice::{Budget, Error};

#[derive(Debug)]
pub enum Fault {
    Moves(BadMoves),
    /// The system refused a table of so many megabytes.
    NoTable(usize),
    /// The computer was given a level or the first move, and no seat.
    NoComputer,
    NotTwoPlayers,
    /// The game has no position that makes a puzzle, or none of this length.
    NoPuzzle(Option<usize>),
}

impl From<BadMoves> for Refusal<Fault> {
    fn from(bad: BadMoves) -> Self {
        Self::Fault(Fault::Moves(bad))
    }
}

pub fn no_table(megabytes: usize) -> Refusal<Fault> {
    Refusal::Fault(Fault::NoTable(megabytes))
}

/// A search only knows that it was stopped. The budget knows whether it was cancelled or spent.
pub fn stopped(_: Cancelled, budget: &Budget) -> Error {
    budget.spend(0).err().unwrap_or(Error::TooMuchWork)
}
