//! Products of polynomials whose weights already have the width of the result.

use crate::big::Limbs;
use crate::budget::Budget;
use crate::error::Result;
use crate::weights::Weights;
use dashu_int::UBig;

// A product of `n` limbs costs a fixed part, plus the lesser of two multiples of `n √n` and of
// `n log n`, since long numbers are multiplied by a faster method.
const KRONECKER_FIXED_WORK: f64 = 500.0;
const KRONECKER_ROOT_FACTOR: f64 = 5.0;
const KRONECKER_LOG_FACTOR: f64 = 30.0;
const KRONECKER_BYTES_PER_LIMB: f64 = 130.0;

/// Kronecker substitution: rows of weights, read as two huge integers, multiply as polynomials.
pub(crate) fn kronecker(
    left: &Weights,
    right: &Weights,
    product: &mut Weights,
    budget: &Budget,
) -> Result<()> {
    let _scratch = budget.reserve(KRONECKER_BYTES_PER_LIMB * product.limbs().len() as f64)?;
    let whole = UBig::from_limbs(left.limbs()) * UBig::from_limbs(right.limbs());
    product.limbs_mut()[..whole.limb_count()].copy_from_slice(&whole.limbs());
    Ok(())
}

pub(crate) fn kronecker_cost(len: f64, width: f64) -> f64 {
    let size = len * width;
    size * (KRONECKER_ROOT_FACTOR * size.sqrt()).min(KRONECKER_LOG_FACTOR * size.log2())
        + KRONECKER_FIXED_WORK
}
