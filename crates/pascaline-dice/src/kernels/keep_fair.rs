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
use crate::budget::Budget;
use crate::error::Result;
use crate::weights::Weights;
use dashu_int::UBig;

pub(crate) fn highest(
    dice: FairDice,
    kept: usize,
    width: usize,
    budget: &Budget,
) -> Result<Weights> {
    let (count, faces) = (dice.count as usize, dice.faces as usize);
    let (k, b, w) = (kept as f64, faces as f64, width as f64);
    budget.charge(
        k * k * b * (w + 2.0) * (1.5 + k / 128.0)
            + b * (k * (200.0 + 4.0 * w * (1.0 + k / 16.0)) + w * w),
    )?;
    let len = kept * (faces - 1) + 1;
    // Multiplying by x is done by lowering the origin, which starts `kept − 1` weights up.
    let mut series = Weights::zeros(len, width, budget)?;
    let _held = budget.reserve(2.0 * b * (8.0 * w + 32.0))?;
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
        let binomials = binomial_row(j);
        for (u, (ways, power)) in under.iter_mut().enumerate() {
            *ways *= u + 1;
            *ways -= &spare_ways * &*power;
            let coefficient = &placements * &*ways;
            for (i, binomial) in binomials.iter().enumerate() {
                let at = (kept * u + i * (faces - 1 - u)) * width;
                let Some(weight) = series.get_mut(at..at + width) else { break };
                let apply = if i % 2 == 0 { limbs::add_times } else { limbs::subtract_times };
                apply(weight, coefficient.as_words(), binomial.as_words());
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
