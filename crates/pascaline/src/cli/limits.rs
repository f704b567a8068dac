//! The limits on work and memory, and what is said when the engine refuses.

use super::values::whole;
use crate::i18n::Language;
use crate::say;
use crate::terminal::Note;
use pascaline_dice::{Budget, Error};

#[derive(clap::Args, Clone, Copy)]
pub struct Limits {
    #[arg(long, value_name = "N", default_value_t = Self::default().max_work, value_parser = whole(1_u64, 1_000_000))]
    pub max_work: u64,
    #[arg(long, value_name = "MB", default_value_t = Self::default().max_memory, value_parser = whole(1_u64, 1 << 24))]
    pub max_memory: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            max_work: Budget::DEFAULT_WORK / 1_000_000_000,
            max_memory: Budget::DEFAULT_MEMORY >> 20,
        }
    }
}

impl Limits {
    pub fn budget(self) -> Budget {
        Budget::new(self.max_work * 1_000_000_000, self.max_memory << 20)
    }

    pub fn refusal(self, error: Error, language: Language) -> Note {
        let note = |key| Note::new(say!(language, key));
        let over = |key, flag, limit: u64| {
            let flag = format!("{} {}", language.flag(flag), 4 * limit);
            Note::over_budget(say!(language, key, limit = limit)).terminal_hint(say!(
                language,
                "fault-raise-limit",
                flag = flag
            ))
        };
        match error {
            Error::TooMuchWork => over("fault-work", "max-work", self.max_work),
            Error::TooMuchMemory => over("fault-memory", "max-memory", self.max_memory),
            Error::Overflow => note("fault-overflow").hint(say!(language, "fault-overflow-limit")),
            Error::DivisionByZero => {
                note("fault-division").hint(say!(language, "fault-division-hint"))
            }
            Error::NoFaces => note("fault-no-faces"),
            Error::NegativeCount => {
                note("fault-negative-count").hint(say!(language, "fault-negative-count-hint"))
            }
            _ => note("fault-cancelled"),
        }
    }
}
