//! The words that 421 and Yams share.

use crate::i18n::Locale;
use crate::say;
use pascaline_core::tabletop::{Move, Unit, boxes};
use pascaline_tabletop::Dice;

/// Writes dice as `6 4 2`.
pub fn spaced(dice: Dice) -> String {
    dice.faces().map(|face| face.to_string()).collect::<Vec<_>>().join(" ")
}

/// This stands under a table of odds.
pub fn odds_footnote(locale: Locale) -> String {
    format!("{} {}", say!(locale, "tabletop-best-keeps"), say!(locale, "dice-rounded"))
}

pub fn chosen(chosen: &Move, locale: Locale) -> String {
    match chosen {
        Move::Keep(Dice::NONE) | Move::Real { kept: Dice::NONE, .. } => {
            say!(locale, "tabletop-keep-none")
        }
        Move::Keep(kept) | Move::Real { kept, .. } => {
            say!(locale, "tabletop-keep", dice = spaced(*kept))
        }
        Move::Stop => say!(locale, "tabletop-stop"),
        Move::Score(name) | Move::Write { category: name, .. } => {
            say!(locale, "tabletop-score", category = boxes::label(name, locale.language))
        }
    }
}

pub fn amount(value: f64, unit: Unit, locale: Locale) -> String {
    if unit == Unit::Chance { locale.percent(value.into()) } else { locale.fixed(value, 2) }
}

/// Lists boxes, which are given by their names in moves, as alternatives.
pub fn box_choices(names: &[String], locale: Locale) -> String {
    locale.alternatives(
        &names.iter().map(|name| boxes::label(name, locale.language)).collect::<Vec<_>>(),
    )
}

/// Lists rising points as alternatives, as in "0 or 5 to 30".
pub fn possible_points(points: &[u32], locale: Locale) -> String {
    let said = |run: &[u32]| match *run {
        [first, _, _, _, _, _, .., last] => {
            vec![say!(locale, "yams-points-span", low = first, high = last)]
        }
        _ => run.iter().map(u32::to_string).collect(),
    };
    locale.alternatives(&Vec::from_iter(points.chunk_by(|a, b| a + 1 == *b).flat_map(said)))
}
