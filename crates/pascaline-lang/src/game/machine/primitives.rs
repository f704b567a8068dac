//! The built-in functions, which take one value from each operand.

use super::Machine;
use crate::game::pools::{Derivation, Reading};
use crate::game::program::{Node, Primitive};
use crate::game::stop::Done;
use crate::game::store::Value;
use crate::game::table::Rolled;
use crate::syntax::{Operator, PoolFunction};
use pascaline_dice::{Comparison, Error, Operation};

impl<'a> Machine<'a> {
    #[inline(never)]
    pub(super) fn apply(&mut self, primitive: &'a Primitive, operands: &'a [Node]) -> Done<Rolled> {
        self.with_operands(operands, |machine, start| machine.primitive(primitive, start))
    }

    #[inline(never)]
    fn primitive(&mut self, primitive: &'a Primitive, start: usize) -> Done<Rolled> {
        let first = self.operands.get(start).copied().unwrap_or(Value::EMPTY);
        match primitive {
            Primitive::One => self.one(first),
            Primitive::Look => self.store.as_a_pool(first).and_then(|pool| self.look(pool)),
            Primitive::Abs => {
                let distance = first.number()?.checked_abs().ok_or(Error::Overflow)?;
                Ok(Rolled::Sure(Value::Number(distance)))
            }
            Primitive::Tuple => self.store.tuple(&self.operands[start..]).map(Rolled::Sure),
            Primitive::Join => self.joined_operands(start),
            Primitive::Matching => self.read_one(Reading::Matching, first),
            Primitive::Straight => self.read_one(Reading::Straight, first),
            Primitive::OfPools(function) => {
                let second = self.operands.get(start + 1).copied().unwrap_or(Value::EMPTY);
                self.of_pools(*function, first, second)
            }
            Primitive::CountUpTo(more) => {
                let most = match self.operands[start + 2] {
                    Value::Number(bound) if self.pools.slots(first) != 0 => {
                        bound.saturating_add(*more).max(0)
                    }
                    _ => i64::MAX,
                };
                self.read_one(Reading::Count(self.operands[start + 1].member()?, most), first)
            }
            Primitive::Comparisons(tests) => self.comparisons(tests, start),
            Primitive::Modify(index, term) => self.modify(*index, term, start),
            Primitive::Make(index, maker) => self.remembered(
                |machine| &mut machine.made,
                *index,
                start,
                |it| it.make(maker, start),
            ),
        }
    }

    #[inline]
    pub(super) fn read_one(&mut self, reading: Reading, pool: Value) -> Done<Rolled> {
        let pool = self.store.as_a_pool(pool)?;
        self.read(reading, [pool, Value::EMPTY])
    }

    /// Reduces a pool to its sum or its only symbol. A pool of several symbols stays, listed.
    pub(super) fn one(&mut self, value: Value) -> Done<Rolled> {
        if matches!(value, Value::Lazy(_)) && !self.pools.shape(value, &self.store).has_labels {
            return self.read_one(Reading::Sum, value);
        }
        let rolls = self.look(value)?;
        self.then(rolls, &mut |machine, pool| machine.store.one(pool).map(Rolled::Sure))
    }

    fn of_pools(&mut self, function: PoolFunction, first: Value, second: Value) -> Done<Rolled> {
        let mut both = || {
            Ok::<_, crate::game::stop::Stop>([
                self.store.as_a_pool(first)?,
                self.store.as_a_pool(second)?,
            ])
        };
        match function {
            PoolFunction::Size => self.read_one(Reading::Size, first),
            PoolFunction::Sets => self.read_one(Reading::Sets, first),
            PoolFunction::Count => self.read_one(Reading::Count(second.member()?, i64::MAX), first),
            PoolFunction::Nth => {
                self.read_one(Reading::Nth(second.number()?.max(0).unsigned_abs()), first)
            }
            PoolFunction::Beats => both().and_then(|both| self.read(Reading::Beats, both)),
            PoolFunction::Unique => {
                both().and_then(|[pool, _]| self.derived(Derivation::Unique, vec![pool]))
            }
            PoolFunction::Without => {
                both().and_then(|both| self.derived(Derivation::Without, both.into()))
            }
            PoolFunction::Common => {
                both().and_then(|both| self.derived(Derivation::Common, both.into()))
            }
            PoolFunction::Draw => {
                let (count, deck) = (first.count()?, self.store.as_a_pool(second)?);
                let decks = self.look(deck)?;
                self.then(decks, &mut |machine, deck| {
                    let Value::Pool(deck) = deck else {
                        unreachable!("a pool that is looked at is listed")
                    };
                    machine.pools.draw(count, deck, &mut machine.store).map(Rolled::Sure)
                })
            }
        }
    }

    fn comparisons(&mut self, tests: &[Comparison], start: usize) -> Done<Rolled> {
        let mut all = Value::Number(1);
        for (test, sides) in tests.iter().zip(self.operands[start..].windows(2)) {
            let holds =
                self.store.apply(Operator::Plain(Operation::Compare(*test)), sides[0], sides[1])?;
            all = self.store.apply(Operator::Plain(Operation::Min), all, holds)?;
        }
        Ok(Rolled::Sure(all))
    }
}
