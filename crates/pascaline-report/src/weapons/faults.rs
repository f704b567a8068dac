//! Why a weapon could not be used, in words.

use crate::i18n::{Locale, Naming, flag_name};
use crate::notation::faults;
use crate::note::Note;
use crate::refusals::Allowance;
use crate::say;
use crate::text::shortened;
use pascaline_core::notation::RollError;
use pascaline_core::weapons::import::{Flaw, MOST_ROWS, RowFault};
use pascaline_core::weapons::{
    CellError, CellErrorKind, DamageAdvice, DamageError, Key, MOST_ATTACKS, MOST_HIT_POINTS,
    SettingProblem, WantedSetting, WeaponError,
};

fn cell(error: &CellError, cell: &str, locale: Locale) -> Note {
    let text = shortened(cell[error.span.clone()].trim(), 40);
    let note = |key| Note::new(say!(locale, key, text = &text));
    let hinted = |key, hint| note(key).hint(say!(locale, hint));
    let note = match error.kind {
        CellErrorKind::Blank => return note("weapons-no-damage"),
        CellErrorKind::NoAmount => return note("weapons-not-damage"),
        CellErrorKind::Date => hinted("import-date", "import-date-hint"),
        CellErrorKind::BackwardsRange => hinted("import-backwards", "import-backwards-hint"),
        CellErrorKind::NotTheMean => hinted("import-not-the-mean", "import-not-the-mean-hint"),
        CellErrorKind::SeveralAmounts => {
            hinted("import-several-amounts", "import-several-amounts-hint")
        }
        CellErrorKind::BonusAlone => note("import-bonus-alone"),
        CellErrorKind::FactorOrCritical => hinted("import-factor", "import-factor-hint"),
        CellErrorKind::UnsetName => {
            let name = text.trim_matches(['@', '{', '}']);
            note("import-unset-name").hint(say!(locale, "import-unset-name-hint", name = name))
        }
        CellErrorKind::Unexpected => note("import-unexpected"),
    };
    note.at(cell, error.span.clone())
}

fn row(fault: RowFault, locale: Locale) -> Note {
    let note = |key| Note::new(say!(locale, key));
    match fault {
        RowFault::Flawed(Flaw::Date) => note("import-date").hint(say!(locale, "import-date-hint")),
        RowFault::Flawed(Flaw::Formula) => {
            note("import-formula").hint(say!(locale, "import-formula-hint"))
        }
        RowFault::Flawed(Flaw::Struck) => note("import-struck"),
        RowFault::Flawed(Flaw::TooLong) => note("import-long-cell"),
        RowFault::Flawed(Flaw::RunsOn) => {
            note("import-runs-on").hint(say!(locale, "import-runs-on-hint"))
        }
        RowFault::Flawed(Flaw::NotAWeapon) => note("import-not-a-weapon"),
        RowFault::Total => note("import-total"),
        RowFault::Shifted => note("import-shifted").hint(say!(locale, "import-shifted-hint")),
        RowFault::HalfAPair => note("import-half-filled"),
    }
}

/// A setting is written inside a weapon, where it has the name of its flag without the dashes.
fn name(key: Key, locale: Locale) -> String {
    flag_name(&key.field().0.replace('_', "-"), locale.language).to_owned()
}

/// The page names a setting by its label, whether it was typed in its box or in a weapon.
fn title(key: Key, locale: Locale) -> String {
    if locale.naming == Naming::Labels { locale.field(key.field().0) } else { name(key, locale) }
}

fn damage(error: &DamageError, allowance: Allowance, locale: Locale) -> Note {
    let RollError { text, span, .. } = &error.roll;
    let mut note = faults::error(&error.roll, allowance, locale);
    if error.is_table_syntax {
        let rest = shortened(text[span.start..].trim(), 30);
        let key = if rest.is_empty() { "import-unfinished" } else { "import-unexpected" };
        note.message = say!(locale, key, text = rest);
        note.hints.clear();
    }
    match &error.advice {
        Some(DamageAdvice::Named(text)) => {
            note.hints = vec![say!(locale, "error-did-you-mean", text = text)]
        }
        Some(DamageAdvice::SetTheName) => {
            note.hints =
                vec![say!(locale, "weapons-set-hint", name = shortened(&text[span.clone()], 30))]
        }
        Some(DamageAdvice::UnknownWords { words, can_be_ignored }) => {
            let quoted =
                if words.contains([' ', '\'']) { format!("\"{words}\"") } else { words.clone() };
            note.message = say!(locale, "import-unknown-words", text = shortened(words, 30));
            note.hints = vec![match can_be_ignored {
                true => say!(locale, "import-ignore-hint", words = quoted),
                false => say!(locale, "import-write-it-out-hint"),
            }];
        }
        None => {}
    }
    if let Some(key) = error.key {
        note.message =
            say!(locale, "weapons-in-setting", key = title(key, locale), message = note.message);
    }
    note
}

fn setting(problem: &SettingProblem, word: &str, locale: Locale) -> Note {
    let note = |key| Note::new(say!(locale, key, text = shortened(word, 30)));
    match problem {
        SettingProblem::Unknown(keys) => {
            let names: Vec<_> = keys.iter().map(|&key| name(key, locale)).collect();
            note("weapons-unknown-setting").hint(say!(
                locale,
                "usage-choices",
                choices = locale.alternatives(&names)
            ))
        }
        SettingProblem::NoValue => note("weapons-setting-without-value"),
        SettingProblem::GivenTwice => note("weapons-setting-twice"),
    }
}

fn wanted(wanted: WantedSetting, locale: Locale) -> String {
    let up_to = |key, most: u32| say!(locale, key, most = locale.count(most.into()));
    match wanted {
        WantedSetting::Attacks => up_to("weapons-want-attacks", MOST_ATTACKS),
        WantedSetting::HitPoints => up_to("weapons-want-hit-points", MOST_HIT_POINTS),
        WantedSetting::Integer => say!(locale, "usage-want-integer"),
        WantedSetting::Bonus => say!(locale, "weapons-want-bonus"),
        WantedSetting::Chance => say!(locale, "weapons-want-chance"),
        WantedSetting::Critical => say!(locale, "weapons-want-crit"),
        WantedSetting::ExplosionDepth => say!(locale, "weapons-want-depth"),
        WantedSetting::Margin => say!(locale, "weapons-want-margin"),
        WantedSetting::CriticalRange => say!(locale, "weapons-want-crit-range"),
        WantedSetting::OneRoll => say!(locale, "weapons-want-one-roll"),
        WantedSetting::YesOrNo => say!(locale, "weapons-want-yes-or-no"),
    }
}

pub fn error(error: &WeaponError, allowance: Allowance, locale: Locale) -> Note {
    let note = |key| Note::new(say!(locale, key));
    match error {
        WeaponError::Engine(error) => allowance.refusal(*error, locale),
        WeaponError::Cell { error, text, is_a_bare_word: true } => {
            cell(error, text, locale).command_line_hint(say!(locale, "weapons-quote-hint"), locale)
        }
        WeaponError::Cell { error, text, .. } => cell(error, text, locale),
        WeaponError::Damage(error) => damage(error, allowance, locale),
        WeaponError::Row(fault) => row(*fault, locale),
        WeaponError::NoDamage { text, at } => {
            note("weapons-no-damage").at(text, *at..*at).hint(say!(locale, "weapons-quote-hint"))
        }
        WeaponError::Alternatives(text) => note("weapons-want-one-roll").at(text, 0..text.len()),
        WeaponError::Setting { problem, text, span } => {
            setting(problem, &text[span.clone()], locale).at(text, span.clone())
        }
        WeaponError::BadValue { key, text, wanted: expected } => {
            let message = say!(
                locale,
                "usage-bad-value",
                value = shortened(text, 40),
                argument = title(*key, locale)
            );
            Note::new(message).hint(wanted(*expected, locale))
        }
        WeaponError::CannotDouble => {
            note("weapons-cannot-double").hint(say!(locale, "weapons-cannot-double-hint"))
        }
        WeaponError::TooUnlikely => note("weapons-too-unlikely"),
        WeaponError::TooManyWeapons => {
            Note::new(say!(locale, "weapons-too-many", limit = locale.count(MOST_ROWS as u64)))
        }
        WeaponError::UnitTooLarge => Note::new(say!(
            locale,
            "weapons-unit-too-large",
            most = locale.count(MOST_HIT_POINTS.into())
        )),
        WeaponError::NoHitPoints(name) => {
            Note::new(say!(locale, "weapons-no-hit-points", name = shortened(name, 40)))
                .hint(say!(locale, "weapons-no-hit-points-hint"))
        }
    }
}
