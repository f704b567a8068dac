//! Operators, from the loosest to the tightest.

use super::cursor::Cursor;
use super::{Parsed, Parser};
use crate::Dialect;
use crate::diagnostics::{Error, ErrorKind, Warning, WarningKind};
use crate::syntax::{Expression, Kind, Operator, Reading, Sides, Source, Step, Test, Unary};
use pascaline_dice::{Comparison, Operation, Rounding};

const COMPARISONS: [(&str, Comparison); 11] = [
    ("==", Comparison::Equal),
    ("!=", Comparison::NotEqual),
    ("≠", Comparison::NotEqual),
    ("<=", Comparison::AtMost),
    ("≤", Comparison::AtMost),
    (">=", Comparison::AtLeast),
    ("≥", Comparison::AtLeast),
    ("<>", Comparison::NotEqual),
    ("=", Comparison::Equal),
    ("<", Comparison::Less),
    (">", Comparison::Greater),
];

/// Takes a comparison's symbol, with no space before it.
pub(super) fn comparison(cursor: &mut Cursor<'_>) -> Option<(&'static str, Comparison)> {
    COMPARISONS.into_iter().find(|(symbol, _)| cursor.take(symbol))
}

fn product_operator(cursor: &mut Cursor<'_>, dialect: Dialect) -> Option<Operator> {
    if dialect != Dialect::Pascaline {
        let is_avrae = dialect == Dialect::Avrae;
        let operators = [
            ("//", is_avrae.then_some(Operator::Plain(Operation::Divide(Rounding::Down)))),
            ("/", Some(Operator::Over)),
            ("%", Some(if is_avrae { Operator::Modulo } else { Operator::Remainder })),
            ("*", Some(Operator::Plain(Operation::Multiply))),
        ];
        return operators
            .into_iter()
            .find_map(|(symbol, operator)| operator.filter(|_| cursor.take(symbol)));
    }
    // A word that starts with x is a name, unless dice follow the x.
    let after: Vec<char> = cursor.ahead().skip(1).take(2).collect();
    let x_is_alone = !after.first().is_some_and(|next| next.is_alphabetic())
        || matches!(after[..], ['d', '0'..='9']);
    if cursor.take("*") || (x_is_alone && cursor.take("x")) {
        return Some(Operator::Plain(Operation::Multiply));
    }
    cursor.take("/").then_some(Operator::Plain(Operation::Divide(Rounding::Down)))
}

pub(super) fn chain(first: Expression, rest: Vec<(Operator, Expression)>) -> Expression {
    let Some((_, last)) = rest.last() else { return first };
    let span = first.span.start..last.span.end;
    Expression::new(Kind::Chain(Box::new(first), rest), span)
}

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Parsed {
        self.nested(|parser| parser.logic(Self::conjunction, "or", Operator::Or))
    }

    fn conjunction(&mut self) -> Parsed {
        self.logic(Self::negation, "and", Operator::And)
    }

    /// Reads operands joined by `and` or by `or`. In a dialect, these words start a comment unless
    /// they follow a question.
    fn logic(
        &mut self,
        operand: fn(&mut Self) -> Parsed,
        word: &str,
        operator: Operator,
    ) -> Parsed {
        let first = operand(self)?;
        let mut rest = Vec::new();
        while (self.rules.dialect == Dialect::Pascaline || first.is_question())
            && self.cursor.token(word)
        {
            rest.push((operator, operand(self)?));
        }
        Ok(chain(first, rest))
    }

    fn links(
        &mut self,
        operand: fn(&mut Self) -> Parsed,
        operator: impl Fn(&mut Cursor<'_>) -> Option<Operator> + Copy,
    ) -> Parsed {
        let first = operand(self)?;
        let mut rest = Vec::new();
        while let Some(operator) = self.cursor.attempt(operator) {
            rest.push((operator, operand(self)?));
        }
        Ok(chain(first, rest))
    }

    fn prefixed(&mut self, start: usize, unary: Unary, operand: fn(&mut Self) -> Parsed) -> Parsed {
        let operand = self.nested(operand)?;
        let span = start..operand.span.end;
        Ok(match (unary, &operand.kind) {
            (Unary::Negate, &Kind::Number(number)) if number > i64::MIN => {
                Expression::new(Kind::Number(-number), span)
            }
            _ => Expression::new(Kind::Unary(unary, Box::new(operand)), span),
        })
    }

    fn negation(&mut self) -> Parsed {
        self.cursor.skip_blanks();
        let start = self.cursor.at;
        if self.cursor.token("not") {
            return self.prefixed(start, Unary::Not, Self::negation);
        }
        let left = self.sum()?;
        if self.rules.dialect == Dialect::Roll20 {
            self.refuse_mixed_successes(&left)?;
        }
        let end = self.cursor.at;
        let Some((symbol, mut test)) = self.cursor.attempt(comparison) else { return Ok(left) };
        if self.rules.dialect == Dialect::Roll20 && !matches!(symbol, "==" | "!=" | "<>" | "≠") {
            if !is_a_total(&left) {
                self.cursor.at = end;
                self.cursor.skip_blanks();
                return self.with_bonus(left, start);
            }
            test = match test {
                Comparison::Less => Comparison::AtMost,
                Comparison::Greater => Comparison::AtLeast,
                test => test,
            };
        }
        let right = self.sum()?;
        if let Some((symbol, _)) = self.cursor.attempt(comparison) {
            return Err(Error::new(
                ErrorKind::ChainedComparison,
                self.cursor.at - symbol.len()..self.cursor.at,
            ));
        }
        self.warnings.extend(total_or_count(&left, test, &right, self.rules.dialect));
        Ok(chain(left, vec![(Operator::Plain(Operation::Compare(test)), right)]))
    }

    fn sum(&mut self) -> Parsed {
        self.links(Self::product, |cursor: &mut Cursor<'_>| {
            let found = [("+", Operation::Add), ("-", Operation::Subtract)]
                .into_iter()
                .find(|(symbol, _)| cursor.take(symbol));
            found.map(|(_, operation)| Operator::Plain(operation))
        })
    }

    fn product(&mut self) -> Parsed {
        let dialect = self.rules.dialect;
        self.links(Self::signed, move |cursor: &mut Cursor<'_>| product_operator(cursor, dialect))
    }

    /// Reads a term and its power, if any. Roll20 does not say how powers chain, so a chain is not
    /// accepted.
    fn power(&mut self) -> Parsed {
        let base = self.term()?;
        if self.rules.dialect != Dialect::Roll20 || !self.cursor.token("**") {
            return Ok(base);
        }
        self.cursor.skip_blanks();
        Ok(chain(base, vec![(Operator::Power, self.term()?)]))
    }

    fn signed(&mut self) -> Parsed {
        self.cursor.skip_blanks();
        let start = self.cursor.at;
        if self.cursor.take("-") {
            self.prefixed(start, Unary::Negate, Self::signed)
        } else if self.cursor.take("+") {
            self.nested(Self::signed)
        } else {
            self.power()
        }
    }
}

/// Returns whether Roll20's `>` after this compares one total: it is in brackets, or is no sum of
/// dice.
fn is_a_total(left: &Expression) -> bool {
    let is_dice = |term: &Expression| matches!(&term.kind, Kind::Read(pool, Reading::Sum) if pool.span == term.span);
    match &left.kind {
        Kind::Chain(first, rest) => {
            let mut terms = [&**first].into_iter().chain(rest.iter().map(|(_, term)| term));
            first.span.start != left.span.start
                || !terms.any(|term| is_dice(term) || !is_a_total(term))
        }
        _ => !is_dice(left),
    }
}

/// Warns when a total is compared, as in `6d10>=8`, which counts dice at some tables. Brackets
/// around the dice say that the total is meant.
fn total_or_count(
    left: &Expression,
    test: Comparison,
    right: &Expression,
    dialect: Dialect,
) -> Option<Warning> {
    let (Kind::Read(pool, Reading::Sum), &Kind::Number(number)) = (&left.kind, &right.kind) else {
        return None;
    };
    let Source::Dice(count, sides, _) = &pool.source else { return None };
    let (lowest, highest) = match sides {
        Sides::UpTo(Expression { kind: Kind::Number(sides), .. }) => (1, *sides),
        Sides::Listed(faces) => (
            faces.iter().map(|faces| *faces.0.start()).min()?,
            faces.iter().map(|faces| *faces.0.end()).max()?,
        ),
        Sides::UpTo(_) | Sides::Fudge => return None,
    };
    let passing = Test::Is(test, number).faces((lowest, highest));
    let meets =
        [lowest, highest, number.max(lowest).min(highest)].map(|face| passing.contains(face));
    let rolled = if let Kind::Number(count) = count.kind { count.unsigned_abs() } else { u64::MAX };
    let kept = pool.steps.iter().fold(0..rolled, |ranks, step| {
        if let Step::Keep(keep) = step { keep.ranks(ranks) } else { ranks }
    });
    let is_doubtful = pool.span == left.span
        && kept.end - kept.start > 1
        && meets.contains(&true)
        && meets.contains(&false);
    let symbol = COMPARISONS.iter().rfind(|(symbol, other)| *other == test && symbol.is_ascii())?.0;
    (is_doubtful && test != Comparison::NotEqual).then(|| Warning {
        kind: WarningKind::ComparesTotal,
        span: left.span.end..right.span.end,
        mend: match dialect {
            Dialect::Avrae | Dialect::Roll20 => None,
            _ => Some(format!("cs{symbol}{number}")),
        },
    })
}
