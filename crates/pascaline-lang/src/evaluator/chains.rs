//! Whole numbers joined by operators.
//!
//! One pair of brackets can hold five levels of chains, so the deepest roll has 500. To fit a
//! browser's stack, the function that recurses does little, and nothing else is inlined into it.

use super::{Evaluated, Evaluator, WORK_PER_EXPRESSION, fractions};
use crate::diagnostics::{Span, WithSpan};
use crate::syntax::{Expression, Kind, Operator};
use pascaline_dice::{Budget, Comparison, Estimate, Operation, Rounder};

impl Evaluator<'_> {
    #[inline(never)]
    pub(super) fn chain(
        &mut self,
        first: &Expression,
        rest: &[(Operator, Expression)],
        span: &Span,
    ) -> Evaluated {
        self.budget.spend(WORK_PER_EXPRESSION).at(span)?;
        if let Some(question) = ComparedProduct::of(first, rest) {
            return self.compared_product(&question, span);
        }
        let mut result = self.number(first);
        for (operator, right) in rest {
            let Ok(left) = &mut result else { break };
            let link = Link { operator: *operator, start: first.span.start, right: &right.span };
            if !link.is_decided(left, self.budget)? {
                link.apply(left, self.number(right), self.rounder, self.budget)?;
            }
        }
        result
    }

    #[inline(never)]
    fn compared_product(&mut self, question: &ComparedProduct<'_>, span: &Span) -> Evaluated {
        let ComparedProduct { first, middle, last, comparison, number } = *question;
        let left = match middle {
            [] => self.number(first)?,
            _ => self.chain(first, middle, span)?,
        };
        let right = self.number(last)?;
        let place = first.span.start..last.span.end;
        self.rounder.product_compared([&left, &right], comparison, number, self.budget).at(&place)
    }
}

/// A question such as `d100 * d100 >= 5000`, which needs no table of the product.
struct ComparedProduct<'a> {
    /// The left factor is this term and these links.
    first: &'a Expression,
    middle: &'a [(Operator, Expression)],
    last: &'a Expression,
    comparison: Comparison,
    number: i64,
}

impl<'a> ComparedProduct<'a> {
    #[inline(never)]
    fn of(left: &'a Expression, rest: &'a [(Operator, Expression)]) -> Option<Box<Self>> {
        let [(Operator::Plain(Operation::Compare(comparison)), right)] = rest else { return None };
        let (Kind::Chain(first, links), &Kind::Number(number)) = (&left.kind, &right.kind) else {
            return None;
        };
        let [middle @ .., (Operator::Plain(Operation::Multiply), last)] = &links[..] else {
            return None;
        };
        let is_plain =
            !fractions::are_needed(first, links) && !matches!(last.kind, Kind::Number(_));
        is_plain.then(|| Box::new(Self { first, middle, last, comparison: *comparison, number }))
    }
}

/// An operator, with the start of its chain and the place of its right side.
struct Link<'a> {
    operator: Operator,
    start: usize,
    right: &'a Span,
}

impl Link<'_> {
    fn span(&self) -> Span {
        self.start..self.right.end
    }

    /// For `and` and `or`, turns `left` into its truth and returns whether that is the result. As
    /// with `if`, what is never reached is not evaluated: `x != 0 and 6/x > 2` is valid.
    #[inline(never)]
    fn is_decided(&self, left: &mut Estimate, budget: &Budget) -> Evaluated<bool> {
        let decided = match self.operator {
            Operator::And => Some(0),
            Operator::Or => Some(1),
            _ => return Ok(false),
        };
        *left = left.truth(budget).at(&self.span())?;
        Ok((left.min(), left.max()) == (decided, decided))
    }

    #[inline(never)]
    fn apply(
        &self,
        left: &mut Estimate,
        right: Evaluated,
        rounder: &Rounder,
        budget: &Budget,
    ) -> Evaluated<()> {
        let span = &self.span();
        let (operation, right) = match self.operator {
            Operator::Plain(operation) => (operation, right?),
            Operator::And => (Operation::Min, right?.truth(budget).at(span)?),
            Operator::Or => (Operation::Max, right?.truth(budget).at(span)?),
            _ => unreachable!("a chain with any other operator is worked out in fractions"),
        };
        let blamed = if matches!(operation, Operation::Divide(_)) { self.right } else { span };
        *left = rounder.apply(left, operation, &right, budget).at(blamed)?;
        Ok(())
    }
}
