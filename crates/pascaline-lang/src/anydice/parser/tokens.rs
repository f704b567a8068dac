//! Cuts the text into tokens. It accepts the quotes, spaces and signs that a forum or a word
//! processor puts in.

use crate::Span;
use crate::anydice::{Error, ErrorKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Number(i64),
    Variable(&'a str),
    Word(&'a str),
    /// What is between the quotes, and where that starts.
    String(&'a str, usize),
    Sign(&'static str),
    End,
}

/// The longer signs come first, so that `<=` is not read as `<`.
const SIGNS: [&str; 26] = [
    "!=", "<=", ">=", "=", "<", ">", "+", "-", "*", "/", "^", "!", "#", "@", "&", "|", "(", ")",
    "[", "]", "{", "}", ",", ":", ".", "?",
];
const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];

fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}' | '\u{2060}')
}

pub fn is_capital(character: char) -> bool {
    character.is_ascii_uppercase() || character == '_'
}

/// Returns the text of a string, with plain spaces and line ends.
pub fn cleaned(text: &str) -> String {
    text.replace("\r\n", "\n").replace(['\u{a0}', '\u{202f}'], " ")
}

/// Returns the string that starts at `start` with the quote `opening`, and where it ends.
fn string(text: &str, start: usize, opening: char) -> Option<(Token<'_>, usize)> {
    let from = start + opening.len_utf8();
    let rest = &text[from..];
    let length = match opening {
        // Curly quotes inside straight ones are text, unless the line has no other end for it.
        '"' => {
            let line = &rest[..rest.find(['"', '\n']).unwrap_or(rest.len())];
            let is_closed = rest[line.len()..].starts_with('"');
            line.rfind(['“', '”']).filter(|_| !is_closed).or_else(|| rest.find('"'))?
        }
        '«' => rest.find('»')?,
        _ => rest.find(['"', '“', '”'])?,
    };
    let end = from + length + rest[length..].chars().next()?.len_utf8();
    let inside = &rest[..length];
    Some(match opening {
        '«' => (Token::String(inside.trim(), from + length - inside.trim_start().len()), end),
        _ => (Token::String(inside, from), end),
    })
}

/// Returns whether a string lacks its own end, and has run on to the start of the next one.
fn ends_at_an_opening(string: Token<'_>) -> bool {
    let Token::String(text, _) = string else { return false };
    let last_line = text.rsplit_once('\n').map_or("", |(_, line)| line.trim());
    last_line == "set" || (last_line.contains("output") && last_line.ends_with("named"))
}

/// Returns all the tokens. The last is [`Token::End`], placed just after the one before it.
pub fn tokens(text: &str) -> Result<Vec<(Token<'_>, Span)>, Error> {
    let mut tokens = Vec::<(Token<'_>, Span)>::new();
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let next = start + first.len_utf8();
        let run = |class: fn(char) -> bool| &rest[..rest.find(|c| !class(c)).unwrap_or(rest.len())];
        let (token, end) = match first {
            _ if is_blank(first) => {
                start = next;
                continue;
            }
            '\\' => {
                let length = text[next..].find('\\');
                start = next + length.ok_or_else(|| ErrorKind::OpenComment.at(start..next))? + 1;
                continue;
            }
            '0'..='9' => {
                let end = start + run(|c| c.is_ascii_digit()).len();
                let number = text[start..end].parse();
                (Token::Number(number.map_err(|_| ErrorKind::NumberTooLarge.at(start..end))?), end)
            }
            'a'..='z' => {
                let word = run(|c| c.is_ascii_lowercase());
                (Token::Word(word), start + word.len())
            }
            _ if is_capital(first) => {
                let name = run(is_capital);
                (Token::Variable(name), start + name.len())
            }
            _ if QUOTES.contains(&first) => {
                let string =
                    string(text, start, first).filter(|(token, _)| !ends_at_an_opening(*token));
                string.ok_or_else(|| ErrorKind::OpenString.at(start..next))?
            }
            '−' | '–' => (Token::Sign("-"), next),
            '×' => (Token::Sign("*"), next),
            _ => match SIGNS.iter().find(|sign| rest.starts_with(**sign)) {
                Some(sign) => (Token::Sign(sign), start + sign.len()),
                None => return Err(ErrorKind::UnknownCharacter.at(start..next)),
            },
        };
        tokens.push((token, start..end));
        start = end;
    }
    let end = tokens.last().map_or(0, |(_, span)| span.end);
    tokens.push((Token::End, end..end));
    Ok(tokens)
}
