//! Sums of many dice in one pass, each weight from a few earlier ones.
//!
//! If the polynomial `F` of the sum obeys `D·F' = N·F`, then comparing coefficients gives
//! `m·D[0]·a[m] = Σ (N[k−1] − (m−k)·D[k])·a[m−k]` over `k ≥ 1`.
//!
//! - For `F = Pⁿ`, take `D = P` and `N = n·P'`: J. C. P. Miller's recurrence.
//! - For fair dice, `F = Π ((1 − xᵇ)/(1 − x))ⁿ`, and `D = (1 − x)·Π (1 − xᵇ)` has few terms
//!   however many faces there are: three, for one kind of die.

use super::halves::{self, FACTOR_LIMIT};
use super::limbs::{self, ExactDivisor};
use crate::budget::Budget;
use crate::casts::{to_usize, two_limbs};
use crate::error::Result;
use crate::weights::Weights;
use std::collections::BTreeMap;

/// Each term of a recurrence costs this for each weight, beside the weight's words.
pub(crate) const WORK_PER_TERM: f64 = 6.0;
/// The exact division that ends each weight costs as much as this many terms.
pub(crate) const DIVISION_IN_TERMS: f64 = 2.0;
// The fused pass for one kind of fair dice is cheaper than the general recurrence.
const FUSED_WORK_PER_LIMB: f64 = 2.0;
const FUSED_WORK_PER_WEIGHT: f64 = 10.0;

/// `count` fair dice of `faces` consecutive faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FairDice {
    pub count: u64,
    pub faces: u64,
}

/// `a[m − back]` is taken `constant − (m − back)·slope` times.
struct Term {
    back: usize,
    constant: i128,
    slope: i128,
}

impl Term {
    fn factor(&self, m: usize) -> i128 {
        self.constant - (m - self.back) as i128 * self.slope
    }

    /// Returns a factor that is known to fit, without a product of 128 bits.
    #[expect(clippy::cast_possible_truncation, reason = "low bits depend only on low bits")]
    fn small_factor(&self, m: usize) -> i32 {
        (self.constant as i32)
            .wrapping_sub(((m - self.back) as i32).wrapping_mul(self.slope as i32))
    }
}

pub(crate) struct Recurrence {
    terms: Vec<Term>,
    /// This is `D[0]`.
    leading: u64,
}

impl Recurrence {
    /// Builds the recurrence for the sum of `count` dice. `die` lists each face's distance from the
    /// first, with its weight. The sum has fewer than 2^60 outcomes, so no factor overflows.
    pub(crate) fn of_power(die: &[(usize, u64)], count: u64) -> Self {
        let term = |&(back, weight): &(usize, u64)| Term {
            back,
            constant: i128::from(count) * back as i128 * i128::from(weight),
            slope: weight.into(),
        };
        Self { terms: die[1..].iter().map(term).collect(), leading: die[0].1 }
    }

    pub(crate) fn of_fair_dice(dice: &[FairDice]) -> Self {
        // This maps each exponent to its coefficients in x·N and in D. Each factor (1 − xᵇ)ⁿ adds
        // −n·b·xᵇ/(1 − xᵇ) to x·N/D.
        let mut terms = BTreeMap::from([(0, (0_i128, 1_i128))]);
        let all: i128 = dice.iter().map(|kind| i128::from(kind.count)).sum();
        let factors = dice.iter().map(|kind| (to_usize(kind.faces), i128::from(kind.count)));
        for (faces, power) in factors.chain([(1, -all)]) {
            for (exponent, (constant, slope)) in terms.clone() {
                let shifted = terms.entry(exponent + faces).or_default();
                shifted.0 -= constant + power * faces as i128 * slope;
                shifted.1 -= slope;
            }
        }
        let terms = terms.into_iter().skip(1).map(|(back, (constant, slope))| Term {
            back,
            constant,
            slope,
        });
        Self { terms: terms.collect(), leading: 1 }
    }

    pub(crate) fn cost(&self, len: f64, width: f64) -> f64 {
        len * (self.terms.len() as f64 + DIVISION_IN_TERMS) * (width + WORK_PER_TERM)
    }

    /// Computes the other weights from the first one.
    pub(crate) fn extend(&self, weights: &mut Weights, budget: &Budget) -> Result<()> {
        let (len, width) = (weights.len(), weights.width());
        budget.charge(self.cost(len as f64, width as f64))?;
        if halves::ARE_FASTER && self.fits_halves(len) {
            self.extend_by_halves(weights, budget)
        } else {
            self.extend_by_limbs(weights, budget)
        }
    }

    /// Returns whether the factors and divisors of `len` weights suit columns of halves.
    fn fits_halves(&self, len: usize) -> bool {
        // A factor is linear in `m`, so it is largest at one end.
        let largest = |term: &Term| term.constant.abs().max(term.factor(len - 1).abs());
        let terms = self.terms.iter().take_while(|term| term.back < len);
        let factors = terms.map(largest).fold(0, i128::saturating_add);
        factors.max(len as i128 * i128::from(self.leading)) < FACTOR_LIMIT.into()
    }

    fn extend_by_halves(&self, weights: &mut Weights, budget: &Budget) -> Result<()> {
        let (len, width) = (weights.len(), weights.width());
        let all = weights.limbs_mut();
        let mut used = limbs::trimmed(&all[..width]).len();
        let mut columns = vec![[0, 0]; width];
        for m in 1..len {
            budget.poll()?;
            let (done, rest) = all.split_at_mut(m * width);
            let columns = &mut columns[..used];
            for term in self.terms.iter().take_while(|term| term.back <= m) {
                let earlier = &done[(m - term.back) * width..][..used];
                halves::accumulate(columns, earlier, term.small_factor(m));
            }
            let top = halves::drain_quotient(&mut rest[..used], columns, m as u64 * self.leading);
            if top != 0 {
                rest[used] = top;
                used += 1;
            }
        }
        Ok(())
    }

    fn extend_by_limbs(&self, weights: &mut Weights, budget: &Budget) -> Result<()> {
        let (len, width) = (weights.len(), weights.width());
        let leading = (self.leading > 1).then(|| ExactDivisor::new(self.leading));
        let all = weights.limbs_mut();
        // No weight so far is longer than this. The next one, times its divisor, has room in `sum`.
        let mut used = limbs::trimmed(&all[..width]).len();
        let mut sum = vec![0; width + 3];
        for m in 1..len {
            budget.poll()?;
            let sum = &mut sum[..used + 3];
            sum.fill(0);
            for term in self.terms.iter().take_while(|term| term.back <= m) {
                let factor = term.factor(m);
                let size = factor.unsigned_abs();
                let (earlier, size) = (&all[(m - term.back) * width..][..used], two_limbs(size));
                if factor < 0 {
                    limbs::subtract_times(sum, earlier, &size)
                } else {
                    limbs::add_times(sum, earlier, &size)
                }
            }
            ExactDivisor::new(m as u64).divide(sum);
            if let Some(leading) = leading {
                leading.divide(sum);
            }
            let weight = limbs::trimmed(sum);
            all[m * width..][..weight.len()].copy_from_slice(weight);
            used = used.max(weight.len());
        }
        Ok(())
    }
}

/// Computes the rising half of the weights for one kind of fair dice, with the three products and
/// the division fused into one pass. `weights` starts as zeros, and `count × faces` is under 2^60.
///
/// `m·a[m] = (n+m−1)·a[m−1] − (nb+b−m)·a[m−b] + (n(b−1)+b+1−m)·a[m−b−1]`
pub(crate) fn fair_half(
    FairDice { count, faces }: FairDice,
    weights: &mut Weights,
    budget: &Budget,
) -> Result<()> {
    let (len, width, back) = (weights.len(), weights.width(), to_usize(faces));
    budget.charge(len as f64 * (FUSED_WORK_PER_LIMB * width as f64 + FUSED_WORK_PER_WEIGHT))?;
    // None of the three factors is over `count × faces + faces`.
    let by_halves = halves::ARE_FASTER && 3 * (count + 1) * faces < FACTOR_LIMIT;
    let (all, zero) = (weights.limbs_mut(), vec![0; width]);
    all[0] = 1;
    let mut used = 1;
    for m in 1..len {
        budget.poll()?;
        let (done, rest) = all.split_at_mut(m * width);
        let earlier = |back: usize| {
            &m.checked_sub(back).map_or(&zero[..], |index| &done[index * width..])[..used]
        };
        let falling = count * faces + faces - m as u64;
        let factors = [count + m as u64 - 1, falling, falling + 1 - count];
        let step = if by_halves { halves::fused_step } else { fused_step };
        let top = step(
            &mut rest[..used],
            [earlier(1), earlier(back), earlier(back + 1)],
            factors,
            m as u64,
        );
        if top != 0 {
            rest[used] = top;
            used += 1;
        }
    }
    Ok(())
}

/// Writes `(a·p − b·q + c·r) / divisor`, which is exact, and returns its limb above `quotient`.
#[inline]
#[expect(clippy::cast_possible_truncation, reason = "each cast takes the low limb")]
fn fused_step(
    quotient: &mut [u64],
    [a, b, c]: [&[u64]; 3],
    [p, q, r]: [u64; 3],
    divisor: u64,
) -> u64 {
    let ExactDivisor { odd, inverse, twos } = ExactDivisor::new(divisor);
    let product = |limb: u64, factor: u64| (u128::from(limb) * u128::from(factor)) as i128;
    // The factors are under 2^61, so a column fits in 127 bits and its carry in 63.
    let mut carry = 0_i64;
    let mut next_limb = |column: i128| {
        let column = column + i128::from(carry);
        let limb = (column as u64).wrapping_mul(inverse);
        carry = (column >> 64) as i64 - limb.carrying_mul(odd, 0).1 as i64;
        limb
    };
    let shifted =
        |low: u64, high: u64| ((u128::from(high) << 64 | u128::from(low)) >> (twos & 63)) as u64;
    let mut columns =
        a.iter().zip(b).zip(c).map(|((&a, &b), &c)| product(a, p) - product(b, q) + product(c, r));
    let mut below = next_limb(columns.next().unwrap_or(0));
    for (slot, column) in quotient.iter_mut().zip(columns) {
        let limb = next_limb(column);
        *slot = shifted(below, limb);
        below = limb;
    }
    let top = next_limb(0);
    quotient[quotient.len() - 1] = shifted(below, top);
    top >> twos
}

#[cfg(all(test, target_endian = "little"))]
mod tests {
    use super::*;
    use crate::big::Limbs;
    use dashu_int::UBig;
    use rand::{Rng, SeedableRng};

    #[test]
    fn halves_give_the_weights_that_limbs_do_whenever_they_fit() {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(4);
        let budget = Budget::default();
        let mut fitting = 0;
        for _ in 0..300 {
            let heaviest = 1 << random.random_range(0..28);
            let mut die = vec![(0, random.random_range(1..=heaviest))];
            let mut span = 0;
            for _ in 0..random.random_range(1..5) {
                span += random.random_range(1..4);
                die.push((span, random.random_range(1..=heaviest)));
            }
            let count = random.random_range(2..40);
            let recurrence = Recurrence::of_power(&die, count as u64);
            let len = span * count + 1;
            if !recurrence.fits_halves(len) {
                continue;
            }
            let total: u64 = die.iter().map(|face| face.1).sum();
            let width = UBig::from(total).pow(count).limb_count();
            let [by_halves, by_limbs] = [Recurrence::extend_by_halves, Recurrence::extend_by_limbs]
                .map(|extend| {
                    let mut weights = Weights::zeros(len, width, &budget).unwrap();
                    weights.set(0, &UBig::from(die[0].1).pow(count).limbs());
                    extend(&recurrence, &mut weights, &budget).unwrap();
                    weights
                });
            assert_eq!(by_halves.limbs(), by_limbs.limbs(), "{count} of {die:?}");
            fitting += 1;
        }
        assert!((200..300).contains(&fitting), "{fitting}");
    }
}
