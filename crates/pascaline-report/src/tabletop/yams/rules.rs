//! The rules of a sheet, in words.

use crate::i18n::Locale;
use crate::say;
use crate::tabletop::words::spaced;
use crate::text::shortened;
use pascaline_core::tabletop::boxes;
use pascaline_tabletop::yams::{Category, Column, Joker, Needs, Order, Pad, Paid};

pub fn title(name: &str, locale: Locale) -> String {
    match name.trim() {
        "" => say!(locale, "yams-house-rules"),
        "Pad" => say!(locale, "yams-title-pad"),
        "Four-column pad" => say!(locale, "yams-title-pad4"),
        _ => shortened(name, 60),
    }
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

fn described_column(column: &Column, locale: Locale) -> String {
    let order = match column.order {
        Order::Free => "yams-order-free",
        Order::Down => "yams-order-down",
        Order::Up => "yams-order-up",
    };
    let key = if column.is_dry { "yams-column-dry" } else { "yams-column" };
    let label = boxes::column_label(&column.name, locale.language);
    say!(locale, key, column = label, order = say!(locale, order))
}

/// Says how points are scored: the bonuses, the lower boxes, then the columns.
pub fn scoring(pad: &Pad, locale: Locale) -> Vec<String> {
    let sheet = pad.sheet();
    let mut sentences = Vec::new();
    if let (threshold @ 1.., points) = sheet.bonus() {
        let key = if sheet.pays_excess() { "yams-rules-excess" } else { "yams-rules-bonus" };
        sentences.push(say!(locale, key, threshold = threshold, points = points));
    }
    sentences.extend(match sheet.repeat() {
        Some((points, Joker::Forced)) => Some(say!(locale, "yams-rules-forced", points = points)),
        Some((points, Joker::Free)) => Some(say!(locale, "yams-rules-free", points = points)),
        Some((points, Joker::BonusOnly)) => {
            Some(say!(locale, "yams-rules-bonus-only", points = points))
        }
        _ => None,
    });
    let label = |index: usize| boxes::label(sheet.categories()[index].name(), locale.language);
    for higher in 0..sheet.categories().len() {
        let said =
            |lower| say!(locale, "yams-rules-above", higher = label(higher), lower = label(lower));
        sentences.extend(sheet.box_below(higher).map(said));
    }
    sentences.extend((pad.columns().len() > 1).then(|| say!(locale, "yams-rules-columns")));
    let lower = sheet.categories().iter().filter(|category| category.face().is_none());
    let columns = pad.columns().iter().filter(|column| !column.name.is_empty());
    let first = Some(sentences.join(" ")).filter(|paragraph| !paragraph.is_empty());
    (first.into_iter())
        .chain(lower.map(|category| described(category, locale)))
        .chain(columns.map(|column| described_column(column, locale)))
        .collect()
}

pub fn in_words(pad: &Pad, locale: Locale) -> Vec<String> {
    let first = say!(locale, "yams-rules", name = title(pad.sheet().name(), locale));
    [vec![first], scoring(pad, locale)].concat()
}
