//! Products of limbs by their 32-bit halves, for WebAssembly.
//!
//! It has no 128-bit product, and the compiler's stand-in is a call that works through memory. A
//! product of two halves fits in a word, with room for two more halves to be added to it.
//!
//! A browser optimises a function only for its next call, so each loop here is a function that is
//! never inlined. Inside a long caller, it would run unoptimised to the end.
#![expect(clippy::cast_possible_truncation, reason = "each cast takes the low half")]

use super::limbs::ExactDivisor;

/// Whether this target takes these kernels. Every target compiles them, and tests them.
pub(super) const ARE_FASTER: bool = cfg!(target_family = "wasm");

/// The sizes of the factors that make up a column must add up to less than this. A column then
/// stays under 2^62, which leaves room for a carry and for a half times the divisor.
pub(super) const FACTOR_LIMIT: u64 = 1 << 30;

pub(super) const LOW_HALF: u64 = u32::MAX as u64;

/// The low and the high halves of some limbs, each added up times signed factors, with no carry.
type Columns = [i64; 2];

#[inline(always)]
fn halves(limbs: &[u64]) -> &[[u32; 2]] {
    bytemuck::cast_slice(limbs)
}

/// Replaces each half `h` of `sum` by `h ^ flip`, adds `term × factor`, flips it back, and returns
/// the limb that is carried out. The slices have one length.
#[inline(always)]
fn add_product(sum: &mut [u64], term: &[u64], factor: u64, flip: u32) -> u64 {
    let pairs = bytemuck::cast_slice_mut::<u64, [u32; 2]>(sum).iter_mut().zip(halves(term));
    let (low, high) = (factor & LOW_HALF, factor >> 32);
    let mut carry = 0;
    if high == 0 {
        for (sums, terms) in pairs {
            for (sum, &term) in sums.iter_mut().zip(terms) {
                let column = u64::from(term) * low + u64::from(*sum ^ flip) + carry;
                *sum = column as u32 ^ flip;
                carry = column >> 32;
            }
        }
    } else {
        for (sums, terms) in pairs {
            // Rows of weights are padded with zeros to the width of their products.
            if bytemuck::cast::<_, u64>(*terms) | carry == 0 {
                continue;
            }
            for (sum, &term) in sums.iter_mut().zip(terms) {
                let column = u64::from(term) * low + u64::from(*sum ^ flip) + (carry & LOW_HALF);
                *sum = column as u32 ^ flip;
                carry = u64::from(term) * high + (carry >> 32) + (column >> 32);
            }
        }
    }
    carry
}

/// `sum += term × factor`, on slices of one length. Returns the limb that is carried out.
#[inline(never)]
pub(super) fn add_times_word(sum: &mut [u64], term: &[u64], factor: u64) -> u64 {
    add_product(sum, term, factor, 0)
}

/// `difference -= term × factor`, on slices of one length. Returns the limb that is borrowed.
#[inline(never)]
pub(super) fn subtract_times_word(difference: &mut [u64], term: &[u64], factor: u64) -> u64 {
    // The complement of `a − b` is the complement of `a`, plus `b`.
    add_product(difference, term, factor, u32::MAX)
}

/// Returns the high limb of a product.
#[inline(always)]
pub(super) fn high_product(left: u64, right: u64) -> u64 {
    let (low, high) = (left & LOW_HALF, left >> 32);
    let middle = high * (right & LOW_HALF) + ((low * (right & LOW_HALF)) >> 32);
    high * (right >> 32) + (middle >> 32) + ((low * (right >> 32) + (middle & LOW_HALF)) >> 32)
}

/// Writes `(a·p − b·q + c·r) / divisor`, which is exact, and returns its limb above `quotient`.
#[inline(never)]
pub(super) fn fused_step(
    quotient: &mut [u64],
    [a, b, c]: [&[u64]; 3],
    [p, q, r]: [u64; 3],
    divisor: u64,
) -> u64 {
    let product = |half: u32, factor: u64| (u64::from(half) * factor).cast_signed();
    let limbs = halves(a).iter().zip(halves(b)).zip(halves(c));
    let columns = limbs.map(|((a, b), c)| {
        [0, 1].map(|half| product(a[half], p) - product(b[half], q) + product(c[half], r))
    });
    divide(quotient, columns, divisor)
}

/// Adds `term × factor` to the first columns. Nothing is carried, so this runs in vector lanes.
#[inline(never)]
pub(super) fn accumulate(columns: &mut [Columns], term: &[u64], factor: i32) {
    let pairs = columns.as_flattened_mut().iter_mut().zip(halves(term).as_flattened());
    let product = |half: u32| (u64::from(half) * u64::from(factor.unsigned_abs())).cast_signed();
    if factor < 0 {
        pairs.for_each(|(column, &half)| *column -= product(half));
    } else {
        pairs.for_each(|(column, &half)| *column += product(half));
    }
}

/// Works like [`divide`], and leaves the columns zero for the next sum.
#[inline(never)]
pub(super) fn drain_quotient(quotient: &mut [u64], columns: &mut [Columns], divisor: u64) -> u64 {
    divide(quotient, columns.iter_mut().map(std::mem::take), divisor)
}

/// Divides the number that the columns add up to by a divisor under [`FACTOR_LIMIT`], which must
/// leave no remainder. `quotient` has a limb for each pair of columns, and the next is returned.
#[inline(always)]
fn divide(quotient: &mut [u64], mut columns: impl Iterator<Item = Columns>, divisor: u64) -> u64 {
    let ExactDivisor { odd, inverse, twos } = ExactDivisor::new(divisor);
    let mut carry = 0_i64;
    let mut next_limb = |[low, high]: Columns| {
        let low = low + carry;
        let limb = low.wrapping_add(high << 32).cast_unsigned().wrapping_mul(inverse);
        // Taking `limb × odd` off the columns leaves a multiple of 2^64. The low half of the limb
        // takes off less than 2^64, so rounding down finds that multiple without its product.
        carry = (high + (low >> 32) - ((limb >> 32) * odd).cast_signed()) >> 32;
        limb
    };
    let shifted = |low: u64, high: u64| low >> twos | high << 1 << (63 - twos);
    let mut below = next_limb(columns.next().unwrap_or_default());
    for (slot, columns) in quotient.iter_mut().zip(columns) {
        let limb = next_limb(columns);
        *slot = shifted(below, limb);
        below = limb;
    }
    let top = next_limb([0, 0]);
    quotient[quotient.len() - 1] = shifted(below, top);
    top >> twos
}

#[cfg(all(test, target_endian = "little"))]
mod tests {
    use super::*;
    use crate::big::Limbs;
    use dashu_int::{IBig, UBig};
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    /// Favours the limbs that carry the most and the least.
    fn random_limbs(random: &mut ChaCha8Rng, len: usize) -> Vec<u64> {
        let mut half =
            || [0, 1, LOW_HALF, LOW_HALF, random.random::<u32>().into()][random.random_range(0..5)];
        (0..len).map(|_| half() << 32 | half()).collect()
    }

    fn number(limbs: &[u64], top: u64) -> IBig {
        (UBig::from_limbs(limbs) + (UBig::from(top) << (64 * limbs.len()))).into()
    }

    #[test]
    fn products_are_those_of_big_integers() {
        let mut random = ChaCha8Rng::seed_from_u64(2);
        for case in 0..3000 {
            let [start, term] = [(); 2].map(|()| random_limbs(&mut random, case % 12));
            let factor = random_limbs(&mut random, 1)[0];
            let product = number(&term, 0) * factor;
            for &limb in &term {
                assert_eq!(high_product(limb, factor), limb.carrying_mul(factor, 0).1);
            }
            let mut sum = start.clone();
            let carry = add_times_word(&mut sum, &term, factor);
            assert_eq!(number(&sum, carry), number(&start, 0) + &product);
            let mut difference = start.clone();
            let borrow = subtract_times_word(&mut difference, &term, factor);
            assert_eq!(number(&difference, 0), number(&start, borrow) - &product);
        }
    }

    #[test]
    fn columns_divide_as_big_integers_do() {
        let mut random = ChaCha8Rng::seed_from_u64(3);
        let mut divided = 0;
        for case in 0..6000 {
            let len = 1 + case % 9;
            let mut under = |limit: u64| (limit - 1) >> random.random_range(0..3_u32).pow(4);
            let p = under(FACTOR_LIMIT - 1).max(1);
            let q = under(FACTOR_LIMIT - 1 - p + 1);
            let divisor = (random.random_range(1..FACTOR_LIMIT) >> (case % 30) << (case % 4))
                .clamp(1, FACTOR_LIMIT - 1);
            let [a, b] = [(); 2].map(|()| random_limbs(&mut random, len));
            let sum = number(&a, 0) * p - number(&b, 0) * q;
            if sum < IBig::ZERO {
                continue;
            }
            // The third term makes the sum a multiple of the divisor.
            let mut c = vec![0; len];
            c[0] = divisor - u64::try_from(&sum % IBig::from(divisor)).unwrap();
            let expected = (sum + c[0]) / divisor;

            let mut quotient = vec![0; len];
            let top = fused_step(&mut quotient, [&a, &b, &c], [p, q, 1], divisor);
            assert_eq!(number(&quotient, top), expected);

            let mut columns = vec![[0, 0]; len];
            for (term, factor) in [(&b, -(q as i32)), (&a, p as i32), (&c, 1)] {
                accumulate(&mut columns, term, factor);
            }
            let top = drain_quotient(&mut quotient, &mut columns, divisor);
            assert_eq!(number(&quotient, top), expected);
            divided += 1;
        }
        assert!(divided > 3000, "{divided}");
    }
}
