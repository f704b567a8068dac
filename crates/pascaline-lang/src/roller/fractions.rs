//! The arithmetic of a real throw, which keeps its fractions until something rounds them.

use super::{Rolled, Roller};
use crate::diagnostics::{Error, WithSpan};
use crate::exact;
use crate::syntax::{Expression, Kind, Operator, Source, Step};
use pascaline_dice::{RBig, to_usize};

const WORK_PER_OPERATION: u64 = 20;

impl Roller<'_> {
    pub(super) fn fraction(&mut self, expression: &Expression) -> Rolled<RBig> {
        let span = &expression.span;
        self.budget.spend(WORK_PER_OPERATION).at(span)?;
        let within_64_bits = |number: RBig| {
            if number.is_int() && exact::whole(&number).is_none() {
                Err(pascaline_dice::Error::Overflow).at(span)
            } else {
                Ok(number)
            }
        };
        match &expression.kind {
            Kind::Decimal(digits, places) => Ok(exact::decimal(*digits, *places)),
            Kind::Unary(unary, operand) => {
                within_64_bits(exact::unary(*unary, self.fraction(operand)?))
            }
            Kind::Chain(first, rest) => rest.iter().try_fold(
                self.fraction(first)?,
                |left, (operator, right)| match operator {
                    Operator::And if left.is_zero() => Ok(RBig::ZERO),
                    Operator::Or if !left.is_zero() => Ok(RBig::ONE),
                    _ => {
                        let result = exact::binary(left, *operator, self.fraction(right)?);
                        within_64_bits(result.map_err(|kind| Error::new(kind, span.clone()))?)
                    }
                },
            ),
            Kind::Read(pool, _) if expression.is_fractional => {
                let Source::Totals(totals) = &pool.source else {
                    unreachable!("only totals can be fractions")
                };
                let mut totals =
                    totals.iter().map(|total| self.fraction(total)).collect::<Rolled<Vec<_>>>()?;
                totals.sort();
                let kept = pool.steps.iter().fold(0..totals.len() as u64, |ranks, step| {
                    if let Step::Keep(keep) = step { keep.ranks(ranks) } else { ranks }
                });
                Ok(kept.fold(RBig::ZERO, |sum, rank| sum + &totals[to_usize(rank)]))
            }
            _ => self.number(expression).map(RBig::from),
        }
    }
}
