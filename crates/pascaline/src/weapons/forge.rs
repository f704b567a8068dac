//! Turns a written weapon into one that the combat model can use.

use super::cell;
use super::settings::{Key, Settings, Written};
use super::values::{Critical, critical, fraction, listed, yes_or_no};
use crate::cli::Limits;
use crate::cli::values::integer;
use crate::dice::faults;
use crate::i18n::Language;
use crate::say;
use crate::terminal::{Note, shortened};
use pascaline_combat::{Target, Weapon};
use pascaline_dice::{Budget, Estimate, Operation, RBig};
use pascaline_lang::{ErrorKind, Odds, Roll, Rules};
use std::num::NonZeroU32;

pub const MOST_HIT_POINTS: u32 = 10_000_000;
const MOST_ATTACKS: u32 = 1000;

pub struct Forge {
    pub rules: Rules,
    pub values: Vec<(String, String)>,
    /// From the flags.
    pub defaults: Settings,
    pub limits: Limits,
    pub language: Language,
}

pub struct Forged {
    pub name: String,
    pub notation: String,
    /// Its own and the defaults.
    pub settings: Settings,
    pub roll: Roll,
    pub damage: Odds,
    pub weapon: Weapon,
    pub warnings: Vec<Note>,
}

impl Forge {
    pub fn engine(&self, error: pascaline_dice::Error) -> Note {
        self.limits.refusal(error, self.language)
    }

    fn fault(&self, error: &pascaline_lang::Error, text: &str) -> Note {
        let mut note = faults::error(error, text, &self.rules, self.limits, self.language);
        let unnamed = text
            .char_indices()
            .find(|&(at, _)| text[..at].ends_with(' ') && cell::looks_like_damage(&text[at..]));
        if let Some((at, _)) = unnamed.filter(|&(at, _)| {
            text[..at].chars().all(|letter| letter.is_alphabetic() || " '’".contains(letter))
        }) {
            let mend = shortened(&format!("{}: {}", text[..at].trim(), &text[at..]), 80);
            note.hints = vec![say!(self.language, "error-did-you-mean", text = mend)];
        } else if error.kind == ErrorKind::UnknownName && error.mends.is_empty() {
            note.hints = vec![say!(
                self.language,
                "weapons-set-hint",
                name = shortened(&text[error.span.clone()], 30)
            )];
        }
        note
    }

    fn odds(&self, text: &str, budget: &Budget) -> Result<(Roll, Odds), Note> {
        let computed = |roll: Roll| roll.odds(budget).map(|odds| (roll, odds));
        Roll::parse(text, &self.rules).and_then(computed).map_err(|error| self.fault(&error, text))
    }

    fn setting_roll(
        &self,
        key: Key,
        text: &str,
        budget: &Budget,
    ) -> Result<(Roll, Estimate), Note> {
        // Only a bonus can be a difference of two numbers; any other amount is read as damage is.
        let notation = match &cell::read(text, &self.values)[..] {
            [only] if key != Key::ToHit && (key != Key::Crit || only.range.is_none()) => {
                only.notation.clone()
            }
            [_] | [] if key != Key::Crit => cell::substituted(text, &self.values),
            _ => {
                return Err(self.bad(
                    key,
                    text,
                    if key == Key::Crit { "weapons-want-crit" } else { "weapons-want-one-roll" },
                ));
            }
        };
        let within = |note: Note| Note {
            message: say!(
                self.language,
                "weapons-in-setting",
                key = key.name(self.language),
                message = note.message
            ),
            ..note
        };
        self.odds(&notation, budget).map(|(roll, odds)| (roll, odds.estimate)).map_err(within)
    }

    fn bad(&self, key: Key, text: &str, wanted: &str) -> Note {
        let most = self
            .language
            .count(if key == Key::Attacks { MOST_ATTACKS } else { MOST_HIT_POINTS }.into());
        Note::new(say!(
            self.language,
            "usage-bad-value",
            value = shortened(text, 40),
            argument = key.name(self.language)
        ))
        .hint(say!(self.language, wanted, most = most))
    }

    fn value<T>(
        &self,
        settings: &Settings,
        key: Key,
        wanted: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Note> {
        settings
            .get(&key)
            .map(|text| read(text).ok_or_else(|| self.bad(key, text, wanted)))
            .transpose()
    }

    /// What `plain`, the result of `roll`, becomes on a critical hit.
    fn critical_version(
        &self,
        roll: &Roll,
        plain: &Estimate,
        settings: &Settings,
        budget: &Budget,
    ) -> Result<Estimate, Note> {
        if let Critical::Times(times) = critical(settings) {
            return plain
                .apply(Operation::Multiply, &times.into(), budget)
                .map_err(|error| self.engine(error));
        }
        match roll.doubled().map(|doubled| doubled.odds(budget).map_err(|error| error.kind)) {
            Some(Ok(odds)) => Ok(odds.estimate),
            Some(Err(ErrorKind::Engine(error))) => Err(self.engine(error)),
            _ => Err(Note::new(say!(self.language, "weapons-cannot-double"))
                .hint(say!(self.language, "weapons-want-crit"))),
        }
    }

    /// `meets_armor_class` says whether an attack roll is made, without which nothing is critical.
    pub fn forge(
        &self,
        written: &Written,
        meets_armor_class: bool,
        budget: &Budget,
    ) -> Result<Forged, Note> {
        let (language, notation) = (self.language, &written.damage.notation);
        let mut settings: Settings =
            self.defaults.clone().into_iter().chain(written.settings.clone()).collect();
        if let Some((lowest, effect)) = settings.get(&Key::Crit).and_then(|text| cell::threat(text))
        {
            settings.extend([(Key::CritRange, lowest), (Key::Crit, effect)]);
        }
        let rolled =
            |key| settings.get(&key).map(|text| self.setting_roll(key, text, budget)).transpose();
        let (roll, damage) = self.odds(notation, budget)?;
        let mut weapon = Weapon::new(damage.estimate.clone());
        weapon.hit_chance =
            self.value(&settings, Key::HitChance, "weapons-want-chance", |text| {
                fraction(text).filter(|chance| *chance <= RBig::ONE)
            })?;
        weapon.attacks = self
            .value(&settings, Key::Attacks, "weapons-want-attacks", |text| {
                fraction(text).filter(|count| *count <= MOST_ATTACKS.into())
            })?
            .unwrap_or(RBig::ONE);
        weapon.critical_from =
            self.value(&settings, Key::CritRange, "weapons-want-crit-range", |text| {
                integer(text.trim_end_matches("-20").trim_end_matches("–20")).ok()
            })?;
        for bonus in settings.get(&Key::ToHit).into_iter().flat_map(|text| listed(text)) {
            weapon.to_hit.push(self.setting_roll(Key::ToHit, bonus, budget)?.1);
        }
        if let Some((_, die)) = rolled(Key::Roll)? {
            weapon.roll =
                Some(die.is_exact().then(|| die.distribution().clone()).ok_or_else(|| {
                    self.bad(Key::Roll, &settings[&Key::Roll], "weapons-want-depth")
                })?);
        }
        weapon.miss = rolled(Key::Miss)?.map_or(0.into(), |(_, miss)| miss);
        let once = rolled(Key::Once)?;
        weapon.once = once.as_ref().map_or(0.into(), |(_, once)| once.clone());
        if let Critical::Replaced(text) = critical(&settings) {
            (weapon.critical_damage, weapon.critical_once) =
                (self.setting_roll(Key::Crit, text, budget)?.1, weapon.once.clone());
        } else if meets_armor_class && weapon.hit_chance.is_none() {
            weapon.critical_damage =
                self.critical_version(&roll, &damage.estimate, &settings, budget)?;
            if let Some((roll, once)) = &once {
                weapon.critical_once = self.critical_version(roll, once, &settings, budget)?;
            }
        }
        let mut warnings: Vec<_> = damage
            .warnings
            .iter()
            .map(|warning| faults::warning(warning, notation, language))
            .collect();
        let as_dice = |range: &String| {
            Note::new(say!(
                language,
                "weapons-range",
                name = shortened(&written.name, 40),
                range = range,
                dice = notation
            ))
        };
        warnings.extend(written.damage.range.as_ref().map(as_dice));
        Ok(Forged {
            name: written.name.clone(),
            notation: notation.clone(),
            settings,
            roll,
            damage,
            weapon,
            warnings,
        })
    }

    pub fn target(&self, settings: &Settings, budget: &Budget) -> Result<Target, Note> {
        let mut target = Target::default();
        target.resists = self
            .value(settings, Key::Resist, "weapons-want-yes-or-no", yes_or_no)?
            .unwrap_or(false);
        if let Some(text) = settings.get(&Key::Armor) {
            target.armor = self.setting_roll(Key::Armor, text, budget)?.1;
        }
        Ok(target)
    }

    pub fn hit_points(&self, settings: &Settings) -> Result<Option<NonZeroU32>, Note> {
        self.value(settings, Key::HitPoints, "weapons-want-hit-points", |text| {
            integer::<NonZeroU32>(text).ok().filter(|points| points.get() <= MOST_HIT_POINTS)
        })
    }

    pub fn armor_class(&self, settings: &Settings) -> Result<Option<i64>, Note> {
        self.value(settings, Key::ArmorClass, "usage-want-integer", |text| integer(text).ok())
    }
}
