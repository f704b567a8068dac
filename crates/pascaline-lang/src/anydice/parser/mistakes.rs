//! Guesses what was meant where the text cannot be read.

use super::Parser;
use super::tokens::Token;
use crate::Span;
use crate::anydice::diagnostics::nearest;
use crate::anydice::{Error, ErrorKind, Expected};

const KEYWORDS: [&str; 10] =
    ["output", "named", "function", "result", "loop", "over", "if", "else", "set", "to"];

impl Parser<'_> {
    /// Returns the error for a token that does not belong here.
    pub(super) fn unexpected(&self, expected: Expected) -> Box<Error> {
        let (span, suggestion) = self.likely_mistake(expected).unzip();
        let error = ErrorKind::Expected(expected).at(span.unwrap_or_else(|| self.span()));
        Box::new(Error { mend: suggestion, ..error })
    }

    /// Returns the error for a missing value. A word is taken for a mistyped variable only if the
    /// program has one of that name.
    pub(super) fn no_value(&self) -> Box<Error> {
        let error = self.unexpected(Expected::Value);
        let (Token::Word(word), Some(suggestion)) = (self.token(), &error.mend) else {
            return error;
        };
        let is_named = |pair: &[(Token<'_>, Span)]| {
            pair[0].0 == Token::Variable(suggestion)
                || (pair[0].0, pair[1].0) == (Token::Word(word), Token::Sign(":"))
        };
        let is_a_mistake = suggestion.len() != word.len() || self.tokens.windows(2).any(is_named);
        if is_a_mistake { error } else { ErrorKind::BareWord.at(self.span()).into() }
    }

    /// Returns whether what comes next can only follow a whole expression.
    pub(super) fn is_past_an_expression(&self) -> bool {
        match self.token() {
            Token::Word(word) => KEYWORDS.contains(&word),
            Token::Variable(_) => self.next_token() == Token::Sign(":"),
            token => matches!(token, Token::End | Token::Sign("]" | ")")),
        }
    }

    /// Blames an unclosed bracket for a later error, if there is one, since it makes nonsense of
    /// all that follows it.
    pub(super) fn root_cause(&self, error: Error) -> Error {
        let is_a_symptom = matches!(error.kind, ErrorKind::Expected(_) | ErrorKind::BareWord);
        match self.open_bracket() {
            Some(opening) if is_a_symptom && opening.end <= error.span.start => {
                ErrorKind::OpenBracket.at(opening)
            }
            _ => error,
        }
    }

    /// Returns the first round or square bracket that is found to lack its partner.
    fn open_bracket(&self) -> Option<Span> {
        let mut open: Vec<(&str, &Span)> = Vec::new();
        for (token, span) in &self.tokens {
            match *token {
                Token::Sign("(") => open.push((")", span)),
                Token::Sign("[") => open.push(("]", span)),
                Token::Sign(closer @ (")" | "]")) => {
                    let (wanted, opening) = open.pop()?;
                    if wanted != closer {
                        return Some(opening.clone());
                    }
                }
                _ => {}
            }
        }
        open.first().map(|(_, opening)| (*opening).clone())
    }

    /// Returns the error for a token that starts no statement.
    pub(super) fn no_statement(&mut self) -> Box<Error> {
        let error = self.unexpected(Expected::Statement);
        let first = self.token();
        match self.expression() {
            _ if error.mend.is_some() => error,
            Ok(_) if self.token() == Token::Sign(":") => error,
            Ok(expression) => {
                let text = &self.text[expression.span.clone()];
                let opening = if self.is_in_function { "result:" } else { "output" };
                let assignment = match first {
                    Token::Variable(name) => {
                        let value = text[name.len()..].trim_start();
                        value.strip_prefix('=').map(|value| format!("{name}:{value}"))
                    }
                    _ => None,
                };
                let suggestion = assignment.or_else(|| Some(format!("{opening} {text}")));
                Box::new(Error {
                    mend: suggestion,
                    ..ErrorKind::LoneExpression.at(expression.span)
                })
            }
            Err(_) => error,
        }
    }

    /// Returns a piece of text around this token, and what could replace it.
    fn likely_mistake(&self, expected: Expected) -> Option<(Span, String)> {
        let Span { start, end } = self.span();
        let (before, after) = self.text.split_at(start);
        let is_letter = |character: char| character.is_ascii_alphabetic() || character == '_';
        let span = before.trim_end_matches(is_letter).len()
            ..self.text.len() - after.trim_start_matches(is_letter).len();
        let word = &self.text[span.clone()];
        let small = word.to_ascii_lowercase();
        let is_assigned = self.text[span.end..].trim_start().starts_with(':');
        let keyword = nearest(&small, KEYWORDS.map(|keyword| (keyword, keyword)));
        match self.token() {
            Token::Sign(sign @ ("=" | "&" | "|")) if before.ends_with(sign) => {
                Some((start - 1..end, sign.to_owned()))
            }
            Token::Sign(sign @ ("<" | ">")) if before.ends_with('=') => {
                Some((start - 1..end, format!("{sign}=")))
            }
            Token::Sign(">") if before.ends_with('<') => Some((start - 1..end, "!=".to_owned())),
            Token::Variable("D") if matches!(self.next_token(), Token::Number(_)) => {
                Some((start..end, "d".to_owned()))
            }
            Token::Word(_) | Token::Sign("=" | ":") if expected == Expected::Text("over") => {
                Some((start..end, "over".to_owned()))
            }
            Token::Word(_) | Token::Variable(_) if !KEYWORDS.contains(&word) => {
                let wants_a_name = matches!(expected, Expected::Value | Expected::Variable);
                let is_keyword = keyword.is_some_and(|keyword| {
                    !is_assigned || matches!(keyword, "function" | "result")
                });
                let suggestion = match keyword {
                    Some(keyword) if is_keyword && !wants_a_name => keyword.to_owned(),
                    _ if wants_a_name || is_assigned => word.to_ascii_uppercase(),
                    _ => return None,
                };
                // Capitals that are only near a keyword are a variable, as in `OUT + 1`.
                let is_variable = word == word.to_ascii_uppercase() && suggestion != small;
                (suggestion != word && !is_variable).then_some((span, suggestion))
            }
            _ => None,
        }
    }
}
