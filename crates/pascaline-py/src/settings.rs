//! What `pascaline.configure` sets for the whole process.

use crate::errors;
use pascaline_core::input::{Choice, Field, Language, Wanted};
use pascaline_core::{Engine, Limits};
use pascaline_report::{Locale, Naming};
use pyo3::prelude::*;
use std::sync::{LazyLock, Mutex, PoisonError};

const MOST_THREADS: usize = 256;

#[derive(Clone, Copy)]
pub struct Settings {
    pub locale: Locale,
    pub limits: Limits,
    pub threads: usize,
}

static SETTINGS: LazyLock<Mutex<Settings>> = LazyLock::new(|| {
    let locale = Locale { language: pascaline::system_language(), naming: Naming::Keys };
    Mutex::new(Settings { locale, limits: Limits::USUAL, threads: pascaline::usual_threads() })
});

impl Settings {
    pub fn now() -> Self {
        *SETTINGS.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// While the limit on work is the usual one, a job is allowed its own usual work if that is more.
    pub fn limits_or(self, usual_work: u64) -> Limits {
        match self.limits.work == Limits::USUAL.work {
            true => Limits { work: usual_work.max(self.limits.work), ..self.limits },
            false => self.limits,
        }
    }

    pub fn engine(self) -> Engine {
        Engine::new(self.threads, self.locale.language)
    }
}

/// Gives the arguments of [`configure`] that are in force.
#[pyfunction]
pub fn settings() -> (&'static str, u64, u64, usize) {
    let Settings { locale, limits, threads } = Settings::now();
    (locale.language.code(), limits.work, limits.memory, threads)
}

#[pyfunction]
pub fn configure(lang: &str, max_work: i64, max_memory: i64, threads: i64) -> PyResult<()> {
    let read = || {
        let unknown = || Field("lang").refuse(lang, Wanted::OneOf(Language::NAMES));
        let language = Language::of_code(lang).ok_or_else(unknown)?;
        let work = Field("max_work").within(max_work, 1..=Limits::HIGHEST.work)?;
        let memory = Field("max_memory").within(max_memory, 1..=Limits::HIGHEST.memory)?;
        Ok(Settings {
            locale: Locale { language, naming: Naming::Keys },
            limits: Limits { work, memory },
            threads: Field("threads").within(threads, 1..=MOST_THREADS)?,
        })
    };
    let settings = read().map_err(errors::invalid)?;
    *SETTINGS.lock().unwrap_or_else(PoisonError::into_inner) = settings;
    Ok(())
}
