//! Terms: brackets, functions, pools, and the forms that start with a word.

use super::cursor::is_in_word;
use super::names::FUNCTIONS;
use super::operators::chain;
use super::{Parsed, Parser};
use crate::Dialect;
use crate::diagnostics::{Error, ErrorKind, Expected};
use crate::syntax::{Expression, Kind, Operator, Pool, Reading, Source, Unary};
use pascaline_dice::{Operation, Rounding};

fn is_pool(expression: &Expression) -> bool {
    match &expression.kind {
        Kind::Read(_, Reading::Sum) => true,
        Kind::Chain(first, rest) => {
            is_pool(first)
                && rest.iter().all(|(operator, term)| {
                    *operator == Operator::Plain(Operation::Add) && is_pool(term)
                })
        }
        _ => false,
    }
}

/// The dice themselves, if the expression is only dice and pools joined by `+`.
pub(super) fn into_pool(expression: Expression) -> Result<Pool, Box<Expression>> {
    match (is_pool(&expression), expression) {
        (true, Expression { kind: Kind::Read(pool, _), .. }) => Ok(*pool),
        (true, Expression { kind: Kind::Chain(first, rest), span, .. }) => {
            let terms = [*first].into_iter().chain(rest.into_iter().map(|(_, term)| term));
            Ok(Pool {
                source: Source::Joined(terms.map(into_pool).collect::<Result<_, _>>()?),
                steps: Vec::new(),
                span,
            })
        }
        (_, expression) => Err(Box::new(expression)),
    }
}

impl Parser<'_> {
    pub(super) fn term(&mut self) -> Parsed {
        let start = self.cursor.at;
        if self.sees_dice() {
            return self.dice(Expression::new(Kind::Number(1), start..start));
        }
        if self.cursor.take("{") {
            let source = self.braces()?;
            return self.modified(source, start);
        }
        if self.cursor.peek().is_some_and(|first| first.is_alphabetic() || first == '_') {
            return self.word();
        }
        let Some(count) = self.count()? else { return Err(self.missing_value()) };
        if self.cursor.sees("d") || self.sees_dice() { self.dice(count) } else { Ok(count) }
    }

    fn missing_value(&mut self) -> Error {
        let before = self.cursor.text(0..self.cursor.at).trim_end();
        let error = self.cursor.expected(Expected::Value);
        match before.strip_suffix(['+', '-', '*', '/']).map(str::trim_end) {
            Some(whole) if error.span.is_empty() && !whole.is_empty() => {
                let dangling = self.cursor.text(whole.len()..error.span.end).trim_end();
                Error { span: whole.len()..error.span.end, ..error }
                    .mend(format!("{dangling}1"))
                    .mend("")
            }
            _ => error,
        }
    }

    /// A number, or an expression in brackets.
    pub(super) fn count(&mut self) -> Parsed<Option<Expression>> {
        let start = self.cursor.at;
        if self.cursor.sees_digit() {
            let number = self.cursor.number(false)?;
            return Ok(Some(Expression::new(Kind::Number(number), start..self.cursor.at)));
        }
        let opens = self.cursor.sees("(")
            || (self.rules.dialect == Dialect::Roll20 && self.cursor.sees("[["));
        opens.then(|| self.bracketed()).transpose()
    }

    pub(super) fn bracketed(&mut self) -> Parsed {
        let start = self.cursor.at;
        let closer =
            if self.cursor.take("[[") { "]]" } else { self.cursor.expect("(").map(|()| ")")? };
        let inner = self.expression()?;
        self.cursor.expect(closer)?;
        Ok(Expression { span: start..self.cursor.at, ..inner })
    }

    /// After `{`.
    fn braces(&mut self) -> Parsed<Source> {
        let first = self.expression()?;
        if !self.cursor.token(",") {
            self.cursor.expect("}")?;
            return into_pool(first)
                .map(|pool| Source::Joined(vec![pool]))
                .map_err(|number| self.not_a_pool(&number, ["", ""]));
        }
        let mut totals = vec![first];
        while !self.cursor.token("}") {
            totals.push(self.expression()?);
            if !self.cursor.token(",") {
                self.cursor.expect("}")?;
                break;
            }
        }
        Ok(Source::Totals(totals))
    }

    /// Offers the comma: between the terms of a sum, or after a single total.
    fn not_a_pool(&self, number: &Expression, [open, close]: [&str; 2]) -> Error {
        let text = |expression: &Expression| self.cursor.text(expression.span.clone());
        let mut error = Error::new(ErrorKind::NotAPool, number.span.clone());
        if let Kind::Chain(first, rest) = &number.kind
            && rest.iter().all(|(operator, _)| *operator == Operator::Plain(Operation::Add))
        {
            let terms: Vec<_> =
                [&**first].into_iter().chain(rest.iter().map(|(_, term)| term)).map(text).collect();
            error = error.mend(format!("{open}{}{close}", terms.join(", ")));
        }
        error.mend(format!("{open}{},{close}", text(number)))
    }

    fn word(&mut self) -> Parsed {
        let start = self.cursor.at;
        let word = self.cursor.take_while(is_in_word);
        let span = start..self.cursor.at;
        let kind = match &*word {
            "let" => self.binding()?,
            "if" => {
                let condition = self.expression()?;
                let then = self.cursor.expect("then").and_then(|()| self.expression())?;
                let otherwise = self.cursor.expect("else").and_then(|()| self.expression())?;
                Kind::If(Box::new([condition, then, otherwise]))
            }
            function if FUNCTIONS.contains(&function) => return self.call(function, start),
            name => match self.look_up(name, &span) {
                Some(kind) => kind,
                None if name == "d" => return Err(self.missing_sides()),
                None => return Err(self.unknown_name(name, span)),
            },
        };
        Ok(Expression::new(kind, start..self.cursor.at))
    }

    fn call(&mut self, function: &str, start: usize) -> Parsed {
        self.cursor.expect("(")?;
        let (first, mut others) = (self.expression()?, Vec::new());
        if function == "repeat" {
            let each = self.cursor.expect(",").and_then(|()| self.expression())?;
            self.cursor.expect(")")?;
            return self.modified(Source::Repeat(first, each), start);
        }
        while matches!(function, "min" | "max") && self.cursor.token(",") {
            others.push(self.expression()?);
        }
        self.cursor.expect(")")?;
        let span = start..self.cursor.at;
        let kind = match function {
            "abs" => Kind::Unary(Unary::Abs, Box::new(first)),
            "min" | "max" if others.is_empty() => {
                let (error, dice) = (
                    Error::new(ErrorKind::TooFewValues, span),
                    self.cursor.text(first.span.clone()),
                );
                let keep = if function == "min" { "kl1" } else { "kh1" };
                return Err(if is_pool(&first) {
                    error.mend(format!("{{{dice}}}{keep}"))
                } else {
                    error
                });
            }
            "min" | "max" => {
                let operator = Operator::Plain(if function == "min" {
                    Operation::Min
                } else {
                    Operation::Max
                });
                chain(first, others.into_iter().map(|other| (operator, other)).collect()).kind
            }
            "matching" | "straight" => {
                let pool =
                    into_pool(first).map_err(|number| self.not_a_pool(&number, ["{", "}"]))?;
                Kind::Read(
                    Box::new(pool),
                    if function == "matching" { Reading::Matching } else { Reading::Straight },
                )
            }
            "ceil" => rounded(first, Rounding::Up)?,
            "round" => rounded(first, Rounding::Nearest)?,
            _ => rounded(first, Rounding::Down)?,
        };
        Ok(Expression::new(kind, span))
    }
}

fn rounded(mut quotient: Expression, chosen: Rounding) -> Parsed<Kind> {
    if let Kind::Chain(_, rest) = &mut quotient.kind
        && let Some((Operator::Plain(Operation::Divide(rounding @ Rounding::Down)), _)) =
            rest.last_mut()
    {
        *rounding = chosen;
        return Ok(quotient.kind);
    }
    Err(Error::new(ErrorKind::NotAQuotient, quotient.span))
}
