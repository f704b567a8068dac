//! Operators, from the loosest to the tightest.

use super::cursor::Cursor;
use super::{Parsed, Parser};
use crate::Dialect;
use crate::diagnostics::{Error, ErrorKind, Warning, WarningKind};
use crate::syntax::{Expression, Form, Kind, Operator, Reading, Sides, Source, Step, Test, Unary};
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

fn product_operator(
    cursor: &mut Cursor<'_>,
    dialect: Dialect,
    is_in_a_chance: bool,
) -> Option<Operator> {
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
    if cursor.take("%") || cursor.token("mod") {
        return Some(Operator::Modulo);
    }
    let rounded = Operator::Plain(Operation::Divide(Rounding::Down));
    cursor.take("/").then_some(if is_in_a_chance { Operator::Over } else { rounded })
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
            && self.word_token(word)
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
        if self.leading_word("not") {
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
        if let Some(second) = self.cursor.attempt(comparison) {
            return self.comparisons(test, second, vec![left, right]);
        }
        if matches!(test, Comparison::Equal | Comparison::NotEqual) {
            [&left, &right].into_iter().for_each(|side| self.doubt_tested(side));
        }
        self.warnings.extend(total_or_count(&left, test, &right, self.rules.dialect));
        Ok(chain(left, vec![(Operator::Plain(Operation::Compare(test)), right)]))
    }

    /// Reads the rest of a chain of comparisons, from after its second symbol. A chain of bare
    /// numbers rolls nothing, and keeps the error that released programs expect of it.
    fn comparisons(
        &mut self,
        first: Comparison,
        (symbol, second): (&str, Comparison),
        mut sides: Vec<Expression>,
    ) -> Parsed {
        let refusal =
            Error::new(ErrorKind::ChainedComparison, self.cursor.at - symbol.len()..self.cursor.at);
        if !self.is_ours() {
            return Err(refusal);
        }
        let mut tests = vec![first, second];
        sides.push(self.sum()?);
        while let Some((_, test)) = self.cursor.attempt(comparison) {
            if sides.len() == crate::Roll::DEEPEST {
                return Err(Error::new(ErrorKind::TooDeep, self.cursor.at..self.cursor.at));
            }
            tests.push(test);
            sides.push(self.sum()?);
        }
        let is_bare =
            |side: &Expression| self.cursor.text(side.span.clone()).parse::<i64>().is_ok();
        if sides.iter().all(is_bare) {
            return Err(refusal);
        }
        let span = sides[0].span.start..self.cursor.at;
        Ok(Expression::game(Form::Comparisons(tests, sides), span))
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
        let (dialect, is_in_a_chance) = (self.rules.dialect, self.is_in_a_chance);
        let product = self.links(Self::signed, move |cursor: &mut Cursor<'_>| {
            product_operator(cursor, dialect, is_in_a_chance)
        })?;
        if let Kind::Chain(first, rest) = &product.kind
            && let [(Operator::Plain(Operation::Divide(_)), second)] = &rest[..]
            && matches!((&first.kind, &second.kind), (Kind::Number(a @ 1..), Kind::Number(b)) if a < b)
        {
            self.doubts.quotient_of_zero.get_or_insert(product.span.clone());
        }
        Ok(product)
    }

    /// Takes the `%` of a percentage, which unlike that of a remainder has no value after it.
    fn percent_sign(&mut self) -> bool {
        let sign = |cursor: &mut Cursor<'_>| {
            let end = cursor.take("%").then_some(cursor.at)?;
            let ends = [")", ",", "+", "-", "*", "/", "else", "sinon"];
            let is_last = ends.iter().any(|next| cursor.token(next));
            cursor.at = end;
            is_last.then_some(())
        };
        self.is_in_a_chance && self.cursor.attempt(sign).is_some()
    }

    /// Reads a term and its power, if any. Roll20 does not say how powers chain, so a chain is not
    /// accepted.
    fn power(&mut self) -> Parsed {
        let base = self.term()?;
        if self.percent_sign() {
            let hundred = Expression::new(Kind::Number(100), self.cursor.at - 1..self.cursor.at);
            return Ok(chain(base, vec![(Operator::Over, hundred)]));
        }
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
