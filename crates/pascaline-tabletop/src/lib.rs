//! 421 and Yams: rules, exact odds, perfect play and simulation.
//!
//! ```
//! use pascaline_tabletop::quatre21::{Goal, Hand};
//!
//! let goal = Goal::Make(Hand::BEST);
//! assert_eq!(goal.chance_within(3).to_string(), "42571/186624");
//! let best = goal.options(Hand::new("651".parse()?).unwrap(), 2).remove(0);
//! assert_eq!(best.0.unwrap().to_string(), "1");
//! # Ok::<(), pascaline_tabletop::BadDice>(())
//! ```
//!
//! Where a choice is an `Option<Dice>`, it is the dice to keep while the others are thrown again,
//! and `None` is to stop.

mod dice;
mod lattice;
pub mod quatre21;
mod turn;
pub mod yams;

pub use dice::{BadDice, Dice, fair_die};
