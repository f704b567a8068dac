//! Rolls that may not be whole, as a whole roll over one fixed denominator.

use super::{Evaluated, Evaluator, dice};
use crate::diagnostics::{Error, ErrorKind, Span, WarningKind, WithSpan};
use crate::exact::HIGHEST_POWER;
use crate::syntax::{Expression, Kind, Operator, Pool, Source, Unary};
use pascaline_dice::{Budget, Estimate, Operation, RBig, Rounding};

const WORK_PER_CASE: u64 = 1000;

type Link = (Operator, Expression);
type EngineResult<T = Estimate> = Result<T, pascaline_dice::Error>;

pub(super) struct Fraction {
    pub numerator: Estimate,
    /// The denominator is above 0.
    denominator: i64,
}

/// Returns whether a chain cannot be worked out on whole numbers alone.
pub(super) fn are_needed(first: &Expression, rest: &[Link]) -> bool {
    let is_plain = |operator| matches!(operator, Operator::Plain(_) | Operator::And | Operator::Or);
    first.is_fractional
        || rest.iter().any(|(operator, term)| term.is_fractional || !is_plain(*operator))
}

fn times(roll: &Estimate, factor: i64, budget: &Budget) -> EngineResult {
    if factor == 1 {
        Ok(roll.clone())
    } else {
        roll.apply(Operation::Multiply, &factor.into(), budget)
    }
}

/// Returns the lowest common multiple of two numbers above 0.
fn least_common_multiple(a: i64, b: i64) -> Option<i64> {
    i64::try_from(RBig::from_parts(a.into(), b.unsigned_abs().into()).denominator())
        .ok()?
        .checked_mul(a)
}

/// Works out a function that uses its argument more than once, for each value of the roll.
fn by_value(
    roll: &Estimate,
    budget: &Budget,
    function: impl Fn(&Estimate) -> EngineResult,
) -> EngineResult {
    let part = |(weight, value)| {
        budget.spend(WORK_PER_CASE)?;
        Ok((weight, function(&value)?))
    };
    Estimate::mixture(&roll.cases().map(part).collect::<EngineResult<Vec<_>>>()?, budget)
}

/// Returns the quotient cut towards zero.
fn truncated(numerator: &Estimate, denominator: &Estimate, budget: &Budget) -> EngineResult {
    let rounded = |numerator: &Estimate, denominator, rounding| {
        numerator.apply(Operation::Divide(rounding), denominator, budget)
    };
    if [numerator, denominator].iter().all(|roll| roll.min().is_some_and(|min| min >= 0)) {
        return rounded(numerator, denominator, Rounding::Down);
    }
    by_value(denominator, budget, |denominator| {
        by_value(numerator, budget, |numerator| {
            let divided =
                |rounding| numerator.apply(Operation::Divide(rounding), denominator, budget);
            let above = divided(Rounding::Down)?.apply(Operation::Max, &0.into(), budget)?;
            let below = divided(Rounding::Up)?.apply(Operation::Min, &0.into(), budget)?;
            above.apply(Operation::Add, &below, budget)
        })
    })
}

fn remainder(
    left: &Estimate,
    operator: Operator,
    right: &Estimate,
    budget: &Budget,
) -> EngineResult {
    by_value(right, budget, |right| {
        by_value(left, budget, |left| {
            let quotient = match operator {
                Operator::Modulo => left.apply(Operation::Divide(Rounding::Down), right, budget)?,
                _ => truncated(left, right, budget)?,
            };
            left.apply(
                Operation::Subtract,
                &quotient.apply(Operation::Multiply, right, budget)?,
                budget,
            )
        })
    })
}

fn power(base: &Estimate, exponent: &Estimate, budget: &Budget) -> EngineResult {
    by_value(exponent, budget, |exponent| {
        by_value(base, budget, |base| {
            let multiply = |product: Estimate, _| product.apply(Operation::Multiply, base, budget);
            (0..exponent.distribution().min()).try_fold(1.into(), multiply)
        })
    })
}

impl Evaluator<'_> {
    pub(super) fn fraction(&mut self, expression: &Expression) -> Evaluated<Fraction> {
        let span = &expression.span;
        match &expression.kind {
            Kind::Decimal(digits, places) => {
                let denominator = 10_i64.checked_pow(*places).ok_or(too_fine(span))?;
                Ok(Fraction { numerator: (*digits).into(), denominator })
            }
            Kind::Unary(unary, inner) if expression.is_fractional => {
                let Fraction { numerator, denominator } = self.fraction(inner)?;
                let numerator = if *unary == Unary::Abs {
                    numerator.abs(self.budget)
                } else {
                    times(&numerator, -1, self.budget)
                };
                Ok(Fraction { numerator: numerator.at(span)?, denominator })
            }
            Kind::Chain(first, rest) if expression.is_fractional => {
                self.fraction_chain(first, rest)
            }
            Kind::Read(pool, _) if expression.is_fractional => self.kept_fractions(pool),
            _ => Ok(Fraction { numerator: self.number(expression)?, denominator: 1 }),
        }
    }

    pub(super) fn fraction_chain(
        &mut self,
        first: &Expression,
        rest: &[Link],
    ) -> Evaluated<Fraction> {
        rest.iter().try_fold(self.fraction(first)?, |left, (operator, term)| {
            let right = self.fraction(term)?;
            self.combined(left, *operator, right, &(first.span.start..term.span.end))
        })
    }

    /// Puts the fractions over one denominator, and returns their numerators with it.
    fn aligned(&self, fractions: &[Fraction], span: &Span) -> Evaluated<(Vec<Estimate>, i64)> {
        let denominator = fractions
            .iter()
            .try_fold(1, |common, next| least_common_multiple(common, next.denominator));
        let denominator = denominator.ok_or(too_fine(span))?;
        let numerators = fractions.iter().map(|fraction| {
            times(&fraction.numerator, denominator / fraction.denominator, self.budget)
        });
        Ok((numerators.collect::<EngineResult<_>>().at(span)?, denominator))
    }

    fn combined(
        &self,
        left: Fraction,
        operator: Operator,
        right: Fraction,
        span: &Span,
    ) -> Evaluated<Fraction> {
        let budget = self.budget;
        let (numerator, denominator) = match operator {
            Operator::Over => {
                let inverse = self.inverse(&right, span)?;
                return self.combined(left, Operator::Plain(Operation::Multiply), inverse, span);
            }
            Operator::Plain(Operation::Multiply) => {
                let denominator =
                    left.denominator.checked_mul(right.denominator).ok_or(too_fine(span))?;
                let (left, right) = (&left.numerator, &right.numerator);
                (self.rounder.apply(left, Operation::Multiply, right, budget), denominator)
            }
            Operator::Power => {
                let powers = right
                    .numerator
                    .min()
                    .zip(right.numerator.max())
                    .filter(|_| right.numerator.is_exact());
                let is_sound =
                    powers.is_some_and(|(least, most)| least >= 0 && most <= HIGHEST_POWER);
                if !is_sound || left.denominator > 1 || right.denominator > 1 {
                    return Err(Error::new(ErrorKind::BadPower, span.clone()));
                }
                (power(&left.numerator, &right.numerator, budget), 1)
            }
            Operator::And | Operator::Or => {
                let operation =
                    if operator == Operator::And { Operation::Min } else { Operation::Max };
                let [left, right] = [left, right].map(|side| side.numerator.truth(budget).at(span));
                (left?.apply(operation, &right?, budget), 1)
            }
            Operator::Modulo | Operator::Remainder => {
                let (numerators, denominator) = self.aligned(&[left, right], span)?;
                (remainder(&numerators[0], operator, &numerators[1], budget), denominator)
            }
            Operator::Plain(operation) => {
                let (numerators, denominator) = self.aligned(&[left, right], span)?;
                let is_whole = matches!(operation, Operation::Divide(_) | Operation::Compare(_));
                (
                    self.rounder.apply(&numerators[0], operation, &numerators[1], budget),
                    if is_whole { 1 } else { denominator },
                )
            }
        };
        Ok(Fraction { numerator: numerator.at(span)?, denominator })
    }

    /// Returns one over a fraction. The new denominator is a multiple of every value that the old
    /// numerator can take.
    fn inverse(
        &self,
        Fraction { numerator, denominator }: &Fraction,
        span: &Span,
    ) -> Evaluated<Fraction> {
        let mut values = numerator
            .distribution()
            .outcomes()
            .map(|outcome| outcome.value())
            .filter(|&value| value != 0);
        let common =
            values.try_fold(1, |common, value| least_common_multiple(common, value.checked_abs()?));
        let common = common.filter(|_| numerator.is_exact()).ok_or(too_fine(span))?;
        let inverse =
            Estimate::from(common).apply(Operation::Divide(Rounding::Down), numerator, self.budget);
        let numerator = inverse.and_then(|inverse| times(&inverse, *denominator, self.budget));
        Ok(Fraction { numerator: numerator.at(span)?, denominator: common })
    }

    /// Sums a pool of fractions. The parser only lets such a pool be kept by rank and added up.
    fn kept_fractions(&mut self, pool: &Pool) -> Evaluated<Fraction> {
        let Source::Totals(totals) = &pool.source else {
            unreachable!("only totals can be fractions")
        };
        let totals =
            totals.iter().map(|total| self.fraction(total)).collect::<Evaluated<Vec<_>>>()?;
        let (numerators, denominator) = self.aligned(&totals, &pool.span)?;
        let all = pascaline_dice::Pool::joined(
            numerators.into_iter().map(|numerator| pascaline_dice::Pool::of(1, numerator)),
        );
        let kept = pool.steps.iter().filter_map(dice::keep).fold(all, pascaline_dice::Pool::keep);
        Ok(Fraction { numerator: kept.sum(self.budget).at(&pool.span)?, denominator })
    }

    pub(super) fn rounded(&mut self, rounding: Unary, operand: &Expression) -> Evaluated {
        let span = &operand.span;
        // A last division needs no common denominator, so its divisor may be any roll.
        let (numerator, denominator) = match &operand.kind {
            Kind::Chain(first, rest) if matches!(rest.last(), Some((Operator::Over, _))) => {
                let dividend = self.fraction_chain(first, &rest[..rest.len() - 1])?;
                let divisor = self.fraction(&rest[rest.len() - 1].1)?;
                let (mut numerators, _) = self.aligned(&[dividend, divisor], span)?;
                (numerators.remove(0), numerators.remove(0))
            }
            _ => self
                .fraction(operand)
                .map(|Fraction { numerator, denominator }| (numerator, denominator.into()))?,
        };
        let divided = |rounding| {
            numerator.apply(Operation::Divide(rounding), &denominator, self.budget).at(span)
        };
        match rounding {
            Unary::Round(rounding) => divided(rounding),
            Unary::Truncate => truncated(&numerator, &denominator, self.budget).at(span),
            _ => {
                let down = divided(Rounding::Down)?;
                // Rounding up gives a higher mean unless every result is whole.
                if divided(Rounding::Up)?.distribution().mean() != down.distribution().mean() {
                    self.warn(WarningKind::RoundedTotal, span);
                }
                Ok(down)
            }
        }
    }
}

fn too_fine(span: &Span) -> Error {
    Error::new(ErrorKind::FractionTooFine, span.clone())
}
