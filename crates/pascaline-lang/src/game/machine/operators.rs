//! Values joined by operators.

use super::Machine;
use crate::game::link::Link;
use crate::game::program::Node;
use crate::game::stop::{Done, Stop};
use crate::game::store::{Value, arithmetic};
use crate::game::table::{Rolled, Table};
use crate::syntax::Operator;
use pascaline_dice::{Comparison, Error, Operation};

/// With more pairs of outcomes than this, the engine of single rolls is quicker.
const MOST_PAIRS: usize = 400;

impl<'a> Machine<'a> {
    #[inline(always)]
    pub(super) fn chain(&mut self, first: &'a Node, rest: &'a [(Operator, Node)]) -> Done<Rolled> {
        let mut left = self.eval(first)?;
        for (operator, right) in rest {
            if let Operator::And | Operator::Or = operator {
                left = self.logic(left, *operator == Operator::Or, right)?;
                continue;
            }
            left = match (left, self.eval(right)?) {
                (Rolled::Sure(Value::Number(left)), Rolled::Sure(Value::Number(right))) => {
                    Rolled::Sure(Value::Number(arithmetic(*operator, left, right)?))
                }
                (left, right) => self.operation(left, *operator, right)?,
            };
        }
        Ok(left)
    }

    /// Returns 1 where a number is not 0, and 0 where it is.
    #[inline]
    pub(super) fn truth(&mut self, rolled: Rolled) -> Done<Rolled> {
        if let Rolled::Sure(Value::Number(number)) = rolled {
            return Ok(Rolled::Sure(Value::Number((number != 0).into())));
        }
        let test = Operator::Plain(Operation::Compare(Comparison::NotEqual));
        self.then(rolled, &mut |machine, value| {
            if !value.is_cut() {
                value.number()?;
            }
            machine.store.apply(test, value, Value::Number(0)).map(Rolled::Sure)
        })
    }

    /// Works out `and` or `or`, which `decisive` on the left settles without the right.
    #[inline(never)]
    fn logic(&mut self, left: Rolled, decisive: bool, right: &'a Node) -> Done<Rolled> {
        let mut next = |machine: &mut Self, left: Value| {
            if (left.number()? != 0) == decisive {
                return Ok(Rolled::Sure(Value::Number(decisive.into())));
            }
            let rolled = machine.eval(right)?;
            machine.truth(rolled)
        };
        match self.truth(left)? {
            Rolled::Sure(left) => next(self, left),
            left => self.then(left, &mut next),
        }
    }

    #[inline(never)]
    pub(super) fn operation(
        &mut self,
        left: Rolled,
        operator: Operator,
        right: Rolled,
    ) -> Done<Rolled> {
        let sign = match operator {
            Operator::Plain(Operation::Add) if self.shifts => 1,
            Operator::Plain(Operation::Subtract) if self.shifts => -1,
            _ => 0,
        };
        match (&left, &right) {
            (Rolled::Open(_), Rolled::Open(second)) if sign != 0 && self.supports.is_none() => {
                let second = self.solved(*second)?;
                return self.operation(left, operator, second);
            }
            (&Rolled::Open(link), _) if sign != 0 => return self.shifted(link, 1, right, sign),
            (_, &Rolled::Open(link)) if sign != 0 => return self.shifted(link, sign, left, 1),
            (Rolled::Table(left), Rolled::Table(right)) => {
                if let Some(result) = self.by_the_engine(left, operator, right)? {
                    return Ok(result);
                }
            }
            _ => {}
        }
        self.then(left, &mut |machine, left| {
            machine.then(right.clone(), &mut |it, right| {
                it.store.apply(operator, left, right).map(Rolled::Sure)
            })
        })
    }

    /// Returns `sign * link + other_sign * other`, and leaves the link open.
    fn shifted(&mut self, link: Link, sign: i32, other: Rolled, other_sign: i32) -> Done<Rolled> {
        // The mean of a tail stays exact only in a sum of tables.
        if matches!(&other, Rolled::Table(table) if table.cut().is_some())
            && self.is_a_call(link.node)
        {
            let sum =
                Operator::Plain(if other_sign < 0 { Operation::Subtract } else { Operation::Add });
            let link = link.shifted(sign, 0)?;
            return self.then(Rolled::Open(link), &mut |machine, value| {
                machine.operation(Rolled::Sure(value), sum, other.clone())
            });
        }
        self.then(other, &mut |_, value| {
            let offset = value.number()?.checked_mul(other_sign.into());
            link.shifted(sign, offset.ok_or(Stop::from(Error::Overflow))?).map(Rolled::Open)
        })
    }

    fn by_the_engine(
        &mut self,
        left: &Table,
        operator: Operator,
        right: &Table,
    ) -> Done<Option<Rolled>> {
        let is_large = left.outcomes.len().saturating_mul(right.outcomes.len()) > MOST_PAIRS;
        let (true, Operator::Plain(operation)) = (is_large, operator) else { return Ok(None) };
        let (Some(left), Some(right)) =
            (self.store.distribution(&left.outcomes)?, self.store.distribution(&right.outcomes)?)
        else {
            return Ok(None);
        };
        let result = left.apply(operation, &right, &self.store.meter.budget)?;
        Ok(Some(self.store.table_of(&result.into())?.into()))
    }
}
