//! A fault in a weapon's roll, with the cause and the way forward that suit a weapon.

use super::cell::{self, Origin, Vocabulary};
use super::settings::Key;
use crate::input::plain_words;
use crate::notation::RollError;
use pascaline_lang::{Error, ErrorKind, Roll, Rules};

/// No advice is looked for in a longer roll.
const LONGEST_ADVISED: usize = 200;

#[derive(Clone, Debug)]
pub struct DamageError {
    pub roll: RollError,
    /// This is the setting that holds the roll, unless it is the damage itself.
    pub key: Option<Key>,
    /// The notation's guesses are for rolls that were typed for it, and mislead about such a fault.
    pub is_table_syntax: bool,
    pub advice: Option<DamageAdvice>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DamageAdvice {
    /// The weapon lacks the colon after its name. This is the text with it.
    Named(String),
    /// The faulty name could be given a value.
    SetTheName,
    /// These words are not known. If they could be a type of damage, they can be ignored.
    UnknownWords { words: String, can_be_ignored: bool },
}

impl DamageError {
    pub(super) fn new(
        error: &Error,
        text: &str,
        origin: Origin,
        key: Option<Key>,
        rules: &Rules,
    ) -> Self {
        let is_syntax = matches!(error.kind, ErrorKind::Expected(_) | ErrorKind::UnknownModifier);
        let is_table_syntax = origin == Origin::Table && is_syntax;
        let has_a_guess = !error.mends.is_empty() && !is_table_syntax;
        Self {
            roll: RollError::new(error, text, rules),
            key,
            is_table_syntax,
            advice: advice(error, has_a_guess, text, rules),
        }
    }
}

fn is_in_words(letter: char) -> bool {
    letter.is_alphabetic() || " '’".contains(letter)
}

fn is_readable(text: &str, vocabulary: &Vocabulary, rules: &Rules) -> bool {
    let alternatives = cell::read(text, Origin::Typed, vocabulary);
    alternatives
        .is_ok_and(|all| all.iter().all(|damage| Roll::parse(&damage.notation, rules).is_ok()))
}

fn advice(error: &Error, has_a_guess: bool, text: &str, rules: &Rules) -> Option<DamageAdvice> {
    if matches!(error.kind, ErrorKind::Engine(_)) || text.len() > LONGEST_ADVISED {
        return None;
    }
    let mut splits = text.match_indices(' ').map(|(at, _)| text.split_at(at));
    let named = splits.find(|(name, damage)| {
        name.chars().all(is_in_words) && cell::looks_like_damage(damage.trim())
    });
    if let Some((name, damage)) = named
        && !name.is_empty()
        && is_readable(damage, &Vocabulary::default(), rules)
    {
        return Some(DamageAdvice::Named(format!("{name}:{damage}")));
    }
    if has_a_guess {
        return None;
    }
    if error.kind == ErrorKind::UnknownName {
        return Some(DamageAdvice::SetTheName);
    }
    let rest = text[error.span.start..].trim_start_matches([' ', '(', ',']);
    let words = rest.split(|sign: char| !is_in_words(sign) && sign != '-').next()?;
    let words = words.trim_end_matches([' ', '-']);
    let is_after_a_blank = text[..text.len() - rest.len()].ends_with([' ', '(']);
    if words.chars().count() < 3 || !is_after_a_blank {
        return None;
    }
    let plain = plain_words(words);
    let could_be_a_type = !plain.iter().any(|word| cell::changes_the_amount(word));
    let ignored = Vocabulary { ignored: vec![plain.concat()], ..Vocabulary::default() };
    let can_be_ignored = could_be_a_type && is_readable(text, &ignored, rules);
    Some(DamageAdvice::UnknownWords { words: words.to_owned(), can_be_ignored })
}
