//! Adds up the answers of an expansion by weight.

use super::Answer;
use crate::big::Limbs;
use crate::budget::{BYTES_PER_WORD, Budget, Reservation};
use crate::distribution::Distribution;
use crate::error::Result;
use dashu_int::UBig;
use rustc_hash::FxHashMap;

/// Dice wait to be mixed until they are about this many words in all.
const MOST_WAITING_WORDS: f64 = 1e6;
/// What a waiting die takes beside its weights, in words.
const WORDS_PER_WAITING_DIE: f64 = 100.0;
/// A number that is given for the first time costs this much work, and memory beside its weight.
const WORK_PER_NEW_NUMBER: u64 = 100;
const BYTES_PER_NEW_NUMBER: f64 = 100.0;

pub(super) struct Tally {
    numbers: FxHashMap<i64, UBig>,
    /// The dice are keyed by their identity, because many rolls tend to give the very same die.
    dice: FxHashMap<[u64; 5], (UBig, Distribution)>,
    waiting: f64,
    /// The size of what was last mixed; waiting for as much again keeps the mixing linear.
    mixed: f64,
    held: Reservation,
}

impl Tally {
    pub(super) fn new(budget: &Budget) -> Result<Self> {
        Ok(Self {
            numbers: FxHashMap::default(),
            dice: FxHashMap::default(),
            waiting: 0.0,
            mixed: 0.0,
            held: budget.reserve(0.0)?,
        })
    }

    #[inline]
    pub(super) fn add(&mut self, answer: Answer<'_>, weight: &UBig, budget: &Budget) -> Result<()> {
        match answer {
            Answer::Number(number) => match self.numbers.get_mut(&number) {
                Some(sum) => *sum += weight,
                None => self.add_new(number, weight, budget)?,
            },
            Answer::Die(die) => self.add_die(die, weight, budget)?,
            Answer::Dropped => {}
        }
        Ok(())
    }

    fn add_new(&mut self, number: i64, weight: &UBig, budget: &Budget) -> Result<()> {
        self.held.grow(BYTES_PER_NEW_NUMBER + BYTES_PER_WORD * weight.limb_count() as f64)?;
        budget.spend(WORK_PER_NEW_NUMBER)?;
        self.numbers.insert(number, weight.clone());
        Ok(())
    }

    fn add_die(&mut self, die: &Distribution, weight: &UBig, budget: &Budget) -> Result<()> {
        if let Some(number) = die.as_constant() {
            return self.add(Answer::Number(number), weight, budget);
        }
        let (sum, _) = self.dice.entry(die.identity()).or_insert_with(|| {
            self.waiting += die.size() + WORDS_PER_WAITING_DIE + weight.limb_count() as f64;
            (UBig::ZERO, die.clone())
        });
        *sum += weight;
        if self.waiting > MOST_WAITING_WORDS + self.mixed {
            let mut parts: Vec<_> = self.dice.drain().map(|(_, part)| part).collect();
            sort_by_denominator(&mut parts);
            let weight = parts.iter().map(|(weight, _)| weight).sum();
            let mixed = Distribution::mixture(&parts, budget)?.reduced(budget)?;
            self.waiting = 0.0;
            self.mixed = mixed.size();
            self.dice.insert(mixed.identity(), (weight, mixed));
        }
        Ok(())
    }

    pub(super) fn weight(&self) -> UBig {
        self.numbers.values().chain(self.dice.values().map(|(weight, _)| weight)).sum()
    }

    pub(super) fn absorb(&mut self, other: Self, budget: &Budget) -> Result<()> {
        for (number, weight) in &other.numbers {
            self.add(Answer::Number(*number), weight, budget)?;
        }
        other.dice.values().try_for_each(|(weight, die)| self.add_die(die, weight, budget))
    }

    pub(super) fn finish(self, budget: &Budget) -> Result<Option<Distribution>> {
        let mut parts: Vec<_> = self.dice.into_values().collect();
        if !self.numbers.is_empty() {
            let weight = self.numbers.values().sum();
            parts.push((weight, Distribution::weighted(self.numbers, budget)?));
        }
        if parts.is_empty() {
            return Ok(None);
        }
        sort_by_denominator(&mut parts);
        Distribution::mixture(&parts, budget)?.reduced(budget).map(Some)
    }
}

/// The order of a map of dice depends on addresses, and the work that is charged must not.
fn sort_by_denominator(parts: &mut [(UBig, Distribution)]) {
    parts.sort_unstable_by(|a, b| a.1.denominator().cmp(b.1.denominator()));
}
