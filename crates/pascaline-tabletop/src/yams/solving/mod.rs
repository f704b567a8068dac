//! Solves a pad from the last turn back, for the best mean or for the best chance of some score.

mod chances;
mod kernel;
mod means;
mod numbering;
mod passes;
mod positions;
mod spread;
mod table;

pub use chances::{Chances, Prizes};
pub use means::Means;

use pascaline_dice::{Budget, Error};

/// What solving would take, as it is known beforehand. The figures can pass any integer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cost {
    /// It is in the units of a budget.
    pub work: f64,
    /// The most bytes that are held at one time.
    pub bytes: f64,
}

impl Cost {
    /// Returns whether some budget could allow it. Positions are numbered in 32 bits.
    pub fn is_possible(self) -> bool {
        self.bytes < f64::from(u32::MAX) * table::BYTES_PER_POSITION
    }

    /// Fails if the budget does not allow this much, and charges nothing.
    fn foresee(self, budget: &Budget) -> Result<(), Error> {
        budget.foresee(self.work)?;
        budget.hold(self.bytes as u64)?;
        if self.is_possible() { Ok(()) } else { Err(Error::TooMuchMemory) }
    }
}
