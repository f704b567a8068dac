//! Cuts a cell into dice, numbers, words and signs.

use super::Vocabulary;
use crate::input::plain_words;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Dice,
    Number,
    Word,
    /// A word that was given a value.
    Name,
    Sign,
    LineBreak,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    /// What goes into the notation.
    pub text: String,
    /// What it is recognised by: no capitals, no accents, and one spelling for each sign.
    pub key: String,
    /// Whether white space comes before it.
    pub is_spaced: bool,
    pub span: Range<usize>,
}

impl Token {
    pub fn is(&self, key: &str) -> bool {
        self.key == key
    }

    pub fn is_any(&self, keys: &[&str]) -> bool {
        keys.contains(&self.key.as_str())
    }

    pub fn number(&self) -> Option<i64> {
        (self.kind == Kind::Number).then(|| self.text.parse().ok())?
    }

    pub fn is_amount(&self) -> bool {
        matches!(self.kind, Kind::Dice | Kind::Number | Kind::Name)
    }

    /// By how much it changes the number of open brackets.
    pub fn depth_change(&self) -> isize {
        isize::from(self.is_any(&["(", "{", "["])) - isize::from(self.is_any(&[")", "}", "]"]))
    }
}

fn after_digits(text: &str) -> &str {
    text.trim_start_matches(|character: char| character.is_ascii_digit())
}

fn after_a_blank(text: &str) -> &str {
    text.strip_prefix([' ', '\u{a0}', '\u{202f}', '\u{2009}']).unwrap_or(text)
}

/// The length of the `2d6`, `2 D 6`, `d%` or `3W6` that starts the text.
fn dice_length(text: &str) -> Option<usize> {
    let has_count = after_digits(text).len() < text.len();
    let skip_blank = |text| if has_count { after_a_blank(text) } else { text };
    let sides = skip_blank(skip_blank(after_digits(text)).strip_prefix(['d', 'D', 'w', 'W'])?);
    let rest = sides.strip_prefix('%').unwrap_or(after_digits(sides));
    (rest.len() < sides.len()).then_some(text.len() - rest.len())
}

/// Whether dice of any kind start the text: `4dF` and `d{1,3}` count too.
fn is_dice(text: &str) -> bool {
    let sides = after_digits(text).strip_prefix(['d', 'D']).unwrap_or_default();
    let is_fudge =
        sides.strip_prefix(['f', 'F']).is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
    dice_length(text).is_some() || sides.starts_with(['{', '(']) || is_fudge
}

/// Brackets may come first, and so may the mean that a stat block gives.
pub fn starts_with_dice(text: &str) -> bool {
    let text = text.trim_start_matches([' ', '(', '[', '{', '*', '+']);
    is_dice(text) || after_digits(text).trim_start().strip_prefix('(').is_some_and(is_dice)
}

pub fn has_dice(text: &str) -> bool {
    text.match_indices(['d', 'D', 'w', 'W'])
        .any(|(at, _)| !text[..at].ends_with(char::is_alphabetic) && is_dice(&text[at..]))
}

/// Whether the text starts as `2-12` does, and is not a date.
pub fn starts_with_range(text: &str) -> bool {
    let after_low = after_digits(text);
    let high = ["-", "–", "−", "—", "to", "à"]
        .into_iter()
        .find_map(|dash| after_low.trim_start().strip_prefix(dash))
        .unwrap_or_default()
        .trim_start();
    let rest = after_digits(high);
    after_low.len() < text.len() && rest.len() < high.len() && !rest.starts_with(['-', 'd', 'D'])
}

fn is_superscript(character: char) -> bool {
    "⁰¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜᵈᵉ".contains(character)
}

fn is_letter(character: char) -> bool {
    let is_accent = unicode_normalization::char::is_combining_mark(character);
    (character.is_alphabetic() || is_accent) && !is_superscript(character)
}

fn length_while(text: &str, test: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(test).len()
}

/// The length and the value of the name that starts the text, if it was given one.
fn named<'a>(text: &str, vocabulary: &'a Vocabulary) -> Option<(usize, &'a str)> {
    if vocabulary.values.is_empty() {
        return None;
    }
    let length = match text.starts_with('@') {
        true => reference_length(text),
        false => length_while(text, |next| is_letter(next) || next.is_ascii_digit() || next == '_'),
    };
    let name = text[..length].trim_matches(['@', '{', '}']).to_lowercase();
    let (_, value) = vocabulary.values.iter().rfind(|(known, _)| *known == name)?;
    Some((length, value))
}

/// The length of the `@mod`, `@{str}` or `@abilities.str.mod` that starts the text.
fn reference_length(text: &str) -> usize {
    let is_in_a_name = |next: char| next.is_alphanumeric() || "._".contains(next);
    let in_braces = text
        .strip_prefix("@{")
        .map(|rest| 2 + length_while(rest, |next| is_in_a_name(next) || "|-".contains(next)));
    match in_braces.filter(|&end| text[end..].starts_with('}')) {
        Some(end) => end + 1,
        None => 1 + length_while(&text[1..], is_in_a_name),
    }
}

fn key_of(kind: Kind, text: &str) -> String {
    match (kind, text) {
        (Kind::Sign, "–" | "−" | "—" | "‑") => "-".to_owned(),
        (Kind::Sign, "×" | "✕") => "x".to_owned(),
        (Kind::Sign, "’") => "'".to_owned(),
        (Kind::Sign, _) if text.starts_with(is_superscript) => "†".to_owned(),
        (Kind::Word, _) if !text.is_ascii() => plain_words(text).concat(),
        _ => text.to_ascii_lowercase(),
    }
}

pub fn split(text: &str, vocabulary: &Vocabulary) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut at = text.len() - text.trim_start().len();
    let text = text.trim_end();
    while let Some(first) = text.get(at..).and_then(|rest| rest.chars().next()) {
        let rest = &text[at..];
        if first.is_whitespace() && first != '\n' {
            at += first.len_utf8();
            continue;
        }
        let is_spaced = tokens.last().is_some_and(|last| last.span.end < at);
        let is_glued = !is_spaced && tokens.last().is_some_and(Token::is_amount);
        let name = if is_glued { None } else { named(rest, vocabulary) };
        let (kind, length) = match (name, dice_length(rest), first) {
            (Some((length, _)), ..) => (Kind::Name, length),
            (_, Some(length), _) => (Kind::Dice, length),
            (.., '\n') => (Kind::LineBreak, length_while(rest, char::is_whitespace)),
            (.., '0'..='9') => (Kind::Number, rest.len() - after_digits(rest).len()),
            (.., '@') => (Kind::Word, reference_length(rest)),
            _ if is_letter(first) => (Kind::Word, length_while(rest, is_letter)),
            _ => (Kind::Sign, first.len_utf8()),
        };
        let written = &rest[..length];
        let is_in_brackets =
            tokens.last().is_some_and(|last| last.is("(")) && rest[length..].starts_with(')');
        let text = match (kind, name) {
            (_, Some((_, value))) if is_in_brackets => value.to_owned(),
            (_, Some((_, value))) => format!("({value})"),
            (Kind::Dice, _) => written.split_whitespace().collect(),
            (Kind::LineBreak, _) => " ".to_owned(),
            _ => written.to_owned(),
        };
        let key = if kind == Kind::Name { String::new() } else { key_of(kind, &text) };
        tokens.push(Token { kind, text, key, is_spaced, span: at..at + length });
        at += length;
    }
    tokens
}

pub fn joined(tokens: &[Token]) -> String {
    let mut text = String::new();
    for token in tokens {
        if token.is_spaced && !text.is_empty() {
            text.push(' ');
        }
        text += &token.text;
    }
    text
}

/// Whether the token at `index` exists and has one of these keys.
pub fn has(tokens: &[Token], index: usize, keys: &[&str]) -> bool {
    tokens.get(index).is_some_and(|token| token.is_any(keys))
}

pub fn number_at(tokens: &[Token], index: usize) -> Option<i64> {
    tokens.get(index)?.number()
}

/// The bounds of the range, such as `2-12`, that the tokens start with.
pub fn range(tokens: &[Token]) -> Option<(i64, i64)> {
    let bounds = number_at(tokens, 0).zip(number_at(tokens, 2));
    bounds.filter(|_| has(tokens, 1, &["-", "to", "a"]))
}
