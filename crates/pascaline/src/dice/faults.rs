//! The notation's errors and warnings, in words.

use crate::cli::Limits;
use crate::i18n::Language;
use crate::say;
use crate::terminal::{Note, shortened};
use pascaline_lang::{
    Dialect, Error, ErrorKind, Expected, Roll, Rules, Span, Throw, Warning, WarningKind,
};

const LONGEST_MEND: usize = 200;

fn mended(text: &str, span: &Span, mend: &str) -> String {
    format!("{}{mend}{}", &text[..span.start], &text[span.end..])
        .replace("  ", " ")
        .trim()
        .to_owned()
}

fn expectation(expected: Expected, found: &str, language: Language) -> String {
    let wanted = match expected {
        Expected::Text(text) => say!(language, "fault-want-text", text = text),
        Expected::Operator => say!(language, "fault-want-operator"),
        Expected::Sides => say!(language, "fault-want-sides"),
        Expected::Number => say!(language, "fault-want-number"),
        Expected::Name => say!(language, "fault-want-name"),
        _ => say!(language, "fault-want-value"),
    };
    say!(
        language,
        if found.is_empty() { "fault-missing" } else { "fault-expected" },
        wanted = wanted
    )
}

pub fn error(error: &Error, text: &str, rules: &Rules, limits: Limits, language: Language) -> Note {
    let found = shortened(text[error.span.clone()].trim(), 30);
    let note = |key| Note::new(say!(language, key, text = &found));
    let over = |key, limit: u64| Note::new(say!(language, key, limit = language.count(limit)));
    let mut note = match error.kind {
        ErrorKind::Engine(error) => limits.refusal(error, language),
        ErrorKind::Expected(expected) => Note::new(expectation(expected, &found, language)),
        ErrorKind::Empty => return note("fault-empty").hint(say!(language, "fault-empty-hint")),
        ErrorKind::TooLong => over("fault-too-long", Roll::LONGEST as u64),
        ErrorKind::TooDeep => {
            over("fault-too-deep", Roll::DEEPEST as u64).hint(say!(language, "fault-too-deep-hint"))
        }
        ErrorKind::TooManyDice => over("fault-too-many-dice", Throw::MOST_DICE),
        ErrorKind::NumberTooLarge => {
            note("fault-number-too-large").hint(say!(language, "fault-overflow-limit"))
        }
        ErrorKind::NotWhole => note("fault-not-whole").hint(say!(language, "fault-not-whole-hint")),
        ErrorKind::UnknownName if error.mends.is_empty() => note("fault-unknown-name").hint(say!(
            language,
            "fault-unknown-name-hint",
            text = &found
        )),
        ErrorKind::UnknownName => note("fault-unknown-name"),
        ErrorKind::ReservedName => note("fault-reserved-name"),
        ErrorKind::UnknownModifier => note("fault-unknown-modifier"),
        ErrorKind::DiceOnlyModifier => note("fault-dice-only"),
        ErrorKind::UnsupportedOrder => note("fault-order").hint(say!(language, "fault-order-hint")),
        ErrorKind::SecondExplosion => note("fault-second-explosion"),
        ErrorKind::ExplosionOrComparison => note("fault-explosion-or-comparison"),
        ErrorKind::ChainedComparison => {
            note("fault-chained").hint(say!(language, "fault-chained-hint"))
        }
        ErrorKind::NotAPool => note("fault-not-a-pool"),
        ErrorKind::NotAQuotient => note("fault-not-a-quotient"),
        ErrorKind::TooFewValues => note("fault-too-few-values"),
        ErrorKind::BackwardsRange => note("fault-backwards"),
        ErrorKind::NoFaceMeets => note("fault-no-face-meets"),
        _ => note("fault-never-ends"),
    };
    let mut mends: Vec<_> = error
        .mends
        .iter()
        .map(|mend| mended(text, &error.span, mend))
        .filter(|mend| mend.len() <= LONGEST_MEND)
        .collect();
    let is_misspelled = text.len() <= LONGEST_MEND && Roll::parse(text, rules).is_err();
    if let Some(ours) = is_misspelled.then(|| super::habits::respelled(text, rules)).flatten() {
        (note.hints, mends) = (Vec::new(), vec![ours]);
    }
    note.hints.extend(mends.iter().map(|mend| say!(language, "error-did-you-mean", text = mend)));
    if matches!(error.kind, ErrorKind::UnknownModifier | ErrorKind::Expected(_)) {
        let dialects =
            [("roll20", Dialect::Roll20), ("foundry", Dialect::Foundry), ("avrae", Dialect::Avrae)];
        let reads = dialects
            .into_iter()
            .filter(|&(_, dialect)| Roll::parse(text, &rules.clone().dialect(dialect)).is_ok());
        let flags: Vec<_> =
            reads.map(|(name, _)| format!("{} {name}", language.flag("dialect"))).collect();
        note.hints.extend(
            (!flags.is_empty()).then(|| {
                say!(language, "fault-other-dialect", flags = language.alternatives(&flags))
            }),
        );
    }
    note.at(text, error.span.clone())
}

pub fn warning(warning: &Warning, text: &str, language: Language) -> Note {
    let key = match warning.kind {
        WarningKind::ComparesTotal => "fault-compares-total",
        WarningKind::IdleModifier => "fault-idle",
        WarningKind::DropsEveryDie => "fault-drops-all",
        WarningKind::NameIsARoll => "fault-name-is-roll",
        _ => "fault-new-dice-shaped",
    };
    let mut note =
        Note::new(say!(language, key, text = shortened(text[warning.span.clone()].trim(), 30)));
    let counted = warning
        .mend
        .as_ref()
        .map(|mend| shortened(&mended(text, &warning.span, mend), LONGEST_MEND));
    let hint = if warning.kind == WarningKind::ComparesTotal {
        "fault-to-count"
    } else {
        "error-did-you-mean"
    };
    note.hints.extend(counted.map(|text| say!(language, hint, text = text)));
    note.at(text, warning.span.clone())
}
