//! Connect Four: solving, analysing, playing, reviewing and puzzles.

pub mod analyze;
mod faults;
mod hint;
mod mistakes;
pub mod moves;
pub mod puzzle;
mod record;
pub mod review;
mod scores;
mod session;
mod setup;
pub mod solve;
mod strength;
mod thinking;
pub mod threats;

pub use faults::Fault;
pub use hint::{Hint, Reason};
pub use mistakes::{Mistake, MistakeKind};
pub use record::{Goal, Record};
pub use scores::Scores;
pub use session::{Action, Event, IllegalMove, Session, View};
pub use setup::Setup;
pub use strength::Strength;
pub use thinking::{Answer, Question};

/// Saved games carry this name.
pub const NAME: &str = "connect4";
