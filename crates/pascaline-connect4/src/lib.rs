//! A perfect Connect Four solver for the board of 7 columns and 6 rows.
//!
//! ```
//! use pascaline_connect4::{Control, Options, Outcome, Position, Solver};
//!
//! let mut solver = Solver::new(&Options::default())?;
//! let position: Position = "4455".parse()?;
//! let score = solver.score(position, &Control::new())?;
//! assert_eq!(score.outcome(), Outcome::Win);
//! assert_eq!(score.moves_to_win(position), Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bits;
mod book;
pub mod classroom;
mod control;
mod lanes;
mod opponent;
mod policy;
mod position;
mod score;
mod search;
mod solver;
mod stages;
mod table;
#[cfg(test)]
mod tests;
#[cfg(feature = "workshop")]
#[doc(hidden)]
pub mod workshop;

pub use control::{Cancelled, Control};
pub use opponent::Level;
pub use position::{BadMoveList, Column, IllegalMove, Player, Position, Status};
pub use score::{Outcome, Score};
pub use solver::{Options, Solver};
