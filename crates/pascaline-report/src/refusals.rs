//! The refusals that any request can meet: a value that will not do, and the engine's limits.

use crate::i18n::Locale;
use crate::note::Note;
use crate::say;
use crate::text::shortened;
use pascaline_core::Limits;
use pascaline_core::input::{Field, Invalid, Wanted};
use pascaline_core::tabletop::yams::BUILT_IN_NAMES;
use pascaline_dice::{Budget, Error};

/// What a request was allowed, and what the step that was refused would have needed.
#[derive(Clone, Copy)]
pub struct Allowance {
    limits: Limits,
    needed: Limits,
}

impl Allowance {
    /// This serves for an error that no budget caused.
    pub const USUAL: Self = Self { limits: Limits::USUAL, needed: Limits { work: 0, memory: 0 } };

    pub fn after(limits: Limits, budget: &Budget) -> Self {
        Self { limits, needed: Limits::needed_by(budget) }
    }

    fn over(self, key: &str, field: &str, of: fn(Limits) -> u64, locale: Locale) -> Note {
        let [limit, needed, most] = [self.limits, self.needed, Limits::HIGHEST].map(of);
        let flag = |value: u64| format!("{} {}", locale.field(field), value.min(most));
        // A need just over the limit is that of one small step among many.
        let hint = if needed <= limit + limit.div_ceil(4) {
            say!(locale, "fault-raise-limit", flag = flag(4 * limit))
        } else if needed <= most {
            say!(locale, "fault-need", needed = locale.count(needed), flag = flag(2 * needed))
        } else {
            say!(locale, "fault-need-too-much")
        };
        Note::over_budget(say!(locale, key, limit = limit)).command_line_hint(hint, locale)
    }

    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn refusal(self, error: Error, locale: Locale) -> Note {
        let note = |key| Note::new(say!(locale, key));
        let advised = |key, hint| note(key).hint(say!(locale, hint));
        match error {
            Error::TooMuchWork => self.over("fault-work", "max_work", |limits| limits.work, locale),
            Error::TooMuchMemory => {
                self.over("fault-memory", "max_memory", |limits| limits.memory, locale)
            }
            Error::Overflow => advised("fault-overflow", "fault-overflow-limit"),
            Error::DivisionByZero => advised("fault-division", "fault-division-hint"),
            Error::NoFaces => note("fault-no-faces"),
            Error::NegativeCount => advised("fault-negative-count", "fault-negative-count-hint"),
            Error::Cancelled => note("fault-cancelled"),
            _ => note("error-unknown"),
        }
    }
}

pub fn choices(names: &[&str], locale: Locale) -> String {
    let names: Vec<_> = names.iter().map(|&name| name.to_owned()).collect();
    say!(locale, "usage-choices", choices = locale.alternatives(&names))
}

pub fn wanted(wanted: &Wanted, locale: Locale) -> String {
    let up_to = |key, most: u64| say!(locale, key, least = 1, most = locale.count(most));
    match *wanted {
        Wanted::Integer => say!(locale, "usage-want-integer"),
        Wanted::Between(least, most) => {
            let most =
                u64::try_from(most).map_or_else(|_| most.to_string(), |most| locale.count(most));
            say!(locale, "usage-want-whole", least = least.to_string(), most = most)
        }
        Wanted::OneOf(names) => choices(names, locale),
        Wanted::Range(most) => up_to("usage-want-range", most),
        Wanted::Sweep(most) => up_to("usage-want-sweep", most),
        Wanted::NamedRoll => say!(locale, "usage-want-named-roll"),
        Wanted::Column => say!(locale, "usage-want-column"),
        Wanted::Separator => say!(locale, "usage-want-separator"),
        Wanted::BuiltInRules => choices(&BUILT_IN_NAMES, locale),
        Wanted::Subtotals => say!(locale, "usage-want-subtotals"),
    }
}

pub fn invalid(invalid: &Invalid, locale: Locale) -> Note {
    let name = |field: &Field| locale.field(field.0);
    match invalid {
        Invalid::Missing(field) => Note::new(say!(locale, "web-missing-key", key = name(field))),
        Invalid::WrongType(field) => Note::new(say!(locale, "web-bad-value", key = name(field))),
        Invalid::UnknownKey { key, known } => {
            Note::new(say!(locale, "web-unknown-key", key = shortened(key, 40)))
                .hint(choices(known, locale))
        }
        Invalid::BadValue { field, value, wanted: expected } => {
            let message = match value.trim() {
                "" => say!(locale, "usage-missing-value", argument = name(field)),
                value => say!(
                    locale,
                    "usage-bad-value",
                    value = shortened(value, 60),
                    argument = name(field)
                ),
            };
            Note::new(message).hint(wanted(expected, locale))
        }
        Invalid::Conflict(field, other) => {
            Note::new(say!(locale, "usage-conflict", argument = name(field), other = name(other)))
        }
        Invalid::Needs(field, other) => {
            Note::new(say!(locale, "error-needs", field = name(field), other = name(other)))
        }
        Invalid::LeftOut => Note::new(say!(locale, "error-left-out")),
        Invalid::TooManyRolls(limit) => {
            Note::new(say!(locale, "fault-too-many-rolls", limit = locale.count(*limit)))
        }
        Invalid::SweptTwice(name) => {
            Note::new(say!(locale, "fault-sweep-twice", name = shortened(name, 30)))
        }
    }
}
