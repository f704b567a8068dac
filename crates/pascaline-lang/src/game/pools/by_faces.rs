//! Facts about several pools, found by going through the faces once, from the highest.
//!
//! A state holds how many dice each source has left, what each derived pool has seen, and the
//! progress of each fact. Rolls that reach the same state are merged, and a state leaves as soon
//! as no lower face can change its answers.

use super::by_dice::has_several_members;
use super::reading::{Fact, Shown, Ways, follows};
use super::sources::{Source, Turn};
use super::{Derivation, Pools, Reading, Recipe};
use crate::game::slices::Slices;
use crate::game::stop::Done;
use crate::game::store::{Store, Value};
use crate::game::table::{Rolled, product_work};
use pascaline_dice::{Limbs, Reservation, UBig};

const WORK_PER_STEP: u64 = 40;
const WORK_PER_WORD: u64 = 3;

/// Sources and derived pools are numbered together, and each has one word of a state.
#[derive(Default)]
struct Plan {
    sources: Vec<(usize, Source)>,
    derived: Vec<(usize, Derivation, Vec<usize>)>,
    /// The number of each slot's pool.
    slots: Vec<(usize, usize)>,
    /// Each fact's reading, and the numbers of its pools.
    facts: Vec<(Reading, usize, Option<usize>)>,
}

impl Plan {
    fn pools(&self) -> usize {
        self.sources.len() + self.derived.len()
    }

    fn add(&mut self, pool: Value, pools: &mut Pools, store: &mut Store) -> Done<usize> {
        let source = match pool {
            Value::Lazy(recipe) => match pools.recipe(recipe).clone() {
                Recipe::Hidden(slot, inner) => {
                    if let Some(&(_, known)) = self.slots.iter().find(|known| known.0 == slot) {
                        return Ok(known);
                    }
                    let number = self.add(Value::Lazy(inner), pools, store)?;
                    self.slots.push((slot, number));
                    return Ok(number);
                }
                Recipe::Derived(how, of) => {
                    let of =
                        of.iter().map(|&part| self.add(part, pools, store)).collect::<Done<_>>()?;
                    self.derived.push((self.pools(), how, of));
                    return Ok(self.pools() - 1);
                }
                Recipe::Dice(_, die) if has_several_members(&pools.die(die)) => {
                    let members = Fact { reading: Reading::Members, of: [pool, Value::EMPTY] };
                    let members = pools.index_of(members, store)?;
                    match pools.chances(&[members], &[], store)? {
                        Rolled::Table(rolls) => Source::Listed(rolls.outcomes.clone()),
                        _ => unreachable!("a die with one face is no recipe"),
                    }
                }
                Recipe::Dice(count, die) => Source::dice(count, &pools.die(die)),
                Recipe::Draw(count, deck) => Source::draw(count, store.members(deck)),
            },
            _ => Source::Listed(vec![(pool, UBig::ONE)]),
        };
        self.sources.push((self.pools(), source));
        Ok(self.pools() - 1)
    }
}

/// States with their weights.
struct States {
    words: Slices<i64>,
    weights: Vec<UBig>,
    held: Reservation,
}

impl States {
    fn new(store: &Store) -> Done<Self> {
        Ok(Self { words: Slices::with_room(), weights: Vec::new(), held: store.meter.hold(0, 0)? })
    }

    #[inline(always)]
    fn add(&mut self, words: &[i64], weight: UBig) -> Done {
        let (index, is_new) = self.words.insert(words);
        if !is_new {
            self.weights[index] += weight;
            return Ok(());
        }
        if index % 256 == 255 {
            let bytes = Slices::<i64>::bytes(words.len()) + 40 + 8 * weight.limb_count();
            self.held.raise_to(index as u64 * bytes as u64)?;
        }
        self.weights.push(weight);
        Ok(())
    }
}

/// What is needed to take the states through one face.
struct Pass<'a> {
    plan: &'a Plan,
    pools: &'a Pools,
    shown: Shown,
    /// For each fact, this says whether the lower faces are of no concern to it.
    is_last: Vec<bool>,
    turns: Vec<Turn>,
    counts: Vec<u64>,
    words: Vec<i64>,
    next: &'a mut States,
    done: &'a mut States,
}

impl Pass<'_> {
    /// Takes a state through every number of dice that can show the face, from this source on.
    fn branch(&mut self, source: usize, state: &[i64], weight: &UBig, store: &mut Store) -> Done {
        let (pool, of) = &self.plan.sources[source];
        let ways = self.turns[source].ways(of, state[*pool], store)?;
        let heaviest = ways.get(ways.len() / 2).map_or(weight, |way| &way.2);
        store.meter.spend_each(
            ways.len(),
            WORK_PER_STEP + WORK_PER_WORD * state.len() as u64 + product_work(weight, heaviest),
        )?;
        for (count, left, way) in ways.iter() {
            (self.counts[*pool], self.words[*pool]) = (*count, *left);
            let weight = if way.is_one() { weight.clone() } else { weight * way };
            if source + 1 < self.plan.sources.len() {
                self.branch(source + 1, state, &weight, store)?;
            } else {
                self.arrive(state, weight, store)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn arrive(&mut self, state: &[i64], mut weight: UBig, store: &mut Store) -> Done {
        let Plan { sources, derived, facts, .. } = self.plan;
        for (pool, how, of) in derived {
            let mut seen = state[*pool].cast_unsigned();
            self.counts[*pool] = how.count(of.iter().map(|&part| self.counts[part]), &mut seen);
            self.words[*pool] = seen.cast_signed();
        }
        let first_fact = self.plan.pools();
        let mut is_over = true;
        for (index, &(reading, first, second)) in facts.iter().enumerate() {
            let at = first_fact + 2 * index;
            let counts = [self.counts[first], second.map_or(0, |second| self.counts[second])];
            let shown = Shown { counts, ..self.shown };
            let mut progress = [state[at], state[at + 1]];
            if counts != [0, 0] || reading == Reading::Straight {
                progress = reading.step(progress, shown, self.pools, store)?;
            }
            (self.words[at], self.words[at + 1]) = progress.into();
            is_over &= self.is_last[index] || reading.is_over(progress);
        }
        if !is_over && !sources.iter().all(|(pool, _)| self.words[*pool] == 0) {
            return self.next.add(&self.words, weight);
        }
        for (turn, (pool, source)) in self.turns.iter_mut().zip(sources) {
            if let Some(rest) = turn.rest(source, self.words[*pool], store)? {
                weight *= rest;
            }
        }
        self.done.add(&self.words[first_fact..], weight)
    }
}

pub(super) fn ways(facts: &[Fact], pools: &mut Pools, store: &mut Store) -> Done<Ways> {
    let mut plan = Plan::default();
    for fact in facts {
        let first = plan.add(fact.of[0], pools, store)?;
        let second = (fact.reading == Reading::Beats).then(|| plan.add(fact.of[1], pools, store));
        plan.facts.push((fact.reading, first, second.transpose()?));
    }
    let mut faces: Vec<_> =
        plan.sources.iter().flat_map(|(_, source)| source.faces(store)).collect();
    faces.sort_unstable_by(|a, b| b.cmp(a));
    faces.dedup();
    let last_face =
        |fact: &Fact| faces.iter().rposition(|&face| fact.reading.depends_on(face, pools));
    let last_faces: Vec<_> = facts.iter().map(last_face).collect();
    let width = plan.pools() + 2 * facts.len();
    let mut states = first_states(&plan, width, store)?;
    let (mut next, mut done) = (States::new(store)?, States::new(store)?);
    let mut turns: Vec<_> = plan.sources.iter().map(|(_, source)| Turn::first(source)).collect();
    for (index, &face) in faces.iter().enumerate() {
        store.meter.spend_each(turns.len(), 10 * WORK_PER_STEP)?;
        turns
            .iter_mut()
            .zip(&plan.sources)
            .for_each(|(turn, (_, source))| turn.advance(source, face));
        let before = index.checked_sub(1).map(|before| faces[before]);
        let mut pass = Pass {
            plan: &plan,
            pools,
            shown: Shown { face, counts: [0, 0], follows: follows(before, face) },
            is_last: last_faces.iter().map(|last| *last <= Some(index)).collect(),
            turns,
            counts: vec![0; plan.pools()],
            words: vec![0; width],
            next: &mut next,
            done: &mut done,
        };
        for (state, weight) in states.weights.iter().enumerate() {
            pass.branch(0, states.words.get(state), weight, store)?;
        }
        turns = pass.turns;
        std::mem::swap(&mut states, &mut next);
        next.words.clear();
        next.weights.clear();
    }
    let way = |(index, weight): (usize, UBig)| {
        let progress = done.words.get(index).iter().step_by(2);
        (facts.iter().zip(progress).map(|(fact, &it)| fact.reading.answer(it)).collect(), weight)
    };
    Ok(done.weights.into_iter().enumerate().filter(|way| !way.1.is_zero()).map(way).collect())
}

fn first_states(plan: &Plan, width: usize, store: &mut Store) -> Done<States> {
    let mut states = States::new(store)?;
    states.add(&vec![0; width], UBig::ONE)?;
    for (pool, source) in &plan.sources {
        let (starts, mut next) = (source.starts()?, States::new(store)?);
        for (state, weight) in states.weights.iter().enumerate() {
            let mut words = states.words.get(state).to_vec();
            for (word, start) in &starts {
                store.meter.spend(
                    WORK_PER_STEP + WORK_PER_WORD * width as u64 + product_work(weight, start),
                )?;
                words[*pool] = *word;
                next.add(&words, weight * start)?;
            }
        }
        states = next;
    }
    Ok(states)
}
