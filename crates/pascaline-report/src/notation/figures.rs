//! The figures of a roll that take more than one number to say.

use crate::i18n::Locale;
use crate::say;
use pascaline_dice::Estimate;

pub fn range(estimate: &Estimate, locale: Locale) -> String {
    let end =
        |end: Option<i64>, infinite: &str| end.map_or(infinite.to_owned(), |end| end.to_string());
    let low = end(estimate.min(), "-∞");
    let high = end(estimate.max(), "∞");
    let range = locale.span(low, high);
    // An end that a cut explosion touches is only a bound.
    let are_reached = [estimate.min(), estimate.max()]
        .into_iter()
        .flatten()
        .all(|end| estimate.is_exact_for(end..=end));
    if are_reached { range } else { say!(locale, "dice-within", range = range) }
}

pub fn most_likely(estimate: &Estimate, locale: Locale) -> String {
    let modes = estimate.distribution().modes();
    let first: Vec<_> = modes.clone().take(4).map(|mode| mode.to_string()).collect();
    let count = modes.clone().count();
    let span = modes.clone().max().zip(modes.min());
    match span {
        Some((high, low)) if count > 2 && high.abs_diff(low) + 1 == count as u64 => {
            say!(locale, "dice-range", low = low.to_string(), high = high.to_string())
        }
        _ if count > 3 => format!("{}…", first.join(", ")),
        _ => locale.list(&first),
    }
}
