//! Why a computation gave no distribution.

use std::fmt;

/// Why a computation gave no distribution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// An outcome does not fit in 64 bits.
    Overflow,
    /// A divisor can be zero.
    DivisionByZero,
    /// A die has no face with any weight, or none is left by a condition.
    NoFaces,
    /// A number of dice can be negative.
    NegativeCount,
    /// It takes more work than the budget allows.
    TooMuchWork,
    /// It takes more memory than the budget allows, or than the system gives.
    TooMuchMemory,
    /// The budget was cancelled.
    Cancelled,
}

impl Error {
    /// Returns whether a larger budget could have avoided it.
    #[doc(hidden)]
    pub fn is_over_budget(self) -> bool {
        matches!(self, Self::TooMuchWork | Self::TooMuchMemory)
    }
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Overflow => "an outcome does not fit in 64 bits",
            Self::DivisionByZero => "a divisor can be zero",
            Self::NoFaces => "a die has no faces",
            Self::NegativeCount => "a number of dice can be negative",
            Self::TooMuchWork => "over the work budget",
            Self::TooMuchMemory => "over the memory budget",
            Self::Cancelled => "cancelled",
        })
    }
}

impl std::error::Error for Error {}
