//! `let`: the names and the functions that it gives.

use super::cursor::is_in_word;
use super::names::is_dice;
use super::terms::into_pool;
use super::words::KEYWORDS;
use super::{Parsed, Parser, outline};
use crate::Roll;
use crate::diagnostics::{Error, ErrorKind, Expected, Span};
use crate::syntax::{Expression, Form, Function, Kind, Name, Named};

enum Definition {
    Value(Name, Named),
    Parts(Vec<Name>, Expression),
}

impl Parser<'_> {
    /// Reads what follows the `let` at `start`. `body` reads what follows its `in`.
    pub(super) fn binding(&mut self, start: usize, body: fn(&mut Self) -> Parsed) -> Parsed {
        let (names, functions, depth) = (self.scope.len(), self.callable.len(), self.depth);
        let definitions = self.definitions()?;
        self.expect_word("in")?;
        let body = body(self)?;
        self.scope.truncate(names);
        self.callable.truncate(functions);
        self.depth = depth;
        let span = start..self.cursor.at;
        let around = |body, definition| match definition {
            Definition::Value(name, named) => {
                Expression::new(Kind::Let(name, Box::new(named), Box::new(body)), span.clone())
            }
            Definition::Parts(names, tuple) => {
                Expression::game(Form::Parts(names, tuple, body), span.clone())
            }
        };
        Ok(definitions.into_iter().rev().fold(body, around))
    }

    /// Reads a `let` that gives only functions and has no `in`, and leaves them in force.
    pub(super) fn shared_functions(&mut self) -> Parsed<()> {
        self.expect_word("let")?;
        let has_values = !self.definitions()?.is_empty();
        self.cursor.skip_blanks();
        if has_values || self.cursor.peek().is_some() {
            return Err(self.cursor.expected(Expected::Text("in")));
        }
        Ok(())
    }

    fn definitions(&mut self) -> Parsed<Vec<Definition>> {
        let (first_function, depth) = (self.callable.len(), self.depth);
        if self.is_ours() {
            outline::functions(self.cursor.rest()).into_iter().for_each(|name| self.declare(name));
        }
        let mut undefined = first_function..self.callable.len();
        let mut definitions = Vec::new();
        loop {
            if self.is_ours() && self.cursor.token("(") {
                let names = self.new_names()?;
                self.cursor.expect("=")?;
                let tuple = self.expression()?;
                let names = names.into_iter().map(|text| self.give(text, true, false)).collect();
                definitions.push(Definition::Parts(names, tuple));
            } else {
                let (text, span) = self.new_name()?;
                if self.is_ours() && self.cursor.token("(") {
                    self.function(text, span, first_function, undefined.next())?;
                } else {
                    definitions.push(self.value(text)?);
                }
            }
            if !(self.is_ours() && self.cursor.token(",")) {
                return Ok(definitions);
            }
            // Each name is one more `let` around what follows.
            self.depth = depth + definitions.len();
        }
    }

    fn value(&mut self, text: String) -> Parsed<Definition> {
        self.cursor.expect("=")?;
        let value = self.whole_number()?;
        let may_be_a_pool = value.may_be_a_pool();
        let named = into_pool(value).map_or_else(|number| Named::Number(*number), Named::Pool);
        let name = self.give(text, may_be_a_pool, matches!(named, Named::Pool(_)));
        Ok(Definition::Value(name, named))
    }

    /// Makes a function callable before its definition is read.
    fn declare(&mut self, name: String) {
        self.callable.push(self.functions.len());
        let body = Expression::new(Kind::Number(0), 0..0);
        self.functions.push(Function { name, parameters: Vec::new(), body });
    }

    /// Reads a function from its parameters on. `declared` is its place among the callable ones,
    /// and those of its `let` start at `first`.
    fn function(
        &mut self,
        name: String,
        span: Span,
        first: usize,
        declared: Option<usize>,
    ) -> Parsed<()> {
        if matches!(&*name, "d" | "w") {
            return Err(Error::new(ErrorKind::ReservedName, span));
        }
        let is_named =
            |parser: &Self, at: usize| parser.functions[parser.callable[at]].name == name;
        let place = declared.filter(|&at| is_named(self, at)).unwrap_or_else(|| {
            self.declare(name.clone());
            self.callable.len() - 1
        });
        if (first..place).any(|at| is_named(self, at)) {
            return Err(Error::new(ErrorKind::NamedTwice, span));
        }
        if self.functions.len() > Roll::MOST_FUNCTIONS {
            return Err(Error::new(ErrorKind::TooManyFunctions, span));
        }
        let names = if self.cursor.token(")") { Vec::new() } else { self.new_names()? };
        self.cursor.expect("=")?;
        let outer = self.scope.len();
        let parameters = names.into_iter().map(|text| self.give(text, true, false)).collect();
        let body = self.outside_a_chance(Self::expression)?;
        self.scope.truncate(outer);
        self.functions[self.callable[place]] = Function { name, parameters, body };
        Ok(())
    }

    pub(super) fn new_name(&mut self) -> Parsed<(String, Span)> {
        self.cursor.skip_blanks();
        let start = self.cursor.at;
        let text = self.cursor.take_while(is_in_word);
        if text.is_empty() {
            return Err(self.cursor.expected(Expected::Name));
        }
        let span = start..self.cursor.at;
        if text.starts_with(char::is_numeric) || is_dice(&text) || KEYWORDS.contains(&&*text) {
            return Err(Error::new(ErrorKind::ReservedName, span));
        }
        Ok((text, span))
    }

    /// Reads names between commas, and the bracket that ends them.
    fn new_names(&mut self) -> Parsed<Vec<String>> {
        let mut names: Vec<String> = Vec::new();
        self.separated(|parser| {
            let (name, span) = parser.new_name()?;
            if names.contains(&name) {
                return Err(Error::new(ErrorKind::NamedTwice, span));
            }
            names.push(name);
            Ok(())
        })?;
        Ok(names)
    }
}
