//! Terms: brackets, functions, pools, and the forms that start with a word.

use super::cursor::is_in_word;
use super::operators::chain;
use super::words::{self, Builtin, FUNCTIONS};
use super::{Parsed, Parser};
use crate::Dialect;
use crate::diagnostics::{Error, ErrorKind, Expected};
use crate::syntax::{Expression, Form, Kind, Operator, Pool, Reading, Source, Unary};
use pascaline_dice::{Operation, Rounding};

pub(super) fn is_pool(expression: &Expression) -> bool {
    match &expression.kind {
        Kind::Read(_, Reading::Sum) => !expression.is_fractional,
        Kind::Chain(first, rest) => {
            is_pool(first)
                && rest.iter().all(|(operator, term)| {
                    *operator == Operator::Plain(Operation::Add) && is_pool(term)
                })
        }
        _ => false,
    }
}

/// Returns the pool of an expression that is only dice and pools joined by `+`. Any other
/// expression is handed back as the error.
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
            return self.outside_a_chance(|parser| parser.braces(start));
        }
        if let Some(label) = self.quoted() {
            return Ok(Expression::game(Form::Label(label), start..self.cursor.at));
        }
        if self.is_ours() && self.cursor.peek().is_some_and(|first| "\"'“‘«".contains(first)) {
            self.cursor.advance();
            return Err(Error::new(ErrorKind::OpenLabel, start..self.cursor.at));
        }
        if self.rules.dialect == Dialect::Avrae && self.cursor.sees("(") {
            return self.set();
        }
        if self.cursor.peek().is_some_and(|first| first.is_alphabetic() || first == '_') {
            return self.word();
        }
        let Some(count) = self.count()? else { return Err(self.missing_value()) };
        self.after_count(count)
    }

    pub(super) fn after_count(&mut self, count: Expression) -> Parsed {
        if self.rules.dialect == Dialect::Roll20 && self.cursor.sees("t[") {
            self.cursor.advance();
            self.cursor.skip_label();
            return Err(Error::new(ErrorKind::NeedsTheTable, count.span.start..self.cursor.at));
        }
        if self.cursor.sees("d") || self.sees_dice() { self.dice(count) } else { Ok(count) }
    }

    fn missing_value(&mut self) -> Error {
        let before = self.cursor.text(0..self.cursor.at).trim_end();
        let error = self.cursor.expected(Expected::Value);
        match before.strip_suffix(['+', '-', '*', '/']).map(str::trim_end) {
            Some(whole) if error.span.is_empty() && whole.len() > self.start => {
                let dangling = self.cursor.text(whole.len()..error.span.end).trim_end();
                Error { span: whole.len()..error.span.end, ..error }
                    .suggest(format!("{dangling}1"))
                    .suggest("")
            }
            _ => error,
        }
    }

    /// Reads a number or an expression in brackets, if one comes next.
    pub(super) fn count(&mut self) -> Parsed<Option<Expression>> {
        let start = self.cursor.at;
        if let Some(number) = self.reference()? {
            return Ok(Some(Expression::new(Kind::Number(number), start..self.cursor.at)));
        }
        if (!self.is_ours() || self.is_in_a_chance)
            && let Some((digits, places)) = self.cursor.decimal()?
        {
            return Ok(Some(Expression::new(Kind::Decimal(digits, places), start..self.cursor.at)));
        }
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
        let closer = if self.cursor.take("[[") {
            "]]"
        } else {
            self.cursor.expect("(")?;
            ")"
        };
        let inner = self.expression()?;
        if self.is_ours() && self.cursor.token(",") {
            let parts = [inner].into_iter().chain(self.separated(Self::expression)?);
            let parts = parts.map(|part| self.with_text(part)).collect();
            return Ok(Expression::game(Form::Tuple(parts), start..self.cursor.at));
        }
        self.cursor.expect(closer)?;
        Ok(Expression { span: start..self.cursor.at, ..inner })
    }

    fn word(&mut self) -> Parsed {
        let start = self.cursor.at;
        let word = self.cursor.take_while(is_in_word);
        let span = start..self.cursor.at;
        let sees = |parser: &mut Self, bracket| {
            let is_there = parser.cursor.token(bracket);
            parser.cursor.at = span.end;
            is_there
        };
        let is_called = sees(self, "(");
        if let Some(function) = self.function_named(&word).filter(|_| is_called) {
            return self.outside_a_chance(|parser| parser.own_call(function, start));
        }
        let is_hidden = !is_called && self.is_a_name(&word);
        let builtin = words::builtin(&word).filter(|_| self.is_ours());
        match builtin {
            Some(builtin) if sees(self, if builtin == Builtin::Deck { "{" } else { "(" }) => {
                return self.outside_a_chance(|parser| parser.builtin(builtin, start));
            }
            _ => {}
        }
        match if self.is_ours() && !is_hidden { words::in_english(&word) } else { &word } {
            "let" => self.outside_a_chance(|parser| parser.binding(start, Self::whole_number)),
            "if" => self.branches(start),
            function @ ("min" | "max" | "abs") if !is_hidden => self.call(function, start),
            function if FUNCTIONS.contains(&function) && !is_hidden => {
                self.outside_a_chance(|parser| parser.call(function, start))
            }
            _ => match self.look_up(&word, &span) {
                Some(kind) => Ok(Expression::new(kind, span)),
                None if self.symbols.contains(&word) => Ok(self.symbol(span)),
                None if word == "d" => Err(self.missing_sides()),
                None if self.function_named(&word).is_some() => {
                    Err(Error::new(ErrorKind::Expected(Expected::Text("(")), span.end..span.end)
                        .suggest("()"))
                }
                None => Err(self.unknown_name(&word, span)),
            },
        }
    }

    fn branches(&mut self, start: usize) -> Parsed {
        let branch = if self.is_in_a_chance { Self::expression } else { Self::whole_number };
        let condition = self.outside_a_chance(Self::whole_number)?;
        self.expect_word("then")?;
        let then = branch(self)?;
        self.expect_word("else")?;
        let parts = [condition, then, branch(self)?];
        Ok(Expression::new(Kind::If(Box::new(parts)), start..self.cursor.at))
    }

    fn call(&mut self, function: &str, start: usize) -> Parsed {
        self.cursor.expect("(")?;
        let first = self.expression()?;
        let mut others = Vec::new();
        if function == "repeat" {
            let first = rounded(first, Unary::RoundTotal);
            self.cursor.expect(",")?;
            let each = self.whole_number()?;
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
                let error = Error::new(ErrorKind::TooFewValues, span);
                let dice = self.cursor.text(first.span.clone());
                let keep = if function == "min" { "kl1" } else { "kh1" };
                return Err(if is_pool(&first) {
                    error.suggest(format!("{{{dice}}}{keep}"))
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
                    self.joined(first).map_err(|number| self.not_a_pool(&number, ["{", "}"]))?;
                Kind::Read(
                    Box::new(pool),
                    if function == "matching" { Reading::Matching } else { Reading::Straight },
                )
            }
            _ => {
                let rounding = match function {
                    "ceil" => Rounding::Up,
                    "round" => Rounding::Nearest,
                    _ => Rounding::Down,
                };
                match self.rules.dialect {
                    Dialect::Pascaline => rounded_quotient(first, rounding)?,
                    _ => rounded(first, Unary::Round(rounding)).kind,
                }
            }
        };
        Ok(Expression::new(kind, span))
    }
}

/// Wraps an expression in a rounding, unless it is sure to be whole.
pub(super) fn rounded(number: Expression, rounding: Unary) -> Expression {
    let span = number.span.clone();
    if number.is_fractional {
        Expression::new(Kind::Unary(rounding, Box::new(number)), span)
    } else {
        number
    }
}

fn rounded_quotient(mut quotient: Expression, chosen: Rounding) -> Parsed<Kind> {
    if let Kind::Chain(_, rest) = &mut quotient.kind
        && let Some((Operator::Plain(Operation::Divide(rounding @ Rounding::Down)), _)) =
            rest.last_mut()
    {
        *rounding = chosen;
        return Ok(quotient.kind);
    }
    Err(Error::new(ErrorKind::NotAQuotient, quotient.span))
}
