//! The condition of a modifier, such as the `>=8` of `cs>=8`.

use super::operators::comparison;
use super::{Parsed, Parser};
use crate::Dialect;
use crate::diagnostics::{Error, ErrorKind, Expected};
use crate::syntax::{Condition, Test};
use pascaline_dice::Comparison;

impl Parser<'_> {
    /// The condition of a modifier that starts at `start`; `usual` if none is written.
    pub(super) fn condition(&mut self, start: usize, usual: Option<Test>) -> Parsed<Condition> {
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
        let as_comparison = operator
            .zip(number)
            .filter(|_| usual.is_some())
            .map(|((symbol, _), number)| format!("{bare} {symbol} {number}"));
        Ok(Condition { test, span: start..self.cursor.at, as_comparison })
    }

    /// `cs >= 8` and `!>= 5` have a space too many, or one too few.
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
            return error.mend(format!("({word})"));
        }
        self.cursor.at = at;
        let symbol = symbol.or_else(|| self.cursor.attempt(comparison).map(|(symbol, _)| symbol));
        let Some(number) = self.cursor.attempt(|cursor| cursor.number(true).ok()) else {
            return self.cursor.expected(Expected::Number);
        };
        let symbol = symbol.unwrap_or(if number < 0 { "=" } else { "" });
        let error = Error::new(ErrorKind::Expected(Expected::Number), start..self.cursor.at)
            .mend(format!("{symbol}{number}"));
        if may_be_bare { error.mend(format!(" {symbol} {number}")) } else { error }
    }
}
