//! The flags that many commands share, and the readers of their values.

pub mod common;
mod exports;
pub mod values;

pub use common::{Common, LimitFlags, Threads, fresh_seed};
pub use exports::{CsvFlags, Exports};
