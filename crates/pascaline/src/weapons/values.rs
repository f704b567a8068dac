//! The values of settings that are not rolls.

use super::settings::{Key, Settings};
use crate::cli::values::integer;
use pascaline_dice::{RBig, UBig};

pub enum Critical<'a> {
    Dice,
    Times(i64),
    Replaced(&'a str),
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
        (_, Some(Ok(times @ 1..))) => Critical::Times(times),
        _ => Critical::Replaced(text),
    }
}

/// `2`, `2.2`, `2,2`, `10/27` or `65 %`, not negative.
pub fn fraction(text: &str) -> Option<RBig> {
    let text: String = text.chars().filter(|character| !character.is_whitespace()).collect();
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

/// At the commas that are outside brackets.
pub fn listed(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    text.split(move |character| {
        depth += i32::from("({[".contains(character)) - i32::from(")}]".contains(character));
        character == ',' && depth == 0
    })
}

pub fn yes_or_no(text: &str) -> Option<bool> {
    match &*text.to_lowercase() {
        "" | "yes" | "true" | "oui" => Some(true),
        "no" | "false" | "non" => Some(false),
        _ => None,
    }
}
