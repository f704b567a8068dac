//! Reads characters in their plain lower-case forms, and keeps their places in the original text.

use crate::Dialect;
use crate::diagnostics::{Error, ErrorKind, Expected, Span};
use pascaline_dice::short_index;

/// Ten to this power is the last to fit in 64 bits.
const MOST_DECIMALS: usize = 18;
pub(super) const LINE_ENDS: [char; 2] = ['\n', '\r'];
const LONGEST_LABEL: usize = crate::Roll::LONGEST_LABEL;

pub(super) struct Cursor<'a> {
    text: &'a str,
    /// The offset of the next character.
    pub at: usize,
    /// In Roll20, `&{tracker}` and the like are blanks. In our notation, comments are.
    dialect: Dialect,
    /// The word at this place is skipped like a blank, since it has been read already.
    skipped: Option<Span>,
}

fn normalized(character: char) -> char {
    match character {
        '×' | '✕' | '∗' | '·' => '*',
        '−' | '–' | '‑' | '‐' => '-',
        '÷' => '/',
        '\u{feff}' | '\u{200b}' => ' ',
        _ if character.is_whitespace() => ' ',
        _ => character.to_lowercase().next().unwrap_or(character),
    }
}

pub(super) fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Returns the length of the label that starts the text, quotes included. A label stays on its
/// line, and a quote that a letter follows is an apostrophe.
pub(super) fn label_length(text: &str) -> Option<usize> {
    let mut signs = text.char_indices().take(LONGEST_LABEL + 2);
    let closers: &[char] = match signs.next()?.1 {
        '"' | '“' | '„' => &['"', '”', '“'],
        '\'' | '‘' => &['\'', '’'],
        '«' => &['»'],
        _ => return None,
    };
    let ends = signs
        .take_while(|&(_, sign)| !LINE_ENDS.contains(&sign))
        .filter(|(_, sign)| closers.contains(sign));
    ends.map(|(at, sign)| at + sign.len_utf8()).find(|&end| !text[end..].starts_with(is_in_word))
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a str, at: usize, dialect: Dialect, skipped: Option<Span>) -> Self {
        Self { text, at, dialect, skipped }
    }

    pub(super) fn text(&self, span: Span) -> &'a str {
        &self.text[span]
    }

    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub(super) fn ahead(&self) -> impl Iterator<Item = char> + use<'a> {
        self.text[self.at..].chars().map(normalized)
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.ahead().next()
    }

    pub(super) fn advance(&mut self) {
        self.at += self.text[self.at..].chars().next().map_or(0, char::len_utf8);
    }

    pub(super) fn sees(&self, text: &str) -> bool {
        self.ahead().take(text.chars().count()).eq(text.chars())
    }

    /// Takes `text` if it comes next, with no space before it.
    pub(super) fn take(&mut self, text: &str) -> bool {
        let seen = self.sees(text);
        if seen {
            text.chars().for_each(|_| self.advance());
        }
        seen
    }

    pub(super) fn take_while(&mut self, test: impl Fn(char) -> bool) -> String {
        let taken: String = self.ahead().take_while(|&character| test(character)).collect();
        taken.chars().for_each(|_| self.advance());
        taken
    }

    /// Skips a label such as `[fire]`, if one comes next and is closed.
    pub(super) fn skip_label(&mut self) -> bool {
        let is_label = self.sees("[") && !self.sees("[[");
        let length = is_label.then(|| self.text[self.at..].find(']')).flatten();
        self.at += length.map_or(0, |length| length + 1);
        length.is_some()
    }

    fn skip_what_was_read(&mut self) -> bool {
        let rest = self.rest();
        let aside = match self.dialect {
            Dialect::Roll20 if rest.starts_with("&{") => rest.find('}').map(|end| end + 1),
            Dialect::Pascaline if rest.starts_with('#') => {
                Some(rest.find(LINE_ENDS).unwrap_or(rest.len()))
            }
            _ => None,
        };
        let word = self.skipped.as_ref().filter(|word| word.start == self.at);
        let length = aside.or(word.map(Span::len));
        self.at += length.unwrap_or(0);
        length.is_some()
    }

    pub(super) fn skip_blanks(&mut self) {
        while self.take(" ") || self.skip_label() || self.skip_what_was_read() {}
    }

    /// Runs `read` after any blanks, and comes back if it finds nothing.
    pub(super) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.at;
        self.skip_blanks();
        let found = read(self);
        if found.is_none() {
            self.at = start;
        }
        found
    }

    /// Takes a symbol, or a whole word, after any blanks.
    pub(super) fn token(&mut self, text: &str) -> bool {
        let runs_on =
            |cursor: &Self| text.ends_with(is_in_word) && cursor.peek().is_some_and(is_in_word);
        self.attempt(|cursor| (cursor.take(text) && !runs_on(cursor)).then_some(())).is_some()
    }

    pub(super) fn expect(&mut self, text: &'static str) -> Result<(), Error> {
        let end = self.at;
        if self.token(text) {
            return Ok(());
        }
        let error = self.expected(Expected::Text(text));
        Err(match text {
            ")" | "}" | "]]" if error.span.is_empty() => {
                Error { span: end..end, ..error }.suggest(text)
            }
            ")" | "}" | "," if self.text(error.span.clone()) == ";" => error.suggest(","),
            _ => error,
        })
    }

    /// Returns an error that points at the next word or symbol.
    pub(super) fn expected(&mut self, expected: Expected) -> Error {
        self.skip_blanks();
        let start = self.at;
        if self.take_while(is_in_word).is_empty() {
            self.advance();
        }
        let error = Error::new(ErrorKind::Expected(expected), start..self.at);
        Error { is_at_the_end: start == self.text.len(), ..error }
    }

    pub(super) fn sees_digit(&self) -> bool {
        self.peek().is_some_and(|character| character.is_ascii_digit())
    }

    /// Reads a number with a decimal point, if one comes next. Returns its digits, and how many of
    /// them follow the point.
    pub(super) fn decimal(&mut self) -> Result<Option<(i64, u32)>, Error> {
        let start = self.at;
        let whole = self.take_while(|character| character.is_ascii_digit());
        if !(self.take(".") && self.sees_digit()) {
            self.at = start;
            return Ok(None);
        }
        let part = self.take_while(|character| character.is_ascii_digit());
        let digits = format!("{whole}{part}").parse().ok().filter(|_| part.len() <= MOST_DECIMALS);
        let digits = digits.ok_or(Error::new(ErrorKind::NumberTooLarge, start..self.at))?;
        Ok(Some((digits, short_index(part.len()))))
    }

    /// Reads a whole number, which may have a minus sign if `signed`.
    pub(super) fn number(&mut self, signed: bool) -> Result<i64, Error> {
        let start = self.at;
        let sign = if signed && self.take("-") { "-" } else { "" };
        if !self.sees_digit() {
            return Err(self.expected(Expected::Number));
        }
        let digits = self.take_while(|character| character.is_ascii_digit());
        if self.sees(".") && self.ahead().nth(1).is_some_and(|next| next.is_ascii_digit()) {
            self.advance();
            self.take_while(|character| character.is_ascii_digit());
            return Err(Error::new(ErrorKind::NotWhole, start..self.at));
        }
        format!("{sign}{digits}")
            .parse()
            .map_err(|_| Error::new(ErrorKind::NumberTooLarge, start..self.at))
    }
}
