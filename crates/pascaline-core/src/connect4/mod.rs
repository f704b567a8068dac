//! Connect Four: solving, analysing, playing and reviewing.

pub mod analyze;
mod faults;
pub mod moves;
mod record;
mod review;
mod scores;
mod session;
pub mod solve;
mod thinking;

pub use faults::Fault;
pub use record::{Record, Strength};
pub use review::Mistake;
pub use scores::Scores;
pub use session::{Action, Event, IllegalMove, Session, Setup, View};
pub use thinking::{Answer, Question};

/// Saved games carry this name.
pub const NAME: &str = "connect4";
