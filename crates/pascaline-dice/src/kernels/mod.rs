//! The hot loops. They work on weights alone, as coefficients of polynomials.

pub(crate) mod convolution;
mod halves;
pub(crate) mod keep_fair;
pub(crate) mod limbs;
pub(crate) mod recurrence;
pub(crate) mod window;
