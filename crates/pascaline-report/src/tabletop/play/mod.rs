//! What is said and shown during a game of 421 or Yams.

mod board;
mod coach;
mod ending;
mod line;
mod narrator;
mod scenes;
mod sheet_lines;

pub use line::Line;
pub use narrator::{Narrator, summary};
