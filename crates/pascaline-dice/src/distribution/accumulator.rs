//! Adds up weights by value, when the values come in no order.

use super::{Distribution, Layout, Values};
use crate::budget::{BYTES_PER_WORD, Budget, Reservation};
use crate::casts::to_usize;
use crate::error::{Error, Result};
use crate::weights::{Weights, gcd_cost, width_for};
use dashu_int::UBig;
use dashu_int::ops::Gcd;
use std::sync::Arc;

const WORK_PER_ACCUMULATOR: f64 = 200.0;
const WORK_PER_VALUE: f64 = 10.0;
/// Sorting `n` values costs this times `n log n`.
const WORK_PER_COMPARISON: f64 = 6.0;
/// A value takes a word, in a list that may have grown to twice its length.
const BYTES_PER_VALUE: f64 = 16.0;
/// The ranked index takes 16 bytes for every 64 numbers of the span.
const INDEXED_NUMBERS_PER_BYTE: f64 = 4.0;

/// Maps a value to its place among the sorted values.
enum Index {
    /// Every number from the lowest value to the highest is there.
    Full,
    /// Each word has one bit for each of 64 numbers of the span, and comes with the count of the
    /// bits that are set in earlier words.
    Ranked(Vec<(u64, usize)>),
    Searched,
}

pub(crate) struct Accumulator {
    values: Vec<i64>,
    index: Index,
    weights: Weights,
    denominator: UBig,
    _scratch: Reservation,
}

impl Accumulator {
    /// `each_value` names every value that will get some weight, `count` times at most in all.
    /// It is called twice.
    pub(crate) fn new(
        count: f64,
        denominator: UBig,
        budget: &Budget,
        each_value: impl Fn(&mut dyn FnMut(i64)) -> Result<()>,
    ) -> Result<Self> {
        budget.charge(WORK_PER_VALUE * count + WORK_PER_ACCUMULATOR)?;
        let (mut lowest, mut highest) = (i64::MAX, i64::MIN);
        each_value(&mut |value| (lowest, highest) = (lowest.min(value), highest.max(value)))?;
        if lowest > highest {
            return Err(Error::NoFaces);
        }
        let span = highest.abs_diff(lowest);
        let mut values = Vec::new();
        let mut index;
        let mut scratch;
        if span as f64 <= 64.0 * count {
            let index_bytes = span as f64 / INDEXED_NUMBERS_PER_BYTE;
            // If the values cannot even be counted, the refusal says what they may need at most.
            let most_bytes = index_bytes + BYTES_PER_VALUE * count.min(span as f64);
            scratch = budget.reserve(index_bytes).or_else(|_| budget.reserve(most_bytes))?;
            let mut words = vec![(0_u64, 0); to_usize(span / 64) + 1];
            each_value(&mut |value| {
                let offset = value.abs_diff(lowest);
                words[to_usize(offset / 64)].0 |= 1 << (offset % 64);
            })?;
            let len: usize = words.iter().map(|(bits, _)| bits.count_ones() as usize).sum();
            scratch.grow(BYTES_PER_VALUE * len as f64)?;
            values.reserve_exact(len);
            for (word, (bits, before)) in words.iter_mut().enumerate() {
                *before = values.len();
                let mut left = *bits;
                while left != 0 {
                    values.push(lowest.wrapping_add_unsigned(
                        64 * word as u64 + u64::from(left.trailing_zeros()),
                    ));
                    left &= left - 1;
                }
            }
            index = Index::Ranked(words);
        } else {
            scratch = budget.reserve(BYTES_PER_VALUE * count)?;
            budget.charge(WORK_PER_COMPARISON * count * count.log2())?;
            each_value(&mut |value| values.push(value))?;
            values.sort_unstable();
            values.dedup();
            index = Index::Searched;
        }
        if values.len() as u64 - 1 == span {
            index = Index::Full;
        }
        let weights = Weights::zeros(values.len(), width_for(&denominator), budget)?;
        Ok(Self { values, index, weights, denominator, _scratch: scratch })
    }

    /// Returns the weight of a value that was named.
    #[inline]
    pub(crate) fn at(&mut self, value: i64) -> &mut [u64] {
        let offset = value.wrapping_sub(self.values[0]).cast_unsigned();
        self.weights.get_mut(match &self.index {
            Index::Full => to_usize(offset),
            Index::Ranked(words) => {
                let (bits, before) = words[to_usize(offset / 64)];
                before + (bits & ((1 << (offset % 64)) - 1)).count_ones() as usize
            }
            Index::Searched => self.values.partition_point(|&other| other < value),
        })
    }

    pub(crate) fn finish(mut self, budget: &Budget) -> Result<Distribution> {
        budget.poll()?;
        let len = self.values.len();
        let first = self.values[0];
        let Some(&second) = self.values.get(1) else { return Ok(Distribution::constant(first)) };
        let step = second.abs_diff(first);
        let values = if self.values.windows(2).all(|pair| pair[1].abs_diff(pair[0]) == step) {
            Values::Run { first, step }
        } else {
            self.weights.reservation.grow(BYTES_PER_WORD * len as f64)?;
            Values::Listed(self.values.into())
        };
        let weights = Arc::new(self.weights);
        let denominator = self.denominator;
        Ok(Distribution {
            values,
            len,
            weights,
            layout: Layout::Forwards,
            denominator,
            fair_dice: Vec::new(),
        })
    }
}

/// Returns the least common multiple of non-zero numbers.
pub(crate) fn common_multiple<'a>(
    numbers: impl Iterator<Item = &'a UBig>,
    budget: &Budget,
) -> Result<UBig> {
    let mut multiple = UBig::ONE;
    for number in numbers.filter(|number| !number.is_one()) {
        budget.charge(gcd_cost(width_for(&multiple).max(width_for(number)) as f64))?;
        multiple *= number / number.gcd(&multiple);
    }
    Ok(multiple)
}
