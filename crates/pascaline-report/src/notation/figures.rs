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
    let mut first = Vec::new();
    let (mut count, mut span) = (0_u64, None);
    for mode in estimate.distribution().modes() {
        first.extend((count < 4).then(|| mode.to_string()));
        span = Some((mode, span.map_or(mode, |(_, low)| low)));
        count += 1;
    }
    match span {
        Some((high, low)) if count > 2 && high.abs_diff(low) + 1 == count => {
            say!(locale, "dice-range", low = low.to_string(), high = high.to_string())
        }
        _ if count > 3 => format!("{}…", first.join(", ")),
        _ => locale.list(&first),
    }
}
