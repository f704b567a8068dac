//! A request to rank weapons, whether they are typed or in a table.

use super::builder::{MOST_HIT_POINTS, WeaponBuilder};
use super::faults::{Fault, WeaponError};
use super::import;
use super::kills::Life;
use super::profile::Opposition;
use super::ranking::{self, Question};
use super::report::Report;
use super::shared::Shared;
use crate::engine::Engine;
use crate::input::{Contents, Field, Invalid, Wanted, numbers};
use crate::notation::sweep;
use crate::parts::Part;
use crate::refusal::Refusal;
use pascaline_combat::Unit;
use pascaline_dice::Budget;
use std::path::Path;

const MOST_ARMOR_CLASSES: u64 = 200;
const MOST_MODELS: u32 = 10_000;
const MOST_ROUNDS: usize = 1000;

#[derive(Clone, Default, serde::Deserialize)]
pub struct Request {
    /// Each is written `Name: damage; key=value; …`.
    pub weapons: Vec<String>,
    pub table: Contents,
    /// The name of the table's file is a clue to its format, and names it in errors.
    pub table_name: Option<String>,
    pub reading: import::Request,
    /// It is one armour class, or a range such as `10..25`.
    pub ac: Option<String>,
    pub rounds: Option<i64>,
    pub models: Option<i64>,
    pub shared: Shared,
    /// Text and charts show the chance to kill by each round, even if `rounds` is not given.
    #[serde(skip)]
    pub wants_rounds: bool,
}

impl Request {
    fn check_needs(&self) -> Result<(), Invalid> {
        if self.table.0.is_none() {
            if let Some(field) = self.reading.first_given() {
                return Err(Invalid::Needs(field, Field("table")));
            }
            Field("weapons").at_least_one(&self.weapons)?;
        }
        match (&self.shared.hp, self.rounds, self.models) {
            (None, Some(_), _) => Err(Invalid::Needs(Field("rounds"), Field("hp"))),
            (None, _, Some(_)) => Err(Invalid::Needs(Field("models"), Field("hp"))),
            _ => Ok(()),
        }
    }

    fn armor_classes(&self) -> Result<Vec<i64>, Invalid> {
        let Some(text) = &self.ac else { return Ok(Vec::new()) };
        let classes = numbers::range(text, MOST_ARMOR_CLASSES);
        let mut classes =
            classes.ok_or_else(|| Field("ac").refuse(text, Wanted::Range(MOST_ARMOR_CLASSES)))?;
        classes.sort_unstable();
        Ok(classes)
    }

    fn question(&self) -> Result<Question, Refusal<Fault>> {
        self.check_needs()?;
        let builder = self.shared.builder()?;
        let classes = self.armor_classes()?;
        let models = Field("models").optional(self.models, 1..=MOST_MODELS)?;
        let life = life(models.unwrap_or(1), &builder)?;
        let opposition = Opposition {
            armor_class: classes.get(classes.len().saturating_sub(1) / 2).copied(),
            sweep: if classes.len() > 1 { classes } else { Vec::new() },
            unit: models.and(life).map(|life| life.unit),
        };
        Ok(Question {
            settings: sweep::settings(&self.shared.sweeps, 1)?,
            rounds: Field("rounds").optional(self.rounds, 1..=MOST_ROUNDS)?,
            wants_rounds: self.wants_rounds,
            builder,
            opposition,
            life,
        })
    }
}

fn life(models: u32, builder: &WeaponBuilder) -> Result<Option<Life>, WeaponError> {
    let Some(hit_points) = builder.hit_points(&builder.defaults)? else { return Ok(None) };
    if u64::from(models) * u64::from(hit_points.get()) > MOST_HIT_POINTS.into() {
        return Err(WeaponError::UnitTooLarge);
    }
    let unit = models.try_into().ok().and_then(|models| Unit::new(models, hit_points));
    Ok(Some(Life { unit: unit.ok_or(WeaponError::UnitTooLarge)?, models, hit_points }))
}

pub fn answer(
    request: &Request,
    _: &mut Engine,
    budget: &Budget,
) -> Result<Report, Refusal<Fault>> {
    let question = request.question()?;
    let choices = request.reading.choices()?;
    if request.table.0.is_some() && !Part::Files.is_built() {
        return Err(Refusal::LeftOut);
    }
    let name = Path::new(request.table_name.as_deref().unwrap_or_default());
    let imported =
        request.table.0.as_ref().map(|bytes| import::read(bytes, name, &choices, budget));
    let imported = imported
        .transpose()
        .map_err(|rejected| Refusal::Fault(Fault::Table(rejected, request.table_name.clone())))?;
    let entries = imported.as_ref().map_or(&[][..], |imported| &imported.entries);
    let report = ranking::rank(&request.weapons, entries, &question, budget)?;
    let findings = imported.map(|imported| imported.findings).unwrap_or_default();
    if report.weapons.is_empty() {
        return Err(Refusal::Fault(Fault::NoWeapons {
            skipped: report.skipped,
            findings: Box::new(findings),
        }));
    }
    Ok(Report { findings, ..report })
}
