//! 421: the simple game, its odds, and the café match.

pub mod classroom;
mod duel;
mod game;
mod odds;
mod rules;
mod simple;
mod simulation;

pub use duel::{Duel, Seat};
pub use game::{Event, Match};
pub use odds::{Goal, Law};
pub use rules::{Hand, Nenette, Rules};
pub use simulation::{Tally, simulate};

// This serves the program's sessions, and is no promise.
#[doc(hidden)]
pub use simple::SimpleGame;
