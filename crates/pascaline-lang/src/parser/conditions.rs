//! The condition of a modifier, such as the `>=8` of `cs>=8`.

use super::operators::comparison;
use super::{Parsed, Parser};
use crate::Dialect;
use crate::diagnostics::{Error, ErrorKind, Expected};
use crate::syntax::{Condition, Test};
use pascaline_dice::Comparison;

impl Parser<'_> {
    /// Reads the condition of a modifier that starts at `start`. If none is written, the test is
    /// `usual`.
    pub(super) fn condition(&mut self, start: usize, usual: Option<Test>) -> Parsed<Condition> {
        if let Some(test) = self.in_square_brackets(Self::bare_test)? {
            return Ok(Condition { test, span: start..self.cursor.at, as_comparison: None });
        }
        let middle = self.cursor.at;
        let follows_comparison =
            ["==", "!=", "≠", "<>"].iter().any(|symbol| self.cursor.sees(symbol))
                && usual.is_some();
        let operator = if follows_comparison { None } else { comparison(&mut self.cursor) };
        let number = self.modifier_number(operator.is_some())?;
        let test = match (operator, number, usual) {
            (Some((_, Comparison::Less)), Some(number), _)
                if self.rules.dialect == Dialect::Roll20 =>
            {
                Test::Is(Comparison::AtMost, number)
            }
            (Some((_, Comparison::Greater)), Some(number), _)
                if self.rules.dialect == Dialect::Roll20 =>
            {
                Test::Is(Comparison::AtLeast, number)
            }
            (_, Some(number), _) => {
                Test::Is(operator.map_or(Comparison::Equal, |(_, comparison)| comparison), number)
            }
            (None, None, Some(usual)) => usual,
            _ => {
                return Err(self.missing_condition(
                    middle,
                    operator.map(|(symbol, _)| symbol),
                    usual.is_some(),
                ));
            }
        };
        let bare = self.cursor.text(start..middle);
        // A wargame writes "3 or more" as `3+`.
        let is_or_more = self.cursor.sees("+")
            && self
                .cursor
                .ahead()
                .skip(1)
                .find(|&next| next != ' ')
                .is_none_or(|next| ")},".contains(next));
        if let (None, Some(number), true) = (operator, number, is_or_more) {
            let symbol = if self.rules.dialect == Dialect::Roll20 { ">" } else { ">=" };
            self.cursor.advance();
            let error = Error::new(ErrorKind::Expected(Expected::Value), middle..self.cursor.at);
            return Err(error.suggest(format!("{symbol}{number}")));
        }
        let as_comparison = operator
            .zip(number)
            .filter(|_| usual.is_some())
            .map(|((symbol, _), number)| format!("{bare} {symbol} {number}"));
        Ok(Condition { test, span: start..self.cursor.at, as_comparison })
    }

    /// Reads a modifier's optional condition, if one is written.
    pub(super) fn any_condition(&mut self, start: usize) -> Parsed<Option<Condition>> {
        let is_written = self
            .cursor
            .peek()
            .is_some_and(|next| next.is_ascii_digit() || "<>=≤≥(@".contains(next));
        is_written.then(|| self.condition(start, None)).transpose()
    }

    fn bare_test(&mut self) -> Parsed<Test> {
        let comparison =
            comparison(&mut self.cursor).map_or(Comparison::Equal, |(_, comparison)| comparison);
        self.cursor.skip_blanks();
        Ok(Test::Is(comparison, self.cursor.number(true)?))
    }

    /// In our notation, square brackets after a modifier hold its number if they start as one does.
    pub(super) fn in_square_brackets<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<Option<T>> {
        let first = || self.cursor.ahead().skip(1).find(|&sign| sign != ' ');
        let is_a_number =
            || first().is_some_and(|first| first.is_ascii_digit() || "<>=≤≥".contains(first));
        let has_words =
            || self.cursor.ahead().take_while(|&sign| sign != ']').any(char::is_alphabetic);
        if self.rules.dialect != Dialect::Pascaline
            || !self.cursor.sees("[")
            || !is_a_number()
            || has_words()
        {
            return Ok(None);
        }
        self.bracketed_numbers.insert(self.cursor.at);
        self.cursor.advance();
        self.cursor.skip_blanks();
        let inside = read(self)?;
        self.cursor.expect("]")?;
        Ok(Some(inside))
    }

    /// Returns the error for a condition that has no number. `cs >= 8` and `!>= 5` have a space too
    /// many, or one too few, so it suggests each reading.
    fn missing_condition(
        &mut self,
        start: usize,
        symbol: Option<&str>,
        may_be_bare: bool,
    ) -> Error {
        let at = self.cursor.at;
        let word = self.cursor.take_while(super::cursor::is_in_word);
        if self.rules.constants.iter().any(|(name, _)| *name == word) {
            let error = Error::new(ErrorKind::Expected(Expected::Number), at..self.cursor.at);
            return error.suggest(format!("({word})"));
        }
        self.cursor.at = at;
        let symbol = symbol.or_else(|| self.cursor.attempt(comparison).map(|(symbol, _)| symbol));
        let Some(number) = self.cursor.attempt(|cursor| cursor.number(true).ok()) else {
            return self.cursor.expected(Expected::Number);
        };
        let symbol = symbol.unwrap_or(if number < 0 { "=" } else { "" });
        let error = Error::new(ErrorKind::Expected(Expected::Number), start..self.cursor.at)
            .suggest(format!("{symbol}{number}"));
        if may_be_bare { error.suggest(format!(" {symbol} {number}")) } else { error }
    }
}
