//! The two languages.

use super::choice::{Choice, choice};

choice! {
    pub enum Language {
        English = "en" | "english" | "anglais",
        French = "fr" | "french" | "français" | "francais",
    }
}

impl Language {
    /// Reads a code such as `fr`, `fr-CA` or `fr_FR.UTF-8`, or the name of the language.
    pub fn of_code(code: &str) -> Option<Self> {
        Self::spelled(code.trim().split(['-', '_', '.', '@', ';']).next()?)
    }

    pub fn code(self) -> &'static str {
        self.name()
    }
}
