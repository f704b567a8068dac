//! Pools that are made one member at a time: `repeat` and `each`.

use super::{Machine, Next};
use crate::game::pools::{Derivation, Recipe};
use crate::game::program::Node;
use crate::game::stop::Done;
use crate::game::store::Value;
use crate::game::table::{Rolled, reduction_work};
use crate::syntax::Operator;
use pascaline_dice::{Limbs, Operation, UBig, to_usize};

impl<'a> Machine<'a> {
    #[inline(never)]
    pub(super) fn repeat(&mut self, is_summed: bool, [count, body]: &'a [Node; 2]) -> Done<Rolled> {
        let counts = self.eval(count)?;
        let mut known = None;
        self.then(counts, &mut |machine, count| {
            let count = count.count()?;
            let die = match &known {
                _ if count == 0 => Rolled::Sure(Value::EMPTY),
                Some(die) => Rolled::clone(die),
                None => known.insert(machine.eval(body)?).clone(),
            };
            let has_a_tail = matches!(&die, Rolled::Table(table) if table.cut().is_some());
            if is_summed
                && (has_a_tail || matches!(die, Rolled::Open(_)) && machine.supports.is_some())
            {
                let add = Operator::Plain(Operation::Add);
                let zero = Rolled::Sure(Value::Number(0));
                return (0..count)
                    .try_fold(zero, |sum, _| machine.operation(sum, add, die.clone()));
            }
            let pool = machine.dice(count, die)?;
            if is_summed { machine.then(pool, &mut Self::one) } else { Ok(pool) }
        })
    }

    /// Returns the pool of all that `count` rolls give.
    pub(super) fn dice(&mut self, count: u64, die: Rolled) -> Done<Rolled> {
        if matches!(die, Rolled::Open(_)) && self.supports.is_some() {
            let empty = Rolled::Sure(Value::EMPTY);
            return (0..count).try_fold(empty, |pool, _| self.joined(&[pool, die.clone()]));
        }
        let die = self.listed(die)?;
        let die = self.table(die)?;
        if die.sure_outcomes().is_empty() {
            return Ok(Rolled::Sure(Value::Unknown));
        }
        let pool = self.pools.dice(count, die.sure_outcomes(), &mut self.store)?;
        let Some((_, cut)) = die.cut() else { return Ok(Rolled::Sure(pool)) };
        // The pool is known only if none of its dice is cut short.
        let words = die.total.limb_count().saturating_mul(to_usize(count));
        self.store.meter.spend(reduction_work(words.min(1 << 30)))?;
        let [sure, all] = [&die.total - cut, die.total.clone()].map(|it| it.pow(to_usize(count)));
        let unknown: UBig = all - &sure;
        Ok(self.store.table(vec![(pool, sure), (Value::Unknown, unknown)])?.into())
    }

    pub(super) fn joined(&mut self, pools: &[Rolled]) -> Done<Rolled> {
        let start = self.operands.len();
        let result = self.combinations(pools, start, &mut Self::joined_operands);
        self.operands.truncate(start);
        result
    }

    /// Joins the operands from `start` on into one pool.
    pub(super) fn joined_operands(&mut self, start: usize) -> Done<Rolled> {
        let pools = self.operands[start..].iter().map(|&part| self.store.as_a_pool(part));
        let pools = pools.collect::<Done<_>>()?;
        self.derived(Derivation::Joined, pools)
    }

    #[inline(never)]
    pub(super) fn each(&mut self, name: usize, [pool, body]: &'a [Node; 2]) -> Done<Rolled> {
        let pools = self.eval(pool)?;
        self.then(pools, &mut |machine, pool| {
            machine.mapped(pool, &mut |machine, member| {
                machine.names[name] = member;
                machine.eval(body)
            })
        })
    }

    /// Returns the pool of all that `body` gives for the members of a pool. Fresh dice stay fresh
    /// dice, with other faces.
    pub(super) fn mapped(&mut self, pool: Value, body: Next<'_, 'a>) -> Done<Rolled> {
        let pool = self.store.as_a_pool(pool)?;
        let parts = match (pool, self.fresh(pool)) {
            (_, Some(Recipe::Dice(count, die))) if self.supports.is_none() => {
                let faces = self.store.table(self.pools.die(die).to_vec())?;
                let die = self.then(faces.into(), &mut |machine, face| {
                    let is_one = !matches!(face, Value::Pool(_));
                    let new =
                        if is_one { body(machine, face)? } else { machine.mapped(face, body)? };
                    machine.table(new).map(Rolled::from)
                })?;
                return self.dice(count, die);
            }
            (_, Some(Recipe::Derived(Derivation::Joined, parts))) => {
                parts.into_iter().map(|part| self.mapped(part, body)).collect::<Done<Vec<_>>>()?
            }
            (Value::Pool(pool), _) => {
                let members = self.store.members(pool).to_vec();
                let dice =
                    |(member, count)| body(self, member).and_then(|die| self.dice(count, die));
                members.into_iter().map(dice).collect::<Done<Vec<_>>>()?
            }
            _ => {
                let rolls = self.look(pool)?;
                return self.then(rolls, &mut |machine, pool| machine.mapped(pool, body));
            }
        };
        self.joined(&parts)
    }
}
