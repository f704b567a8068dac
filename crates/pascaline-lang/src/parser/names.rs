//! Names: giving them, and finding them again.

use super::cursor::is_in_word;
use super::words::{self, BUILTINS, FUNCTIONS, KEYWORDS};
use super::{Parsed, Parser};
use crate::diagnostics::{Error, ErrorKind, Expected, Span};
use crate::exact;
use crate::syntax::{Kind, Name, Pool, Reading, Source};

/// Returns whether a word in lower case starts a dice term, as `d6`, `df` and `dfkh1` do.
pub(super) fn is_dice(word: &str) -> bool {
    let rest = word.strip_prefix(['d', 'w']);
    let is_fudge = |rest: &str| {
        rest.strip_prefix('f').is_some_and(|modifiers| {
            modifiers.is_empty() || modifiers.starts_with(['k', 'd', 'r', 'c', 'm', 'f'])
        })
    };
    rest.is_some_and(|rest| rest.starts_with(|next: char| next.is_ascii_digit()) || is_fudge(rest))
}

pub(crate) fn is_free_name(name: &str) -> bool {
    let name = name.to_lowercase();
    let is_word = name.starts_with(|first: char| first.is_alphabetic() || first == '_')
        && name.chars().all(is_in_word);
    is_word && !is_dice(&name) && !KEYWORDS.contains(&&*name) && !FUNCTIONS.contains(&&*name)
}

impl Parser<'_> {
    /// Puts a name in force. `holds_dice` says that it is sure to be a pool.
    pub(super) fn give(&mut self, text: String, may_be_a_pool: bool, holds_dice: bool) -> Name {
        let name = Name { text, level: self.scope.len(), id: self.names_given, may_be_a_pool };
        self.names_given += 1;
        self.scope.push((name.clone(), holds_dice));
        name
    }

    pub(super) fn function_named(&self, text: &str) -> Option<usize> {
        self.callable.iter().copied().rfind(|&function| self.functions[function].name == text)
    }

    /// Returns whether the user has given this word a meaning, which hides the notation's own.
    pub(super) fn is_a_name(&self, text: &str) -> bool {
        self.look_up(text, &(0..0)).is_some()
            || self.function_named(text).is_some()
            || self.symbols.contains(text)
    }

    /// Takes one of the notation's words, in either language. It is where no name could be.
    pub(super) fn word_token(&mut self, word: &str) -> bool {
        if !self.is_ours() {
            return KEYWORDS.contains(&word) && self.cursor.token(word);
        }
        self.cursor.token(word) || words::in_french(word).iter().any(|word| self.cursor.token(word))
    }

    /// Takes `let` or `not`, unless the French word there is a name.
    pub(super) fn leading_word(&mut self, word: &str) -> bool {
        let start = self.cursor.at;
        let is_there = self.word_token(word);
        let written = self.cursor.text(start..self.cursor.at).to_lowercase();
        if is_there && written != word && self.is_a_name(&written) {
            self.cursor.at = start;
        }
        self.cursor.at > start
    }

    pub(super) fn expect_word(&mut self, word: &'static str) -> Parsed<()> {
        if self.word_token(word) { Ok(()) } else { self.cursor.expect(word) }
    }

    pub(super) fn look_up(&self, text: &str, span: &Span) -> Option<Kind> {
        let Some((name, holds_dice)) = self.scope.iter().rfind(|(name, _)| name.text == text)
        else {
            return self
                .rules
                .constants
                .iter()
                .rfind(|(name, _)| name == text)
                .map(|&(_, value)| Kind::Number(value));
        };
        let name = name.clone();
        Some(if *holds_dice {
            Kind::Read(
                Box::new(Pool {
                    source: Source::Name(name),
                    steps: Vec::new(),
                    span: span.clone(),
                }),
                Reading::Sum,
            )
        } else {
            Kind::Name(name)
        })
    }

    pub(super) fn unknown_name(&self, text: &str, span: Span) -> Error {
        if KEYWORDS.contains(&text) {
            return Error::new(ErrorKind::Expected(Expected::Value), span);
        }
        let kind =
            if self.symbols.is_empty() { ErrorKind::UnknownName } else { ErrorKind::UnknownSymbol };
        let error = Error::new(kind, span);
        let known = || {
            self.scope
                .iter()
                .map(|(name, _)| &*name.text)
                .chain(self.rules.constants.iter().map(|(name, _)| &**name))
        };
        // The text may be `nd6` written for `(n)d6`, or `pkh1` for `{p}kh1`.
        for (name, rest) in known().filter_map(|name| Some((name, text.strip_prefix(name)?))) {
            if is_dice(rest) {
                return error.suggest(format!("({name}){rest}"));
            } else if ["kh", "kl", "dh", "dl", "cs"]
                .iter()
                .any(|modifier| rest.starts_with(modifier))
            {
                return error.suggest(format!("{{{name}}}{rest}"));
            }
        }
        if let Some(sides) =
            text.strip_prefix('d').filter(|&sides| known().any(|name| name == sides))
        {
            return error.suggest(format!("d({sides})"));
        }
        let is_called = self.cursor.sees("(") || self.cursor.sees("{");
        let builtins =
            BUILTINS.iter().map(|&(name, _)| name).filter(|_| is_called && self.is_ours());
        let nearest = known()
            .chain(self.callable.iter().map(|&function| &*self.functions[function].name))
            .chain(self.symbols.iter().map(String::as_str))
            .chain(builtins.flat_map(|name| words::in_french(name).iter().copied().chain([name])))
            .chain(FUNCTIONS)
            .chain(["let"])
            .map(|name| (strsim::osa_distance(text, name), name))
            .min();
        match nearest
            .filter(|&(distance, _)| distance <= text.len().div_ceil(4) && distance < text.len())
        {
            Some((_, name)) => error.suggest(name),
            None => error,
        }
    }

    /// Reads a number in brackets, such as `(n)`. In our notation it may depend on a roll, and then
    /// it is left in `rolled` while 1 holds its place.
    pub(super) fn bracketed_number(&mut self) -> Parsed<i64> {
        let inside = self.outside_a_chance(Self::bracketed)?;
        match exact::constant(&inside).as_ref().and_then(exact::whole) {
            Some(number) => Ok(number),
            None if self.is_ours() => {
                self.rolled = Some(inside);
                Ok(1)
            }
            None => Err(Error::new(ErrorKind::Expected(Expected::Number), inside.span)),
        }
    }
}
