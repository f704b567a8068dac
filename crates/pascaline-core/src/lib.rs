//! Everything that Pascaline can answer or play, with no sentence, file, clock or entropy.
//!
//! A [`Request`] goes in, and a [`Report`] of numbers or a typed [`Error`] comes out. Each game is a
//! session that takes an action and gives events, a view and a record.
//!
//! ```
//! use pascaline_core::{Engine, Report, Request, dice};
//!
//! let request = dice::odds::Request { rolls: vec!["2d6".to_owned()], ..Default::default() };
//! let answer = Engine::default().answer(&Request::Dice(request), &Default::default());
//! let Ok(Report::Dice(report)) = answer else { panic!("2d6 is a roll") };
//! assert_eq!(report.rolls[0].odds.estimate.chance(7..=7).value.to_string(), "1/6");
//! ```
//!
//! This crate serves Pascaline's own hosts, and has no stable interface.

// Items are public for the other inner crates, and are documented where their names are not enough.
#![allow(missing_docs)]

pub mod classics;
mod commands;
pub mod connect4;
pub mod dice;
mod engine;
pub mod games;
pub mod input;
mod limits;
pub mod notation;
mod parts;
mod refusal;
pub mod tabletop;
pub mod weapons;

pub use commands::{Command, Error, Fault, Form, Report, Request};
pub use engine::{Engine, SearchOptions, WORK_PER_NODE};
pub use limits::Limits;
pub use parts::Part;
pub use refusal::Refusal;
