//! Puts the reports and errors of `pascaline-core` into words, in French and English.
//!
//! A report becomes [`blocks`] for people, JSON or CSV for programs, or a chart. Nothing here
//! computes an answer or knows of a terminal.
//!
//! This crate serves Pascaline's own hosts, and has no stable interface.

// Items are public for the hosts, and are documented where their names are not enough.
#![allow(missing_docs)]

pub mod api;
pub mod blocks;
mod classics;
mod commands;
mod comment;
pub mod connect4;
pub mod csv;
mod dice;
pub mod i18n;
pub mod json;
mod notation;
mod note;
pub mod page;
pub mod players;
pub mod plot;
mod present;
mod refusals;
pub mod saves;
pub mod tabletop;
pub mod text;
mod weapons;

pub use commands::{error, presented};
pub use comment::Comment;
pub use i18n::{Locale, Naming};
pub use note::{Note, Place};
pub use present::Present;
pub use refusals::{Allowance, invalid, wanted};
