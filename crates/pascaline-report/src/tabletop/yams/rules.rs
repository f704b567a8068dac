//! The rules of a sheet, in words.

use crate::i18n::Locale;
use crate::say;
use crate::tabletop::words::spaced;
use crate::text::shortened;
use pascaline_core::tabletop::boxes;
use pascaline_tabletop::yams::{Category, Joker, Needs, Paid, Sheet};

pub fn title(name: &str, locale: Locale) -> String {
    if name.trim().is_empty() { say!(locale, "yams-house-rules") } else { shortened(name, 60) }
}

/// Writes "Full house: 3 + 2 alike, for 25" or the like.
fn described(category: &Category, locale: Locale) -> String {
    let needs = match category.needs() {
        Needs::Alike(groups) if !groups.is_empty() => say!(
            locale,
            "yams-needs-alike",
            groups = groups.iter().map(u8::to_string).collect::<Vec<_>>().join(" + ")
        ),
        Needs::Run(length) => say!(locale, "yams-needs-run", length = *length),
        Needs::Faces(faces) => spaced(*faces),
        _ => say!(locale, "yams-needs-nothing"),
    };
    let needs = if category.takes_five_alike() {
        say!(locale, "yams-needs-or-five", needs = needs)
    } else {
        needs
    };
    let (points, dice) = category.pays();
    let dice = match dice {
        Paid::Matching => Some(say!(locale, "yams-pays-matching")),
        Paid::All => Some(say!(locale, "yams-pays-all")),
        _ => None,
    };
    let pays: Vec<_> = (points > 0)
        .then(|| say!(locale, "yams-pays-points", points = points))
        .into_iter()
        .chain(dice)
        .collect();
    say!(
        locale,
        "yams-described",
        category = boxes::label(category.name(), locale.language),
        needs = needs,
        pays = pays.join(" + ")
    )
}

pub fn in_words(sheet: &Sheet, locale: Locale) -> Vec<String> {
    let (threshold, points) = sheet.bonus();
    let mut rules = say!(locale, "yams-rules", name = title(sheet.name(), locale));
    let mut add = |sentence: String| rules += &format!(" {sentence}");
    if threshold > 0 {
        add(say!(locale, "yams-rules-bonus", threshold = threshold, points = points));
    }
    match sheet.repeat() {
        Some((points, Joker::Forced)) => add(say!(locale, "yams-rules-forced", points = points)),
        Some((points, Joker::Free)) => add(say!(locale, "yams-rules-free", points = points)),
        Some((points, Joker::BonusOnly)) => {
            add(say!(locale, "yams-rules-bonus-only", points = points))
        }
        _ => {}
    }
    let lower = sheet
        .categories()
        .iter()
        .filter(|category| category.face().is_none())
        .map(|category| described(category, locale));
    [rules, say!(locale, "yams-aim")].into_iter().chain(lower).collect()
}
