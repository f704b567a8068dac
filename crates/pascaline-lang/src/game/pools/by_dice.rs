//! Facts about dice whose faces hold several members, added up one die at a time.

use super::reading::{Fact, Ways};
use super::{Derivation, Pools, Reading, Recipe};
use crate::game::stop::Done;
use crate::game::store::{Store, Value, arithmetic};
use crate::game::table::{Outcomes, product_work};
use crate::syntax::Operator;
use pascaline_dice::{Limbs, Operation, UBig};
use rustc_hash::FxHashMap;
use std::rc::Rc;

const WORK_PER_STEP: u64 = 60;
const BYTES_PER_WAY: usize = 120;

pub(super) fn has_several_members(die: &Outcomes) -> bool {
    die.iter().any(|face| matches!(face.0, Value::Pool(_)) && face.0 != Value::EMPTY)
}

/// Lists the dice of a pool with their counts, unless it is more than dice put together.
fn gather(
    pool: Value,
    pools: &Pools,
    slots: &mut u64,
    all: &mut Vec<(u64, Rc<Outcomes>)>,
) -> Option<()> {
    let Value::Lazy(recipe) = pool else {
        all.push((1, Rc::new(vec![(pool, UBig::ONE)])));
        return Some(());
    };
    match pools.recipe(recipe) {
        Recipe::Dice(count, die) => all.push((*count, pools.die(*die))),
        Recipe::Hidden(slot, inner) if *slots >> slot & 1 == 0 => {
            *slots |= 1 << slot;
            gather(Value::Lazy(*inner), pools, slots, all)?;
        }
        Recipe::Derived(Derivation::Joined, parts) => {
            parts.iter().try_for_each(|&part| gather(part, pools, slots, all))?;
        }
        _ => return None,
    }
    Some(())
}

fn added(reading: Reading, left: Value, right: Value, store: &mut Store) -> Done<Value> {
    match (left, right) {
        (Value::Number(left), Value::Number(right)) if let Reading::Count(_, most) = reading => {
            Ok(Value::Number(left.saturating_add(right).min(most)))
        }
        (Value::Pool(left), Value::Pool(right)) => {
            store.pool([store.members(left), store.members(right)].concat()).map(Value::Pool)
        }
        _ => arithmetic(Operator::Plain(Operation::Add), left.number()?, right.number()?)
            .map(Value::Number),
    }
}

/// Returns `None` unless the facts are about one such pool, and add up over its dice.
pub(super) fn ways(facts: &[Fact], pools: &Pools, store: &mut Store) -> Done<Option<Ways>> {
    use Reading::{Count, Members, Points, Size, Sum};
    let adds_up = |fact: &Fact| {
        fact.of == facts[0].of
            && matches!(fact.reading, Size | Sum | Count(..) | Points(_) | Members)
    };
    let mut dice = Vec::new();
    if !facts.iter().all(adds_up)
        || gather(facts[0].of[0], pools, &mut 0, &mut dice).is_none()
        || !dice.iter().any(|(_, die)| die.len() > 1 && has_several_members(die))
    {
        return Ok(None);
    }
    let mut ways = vec![(facts.iter().map(|fact| fact.reading.answer(0)).collect(), UBig::ONE)];
    for (count, die) in dice {
        let mut faces: FxHashMap<Vec<Value>, UBig> = FxHashMap::default();
        for (face, weight) in die.iter() {
            let Value::Pool(pool) = store.as_a_pool(*face)? else {
                unreachable!("a face is listed")
            };
            let answers = facts.iter().map(|fact| pools.read_now(fact.reading, [pool, 0], store));
            *faces.entry(answers.collect::<Done<_>>()?).or_default() += weight;
        }
        for _ in 0..count {
            ways = with_one_more(facts, &ways, &faces, store)?;
        }
    }
    Ok(Some(ways))
}

fn with_one_more(
    facts: &[Fact],
    ways: &Ways,
    faces: &FxHashMap<Vec<Value>, UBig>,
    store: &mut Store,
) -> Done<Ways> {
    let mut next: FxHashMap<Vec<Value>, UBig> = FxHashMap::default();
    let mut held = store.meter.hold(0, 0)?;
    for (answers, weight) in ways {
        for (face, face_weight) in faces {
            store.meter.spend(
                WORK_PER_STEP * (answers.len() as u64 + 1) + product_work(weight, face_weight),
            )?;
            let sums = facts
                .iter()
                .zip(answers)
                .zip(face)
                .map(|((fact, &left), &right)| added(fact.reading, left, right, store));
            *next.entry(sums.collect::<Done<_>>()?).or_default() += weight * face_weight;
        }
        let bytes = BYTES_PER_WAY + size_of_val(&answers[..]) + 8 * weight.limb_count();
        held.raise_to(2 * next.len() as u64 * bytes as u64)?;
    }
    Ok(next.into_iter().collect())
}
