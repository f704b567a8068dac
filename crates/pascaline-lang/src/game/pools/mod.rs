//! Pools that are not listed: how each comes about, and the chances of facts about it.
//!
//! A recipe is either fresh, so that its dice are rolled anew wherever it is read, or hidden: its
//! dice were rolled into the slots of `let`s, and each reading sees the same ones.

mod by_dice;
mod by_faces;
mod facts;
mod reading;
mod sources;

pub(crate) use reading::{Fact, Reading};

use super::stop::Done;
use super::store::{Store, Value};
use super::table::{Outcomes, Rolled};
use indexmap::{IndexMap, IndexSet};
use pascaline_dice::Faces;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::rc::Rc;

const WORK_PER_RECIPE: u64 = 100;
const BYTES_PER_RECIPE: usize = 200;
const BYTES_PER_FACE: usize = 64;

type Set<T> = IndexSet<T, FxBuildHasher>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Recipe {
    /// A count, and the index of a die. A face that is a pool has several members or none.
    Dice(u64, usize),
    /// A count, and the pool that it is drawn from.
    Draw(u64, usize),
    /// A slot, and the fresh recipe that was rolled into it.
    Hidden(usize, usize),
    Derived(Derivation, Vec<Value>),
}

/// A way to make a pool from others, face by face from the highest.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Derivation {
    Joined,
    Without,
    Common,
    Unique,
    /// The members from the first rank up to the second, with the highest at rank 0.
    Ranks(u64, u64),
}

impl Derivation {
    /// Returns how many members show a face, given how many do in each operand. `seen` carries what
    /// it needs to know of the higher faces.
    #[inline]
    fn count(self, mut counts: impl Iterator<Item = u64>, seen: &mut u64) -> u64 {
        let first = counts.next().unwrap_or(0);
        match self {
            Self::Joined => counts.fold(first, u64::saturating_add),
            Self::Without => counts.fold(first, u64::saturating_sub),
            Self::Common => counts.fold(first, u64::min),
            Self::Unique => first.min(1),
            Self::Ranks(start, end) => {
                let before = std::mem::replace(seen, seen.saturating_add(first).min(end));
                seen.saturating_sub(before.max(start))
            }
        }
    }
}

/// What is known of a pool before it is rolled.
#[derive(Clone, Copy, Default)]
pub(crate) struct Shape {
    /// One bit for each slot that it depends on.
    pub slots: u64,
    pub is_fresh: bool,
    pub has_labels: bool,
    pub size: Option<u64>,
    /// About how many sorted rolls its dice have.
    pub rolls: f64,
    /// How many recipes it is made of.
    pub steps: usize,
}

#[derive(Default)]
pub(crate) struct Pools {
    recipes: IndexMap<Recipe, Shape, FxBuildHasher>,
    dice: Set<Rc<Outcomes>>,
    /// The conditions of counts, each with its points.
    points: Set<Vec<(Faces, i32)>>,
    facts: Set<Fact>,
    /// For a list of facts, this gives the chances of the last from the answers to the others.
    answers: FxHashMap<Vec<usize>, FxHashMap<Vec<Value>, Rolled>>,
}

fn has_labels(value: Value, store: &Store) -> bool {
    match value {
        Value::Pool(pool) => matches!(store.members(pool), [(Value::Label(_), _), ..]),
        _ => matches!(value, Value::Label(_)),
    }
}

impl Pools {
    pub(super) fn recipe(&self, index: usize) -> &Recipe {
        self.recipes.get_index(index).expect("a lazy pool has its recipe").0
    }

    pub(super) fn die(&self, index: usize) -> Rc<Outcomes> {
        self.dice[index].clone()
    }

    pub(super) fn points(&mut self, points: Vec<(Faces, i32)>) -> usize {
        self.points.insert_full(points).0
    }

    #[inline]
    pub(super) fn slots(&self, value: Value) -> u64 {
        if let Value::Lazy(recipe) = value { self.recipes[recipe].slots } else { 0 }
    }

    pub(super) fn shape(&self, pool: Value, store: &Store) -> Shape {
        match pool {
            Value::Lazy(recipe) => self.recipes[recipe],
            _ => Shape {
                has_labels: has_labels(pool, store),
                size: Some(if let Value::Pool(pool) = pool { store.size(pool) } else { 1 }),
                rolls: 1.0,
                ..Shape::default()
            },
        }
    }

    fn lazy(&mut self, recipe: Recipe, shape: Shape, store: &mut Store) -> Done<Value> {
        store.meter.spend(WORK_PER_RECIPE)?;
        let (index, known) = self.recipes.insert_full(recipe, shape);
        store.meter.keep(if known.is_none() { BYTES_PER_RECIPE } else { 0 })?;
        Ok(Value::Lazy(index))
    }

    /// Returns the pool of `count` dice whose faces are members or pools.
    pub(super) fn dice(
        &mut self,
        count: u64,
        faces: &[(Value, pascaline_dice::UBig)],
        store: &mut Store,
    ) -> Done<Value> {
        store.meter.spend_each(faces.len(), WORK_PER_RECIPE)?;
        let mut plain = Vec::new();
        for (face, weight) in faces {
            let face = match *face {
                Value::Pool(pool) if store.size(pool) == 1 => store.members(pool)[0].0,
                Value::Pool(_) => *face,
                _ => face.member()?,
            };
            plain.push((face, weight.clone()));
        }
        let faces = store.table(plain)?.outcomes.clone();
        match faces[..] {
            [] => return Err(pascaline_dice::Error::NoFaces.into()),
            _ if count == 0 => return Ok(Value::EMPTY),
            [(Value::Pool(only), _)] => {
                let members =
                    store.members(only).iter().map(|it| (it.0, it.1.saturating_mul(count)));
                return store.pool(members.collect()).map(Value::Pool);
            }
            [(only, _)] => return store.sorted_pool(&[(only, count)]).map(Value::Pool),
            _ => {}
        }
        let shapes = || faces.iter().map(|face| self.shape(face.0, store));
        let each = shapes().map(|shape| shape.size).reduce(|a, b| a.filter(|_| a == b)).flatten();
        let shape = Shape {
            is_fresh: true,
            has_labels: shapes().any(|shape| shape.has_labels),
            size: each.and_then(|each| each.checked_mul(count)),
            rolls: (1..faces.len()).map(|at| 1.0 + count as f64 / at as f64).product(),
            ..Shape::default()
        };
        let bytes = BYTES_PER_FACE * faces.len();
        let (die, is_new) = self.dice.insert_full(Rc::new(faces));
        store.meter.keep(if is_new { bytes } else { 0 })?;
        self.lazy(Recipe::Dice(count, die), shape, store)
    }

    pub(super) fn draw(&mut self, count: u64, deck: usize, store: &mut Store) -> Done<Value> {
        let held = store.size(deck);
        match store.members(deck) {
            _ if count > held => Err(crate::ErrorKind::TooFewCards { drawn: count, held }.into()),
            _ if count == held => Ok(Value::Pool(deck)),
            _ if count == 0 => Ok(Value::EMPTY),
            cards => {
                let shape = Shape {
                    is_fresh: true,
                    size: Some(count),
                    rolls: cards.iter().map(|card| card.1.min(count) as f64 + 1.0).product(),
                    ..self.shape(Value::Pool(deck), store)
                };
                self.lazy(Recipe::Draw(count, deck), shape, store)
            }
        }
    }

    pub(super) fn hidden(&mut self, slot: usize, recipe: usize, store: &mut Store) -> Done<Value> {
        let shape = Shape { slots: 1 << slot, is_fresh: false, ..self.recipes[recipe] };
        self.lazy(Recipe::Hidden(slot, recipe), shape, store)
    }

    /// Derives a pool from others, which must not mix fresh and hidden ones.
    pub(super) fn derived(
        &mut self,
        how: Derivation,
        mut of: Vec<Value>,
        store: &mut Store,
    ) -> Done<Value> {
        if how == Derivation::Joined {
            of.retain(|&pool| pool != Value::EMPTY);
            if let [only] = of[..] {
                return Ok(only);
            }
        }
        let listed = |pool: &Value| if let Value::Pool(pool) = *pool { Some(pool) } else { None };
        if let Some(pools) = of.iter().map(listed).collect::<Option<Vec<_>>>() {
            return derived_now(how, &pools, store);
        }
        let mut shape = Shape { size: Some(0), rolls: 1.0, steps: 1, ..Shape::default() };
        for part in of.iter().map(|&pool| self.shape(pool, store)) {
            shape.slots |= part.slots;
            shape.is_fresh |= part.is_fresh;
            shape.has_labels |= part.has_labels;
            shape.size = shape.size.zip(part.size).and_then(|(sum, size)| sum.checked_add(size));
            shape.rolls *= part.rolls;
            shape.steps += part.steps;
        }
        shape.size = match how {
            Derivation::Joined => shape.size,
            Derivation::Ranks(start, end) => {
                shape.size.map(|size| size.min(end).saturating_sub(start))
            }
            _ => None,
        };
        self.lazy(Recipe::Derived(how, of), shape, store)
    }

    /// Returns a pool with the dice of some slots replaced by the pools that they turned out to be.
    pub(super) fn with_known(
        &mut self,
        pool: Value,
        known: &[Option<Value>],
        store: &mut Store,
    ) -> Done<Value> {
        let Value::Lazy(recipe) = pool else { return Ok(pool) };
        match self.recipe(recipe).clone() {
            Recipe::Hidden(slot, _) => Ok(known[slot].unwrap_or(pool)),
            Recipe::Derived(how, of) => {
                let of = of.iter().map(|&part| self.with_known(part, known, store));
                let of = of.collect::<Done<_>>()?;
                self.derived(how, of, store)
            }
            _ => Ok(pool),
        }
    }
}

fn derived_now(how: Derivation, pools: &[usize], store: &mut Store) -> Done<Value> {
    if how == Derivation::Joined {
        let all = pools.iter().flat_map(|&pool| store.members(pool)).copied().collect();
        return store.pool(all).map(Value::Pool);
    }
    // Every other derivation keeps some of its first operand.
    let mut seen = 0;
    let kept = store.members(pools[0]).iter().map(|&(face, _)| {
        (face, how.count(pools.iter().map(|&pool| store.count(pool, face)), &mut seen))
    });
    store.pool(kept.collect()).map(Value::Pool)
}
