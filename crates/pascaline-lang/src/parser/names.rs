//! Names: giving them, and finding them again.

use super::cursor::is_in_word;
use super::terms::into_pool;
use super::{Parsed, Parser};
use crate::diagnostics::{Error, ErrorKind, Expected, Span};
use crate::exact;
use crate::syntax::{Kind, Name, Named, Pool, Reading, Source};

const KEYWORDS: [&str; 8] = ["let", "in", "if", "then", "else", "and", "or", "not"];
pub(super) const FUNCTIONS: [&str; 9] =
    ["abs", "min", "max", "floor", "ceil", "round", "repeat", "matching", "straight"];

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
    /// Reads what follows `let`.
    pub(super) fn binding(&mut self) -> Parsed<Kind> {
        self.cursor.skip_blanks();
        let start = self.cursor.at;
        let text = self.cursor.take_while(is_in_word);
        if text.is_empty() {
            return Err(self.cursor.expected(Expected::Name));
        }
        if !is_free_name(&text) {
            return Err(Error::new(ErrorKind::ReservedName, start..self.cursor.at));
        }
        self.cursor.expect("=")?;
        let named = into_pool(self.whole_number()?)
            .map_or_else(|number| Named::Number(*number), Named::Pool);
        self.cursor.expect("in")?;
        let name = Name { text: text.clone(), level: self.scope.len() };
        self.scope.push((text, matches!(named, Named::Pool(_))));
        let body = self.whole_number()?;
        self.scope.pop();
        Ok(Kind::Let(name, Box::new(named), Box::new(body)))
    }

    pub(super) fn look_up(&self, text: &str, span: &Span) -> Option<Kind> {
        let Some(level) = self.scope.iter().rposition(|(name, _)| name == text) else {
            return self
                .rules
                .constants
                .iter()
                .rfind(|(name, _)| name == text)
                .map(|&(_, value)| Kind::Number(value));
        };
        let name = Name { text: text.to_owned(), level };
        Some(if self.scope[level].1 {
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
        let error = Error::new(ErrorKind::UnknownName, span);
        let known = || {
            self.scope
                .iter()
                .map(|(name, _)| &**name)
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
        let nearest = known()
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

    /// Reads a number in brackets, such as `(n)`, which must not depend on any roll.
    pub(super) fn constant(&mut self) -> Parsed<i64> {
        let inside = self.bracketed()?;
        let number = exact::constant(&inside).as_ref().and_then(exact::whole);
        number.ok_or(Error::new(ErrorKind::Expected(Expected::Number), inside.span))
    }
}
