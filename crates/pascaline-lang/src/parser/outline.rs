//! A rough reading of a text, for what the parser must know before it gets there: the symbols
//! that faces declare, the functions of a `let`, and where labels hide colons.

use super::cursor::{LINE_ENDS, is_in_word, label_length};
use super::words::{Builtin, builtin, in_english};

/// A word that a value may follow.
const BEFORE_A_VALUE: [&str; 9] = ["in", "if", "then", "else", "and", "or", "not", "given", "of"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    Word(&'a str),
    Sign(char),
    /// A label with its quotes.
    Label(&'a str),
}

/// Returns the tokens with their offsets. Blanks are left out, and so are comments and notes in
/// square brackets if `skips_notes` is true.
pub(super) fn tokens(text: &str, skips_notes: bool) -> impl Iterator<Item = (usize, Token<'_>)> {
    let last_closing = text.rfind(']');
    let mut at = 0;
    let mut expects_a_value = true;
    std::iter::from_fn(move || {
        loop {
            let (start, rest) = (at, &text[at..]);
            let first = rest.chars().next()?;
            let skipped = match first {
                '#' if skips_notes => Some(rest.find(LINE_ENDS).unwrap_or(rest.len())),
                '[' if skips_notes && last_closing > Some(at) => rest.find(']').map(|end| end + 1),
                _ => first.is_whitespace().then(|| first.len_utf8()),
            };
            if let Some(length) = skipped {
                at += length;
                continue;
            }
            let word = &rest[..rest.find(|sign| !is_in_word(sign)).unwrap_or(rest.len())];
            let (token, length) = match expects_a_value.then(|| label_length(rest)).flatten() {
                Some(length) => (Token::Label(&rest[..length]), length),
                None if word.is_empty() => (Token::Sign(first), first.len_utf8()),
                None => (Token::Word(word), word.len()),
            };
            expects_a_value = match token {
                Token::Word(word) => BEFORE_A_VALUE.contains(&in_english(&word.to_lowercase())),
                Token::Sign(sign) => "({,:=<>≠+*".contains(sign),
                Token::Label(_) => false,
            };
            at += length;
            return Some((start, token));
        }
    })
}

/// Returns the bare words among listed faces, in lower case.
pub(super) fn symbols(text: &str) -> Vec<String> {
    let mut symbols = Vec::new();
    // For each open bracket, this says whether it lists faces.
    let mut brackets = Vec::new();
    let mut before = String::new();
    for (_, token) in tokens(text, true) {
        match token {
            Token::Sign('{') => {
                let is_a_die =
                    before.trim_start_matches(|sign: char| sign.is_ascii_digit() || sign == 'x');
                brackets
                    .push(matches!(is_a_die, "d" | "w") || builtin(&before) == Some(Builtin::Deck));
            }
            Token::Sign('(') => brackets.push(false),
            Token::Sign(')' | '}') => drop(brackets.pop()),
            Token::Word(word)
                if brackets.last() == Some(&true) && word.starts_with(char::is_alphabetic) =>
            {
                symbols.push(word.to_lowercase());
            }
            _ => {}
        }
        before = if let Token::Word(word) = token { word.to_lowercase() } else { String::new() };
    }
    symbols
}

/// Returns the names of the functions of a `let`, given the text that follows that word.
pub(super) fn functions(text: &str) -> Vec<String> {
    let mut names = Vec::new();
    let (mut brackets, mut inner_lets) = (0_usize, 0_usize);
    let mut starts_a_definition = true;
    let mut tokens = tokens(text, true).map(|(_, token)| token).peekable();
    while let Some(token) = tokens.next() {
        match token {
            Token::Word(word) if starts_a_definition => {
                let is_a_function = tokens.peek() == Some(&Token::Sign('('));
                names.extend(is_a_function.then(|| word.to_lowercase()));
            }
            Token::Word(word) if brackets == 0 => match in_english(&word.to_lowercase()) {
                "let" => inner_lets += 1,
                "in" if inner_lets == 0 => break,
                "in" => inner_lets -= 1,
                _ => {}
            },
            Token::Sign('(' | '{') => brackets += 1,
            Token::Sign(')' | '}') if brackets == 0 => break,
            Token::Sign(')' | '}') => brackets -= 1,
            _ => {}
        }
        starts_a_definition = token == Token::Sign(',') && brackets == 0 && inner_lets == 0;
    }
    names
}
