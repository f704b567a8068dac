//! What one weapon does to one target. Weapons that are written alike share a profile.

use super::builder::{Built, WeaponBuilder};
use super::faults::WeaponError;
use super::spec::WeaponSpec;

use pascaline_combat::{Attacks, Target, Unit};
use pascaline_dice::{Approx, Budget, Countdown, Error, Estimate, Figure, Reservation};

/// An explosion is followed until the chance of cutting it is under this share of the mean.
const RELATIVE_TOLERANCE: f64 = 1e-9;
/// Floating point ends soon after.
const LEAST_TOLERANCE: f64 = 1e-290;
/// About what a profile takes beside its distributions.
const BYTES_PER_PROFILE: u64 = 5000;
const BYTES_PER_MEAN: u64 = 200;
/// About what it costs to put a profile together, beside its arithmetic.
const WORK_PER_PROFILE: u64 = 5000;

/// The means of one round.
pub struct Means {
    pub damage: Figure,
    /// If the target is a unit.
    pub models_slain: Option<Figure>,
}

impl Means {
    /// What weapons are ranked by.
    pub fn score(&self) -> &Figure {
        self.models_slain.as_ref().unwrap_or(&self.damage)
    }
}

/// What all the weapons of a request face.
pub struct Opposition {
    /// That of the ranking: the middle one of a sweep.
    pub armor_class: Option<i64>,
    pub sweep: Vec<i64>,
    /// `None` unless models were asked for.
    pub unit: Option<Unit>,
}

pub struct Kill {
    pub(super) countdown: Countdown,
    pub in_one_round: Figure,
    /// `None` if it never kills.
    pub rounds: Option<Figure>,
    pub by_round: Vec<Figure>,
}

pub struct Profile {
    pub built: Built,
    target: Target,
    pub means: Means,
    pub models_slain: Option<Estimate>,
    /// For each armour class of the sweep.
    pub by_armor_class: Vec<Means>,
    pub kill: Option<Kill>,
    _held: Reservation,
}

impl Profile {
    pub(super) fn new(
        spec: &WeaponSpec,
        target: &Target,
        opposition: &Opposition,
        builder: &WeaponBuilder,
        budget: &Budget,
    ) -> Result<Self, WeaponError> {
        let Opposition { armor_class, sweep, unit } = opposition;
        let (built, attacks, damage) = armed(spec, target, *armor_class, builder, budget)?;

        budget.spend(WORK_PER_PROFILE)?;
        let _held = budget.hold(BYTES_PER_PROFILE + BYTES_PER_MEAN * sweep.len() as u64)?;
        let slain = |class| unit.map(|unit| unit.slain(&attacks, class, budget)).transpose();
        let at_class = |&class: &i64| {
            let models_slain = slain(Some(class))?.map(|slain| slain.mean());
            Ok(Means { damage: attacks.mean(Some(class), budget)?, models_slain })
        };
        let by_armor_class = sweep.iter().map(at_class).collect::<Result<_, Error>>()?;
        let models_slain = slain(*armor_class)?;
        let means = Means { damage, models_slain: models_slain.as_ref().map(Estimate::mean) };
        Ok(Self {
            built,
            target: target.clone(),
            means,
            models_slain,
            by_armor_class,
            kill: None,
            _held,
        })
    }

    /// These are worked out again when they are needed, since they take far more room than time.
    pub fn attacks(&self, budget: &Budget) -> Result<Attacks, Error> {
        self.built.weapon.against(&self.target, budget)
    }
}

/// Builds the weapon and gives its mean damage a round. Where only a long explosion can hurt, the
/// usual depth would miss most of the mean, so explosions are followed further.
fn armed(
    spec: &WeaponSpec,
    target: &Target,
    armor_class: Option<i64>,
    builder: &WeaponBuilder,
    budget: &Budget,
) -> Result<(Built, Attacks, Figure), WeaponError> {
    let built = builder.build(spec, armor_class.is_some(), budget)?;
    let attacks = built.weapon.against(target, budget)?;
    let mean = attacks.mean(armor_class, budget)?;
    let size = Approx::from(&mean.value).to_f64();
    if mean.is_exact || builder.tolerance <= RELATIVE_TOLERANCE * size {
        return Ok((built, attacks, mean));
    }
    if builder.tolerance > LEAST_TOLERANCE {
        let next =
            if size > 0.0 { size * RELATIVE_TOLERANCE / 1000.0 } else { builder.tolerance.powi(2) };
        let deeper = WeaponBuilder { tolerance: next.max(LEAST_TOLERANCE), ..builder.clone() };
        return armed(spec, target, armor_class, &deeper, budget);
    }
    match built.weapon.damage.max() {
        Some(_) => Ok((built, attacks, mean)),
        None => Err(WeaponError::TooUnlikely),
    }
}
