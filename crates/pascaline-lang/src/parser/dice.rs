//! A dice term, up to its modifiers.

use super::cursor::is_in_word;
use super::names::is_dice;
use super::{Parsed, Parser};
use crate::diagnostics::{Error, ErrorKind, Expected};
use crate::syntax::{Expression, Kind, Sides, Source};

impl Parser<'_> {
    /// Whether `d` and its sides come next.
    pub(super) fn sees_dice(&self) -> bool {
        let start: Vec<char> = self.cursor.ahead().take(3).collect();
        let word: String =
            start.iter().copied().take_while(|&character| is_in_word(character)).collect();
        is_dice(&word) || matches!(start[..], ['d' | 'w', '%' | '(' | '{', ..] | ['d', '[', '['])
    }

    pub(super) fn dice(&mut self, count: Expression) -> Parsed {
        let start = count.span.start;
        self.cursor.advance();
        let after_d = self.cursor.at;
        let sides = if self.cursor.take("%") {
            Sides::UpTo(Expression::new(Kind::Number(100), after_d..self.cursor.at))
        } else if self.cursor.take("f") {
            Sides::Fudge
        } else if self.cursor.take("{") {
            self.listed_faces()?
        } else {
            Sides::UpTo(self.count()?.ok_or_else(|| self.missing_sides())?)
        };
        self.modified(Source::Dice(count, sides, Vec::new()), start)
    }

    /// Just after a `d`.
    pub(super) fn missing_sides(&mut self) -> Error {
        let start = self.cursor.at;
        let spaced = self.cursor.attempt(|cursor| cursor.number(false).ok());
        let word = self.cursor.take_while(is_in_word);
        let error = Error::new(ErrorKind::Expected(Expected::Sides), start..self.cursor.at);
        match spaced {
            Some(sides) => error.mend(format!("{sides}{word}")),
            None if self.look_up(&word, &error.span).is_some() => error.mend(format!("({word})")),
            None if self.cursor.sees("-") && word.is_empty() => error,
            None => error.mend("6"),
        }
    }

    /// After `d{`.
    fn listed_faces(&mut self) -> Parsed<Sides> {
        let mut faces = Vec::new();
        loop {
            self.cursor.skip_blanks();
            let start = self.cursor.at;
            let first = self.face_number(true)?;
            let last = if self.cursor.token("..") { self.face_number(true)? } else { first };
            if last < first {
                return Err(Error::new(ErrorKind::BackwardsRange, start..self.cursor.at)
                    .mend(format!("{last}..{first}")));
            }
            let weight = if self.cursor.token(":") { self.face_number(false)? } else { 1 };
            faces.push((first..=last, weight.unsigned_abs()));
            if !self.cursor.token(",") {
                return self.cursor.expect("}").map(|()| Sides::Listed(faces));
            }
        }
    }

    fn face_number(&mut self, signed: bool) -> Parsed<i64> {
        self.cursor.skip_blanks();
        self.cursor.take("+");
        self.modifier_number(signed)?.ok_or_else(|| self.cursor.expected(Expected::Number))
    }

    /// A number as modifiers and faces take it: digits, or a constant in brackets.
    pub(super) fn modifier_number(&mut self, signed: bool) -> Parsed<Option<i64>> {
        let start = self.cursor.at;
        if self.cursor.sees("(") {
            let number = self.constant()?;
            let negative = Error::new(
                ErrorKind::Engine(pascaline_dice::Error::NegativeCount),
                start..self.cursor.at,
            );
            return if signed || number >= 0 { Ok(Some(number)) } else { Err(negative) };
        }
        (self.cursor.sees_digit() || (signed && self.cursor.sees("-")))
            .then(|| self.cursor.number(signed))
            .transpose()
    }
}
