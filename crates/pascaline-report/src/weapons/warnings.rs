//! Readings to check, and settings that do nothing, in words.

use super::files;
use crate::i18n::{Locale, Naming};
use crate::notation::faults;
use crate::note;
use crate::note::Note;
use crate::say;
use crate::text::shortened;
use pascaline_core::weapons::{Doubt, Key, Warning};

fn doubt(doubt: &Doubt, name: &str, notation: &str, locale: Locale) -> Note {
    let (key, text) = match doubt {
        Doubt::Range(range) => ("import-range", range.as_str()),
        Doubt::Distance(distance) => ("import-distance", distance.as_str()),
        Doubt::Arithmetic(sign) => ("import-arithmetic", sign.as_str()),
        Doubt::Mean(mean) => ("import-mean", mean.as_str()),
        Doubt::Critical(factor) => ("import-critical", &*format!("x{factor}")),
        Doubt::Lines => ("import-lines", ""),
        Doubt::Capital(letter) => ("import-capital", letter.as_str()),
        Doubt::Piercing => ("import-piercing", ""),
    };
    let [name, text, dice] = [name, text, notation].map(|text| shortened(text, 40));
    Note::new(say!(locale, key, name = name, text = text, dice = dice))
}

pub fn all(warnings: &[Warning], locale: Locale) -> Vec<Note> {
    // On the command line a flag is known to be a default. Only a bonus could be thought to add.
    let is_said = |warning: &&Warning| match warning {
        Warning::OwnSetting(key, _) => *key == Key::ToHit || locale.naming == Naming::Labels,
        _ => true,
    };
    note::distinct(warnings.iter().filter(is_said).map(|warning| {
        match warning {
            Warning::Roll(warning) => faults::warning(warning, locale),
            Warning::Doubt { doubt: found, name, notation } => doubt(found, name, notation, locale),
            Warning::CriticalIsANumber(number) => {
                Note::new(say!(locale, "weapons-crit-number", number = number))
                    .hint(say!(locale, "weapons-crit-number-hint"))
            }
            Warning::IdleWithChance => Note::new(say!(locale, "weapons-idle-with-chance")),
            Warning::IdleWithoutClass => Note::new(say!(locale, "weapons-idle-without-class")),
            Warning::OwnSetting(key, names) => Note::new(say!(
                locale,
                "weapons-own-setting",
                field = locale.field(key.field().0),
                names = files::listed(names.iter().map(|name| shortened(name, 40)), locale),
                count = names.len()
            )),
            Warning::Subtraction(text) => {
                Note::new(say!(locale, "weapons-subtraction", text = shortened(text, 30)))
            }
            Warning::UnusedName(name) => faults::unused_name(name, locale),
        }
    }))
}
