//! Turns a written weapon into one that the combat model can use.

use super::cell::{self, Origin, Vocabulary};
use super::faults::{WantedSetting, WeaponError};
use super::roll_faults::DamageError;
use super::settings::{Key, Settings};
use super::spec::{SpecReader, WeaponSpec};
use super::values::{self, Critical, critical, yes_or_no};
use crate::input::numbers::integer;
use crate::notation::{Setting, sweep};
use pascaline_combat::{Target, Weapon};
use pascaline_dice::{Budget, Estimate, Operation};
use pascaline_lang::syntax::{Expression, Kind, Operator, Reading, Sides, Source};
use pascaline_lang::{ErrorKind, Odds, Roll, Rules};
use std::num::NonZeroU32;

pub const MOST_HIT_POINTS: u32 = 10_000_000;
pub const MOST_ATTACKS: u32 = 1000;
/// Explaining a fault tries other spellings and dialects, which costs far more than reading a roll.
const WORK_PER_FAULT: u64 = 200_000;

#[derive(Clone)]
pub struct WeaponBuilder {
    pub rules: Rules,
    pub vocabulary: Vocabulary,
    /// The chance that an explosion is cut short stays under this.
    pub tolerance: f64,
    /// These are the settings of the request, which a weapon may override.
    pub defaults: Settings,
}

pub struct Built {
    pub notation: String,
    /// These are the weapon's own settings and the defaults.
    pub settings: Settings,
    pub roll: Roll,
    pub damage: Odds,
    pub weapon: Weapon,
}

fn bad_value(key: Key, text: &str, wanted: WantedSetting) -> WeaponError {
    WeaponError::BadValue { key, text: text.to_owned(), wanted }
}

impl WeaponBuilder {
    pub fn reader(&self) -> SpecReader<'_> {
        SpecReader { vocabulary: &self.vocabulary }
    }

    /// Gives a builder in which the names of `for` have these values.
    pub fn with(&self, setting: &Setting) -> Self {
        let mut builder =
            Self { rules: sweep::rules_with(self.rules.clone(), setting), ..self.clone() };
        let values = setting.iter().map(|(name, value)| (name.to_lowercase(), value.to_string()));
        builder.vocabulary.values.extend(values);
        builder
    }

    fn odds(
        &self,
        text: &str,
        origin: Origin,
        key: Option<Key>,
        budget: &Budget,
    ) -> Result<(Roll, Odds), WeaponError> {
        budget.spend(Roll::WORK_PER_BYTE * text.len() as u64)?;
        let computed =
            |roll: Roll| roll.odds_within(self.tolerance, budget).map(|odds| (roll, odds));
        Roll::parse(text, &self.rules).and_then(computed).map_err(|error| {
            if let Err(refusal) = budget.spend(WORK_PER_FAULT) {
                return refusal.into();
            }
            WeaponError::Damage(Box::new(DamageError::new(&error, text, origin, key, &self.rules)))
        })
    }

    fn setting_roll(
        &self,
        key: Key,
        text: &str,
        budget: &Budget,
    ) -> Result<(Roll, Estimate), WeaponError> {
        budget.spend(cell::WORK_PER_BYTE * text.len() as u64)?;
        // Only a bonus can be a difference of two numbers; any other amount is read as damage is.
        let is_range = cell::starts_with_range(text.trim());
        let notation = match cell::read(text, Origin::Typed, &self.vocabulary).as_deref() {
            _ if key == Key::Crit
                && (is_range || text.starts_with(['x', '×']) || text.contains('%')) =>
            {
                return Err(bad_value(key, text, WantedSetting::Critical));
            }
            Ok([only]) if only.threat.is_none() && !(key == Key::ToHit && is_range) => {
                only.notation.clone()
            }
            _ if key == Key::Crit => return Err(bad_value(key, text, WantedSetting::Critical)),
            Ok([_, _, ..]) => return Err(bad_value(key, text, WantedSetting::OneRoll)),
            _ => cell::substituted(text, &self.vocabulary),
        };
        let (roll, odds) = self.odds(&notation, Origin::Table, Some(key), budget)?;
        Ok((roll, odds.estimate))
    }

    /// A setting that is no roll. It may still be a name that was given a value.
    fn value<T>(
        &self,
        settings: &Settings,
        key: Key,
        wanted: WantedSetting,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, WeaponError> {
        let Some(text) = settings.get(&key) else { return Ok(None) };
        let named = self.vocabulary.values.iter().rfind(|(name, _)| *name == text.to_lowercase());
        let text = named.map_or(text, |(_, value)| value);
        read(text).map(Some).ok_or_else(|| bad_value(key, text, wanted))
    }

    /// What `plain`, the result of `roll`, becomes on a critical hit.
    fn critical_version(
        &self,
        roll: &Roll,
        plain: &Estimate,
        settings: &Settings,
        budget: &Budget,
    ) -> Result<Estimate, WeaponError> {
        if let Critical::Times(times) = critical(settings) {
            let multiplied = plain.apply(Operation::Multiply, &times.into(), budget);
            return Ok(multiplied?);
        }
        let doubled = roll.doubled().map(|doubled| doubled.odds_within(self.tolerance, budget));
        match doubled.map(|odds| odds.map_err(|error| error.kind)) {
            Some(Ok(odds)) => Ok(odds.estimate),
            Some(Err(ErrorKind::Engine(error))) => Err(error.into()),
            _ => Err(WeaponError::CannotDouble),
        }
    }

    fn set_attacks(
        &self,
        weapon: &mut Weapon,
        settings: &Settings,
        budget: &Budget,
    ) -> Result<(), WeaponError> {
        let Some(text) = settings.get(&Key::Attacks) else { return Ok(()) };
        let refusal = || bad_value(Key::Attacks, text, WantedSetting::Attacks);
        if let Ok(Some(count)) =
            self.value(settings, Key::Attacks, WantedSetting::Attacks, values::attacks)
        {
            weapon.attacks = count;
            return if weapon.attacks <= MOST_ATTACKS.into() { Ok(()) } else { Err(refusal()) };
        }
        let has_names = cell::substituted(text, &self.vocabulary).contains('(');
        if !(cell::looks_like_damage(text) || has_names) {
            return Err(refusal());
        }
        let (_, count) = self.setting_roll(Key::Attacks, text, budget)?;
        if !count.is_exact() {
            return Err(bad_value(Key::Attacks, text, WantedSetting::ExplosionDepth));
        }
        let count = count.distribution();
        if count.min() < 0 || count.max() > MOST_ATTACKS.into() {
            return Err(refusal());
        }
        weapon.rolled_attacks = Some(count.clone());
        Ok(())
    }

    fn set_attack_roll(
        &self,
        weapon: &mut Weapon,
        settings: &Settings,
        budget: &Budget,
    ) -> Result<(), WeaponError> {
        for bonus in settings.get(&Key::ToHit).into_iter().flat_map(|text| values::bonuses(text)) {
            let bare = values::bare_bonus(bonus)
                .ok_or_else(|| bad_value(Key::ToHit, bonus, WantedSetting::Bonus))?;
            weapon.to_hit.push(self.setting_roll(Key::ToHit, &bare, budget)?.1);
        }
        weapon.critical_from =
            self.value(settings, Key::CritRange, WantedSetting::CriticalRange, |text| {
                integer(text.trim_end_matches("-20").trim_end_matches("–20").trim_end_matches('+'))
            })?;
        weapon.critical_margin =
            self.value(settings, Key::CritMargin, WantedSetting::Margin, integer)?;
        if let Some(text) = settings.get(&Key::Roll) {
            let (_, die) = self.setting_roll(Key::Roll, text, budget)?;
            if !die.is_exact() {
                return Err(bad_value(Key::Roll, text, WantedSetting::ExplosionDepth));
            }
            weapon.roll = Some(die.distribution().clone());
        }
        Ok(())
    }

    /// `meets_armor_class` says whether an attack roll is made, without which nothing is critical.
    pub fn build(
        &self,
        spec: &WeaponSpec,
        meets_armor_class: bool,
        budget: &Budget,
    ) -> Result<Built, WeaponError> {
        let mut settings: Settings =
            self.defaults.clone().into_iter().chain(spec.settings.clone()).collect();
        let (roll, damage) = self.odds(&spec.damage.notation, spec.origin, None, budget)?;
        let mut weapon = Weapon::new(damage.estimate.clone());
        weapon.hit_chance =
            self.value(&settings, Key::HitChance, WantedSetting::Chance, values::chance)?;
        let rolls_to_hit = meets_armor_class && weapon.hit_chance.is_none();
        // A column that the question does not use cannot drop a row. Bonuses still count attacks.
        if spec.origin == Origin::Table && !rolls_to_hit {
            let is_series = |text: &str| {
                values::bonuses(text).iter().all(|bonus| integer::<i64>(bonus).is_some())
            };
            settings.retain(|&key, text| {
                !key.needs_an_armor_class() || (key == Key::ToHit && is_series(text))
            });
        }
        self.set_attacks(&mut weapon, &settings, budget)?;
        self.set_attack_roll(&mut weapon, &settings, budget)?;
        let rolled =
            |key| settings.get(&key).map(|text| self.setting_roll(key, text, budget)).transpose();
        weapon.miss = rolled(Key::Miss)?.map_or(0.into(), |(_, miss)| miss);
        let once = rolled(Key::Once)?;
        weapon.once = once.as_ref().map_or(0.into(), |(_, once)| once.clone());
        if let Critical::Replaced(text) = critical(&settings) {
            weapon.critical_damage = self.setting_roll(Key::Crit, text, budget)?.1;
            weapon.critical_once = weapon.once.clone();
        } else if let Critical::Added(text) = critical(&settings) {
            let (_, extra) = self.setting_roll(Key::Crit, text, budget)?;
            let sum = damage.estimate.apply(Operation::Add, &extra, budget);
            weapon.critical_damage = sum?;
            weapon.critical_once = weapon.once.clone();
        } else if rolls_to_hit {
            weapon.critical_damage =
                self.critical_version(&roll, &damage.estimate, &settings, budget)?;
            if let Some((roll, once)) = &once {
                weapon.critical_once = self.critical_version(roll, once, &settings, budget)?;
            }
        }
        Ok(Built { notation: spec.damage.notation.clone(), settings, roll, damage, weapon })
    }

    /// A faulty default is the request's fault, and not that of every row.
    pub fn check_defaults(&self, budget: &Budget) -> Result<(), WeaponError> {
        let settings = &self.defaults;
        let mut weapon = Weapon::new(1.into());
        self.value(settings, Key::HitChance, WantedSetting::Chance, values::chance)?;
        self.set_attacks(&mut weapon, settings, budget)?;
        self.set_attack_roll(&mut weapon, settings, budget)?;
        for key in [Key::Miss, Key::Once] {
            settings.get(&key).map(|text| self.setting_roll(key, text, budget)).transpose()?;
        }
        if let Critical::Replaced(text) | Critical::Added(text) = critical(settings) {
            self.setting_roll(Key::Crit, text, budget)?;
        }
        Ok(())
    }

    pub fn target(&self, settings: &Settings, budget: &Budget) -> Result<Target, WeaponError> {
        let mut target = Target::default();
        let resists = self.value(settings, Key::Resist, WantedSetting::YesOrNo, yes_or_no)?;
        target.resists = resists.unwrap_or(false);
        if let Some(text) = settings.get(&Key::Armor) {
            target.armor = self.setting_roll(Key::Armor, text, budget)?.1;
        }
        Ok(target)
    }

    pub fn hit_points(&self, settings: &Settings) -> Result<Option<NonZeroU32>, WeaponError> {
        self.value(settings, Key::HitPoints, WantedSetting::HitPoints, |text| {
            integer::<NonZeroU32>(text).filter(|points| points.get() <= MOST_HIT_POINTS)
        })
    }

    pub fn armor_class(&self, settings: &Settings) -> Result<Option<i64>, WeaponError> {
        self.value(settings, Key::ArmorClass, WantedSetting::Integer, integer)
    }
}

impl Built {
    /// Gives `(a, b, c)` if the damage is a plain `aDb+c`.
    pub fn plain_form(&self) -> Option<(i64, i64, i64)> {
        plain_form(self.roll.expression())
    }
}

fn plain_form(expression: &Expression) -> Option<(i64, i64, i64)> {
    let number = |expression: &Expression| {
        if let Kind::Number(number) = expression.kind { Some(number) } else { None }
    };
    match &expression.kind {
        Kind::Read(pool, Reading::Sum) if pool.steps.is_empty() => match &pool.source {
            Source::Dice(count, Sides::UpTo(sides), shapings) if shapings.is_empty() => {
                Some((number(count)?, number(sides)?, 0))
            }
            _ => None,
        },
        Kind::Chain(dice, rest) => {
            rest.iter().try_fold(plain_form(dice)?, |(count, sides, bonus), (operator, term)| {
                match operator {
                    Operator::Plain(operation @ (Operation::Add | Operation::Subtract)) => {
                        Some((count, sides, operation.on(bonus, number(term)?).ok()?))
                    }
                    _ => None,
                }
            })
        }
        _ => None,
    }
}
