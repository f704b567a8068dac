//! Statements, blocks and the patterns of functions.

use super::tokens::{Token, cleaned, is_capital};
use super::{Parsed, Parser};
use crate::anydice::syntax::{Function, NamePart, Statement, Text, Type, Variable};
use crate::anydice::{ErrorKind, Expected};

impl<'a> Parser<'a> {
    pub(super) fn statement(&mut self) -> Parsed<Statement> {
        let read = match self.token() {
            Token::Variable(_) if self.next_token() == Token::Sign(":") => {
                let variable = self.variable()?;
                self.expect(":")?;
                return Ok(Statement::Assign(variable, self.expression()?));
            }
            Token::Word("output" | "set" | "function") if self.is_in_function => {
                return self.refuse(ErrorKind::InsideFunction);
            }
            Token::Word("result") if !self.is_in_function => {
                return self.refuse(ErrorKind::OutsideFunction);
            }
            Token::Word("legacy") => return self.refuse(ErrorKind::Legacy),
            Token::Word("if") => Self::branches,
            Token::Word("loop") => Self::repetition,
            Token::Word("output") => Self::output,
            Token::Word("set") => Self::setting,
            Token::Word("function") => Self::definition,
            Token::Word("result") => Self::result,
            _ => return Err(self.no_statement()),
        };
        self.at += 1;
        read(self)
    }

    fn block(&mut self) -> Parsed<Vec<Statement>> {
        let opening = self.span();
        let mut statements = Vec::new();
        self.expect("{")?;
        while !self.takes("}") {
            if self.token() == Token::End {
                return Err(ErrorKind::OpenBlock.at(opening).into());
            }
            let is_too_late = matches!(statements.last(), Some(Statement::Result(_)));
            let start = self.span();
            statements.push(self.nested(Self::statement)?);
            if is_too_late {
                return Err(ErrorKind::AfterResult.at(start).into());
            }
        }
        Ok(statements)
    }

    fn branches(&mut self) -> Parsed<Statement> {
        let mut branches = Vec::new();
        loop {
            branches.push((self.expression()?, self.block()?));
            if !self.takes("else") {
                return Ok(Statement::If(branches, Vec::new()));
            }
            if !self.takes("if") {
                return Ok(Statement::If(branches, self.block()?));
            }
        }
    }

    fn repetition(&mut self) -> Parsed<Statement> {
        let variable = self.variable()?;
        self.expect("over")?;
        Ok(Statement::Loop(variable, self.expression()?, self.block()?))
    }

    fn result(&mut self) -> Parsed<Statement> {
        self.expect(":")?;
        self.expression().map(Statement::Result)
    }

    /// Takes a string, and returns its text as written and the offset where that starts.
    fn raw_string(&mut self) -> Parsed<(&'a str, usize)> {
        let Token::String(text, start) = self.token() else {
            return Err(self.unexpected(Expected::String));
        };
        self.at += 1;
        Ok((text, start))
    }

    fn string(&mut self) -> Parsed<Text> {
        Ok(Text { span: self.span(), text: cleaned(self.raw_string()?.0) })
    }

    fn output(&mut self) -> Parsed<Statement> {
        let value = self.expression()?;
        if !self.takes("named") {
            return Ok(Statement::Output(value, None));
        }
        let (text, start) = self.raw_string()?;
        let mut parts = Vec::new();
        let mut done = 0;
        for (opening, _) in text.match_indices('[') {
            let rest = text[opening + 1..].trim_start_matches(is_capital);
            let closing = text.len() - rest.len();
            if closing > opening + 1 && rest.starts_with(']') {
                parts.push(NamePart::Text(cleaned(&text[done..opening])));
                parts.push(NamePart::Variable(Variable {
                    index: self.variables.index_of(&text[opening + 1..closing]),
                    span: start + opening + 1..start + closing,
                }));
                done = closing + 1;
            }
        }
        parts.push(NamePart::Text(cleaned(&text[done..])));
        Ok(Statement::Output(value, Some(parts)))
    }

    fn setting(&mut self) -> Parsed<Statement> {
        let option = self.string()?;
        self.expect("to")?;
        Ok(match self.token() {
            Token::String(..) => Statement::SetText(option, self.string()?),
            _ => Statement::SetNumber(option, self.expression()?),
        })
    }

    fn definition(&mut self) -> Parsed<Statement> {
        let colon = self.span();
        self.expect(":")?;
        let start = self.span().start;
        let mut signature = Vec::new();
        let mut pattern = Vec::new();
        let mut parameters = Vec::new();
        while let token @ (Token::Word(text) | Token::Variable(text)) = self.token() {
            pattern.push(text);
            if let Token::Word(_) = token {
                signature.push(text);
                self.at += 1;
            } else {
                signature.push("?");
                parameters.push((self.variable()?, self.parameter_type()?));
            }
        }
        let span = if pattern.is_empty() { colon } else { self.since(start) };
        self.is_in_function = true;
        let body = self.block()?;
        self.is_in_function = false;
        self.functions.push(Function {
            signature: self.signatures.index_of(&signature.join(" ")),
            pattern: Text { text: pattern.join(" "), span },
            parameters,
            body,
        });
        Ok(Statement::Define(self.functions.len() - 1))
    }

    fn parameter_type(&mut self) -> Parsed<Type> {
        if !self.takes(":") {
            return Ok(Type::Any);
        }
        let types =
            [("n", Type::Number), ("s", Type::Sequence), ("d", Type::Dice), ("?", Type::Any)];
        let found = types.into_iter().find(|(letter, _)| self.takes(letter));
        found.map_or_else(|| self.refuse(ErrorKind::Expected(Expected::Type)), |(_, kind)| Ok(kind))
    }
}
