//! Expressions, by precedence climbing.

use super::tokens::Token;
use super::{Parsed, Parser};
use crate::anydice::syntax::{Arithmetic, Expression, Form, Operator, Part, Prefix};
use crate::anydice::{ErrorKind, Expected};
use pascaline_dice::Comparison;

/// Returns the operator that a token is, and how tightly it binds.
fn operator(token: Token<'_>) -> Option<(Operator, u8)> {
    let (Token::Word(text) | Token::Sign(text)) = token else { return None };
    Some(match text {
        "d" => (Operator::Roll, 7),
        "@" => (Operator::At, 6),
        "^" => (Operator::Arithmetic(Arithmetic::Power), 5),
        "*" => (Operator::Arithmetic(Arithmetic::Multiply), 4),
        "/" => (Operator::Arithmetic(Arithmetic::Divide), 4),
        "+" => (Operator::Arithmetic(Arithmetic::Add), 3),
        "-" => (Operator::Arithmetic(Arithmetic::Subtract), 3),
        "=" => (Operator::Compare(Comparison::Equal), 2),
        "!=" => (Operator::Compare(Comparison::NotEqual), 2),
        "<" => (Operator::Compare(Comparison::Less), 2),
        "<=" => (Operator::Compare(Comparison::AtMost), 2),
        ">" => (Operator::Compare(Comparison::Greater), 2),
        ">=" => (Operator::Compare(Comparison::AtLeast), 2),
        "&" => (Operator::Arithmetic(Arithmetic::And), 1),
        "|" => (Operator::Arithmetic(Arithmetic::Or), 1),
        _ => return None,
    })
}

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Parsed<Expression> {
        self.tighter_than(0)
    }

    fn tighter_than(&mut self, level: u8) -> Parsed<Expression> {
        let first = self.nested(Self::operand)?;
        let mut rest = Vec::new();
        while let Some((operator, own)) = operator(self.token()).filter(|(_, own)| *own > level) {
            self.at += 1;
            rest.push((operator, self.tighter_than(own)?));
        }
        if rest.is_empty() {
            return Ok(first);
        }
        Ok(Expression { span: self.since(first.span.start), form: Form::Chain(first.into(), rest) })
    }

    fn operand(&mut self) -> Parsed<Expression> {
        let start = self.span().start;
        let form = match self.token() {
            Token::Number(number) => {
                self.at += 1;
                Form::Number(number)
            }
            Token::Variable(_) => Form::Variable(self.variable()?),
            Token::Word("legacy") => return self.refuse(ErrorKind::Legacy),
            _ if self.takes("d") => self.prefixed(Prefix::Die)?,
            _ if self.takes("-") => self.prefixed(Prefix::Negate)?,
            _ if self.takes("!") => self.prefixed(Prefix::Not)?,
            _ if self.takes("#") => self.prefixed(Prefix::Length)?,
            _ if self.takes("+") => self.nested(Self::operand)?.form,
            _ if self.takes("{") => self.sequence()?,
            _ if self.takes("[") => self.call()?,
            _ if self.takes("(") => {
                let inside = self.expression()?;
                self.expect(")")?;
                inside.form
            }
            _ => return Err(self.no_value()),
        };
        Ok(Expression { form, span: self.since(start) })
    }

    fn prefixed(&mut self, prefix: Prefix) -> Parsed<Form> {
        let operand = self.nested(Self::operand)?;
        Ok(match (prefix, &operand.form) {
            (Prefix::Negate, Form::Number(number)) => Form::Number(-number),
            _ => Form::Prefix(prefix, operand.into()),
        })
    }

    fn sequence(&mut self) -> Parsed<Form> {
        let opening = self.tokens[self.at - 1].1.clone();
        let mut parts = Vec::new();
        while !self.takes("}") {
            let mut part = Part { first: self.expression()?, last: None, repeats: None };
            if self.takes(".") {
                self.expect(".")?;
                part.last = Some(self.expression()?);
            }
            if self.takes(":") {
                part.repeats = Some(self.expression()?);
            }
            parts.push(part);
            if !self.takes(",") {
                if self.is_past_an_expression() {
                    return Err(ErrorKind::OpenBracket.at(opening).into());
                }
                self.expect("}")?;
                break;
            }
        }
        Ok(Form::Sequence(parts))
    }

    fn call(&mut self) -> Parsed<Form> {
        let mut signature = Vec::new();
        let mut arguments = Vec::new();
        while !self.takes("]") {
            match self.token() {
                Token::Word(word) if word != "d" => {
                    signature.push(word);
                    self.at += 1;
                }
                Token::End | Token::String(..) | Token::Sign(":" | "," | "}" | ")") => {
                    return Err(self.unexpected(Expected::Text("]")));
                }
                _ => {
                    signature.push("?");
                    arguments.push(self.expression()?);
                }
            }
        }
        Ok(Form::Call(self.signatures.index_of(&signature.join(" ")), arguments))
    }
}
