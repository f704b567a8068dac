//! Follows a rule of the caller's over every roll of some pools, or rather over every class of
//! rolls that the rule can tell apart.
//!
//! The rule is shown one real roll of each class, and what it asks about is noted. If all the rolls
//! of the class would have replied alike, its answer holds for them all. If not, the classes are
//! made finer and the walk starts again. At first all rolls are in one class.

mod observed_pool;
mod sharing;
mod tally;
mod walk;

use crate::approx::Approx;
use crate::budget::{Budget, Reservation};
use crate::casts::{to_usize, whole_part};
use crate::distribution::Distribution;
use crate::error::{Error, Result};
use crate::weights::{reduction_cost, width_of_power};
use observed_pool::ObservedPool;
use sharing::TURN_PLACEMENTS;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use tally::Tally;
use walk::Walk;

/// Work is charged in lumps of this size, since threads share the account.
const WORK_PER_BATCH: u64 = 50_000;

// An expansion's memory is a fixed part, its dice, the faces of each pool, and its stack of
// placements. Setting it up is charged one unit of work for each byte.
const BYTES_PER_EXPANSION: f64 = 500.0;
const BYTES_PER_DIE: f64 = 16.0;
const BYTES_PER_FACE_WORD: f64 = 12.0;
const BYTES_PER_PLACEMENT: f64 = 130.0;
const BYTES_PER_PLACEMENT_WORD: f64 = 16.0;
/// Starting the walk again costs one unit of work for this many of those bytes.
const BYTES_REWOUND_PER_WORK: f64 = 4.0;

// A step of the walk costs a fixed part, a part for each pool and each die, and its arithmetic.
const WORK_PER_STEP: f64 = 30.0;
const WORK_PER_POOL: f64 = 10.0;
const DICE_FILLED_PER_WORK: f64 = 8.0;
/// A weight of this many words or more is on the heap, and only then is its arithmetic charged.
const HEAP_WIDTH: f64 = 3.0;
const WORK_PER_HEAP_WEIGHT: f64 = 100.0;
const WORK_PER_WEIGHT_WORD: f64 = 8.0;
/// The cost of a step pays for this many products; any others are charged in proportion.
const PRODUCTS_PER_STEP: u64 = 4;

/// What a rule makes of a roll.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Answer<'a> {
    /// The result is this number.
    Number(i64),
    /// The result is a roll of this die.
    Die(&'a Distribution),
    /// The roll does not count, and the others share its chance.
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
    /// How many answers have been given, including those of walks that were started again.
    answers: u64,
    step_cost: u64,
    uncharged: u64,
    /// Only a share has this. It holds the count of turns that all the shares have taken, and the
    /// number of this share's current turn.
    turns: Option<(Arc<AtomicU64>, u64)>,
    bytes: f64,
    budget: Budget,
    _held: Reservation,
}

impl Expansion {
    /// Starts an expansion with its first roll ready to be read. Each pool is a number of dice, at
    /// least one, and the die that they all are.
    pub fn new(pools: &[(u64, Distribution)], budget: &Budget) -> Result<Self> {
        let mut width = 1.0;
        let mut widest_face = 0.0_f64;
        let mut dice = 0.0;
        let mut bytes = BYTES_PER_EXPANSION;
        for (count, die) in pools {
            if *count == 0 {
                return Err(Error::NoFaces);
            }
            width += width_of_power(die.denominator(), *count) - 1.0;
            widest_face = widest_face.max(die.width() as f64);
            dice += *count as f64;
            bytes += BYTES_PER_DIE * *count as f64 + BYTES_PER_FACE_WORD * die.size();
            bytes += (*count as f64).min(die.slots() as f64)
                * (BYTES_PER_PLACEMENT + BYTES_PER_PLACEMENT_WORD * width);
        }
        budget.foresee(reduction_cost(width))?;
        let _held = budget.reserve(bytes)?;
        budget.charge(bytes)?;
        let observed = |(count, die): &(u64, Distribution)| match count {
            1 => Ok(ObservedPool::new(1, die)),
            _ => Ok(ObservedPool::new(to_usize(*count), &die.reduced(budget)?)),
        };
        let arithmetic = if width < HEAP_WIDTH {
            0.0
        } else {
            let factor_width = (width - widest_face).min(width / 4.0);
            WORK_PER_HEAP_WEIGHT + width * (WORK_PER_WEIGHT_WORD + factor_width)
        };
        let step_cost = WORK_PER_STEP
            + WORK_PER_POOL * pools.len() as f64
            + dice / DICE_FILLED_PER_WORK
            + arithmetic;
        Ok(Self {
            walk: Walk::new(pools.iter().map(observed).collect::<Result<_>>()?),
            tally: Tally::new(budget)?,
            answers: 0,
            step_cost: whole_part(step_cost),
            uncharged: 0,
            turns: None,
            bytes,
            budget: budget.clone(),
            _held,
        })
    }

    /// Returns how many dice a pool has.
    #[inline]
    pub fn size(&self, pool: usize) -> usize {
        self.walk.pools[pool].dice.len()
    }

    /// Returns the face of one die of the current roll, counted from 0 for the highest.
    #[inline(always)]
    pub fn die(&mut self, pool: usize, rank: usize) -> Option<i64> {
        self.walk.pools[pool].die(rank)
    }

    /// Returns how many dice of the current roll show one of these faces.
    #[inline(always)]
    pub fn count(&mut self, pool: usize, faces: RangeInclusive<i64>) -> usize {
        self.walk.pools[pool].count(*faces.start(), *faces.end())
    }

    /// Returns the whole current roll, highest die first.
    #[inline]
    pub fn roll(&mut self, pool: usize) -> &[i64] {
        let observed = &mut self.walk.pools[pool];
        observed.observe_all();
        &observed.dice
    }

    /// Takes the rule's answer for the current roll, and says whether another is ready to be read.
    /// Once none is, only [`finish`](Self::finish) or [`gather`](Self::gather) makes sense.
    #[inline]
    pub fn answer(&mut self, answer: Answer<'_>) -> Result<bool> {
        self.answers += 1;
        let products = PRODUCTS_PER_STEP + std::mem::take(&mut self.walk.extra_products);
        self.uncharged += self.step_cost * products / PRODUCTS_PER_STEP;
        if self.uncharged > WORK_PER_BATCH {
            self.budget.spend(std::mem::take(&mut self.uncharged))?;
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
            Some(unchanged) if unchanged < TURN_PLACEMENTS && self.turns.is_some() => {
                self.take_turn(1)
            }
            step => step.is_some(),
        })
    }

    #[inline]
    fn is_stale(&self) -> bool {
        self.walk.pools.iter().any(|pool| pool.is_stale)
    }

    fn fewest_rolls(&self) -> f64 {
        self.walk.pools.iter().map(ObservedPool::fewest_rolls).product()
    }

    /// Starts the walk again with finer classes, and returns whether it starts on the same roll
    /// that was being read.
    fn start_again(&mut self) -> Result<bool> {
        self.budget.charge(self.bytes / BYTES_REWOUND_PER_WORK)?;
        // Learning what the rule asks must never cost much more than showing it every roll.
        if self.answers as f64 > self.walk.pools.iter().map(ObservedPool::all_rolls).product() {
            self.walk.pools.iter_mut().for_each(ObservedPool::observe_all);
        }
        self.budget.foresee(self.fewest_rolls() * self.step_cost as f64)?;
        let is_at_the_top =
            |walk: &Walk| walk.pools.iter().all(|pool| pool.shown[0] == pool.dice.len());
        let was_at_the_top = is_at_the_top(&self.walk);
        self.walk.rewind();
        self.tally = Tally::new(&self.budget)?;
        Ok(was_at_the_top && is_at_the_top(&self.walk))
    }

    /// Returns the rounded chance of the rolls that were not dropped. All rolls must have been
    /// answered.
    pub fn kept(&self) -> f64 {
        let ways =
            |pool: &ObservedPool| pool.weight_of(&pool.all_unplaced().faces).pow(pool.dice.len());
        Approx::ratio(&self.tally.weight(), &self.walk.pools.iter().map(ways).product()).to_f64()
    }

    /// Mixes the answers by their chances, or returns `None` if all rolls were dropped.
    pub fn finish(self) -> Result<Option<Distribution>> {
        self.budget.spend(self.uncharged)?;
        self.tally.finish(&self.budget)
    }
}
