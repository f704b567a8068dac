//! The ways in which any request can fail.

use crate::input::Invalid;

/// `F` holds the faults that are particular to one feature.
#[derive(Clone, Debug)]
pub enum Refusal<F> {
    Invalid(Invalid),
    /// The dice engine refused, most often for want of budget.
    Engine(pascaline_dice::Error),
    Fault(F),
    /// This build lacks the part that would answer.
    LeftOut,
}

impl<F> Refusal<F> {
    pub fn map<G>(self, wrap: impl FnOnce(F) -> G) -> Refusal<G> {
        match self {
            Self::Invalid(invalid) => Refusal::Invalid(invalid),
            Self::Engine(error) => Refusal::Engine(error),
            Self::Fault(fault) => Refusal::Fault(wrap(fault)),
            Self::LeftOut => Refusal::LeftOut,
        }
    }
}

impl<F> From<Invalid> for Refusal<F> {
    fn from(invalid: Invalid) -> Self {
        Self::Invalid(invalid)
    }
}

impl<F> From<pascaline_dice::Error> for Refusal<F> {
    fn from(error: pascaline_dice::Error) -> Self {
        Self::Engine(error)
    }
}
