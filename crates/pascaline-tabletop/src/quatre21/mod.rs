//! 421: the simple game, its odds, and the café match.

pub mod classroom;
mod duel;
mod game;
mod odds;
mod rules;
mod simulation;

pub use duel::{Duel, Seat};
pub use game::{Event, Match};
pub use odds::{Goal, Law};
pub use rules::{Hand, Nenette, Rules};
pub use simulation::{Tally, simulate};
