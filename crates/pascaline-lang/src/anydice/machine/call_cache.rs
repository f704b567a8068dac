//! Remembers the results of costly calls.
//!
//! A call changes nothing, and depends only on its arguments, the variables that it inherits, and
//! its depth, for as long as the settings and the definitions stay as they are.

use super::Machine;
use super::calls::Frame;
use super::content::Content;
use crate::anydice::diagnostics::Fallible;
use crate::anydice::dice::extent;
use crate::anydice::value::{BYTES_PER_WORD, Value};
use pascaline_dice::{Budget, Reservation};
use rustc_hash::FxHashMap;

/// A call that takes less work than this is quicker to make again than to cache.
const LEAST_WORK_TO_CACHE: u64 = if cfg!(test) { 100 } else { 1500 };
/// The cache is cleared when it takes more than the memory limit divided by this.
const MEMORY_SHARE_DIVISOR: u64 = 8;

// Hashing a call costs a fixed part, a part for each input, and more for an input that is dice.
const WORK_PER_HASH: u64 = 30;
const WORK_PER_HASHED_INPUT: u64 = 5;
const WORK_PER_HASHED_DICE: u64 = 30;
// Checking an entry costs a fixed part, and more for dice that have to be compared in full.
const WORK_PER_CHECKED_ENTRY: u64 = 50;
const WORK_PER_COMPARED_BYTE: u64 = 4;
const WORK_PER_STORED_ENTRY: u64 = 200;

// An entry and each kind of input take this much memory, beside their numbers and weights.
const BYTES_PER_ENTRY: u64 = 200;
const BYTES_PER_NUMBER: u64 = 16;
const BYTES_PER_SEQUENCE: u64 = 80;
const BYTES_PER_DICE: u64 = 400;
const MOST_BYTES_HELD_PER_INPUT: u64 = 400;

pub struct CallCache<'a> {
    /// Entries are keyed by the hash of the call. Of two calls with one hash, the later stays.
    calls: FxHashMap<u64, Entry>,
    /// For each routine, whether any of its calls has been worth remembering.
    is_costly: Vec<bool>,
    bytes: u64,
    room: u64,
    /// In a helper thread, this is the main thread's cache as it was when the helper started.
    inherited: Option<&'a FxHashMap<u64, Entry>>,
}

struct Entry {
    routine_and_depth: (usize, usize),
    inputs: Vec<Content>,
    result: Value,
    _held: Reservation,
}

/// A hash of 64 bits on every target. With the 32 bits of a word, calls would collide on some
/// targets only, and be charged more there.
#[derive(Default)]
struct CallHash(u64);

impl CallHash {
    #[inline]
    fn add(&mut self, numbers: &[i64]) {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let mix = |hash: u64, number: u64| (hash ^ number).wrapping_mul(ODD).rotate_left(29);
        let start = mix(self.0, !(numbers.len() as u64));
        self.0 = numbers.iter().fold(start, |hash, number| mix(hash, number.cast_unsigned()));
    }
}

impl CallCache<'_> {
    pub fn new(routines: usize, budget: &Budget) -> Self {
        let calls = FxHashMap::default();
        let is_costly = vec![false; routines];
        Self {
            calls,
            is_costly,
            bytes: 0,
            room: budget.memory_limit() / MEMORY_SHARE_DIVISOR,
            inherited: None,
        }
    }

    pub fn for_helper(&self, threads: usize) -> CallCache<'_> {
        let is_costly = self.is_costly.clone();
        let inherited = Some(&self.calls);
        CallCache {
            calls: FxHashMap::default(),
            is_costly,
            bytes: 0,
            room: self.room / threads as u64,
            inherited,
        }
    }

    pub fn clear(&mut self) {
        self.calls = FxHashMap::default();
        self.bytes = 0;
    }
}

/// Estimates how many bytes the content keeps alive.
fn bytes_of(content: &Content) -> u64 {
    match content {
        Content::Known(Value::Sequence(sequence)) => {
            BYTES_PER_SEQUENCE + BYTES_PER_WORD * sequence.numbers.len() as u64
        }
        Content::Known(Value::Dice(dice)) => {
            let (len, width) = extent(&dice.die);
            BYTES_PER_DICE + BYTES_PER_WORD * len * width
        }
        _ => BYTES_PER_NUMBER,
    }
}

fn are_equal(own: &Content, other: &Content) -> bool {
    own.is_identical(other)
        || match (own, other) {
            (Content::Known(Value::Sequence(own)), Content::Known(Value::Sequence(other))) => {
                own.numbers == other.numbers
            }
            (Content::Known(Value::Dice(own)), Content::Known(Value::Dice(other))) => {
                (own.count, own.sides, own.precision) == (other.count, other.sides, other.precision)
                    && own.rounded.get().or(other.rounded.get()).is_none()
                    && own.die == other.die
            }
            _ => false,
        }
}

impl Machine<'_> {
    /// Returns the arguments, which are on the stack from `base` up, and the inherited variables.
    fn inputs(&self, routine: usize, base: usize) -> impl Iterator<Item = &Content> {
        let inherited = self.code.routines[routine].inherited.iter();
        self.stack[base..].iter().chain(inherited.map(|&slot| &self.slots[slot as usize]))
    }

    fn routine_and_depth(&self, routine: usize) -> (usize, usize) {
        (routine, if self.code.routines[routine].builtin.is_some() { 0 } else { self.depth() })
    }

    /// Hashes a call, or returns `None` if it can see a roll. Such a call cannot be cached, because
    /// the roll's expansion must observe each read.
    fn hash(&mut self, routine: usize, base: usize) -> Fallible<Option<u64>> {
        let mut hasher = CallHash::default();
        let mut work = WORK_PER_HASH;
        let mut sees_a_roll = false;
        let (routine, depth) = self.routine_and_depth(routine);
        hasher.add(&[routine as i64, depth as i64]);
        for input in self.inputs(routine, base) {
            work += WORK_PER_HASHED_INPUT;
            match input {
                Content::Roll(_) => sees_a_roll = true,
                Content::Known(Value::Number(number)) => hasher.add(&[*number]),
                Content::Known(Value::Sequence(sequence)) => {
                    work += sequence.numbers.len() as u64;
                    hasher.add(&sequence.numbers);
                }
                Content::Known(Value::Dice(dice)) => {
                    work += WORK_PER_HASHED_DICE;
                    let first =
                        dice.die.outcomes().next().map(|first| first.probability().to_f64());
                    let first = first.map_or(0, f64::to_bits).cast_signed();
                    hasher.add(&[dice.count.cast_signed(), dice.die.min(), dice.die.max(), first]);
                }
                Content::Known(Value::Empty) | Content::Unset => hasher.add(&[]),
            }
        }
        self.context.charge(work)?;
        Ok((!sees_a_roll).then_some(hasher.0))
    }

    #[inline]
    pub(super) fn cached_result(&mut self, routine: usize, base: usize) -> Fallible<Option<Value>> {
        if !self.call_cache.is_costly[routine] {
            return Ok(None);
        }
        let Some(hash) = self.hash(routine, base)? else { return Ok(None) };
        let found =
            self.call_cache.calls.get(&hash).or_else(|| self.call_cache.inherited?.get(&hash));
        let same_call = |entry: &&Entry| entry.routine_and_depth == self.routine_and_depth(routine);
        let Some(entry) = found.filter(same_call) else { return Ok(None) };
        let mut work = WORK_PER_CHECKED_ENTRY;
        let is_same = entry.inputs.iter().zip(self.inputs(routine, base)).all(|(known, input)| {
            if known.is_dice() && !known.is_identical(input) {
                work += WORK_PER_COMPARED_BYTE * bytes_of(known);
            }
            are_equal(known, input)
        });
        let result = is_same.then(|| entry.result.clone());
        self.context.charge(work)?;
        Ok(result)
    }

    /// Caches the result of a costly call. Its frame has been popped, but its arguments are still
    /// on the stack.
    #[inline]
    pub(super) fn cache_result(&mut self, frame: &Frame, result: &Content) -> Fallible<()> {
        let Content::Known(value) = result else { return Ok(()) };
        if self.context.spent() < frame.spent + LEAST_WORK_TO_CACHE {
            return Ok(());
        }
        let Some(hash) = self.hash(frame.routine, frame.base)? else { return Ok(()) };
        let inputs: Vec<_> = self.inputs(frame.routine, frame.base).cloned().collect();
        // Long sequences and dice hold their own memory.
        let held_bytes = |input| bytes_of(input).min(MOST_BYTES_HELD_PER_INPUT);
        let own_bytes = BYTES_PER_ENTRY + inputs.iter().map(held_bytes).sum::<u64>();
        self.call_cache.bytes +=
            BYTES_PER_ENTRY + inputs.iter().chain([result]).map(bytes_of).sum::<u64>();
        match self.context.budget.hold(own_bytes) {
            Ok(_held) if self.call_cache.bytes <= self.call_cache.room => {
                let routine_and_depth = self.routine_and_depth(frame.routine);
                let entry = Entry { routine_and_depth, inputs, result: value.clone(), _held };
                self.call_cache.calls.insert(hash, entry);
                self.call_cache.is_costly[frame.routine] = true;
            }
            _ => self.call_cache.clear(),
        }
        self.context.charge(WORK_PER_STORED_ENTRY)
    }
}
