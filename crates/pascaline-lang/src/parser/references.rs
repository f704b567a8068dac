//! `@{str}`, `@abilities.cha.mod` and `?{Bonus|2}`: values that a table keeps, and a constant gives.

use super::cursor::is_in_word;
use super::{Parsed, Parser};
use crate::Dialect;
use crate::diagnostics::{Error, ErrorKind, WarningKind};

/// Spaces, dots and bars all become `_`, so any of them matches any other.
fn normalized(name: &str) -> String {
    let normalized = |sign: char| if is_in_word(sign) { sign } else { '_' };
    name.trim().to_lowercase().chars().map(normalized).collect()
}

impl Parser<'_> {
    /// Reads the reference that comes next, if one does, and returns its value.
    pub(super) fn reference(&mut self) -> Parsed<Option<i64>> {
        let start = self.cursor.at;
        let rest = self.cursor.rest();
        let (name, default, length) = match (self.rules.dialect, rest.get(..2)) {
            (Dialect::Pascaline, _) => return Ok(None),
            (_, Some(opening @ ("@{" | "?{"))) => {
                let Some(end) = rest.find('}') else { return Ok(None) };
                let inside = &rest[2..end];
                let question = inside.split_once('|').filter(|_| opening == "?{");
                let (name, default) =
                    question.map_or((inside, None), |(name, default)| (name, Some(default)));
                (name, default.and_then(|default| default.trim().parse().ok()), end + 1)
            }
            _ if rest.starts_with('@') => {
                let end = rest[1..]
                    .find(|sign| !is_in_word(sign) && sign != '.')
                    .map_or(rest.len(), |end| end + 1);
                (&rest[1..end], None, end)
            }
            _ => return Ok(None),
        };
        self.cursor.at += length;
        let span = start..self.cursor.at;
        let wanted = normalized(name);
        let given = self.rules.constants.iter().rfind(|(known, _)| normalized(known) == wanted);
        match (given, default) {
            (Some(&(_, value)), _) => Ok(Some(value)),
            (None, Some(default)) => {
                self.warn(WarningKind::DefaultAnswer, span, None);
                Ok(Some(default))
            }
            (None, None) => Err(Error::new(ErrorKind::UnsetReference, span)),
        }
    }
}
