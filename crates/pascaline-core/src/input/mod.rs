//! What requests are made of, and what can be wrong with their values.

mod choice;
mod invalid;
mod keys;
mod language;
pub mod numbers;
mod text;

pub use choice::Choice;
pub(crate) use choice::{choice, deserialize_choice};
pub use invalid::{Field, Invalid, Wanted};
pub use keys::{Contents, Keys};
pub use language::Language;
pub(crate) use text::rewritten;
pub use text::{decoded, plain_words};
