//! The words of a rule file: its version, and the French for its keys and their values.

use super::fault::{BadSheet, SheetFault, syntax};
use serde::Deserialize;
use std::borrow::Cow;
use std::ops::Range;
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A word that is the same in both languages is left out. The first spelling is the one to show.
const KEYS: [(&str, &[&str]); 14] = [
    ("name", &["nom"]),
    ("bonus", &["prime"]),
    ("threshold", &["seuil"]),
    ("excess", &["excédent"]),
    ("repeat", &["répétition"]),
    ("box", &["case"]),
    ("alike", &["identiques"]),
    ("run", &["suite"]),
    ("or_five_alike", &["ou_yams"]),
    ("dice", &["dés"]),
    ("above", &["supérieur_à", "supérieure_à", "au_dessus_de"]),
    ("column", &["colonne"]),
    ("order", &["ordre"]),
    ("dry", &["sec", "sèche"]),
];
const VALUES: [(&str, &[&str]); 8] = [
    ("all", &["tous"]),
    ("matching", &["retenus"]),
    ("none", &["aucun"]),
    ("free", &["libre"]),
    ("down", &["descendant", "descente"]),
    ("up", &["montant", "montée"]),
    ("forced", &["forcé"]),
    ("bonus-only", &["prime-seule"]),
];
const KEYS_OF_CHOICES: [&str; 3] = ["dice", "joker", "order"];
const KEYS_OF_VERSION_2: [&str; 3] = ["excess", "above", "column"];

/// Returns the French for a key of a rule file, or for one of the values that it may choose.
pub fn french_word(english: &str) -> &str {
    KEYS.iter().chain(&VALUES).find(|word| word.0 == english).map_or(english, |word| word.1[0])
}

fn english(written: &str, words: &[(&'static str, &[&str])]) -> Option<&'static str> {
    let plain = |word: &str| String::from_iter(word.nfd().filter(|&it| !is_combining_mark(it)));
    let written = plain(written);
    let word = words.iter().find(|word| word.1.iter().any(|french| plain(french) == written));
    word.map(|word| word.0)
}

#[derive(Default)]
struct Translation {
    /// These are the places of the words that version 1 does not have.
    newer: Vec<Range<usize>>,
    /// These are the places of the keys that have an accent.
    accented: Vec<Range<usize>>,
    /// This is the place of a key that is given in both languages.
    twice: Option<Range<usize>>,
}

impl Translation {
    fn word(&mut self, word: &mut Cow<'_, str>, span: Range<usize>, english: Option<&'static str>) {
        if let Some(english) = english {
            *word = Cow::Borrowed(english);
            self.newer.push(span);
        }
    }

    fn table(&mut self, table: &mut DeTable<'_>) {
        for (mut key, mut value) in std::mem::take(table) {
            let span = key.span();
            if !key.get_ref().is_ascii() {
                self.accented.push(span.clone());
            }
            if KEYS_OF_VERSION_2.contains(&key.get_ref().as_ref()) {
                self.newer.push(span.clone());
            }
            let translated = english(key.get_ref(), &KEYS);
            self.word(key.get_mut(), span.clone(), translated);
            self.value(&mut value, KEYS_OF_CHOICES.contains(&key.get_ref().as_ref()));
            match (table.get_mut(&key).map(Spanned::get_mut), value.get_mut()) {
                // A file may have both `[[box]]` and `[[case]]`, and the order of its boxes counts.
                (Some(DeValue::Array(first)), DeValue::Array(more))
                    if more.iter().all(|item| item.get_ref().is_table()) =>
                {
                    more.iter().for_each(|item| first.push(item.clone()));
                    first.sort_by_key(|item| item.span().start);
                }
                (Some(_), _) => self.twice = Some(span),
                (None, _) => drop(table.insert(key, value)),
            }
        }
    }

    fn value(&mut self, value: &mut Spanned<DeValue<'_>>, is_choice: bool) {
        let span = value.span();
        match value.get_mut() {
            DeValue::Table(table) => self.table(table),
            DeValue::Array(items) => items.iter_mut().for_each(|item| self.value(item, false)),
            DeValue::String(text) if is_choice => self.word(text, span, english(text, &VALUES)),
            _ => {}
        }
    }
}

#[derive(Deserialize)]
struct Versioned {
    version: Spanned<i64>,
}

/// Parses a file, checks its version, and puts its words in English. Every word keeps its place.
pub(super) fn in_english(text: &str, latest: i64) -> Result<Spanned<DeTable<'_>>, BadSheet> {
    let (mut document, errors) = DeTable::parse_recoverable(text);
    let mut translation = Translation::default();
    translation.table(document.get_mut());
    // TOML wants quotes around a key that has an accent, but people write none.
    let is_an_accent = |error: &BadSheet| {
        translation.accented.iter().any(|key| key.contains(&error.span.start))
            && matches!(&error.fault, SheetFault::Syntax(it) if it.starts_with("invalid unquoted key"))
    };
    if let Some(error) = errors.iter().map(syntax).find(|error| !is_an_accent(error)) {
        return Err(error);
    }
    let Versioned { version } = Versioned::deserialize(toml::Deserializer::from(document.clone()))
        .map_err(|error| syntax(&error))?;
    if !(1..=latest).contains(version.get_ref()) {
        return Err(SheetFault::Version.at(version.span()));
    }
    let first_newer = translation.newer.into_iter().min_by_key(|span| span.start);
    if let Some(span) = first_newer.filter(|_| *version.get_ref() == 1) {
        return Err(SheetFault::NewerKey.at(span));
    }
    match translation.twice {
        Some(span) => Err(SheetFault::Syntax("duplicate key".to_owned()).at(span)),
        None => Ok(document),
    }
}
