//! Two fighters, who take a round each in turn.

use super::builder::{Built, WeaponBuilder};
use super::cell;
use super::faults::{Fault, WeaponError};
use super::profile::{Opposition, Profile};
use super::settings::{Key, Settings};
use super::shared::Shared;
use super::spec::WeaponSpec;
use super::warnings::{self, Warning};
use crate::engine::Engine;
use crate::input::Field;
use crate::notation::{Setting, sweep};
use crate::refusal::Refusal;
use pascaline_dice::{Budget, Countdown, Figure};

#[derive(Clone, Default, serde::Deserialize)]
pub struct Request {
    /// This fighter strikes first.
    pub first: Option<String>,
    pub second: Option<String>,
    pub ac: Option<String>,
    pub shared: Shared,
}

pub struct Report {
    /// There is one for each combination of the values of `for`.
    pub duels: Vec<Duel>,
    pub warnings: Vec<Warning>,
}

pub struct Duel {
    pub setting: Setting,
    pub sides: [Side; 2],
    /// Each side wins with this chance.
    pub chances: [Figure; 2],
}

/// One fighter's attacks, and the rival's defences against them.
pub struct Side {
    pub name: String,
    pub built: Built,
    pub defences: Settings,
    pub armor_class: Option<i64>,
    pub is_resisted: bool,
    pub per_round: Figure,
    pub rounds_to_kill: Option<Figure>,
    /// Whether an explosion was cut short.
    pub is_cut: bool,
}

fn side(
    fighter: &WeaponSpec,
    rival: &WeaponSpec,
    builder: &WeaponBuilder,
    budget: &Budget,
) -> Result<(Side, Countdown), WeaponError> {
    let defences: Settings =
        builder.defaults.clone().into_iter().chain(rival.settings.clone()).collect();
    let armor_class = builder.armor_class(&defences)?;
    let target = builder.target(&defences, budget)?;
    let hit_points = builder
        .hit_points(&defences)?
        .ok_or_else(|| WeaponError::NoHitPoints(rival.name.clone()))?;
    let opposition = Opposition { armor_class, sweep: Vec::new(), unit: None };
    let profile = Profile::new(fighter, &target, &opposition, builder, budget)?;
    let round = profile.attacks(budget)?.round(armor_class, budget)?;
    let countdown = Countdown::new(&round, hit_points, budget)?;
    let side = Side {
        name: fighter.name.clone(),
        built: profile.built,
        defences,
        armor_class,
        is_resisted: target.resists,
        per_round: profile.means.damage,
        rounds_to_kill: countdown.mean_rolls(&budget.half())?,
        is_cut: !round.is_exact_for(..i64::from(hit_points.get())),
    };
    Ok((side, countdown))
}

fn fighter(
    text: &str,
    builder: &WeaponBuilder,
    budget: &Budget,
) -> Result<WeaponSpec, WeaponError> {
    budget.spend(cell::WORK_PER_BYTE * text.len() as u64)?;
    match <[WeaponSpec; 1]>::try_from(builder.reader().typed(text, true)?) {
        Ok([only]) => Ok(only),
        Err(_) => Err(WeaponError::Alternatives(text.to_owned())),
    }
}

impl Report {
    fn add(
        &mut self,
        texts: [&str; 2],
        setting: &Setting,
        builder: &WeaponBuilder,
        budget: &Budget,
    ) -> Result<(), WeaponError> {
        let builder = &builder.with(setting);
        let fighters = [fighter(texts[0], builder, budget)?, fighter(texts[1], builder, budget)?];
        let (first, first_countdown) = side(&fighters[0], &fighters[1], builder, budget)?;
        let (second, second_countdown) = side(&fighters[1], &fighters[0], builder, budget)?;
        let chances = first_countdown.against(&second_countdown, budget)?;
        let sides = [first, second];
        for (side, fighter) in sides.iter().zip(&fighters) {
            self.warnings
                .extend(warnings::of_roll(&side.built).chain(warnings::of_reading(fighter)));
        }
        self.duels.push(Duel { setting: setting.clone(), sides, chances });
        Ok(())
    }
}

pub fn answer(
    request: &Request,
    _: &mut Engine,
    budget: &Budget,
) -> Result<Report, Refusal<Fault>> {
    let first = Field("first").required(request.first.as_deref())?;
    let second = Field("second").required(request.second.as_deref())?;
    let mut builder = request.shared.builder()?;
    builder
        .defaults
        .extend(request.ac.as_ref().map(|class| (Key::ArmorClass, class.trim().to_owned())));
    let settings = sweep::settings(&request.shared.sweeps, 1)?;
    let mut report = Report { duels: Vec::new(), warnings: Vec::new() };
    for (index, setting) in settings.iter().enumerate() {
        // Each duel has an equal share, so the last ones are as exact as the first.
        let share = budget.share((settings.len() - index) as u64);
        report
            .add([first, second], setting, &builder, &share)
            .map_err(|error| error.at(None, setting))?;
    }
    Ok(report)
}
