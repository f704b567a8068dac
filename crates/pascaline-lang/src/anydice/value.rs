//! The values of the language, and what an operation on them may draw on.

use super::diagnostics::Fallible;
use super::dice::Dice;
use super::{ErrorKind, Program};
use pascaline_dice::{Budget, Distribution, Reservation};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// Work is charged in lumps of this size, since threads share the account.
pub const LUMP: u64 = 50_000;
/// A sequence up to this length is paid for with the slot that holds it.
pub const SHORT: usize = 24;
/// What a slot may keep alive without its being counted elsewhere.
pub const BYTES_PER_SLOT: u64 = 500;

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
    pub settings: Settings,
    /// Work done, and not charged yet.
    pub owed: u64,
    /// Small pools by their count and sides, so that each is added up only once.
    pub usual_dice: FxHashMap<(i64, i64), Arc<Dice>>,
}

impl<'a> Context<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        let settings = Settings { is_lowest_first: false, explode_depth: 2, function_depth: 10 };
        Self { budget, settings, owed: 0, usual_dice: FxHashMap::default() }
    }

    #[inline]
    pub fn charge(&mut self, work: usize) -> Fallible<()> {
        self.owed = self.owed.saturating_add(work as u64);
        if self.owed > LUMP {
            self.budget.spend(std::mem::take(&mut self.owed))?;
        }
        Ok(())
    }

    pub fn spent(&self) -> u64 {
        self.budget.spent().saturating_add(self.owed)
    }
}

/// How many numbers `first..last` has.
#[inline]
pub fn range_length(first: i64, last: i64) -> Fallible<usize> {
    match last.abs_diff(first) as usize {
        _ if last < first => Ok(0),
        steps if steps < Program::LONGEST_SEQUENCE => Ok(steps + 1),
        _ => Err(ErrorKind::SequenceTooLong),
    }
}

pub fn sum(numbers: &[i64], context: &mut Context<'_>) -> Fallible<i64> {
    context.charge(numbers.len())?;
    let sum: i128 = numbers.iter().map(|&number| i128::from(number)).sum();
    sum.try_into().map_err(|_| ErrorKind::OVERFLOW)
}

impl Sequence {
    /// No longer than [`SHORT`].
    pub fn short(numbers: Vec<i64>) -> Self {
        Self { numbers, held: None }
    }

    pub fn of(numbers: &[i64], context: &mut Context<'_>) -> Fallible<Self> {
        let mut sequence = Self::default();
        sequence.make_room(numbers.len(), context)?;
        sequence.numbers.extend_from_slice(numbers);
        Ok(sequence)
    }

    /// Pays for so many more numbers.
    #[inline]
    pub fn make_room(&mut self, more: usize, context: &mut Context<'_>) -> Fallible<()> {
        let len = self.numbers.len().saturating_add(more);
        if len > Program::LONGEST_SEQUENCE {
            return Err(ErrorKind::SequenceTooLong);
        }
        if len > SHORT && len > self.numbers.capacity() {
            let room = len.max(2 * self.numbers.len());
            match &mut self.held {
                Some(held) => held.raise_to(8 * room as u64)?,
                None => self.held = Some(context.budget.hold(8 * room as u64)?),
            }
            self.numbers.reserve_exact(room - self.numbers.len());
        }
        context.charge(if more > 10_000 { 4 * more } else { 5 + more })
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
    /// The numbers of a sequence, or the one number. `None` for dice.
    pub fn numbers(&self) -> Option<&[i64]> {
        match self {
            Self::Number(number) => Some(std::slice::from_ref(number)),
            Self::Sequence(sequence) => Some(&sequence.numbers),
            Self::Dice(_) | Self::Empty => None,
        }
    }

    /// A sequence is summed, and dice are refused.
    #[inline]
    pub fn number(&self, context: &mut Context<'_>) -> Fallible<i64> {
        match self {
            Self::Number(number) => Ok(*number),
            _ => sum(self.numbers().ok_or(ErrorKind::DiceAsNumber)?, context),
        }
    }

    /// The die of its sum. `None` for the empty die.
    pub fn total(&self, context: &mut Context<'_>) -> Fallible<Option<Distribution>> {
        Ok(match self {
            Self::Dice(dice) => Some(dice.total(context)?.clone()),
            Self::Empty => None,
            _ => Some(Distribution::constant(self.number(context)?)),
        })
    }

    /// The same, but a sequence lists faces.
    pub fn faces(&self, context: &mut Context<'_>) -> Fallible<Option<Distribution>> {
        let Self::Sequence(sequence) = self else { return self.total(context) };
        if sequence.numbers.is_empty() {
            return Ok(None);
        }
        context.charge(500)?;
        let faces = sequence.numbers.iter().map(|&face| (face, 1_u8));
        Ok(Some(Distribution::weighted(faces, context.budget)?))
    }

    /// As it is written in the name of an output.
    pub fn describe(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Sequence(_) => "{?}".to_owned(),
            Self::Dice(dice) => dice.describe(),
            Self::Empty => "d{}".to_owned(),
        }
    }
}
