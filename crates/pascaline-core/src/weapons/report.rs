//! The weapons of one request, compared.

use super::faults::WeaponError;
use super::import::{Findings, Place};
use super::profile::Profile;
use super::settings::Settings;
use super::warnings::Warning;
use crate::notation::Setting;
use crate::notation::sweep::full_name;
use pascaline_combat::HeadToHead;
use pascaline_dice::{Estimate, Figure, RBig};
use std::num::NonZeroU32;
use std::sync::Arc;

/// So many of the best weapons are shown in detail: round by round, and in plots.
pub const DETAILED: usize = 8;

pub struct Rated {
    pub name: String,
    /// The values of `for`.
    pub setting: Setting,
    /// The index of those values.
    pub group: usize,
    /// This is its index in the report.
    pub rank: usize,
    pub profile: Arc<Profile>,
}

impl Rated {
    pub fn full_name(&self) -> String {
        full_name(&self.name, &self.setting)
    }

    pub fn score(&self) -> &Figure {
        self.profile.means.score()
    }
}

/// The weapons that kill in the fewest rounds at one armour class.
pub struct Soonest {
    /// Their indices. There are none if nothing kills.
    pub weapons: Vec<usize>,
    pub rounds: Option<Figure>,
}

#[derive(Default)]
pub struct Report {
    /// The best first.
    pub weapons: Vec<Rated>,
    /// The damage of one round, for the best few.
    pub best_rounds: Vec<Estimate>,
    pub skipped: Vec<(Place, WeaponError)>,
    pub warnings: Vec<Warning>,
    /// They say how the table was read.
    pub findings: Findings,
    /// Whether the chance to kill by each round was asked for.
    pub lists_rounds: bool,
    /// These are the request's own settings, which describe the target.
    pub target: Settings,
    /// That of the ranking: the middle one of a sweep.
    pub armor_class: Option<i64>,
    pub sweep: Vec<i64>,
    /// Each combination of the values of `for`, if it was given.
    pub settings: Vec<Setting>,
    /// Those of each model.
    pub hit_points: Option<NonZeroU32>,
    pub models: Option<u32>,
    /// With two weapons: their indices in the order given, and how the first does.
    pub head_to_head: Option<([usize; 2], HeadToHead)>,
    /// For each group and each armour class of the sweep, or for none if the budget did not allow it.
    pub soonest: Vec<Soonest>,
}

/// Whether two means can be told apart. Floating point is good to about twelve digits here.
pub fn are_level(a: &Figure, b: &Figure) -> bool {
    let (low, high) = if a.value < b.value { (a, b) } else { (b, a) };
    match a.is_exact && b.is_exact {
        true => a.value == b.value,
        false => (&high.value - &low.value) * RBig::from(1_u64 << 36) <= high.value,
    }
}
