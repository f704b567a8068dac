//! Remembers the results of costly calls.
//!
//! A call changes nothing, and depends only on its arguments, the variables that it inherits, and
//! its depth, for as long as the settings and the definitions stay as they are.

use super::Machine;
use super::calls::Frame;
use super::content::Content;
use crate::anydice::diagnostics::Fallible;
use crate::anydice::dice::extent;
use crate::anydice::value::Value;
use pascaline_dice::{Budget, Reservation};
use rustc_hash::{FxHashMap, FxHasher};
use std::hash::{Hash, Hasher};

/// A cheaper call is quicker to make again.
const LEAST_WORK: u64 = if cfg!(test) { 100 } else { 1500 };
/// All is forgotten when it comes to about one part in this many of the memory allowed.
const PARTS: u64 = 8;

pub struct Memory<'a> {
    /// By the hash of the call; of two with one hash, the later stays.
    calls: FxHashMap<u64, Entry>,
    /// For each routine, whether any of its calls has been worth remembering.
    is_costly: Vec<bool>,
    bytes: usize,
    room: usize,
    /// What the main thread knew when this one started.
    inherited: Option<&'a FxHashMap<u64, Entry>>,
}

struct Entry {
    routine_and_depth: (usize, usize),
    inputs: Vec<Content>,
    result: Value,
    _held: Reservation,
}

impl Memory<'_> {
    pub fn new(routines: usize, budget: &Budget) -> Self {
        let (calls, is_costly) = (FxHashMap::default(), vec![false; routines]);
        Self {
            calls,
            is_costly,
            bytes: 0,
            room: (budget.memory_limit() / PARTS) as usize,
            inherited: None,
        }
    }

    pub fn for_helper(&self, threads: usize) -> Memory<'_> {
        let (is_costly, inherited) = (self.is_costly.clone(), Some(&self.calls));
        Memory {
            calls: FxHashMap::default(),
            is_costly,
            bytes: 0,
            room: self.room / threads,
            inherited,
        }
    }

    pub fn forget(&mut self) {
        (self.calls, self.bytes) = (FxHashMap::default(), 0);
    }
}

/// About how many bytes it keeps alive.
fn bytes_of(content: &Content) -> usize {
    match content {
        Content::Known(Value::Sequence(sequence)) => 80 + 8 * sequence.numbers.len(),
        Content::Known(Value::Dice(dice)) => {
            let (len, width) = extent(&dice.die);
            400 + 8 * len * width
        }
        _ => 16,
    }
}

fn are_equal(own: &Content, other: &Content) -> bool {
    own.is_plainly(other)
        || match (own, other) {
            (Content::Known(Value::Sequence(own)), Content::Known(Value::Sequence(other))) => {
                own.numbers == other.numbers
            }
            (Content::Known(Value::Dice(own)), Content::Known(Value::Dice(other))) => {
                (own.count, own.sides, own.lineage) == (other.count, other.sides, other.lineage)
                    && own.die == other.die
            }
            _ => false,
        }
}

impl Machine<'_> {
    /// The arguments, which are on the stack from `base` up, and the inherited variables.
    fn inputs(&self, routine: usize, base: usize) -> impl Iterator<Item = &Content> {
        let inherited = self.code.routines[routine].inherited.iter();
        self.stack[base..].iter().chain(inherited.map(|&slot| &self.slots[slot as usize]))
    }

    fn routine_and_depth(&self, routine: usize) -> (usize, usize) {
        (routine, if self.code.routines[routine].builtin.is_some() { 0 } else { self.depth() })
    }

    /// `None` if the call can see a roll, whose expansion must be asked each time.
    fn hash(&mut self, routine: usize, base: usize) -> Fallible<Option<u64>> {
        let (mut hasher, mut work, mut sees_a_roll) = (FxHasher::default(), 30, false);
        self.routine_and_depth(routine).hash(&mut hasher);
        for input in self.inputs(routine, base) {
            work += 5;
            match input {
                Content::Roll(_) => sees_a_roll = true,
                Content::Known(Value::Number(number)) => number.hash(&mut hasher),
                Content::Known(Value::Sequence(sequence)) => {
                    work += sequence.numbers.len();
                    sequence.numbers.hash(&mut hasher);
                }
                Content::Known(Value::Dice(dice)) => {
                    work += 30;
                    let first =
                        dice.die.outcomes().next().map(|first| first.probability().to_f64());
                    (dice.count, dice.die.min(), dice.die.max(), first.map(f64::to_bits))
                        .hash(&mut hasher);
                }
                Content::Known(Value::Empty) | Content::Unset => 0.hash(&mut hasher),
            }
        }
        self.context.charge(work)?;
        Ok((!sees_a_roll).then(|| hasher.finish()))
    }

    #[inline]
    pub(super) fn recall(&mut self, routine: usize, base: usize) -> Fallible<Option<Value>> {
        if !self.memory.is_costly[routine] {
            return Ok(None);
        }
        let Some(hash) = self.hash(routine, base)? else { return Ok(None) };
        let found = self.memory.calls.get(&hash).or_else(|| self.memory.inherited?.get(&hash));
        let same_call = |entry: &&Entry| entry.routine_and_depth == self.routine_and_depth(routine);
        let Some(entry) = found.filter(same_call) else { return Ok(None) };
        let mut work = 50;
        let is_same = entry.inputs.iter().zip(self.inputs(routine, base)).all(|(known, input)| {
            if known.is_dice() && !known.is_plainly(input) {
                work += 4 * bytes_of(known);
            }
            are_equal(known, input)
        });
        let result = is_same.then(|| entry.result.clone());
        self.context.charge(work)?;
        Ok(result)
    }

    /// The frame has been left, but for its arguments.
    #[inline]
    pub(super) fn remember(&mut self, frame: &Frame, result: &Content) -> Fallible<()> {
        let Content::Known(value) = result else { return Ok(()) };
        if self.context.spent() < frame.spent + LEAST_WORK {
            return Ok(());
        }
        let Some(hash) = self.hash(frame.routine, frame.base)? else { return Ok(()) };
        let inputs: Vec<_> = self.inputs(frame.routine, frame.base).cloned().collect();
        // Long sequences and dice hold their own memory.
        let own_bytes = 200 + inputs.iter().map(|input| bytes_of(input).min(400)).sum::<usize>();
        self.memory.bytes += 200 + inputs.iter().chain([result]).map(bytes_of).sum::<usize>();
        match self.context.budget.hold(own_bytes as u64) {
            Ok(_held) if self.memory.bytes <= self.memory.room => {
                let routine_and_depth = self.routine_and_depth(frame.routine);
                let entry = Entry { routine_and_depth, inputs, result: value.clone(), _held };
                self.memory.calls.insert(hash, entry);
                self.memory.is_costly[frame.routine] = true;
            }
            _ => self.memory.forget(),
        }
        self.context.charge(200)
    }
}
