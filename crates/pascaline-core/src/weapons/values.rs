//! The values of settings that are not rolls.

use super::settings::{Key, Settings};
use crate::input::numbers::integer;
use pascaline_dice::{RBig, UBig};

pub enum Critical<'a> {
    Dice,
    Times(i64),
    Replaced(&'a str),
    /// `+1d6` comes on top of the usual damage.
    Added(&'a str),
}

pub fn critical(settings: &Settings) -> Critical<'_> {
    let text = settings.get(&Key::Crit).map_or("dice", |text| text.trim());
    let lower = text.to_lowercase();
    match (
        &*lower,
        lower.strip_prefix(['x', '×', '*']).or(lower.strip_suffix(['x', '×'])).map(integer),
    ) {
        ("dice" | "dés" | "des", _) => Critical::Dice,
        ("total", _) => Critical::Times(2),
        ("none" | "aucun", _) => Critical::Times(1),
        (_, Some(Some(times @ 1..))) => Critical::Times(times),
        _ => text
            .strip_prefix('+')
            .map_or(Critical::Replaced(text), |roll| Critical::Added(roll.trim())),
    }
}

/// `2`, `2.2`, `2,2`, `2.2E+00`, `10/27` or `65 %`, not negative.
pub(super) fn fraction(text: &str) -> Option<RBig> {
    let text: String = text.chars().filter(|character| !character.is_whitespace()).collect();
    if let Some((mantissa, exponent)) = text.split_once(['e', 'E']) {
        let exponent: i8 = exponent.parse().ok()?;
        let power = RBig::from(UBig::from(10_u8).pow(exponent.unsigned_abs().into()));
        return Some(if exponent < 0 {
            fraction(mantissa)? / power
        } else {
            fraction(mantissa)? * power
        });
    }
    let digits = |text: &str| {
        text.parse::<UBig>()
            .ok()
            .filter(|_| text.len() <= 40 && text.bytes().all(|byte| byte.is_ascii_digit()))
    };
    let decimal = |text: &str| {
        let (whole, part) = text.split_once(['.', ',']).unwrap_or((text, ""));
        Some(RBig::from_parts(
            digits(&format!("{whole}{part}"))?.into(),
            UBig::from(10_u8).pow(part.len()),
        ))
    };
    match (text.strip_suffix('%'), text.split_once('/')) {
        (Some(percent), _) => Some(decimal(percent)? / RBig::from(100)),
        (_, Some((above, below))) => {
            Some(decimal(above)? / decimal(below).filter(|below| !below.is_zero())?)
        }
        _ => decimal(&text),
    }
}

/// The bonus of each attack in `9,4` or `+11/+6`. Any other slash divides, as in `level/2`.
pub fn bonuses(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let listed = text.split(move |character| {
        depth += i32::from("({[".contains(character)) - i32::from(")}]".contains(character));
        character == ',' && depth == 0
    });
    let is_series = |text: &str| {
        text.split('/').all(|part| integer::<i64>(part).is_some())
            || text.split('/').skip(1).all(|part| part.trim().starts_with(['+', '-', '−', '–']))
    };
    listed
        .flat_map(|text| if is_series(text) { text.split('/').collect() } else { vec![text] })
        .collect()
}

/// A bonus without the d20 that it is added to, or the words around it. `None` if it has a d20 in
/// any other way, which would be rolled on top of the attack's own.
pub fn bare_bonus(text: &str) -> Option<String> {
    let lower = text.to_lowercase();
    let mut terms: Vec<_> =
        lower.trim().trim_end_matches("to hit").split('+').map(str::trim).collect();
    let is_d20 = |term: &str| {
        term.strip_prefix('1').unwrap_or(term).strip_prefix("d20").map(str::trim).map(str::to_owned)
    };
    let Some((index, rest)) =
        terms.iter().enumerate().find_map(|(index, term)| Some((index, is_d20(term)?)))
    else {
        return (!lower.contains("d20")).then(|| text.trim().trim_end_matches("to hit").to_owned());
    };
    let zero = format!("0{rest}");
    terms[index] = &zero;
    let bonus = terms.join("+");
    let bonus = bonus.strip_prefix("0+").unwrap_or(&bonus);
    ((rest.is_empty() || rest.starts_with(['-', '−'])) && !bonus.contains("d20"))
        .then(|| bonus.to_owned())
}

/// A fraction up to 1, or a wargame's `3+`, which is rolled on a d6.
pub(super) fn chance(text: &str) -> Option<RBig> {
    match text.strip_suffix('+').map(integer::<u8>) {
        Some(Some(needed @ 2..=6)) => Some(RBig::from(7 - needed) / RBig::from(6)),
        _ => fraction(text).filter(|chance| *chance <= RBig::ONE),
    }
}

/// `2`, `2.5`, `x2` or `2/round`.
pub(super) fn attacks(text: &str) -> Option<RBig> {
    let text = ["/round", "/turn", "/tour"].into_iter().fold(text, str::trim_end_matches);
    fraction(text.trim_matches(['x', '×', '*']))
}

pub(super) fn yes_or_no(text: &str) -> Option<bool> {
    match &*text.to_lowercase() {
        "" | "yes" | "true" | "oui" => Some(true),
        "no" | "false" | "non" => Some(false),
        _ => None,
    }
}
