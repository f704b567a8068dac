//! Named pools whose dice are rolled and not looked at.
//!
//! The body of the `let` runs until it needs a fact about them, and then stops. The `let` finds the
//! chances of that fact given those already known, and runs the body again for each answer. So a
//! pool is only split into the cases that the body can tell apart.

use super::Machine;
use crate::game::pools::{Derivation, Fact, Reading, Recipe};
use crate::game::stop::{Done, Stop};
use crate::game::store::Value;
use crate::game::table::Rolled;

/// A pool with this few sorted rolls is listed once so many facts are known about it.
const FEW_ROLLS: f64 = 5000.0;
const MANY_FACTS: usize = 4;
/// A pool made in more steps than this is listed, which keeps recipes small.
const MOST_STEPS: usize = 40;
const WORK_PER_READING: u64 = 40;

type Body<'n, 'a> = &'n mut dyn FnMut(&mut Machine<'a>) -> Done<Rolled>;

#[derive(Default)]
pub(super) struct Hidden {
    /// The group of each slot's `let`. One fact may only be about the slots of one group.
    groups: Vec<usize>,
    /// The pool that hides in each slot, and what it has turned out to be.
    pools: Vec<Value>,
    revealed: Vec<Option<Value>>,
    known: Vec<(Fact, usize, Value)>,
}

fn members_of(pool: Value) -> Fact {
    Fact { reading: Reading::Members, of: [pool, Value::EMPTY] }
}

impl<'a> Machine<'a> {
    /// Works out a body with a name for a value.
    #[inline]
    pub(super) fn bind(
        &mut self,
        name: usize,
        value: Value,
        group: usize,
        body: Body<'_, 'a>,
    ) -> Done<Rolled> {
        match value {
            Value::Lazy(recipe) if self.pools.slots(value) == 0 => {
                self.hide(name, recipe, group, body)
            }
            _ => {
                self.names[name] = value;
                body(self)
            }
        }
    }

    #[inline(never)]
    fn hide(
        &mut self,
        name: usize,
        recipe: usize,
        group: usize,
        body: Body<'_, 'a>,
    ) -> Done<Rolled> {
        let slot = self.hidden.groups.len();
        if slot == u64::BITS as usize {
            let rolls = self.look(Value::Lazy(recipe))?;
            return self.then(rolls, &mut |machine, pool| machine.bind(name, pool, group, body));
        }
        self.names[name] = self.pools.hidden(slot, recipe, &mut self.store)?;
        self.hidden.groups.push(group);
        self.hidden.pools.push(self.names[name]);
        self.hidden.revealed.push(None);
        let result = self.answering(slot, body);
        self.hidden.groups.pop();
        self.hidden.pools.pop();
        self.hidden.revealed.pop();
        result
    }

    fn answering(&mut self, slot: usize, body: Body<'_, 'a>) -> Done<Rolled> {
        let operands = self.operands.len();
        let index = match body(self).and_then(|result| self.without_slot(result, slot)) {
            Err(Stop::Ask(index)) => index,
            result => return result,
        };
        let fact = self.pools.fact(index);
        let slots = self.pools.slots_of(fact);
        let first = slots.trailing_zeros() as usize;
        if self.hidden.groups[first] != self.hidden.groups[slot] {
            return Err(Stop::Ask(index));
        }
        self.operands.truncate(operands);
        let answers = self.answers(index, slots)?;
        let reveals = fact == members_of(self.hidden.pools[first]);
        self.then(answers, &mut |machine, answer| {
            machine.hidden.known.push((fact, index, answer));
            let before = machine.hidden.revealed[first];
            machine.hidden.revealed[first] = before.or(reveals.then_some(answer));
            let result = machine.deeper(|machine| machine.answering(slot, body));
            machine.hidden.revealed[first] = before;
            machine.hidden.known.pop();
            result
        })
    }

    /// Looks at any pool in a result that depends on a slot, since the slot is about to go.
    #[inline]
    fn without_slot(&mut self, result: Rolled, slot: usize) -> Done<Rolled> {
        let depends = |value| self.pools.slots(value) >> slot != 0;
        match &result {
            Rolled::Sure(value) if depends(*value) => self.listed(result),
            Rolled::Table(table) if table.values().any(depends) => self.listed(result),
            _ => Ok(result),
        }
    }

    /// Returns the chances of a fact, given all that is known of the dice that it is tied to.
    fn answers(&mut self, fact: usize, mut slots: u64) -> Done<Rolled> {
        let known = &self.hidden.known;
        let mut before = 0;
        while before != slots {
            before = slots;
            for other in known.iter().map(|known| self.pools.slots_of(known.0)) {
                slots |= if other & slots == 0 { 0 } else { other };
            }
        }
        let tied = known.iter().filter(|known| self.pools.slots_of(known.0) & slots != 0);
        let (mut facts, answers): (Vec<_>, Vec<_>) = tied.map(|known| (known.1, known.2)).unzip();
        facts.push(fact);
        self.store.meter.spend_each(facts.len() + 4, WORK_PER_READING)?;
        self.pools.chances(&facts, &answers, &mut self.store)
    }

    fn reveal(&mut self, slots: u64) -> Stop {
        let pool = self.hidden.pools[slots.trailing_zeros() as usize];
        self.pools.index_of(members_of(pool), &mut self.store).map_or_else(|stop| stop, Stop::Ask)
    }

    /// Puts in what is known of some pools. If they then cannot be read together, it stops to have
    /// one revealed.
    #[inline]
    fn prepare(&mut self, pools: &mut [Value]) -> Done {
        let (mut slots, mut is_fresh) = (0, false);
        for pool in pools.iter_mut() {
            let hidden = self.pools.slots(*pool);
            if hidden != 0 && self.hidden.revealed.iter().any(Option::is_some) {
                *pool = self.pools.with_known(*pool, &self.hidden.revealed, &mut self.store)?;
            }
            slots |= self.pools.slots(*pool);
            is_fresh |= hidden == 0 && matches!(pool, Value::Lazy(_));
        }
        let group = |slot: u32| self.hidden.groups[slot as usize];
        if slots != 0 && (is_fresh || group(slots.trailing_zeros()) != group(slots.ilog2())) {
            return Err(self.reveal(slots));
        }
        Ok(())
    }

    /// Reads one or two pools, which may be listed, fresh or hidden.
    pub(super) fn read(&mut self, reading: Reading, mut of: [Value; 2]) -> Done<Rolled> {
        let known = |machine: &Self, of| {
            let known = machine.hidden.known.iter().find(|known| known.0 == Fact { reading, of });
            known.map(|known| Rolled::Sure(known.2))
        };
        if !matches!(of, [Value::Pool(_), Value::Pool(_)]) {
            self.store.meter.spend(WORK_PER_READING)?;
            if let Some(answer) = known(self, of) {
                return Ok(answer);
            }
            self.prepare(&mut of)?;
        }
        if let [Value::Pool(first), Value::Pool(second)] = of {
            return self
                .pools
                .read_now(reading, [first, second], &mut self.store)
                .map(Rolled::Sure);
        }
        let shape = self.pools.shape(of[0], &self.store);
        if let (Reading::Size, Some(size)) = (reading, shape.size) {
            return crate::game::store::whole(size).map(|size| Rolled::Sure(Value::Number(size)));
        }
        let fact = Fact { reading, of };
        let (index, slots) =
            (self.pools.index_of(fact, &mut self.store)?, self.pools.slots_of(fact));
        if slots == 0 {
            return self.pools.chances(&[index], &[], &mut self.store);
        }
        let facts =
            self.hidden.known.iter().filter(|known| self.pools.slots_of(known.0) & slots != 0);
        let first = self.hidden.pools[slots.trailing_zeros() as usize];
        let is_quicker_listed =
            facts.count() >= MANY_FACTS && self.pools.shape(first, &self.store).rolls <= FEW_ROLLS;
        known(self, of)
            .ok_or_else(|| if is_quicker_listed { self.reveal(slots) } else { Stop::Ask(index) })
    }

    /// Returns the sorted rolls of a lazy pool. Any other value stays as it is.
    #[inline]
    pub(super) fn look(&mut self, value: Value) -> Done<Rolled> {
        match value {
            Value::Lazy(_) => self.read(Reading::Members, [value, Value::EMPTY]),
            _ => Ok(Rolled::Sure(value)),
        }
    }

    /// Replaces each lazy pool among some results by its sorted rolls.
    pub(super) fn listed(&mut self, rolled: Rolled) -> Done<Rolled> {
        match &rolled {
            Rolled::Table(table) if !table.values().any(|it| matches!(it, Value::Lazy(_))) => {
                Ok(rolled)
            }
            Rolled::Open(_) => Ok(rolled),
            _ => self.then(rolled, &mut Self::look),
        }
    }

    pub(super) fn derived(&mut self, how: Derivation, mut of: Vec<Value>) -> Done<Rolled> {
        self.prepare(&mut of)?;
        let pool = self.pools.derived(how, of, &mut self.store)?;
        if self.pools.shape(pool, &self.store).steps > MOST_STEPS {
            self.look(pool)
        } else {
            Ok(Rolled::Sure(pool))
        }
    }

    /// Returns the recipe of a pool, if it is fresh.
    pub(super) fn fresh(&self, pool: Value) -> Option<Recipe> {
        let Value::Lazy(recipe) = pool else { return None };
        (self.pools.slots(pool) == 0).then(|| self.pools.recipe(recipe).clone())
    }
}
