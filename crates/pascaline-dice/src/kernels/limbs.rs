//! Arithmetic on slices of limbs, lowest first. Results wrap at the length of the destination.

use super::halves;
use crate::big::Limbs;
use dashu_int::UBig;

#[inline]
pub(crate) fn is_zero(limbs: &[u64]) -> bool {
    limbs.iter().all(|&limb| limb == 0)
}

/// Returns the limbs without the zeros at the top.
#[inline]
pub(crate) fn trimmed(limbs: &[u64]) -> &[u64] {
    &limbs[..limbs.iter().rposition(|&limb| limb != 0).map_or(0, |top| top + 1)]
}

/// Compares two numbers of one width.
pub(crate) fn compare(left: &[u64], right: &[u64]) -> std::cmp::Ordering {
    left.iter().rev().cmp(right.iter().rev())
}

#[inline]
fn carry_into(limbs: &mut [u64], mut carry: u64, step: impl Fn(u64, u64) -> (u64, bool)) {
    for limb in limbs {
        if carry == 0 {
            break;
        }
        let overflowed;
        (*limb, overflowed) = step(*limb, carry);
        carry = overflowed.into();
    }
}

#[inline]
pub(crate) fn add(sum: &mut [u64], term: &[u64]) {
    let (low, high) = sum.split_at_mut(term.len().min(sum.len()));
    let mut carry = false;
    for (limb, &other) in low.iter_mut().zip(term) {
        (*limb, carry) = limb.carrying_add(other, carry);
    }
    carry_into(high, carry.into(), u64::overflowing_add);
}

#[inline]
pub(crate) fn subtract(difference: &mut [u64], term: &[u64]) {
    let (low, high) = difference.split_at_mut(term.len().min(difference.len()));
    let mut borrow = false;
    for (limb, &other) in low.iter_mut().zip(term) {
        (*limb, borrow) = limb.borrowing_sub(other, borrow);
    }
    carry_into(high, borrow.into(), u64::overflowing_sub);
}

#[inline]
pub(crate) fn add_times_word(sum: &mut [u64], term: &[u64], factor: u64) {
    let (low, high) = sum.split_at_mut(term.len().min(sum.len()));
    let mut carry = 0;
    if halves::ARE_FASTER {
        carry = halves::add_times_word(low, term, factor);
    } else {
        for (limb, &other) in low.iter_mut().zip(term) {
            (*limb, carry) = other.carrying_mul_add(factor, *limb, carry);
        }
    }
    carry_into(high, carry, u64::overflowing_add);
}

#[inline]
fn subtract_times_word(difference: &mut [u64], term: &[u64], factor: u64) {
    let (low, high) = difference.split_at_mut(term.len().min(difference.len()));
    let mut carry = 0;
    if halves::ARE_FASTER {
        carry = halves::subtract_times_word(low, term, factor);
    } else {
        for (limb, &other) in low.iter_mut().zip(term) {
            let (product, over) = other.carrying_mul(factor, carry);
            let borrow;
            (*limb, borrow) = limb.overflowing_sub(product);
            carry = over + u64::from(borrow);
        }
    }
    carry_into(high, carry, u64::overflowing_sub);
}

/// `sum += term × factor`. The two slices may also be whole rows of weights of one width, as
/// long as each product fits that width: nothing then spills from one weight into the next.
#[inline]
pub(crate) fn add_times(sum: &mut [u64], term: &[u64], factor: &[u64]) {
    for (shift, &word) in factor.iter().enumerate().take(sum.len()).filter(|(_, word)| **word != 0)
    {
        add_times_word(&mut sum[shift..], term, word);
    }
}

/// Works like [`add_times`], and does not copy the factor where its words are not limbs.
#[inline]
pub(crate) fn add_times_big(sum: &mut [u64], term: &[u64], factor: &UBig) {
    for (shift, word) in factor.each_limb().enumerate().take(sum.len()) {
        if word != 0 {
            add_times_word(&mut sum[shift..], term, word);
        }
    }
}

#[inline]
pub(crate) fn subtract_times(difference: &mut [u64], term: &[u64], factor: &[u64]) {
    for (shift, &word) in
        factor.iter().enumerate().take(difference.len()).filter(|(_, word)| **word != 0)
    {
        subtract_times_word(&mut difference[shift..], term, word);
    }
}

/// Replaces each weight of a row by the sum of those up to it.
#[cfg_attr(target_family = "wasm", inline(never))]
pub(crate) fn running_sums(series: &mut [u64], width: usize) {
    let mut weights = series.chunks_exact_mut(width);
    let Some(mut previous) = weights.next() else { return };
    for weight in weights {
        add(weight, previous);
        previous = weight;
    }
}

/// Division by a word that leaves no remainder, from the low limb up (Hensel's method).
#[derive(Clone, Copy)]
pub(crate) struct ExactDivisor {
    pub odd: u64,
    /// `odd × inverse` is 1 modulo 2^64.
    pub inverse: u64,
    pub twos: u32,
}

impl ExactDivisor {
    #[inline]
    pub(crate) fn new(divisor: u64) -> Self {
        let twos = divisor.trailing_zeros();
        let odd = divisor >> twos;
        // This guess is right to 5 bits, and each Newton step doubles that.
        let mut inverse = odd.wrapping_mul(3) ^ 2;
        for _ in 0..4 {
            inverse = inverse.wrapping_mul(2_u64.wrapping_sub(odd.wrapping_mul(inverse)));
        }
        Self { odd, inverse, twos }
    }

    #[inline]
    pub(crate) fn divide(self, limbs: &mut [u64]) {
        let mut owed = 0;
        for limb in limbs.iter_mut() {
            let (low, borrow) = limb.overflowing_sub(owed);
            *limb = low.wrapping_mul(self.inverse);
            let high = if halves::ARE_FASTER {
                halves::high_product(*limb, self.odd)
            } else {
                limb.carrying_mul(self.odd, 0).1
            };
            owed = high + u64::from(borrow);
        }
        if self.twos > 0 {
            let mut above = 0;
            for limb in limbs.iter_mut().rev() {
                (*limb, above) = (*limb >> self.twos | above, *limb << (64 - self.twos));
            }
        }
    }
}
