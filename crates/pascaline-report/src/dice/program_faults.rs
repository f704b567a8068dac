//! The errors and warnings of a program, in words.

use crate::i18n::Locale;
use crate::notation::faults::dialect_choices;
use crate::note::Note;
use crate::refusals::Allowance;
use crate::say;
use crate::text::shortened;
use pascaline_core::dice::{ProgramAdvice, ProgramError};
use pascaline_core::notation::Elsewhere;
use pascaline_lang::Span;
use pascaline_lang::anydice::{Error, ErrorKind, Expected, Program, Warning, WarningKind};

/// A longer chain of calls loses its middle.
const CALLS_AT_EACH_END: usize = 4;

/// A piece of a program, short and on one line.
fn quoted(text: &str) -> String {
    shortened(&text.split_whitespace().take(40).collect::<Vec<_>>().join(" "), 60)
}

#[deny(clippy::wildcard_enum_match_arm)]
fn expectation(expected: Expected, is_at_the_end: bool, locale: Locale) -> Note {
    let wanted = match expected {
        Expected::Text(text) => say!(locale, "fault-want-text", text = text),
        Expected::Statement => say!(locale, "anydice-want-statement"),
        Expected::Variable => say!(locale, "anydice-want-variable"),
        Expected::String => say!(locale, "anydice-want-string"),
        Expected::Type => say!(locale, "anydice-want-type"),
        Expected::Value => say!(locale, "anydice-want-value"),
        _ => return Note::new(say!(locale, "error-unknown")),
    };
    let key = if is_at_the_end { "anydice-missing" } else { "anydice-expected" };
    Note::new(say!(locale, key, wanted = wanted))
}

fn trail(calls: &[Span], source: &str, locale: Locale) -> Vec<String> {
    let step = |same: &&[Span]| {
        say!(
            locale,
            if same.len() == 1 { "anydice-in-call" } else { "anydice-in-calls" },
            text = quoted(&source[same[0].clone()]),
            line = Note::line_at(source, same[0].start).to_string(),
            count = locale.count(same.len() as u64),
        )
    };
    let steps: Vec<_> = calls.chunk_by(|inner, outer| inner == outer).collect();
    let (inner, rest) = steps.split_at(steps.len().min(CALLS_AT_EACH_END));
    let (middle, outer) = rest.split_at(rest.len().saturating_sub(CALLS_AT_EACH_END));
    let skipped = middle.iter().map(|same| same.len() as u64).sum();
    let gap =
        (skipped > 0).then(|| say!(locale, "anydice-more-calls", count = locale.count(skipped)));
    inner.iter().map(step).chain(gap).chain(outer.iter().map(step)).collect()
}

#[deny(clippy::wildcard_enum_match_arm)]
fn cause(error: &Error, source: &str, allowance: Allowance, locale: Locale) -> Note {
    use ErrorKind::*;
    let found = quoted(&source[error.span.clone()]);
    let words = |key| say!(locale, key, text = &found);
    let note = |key| Note::new(words(key));
    let advised = |key, hint| note(key).hint(words(hint));
    let over = |key, limit| Note::new(say!(locale, key, limit = locale.count(limit as u64)));
    match error.kind {
        TooLong => over("anydice-too-long", Program::LONGEST),
        NoOutput => advised("anydice-no-output", "anydice-output-hint"),
        TooDeep => over("anydice-too-deep", Program::DEEPEST).hint(words("anydice-too-deep-hint")),
        UnknownCharacter => advised(
            "anydice-character",
            match &*found {
                "%" => "anydice-no-remainder",
                ";" => "anydice-no-terminator",
                _ if found.starts_with(char::is_alphabetic) => "anydice-no-accents",
                _ => "anydice-character-hint",
            },
        ),
        OpenComment => advised("anydice-open-comment", "anydice-character-hint"),
        OpenString => note("anydice-open-string"),
        OpenBracket => note("anydice-open-bracket"),
        BareWord => advised("anydice-bare-word", "anydice-bare-word-hint"),
        OpenBlock => note("anydice-open-block"),
        NumberTooLarge => advised("fault-number-too-large", "fault-overflow-limit"),
        Expected(expected) if found == "/" => {
            expectation(expected, false, locale).hint(words("anydice-character-hint"))
        }
        Expected(expected) => expectation(expected, error.span.is_empty(), locale),
        LoneExpression => note("anydice-lone-expression"),
        Legacy => advised("anydice-legacy", "anydice-legacy-hint"),
        InsideFunction => advised("anydice-inside-function", "anydice-inside-function-hint"),
        OutsideFunction => advised("anydice-outside-function", "anydice-output-hint"),
        AfterResult => note("anydice-after-result"),
        UnknownSetting => advised("anydice-unknown-setting", "anydice-settings"),
        BadOrder => note("anydice-bad-order"),
        BadDepth => note("anydice-bad-depth"),
        UnknownVariable => advised("anydice-unknown-variable", "anydice-unknown-variable-hint"),
        UnknownFunction => advised("anydice-unknown-function", "anydice-unknown-function-hint"),
        NotYetDefined => advised("anydice-not-yet-defined", "anydice-not-yet-defined-hint"),
        DiceAsCondition => advised("anydice-dice-as-condition", "anydice-dice-hint"),
        SequenceAsCondition => advised("anydice-sequence-as-condition", "anydice-sequence-hint"),
        NotASequence => advised("anydice-not-a-sequence", "anydice-not-a-sequence-hint"),
        DiceAsNumber => advised("anydice-dice-as-number", "anydice-dice-hint"),
        NegativePower => note("anydice-negative-power"),
        SequenceTooLong => over("anydice-sequence-too-long", Program::LONGEST_SEQUENCE),
        CallsTooDeep => over("anydice-calls-too-deep", Program::DEEPEST_CALLS)
            .hint(words("anydice-calls-too-deep-hint")),
        TooManyOutputs => over("anydice-too-many-outputs", Program::MOST_OUTPUTS),
        Engine(error) => allowance.refusal(error, locale),
        _ => note("error-unknown"),
    }
}

pub fn error(fault: &ProgramError, allowance: Allowance, locale: Locale) -> Note {
    let ProgramError { source, error, advice, elsewhere } = fault;
    let mut note = cause(error, source, allowance, locale);
    if matches!(error.kind, ErrorKind::TooLong | ErrorKind::NoOutput) {
        return note;
    }
    let suggest = |text: String| say!(locale, "error-did-you-mean", text = text);
    if let Some(advice) = advice {
        note.hints = vec![match advice {
            ProgramAdvice::IsALink => say!(locale, "anydice-a-link"),
            ProgramAdvice::Respelled(line) => suggest(shortened(line.trim(), 200)),
            ProgramAdvice::NumberedName => say!(locale, "anydice-no-accents"),
            ProgramAdvice::Suggestion(text) => suggest(quoted(text)),
        }];
    }
    note.hints.extend(elsewhere.as_ref().map(|elsewhere| match elsewhere {
        Elsewhere::Roll(text) => say!(locale, "anydice-is-a-roll", text = text),
        Elsewhere::Dialects(text, dialects) => say!(
            locale,
            "anydice-is-a-dialect",
            text = text,
            flags = dialect_choices(dialects, locale)
        ),
        Elsewhere::Program(text) => suggest(quoted(text)),
    }));
    note.trail = trail(&error.calls, source, locale);
    // Some limits are not the fault of any one place.
    if error.span == (0..0) { note } else { note.at(source, error.span.clone()) }
}

#[deny(clippy::wildcard_enum_match_arm)]
pub fn warning(warning: &Warning, source: &str, locale: Locale) -> Note {
    let found = quoted(&source[warning.span.clone()]);
    let note = |key| Note::new(say!(locale, key, text = &found));
    let add_a_result = || say!(locale, "anydice-no-result-hint");
    let note =
        match warning.kind {
            WarningKind::DepthLimit(limit) => {
                let (limit, more) = (limit.to_string(), (2 * limit).to_string());
                Note::new(say!(locale, "anydice-depth-limit", text = &found, limit = limit))
                    .hint(say!(locale, "anydice-depth-limit-hint", limit = more))
            }
            WarningKind::DroppedRuns => note("anydice-dropped-runs").hint(add_a_result()),
            WarningKind::NoResult => note("anydice-no-result").hint(add_a_result()),
            WarningKind::Rounded => note("anydice-rounded"),
            WarningKind::CarriedVariable => note("anydice-carried"),
            WarningKind::DiceAtMostSequence => note("anydice-at-most"),
            WarningKind::EmptyDieRolled => note("anydice-empty-rolled"),
            _ => note("error-unknown-warning"),
        };
    note.at(source, warning.span.clone())
}
