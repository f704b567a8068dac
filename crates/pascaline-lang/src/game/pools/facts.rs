//! The chances of a fact about lazy pools, given the answers to other facts.

use super::reading::{Fact, Ways};
use super::{Derivation, Pools, Reading, Recipe, by_dice, by_faces};
use crate::game::stop::Done;
use crate::game::store::{Store, Value};
use crate::game::table::{Outcomes, Rolled};
use pascaline_dice::{Keep, Measure, Pool};
use rustc_hash::FxHashMap;

const WORK_PER_WAY: u64 = 300;
const BYTES_PER_FACT: usize = 100;

impl Pools {
    pub(crate) fn fact(&self, index: usize) -> Fact {
        self.facts[index]
    }

    pub(crate) fn index_of(&mut self, fact: Fact, store: &mut Store) -> Done<usize> {
        let (index, is_new) = self.facts.insert_full(fact);
        store.meter.keep(if is_new { BYTES_PER_FACT } else { 0 })?;
        Ok(index)
    }

    pub(crate) fn slots_of(&self, fact: Fact) -> u64 {
        self.slots(fact.of[0]) | self.slots(fact.of[1])
    }

    /// Returns the chances of the last of `facts`, given the answers to those before it.
    pub(crate) fn chances(
        &mut self,
        facts: &[usize],
        known: &[Value],
        store: &mut Store,
    ) -> Done<Rolled> {
        if !self.answers.contains_key(facts) {
            let listed: Vec<_> = facts.iter().map(|&fact| self.facts[fact]).collect();
            let ways = self.ways(&listed, store)?;
            store.meter.spend_each(ways.len(), WORK_PER_WAY)?;
            let mut grouped: FxHashMap<Vec<Value>, Outcomes> = FxHashMap::default();
            for (mut answers, weight) in ways {
                let last = answers.pop().unwrap_or(Value::EMPTY);
                grouped.entry(answers).or_default().push((last, weight));
            }
            store.meter.keep(grouped.len() * (BYTES_PER_FACT + size_of_val(known)))?;
            let tables =
                grouped.into_iter().map(|(known, it)| Ok((known, store.table(it)?.into())));
            self.answers.insert(facts.to_vec(), tables.collect::<Done<_>>()?);
        }
        Ok(self.answers[facts][known].clone())
    }

    fn ways(&mut self, facts: &[Fact], store: &mut Store) -> Done<Ways> {
        if let [only] = facts
            && let Some(measure) = self.measure(only.reading)
            && let Some(pool) = self.for_the_engine(only.of[0], &mut 0, store)?
        {
            let estimate = pool.measure(&measure, &store.meter.budget)?;
            let table = store.table_of(&estimate)?;
            return Ok(table
                .outcomes
                .iter()
                .map(|(value, it)| (vec![*value], it.clone()))
                .collect());
        }
        match by_dice::ways(facts, self, store)? {
            Some(ways) => Ok(ways),
            None => by_faces::ways(facts, self, store),
        }
    }

    fn measure(&self, reading: Reading) -> Option<Measure> {
        match reading {
            Reading::Sum => Some(Measure::Sum),
            Reading::Points(points) => Some(Measure::Count(self.points[points].clone())),
            Reading::Count(Value::Number(face), i64::MAX) => {
                Some(Measure::Count(vec![((face..=face).into(), 1)]))
            }
            _ => None,
        }
    }

    /// Returns a pool that the engine of single rolls can read with its tuned kernels, if it is one.
    /// `slots` gathers the slots that are met, since that engine would roll one twice.
    fn for_the_engine(&self, pool: Value, slots: &mut u64, store: &Store) -> Done<Option<Pool>> {
        let dice = |count: u64, die: pascaline_dice::Distribution| {
            i64::try_from(count).ok().map(|count| Pool::of(count, die))
        };
        let recipe = match pool {
            Value::Lazy(recipe) => self.recipe(recipe),
            Value::Pool(pool) => {
                let members = store.members(pool).iter().map(|&(face, count)| {
                    dice(count, pascaline_dice::Distribution::constant(face.number().ok()?))
                });
                return Ok(members.collect::<Option<Vec<_>>>().map(Pool::joined));
            }
            _ => return Ok(None),
        };
        Ok(match recipe {
            Recipe::Dice(count, die) => {
                store.distribution(&self.dice[*die])?.and_then(|die| dice(*count, die))
            }
            Recipe::Hidden(slot, inner) if *slots >> slot & 1 == 0 => {
                *slots |= 1 << slot;
                self.for_the_engine(Value::Lazy(*inner), slots, store)?
            }
            Recipe::Derived(Derivation::Joined, parts) => {
                let parts = parts.iter().map(|&part| self.for_the_engine(part, slots, store));
                parts.collect::<Done<Option<Vec<_>>>>()?.map(Pool::joined)
            }
            Recipe::Derived(Derivation::Ranks(start, end), of) => {
                let kept =
                    |pool: Pool| pool.keep(Keep::Highest(*end)).keep(Keep::DropHighest(*start));
                self.for_the_engine(of[0], slots, store)?.map(kept)
            }
            _ => None,
        })
    }
}
