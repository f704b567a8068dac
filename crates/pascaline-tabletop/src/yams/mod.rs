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
mod coach;
mod file;
mod game;
mod options;
mod pad;
mod sheet;
mod solver;
mod solving;

pub use card::{Card, Placement};
pub use file::{BadSheet, SheetFault};
pub use sheet::{Category, Joker, Sheet};
pub use solver::{Choice, Solver};

// These serve the program, and are no promise: rule files may come to say more than they can.
#[doc(hidden)]
pub use {
    coach::{Coach, Outlook},
    file::french_word,
    game::Game,
    options::Play,
    pad::{Column, Entry, Order, Pad, Slot, Throw},
    sheet::{Needs, Paid},
    solving::{Chances, Cost, Means, Prizes},
};
