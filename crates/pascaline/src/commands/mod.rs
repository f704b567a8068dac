//! Each command's flags, which are turned once into a request or into a game.
//!
//! Their help is in the catalogues, under the names of commands and flags. Flags only check what
//! is particular to the command line: ranges and conflicts are checked by the core, for every host.

pub mod classics;
pub mod connect4;
pub mod dice;
pub mod games;
pub mod quatre21;
mod seating;
mod table_rules;
pub mod weapons;
mod weapons_prompt;
pub mod yams;
