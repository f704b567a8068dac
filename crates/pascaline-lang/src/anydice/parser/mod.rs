//! Reads a program.
//!
//! ```text
//! statement  = VARIABLE ":" expression
//!            | "if" expression block {"else" "if" expression block} ["else" block]
//!            | "loop" VARIABLE "over" expression block
//!            | "output" expression ["named" string]
//!            | "set" string "to" (string | expression)
//!            | "function" ":" {word | VARIABLE [":" type]} block
//!            | "result" ":" expression
//! block      = "{" {statement} "}"
//! expression = operand {operator operand}
//! operand    = {"d" | "+" | "-" | "!" | "#"} (number | VARIABLE | "(" expression ")"
//!            | "{" [part {"," part} [","]] "}" | "[" {word | expression} "]")
//! part       = expression [".." expression] [":" expression]
//! ```

mod expressions;
mod mistakes;
mod statements;
mod tokens;

use super::syntax::{Function, Tree, Variable};
use super::{Error, ErrorKind, Expected, Program};
use crate::Span;
use std::collections::HashMap;
use tokens::Token;

type Parsed<T> = Result<T, Box<Error>>;

/// Gives each name a number.
#[derive(Default)]
struct Names {
    list: Vec<String>,
    indices: HashMap<String, usize>,
}

impl Names {
    fn index_of(&mut self, name: &str) -> usize {
        *self.indices.entry(name.to_owned()).or_insert_with(|| {
            self.list.push(name.to_owned());
            self.list.len() - 1
        })
    }
}

struct Parser<'a> {
    text: &'a str,
    tokens: Vec<(Token<'a>, Span)>,
    at: usize,
    depth: usize,
    is_in_function: bool,
    variables: Names,
    signatures: Names,
    functions: Vec<Function>,
}

pub fn parse(text: &str) -> Result<Tree, Error> {
    if text.len() > Program::LONGEST {
        return Err(ErrorKind::TooLong.at(0..0));
    }
    let mut parser = Parser {
        text,
        tokens: tokens::tokens(text)?,
        at: 0,
        depth: 0,
        is_in_function: false,
        variables: Names::default(),
        signatures: Names::default(),
        functions: Vec::new(),
    };
    let mut statements = Vec::new();
    while parser.token() != Token::End {
        statements.push(parser.statement().map_err(|error| parser.root_cause(*error))?);
    }
    Ok(Tree {
        statements,
        end: parser.span().end,
        variables: parser.variables.list,
        signatures: parser.signatures.list,
        functions: parser.functions,
    })
}

impl<'a> Parser<'a> {
    fn token(&self) -> Token<'a> {
        self.tokens[self.at].0
    }

    fn next_token(&self) -> Token<'a> {
        self.tokens.get(self.at + 1).map_or(Token::End, |(token, _)| *token)
    }

    fn span(&self) -> Span {
        self.tokens[self.at].1.clone()
    }

    /// Returns the span from `start` to the end of the last token taken.
    fn since(&self, start: usize) -> Span {
        start..self.tokens[self.at - 1].1.end
    }

    /// Takes the word or sign, if it is next.
    fn takes(&mut self, text: &str) -> bool {
        let is_next = matches!(self.token(), Token::Word(next) | Token::Sign(next) if next == text);
        if is_next {
            self.at += 1;
        }
        is_next
    }

    fn expect(&mut self, text: &'static str) -> Parsed<()> {
        if self.takes(text) { Ok(()) } else { Err(self.unexpected(Expected::Text(text))) }
    }

    fn refuse<T>(&self, kind: ErrorKind) -> Parsed<T> {
        Err(kind.at(self.span()).into())
    }

    fn variable(&mut self) -> Parsed<Variable> {
        let Token::Variable(name) = self.token() else {
            return Err(self.unexpected(Expected::Variable));
        };
        let variable = Variable { index: self.variables.index_of(name), span: self.span() };
        self.at += 1;
        Ok(variable)
    }

    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth > Program::DEEPEST {
            return self.refuse(ErrorKind::TooDeep);
        }
        self.depth += 1;
        let inside = read(self);
        self.depth -= 1;
        inside
    }
}
