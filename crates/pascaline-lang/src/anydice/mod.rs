//! The language of AnyDice, with exact results.
//!
//! ```
//! use pascaline_dice::Budget;
//! use pascaline_lang::anydice::Program;
//!
//! let program = Program::parse(
//!     r#"function: pair in ROLL:s { result: 1@ROLL = 2@ROLL }
//!        output [pair in 2d6] named "double""#,
//! )?;
//! let run = program.run(&Budget::default(), 1)?;
//! assert_eq!(run.outputs[0].name, "double");
//! assert_eq!(run.outputs[0].distribution.as_ref().unwrap().mean().to_string(), "1/6");
//! # Ok::<(), pascaline_lang::anydice::Error>(())
//! ```

mod compiler;
mod diagnostics;
mod dice;
mod library;
mod machine;
mod operators;
mod parser;
mod precision;
mod rounding;
mod syntax;
#[cfg(test)]
mod tests;
mod value;

pub use diagnostics::{Error, ErrorKind, Expected, Warning, WarningKind};

use pascaline_dice::{Budget, Distribution, Estimate, Fallback, Rounder};

/// A program that has been read.
#[derive(Clone, Debug)]
pub struct Program(syntax::Tree);

/// What a program gave.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// The outputs are in the order in which they were made, and there is at least one.
    pub outputs: Vec<Output>,
    /// The warnings are in the order of their places, and each is given once.
    pub warnings: Vec<Warning>,
}

/// What one `output` gave.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Output {
    /// The name given, with its variables filled in, or else `output 1`, `output 2`…
    pub name: String,
    /// This is `None` for the empty die and the empty sequence.
    pub distribution: Option<Distribution>,
    /// No chance is off by more than this. It is 0 unless there is a warning of
    /// [`Rounded`](WarningKind::Rounded).
    pub error_bound: f64,
    /// If it comes from dice that were too large to be exact, this tells what is known of it.
    #[doc(hidden)]
    pub rounded: Option<Estimate>,
}

impl Program {
    /// The longest text that is read, in bytes.
    pub const LONGEST: usize = 1_000_000;
    /// The most levels of brackets, blocks and prefix operators.
    pub const DEEPEST: usize = 100;
    /// The most calls under way at once, whatever `"maximum function depth"` is set to.
    pub const DEEPEST_CALLS: usize = 100_000;
    /// The most numbers in a sequence.
    pub const LONGEST_SEQUENCE: usize = 10_000_000;
    /// The most outputs of a run.
    pub const MOST_OUTPUTS: usize = 10_000;

    /// Reads a program. Spans count bytes of `text`.
    pub fn parse(text: &str) -> Result<Self, Error> {
        parser::parse(text).map(Self)
    }

    /// Runs it, on up to `threads` threads; the outputs do not depend on how many. Calls take no
    /// room on the caller's stack, however deep they go.
    pub fn run(&self, budget: &Budget, threads: usize) -> Result<Run, Error> {
        self.run_or(Fallback::None, budget, threads)
    }

    /// Works like [`run`](Self::run), but may round the dice that are too large to be exact.
    #[doc(hidden)]
    pub fn run_or(
        &self,
        fallback: Fallback,
        budget: &Budget,
        threads: usize,
    ) -> Result<Run, Error> {
        let code = compiler::compile(&self.0, budget)?;
        // What a program does depends on its chances, so moments alone are never enough.
        let fallback = if fallback == Fallback::Moments { Fallback::Rounded } else { fallback };
        let is_over_budget = |error: &Error| matches!(error.kind, ErrorKind::Engine(cause) if cause.is_over_budget());
        Rounder::run(fallback, budget, is_over_budget, |rounder, budget| {
            let rounder = rounder.may_round().then_some(rounder);
            machine::run(&code, rounder, budget, if rounder.is_some() { 1 } else { threads })
        })
    }
}
