//! What the results of a simulation are called.

use crate::i18n::Locale;
use crate::say;
use crate::text::shortened;
use pascaline_core::dice::simulation::{Report, Results};
use pascaline_lang::Value;

const LONGEST_RESULT: usize = 40;

pub fn of_value(value: &Value, report: &Report, locale: Locale) -> String {
    match (value, report.roll.expression().is_question()) {
        (Value::Number(0), true) => say!(locale, "dice-no"),
        (Value::Number(1), true) => say!(locale, "dice-yes"),
        _ => shortened(&value.to_string(), LONGEST_RESULT),
    }
}

/// In a sentence, a word takes quotes.
pub fn followed(report: &Report, locale: Locale) -> String {
    let label = of_value(&report.course.followed, report, locale);
    match label.starts_with(char::is_alphabetic) {
        true => say!(locale, "reading-label", label = label),
        false => label,
    }
}

pub fn of_results(results: &Results<'_>, report: &Report, locale: Locale) -> String {
    match *results {
        Results::One(value) => of_value(value, report, locale),
        Results::Between(Some(low), Some(high)) => locale.span(low.to_string(), high.to_string()),
        Results::Between(Some(low), None) => format!("≥ {low}"),
        Results::Between(None, Some(high)) => format!("≤ {high}"),
        Results::Between(None, None) => say!(locale, "dice-total"),
        Results::Others(count) => say!(locale, "dice-others", count = locale.count(count as u64)),
    }
}
