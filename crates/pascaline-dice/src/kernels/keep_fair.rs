//! The sum of the highest `k` of `n` fair dice of `b` faces, in closed form.
//!
//! Split on the face `u + 1` of the k-th highest die, and on the number `j < k` of dice above it.
//! Counted from the lowest total, the polynomial is
//!
//! `Σ_j (x/(1−x))^j · Σ_u C(n,j) · S_u(n−j) · x^(ku) · (1 − x^(b−1−u))^j`
//!
//! where `S_u(N) = Σ_{l ≤ n−k} C(N,l)·u^l` counts the ways for the other `N` dice to be at or under
//! that face, `k − j` of them at least on it. With `j` outermost this is Horner's rule, and
//! multiplying by `x/(1−x)` is a running sum. Partial sums are negative at times: they wrap, and
//! come out right because the result fits.

use super::limbs;
use super::recurrence::FairDice;
use crate::big::Limbs;
use crate::budget::{BYTES_PER_BIG_INTEGER, BYTES_PER_WORD, Budget};
use crate::casts::to_usize;
use crate::error::Result;
use crate::weights::{FACTOR_OVERHEAD_WORDS, Weights};
use dashu_int::UBig;

// Each face has about `k²` terms to add, and `k` coefficients to work out. Both get dearer as the
// binomials grow with `k`: by one unit for every so many kept dice.
const WORK_PER_TERM_WORD: f64 = 1.5;
const KEPT_PER_DEARER_TERM: f64 = 128.0;
const WORK_PER_COEFFICIENT: f64 = 200.0;
const WORK_PER_COEFFICIENT_WORD: f64 = 4.0;
const KEPT_PER_DEARER_COEFFICIENT: f64 = 16.0;

pub(crate) fn highest(
    dice: FairDice,
    kept: usize,
    width: usize,
    budget: &Budget,
) -> Result<Weights> {
    let (count, faces) = (to_usize(dice.count), to_usize(dice.faces));
    let (k, b, w) = (kept as f64, faces as f64, width as f64);
    let term_words = k * k * b * (w + FACTOR_OVERHEAD_WORDS as f64);
    let term_cost = WORK_PER_TERM_WORD + k / KEPT_PER_DEARER_TERM;
    let coefficient_cost = WORK_PER_COEFFICIENT
        + WORK_PER_COEFFICIENT_WORD * w * (1.0 + k / KEPT_PER_DEARER_COEFFICIENT);
    budget.charge(term_words * term_cost + b * (k * coefficient_cost + w * w))?;
    let len = kept.saturating_mul(faces - 1).saturating_add(1);
    // Multiplying by x is done by lowering the origin, which starts `kept − 1` weights up.
    let mut series = Weights::zeros(len, width, budget)?;
    // `under` holds two big integers for each face.
    let _held = budget.reserve(2.0 * b * (BYTES_PER_WORD * w + BYTES_PER_BIG_INTEGER))?;
    let dropped = count - kept;
    // For each u: S_u(N) and u^(dropped+1), from N = dropped. S(N+1) = (1+u)·S(N) − C(N,dropped)·u^(dropped+1).
    let mut under: Vec<(UBig, UBig)> = Vec::with_capacity(faces);
    let mut power = UBig::ZERO;
    for u in 0..faces {
        let next = UBig::from(u + 1).pow(dropped);
        under.push((next.clone(), std::mem::replace(&mut power, next) * u));
    }
    let mut placements = (0..kept - 1).fold(UBig::ONE, |ways, j| ways * (count - j) / (j + 1));
    let mut spare_ways = UBig::ONE;
    for j in (0..kept).rev() {
        budget.poll()?;
        let series = &mut series.limbs_mut()[j.min(len) * width..];
        if j + 1 < kept {
            limbs::running_sums(series, width);
        }
        let row = binomial_row(j);
        let binomials: Vec<_> = row.iter().map(Limbs::limbs).collect();
        for (u, (ways, power)) in under.iter_mut().enumerate() {
            *ways *= u + 1;
            *ways -= &spare_ways * &*power;
            let coefficient = &placements * &*ways;
            let coefficient = coefficient.limbs();
            for (i, binomial) in binomials.iter().enumerate() {
                let at = (kept * u + i * (faces - 1 - u)) * width;
                let Some(weight) = series.get_mut(at..at + width) else { break };
                let apply = if i % 2 == 0 { limbs::add_times } else { limbs::subtract_times };
                apply(weight, &coefficient, binomial);
            }
        }
        spare_ways = spare_ways * (count - j) / (kept - j);
        placements = placements * j / (count - j + 1);
    }
    Ok(series)
}

fn binomial_row(n: usize) -> Vec<UBig> {
    let mut row = vec![UBig::ONE];
    for i in 0..n {
        row.push(&row[i] * (n - i) / (i + 1));
    }
    row
}
