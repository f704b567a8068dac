//! Guesses what was meant where the text cannot be read.

use super::Parser;
use super::tokens::Token;
use crate::Span;
use crate::anydice::diagnostics::nearest;
use crate::anydice::{Error, ErrorKind, Expected};

const KEYWORDS: [&str; 10] =
    ["output", "named", "function", "result", "loop", "over", "if", "else", "set", "to"];

impl Parser<'_> {
    /// The error for a token that does not belong here.
    pub(super) fn unexpected(&self, expected: Expected) -> Box<Error> {
        let (span, mend) = self.slip(expected).unzip();
        let error = ErrorKind::Expected(expected).at(span.unwrap_or_else(|| self.span()));
        Box::new(Error { mend, ..error })
    }

    /// The error for what starts no statement.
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
                let mend = assignment.or_else(|| Some(format!("{opening} {text}")));
                Box::new(Error { mend, ..ErrorKind::LoneExpression.at(expression.span) })
            }
            Err(_) => error,
        }
    }

    /// A piece of text around this token, and what could replace it.
    fn slip(&self, expected: Expected) -> Option<(Span, String)> {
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
            Token::Word(_) | Token::Variable(_) if !KEYWORDS.contains(&word) => {
                let wants_a_name = matches!(expected, Expected::Value | Expected::Variable);
                let is_keyword = keyword.is_some_and(|keyword| {
                    !is_assigned || matches!(keyword, "function" | "result")
                });
                let mend = match keyword {
                    Some(keyword) if is_keyword && !wants_a_name => keyword.to_owned(),
                    _ if wants_a_name || is_assigned => word.to_ascii_uppercase(),
                    _ => return None,
                };
                // Capitals that are only near a keyword are a variable, as in `OUT + 1`.
                let is_variable = word == word.to_ascii_uppercase() && mend != small;
                (mend != word && !is_variable).then_some((span, mend))
            }
            _ => None,
        }
    }
}
