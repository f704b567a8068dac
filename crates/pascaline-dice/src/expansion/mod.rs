//! Follows a rule of the caller's over every roll of some pools, or rather over every class of
//! rolls that the rule can tell apart.
//!
//! The rule is shown one real roll of each class, and what it asks about is noted. If all the rolls
//! of the class would have replied alike, its answer holds for them all. If not, the classes are
//! made finer and the walk starts again. At first all rolls are in one class.

mod hand;
mod sharing;
mod tally;
mod walk;

use crate::approx::Approx;
use crate::budget::{Budget, Reservation};
use crate::distribution::Distribution;
use crate::error::{Error, Result};
use crate::weights::{reduction_cost, width_of_power};
use hand::Hand;
use sharing::TURN_PLACINGS;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use tally::Tally;
use walk::Walk;

/// Work is charged in lumps of this size, since threads share the account.
const LUMP: u64 = 50_000;

/// What a rule makes of a roll.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Answer<'a> {
    /// This number.
    Number(i64),
    /// A roll of this die.
    Die(&'a Distribution),
    /// Nothing: the roll does not count, and the others share its chance.
    Dropped,
}

/// The distribution of any rule over whole rolls. The rule must depend only on what it is told by
/// [`die`](Self::die), [`count`](Self::count) and [`roll`](Self::roll); the less it asks, the fewer
/// times it is run. Pools are named by their index, which panics if there is no such pool.
///
/// ```
/// use pascaline_dice::{Answer, Budget, Distribution, Expansion};
///
/// let budget = Budget::default();
/// let mut rolls = Expansion::new(&[(30, Distribution::die(10, &budget)?)], &budget)?;
/// loop {
///     let net = rolls.count(0, 7..=10) as i64 - rolls.count(0, 1..=1) as i64;
///     if !rolls.answer(Answer::Number(net))? {
///         break;
///     }
/// }
/// assert_eq!(rolls.finish()?.unwrap().mean().to_string(), "9");
/// # Ok::<(), pascaline_dice::Error>(())
/// ```
pub struct Expansion {
    walk: Walk,
    tally: Tally,
    /// Those of abandoned walks too.
    answers: u64,
    step_cost: u64,
    owed: u64,
    /// If this is a share: how many turns have been taken by all, and the one that it is at.
    turns: Option<(Arc<AtomicU64>, u64)>,
    bytes: f64,
    budget: Budget,
    _held: Reservation,
}

impl Expansion {
    /// Each pool is so many dice, one at least, that are alike. The first roll is ready to be read.
    pub fn new(pools: &[(u64, Distribution)], budget: &Budget) -> Result<Self> {
        let (mut width, mut widest_face, mut dice, mut bytes) = (1.0, 0.0_f64, 0.0, 500.0);
        for (count, die) in pools {
            if *count == 0 {
                return Err(Error::NoFaces);
            }
            width += width_of_power(die.denominator(), *count) - 1.0;
            widest_face = widest_face.max(die.width() as f64);
            dice += *count as f64;
            bytes += 16.0 * *count as f64 + 12.0 * die.size();
            bytes += (*count as f64).min(die.slots() as f64) * (130.0 + 16.0 * width);
        }
        budget.foresee(reduction_cost(width))?;
        let _held = budget.reserve(bytes)?;
        budget.charge(bytes)?;
        let hand = |(count, die): &(u64, Distribution)| match count {
            1 => Ok(Hand::new(1, die)),
            _ => Ok(Hand::new(*count as usize, &die.reduced(budget)?)),
        };
        // Up to two words, a weight is not on the heap.
        let arithmetic = match width < 3.0 {
            true => 0.0,
            false => 100.0 + width * (8.0 + (width - widest_face).min(width / 4.0)),
        };
        Ok(Self {
            walk: Walk::new(pools.iter().map(hand).collect::<Result<_>>()?),
            tally: Tally::new(budget)?,
            answers: 0,
            step_cost: (30.0 + 10.0 * pools.len() as f64 + dice / 8.0 + arithmetic) as u64,
            owed: 0,
            turns: None,
            bytes,
            budget: budget.clone(),
            _held,
        })
    }

    /// How many dice a pool has.
    #[inline]
    pub fn size(&self, pool: usize) -> usize {
        self.walk.hands[pool].dice.len()
    }

    /// The face of one die of the current roll, counted from 0 for the highest.
    #[inline(always)]
    pub fn die(&mut self, pool: usize, rank: usize) -> Option<i64> {
        self.walk.hands[pool].die(rank)
    }

    /// How many dice of the current roll show one of these faces.
    #[inline(always)]
    pub fn count(&mut self, pool: usize, faces: RangeInclusive<i64>) -> usize {
        self.walk.hands[pool].count(*faces.start(), *faces.end())
    }

    /// All of the current roll, highest first.
    #[inline]
    pub fn roll(&mut self, pool: usize) -> &[i64] {
        let hand = &mut self.walk.hands[pool];
        hand.see_all();
        &hand.dice
    }

    /// Takes the rule's answer for the current roll, and says whether another is ready to be read.
    /// Once none is, only [`finish`](Self::finish) or [`gather`](Self::gather) makes sense.
    #[inline]
    pub fn answer(&mut self, answer: Answer<'_>) -> Result<bool> {
        self.answers += 1;
        self.owed += self.step_cost * (4 + std::mem::take(&mut self.walk.extra_products)) / 4;
        if self.owed > LUMP {
            self.budget.spend(std::mem::take(&mut self.owed))?;
        }
        if self.is_stale() {
            if self.turns.is_some() {
                self.stop_shares();
                return Ok(false);
            }
            if !self.start_again()? {
                return Ok(true);
            }
        }
        self.tally.add(answer, self.walk.weight(), &self.budget)?;
        Ok(match self.walk.step() {
            Some(unchanged) if unchanged < TURN_PLACINGS && self.turns.is_some() => {
                self.take_turn(1)
            }
            step => step.is_some(),
        })
    }

    #[inline]
    fn is_stale(&self) -> bool {
        self.walk.hands.iter().any(|hand| hand.is_stale)
    }

    fn fewest_rolls(&self) -> f64 {
        self.walk.hands.iter().map(Hand::fewest_rolls).product()
    }

    /// Says whether the new walk starts on the very roll that was being read.
    fn start_again(&mut self) -> Result<bool> {
        self.budget.charge(self.bytes / 4.0)?;
        // Learning what the rule asks must never cost much more than showing it every roll.
        if self.answers as f64 > self.walk.hands.iter().map(Hand::all_rolls).product() {
            self.walk.hands.iter_mut().for_each(Hand::see_all);
        }
        self.budget.foresee(self.fewest_rolls() * self.step_cost as f64)?;
        let is_at_the_top =
            |walk: &Walk| walk.hands.iter().all(|hand| hand.shown[0] == hand.dice.len());
        let was_at_the_top = is_at_the_top(&self.walk);
        self.walk.rewind();
        self.tally = Tally::new(&self.budget)?;
        Ok(was_at_the_top && is_at_the_top(&self.walk))
    }

    /// Once all are answered, the chance of the rolls that were not dropped, rounded.
    pub fn kept(&self) -> f64 {
        let ways = |hand: &Hand| hand.weight_of(&hand.everything().faces).pow(hand.dice.len());
        Approx::ratio(&self.tally.weight(), &self.walk.hands.iter().map(ways).product()).to_f64()
    }

    /// The answers, mixed by their chances. `None` if all were dropped.
    pub fn finish(self) -> Result<Option<Distribution>> {
        self.budget.spend(self.owed)?;
        self.tally.finish(&self.budget)
    }
}
