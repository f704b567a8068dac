//! The notation's errors and warnings, in words.

use crate::i18n::{Locale, Naming};
use crate::note::Note;
use crate::refusals::Allowance;
use crate::say;
use crate::text::{printable, shortened};
use pascaline_core::input::Choice;
use pascaline_core::notation::sweep::described;
use pascaline_core::notation::{Dialect, Elsewhere, Misreading, RollError, RollWarning, Setting};
use pascaline_lang::{ErrorKind, Expected, Roll, Throw, WarningKind};

#[deny(clippy::wildcard_enum_match_arm)]
fn expectation(expected: Expected, found: &str, locale: Locale) -> String {
    let wanted = match expected {
        Expected::Text(word @ ("in" | "then" | "else")) => {
            say!(locale, "fault-want-word", word = word)
        }
        Expected::Text(text) => say!(locale, "fault-want-text", text = text),
        Expected::Operator => say!(locale, "fault-want-operator"),
        Expected::Sides => say!(locale, "fault-want-sides"),
        Expected::Number => say!(locale, "fault-want-number"),
        Expected::Name => say!(locale, "fault-want-name"),
        Expected::Symbol => say!(locale, "fault-want-symbol"),
        Expected::Value => say!(locale, "fault-want-value"),
        _ => return say!(locale, "error-unknown"),
    };
    say!(locale, if found.is_empty() { "fault-missing" } else { "fault-expected" }, wanted = wanted)
}

#[deny(clippy::wildcard_enum_match_arm)]
fn cause(error: &RollError, allowance: Allowance, locale: Locale) -> Note {
    let text = &error.text;
    let found = shortened(text[error.span.clone()].trim(), 30);
    let note = |key| Note::new(say!(locale, key, text = &found));
    let advised = |key, hint| note(key).hint(say!(locale, hint));
    let over = |key, limit: u64| Note::new(say!(locale, key, limit = locale.count(limit)));
    match error.kind {
        ErrorKind::Engine(error) => allowance.refusal(error, locale),
        ErrorKind::Expected(expected @ Expected::Text("in")) if text.contains('\n') => {
            Note::new(expectation(expected, &found, locale))
                .hint(say!(locale, "fault-only-functions-hint"))
        }
        ErrorKind::Empty if text.contains('=') => {
            advised("fault-empty", "fault-only-functions-hint")
        }
        ErrorKind::UnknownName | ErrorKind::UnknownSymbol
            if !error.has_a_guess && text[error.span.end..].starts_with('(') =>
        {
            note("fault-unknown-name").hint(say!(
                locale,
                "fault-unknown-function-hint",
                text = &found
            ))
        }
        ErrorKind::NotWhole if ["chance", "binomial"].iter().any(|word| text.contains(word)) => {
            advised("fault-not-whole", "fault-decimal-hint")
        }
        ErrorKind::Expected(expected) => Note::new(expectation(expected, &found, locale)),
        ErrorKind::Empty => note("fault-empty").hint(say!(locale, "fault-empty-hint")),
        ErrorKind::TooLong => over("fault-too-long", Roll::LONGEST as u64),
        ErrorKind::TooDeep => {
            over("fault-too-deep", Roll::DEEPEST as u64).hint(say!(locale, "fault-too-deep-hint"))
        }
        ErrorKind::TooManyDice => over("fault-too-many-dice", Throw::MOST_DICE),
        ErrorKind::NumberTooLarge => {
            note("fault-number-too-large").hint(say!(locale, "fault-overflow-limit"))
        }
        ErrorKind::NotWhole => note("fault-not-whole").hint(say!(locale, "fault-not-whole-hint")),
        ErrorKind::UnknownName if !error.has_a_guess => {
            note("fault-unknown-name").hint(say!(locale, "fault-unknown-name-hint", text = &found))
        }
        ErrorKind::UnknownName => note("fault-unknown-name"),
        ErrorKind::ReservedName => note("fault-reserved-name"),
        ErrorKind::UnknownModifier => note("fault-unknown-modifier"),
        ErrorKind::DiceOnlyModifier => note("fault-dice-only"),
        ErrorKind::UnsupportedOrder => note("fault-order").hint(say!(locale, "fault-order-hint")),
        ErrorKind::SecondExplosion => note("fault-second-explosion"),
        ErrorKind::ExplosionOrComparison => note("fault-explosion-or-comparison"),
        ErrorKind::ChainedComparison => {
            note("fault-chained").hint(say!(locale, "fault-chained-hint"))
        }
        ErrorKind::NotAPool => note("fault-not-a-pool"),
        ErrorKind::NotAQuotient => note("fault-not-a-quotient"),
        ErrorKind::TooFewValues => note("fault-too-few-values"),
        ErrorKind::BackwardsRange => note("fault-backwards"),
        ErrorKind::NoFaceMeets => note("fault-no-face-meets"),
        ErrorKind::UnsetReference => {
            let name = shortened(&error.name_of_reference(), 60);
            note("fault-unset").hint(say!(locale, "fault-unset-hint", name = name))
        }
        ErrorKind::FractionNotAllowed => note("fault-fraction"),
        ErrorKind::FractionTooFine => {
            note("fault-fraction-too-fine").hint(say!(locale, "fault-fraction-too-fine-hint"))
        }
        ErrorKind::BadPower => note("fault-bad-power"),
        ErrorKind::SeveralRolls => note("fault-several-rolls"),
        ErrorKind::MixedSuccesses => note("fault-mixed-successes"),
        ErrorKind::GluedModifiers => note("fault-glued").hint(say!(locale, "fault-glued-hint")),
        ErrorKind::RankSelector => {
            note("fault-rank-selector").hint(say!(locale, "fault-rank-selector-hint"))
        }
        ErrorKind::NeedsTheTable => {
            note("fault-needs-the-table").hint(say!(locale, "fault-needs-the-table-hint"))
        }
        ErrorKind::NeverEnds => note("fault-never-ends"),
        ErrorKind::UnknownSymbol if !error.has_a_guess => {
            advised("fault-unknown-symbol", "fault-unknown-symbol-hint")
        }
        ErrorKind::UnknownSymbol => note("fault-unknown-symbol"),
        ErrorKind::OpenLabel => over("fault-open-label", Roll::LONGEST_LABEL as u64),
        ErrorKind::NamedTwice => note("fault-named-twice"),
        ErrorKind::NamedTooLate => advised("fault-named-too-late", "fault-named-too-late-hint"),
        ErrorKind::TooManyFunctions => {
            over("fault-too-many-functions", Roll::MOST_FUNCTIONS as u64)
        }
        ErrorKind::Arguments(count) => {
            Note::new(say!(locale, "fault-arguments", text = &found, count = count))
        }
        ErrorKind::MisplacedCondition => {
            advised("fault-misplaced-condition", "fault-misplaced-condition-hint")
        }
        ErrorKind::NeverHolds => note("fault-never-holds"),
        ErrorKind::TooRare => note("fault-too-rare"),
        ErrorKind::CardOfSeveralSymbols => note("fault-card"),
        ErrorKind::TooFewCards { drawn, held } => Note::new(say!(
            locale,
            "fault-too-few-cards",
            drawn = locale.count(drawn),
            held = locale.count(held)
        )),
        ErrorKind::NotANumber => advised("fault-not-a-number", "fault-not-a-number-hint"),
        ErrorKind::NotOneValue => advised("fault-not-one-value", "fault-not-one-value-hint"),
        ErrorKind::NotATuple(count) => {
            Note::new(say!(locale, "fault-not-a-tuple", text = &found, count = count))
        }
        ErrorKind::UnlikeResults => note("fault-unlike-results"),
        ErrorKind::NotAChance => advised("fault-not-a-chance", "fault-not-a-chance-hint"),
        ErrorKind::OneOption => advised("fault-one-option", "fault-one-option-hint"),
        ErrorKind::NoOption => note("fault-no-option"),
        ErrorKind::OptionHasNoMean => {
            advised("fault-option-has-no-mean", "fault-option-has-no-mean-hint")
        }
        ErrorKind::MayNeverEnd => advised("fault-may-never-end", "fault-may-never-end-hint"),
        // The site never sends a game to a build that lacks them.
        ErrorKind::GamesLeftOut => note("error-unknown"),
        _ => note("error-unknown"),
    }
}

pub fn dialect_choices(dialects: &[Dialect], locale: Locale) -> String {
    let names = dialects.iter().map(|dialect| dialect.name());
    if locale.naming == Naming::Labels {
        let names: Vec<_> = names.map(|name| format!("`{name}`")).collect();
        return say!(locale, "fault-dialect-menu", names = locale.alternatives(&names));
    }
    let choices = names.map(|name| format!("{} {name}", locale.field("dialect")));
    locale.alternatives(&choices.collect::<Vec<_>>())
}

fn other_reading(elsewhere: &Elsewhere, locale: Locale) -> String {
    match elsewhere {
        Elsewhere::Dialects(_, dialects) => {
            say!(locale, "fault-other-dialect", flags = dialect_choices(dialects, locale))
        }
        Elsewhere::Roll(text) => say!(locale, "error-did-you-mean", text = text),
        Elsewhere::Program(text) => say!(locale, "fault-is-anydice", text = text),
    }
}

pub fn error(error: &RollError, allowance: Allowance, locale: Locale) -> Note {
    let mut note = cause(error, allowance, locale);
    match &error.misreading {
        Some(Misreading::Spelling) => note.hints.clear(),
        Some(Misreading::TwoRolls([first, second])) => {
            note.hints = vec![say!(locale, "fault-two-rolls", first = first, second = second)]
        }
        None => {}
    }
    if let Some(elsewhere) = &error.elsewhere {
        if matches!(error.kind, ErrorKind::UnknownName | ErrorKind::Empty) {
            note.hints.clear();
        }
        note.hints.push(other_reading(elsewhere, locale));
    }
    let suggestions =
        error.suggestions.iter().map(|text| say!(locale, "error-did-you-mean", text = text));
    note.hints.splice(0..0, suggestions);
    let step = |call: &String| {
        if call == "…" {
            call.clone()
        } else {
            say!(locale, "fault-in-call", call = printable(call))
        }
    };
    note.trail = error.calls.iter().map(step).collect();
    if note.is_over_budget && !error.calls.is_empty() {
        note.hints.insert(0, say!(locale, "fault-endless-calls-hint"));
    }
    if error.kind == ErrorKind::Empty && !error.text.trim().contains('\n') {
        note
    } else {
        note.at(&error.text, error.span.clone())
    }
}

/// Says which values `for` had given when a request failed.
pub fn with_setting(note: Note, setting: &Setting, locale: Locale) -> Note {
    match described(setting) {
        Some(setting) => note.hint(say!(locale, "fault-with-setting", setting = setting)),
        None => note,
    }
}

pub fn unused_name(name: &str, locale: Locale) -> Note {
    Note::new(say!(locale, "fault-sweep-unused", name = shortened(name, 30)))
}

#[deny(clippy::wildcard_enum_match_arm)]
fn warning_key(kind: WarningKind) -> &'static str {
    match kind {
        WarningKind::ComparesTotal => "fault-compares-total",
        WarningKind::IdleModifier => "fault-idle",
        WarningKind::DropsEveryDie => "fault-drops-all",
        WarningKind::NameIsARoll => "fault-name-is-roll",
        WarningKind::RoundedTotal => "fault-rounded-total",
        WarningKind::DiceAsDigits => "fault-dice-as-digits",
        WarningKind::TiedEnds => "fault-tied-ends",
        WarningKind::BareCount => "fault-bare-count",
        WarningKind::IgnoredByTheTable => "fault-ignored",
        WarningKind::DefaultAnswer => "fault-default-answer",
        WarningKind::SkipsPartOfARoll => "fault-skipped",
        WarningKind::AddsPools => "fault-adds-pools",
        WarningKind::QuotientIsZero => "fault-quotient-is-zero",
        WarningKind::HeavyTail => "fault-heavy-tail",
        WarningKind::PoolIsItsSum => "fault-pool-is-its-sum",
        WarningKind::PoolComesFirst => "fault-pool-comes-first",
        WarningKind::IdleCondition => "fault-idle-condition",
        WarningKind::DecimalComma => "fault-decimal-comma",
        WarningKind::LoneLabel => "fault-lone-label",
        // The notation no longer gives this one.
        WarningKind::NewDiceAreShaped => "error-unknown-warning",
        _ => "error-unknown-warning",
    }
}

pub fn warning(warning: &RollWarning, locale: Locale) -> Note {
    let text = &warning.text;
    let key = warning_key(warning.kind);
    let mut note =
        Note::new(say!(locale, key, text = shortened(text[warning.span.clone()].trim(), 30)));

    let hint = match warning.kind {
        WarningKind::ComparesTotal => "fault-to-count",
        WarningKind::DiceAsDigits => "fault-for-digits",
        _ => "error-did-you-mean",
    };

    note.hints.extend(warning.suggestion.as_ref().map(|text| say!(locale, hint, text = text)));
    note.on_line(warning.line, text, warning.span.clone())
}
