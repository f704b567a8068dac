//! Talking to whoever runs the program: their language, their screen, and standard error.

mod blocks;
mod console;
mod diagnostic;
pub mod input;
pub mod progress;
pub mod screen;
mod table;
mod wrap;

pub use blocks::Tokens;
pub use console::{BOLD, Console, DIM, is_interactive, system_language, tell};
