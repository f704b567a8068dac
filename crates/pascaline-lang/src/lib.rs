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
mod between;
mod diagnostics;
mod doubling;
mod evaluator;
mod exact;
mod game;
mod parser;
mod plain;
mod roller;
mod rules;
#[doc(hidden)]
pub mod syntax;
#[cfg(test)]
mod tests;
mod values;

pub use diagnostics::{Error, ErrorKind, Expected, Span, Warning, WarningKind};
#[doc(hidden)]
pub use plain::{PlainSum, TwoDice};
pub use roller::{Die, Handful, Throw};
pub use rules::{Dialect, Rules};
pub use values::Value;
#[doc(hidden)]
pub use values::{Pick, Situation};

use pascaline_dice::{Budget, Distribution, Estimate, Fallback, Figure, Rounder};
use syntax::{Expression, Function};

/// Makes one throw from a source of random bits.
#[doc(hidden)]
pub type Thrower<'a> = dyn FnMut(&mut dyn FnMut() -> u64) -> Result<Throw, Error> + 'a;

/// A roll that has been read.
#[derive(Clone, Debug)]
pub struct Roll {
    name: Option<String>,
    /// Where it is in its text, with its name.
    place: Span,
    /// In a list, shared functions and unfinished lines are read more than once.
    bytes_read: usize,
    expression: Expression,
    functions: Vec<Function>,
    labels: Vec<String>,
    /// How many names it gives.
    names: usize,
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
    /// The distribution, and which of its figures are exact. If the results are not all numbers, its
    /// outcomes are indexes into `values`.
    pub estimate: Estimate,
    /// No chance is off by more than this: the chance that an explosion or a recursion was cut
    /// short, and what rounding lost. It is 0 if those can change nothing.
    pub error_bound: f64,
    /// What may not have been meant.
    pub warnings: Vec<Warning>,
    /// The results in order, if any is a label or a tuple. It is empty if all are numbers.
    pub values: Vec<Value>,
    /// The name of each part of the tuples in `values`. A name is empty if the text gives none.
    pub parts: Vec<String>,
    /// The chance of the condition, if the roll ends with `given`.
    pub given: Option<Figure>,
    /// Whether the chances were rounded as they were computed, so that their weights mean nothing.
    pub is_rounded: bool,
    /// This is false if only the mean, the variance and the range are known.
    #[doc(hidden)]
    pub has_chances: bool,
    /// The best play, if it was asked for.
    #[doc(hidden)]
    pub advice: Vec<Situation>,
}

impl Odds {
    fn of(estimate: Estimate) -> Self {
        let (warnings, values, parts, advice) = Default::default();
        Self {
            estimate,
            error_bound: 0.0,
            warnings,
            values,
            parts,
            given: None,
            is_rounded: false,
            has_chances: true,
            advice,
        }
    }
}

#[doc(hidden)]
impl From<Distribution> for Odds {
    fn from(exact: Distribution) -> Self {
        Self::of(exact.into())
    }
}

impl Roll {
    /// The longest text that is read, in bytes.
    pub const LONGEST: usize = 100_000;
    /// The most levels of brackets, functions, `let` and `if`.
    pub const DEEPEST: usize = 100;
    /// The most functions in one roll.
    pub const MOST_FUNCTIONS: usize = 1000;
    /// The most characters in a label.
    pub const LONGEST_LABEL: usize = 200;
    /// The chance that any die of a roll is cut short stays under this.
    #[doc(hidden)]
    pub const TOLERANCE: f64 = 1e-12;
    /// The work of parsing one byte of a roll and putting it into words, for callers to charge.
    #[doc(hidden)]
    pub const WORK_PER_BYTE: u64 = 600;

    /// Reads `2d6+3`, or `Greatsword: 2d6+3`. Spans count bytes of `text`.
    pub fn parse(text: &str, rules: &Rules) -> Result<Self, Error> {
        parser::roll(text, &[], 0..text.len(), rules)
    }

    /// Reads a text of several rolls, as a file holds them. Spans count bytes of the whole text.
    ///
    /// ```
    /// use pascaline_lang::{Roll, Rules};
    ///
    /// let text = "let twice(n) = 2 * n\nSmall: twice(d4)\nLarge: twice(d8)\n  + 1";
    /// let rolls = Roll::parse_list(text, &Rules::default())?;
    /// assert_eq!(rolls[1].odds(&Default::default())?.estimate.mean().value, 10.into());
    /// # Ok::<(), pascaline_lang::Error>(())
    /// ```
    pub fn parse_list(text: &str, rules: &Rules) -> Result<Vec<Self>, Error> {
        parser::list(text, rules)
    }

    /// Returns where the roll is in its text, with its name.
    #[doc(hidden)]
    pub fn place(&self) -> Span {
        self.place.clone()
    }

    /// Returns the work of reading it and putting it into words, for callers to charge.
    #[doc(hidden)]
    pub fn work_of_reading(&self) -> u64 {
        Self::WORK_PER_BYTE * self.bytes_read as u64
    }

    /// Returns the functions and the labels that its expression refers to by their indexes.
    #[doc(hidden)]
    pub fn definitions(&self) -> (&[Function], &[String]) {
        (&self.functions, &self.labels)
    }

    /// Returns the name before the colon, if there is one, and the rest.
    #[doc(hidden)]
    pub fn split_name(text: &str) -> (Option<&str>, &str) {
        parser::split_name(text, Dialect::Pascaline)
    }

    /// Returns the roll of a critical hit, with every dice term twice and bonuses once. Dice that
    /// only count, size or choose other dice stay as they are. The result is `None` if a `let`,
    /// a function or a choice makes that unclear.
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
        self.computed(Self::TOLERANCE, false, budget)
    }

    fn computed(&self, tolerance: f64, with_advice: bool, budget: &Budget) -> Result<Odds, Error> {
        if self.expression.is_a_game {
            return game::odds(self, tolerance, with_advice, budget);
        }
        evaluator::odds(&self.expression, self, tolerance, &Rounder::exact(), budget)
    }

    /// Works like [`odds`](Self::odds), but falls back on less if the exact answer is too large.
    #[doc(hidden)]
    pub fn odds_or(&self, fallback: Fallback, budget: &Budget) -> Result<Odds, Error> {
        let between = between::as_a_let(&self.expression);
        let plain = between.as_ref().unwrap_or(&self.expression);
        let fallback = if plain.is_a_game { Fallback::None } else { fallback };
        let is_over_budget = |error: &Error| error.kind.is_over_budget();
        Rounder::run(fallback, budget, is_over_budget, |rounder, budget| {
            match rounder.may_round() {
                true => evaluator::odds(plain, self, Self::TOLERANCE, rounder, budget),
                false => self.odds(budget),
            }
        })
    }

    /// Works like [`odds`](Self::odds) for a roll that must give a number, with the chance that it
    /// is cut short kept under `tolerance`.
    #[doc(hidden)]
    pub fn odds_within(&self, tolerance: f64, budget: &Budget) -> Result<Odds, Error> {
        let odds =
            Some(self.computed(tolerance, false, budget)?).filter(|odds| odds.values.is_empty());
        odds.ok_or_else(|| Error::new(ErrorKind::NotANumber, self.expression.span.clone()))
    }

    /// Works like [`odds`](Self::odds), and also lists the best play.
    #[doc(hidden)]
    pub fn odds_with_advice(&self, budget: &Budget) -> Result<Odds, Error> {
        self.computed(Self::TOLERANCE, true, budget)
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
        self.with_thrower(budget, |thrower| thrower(random))?
    }

    /// Lends `user` a function that throws the roll. A game's choices are solved once for all throws.
    #[doc(hidden)]
    pub fn with_thrower<T>(
        &self,
        budget: &Budget,
        user: impl FnOnce(&mut Thrower<'_>) -> T,
    ) -> Result<T, Error> {
        if !self.expression.is_a_game {
            return Ok(user(&mut |random| {
                roller::throw(self, &mut roller::RandomBits(random), budget)
            }));
        }
        let program = game::program(self, budget)?;
        let mut player = game::Player::new(self, &program);
        Ok(user(&mut |random| player.throw(&mut roller::RandomBits(random), budget)))
    }
}
