//! Which weapon is better, and who wins a duel.

mod builder;
mod cell;
pub mod compare;
pub mod duel;
mod faults;
pub mod import;
mod kills;
mod leaders;
mod profile;
mod ranking;
mod report;
mod roll_faults;
mod settings;
mod shared;
mod spec;
pub mod values;
mod warnings;

pub use builder::{Built, MOST_ATTACKS, MOST_HIT_POINTS};
pub use cell::{CellError, CellErrorKind, Doubt};
pub use faults::{Fault, SettingProblem, WantedSetting, WeaponError};
pub use leaders::{AtArmorClass, Leaders, Stretch};
pub use profile::Means;
pub use report::{DETAILED, Rated, Report};
pub use roll_faults::{DamageAdvice, DamageError};
pub use settings::{Key, Settings};
pub use shared::Shared;
pub use warnings::Warning;
