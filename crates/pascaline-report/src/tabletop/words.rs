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
        Move::Score(name) => {
            say!(locale, "tabletop-score", category = boxes::label(name, locale.language))
        }
    }
}

pub fn amount(value: f64, unit: Unit, locale: Locale) -> String {
    if unit == Unit::Chance { locale.percent(value.into()) } else { locale.fixed(value, 2) }
}

/// Lists boxes, which are given by their names in the rule file, as alternatives.
pub fn box_choices(names: &[String], locale: Locale) -> String {
    locale.alternatives(
        &names.iter().map(|name| boxes::label(name, locale.language)).collect::<Vec<_>>(),
    )
}
