//! Products of polynomials whose weights already have the width of the result.

use super::limbs;
use crate::budget::Budget;
use crate::error::Result;
use crate::weights::Weights;
use dashu_int::UBig;

pub(crate) fn window_cost(dice: f64, len: f64, width: f64) -> f64 {
    dice * len * (2.0 * width + 6.0)
}

/// Adds one fair die in place, to the `used` weights at the start: multiplies by `1 − xᵇ`, which
/// may wrap, then divides by `1 − x`.
pub(crate) fn slide_window(weights: &mut Weights, used: usize, faces: usize) {
    let width = weights.width();
    let all = &mut weights.limbs_mut()[..(used + faces - 1) * width];
    for at in (faces..used + faces - 1).rev() {
        let (below, rest) = all.split_at_mut(at * width);
        limbs::subtract(&mut rest[..width], &below[(at - faces) * width..][..width]);
    }
    limbs::running_sums(all, width);
}

/// Kronecker substitution: rows of weights, read as two huge integers, multiply as polynomials.
pub(crate) fn kronecker(
    left: &Weights,
    right: &Weights,
    product: &mut Weights,
    budget: &Budget,
) -> Result<()> {
    let _scratch = budget.reserve(KRONECKER_BYTES_PER_LIMB * product.limbs().len() as f64)?;
    let whole = UBig::from_words(left.limbs()) * UBig::from_words(right.limbs());
    product.limbs_mut()[..whole.as_words().len()].copy_from_slice(whole.as_words());
    Ok(())
}

const KRONECKER_BYTES_PER_LIMB: f64 = 130.0;

pub(crate) fn kronecker_cost(len: f64, width: f64) -> f64 {
    let size = len * width;
    size * (5.0 * size.sqrt()).min(30.0 * size.log2()) + 500.0
}
