//! Talking to whoever runs the program: their language, their screen, and standard error.

mod blocks;
mod console;
mod diagnostic;
pub mod input;
mod language;
pub mod progress;
pub mod screen;
mod table;
mod wrap;

pub use blocks::Tokens;
pub use console::{BOLD, Console, DIM, is_interactive, tell};
pub use language::system_language;
pub use wrap::glued;
