//! Exact damage, time to kill and duels for tabletop weapons.
//!
//! ```
//! use pascaline_combat::{Target, Weapon};
//! use pascaline_dice::{Budget, Countdown, Distribution};
//!
//! let budget = Budget::default();
//! let club = Weapon::new(Distribution::die(6, &budget)?.into());
//! let mut target = Target::default();
//! target.armor = 2.into();
//! let attacks = club.against(&target, &budget)?;
//! assert_eq!(attacks.mean(None, &budget)?.value.to_string(), "5/3");
//!
//! let kill = Countdown::new(&attacks.round(None, &budget)?, 3.try_into()?, &budget)?;
//! assert_eq!(kill.mean_rolls(&budget)?.unwrap().value.to_string(), "75/32");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Killing is a [`Countdown`](pascaline_dice::Countdown) of a round's damage against hit points,
//! and a duel is one countdown against another.

// `to_usize` and its kin narrow a number without cutting it, on 32-bit targets too.
#![cfg_attr(not(test), deny(clippy::cast_possible_truncation))]

mod attacks;
mod comparison;
mod hitting;
mod unit;
mod weapon;

pub use attacks::Attacks;
pub use comparison::{HeadToHead, Lead};
pub use unit::Unit;
pub use weapon::{Target, Weapon};
