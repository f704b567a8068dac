//! Dice notation: text in, exact distributions and real rolls out.
//!
//! ```
//! use pascaline_dice::Budget;
//! use pascaline_lang::{Roll, Rules};
//!
//! let roll = Roll::parse("Savage Worlds: max(d4!, d6!) >= 6", &Rules::default())?;
//! let odds = roll.odds(&Budget::default())?;
//! assert_eq!(roll.name(), Some("Savage Worlds"));
//! assert_eq!(odds.estimate.mean().value.to_string(), "31/96");
//! # Ok::<(), pascaline_lang::Error>(())
//! ```
//!
//! Programs written for AnyDice are run by [`anydice`].

// `to_usize` and its kin narrow a number without cutting it, on 32-bit targets too.
#![cfg_attr(not(test), deny(clippy::cast_possible_truncation))]

pub mod anydice;
mod diagnostics;
mod doubling;
mod evaluator;
mod exact;
mod parser;
mod roller;
mod rules;
#[doc(hidden)]
pub mod syntax;
#[cfg(test)]
mod tests;

pub use diagnostics::{Error, ErrorKind, Expected, Span, Warning, WarningKind};
pub use roller::{Die, Handful, Throw};
pub use rules::{Dialect, Rules};

use pascaline_dice::{Budget, Distribution, Estimate};
use syntax::Expression;

/// A roll that has been read.
#[derive(Clone, Debug)]
pub struct Roll {
    name: Option<String>,
    expression: Expression,
    warnings: Vec<Warning>,
    explode_depth: Option<u64>,
    /// How many terms explode without a limit.
    endless_terms: usize,
    /// Whether a die that a modifier adds escapes the modifiers written before it.
    new_dice_are_plain: bool,
    has_a_comment: bool,
}

/// All that is known of a roll's chances.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Odds {
    /// The distribution, and which of its figures are exact.
    pub estimate: Estimate,
    /// No chance is off by more than this: the chance that an explosion was cut short, which is
    /// under 1e-12, or 0 if that can change nothing.
    pub error_bound: f64,
    /// What may not have been meant.
    pub warnings: Vec<Warning>,
}

#[doc(hidden)]
impl From<Distribution> for Odds {
    fn from(exact: Distribution) -> Self {
        Self { estimate: exact.into(), error_bound: 0.0, warnings: Vec::new() }
    }
}

impl Roll {
    /// The longest text that is read, in bytes.
    pub const LONGEST: usize = 100_000;
    /// The most levels of brackets, functions, `let` and `if`.
    pub const DEEPEST: usize = 100;
    /// The chance that any die of a roll is cut short stays under this.
    #[doc(hidden)]
    pub const TOLERANCE: f64 = 1e-12;
    /// The work of parsing one byte of a roll and putting it into words, for callers to charge.
    #[doc(hidden)]
    pub const WORK_PER_BYTE: u64 = 600;

    /// Reads `2d6+3`, or `Greatsword: 2d6+3`. Spans count bytes of `text`.
    pub fn parse(text: &str, rules: &Rules) -> Result<Self, Error> {
        parser::parse(text, rules)
    }

    /// Returns the name before the colon, if there is one, and the rest.
    #[doc(hidden)]
    pub fn split_name(text: &str) -> (Option<&str>, &str) {
        parser::split_name(text, Dialect::Pascaline)
    }

    /// Returns the roll of a critical hit, with every dice term twice and bonuses once. Dice that
    /// only count, size or choose other dice stay as they are. The result is `None` if a `let`
    /// makes that unclear.
    pub fn doubled(&self) -> Option<Self> {
        Some(Self {
            expression: doubling::doubled(&self.expression)?,
            endless_terms: 2 * self.endless_terms,
            ..self.clone()
        })
    }

    /// Returns what came before the colon.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Returns whether any words after the roll were skipped.
    #[doc(hidden)]
    pub fn has_a_comment(&self) -> bool {
        self.has_a_comment
    }

    /// Returns how the text was understood.
    #[doc(hidden)]
    pub fn expression(&self) -> &Expression {
        &self.expression
    }

    /// Computes the distribution.
    pub fn odds(&self, budget: &Budget) -> Result<Odds, Error> {
        self.odds_within(Self::TOLERANCE, budget)
    }

    /// Works like [`odds`](Self::odds), with the chance that an explosion is cut short kept under
    /// `tolerance`.
    #[doc(hidden)]
    pub fn odds_within(&self, tolerance: f64, budget: &Budget) -> Result<Odds, Error> {
        evaluator::odds(self, tolerance, budget)
    }

    /// Really rolls the dice. `random` gives 64 fair bits at each call; the same bits give the
    /// same throw in every release.
    ///
    /// ```
    /// use pascaline_lang::{Roll, Rules};
    ///
    /// let mut bits = [5, 0, 2, 3].into_iter();
    /// let roll = Roll::parse("4d6kh3", &Rules::default())?;
    /// let throw = roll.throw(&mut || bits.next().unwrap(), &Default::default())?;
    /// assert_eq!(throw.total, 6 + 3 + 4);
    /// assert!(throw.handfuls[0].dice[1].dropped);
    /// # Ok::<(), pascaline_lang::Error>(())
    /// ```
    pub fn throw(&self, random: &mut dyn FnMut() -> u64, budget: &Budget) -> Result<Throw, Error> {
        roller::throw(self, &mut roller::RandomBits(random), budget)
    }
}
