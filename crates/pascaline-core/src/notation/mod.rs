//! What every command that reads rolls shares: the table's rules, `for`, and faults with advice.

mod elsewhere;
mod faults;
mod rules;
mod spellings;
pub mod sweep;
mod words;
mod written;

pub use elsewhere::Elsewhere;
pub(crate) use elsewhere::as_a_roll;
pub(crate) use faults::MOST_WARNINGS;
pub use faults::{Misreading, RollError, RollWarning};
pub use rules::{Dialect, TableRules};
pub use sweep::Setting;
pub use words::rejoined;
pub(crate) use written::{Written, name_of, title};
