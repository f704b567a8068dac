//! `pascaline._engine`, the private half of the Python package. `_engine.pyi` describes it.

#![cfg(feature = "python")]

mod connect4;
mod convert;
mod errors;
mod law;
mod mixture;
mod questions;
mod settings;
mod tabletop;
mod work;

use pyo3::prelude::*;

#[pymodule(name = "_engine")]
mod engine {
    use pyo3::prelude::*;
    use std::ffi::OsString;

    #[pymodule_export]
    use crate::{
        connect4::Connect4Game,
        convert::{decoded, fraction},
        law::Law,
        mixture::{mapped, mixture},
        questions::{Engine, View, ask, odds, page_of},
        settings::{configure, settings},
        tabletop::DiceGame,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the program on these words, and gives its exit status.
    #[pyfunction]
    fn main(py: Python<'_>, words: Vec<OsString>) -> u8 {
        py.detach(|| pascaline::run_words(words))
    }
}
