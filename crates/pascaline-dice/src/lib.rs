//! Exact probability distributions of dice rolls and pools.
//!
//! ```
//! use pascaline_dice::{Budget, Distribution, Keep, Pool};
//!
//! let budget = Budget::default();
//! let d6 = Distribution::die(6, &budget)?;
//! assert_eq!(d6.sum_of(2, &budget)?.chance(7..=7).to_string(), "1/6");
//!
//! let ability = Pool::of(4, d6).keep(Keep::Highest(3)).sum(&budget)?;
//! assert_eq!(ability.distribution().mean().to_string(), "15869/1296");
//! # Ok::<(), pascaline_dice::Error>(())
//! ```
//!
//! A [`Distribution`] is integer weights over one denominator. An [`Estimate`] is a distribution
//! that also knows which of its figures an explosion cut short may have moved. A [`Pool`] is a
//! handful of dice that have not been added up yet. Every computation is handed a [`Budget`].
//!
//! Big numbers are those of `dashu`, and are re-exported so that their version is always this one's.

// `to_usize` and its kin narrow a number without cutting it, on 32-bit targets too.
#![cfg_attr(not(test), deny(clippy::cast_possible_truncation))]

mod approx;
mod big;
mod budget;
mod casts;
mod countdown;
mod distribution;
mod error;
mod estimate;
mod expansion;
mod faces;
mod kernels;
mod operation;
mod pool;
mod powers;
mod race;
mod rounding;
mod storage;
mod weights;

pub use approx::Approx;
pub use budget::Budget;
pub use countdown::Countdown;
pub use dashu_int::{IBig, UBig};
pub use dashu_ratio::RBig;
pub use distribution::{Distribution, Outcome};
pub use error::Error;
pub use estimate::{Estimate, Figure};
pub use faces::Faces;
pub use operation::{Comparison, Operation, Rounding};
pub use pool::{Explosion, ExplosionKind, Keep, Measure, Pool};
pub use race::race;

// Hidden items, here or on a method, are for the project's other crates and are not a stable
// interface.
#[doc(hidden)]
pub use {
    big::{Limbs, common_factor, numerator_limb_count},
    budget::Reservation,
    casts::{short_index, to_usize},
    distribution::Row,
    expansion::{Answer, Expansion},
    pool::Fact,
    rounding::{Fallback, Rounder},
};
