//! A game of 421 or Yams, played one action at a time.

mod commands;
mod game;
mod record;
mod review;
mod session;
mod setup;

pub use commands::{Command, Misread};
pub use game::{Board, Event, Turn};
pub use record::{Kind, Record};
pub use review::{Account, Mistake, Review};
pub use session::{Action, IllegalMove, Session, View};
pub use setup::{RulesRequest, Seating};
