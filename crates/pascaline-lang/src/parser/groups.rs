//! Pools in braces, and Avrae's sets in round brackets.

use super::terms::into_pool;
use super::{Parsed, Parser};
use crate::Dialect;
use crate::diagnostics::{Error, ErrorKind};
use crate::syntax::{Expression, Form, Kind, Operator, Pool, Reading, Source};
use pascaline_dice::Operation;

fn may_be_joined(expression: &Expression) -> bool {
    let Kind::Chain(first, rest) = &expression.kind else { return expression.may_be_a_pool() };
    let add = Operator::Plain(Operation::Add);
    may_be_joined(first) && rest.iter().all(|(sign, term)| *sign == add && may_be_joined(term))
}

fn joined(expression: Expression) -> Pool {
    let span = expression.span.clone();
    let source = match expression.kind {
        Kind::Chain(first, rest) => {
            let terms = [*first].into_iter().chain(rest.into_iter().map(|(_, term)| term));
            Source::Joined(terms.map(joined).collect())
        }
        _ => Source::Value(expression),
    };
    Pool { source, steps: Vec::new(), span }
}

impl Parser<'_> {
    /// Reads the totals after the first, each after a comma, up to `closer`. Returns `None` if
    /// there is no comma.
    fn other_totals(&mut self, closer: &'static str) -> Parsed<Option<Vec<Expression>>> {
        let mut others = None;
        while self.cursor.token(",") {
            let others: &mut Vec<_> = others.get_or_insert_default();
            if self.cursor.token(closer) {
                return Ok(Some(std::mem::take(others)));
            }
            others.push(self.expression()?);
        }
        self.cursor.expect(closer)?;
        Ok(others)
    }

    /// Reads the pool that follows the `{` at `start`.
    pub(super) fn braces(&mut self, start: usize) -> Parsed {
        if self.is_ours() && self.cursor.token("}") {
            let empty = Expression::game(Form::Deck(Vec::new()), start..self.cursor.at);
            return self.modified(Source::Value(empty), start);
        }
        let first = self.expression()?;
        if let Some(others) = self.other_totals("}")? {
            return self
                .modified(Source::Totals([first].into_iter().chain(others).collect()), start);
        }
        let is_a_name =
            matches!(&first.kind, Kind::Read(pool, _) if matches!(pool.source, Source::Name(_)));
        if self.rules.dialect == Dialect::Foundry && !is_a_name {
            return self.modified(Source::Totals(vec![first]), start);
        }
        match self.joined(first) {
            Ok(pool) => self.modified(Source::Joined(vec![pool]), start),
            Err(sum) if self.rules.dialect == Dialect::Roll20 => self.with_bonus(*sum, start),
            Err(number) => Err(self.not_a_pool(&number, ["", ""])),
        }
    }

    /// Works like `into_pool`, and in our notation takes anything that may turn out to be a pool.
    pub(super) fn joined(&self, expression: Expression) -> Result<Pool, Box<Expression>> {
        into_pool(expression).or_else(|other| {
            if self.is_ours() && may_be_joined(&other) { Ok(joined(*other)) } else { Err(other) }
        })
    }

    /// Reads one of Avrae's sets. Without a comma, modifiers act on the dice of a lone term, and on
    /// the total of anything else.
    pub(super) fn set(&mut self) -> Parsed {
        let start = self.cursor.at;
        self.cursor.advance();
        if self.cursor.token(")") {
            return Ok(Expression::new(Kind::Number(0), start..self.cursor.at));
        }
        let first = self.expression()?;
        if let Some(others) = self.other_totals(")")? {
            return self
                .modified(Source::Totals([first].into_iter().chain(others).collect()), start);
        }
        let inner = Expression { span: start..self.cursor.at, ..first };
        if !self.sees_modifier() {
            return self.after_count(inner);
        }
        let source = match inner.kind {
            Kind::Read(pool, Reading::Sum) if !pool.has_fractions() => Source::Joined(vec![*pool]),
            Kind::Read(..) => return Err(Error::new(ErrorKind::UnsupportedOrder, inner.span)),
            _ => Source::Totals(vec![inner]),
        };
        self.modified(source, start)
    }

    /// Returns the error for a number where dice are needed. It suggests a comma between the terms
    /// of a sum, or after a single total.
    pub(super) fn not_a_pool(&self, number: &Expression, [open, close]: [&str; 2]) -> Error {
        let text = |expression: &Expression| self.cursor.text(expression.span.clone());
        let mut error = Error::new(ErrorKind::NotAPool, number.span.clone());
        if let Kind::Chain(first, rest) = &number.kind
            && rest.iter().all(|(operator, _)| *operator == Operator::Plain(Operation::Add))
        {
            let terms: Vec<_> =
                [&**first].into_iter().chain(rest.iter().map(|(_, term)| term)).map(text).collect();
            error = error.suggest(format!("{open}{}{close}", terms.join(", ")));
        }
        error.suggest(format!("{open}{},{close}", text(number)))
    }
}
