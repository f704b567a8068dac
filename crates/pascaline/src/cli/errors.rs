//! The argument parser's errors, worded from their kind and context.

use super::values::BadValue;
use crate::i18n::Language;
use crate::say;
use crate::terminal::{Note, shortened};
use clap::error::{ContextKind, ContextValue, Error, ErrorKind};

pub fn note(error: &Error, language: Language) -> Note {
    let all = |kind| match error.get(kind) {
        Some(ContextValue::String(one)) => vec![shortened(one.trim(), 60)],
        Some(ContextValue::Strings(several)) => several.clone(),
        _ => Vec::new(),
    };
    let one = |kind| language.list(&all(kind));
    let (argument, value) = (one(ContextKind::InvalidArg), one(ContextKind::InvalidValue));
    let message = match error.kind() {
        ErrorKind::UnknownArgument => say!(language, "usage-unknown-argument", argument = argument),
        ErrorKind::InvalidSubcommand => {
            say!(language, "usage-unknown-command", command = one(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => say!(
            language,
            "usage-missing-command",
            commands = language.alternatives(&all(ContextKind::ValidSubcommand))
        ),
        ErrorKind::MissingRequiredArgument | ErrorKind::TooFewValues => {
            say!(language, "usage-missing-argument", argument = argument)
        }
        ErrorKind::InvalidValue if value.is_empty() => {
            say!(language, "usage-missing-value", argument = argument)
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            say!(language, "usage-bad-value", value = value, argument = argument)
        }
        ErrorKind::ArgumentConflict => say!(
            language,
            "usage-conflict",
            argument = argument,
            other = one(ContextKind::PriorArg)
        ),
        ErrorKind::InvalidUtf8 => say!(language, "usage-not-text"),
        _ => say!(language, "usage-wrong"),
    };
    let mut note = Note::new(message);
    let bad_value =
        std::error::Error::source(error).and_then(|source| source.downcast_ref::<BadValue>());
    note.hints.extend(bad_value.map(|bad| bad.wanted(language)));
    let choices = all(ContextKind::ValidValue);
    note.hints.extend(
        (!choices.is_empty())
            .then(|| say!(language, "usage-choices", choices = language.alternatives(&choices))),
    );
    let nearest = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand]
        .into_iter()
        .flat_map(all)
        .next_back();
    note.hints.extend(nearest.map(|text| say!(language, "error-did-you-mean", text = text)));
    if note.hints.is_empty() { note.hint(say!(language, "usage-see-help")) } else { note }
}
