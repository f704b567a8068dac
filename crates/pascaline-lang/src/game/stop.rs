//! Why the working out of an expression stopped short.

use crate::diagnostics::{Error, ErrorKind, Span};

pub(crate) type Done<T = ()> = Result<T, Stop>;

pub(crate) enum Stop {
    /// A fault that the nearest expression will give its place.
    Unplaced(Box<ErrorKind>),
    Fault(Box<Error>),
    /// This fact about a hidden pool must be settled first.
    Ask(usize),
    /// The results of this node of the graph must be solved first.
    Need(u32),
    /// A value was cut short, so what follows from it is unknown.
    Unsure,
    /// The game must be solved again, in this other way.
    Retry(Retry),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Retry {
    /// A call needs its own results for more than a sum.
    Tangled,
    /// Sums were put off, and a term turned out to be no number, or they took too much room.
    WithoutShifts,
    /// Calls that need each other's results go too deep.
    Shallower,
}

impl From<ErrorKind> for Stop {
    #[cold]
    fn from(kind: ErrorKind) -> Self {
        Self::Unplaced(Box::new(kind))
    }
}

impl From<pascaline_dice::Error> for Stop {
    fn from(error: pascaline_dice::Error) -> Self {
        ErrorKind::Engine(error).into()
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Fault(Box::new(error))
    }
}

impl Stop {
    #[cold]
    pub(super) fn at(self, span: &Span) -> Self {
        match self {
            Self::Unplaced(kind) => Error::new(*kind, span.clone()).into(),
            other => other,
        }
    }

    /// Returns the error of a stop that nothing dealt with.
    pub(super) fn into_error(self, span: &Span) -> Error {
        match self.at(span) {
            Self::Fault(error) => *error,
            _ => unreachable!("every other stop is caught on its way up"),
        }
    }

    pub(super) fn is_an_overflow(&self) -> bool {
        matches!(self, Self::Fault(error) if error.kind == ErrorKind::Engine(pascaline_dice::Error::Overflow))
    }

    pub(super) fn is_over_budget(&self) -> bool {
        matches!(self, Self::Unplaced(kind) if kind.is_over_budget())
    }
}
