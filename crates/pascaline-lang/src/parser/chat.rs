//! What surrounds a roll in a chat: its name, its command, the prose around it and its comment.

use super::cursor::{LINE_ENDS, is_in_word};
use super::names::is_dice;
use super::outline::{self, Token};
use super::words::{FUNCTIONS, in_english};
use crate::diagnostics::{Error, ErrorKind, Span};
use crate::{Dialect, Rules};

const ROLL20_COMMANDS: &[&str] = &["/r", "/roll", "/gr", "/gmr", "/gmroll", "/sr", "/ssr"];
const FOUNDRY_COMMANDS: &[&str] = &[
    "/r",
    "/roll",
    "/gr",
    "/gmr",
    "/gmroll",
    "/br",
    "/broll",
    "/blindr",
    "/blindroll",
    "/sr",
    "/sroll",
    "/selfr",
    "/selfroll",
    "/pr",
    "/proll",
    "/publicr",
    "/publicroll",
];
const AVRAE_COMMANDS: &[&str] = &["!r", "!roll"];
/// If a message has several inline rolls, at most this many are suggested.
const MOST_OFFERED: usize = 4;

/// Returns the length of the command that starts the text, with the spaces before it.
pub(super) fn command_length(text: &str, dialect: Dialect) -> Option<usize> {
    let commands = match dialect {
        Dialect::Pascaline => &[],
        Dialect::Roll20 => ROLL20_COMMANDS,
        Dialect::Foundry => FOUNDRY_COMMANDS,
        Dialect::Avrae => AVRAE_COMMANDS,
    };
    let start = text.trim_start();
    let rest = start.get(1..)?.trim_start_matches(is_in_word);
    let word = &start[..start.len() - rest.len()];
    commands
        .iter()
        .any(|command| command.eq_ignore_ascii_case(word))
        .then_some(text.len() - rest.len())
}

/// Returns the words of a text in lower case, each without the count that may start it.
fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|sign: char| !is_in_word(sign) && sign != '%');
    let words = words.map(|word| word.trim_start_matches(|first: char| first.is_ascii_digit()));
    words.filter(|word| !word.is_empty()).map(str::to_lowercase)
}

fn is_a_die(word: &str) -> bool {
    is_dice(word) || matches!(word, "d" | "d%" | "dc")
}

pub(super) fn has_dice(text: &str) -> bool {
    words(text).any(|word| is_a_die(&word) && word.len() > 1)
        || text.contains("d{")
        || text.contains("d(")
}

/// Returns whether the text starts with dice. Numbers, signs, brackets and functions may come
/// before them, but no other word.
pub(super) fn starts_with_dice(text: &str) -> bool {
    let is_a_reference = text.trim_start_matches([' ', '(', '[', '{']).starts_with(['@', '?']);
    let mut words = words(text).skip_while(|word| FUNCTIONS.contains(&word.as_str()));
    has_dice(text) && (is_a_reference || words.next().is_some_and(|word| is_a_die(&word)))
}

/// Returns the offsets of `sign` that are not among listed faces or in a label.
fn outside_brackets(text: &str, sign: char, dialect: Dialect) -> impl Iterator<Item = usize> {
    let last_label_end = text.rfind(']');
    let mut depth = 0_usize;
    let signs = outline::tokens(text, false).flat_map(move |(start, token)| {
        let signs = match token {
            Token::Sign(sign) => &text[start..start + sign.len_utf8()],
            Token::Label(quoted) if dialect != Dialect::Pascaline => quoted,
            _ => "",
        };
        signs.char_indices().map(move |(at, sign)| (start + at, sign))
    });
    let outside = signs.filter(move |&(at, character)| {
        match character {
            '[' if last_label_end < Some(at) => {}
            '{' | '[' => depth += 1,
            '}' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        character == sign && depth == 0
    });
    outside.map(|(at, _)| at)
}

/// Returns whether the text before a `#` is a roll or the start of one, and so is no name.
fn is_a_roll(text: &str) -> bool {
    let is_a_definition =
        || words(text).next().is_some_and(|word| in_english(&word) == "let") && text.contains('=');
    let is_a_call = || text.trim_end().ends_with(')') && !text.contains(" (") && text.contains('(');
    let is_read = || super::roll(text, &[], 0..text.len(), &Rules::default()).is_ok();
    is_a_definition() || is_a_call() || is_read()
}

/// Returns where a `#` comment starts. In `Sword #2: 1d8` no roll comes before it, so it is part of
/// a name.
pub(super) fn comment_start(text: &str, dialect: Dialect) -> Option<usize> {
    let colons: Vec<_> = outside_brackets(text, ':', dialect).collect();
    let mut after_the_last = 0;
    outside_brackets(text, '#', dialect).find(|&at| {
        let earlier = colons.partition_point(|&colon| colon < at);
        let start = colons[..earlier].last().map_or(0, |colon| colon + 1);
        let start = start.max(std::mem::replace(&mut after_the_last, at + 1));
        let (before, is_a_number) =
            (&text[start..at], text[at + 1..].starts_with(char::is_numeric));
        earlier == colons.len()
            || has_dice(before)
            || (dialect == Dialect::Pascaline && !is_a_number && is_a_roll(before))
    })
}

/// Returns the name before the colon, if there is one, and the rest. In a dialect, a colon that
/// comes after a command or after dice belongs to the comment.
pub(crate) fn split_name(text: &str, dialect: Dialect) -> (Option<&str>, &str) {
    let mut start = 0;
    let first_line = text.trim_start().find(LINE_ENDS).filter(|_| dialect == Dialect::Pascaline);
    let line =
        &text[..first_line.map_or(text.len(), |end| text.len() - text.trim_start().len() + end)];
    let before_the_comment = &line[..comment_start(line, dialect).unwrap_or(line.len())];
    let of_the_name = outside_brackets(before_the_comment, ':', dialect).take_while(|&colon| {
        let part = &text[std::mem::replace(&mut start, colon + 1)..colon];
        let is_a_roll = || {
            command_length(part, dialect).is_some() || starts_with_dice(part) || part.contains("[[")
        };
        dialect == Dialect::Pascaline || !is_a_roll()
    });
    of_the_name.last().map_or((None, text), |colon| {
        (Some(text[..colon].trim()).filter(|name| !name.is_empty()), &text[colon + 1..])
    })
}

/// Returns the insides of the outermost `[[ ]]`, from `start` on.
fn inline_rolls(text: &str, mut start: usize) -> Vec<Span> {
    let mut rolls = Vec::new();
    while let Some(open) = text[start..].find("[[").map(|at| start + at) {
        let mut depth = 0;
        let close = text[open..].find(|sign| {
            depth += i32::from(sign == '[') - i32::from(sign == ']');
            depth == 0
        });
        let Some(close) = close.map(|at| open + at).filter(|&close| text[..close].ends_with(']'))
        else {
            break;
        };
        rolls.push(open + 2..close - 1);
        start = close + 1;
    }
    rolls
}

/// Finds the one inline roll of a message that is prose. The result is `None` if the message is
/// itself a roll, in which Roll20 takes `[[ ]]` for brackets.
pub(super) fn inline_roll(
    text: &str,
    start: usize,
    dialect: Dialect,
) -> Result<Option<Span>, Error> {
    let message = &text[start..];
    if dialect == Dialect::Pascaline || command_length(message, dialect).is_some() {
        return Ok(None);
    }
    let rolls = inline_rolls(text, start);
    let Some(first) = rolls.first() else { return Ok(None) };
    let before = &text[start..first.start - 2];
    let after = &text[first.end + 2..];
    let is_a_word = |word: &String| !is_a_die(word) && !FUNCTIONS.contains(&word.as_str());
    let opens_with_prose = !before.trim_start().starts_with(['@', '?'])
        && words(before).next().is_some_and(|word| is_a_word(&word));
    let goes_on = after.starts_with(char::is_alphanumeric)
        || after.trim_start().starts_with(|sign| "+-*/%<>=".contains(sign));
    if !opens_with_prose && (goes_on || !before.trim().is_empty()) {
        return Ok(None);
    }
    if let [only] = &rolls[..] {
        return Ok(Some(only.clone()));
    }
    let error = Error::new(ErrorKind::SeveralRolls, start..text.len());
    Err(rolls.into_iter().take(MOST_OFFERED).fold(error, |error, roll| error.suggest(&text[roll])))
}

/// Finds avrae's `adv` or `dis`, as a word of its own.
pub(super) fn advantage_word(text: &str, start: usize) -> Option<Span> {
    let mut at = start;
    text[start..].split_inclusive(char::is_whitespace).find_map(|piece| {
        at += piece.len();
        matches!(piece.trim_end(), "adv" | "dis").then(|| at - piece.len()..at - piece.len() + 3)
    })
}
