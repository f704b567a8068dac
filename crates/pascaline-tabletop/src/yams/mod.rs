//! Yams, Yahtzee, Yatzy and house sheets: scoring, exact odds, and the best solitaire play.
//!
//! ```
//! use pascaline_dice::Budget;
//! use pascaline_tabletop::yams::{Card, Sheet, Solver};
//!
//! let sheet = Sheet::from_toml(Sheet::YAHTZEE)?;
//! let solver = Solver::new(sheet, 1, &Budget::default())?;
//! assert_eq!(format!("{:.4}", solver.mean(Card::EMPTY)), "254.5877");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod card;
mod endings;
mod file;
mod game;
mod kernel;
mod passes;
mod sheet;
mod solver;
mod spread;

pub use card::{Card, Placement};
pub use file::{BadSheet, SheetFault};
pub use sheet::{Category, Joker, Sheet};
pub use solver::{Choice, Solver};

// For the program, to put rules into words. Rule files may come to say more than these can.
#[doc(hidden)]
pub use sheet::{Needs, Paid};

// This serves the program's sessions, and is no promise.
#[doc(hidden)]
pub use game::Game;
