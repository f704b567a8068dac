//! The three games on a terminal: full screen or line by line, and saved at every move.

pub mod connect4;
pub mod tabletop;
