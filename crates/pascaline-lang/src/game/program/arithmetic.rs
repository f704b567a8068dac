//! Shortcuts that the shape of some arithmetic allows.

use super::{Action, Node, Primitive};
use crate::game::store::{Value, arithmetic};
use crate::syntax::{Operator, PoolFunction};
use pascaline_dice::{Comparison, Operation};

/// Arithmetic on names and numbers, as steps on one running value. It is empty for anything else.
#[derive(Default)]
pub(crate) struct Arithmetic(Box<[(Operator, Operand)]>);

#[derive(Clone, Copy)]
enum Operand {
    Number(i64),
    Name(usize),
}

/// Longer arithmetic is not flattened, so that nesting does not copy it again and again.
const MOST_STEPS: usize = 16;

fn operand(node: &Node) -> Option<Operand> {
    match node.action {
        Action::Value(Value::Number(number)) => Some(Operand::Number(number)),
        Action::Name(name) => Some(Operand::Name(name)),
        _ => None,
    }
}

impl Arithmetic {
    /// Flattens a chain whose first term may be such a chain itself, as in `a + b >= 100`.
    pub(super) fn of(action: &Action) -> Self {
        let Action::Chain(first, rest) = action else { return Self::default() };
        let start = operand(first).map(|first| (Operator::Plain(Operation::Add), first));
        let before = start.into_iter().chain(first.arithmetic.0.iter().copied()).map(Some);
        let step = |(operator, right): &(Operator, Node)| {
            (!matches!(operator, Operator::And | Operator::Or))
                .then_some((*operator, operand(right)?))
        };
        let steps: Option<Box<[_]>> = before.chain(rest.iter().map(step)).collect();
        Self(
            steps
                .filter(|steps| (rest.len() + 1..=MOST_STEPS).contains(&steps.len()))
                .unwrap_or_default(),
        )
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns the result, unless a name holds something else than a number or a step fails.
    #[inline]
    pub(crate) fn value(&self, names: &[Value]) -> Option<i64> {
        self.0.iter().try_fold(0, |left, &(operator, operand)| {
            let right = match operand {
                Operand::Number(number) => number,
                Operand::Name(name) => {
                    let Value::Number(number) = names[name] else { return None };
                    number
                }
            };
            match operator {
                Operator::Plain(Operation::Add) => right.checked_add(left),
                _ => arithmetic(operator, left, right).ok(),
            }
        })
    }
}

/// Tells a `count` that only matters up to a bound, as in `count(p, 6) >= 2`, `min(count(p, 6), n)`
/// and `max(0, n - count(p, 6))`. A hidden pool then splits into fewer cases.
pub(super) fn cap_counts(first: &mut Node, rest: &mut [(Operator, Node)]) {
    use Comparison::{AtLeast, Less};
    let [(Operator::Plain(operation), second)] = rest else { return };
    match operation {
        Operation::Compare(test) => cap(first, second, (!matches!(test, AtLeast | Less)).into()),
        Operation::Min => {
            cap(first, second, 0);
            cap(second, first, 0);
        }
        Operation::Max if matches!(operand(first), Some(Operand::Number(0..))) => {
            if let Action::Chain(bound, rest) = &mut second.action
                && let [(Operator::Plain(Operation::Subtract), count)] = &mut rest[..]
            {
                cap(count, bound, 0);
            }
        }
        _ => {}
    }
}

fn cap(count: &mut Node, bound: &Node, more: i64) {
    if let Action::Apply(primitive @ Primitive::OfPools(PoolFunction::Count), operands) =
        &mut count.action
        && count.constant.is_none()
        && let Some(operand) = operand(bound)
    {
        let action = match operand {
            Operand::Number(number) => Action::Value(Value::Number(number)),
            Operand::Name(name) => Action::Name(name),
        };
        *primitive = Primitive::CountUpTo(more);
        operands.push(Node {
            action,
            span: bound.span.clone(),
            constant: None,
            arithmetic: Arithmetic::default(),
        });
    }
}
