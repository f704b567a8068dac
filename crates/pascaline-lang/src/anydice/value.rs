//! The values of the language, and what an operation on them may draw on.

use super::diagnostics::Fallible;
use super::dice::Dice;
use super::{ErrorKind, Program};
use pascaline_dice::{Budget, Distribution, Reservation, Rounder, to_usize};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// Work is charged in lumps of this size, since threads share the account.
pub const WORK_PER_BATCH: u64 = 50_000;
/// A sequence up to this length is paid for with the slot that holds it.
pub const SHORT: usize = 24;
/// What a slot may keep alive without its being counted elsewhere.
pub const BYTES_PER_SLOT: u64 = 500;
/// The size of a number in a sequence, and of one word of a weight.
pub const BYTES_PER_WORD: u64 = 8;

/// Appending to a sequence costs this, and one unit for each number.
const WORK_PER_APPEND: u64 = 5;
/// An append of more numbers than this costs more for each of them.
const LONG_APPEND: usize = 10_000;
const WORK_PER_NUMBER_OF_LONG_APPEND: u64 = 4;
/// Making a die of a sequence costs this, beyond what the engine charges.
const WORK_PER_LISTED_DIE: u64 = 500;

#[derive(Clone)]
pub enum Value {
    Number(i64),
    Sequence(Arc<Sequence>),
    Dice(Arc<Dice>),
    /// The empty die.
    Empty,
}

#[derive(Default)]
pub struct Sequence {
    pub numbers: Vec<i64>,
    held: Option<Reservation>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Settings {
    pub is_lowest_first: bool,
    pub explode_depth: u64,
    pub function_depth: u64,
}

pub struct Context<'a> {
    pub budget: &'a Budget,
    /// A run has this if an exact one passed the budget.
    pub rounder: Option<&'a Rounder>,
    pub settings: Settings,
    /// This work has been done, and has not been charged to the budget yet.
    pub uncharged: u64,
    /// Small pools are cached by their count and sides, so that each is added up only once.
    pub pool_cache: FxHashMap<(i64, i64), Arc<Dice>>,
}

impl<'a> Context<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        let settings = Settings { is_lowest_first: false, explode_depth: 2, function_depth: 10 };
        Self { budget, rounder: None, settings, uncharged: 0, pool_cache: FxHashMap::default() }
    }

    #[inline]
    pub fn charge(&mut self, work: u64) -> Fallible<()> {
        self.uncharged = self.uncharged.saturating_add(work);
        if self.uncharged > WORK_PER_BATCH {
            self.budget.spend(std::mem::take(&mut self.uncharged))?;
        }
        Ok(())
    }

    pub fn spent(&self) -> u64 {
        self.budget.spent().saturating_add(self.uncharged)
    }
}

/// Returns how many numbers `first..last` has.
#[inline]
pub fn range_length(first: i64, last: i64) -> Fallible<usize> {
    let steps = to_usize(last.abs_diff(first));
    if last < first {
        Ok(0)
    } else if steps < Program::LONGEST_SEQUENCE {
        Ok(steps + 1)
    } else {
        Err(ErrorKind::SequenceTooLong)
    }
}

pub fn sum(numbers: &[i64], context: &mut Context<'_>) -> Fallible<i64> {
    context.charge(numbers.len() as u64)?;
    let sum: i128 = numbers.iter().map(|&number| i128::from(number)).sum();
    sum.try_into().map_err(|_| ErrorKind::OVERFLOW)
}

impl Sequence {
    /// Wraps a list of at most [`SHORT`] numbers, which needs no reservation.
    pub fn short(numbers: Vec<i64>) -> Self {
        Self { numbers, held: None }
    }

    pub fn of(numbers: &[i64], context: &mut Context<'_>) -> Fallible<Self> {
        let mut sequence = Self::default();
        sequence.make_room(numbers.len(), context)?;
        sequence.numbers.extend_from_slice(numbers);
        Ok(sequence)
    }

    /// Charges the work and memory of appending `more` numbers.
    #[inline]
    pub fn make_room(&mut self, more: usize, context: &mut Context<'_>) -> Fallible<()> {
        let len = self.numbers.len().saturating_add(more);
        if len > Program::LONGEST_SEQUENCE {
            return Err(ErrorKind::SequenceTooLong);
        }
        if len > SHORT && len > self.numbers.capacity() {
            let room = len.max(2 * self.numbers.len());
            let bytes = BYTES_PER_WORD * room as u64;
            match &mut self.held {
                Some(held) => held.raise_to(bytes)?,
                None => self.held = Some(context.budget.hold(bytes)?),
            }
            self.numbers.reserve_exact(room - self.numbers.len());
        }
        context.charge(if more > LONG_APPEND {
            WORK_PER_NUMBER_OF_LONG_APPEND * more as u64
        } else {
            WORK_PER_APPEND + more as u64
        })
    }
}

impl From<Sequence> for Value {
    fn from(sequence: Sequence) -> Self {
        Self::Sequence(Arc::new(sequence))
    }
}

impl From<Distribution> for Value {
    fn from(die: Distribution) -> Self {
        Self::Dice(Arc::new(Dice::computed(die)))
    }
}

impl Value {
    /// Returns the numbers of a sequence, a number as a list of one, or `None` for dice.
    pub fn numbers(&self) -> Option<&[i64]> {
        match self {
            Self::Number(number) => Some(std::slice::from_ref(number)),
            Self::Sequence(sequence) => Some(&sequence.numbers),
            Self::Dice(_) | Self::Empty => None,
        }
    }

    /// Returns the value as a number. A sequence is summed, and dice are refused.
    #[inline]
    pub fn number(&self, context: &mut Context<'_>) -> Fallible<i64> {
        match self {
            Self::Number(number) => Ok(*number),
            _ => sum(self.numbers().ok_or(ErrorKind::DiceAsNumber)?, context),
        }
    }

    /// Returns the distribution of the value's sum, or `None` for the empty die.
    pub fn total(&self, context: &mut Context<'_>) -> Fallible<Option<Distribution>> {
        Ok(match self {
            Self::Dice(dice) => Some(dice.total(context)?.clone()),
            Self::Empty => None,
            _ => Some(Distribution::constant(self.number(context)?)),
        })
    }

    /// Works like [`total`](Self::total), except that a sequence lists the faces of a die.
    pub fn faces(&self, context: &mut Context<'_>) -> Fallible<Option<Distribution>> {
        let Self::Sequence(sequence) = self else { return self.total(context) };
        if sequence.numbers.is_empty() {
            return Ok(None);
        }
        context.charge(WORK_PER_LISTED_DIE)?;
        let faces = sequence.numbers.iter().map(|&face| (face, 1_u8));
        Ok(Some(Distribution::weighted(faces, context.budget)?))
    }

    /// Returns the value as it is written in the name of an output.
    pub fn describe(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Sequence(_) => "{?}".to_owned(),
            Self::Dice(dice) => dice.describe(),
            Self::Empty => "d{}".to_owned(),
        }
    }
}
